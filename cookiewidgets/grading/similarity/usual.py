"""What our own bots, and those that the lessons lead to, do on the fixed positions."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from ... import box, swap
from ...box import solver
from ...engine import Bot
from .moves import GAMES, Position, move_at, positions

TRIES = 12
Pick = Callable[[Sequence[Any]], Any]
PICKS: tuple[Pick, ...] = (lambda ties: ties[0], lambda ties: ties[-1], random.choice)


@cache
def champions_moves(game: str) -> list[set[int]]:
    """For each position, the champion's moves however its chances fall."""
    champion = GAMES[game].bots.champion_bot
    return [
        _known({move_at(champion, Position(view, seed + n)) for n in range(TRIES)})
        for view, seed in positions(game)
    ]


@cache
def usual_moves(game: str) -> list[set[int]]:
    """For each position, the moves that many would make without having met."""
    bots = list(_usual_bots(game))
    return [_known({move_at(bot, position) for bot in bots}) for position in positions(game)]


def _known(moves: set[int | None]) -> set[int]:
    return {move for move in moves if move is not None}


def _usual_bots(game: str) -> Iterator[Bot]:
    ours = GAMES[game].bots
    yield from (getattr(ours, name) for name in ours.__all__ if name != "champion_bot")
    for pick in PICKS:
        yield from (partial(_picked, choices, pick) for choices in STRATEGIES[game])


def _picked(choices: Callable[[Any], Sequence[Any]], pick: Pick, view: Any) -> Any:
    return pick(choices(view))


def _best(things: Sequence[Any], score: Callable[[Any], float]) -> list[Any]:
    most = max(map(score, things))
    return [thing for thing in things if score(thing) == most]


def _any_move(view: Any) -> Any:
    return view.legal_moves


def _most_alike(view: Any) -> list[Any]:
    if view.hand is None:
        return _best(view.legal_moves, lambda look: _best_gain(view.stacks[look.stack], view.sheet))
    return _best(view.legal_moves, lambda move: swap.likeness(move.applied_to(view.hand)))


def _best_gain(stack: Any, sheet: Any) -> float:
    if stack is None:
        return float("inf")
    after = (swap.Swap(give, take).applied_to(stack) for give in stack for take in sheet)
    return max(map(swap.likeness, after)) - swap.likeness(stack)


def _largest_group(view: Any) -> list[Any]:
    return _best(view.legal_moves, lambda move: swap.shape(move.applied_to(view.hand))[0])


def _most_cells_right(view: Any) -> list[Any]:
    def right(move: Any) -> int:
        cells = zip(move.applied_to(view.grid), view.order, strict=True)
        return sum(token.up == cookie for token, cookie in cells)

    return _best([move for move in view.legal_moves if move != box.Ring()], right)


def _any_plan(view: Any) -> list[Any]:
    return _first_steps(view, solver.assignments(view.grid, view.order))


def _cheapest_plan(view: Any) -> list[Any]:
    plans = solver.assignments(view.grid, view.order)
    return _first_steps(view, _best(plans, lambda plan: -solver.cost(view.grid, view.order, plan)))


def _first_steps(view: Any, plans: Sequence[solver.Assignment]) -> list[Any]:
    return [solver.moves_for(view.grid, view.order, plan)[0] for plan in plans]


STRATEGIES = {  # Each gives the moves that it likes equally.
    "swap": (_any_move, _most_alike, _largest_group),
    "box": (_any_move, _most_cells_right, _any_plan, _cheapest_plan),
}
