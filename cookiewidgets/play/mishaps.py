"""A bot's fault as plain data, with the learner's own line and what to change."""

from dataclasses import dataclass

from .. import box, swap
from ..engine import AnyGame, Bot, IllegalMove
from ..engine.piece import Piece
from ..engine.words import brief
from .advice import NO_EXIT, advice_for, other_game
from .faults import BotError, OutOfTime, bot_name, what_happened
from .games import GAMES
from .quotes import Quote, last_line, looping

ENDLESS = (
    "Look for a loop that never ends, or a search that is too deep. A bot is called once for "
    "each move, so it should return one move and leave the next for its next call."
)
NO_ROOM = "Look for a list that grows without end."
NO_INPUT = "Take out input(). All that a bot can know is in its view."
ONE_ARGUMENT = "A bot takes one argument, as in def my_bot(view). A class's __init__ takes none."


class AskedForInput(EOFError):
    """Nobody is at the keyboard."""


@dataclass(frozen=True)
class Mishap:
    """What a bot did. A `strike` is an overrun or a crash: three, and it is withdrawn."""

    what: str
    advice: str
    quote: Quote | None = None
    strike: bool = False

    def message(self, name: str) -> str:
        return f"{name} {self.what}" + (f"\n{self.quote}" if self.quote else "")

    def as_error(self, bot: Bot, seat: int) -> BotError:
        error = BotError(f"{self.message(bot_name(bot))}\nWhat to change: {self.advice}")
        error.seat = seat
        return error


def overran(seconds: float, quote: Quote | None = None) -> Mishap:
    what = f"was still going after {seconds:g} second{'' if seconds == 1 else 's'}."
    return Mishap(what, ENDLESS, quote, strike=True)


def crashed() -> Mishap:
    return Mishap("shut down the Python that it ran in.", f"{NO_EXIT} {NO_ROOM}", strike=True)


def raised(error: BaseException, seconds: float = 0) -> Mishap:
    """`seconds` is the time limit, if there was one."""
    if isinstance(error, OutOfTime):
        return overran(seconds, looping(error))
    quote = last_line(error)
    if isinstance(error, MemoryError):
        return Mishap("ran out of memory.", NO_ROOM, quote, strike=True)
    if isinstance(error, AskedForInput):
        return Mishap("waited for someone to type.", NO_INPUT, quote)
    said = what_happened(error)
    if isinstance(error, TypeError) and quote is None and "argument" in said:
        return Mishap(f"raised {said}", ONE_ARGUMENT)
    other = other_game(error)
    aside = f". That is in a view of {other}, so this may be a bot for the other game."
    return Mishap(f"raised {said}{aside if other else ''}", advice_for(error, said), quote)


def returned(game: AnyGame, move: object, error: IllegalMove, quote: Quote | None) -> Mishap:
    choose = f"A move is {game._move_forms}. Every move in view.legal_moves is safe to return."
    home = type(move).__module__.split(".")
    if move is None:
        what = "returned None instead of a move."
        advice = "Make every path through it end in a return. Printing a move does not play it."
    elif isinstance(move, type):
        what = f"returned the class {move.__name__} instead of a move."
        advice = f"Call a class, with brackets, to make a move. {choose}"
    elif isinstance(move, list | tuple | set):
        what = f"returned a {type(move).__name__}, {brief(move)}, instead of one move."
        are_moves = all(isinstance(part, swap.Move | box.Move) for part in move)
        advice = f"Return just one. The bot is called again for the next. {choose}"
        advice = advice if are_moves else f"Make a move out of its parts. {choose}"
    elif not isinstance(move, Piece):
        what, advice = f"returned {brief(move)}, which is not a move.", choose
    elif home[-1] != "moves":
        what = f"returned a {type(move).__name__.lower()}, {move}, instead of a move."
        advice = choose
    elif home[1] != game._name:
        what = f"returned {move!r}, a move from {GAMES[home[1]]._title}."
        advice = f"This game is {game._title}. {choose}"
    else:
        what = f"returned {move!r}, which breaks a rule. {error._rule}"
        advice = str(error).removeprefix(error._rule).strip() or choose
    return Mishap(what, advice, quote)
