"""A bot's fault as plain data, with the learner's own line and what to change."""

import linecache
import re
from collections.abc import Iterator
from dataclasses import dataclass
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType

from .. import box, swap
from ..engine import AnyGame, IllegalMove
from ..engine.piece import Piece
from ..engine.words import brief
from ..play.faults import OutOfTime, is_learners, what_happened
from ..play.games import GAMES

ENDLESS = (
    "Look for a loop that never ends, or a search that is too deep. A bot is called once for "
    "each move, so it should return one move and leave the next for its next call."
)
NO_EXIT = "Take out exit(), quit() and the like. A bot ends its turn by returning a move."
NO_ROOM = "Look for a list that grows without end."


class AskedForInput(EOFError):
    """Nobody is at the keyboard."""


ADVICE: dict[type[BaseException], str] = {
    AskedForInput: "Take out input(). All that a bot can know is in its view.",
    SystemExit: NO_EXIT,
    MemoryError: NO_ROOM,
    RecursionError: "A function calls itself without end. Give it a case where it stops.",
    NameError: "Check the spelling, and run the cell that defines or imports that name.",
    ImportError: "Check the module's spelling, and that it is installed.",
    SyntaxError: "Python cannot read this line. Check its brackets, colons and indentation.",
    AttributeError: "Check the spelling, and that the thing before the dot is what you expect.",
    IndexError: "Positions count from 0, and an empty list has none. Check its length first.",
    KeyError: "The dictionary has no such key yet. Check with `in`, or use .get().",
}


@dataclass(frozen=True)
class Quote:
    """A line of the learner's, within the function that it is part of."""

    function: str
    number: int
    lines: dict[int, str]

    def __str__(self) -> str:
        text = self.lines.get(self.number, "").strip()
        return f"Line {self.number}, in {self.function}" + (f": {text}" if text else "")


@dataclass(frozen=True)
class Mishap:
    """What a bot did. A `strike` is an overrun or a crash: three, and it is withdrawn."""

    what: str
    advice: str
    quote: Quote | None = None
    strike: bool = False

    def message(self, name: str) -> str:
        return f"{name} {self.what}" + (f"\n{self.quote}" if self.quote else "")


def quoted(frame: FrameType | None, number: int | None = None) -> Quote | None:
    """Where this frame is, or else the nearest of its callers that is the learner's."""
    while frame and not is_learners(frame.f_code.co_filename):
        frame = frame.f_back
    if frame is None:
        return None
    code = frame.f_code
    number = number or frame.f_lineno or code.co_firstlineno
    last = max([number, *(line for _, _, line in code.co_lines() if line)])
    span = range(max(code.co_firstlineno, number - 40), min(last, number + 40) + 1)
    lines = {n: linecache.getline(code.co_filename, n).rstrip()[:200] for n in span}
    return Quote(_within(code), number, lines if any(lines.values()) else {})


def _within(code: CodeType) -> str:
    """The function's name. A hand-in's filename may end with a cell or a file, in brackets."""
    place = re.search(r" \[(.+)\]$", code.co_filename)
    if code.co_name == "<module>":
        return place[1] if place else "the file"
    return f"{code.co_name} ({place[1]})" if place else code.co_name


def looping(frame: FrameType | None) -> Quote | None:
    """The loop that a running bot is in."""
    return _loop(list(walk_stack(frame))[::-1]) if frame else None


def _loop(calls: list[tuple[FrameType, int]]) -> Quote | None:
    """The line at which a bot is stopped is luck. The outermost loop around it is not."""
    calls = [
        (f, n or f.f_code.co_firstlineno) for f, n in calls if is_learners(f.f_code.co_filename)
    ]
    for keyword in ("while", "for"):
        for frame, number in calls:
            if heads := [n for n, line in _heads(frame, number) if re.match(rf"{keyword}\b", line)]:
                return quoted(frame, heads[-1])
    return quoted(*calls[0]) if calls else None


def _heads(frame: FrameType, number: int) -> Iterator[tuple[int, str]]:
    """This line, and the first line of each block around it, working outward."""
    depth = None
    for n in range(number, frame.f_code.co_firstlineno - 1, -1):
        line = linecache.getline(frame.f_code.co_filename, n)
        text = line.lstrip()
        if text[:1] not in ("", "#") and (depth is None or len(line) - len(text) < depth):
            depth = len(line) - len(text)
            yield n, text


def overran(seconds: float, quote: Quote | None = None) -> Mishap:
    what = f"was still going after {seconds:g} second{'' if seconds == 1 else 's'}."
    return Mishap(what, ENDLESS, quote, strike=True)


def crashed() -> Mishap:
    return Mishap("shut down the Python that it ran in.", f"{NO_EXIT} {NO_ROOM}", strike=True)


def raised(error: BaseException, seconds: float) -> Mishap:
    quote = _last_line(error)
    if isinstance(error, OutOfTime):
        return overran(seconds, _loop(list(walk_tb(error.__traceback__))))
    if isinstance(error, MemoryError):
        return Mishap("ran out of memory.", NO_ROOM, quote, strike=True)
    advice = next((text for kind, text in ADVICE.items() if isinstance(error, kind)), None)
    if isinstance(error, AskedForInput):
        return Mishap("waited for someone to type.", ADVICE[AskedForInput], quote)
    try:
        what = what_happened(error)
    except Exception:  # Its own __str__ is broken.
        what = type(error).__name__
    if isinstance(error, TypeError) and quote is None and "argument" in what:
        advice = "A bot takes one argument, as in def my_bot(view). A class's __init__ takes none."
    if isinstance(error, AttributeError) and (other := _game_with(error)):
        what += f". That is in a view of {other}, so this may be a bot for the other game."
    advice = advice or "Print the values that this line uses, and see which is not as you expect."
    return Mishap(f"raised {what}", advice, quote)


def _game_with(error: AttributeError) -> str | None:
    """The game whose view has the name that this view lacks."""
    if type(error.obj) not in (swap.View, box.View):
        return None
    games = [game for game in (swap, box) if hasattr(game.View, error.name or "")]
    return str(games[0].Game._title) if games else None


def _last_line(error: BaseException) -> Quote | None:
    if isinstance(error, SyntaxError) and error.lineno:
        return Quote("the file", error.lineno, {error.lineno: (error.text or "").rstrip()[:200]})
    last, step = None, error.__traceback__
    while step:
        last = step if is_learners(step.tb_frame.f_code.co_filename) else last
        step = step.tb_next
    return quoted(last.tb_frame, last.tb_lineno) if last else None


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
        advice = f"Return just one. The bot is called again for the next. {choose}"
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
