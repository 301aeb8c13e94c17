"""Cookie Swap bots, weakest first. A bot is a function from a view to a move."""

import random

from .cards import likeness
from .moves import Move
from .view import View

__all__ = ["greedy_bot", "random_bot"]


def random_bot(view: View) -> Move:
    """Make any legal move."""
    return random.choice(view.legal_moves)


def greedy_bot(view: View) -> Move:
    """Pick up any stack, then make the swap that leaves it most alike."""
    hand = view.hand
    if hand is None:
        return random.choice(view.legal_moves)
    swaps = random.sample(view.legal_moves, len(view.legal_moves))  # Ties fall by chance.
    return max(swaps, key=lambda move: likeness(move.applied_to(hand)))
