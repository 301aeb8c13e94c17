"""Cookie Box bots, weakest first. A bot is a function from a view to a move."""

import random

from .champion import best_shortest_move, should_burn
from .moves import Move, Ring
from .solver import Assignment, moves_for, shortlist, solve
from .tokens import Faces, Grid
from .view import View

__all__ = ["champion_bot", "greedy_bot", "matching_bot", "random_bot", "shortest_bot"]


def random_bot(view: View) -> Move:
    """Make any legal move, even a ring."""
    return random.choice(view.legal_moves)


def greedy_bot(view: View) -> Move:
    """Make the move that leaves the most cells right, and ring once they all are."""
    if view.matches:
        return Ring()
    moves = [move for move in view.legal_moves if not isinstance(move, Ring)]
    random.shuffle(moves)  # Ties fall by chance, which is how it wanders out of a dead end.
    return max(moves, key=lambda move: _progress(move.applied_to(view.grid), view.order))


def matching_bot(view: View) -> Move:
    """Plan first: match every cell with a token of its own, disturbing as few as you can."""
    if view.matches:
        return Ring()

    def staying_put(matching: Assignment) -> int:
        stay = [cell for cell, source in enumerate(matching) if cell == source]
        return len(stay) + sum(view.grid[cell].up == view.order[cell] for cell in stay)

    matching = max(shortlist(view.grid, view.order), key=staying_put)
    return moves_for(view.grid, view.order, matching)[0]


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


def _progress(grid: Grid, order: Faces) -> int:
    """Two points for each cell that is right, and one for each that a flip would put right."""
    points = 0
    for cell, token in enumerate(grid):
        if token.up == order[cell]:
            points += 2
        elif token.down == order[cell]:
            points += 1
    return points
