"""The fixed positions that every bot is shown, and asking a bot for its moves on them."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count, islice
from typing import Any, NamedTuple

from ... import box, swap
from ...engine import Bot

HOW_MANY = 80
EVERY = 3  # An odd number, so that both of a turn's moves and both seats come up.
GAMES: dict[str, Any] = {"swap": swap, "box": box}
PLAYED_BY: dict[str, Bot] = {"swap": swap.bots.blocker_bot, "box": box.bots.matching_bot}

Moves = list[int | None]
"""For each position, the move's place among the legal moves, or None if there was none."""


class Position(NamedTuple):
    view: Any
    seed: int


@cache
def positions(game: str) -> tuple[Position, ...]:
    """The same on every run, from games between two of our middling bots."""
    views = (view for seed in count() for view in islice(_views(game, seed), 2, 50, EVERY))
    choices = (view for view in views if len(view.legal_moves) > 1)
    return tuple(Position(view, seed) for seed, view in enumerate(islice(choices, HOW_MANY)))


def _views(name: str, seed: int) -> Iterator[Any]:
    game, rng = GAMES[name].Game(2, seed=seed), random.Random(seed)
    while game.to_move:
        view = game.view(rng.choice(game.to_move))
        yield view
        with _seeded(rng.randrange(10**9)):
            game.apply(view.seat, PLAYED_BY[name](view))


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


def move_at(bot: Bot, position: Position) -> int | None:
    """Ask a bot, with `random` seeded alike for everyone. It sets no time limit."""
    try:
        with _seeded(position.seed):
            move = (bot() if isinstance(bot, type) else bot)(position.view)
        return int(position.view.legal_moves.index(move))
    except Exception:
        return None


def moves_of(bot: Bot, game: str) -> Moves:
    return [move_at(bot, position) for position in positions(game)]
