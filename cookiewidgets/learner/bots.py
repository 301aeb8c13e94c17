"""What counts as a bot, and what to call one."""

from ..engine import Bot
from ..engine.words import brief


def as_bot(bot: object) -> Bot:
    """The bot, if it can be called."""
    if not callable(bot):
        raise ValueError(
            f"A bot is a function from a view to a move, and {brief(bot)} is not one. "
            "Pass the function's name with no quotes or brackets, as in my_bot."
        )
    return bot


def bot_name(bot: Bot) -> str:
    """Its function's or its class's name."""
    name = getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__)
    return "bot" if name == "<lambda>" else str(name)


def made_afresh(bot: Bot) -> Bot:
    """A new instance of a bot that is a class, and any other bot as it is."""
    fresh: Bot = bot() if isinstance(bot, type) else bot
    return fresh
