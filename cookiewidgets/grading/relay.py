"""One game between two students, who never share a process.

Each one's worker plays the whole game on its own copy of the table. In the rival's seat it has a
bot that only repeats the moves that the rival's worker made, which the parent passes along.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ..arena.referee import Referee, Transcript
from ..arena.settings import Settings
from ..engine import AnyGame
from ..workers.entrants import Entrant, InProcessBot
from ..workers.heartbeat import Crash, Crashes
from ..workers.line import Line
from ..workers.pool import Job, Pool, Worker
from ..workers.time_limits import WorkerGuard
from ..workers.wire import Link


class Relay:
    """A referee for entrants that each have a pool. Those are found by the entrant's `id`."""

    def __init__(self, settings: Settings, pools: Mapping[int, Pool]) -> None:
        self._settings, self._pools, self._crashes = settings, pools, Crashes()

    def play(self, game: AnyGame, entrants: Sequence[Entrant], **seeds: Any) -> Transcript:
        pools = [self._pools.get(id(entrant)) for entrant in entrants]
        while True:
            jobs = {}
            for pool in filter(None, pools):
                here = [
                    e if p in (pool, None) else None for e, p in zip(entrants, pools, strict=True)
                ]
                jobs[pool] = partial(
                    _play_one_side, self._settings, game, here, seeds, self._crashes
                )
            ending = _play_sides(jobs)
            if not isinstance(ending, Crash):
                ending.printed = ending.printed if ending.fault else {}  # It may be the rival's.
                return ending
            self._crashes.note(ending)


def _play_sides(jobs: Mapping[Pool, Job]) -> Transcript | Crash:
    """How the game ended, as told by the first side that was not left waiting for a move."""
    line, endings = Line(), dict[Worker, Transcript | Crash]()
    with line.lock:
        sides = {pool.start(job, line): pool for pool, job in jobs.items()}
    while busy := [pool for worker, pool in sides.items() if worker.busy]:
        for pool in busy:
            for worker, answer in pool.news():
                line.hang_up()  # A worker may have gone before it was on the line.
                endings.setdefault(worker, answer)
    saw_the_end = [worker for worker in sides if not line.is_waiting(worker)]
    crashed = [worker for worker in sides if isinstance(endings[worker], Crash)]
    return endings[[*saw_the_end, *crashed, *sides][0]]


def _play_one_side(
    settings: Settings,
    game: AnyGame,
    entrants: list[Entrant | None],
    seeds: dict[str, Any],
    crashes: Crashes,
    guard: WorkerGuard,
) -> Iterator[Transcript]:
    rival = InProcessBot("rival", _Rival(game, guard.link), is_timed=False)
    yield Referee(guard, settings, crashes).play(game, [e or rival for e in entrants], **seeds)


class _Rival:
    def __init__(self, game: AnyGame, link: Link) -> None:
        self._game, self._link = game, link
        self._heard: deque[list[Any]] = deque()
        self._shared = 0  # How many of the game's moves both sides have.

    def __call__(self, _view: object) -> Any:
        game = self._game
        if not self._heard:
            ours = [game.write_move(move) for _, move in game.moves[self._shared :]]
            self._heard.extend(self._link.exchange(ours) or [])
        self._shared = game.move_count + 1
        return game.read_move(self._heard.popleft())  # With none, the game is over: this raises.
