"""What a learner's code did wrong, as plain data, with its own line and what to change."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from .. import box, swap
from ..engine import AnyGame, IllegalMove
from ..engine.words import brief
from . import error_advice
from .redirect import AskedForInput
from .time_limit import OutOfTime, OverBudget
from .tracebacks import Quote, last_line, looping, what_happened

Kind = Literal[
    "raised", "input", "time", "slow", "memory", "crash",  # It gave no answer.
    "not a move", "illegal", "other game",  # Its answer could not be played.
    "stuck",  # Its moves are legal, but lead nowhere.
    "unusable",  # There was nothing to run.
]  # fmt: skip
STRIKES = ("time", "memory", "crash")
"""These hold up everyone else. After three, a tournament withdraws the bot."""


@dataclass(frozen=True)
class Fault:
    """`what` follows the bot's name in a sentence. Decide by `kind` and `seat`, never by words."""

    kind: Kind
    what: str
    advice: str = ""
    quote: Quote | None = None
    seat: int | None = None

    def message(self, name: str) -> str:
        return f"{name} {self.what}" + (f"\n{self.quote}" if self.quote else "")


def overran(error: OutOfTime, quote: Quote | None = None) -> Fault:
    if isinstance(error, OverBudget):
        return Fault("slow", str(error), error_advice.TOO_SLOW)
    return Fault("time", str(error), error_advice.ENDLESS, quote)


def crashed() -> Fault:
    what = "shut down the Python that it ran in."
    return Fault("crash", what, f"{error_advice.NO_EXIT} {error_advice.NO_ROOM}")


def raised(error: BaseException) -> Fault:
    """The fault of code that stopped with this error."""
    if isinstance(error, OutOfTime):
        return overran(error, looping(error))
    quote = last_line(error)
    if isinstance(error, MemoryError):
        return Fault("memory", "ran out of memory.", error_advice.NO_ROOM, quote)
    if isinstance(error, AskedForInput):
        return Fault("input", "waited for someone to type.", error_advice.NO_INPUT, quote)
    what = f"raised {what_happened(error)}"
    if isinstance(error, TypeError) and quote is None and "argument" in what_happened(error):
        return Fault("raised", what, error_advice.ONE_ARGUMENT)
    if other := error_advice.other_game(error):
        what += f". That is in a view of {other}, so this may be a bot for the other game."
        return Fault("other game", what, error_advice.for_error(error), quote)
    return Fault("raised", what, error_advice.for_error(error), quote)


def returned(game: AnyGame, answer: object, refusal: IllegalMove, quote: Quote | None) -> Fault:
    """The fault of a bot whose answer the game refused."""
    choose = f"A move is {game.move_forms}. Every move in view.legal_moves is safe to return."
    if not isinstance(answer, swap.Move | box.Move):
        what, remedy = _instead_of_a_move(answer, choose)
        return Fault("not a move", f"returned {what}", remedy, quote)
    home = swap.Game if isinstance(answer, swap.Move) else box.Game
    if not isinstance(game, home):
        what = f"returned {answer!r}, a move from {home.title}."
        return Fault("other game", what, f"This game is {game.title}. {choose}", quote)
    what = f"returned {answer!r}, which breaks a rule. {refusal.rule}"
    return Fault("illegal", what, refusal.way_out or choose, quote)


def _instead_of_a_move(answer: object, choose: str) -> tuple[str, str]:
    if answer is None:
        return "None instead of a move.", error_advice.NO_RETURN
    if isinstance(answer, type):
        remedy = f"Call a class, with brackets, to make a move. {choose}"
        return f"the class {answer.__name__} instead of a move.", remedy
    if isinstance(answer, list | tuple | set):
        remedy = "Make a move out of its parts."
        if all(isinstance(part, swap.Move | box.Move) for part in answer):
            remedy = "Return just one. The bot is called again for the next."
        what = f"a {type(answer).__name__}, {brief(answer)}, instead of one move."
        return what, f"{remedy} {choose}"
    if isinstance(answer, swap.Card | box.Token):
        return f"a {type(answer).__name__.lower()}, {answer}, instead of a move.", choose
    return f"{brief(answer)}, which is not a move.", choose


def in_position(fault: Fault, view: Any, cause: object) -> Fault:
    """The same fault, at this view's seat. `cause` is what the bot raised or returned."""
    if isinstance(view, swap.View):
        better = error_advice.for_cookie_swap(view, cause)
    elif quote := error_advice.tokens_compared_with_faces(fault.quote):
        better, fault = error_advice.TOKENS_AND_FACES, replace(fault, quote=quote)
    else:
        better = error_advice.for_cookie_box(view, cause)
    return replace(fault, advice=better or fault.advice, seat=view.seat)
