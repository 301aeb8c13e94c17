"""What a learner is told when a bot goes wrong."""

import os
from typing import TYPE_CHECKING, Any

from ..engine import Bot, IllegalMove
from ..engine.words import brief

if TYPE_CHECKING:
    from .record import Record

PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


class BotError(Exception):
    """A bot raised an error, or did not return a legal move.

    `seat` is where it sat, and `record` is the game up to that moment, ready for `Replay`.
    """

    __module__ = "cookiewidgets"

    seat: int | None = None
    record: "Record | None" = None


class OutOfTime(BaseException):
    """Stops a bot that thinks too long. A bot's own `except Exception` does not catch it."""


def bot_name(bot: Bot) -> str:
    """What to call a bot: its function's or its class's name."""
    name = getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__)
    return "bot" if name == "<lambda>" else str(name)


def as_bot(bot: object) -> Bot:
    """The bot, if it can be called."""
    if not callable(bot):
        raise ValueError(
            f"A bot is a function from a view to a move, and {brief(bot)} is not one. "
            "Pass the function's name with no quotes or brackets, as in my_bot."
        )
    return bot


def raised(bot: Bot, seat: int, error: BaseException) -> BotError:
    """The fault of a bot that raised an error, with the learner's own line."""
    what = str(error) if isinstance(error, OutOfTime) else f"raised {what_happened(error)}"
    return _fault(seat, f"{bot_name(bot)} {what}{learners_line(error)}")


def returned(bot: Bot, seat: int, move: object, error: IllegalMove) -> BotError:
    """The fault of a bot whose answer the rules refused."""
    if move is None:
        what = "returned None instead of a move. Check that every path through it ends in a return."
    else:
        what = f"returned {brief(move)}. {error}"
    return _fault(seat, f"{bot_name(bot)} {what}{_where_defined(bot)}")


def _fault(seat: int, message: str) -> BotError:
    fault = BotError(message)
    fault.seat = seat
    return fault


def what_happened(error: BaseException) -> str:
    """An error's type and message, kept short."""
    message = str(error)[:500]
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def is_learners(filename: str) -> bool:
    """Whether code from this file is the learner's own, rather than ours or a library's."""
    libraries = (PACKAGE, STANDARD_LIBRARY, "<frozen")
    return not filename.startswith(libraries) and "site-packages" not in filename


def learners_line(error: BaseException) -> str:
    """The last line of the learner's own code that ran before the error, on a line of its own."""
    import traceback

    frames = list(traceback.walk_tb(error.__traceback__))
    for frame, number in reversed(frames):
        if is_learners(frame.f_code.co_filename):
            return _quote(frame.f_code, number or frame.f_code.co_firstlineno)
    return ""


def _where_defined(bot: Bot) -> str:
    candidates = (bot, getattr(bot, "func", None), getattr(bot, "__call__", None))  # noqa: B004
    code = next((c.__code__ for c in candidates if c and hasattr(c, "__code__")), None)
    return _quote(code, code.co_firstlineno) if code and is_learners(code.co_filename) else ""


def _quote(code: Any, number: int) -> str:
    import linecache

    text = linecache.getline(code.co_filename, number).strip()[:200]
    return f"\nLine {number}, in {code.co_name}" + (f": {text}" if text else "")
