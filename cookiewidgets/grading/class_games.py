"""The games within a class, which give its ranking and no grade.

A whole class's processes do not fit in memory. So a block of students stay, and each of the rest
is started in turn, to meet those of the block that the schedule gives them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, nullcontext
from functools import partial
from threading import Lock

from ..arena.match import Outcome, play_fixture
from ..arena.schedule import Fixture
from ..arena.settings import Settings
from ..workers.entrants import Entrant
from .grade import Grader
from .parallel import InParallel
from .relay import Relay

MEGABYTES = 600  # For all the processes of a block.

Pair = tuple[int, int]


def by_pair(games: Sequence[Fixture]) -> dict[Pair, list[Fixture]]:
    pairs = defaultdict(list)
    for game in games:
        pairs[min(game.seating), max(game.seating)].append(game)
    return pairs


class _Player:
    """A student's process, which plays one game at a time."""

    def __init__(self, grader: Grader) -> None:
        self.grader, self.pool, self.lock = grader, grader.worker(), Lock()

    @property
    def entrant(self) -> Entrant:
        entrant = self.grader.copy or self.grader.hand_in
        assert entrant
        return entrant


def play_pairs(
    settings: Settings,
    graders: Sequence[Grader],
    pairs: dict[Pair, list[Fixture]],
    in_parallel: InParallel,
    finished: Callable[[Pair, list[Outcome]], object],
) -> None:
    """Play each pair's games. A pair holds two places among the graders."""
    players = {n: _Player(graders[n]) for pair in pairs for n in pair}
    waiting = sorted(players, key=lambda n: graders[n].copy is not None)  # Slow starters stay.

    def visit(guest: int, hosts: list[int], stays: bool) -> None:
        left = [p for host in hosts if (p := (min(host, guest), max(host, guest))) in pairs]
        with nullcontext() if stays else players[guest].pool:
            while left:  # Meet whoever is free, rather than queue behind another guest.
                pair = min(left, key=lambda pair: any(players[n].lock.locked() for n in pair))
                left.remove(pair)
                with players[pair[0]].lock, players[pair[1]].lock:
                    finished(pair, [_play(settings, players, game) for game in pairs[pair]])

    while waiting:
        block = list(_block(waiting, graders))
        waiting = waiting[len(block) :]
        visits = [partial(visit, guest, block, False) for guest in waiting]
        visits += [partial(visit, guest, block[:n], True) for n, guest in enumerate(block)]
        with ExitStack() as staying:
            for number in block:
                staying.enter_context(players[number].pool)
            in_parallel(visits)


def _block(waiting: list[int], graders: Sequence[Grader]) -> Iterator[int]:
    room = float(MEGABYTES)
    for number in waiting:
        room -= graders[number].megabytes
        if room < 0 and number != waiting[0]:
            return
        yield number


def _play(settings: Settings, players: dict[int, _Player], game: Fixture) -> Outcome:
    """A fault counts only if the hand-in itself makes it, and not just a copy of its bot."""
    while True:
        entrants = {number: players[number].entrant for number in game.seating}
        relay = Relay(settings, {id(entrants[n]): players[n].pool for n in game.seating})
        outcome = play_fixture(relay, settings, 0, game, entrants, frozenset())
        faulty = [players[lost.entrant] for lost in outcome.forfeits]
        if not any(player.grader.copy for player in faulty):
            return outcome
        for player in faulty:
            player.grader.copy = None
            player.pool.close()
