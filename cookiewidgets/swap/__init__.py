"""Cookie Swap: trade cards between your hidden stacks and the Cookie Sheet to complete sets."""

from . import bots, odds
from .cards import CHARACTERS, COLORS, Card, deal_stack, deck, likeness, shape
from .game import Game
from .moves import Look, Move, Swap
from .view import View

__all__ = [
    "CHARACTERS",
    "COLORS",
    "Card",
    "Game",
    "Look",
    "Move",
    "Swap",
    "View",
    "bots",
    "deal_stack",
    "deck",
    "likeness",
    "odds",
    "shape",
]
