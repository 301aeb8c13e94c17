"""Cookie Box bots, weakest first. A bot is a function from a view to a move."""

import random

from .moves import Move, Ring
from .tokens import Faces, Grid
from .view import View

__all__ = ["greedy_bot", "random_bot"]


def random_bot(view: View) -> Move:
    """Make any legal move, even a ring."""
    return random.choice(view.legal_moves)


def greedy_bot(view: View) -> Move:
    """Make the move that leaves the most cells right, and ring once they all are."""
    if view.matches:
        return Ring()
    moves = [move for move in view.legal_moves if move != Ring()]
    random.shuffle(moves)  # Ties fall by chance, which is how it wanders out of a dead end.
    return max(moves, key=lambda move: _progress(move.applied_to(view.grid), view.order))


def _progress(grid: Grid, order: Faces) -> int:
    """Two points for each cell that is right, and one for each that a flip would put right."""
    return sum(2 * (t.up == face) + (t.down == face) for t, face in zip(grid, order, strict=True))
