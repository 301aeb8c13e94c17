"""What champion_bot adds to a shortest solution: an eye on the rivals, and on the next order."""

from collections import Counter
from functools import lru_cache

from .game import CARDS_TO_WIN, MISTAKES_TO_LOSE
from .moves import Flip, Move, Switch
from .solver import Assignment, cost, shortlist
from .tokens import Faces, Grid
from .view import View


def should_burn(view: View) -> bool:
    """Whether to spend our free mistake on a card that a rival has only to ring for.

    With several rivals, we keep it for a card that would win one of them the game.
    """
    rivals = [
        seat
        for seat, count in enumerate(view.mistakes)
        if seat != view.seat and count < MISTAKES_TO_LOSE
    ]
    ready = [seat for seat in rivals if view.faces[seat] == view.order]
    if view.mistakes[view.seat] or not ready:
        return False
    return len(rivals) == 1 or any(view.won[seat] == CARDS_TO_WIN - 1 for seat in ready)


def best_shortest_move(view: View) -> Move:
    """Of the moves that begin a shortest solution, the best for the orders still to come."""
    grid, order = view.grid, view.order
    costs = {matching: cost(grid, order, matching) for matching in shortlist(grid, order)}
    least = min(costs.values())
    moves = [m for way in costs if costs[way] == least for m in _steps(grid, order, way)]
    demand = _demand(view.orders_left)
    return max(moves, key=lambda move: _readiness(move.applied_to(grid), demand))


def _steps(grid: Grid, order: Faces, matching: Assignment) -> list[Move]:
    """Every move that brings this matching closer: a flip it needs, or a switch within a cycle."""
    steps: list[Move] = []
    for cell, source in enumerate(matching):
        if grid[source].up != order[cell]:
            steps.append(Flip(source))
        other = source
        while other != cell:
            steps.append(Switch(cell, other))
            other = matching[other]
    return steps


@lru_cache(maxsize=8)
def _demand(orders: tuple[Faces, ...]) -> list[Counter[str]]:
    """For each cell, how many of these orders want each cookie there."""
    return [Counter(order[cell] for order in orders) for cell in range(9)]


def _readiness(grid: Grid, demand: list[Counter[str]]) -> int:
    """Two points each time an order wants a token as it lies, and one if it wants it flipped."""
    return sum(2 * wants[t.up] + wants[t.down] for t, wants in zip(grid, demand, strict=True))
