"""Who plays whom, on which deal and in which seats."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

Seating = tuple[int, ...]
"""The number of the entrant in each seat."""

CHOICE = 8  # How many of the waiting bots are considered for each seat at a large table.


class Fixture(NamedTuple):
    """One game. `turn` is how many places the table has been moved round."""

    deal: int
    turn: int
    seating: Seating


def fixtures(bots: int, baselines: int, players: int, deals: int, seed: int) -> list[Fixture]:
    """Every game, deal by deal. The bots are numbered from 0, and the baselines after them."""
    rng = random.Random(f"schedule {seed}")
    if baselines or players == 1:
        rivals = range(bots, bots + max(baselines, 1))
        tables = [(bot, *[rival] * (players - 1)) for bot in range(bots) for rival in rivals]
        rounds: Iterator[list[Seating]] = (tables for _ in range(deals))
    elif bots <= players:
        rounds = _all_at_one_table(bots, players, deals, rng)
    else:
        count = round(deals * bots / (bots - bots % players))  # Some sit out each deal.
        rounds = _pairs(bots, count, rng) if players == 2 else _groups(bots, players, count, rng)
    return [
        Fixture(deal, turn, table[players - turn :] + table[: players - turn])
        for deal, tables in enumerate(rounds)
        for table in tables
        for turn in range(players)
    ]


def _all_at_one_table(
    bots: int, players: int, deals: int, rng: random.Random
) -> Iterator[list[Seating]]:
    """The bots take turns to fill any spare seats, and change neighbors from deal to deal."""
    for deal in range(deals):
        table = [(deal + seat) % bots for seat in range(players)]
        yield [tuple(rng.sample(table, players))]


def _pairs(bots: int, rounds: int, rng: random.Random) -> Iterator[list[Seating]]:
    """A round robin: one stays put while the rest move round a circle. `bots` is the bye."""
    circle = rng.sample(range(bots), bots) + [bots] * (bots % 2)
    for _ in range(rounds):
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        yield [pair for pair in facing if bots not in pair]
        circle.insert(1, circle.pop())


def _groups(bots: int, players: int, rounds: int, rng: random.Random) -> Iterator[list[Seating]]:
    """Seat those who have played least, each with those whom it has met least."""
    played: Counter[int] = Counter()
    met: Counter[frozenset[int]] = Counter()
    for _ in range(rounds):
        waiting = sorted(rng.sample(range(bots), bots), key=played.__getitem__)
        waiting = waiting[: bots - bots % players]
        played.update(waiting)
        tables = []
        while waiting:
            table = [waiting.pop()]
            while len(table) < players:
                meetings = {
                    bot: sum(met[frozenset((bot, other))] for other in table)
                    for bot in waiting[:CHOICE]
                }
                table.append(min(meetings, key=meetings.__getitem__))
                waiting.remove(table[-1])
            met.update(map(frozenset, combinations(table, 2)))
            tables.append(tuple(rng.sample(table, players)))
        yield tables
