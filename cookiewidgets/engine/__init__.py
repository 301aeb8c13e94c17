"""What both games share: the shape of a game, the error for a broken rule, and the race clock."""

from .game import AnyGame, BaseGame, Bot, Ending, IllegalMove

__all__ = ["AnyGame", "BaseGame", "Bot", "Ending", "IllegalMove"]
