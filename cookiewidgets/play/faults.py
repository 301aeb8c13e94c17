"""The errors that a bot can cause, and what to call the bot in them."""

from typing import TYPE_CHECKING

from ..engine import Bot
from ..engine.words import brief
from .quotes import trail

if TYPE_CHECKING:
    from .record import Record


class BotError(Exception):
    """A bot raised an error, or did not return a legal move.

    `seat` is where it sat, and `record` is the game up to that moment, ready for `Replay`.
    """

    __module__ = "cookiewidgets"

    seat: int | None = None
    record: "Record | None" = None

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the learner's own lines, and none of ours."""
        callers = trail(self.__cause__)[:-1] if self.__cause__ else []
        return [f"BotError: {self}", *(f"Called from: {line}" for line in reversed(callers))]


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


def what_happened(error: BaseException) -> str:
    """An error's type and message, kept short."""
    try:
        message = str(error)[:500]
    except Exception:  # Its own __str__ is broken.
        message = ""
    return f"{type(error).__name__}: {message}" if message else type(error).__name__
