"""Cookie Box: race to flip and move nine two-faced tokens until they match an order, then ring."""

from . import bots, odds
from .game import Game
from .moves import Flip, Move, Ring, Switch
from .orders import ORDERS
from .solver import solve
from .tokens import COOKIES, TOKENS, Token
from .view import View

__all__ = [
    "COOKIES",
    "ORDERS",
    "TOKENS",
    "Flip",
    "Game",
    "Move",
    "Ring",
    "Switch",
    "Token",
    "View",
    "bots",
    "odds",
    "solve",
]
