"""Cookie Box bots, weakest first. A bot is a function from a view to a move."""

import random

from ..engine.shuffling import shuffled
from .champion import best_shortest_move, should_burn
from .moves import Flip, Move, Ring, Switch
from .solver import Assignment, moves_for, shortlist, solve
from .tokens import Token
from .view import View

__all__ = ["champion_bot", "greedy_bot", "matching_bot", "random_bot", "shortest_bot"]


def random_bot(view: View) -> Move:
    """Make any legal move, even a ring."""
    return random.choice(view.legal_moves)


def greedy_bot(view: View) -> Move:
    """Make the move that leaves the most cells right, and ring once they all are."""
    if view.matches:
        return Ring()
    grid, order = view.grid, view.order
    points = [[_points(token, face) for face in order] for token in grid]

    def progress(move: Flip | Switch) -> int:
        if isinstance(move, Flip):
            cell = move.cell
            return _points(grid[cell].flipped(), order[cell]) - points[cell][cell]
        a, b = move.a, move.b
        return points[a][b] + points[b][a] - points[a][a] - points[b][b]

    moves = [move for move in view.legal_moves if not isinstance(move, Ring)]
    # Ties fall by chance, which is how it wanders out of a dead end.
    return max(shuffled(moves), key=progress)


def matching_bot(view: View) -> Move:
    """Plan first: match every cell with a token of its own, disturbing as few as you can."""
    if view.matches:
        return Ring()
    grid, order = view.grid, view.order
    points = [1 + (token.up == face) for token, face in zip(grid, order, strict=True)]

    def staying_put(matching: Assignment) -> int:
        return sum([points[cell] for cell in range(9) if matching[cell] == cell])

    return moves_for(grid, order, max(shortlist(grid, order), key=staying_put))[0]


def shortest_bot(view: View) -> Move:
    """Of all the matchings, follow the one that takes the fewest flips and switches."""
    if view.matches:
        return Ring()
    return solve(view.grid, view.order)[0]


def champion_bot(view: View) -> Move:
    """Take a shortest way, but watch the rivals and think of the next order too.

    Your first mistake is free, so a wrong ring can burn a card that a rival was about to win.
    champion.py has the details. Its moves may change from release to release.
    """
    if view.matches or should_burn(view):
        return Ring()
    return best_shortest_move(view)


def _points(token: Token, face: str) -> int:
    """Two points for a token that shows this cookie, and one if a flip would show it."""
    return 2 if token.up == face else 1 if token.down == face else 0
