"""One game between two students, who never share a process.

Each one's worker plays the whole game on its own copy of the table. In the rival's seat it has a
bot that only repeats the moves that the rival's worker made, which the parent passes along.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from ..arena.referee import Referee, Transcript
from ..arena.settings import Settings
from ..engine import AnyGame
from ..workers.entrants import Entrant, InProcessBot
from ..workers.heartbeat import Crash, Crashes
from ..workers.pool import Pool
from ..workers.time_limits import WorkerGuard
from ..workers.wire import Link


class Waiting(NamedTuple):
    """A worker has made these moves, and now needs its rival's."""

    moves: list[list[Any]]


class Relay:
    """A referee for entrants that each have a pool. Those are found by the entrant's `id`."""

    def __init__(self, settings: Settings, pools: Mapping[int, Pool]) -> None:
        self._settings, self._pools, self._crashes = settings, pools, Crashes()

    def play(self, game: AnyGame, entrants: Sequence[Entrant], **seeds: Any) -> Transcript:
        pools = [self._pools.get(id(entrant)) for entrant in entrants]
        while True:
            sides = []
            for pool in filter(None, pools):
                here = [
                    e if p in (pool, None) else None for e, p in zip(entrants, pools, strict=True)
                ]
                job = partial(_play_one_side, self._settings, game, here, seeds, self._crashes)
                sides.append((pool, pool.answers(job)))
            ending = _pass_moves(sides)
            if not isinstance(ending, Crash):
                ending.printed = ending.printed if ending.fault else {}  # It may be the rival's.
                return ending
            self._crashes.note(ending)


def _pass_moves(sides: list[tuple[Pool, Iterator[Any]]]) -> Transcript | Crash:
    """Carry moves back and forth until one side has seen the game end."""
    said = [next(answers) for _, answers in sides]
    while all(isinstance(each, Waiting) for each in said):
        hearer = 1 if said[0].moves else 0
        pool, answers = sides[hearer]
        pool.tell(said[1 - hearer].moves)
        said[1 - hearer], said[hearer] = Waiting([]), next(answers)
    for (pool, answers), last in zip(sides, said, strict=True):
        if isinstance(last, Waiting):
            pool.tell([])
        deque(answers, maxlen=0)
    return next(each for each in said if not isinstance(each, Waiting))  # type: ignore[no-any-return]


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
            self._link.send(Waiting([game.write_move(m) for _, m in game.moves[self._shared :]]))
            self._heard.extend(self._link.receive())  # With none, the game is over: this raises.
        self._shared = game.move_count + 1
        return game.read_move(self._heard.popleft())
