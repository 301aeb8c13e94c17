"""A student's bot as it is sent to their own worker: as their program, or as a copy of its bot."""

import os
import pickle
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .. import box, swap
from ..engine import Bot
from ..learner.bots import as_bot
from ..learner.time_limit import tracing_only_when_overdue
from ..play.games import BOTS
from ..play.simulate import simulate
from ..swap.cards import ALL_CARDS
from ..swap.moves import swaps_between
from ..workers.entrants import Entrant, Pickled
from ..workers.notebook.program import Program
from ..workers.pickling import pickled_bot
from ..workers.time_limits import Guard, WorkerGuard
from .conditions import MB

MOST_COPIED = 10 * MB
OUR_BOTS = {(game, n): getattr(bots, n) for game, bots in BOTS.items() for n in bots.__all__}
"""As they were before any student's code ran."""


@dataclass(frozen=True)
class Rung(Entrant):
    game: str

    def load(self) -> Bot:
        bot: Bot = OUR_BOTS[self.game, self.name]
        return bot


@dataclass(frozen=True)
class HandIn(Entrant):
    """The bot called `name` that a program leaves. Each game gets a fresh copy of the process."""

    program: Program

    def prepare(self, guard: Guard) -> None:
        assert isinstance(guard, WorkerGuard), "Handed-in code runs only in a worker."
        self.program.prepare(guard)

    def load(self) -> Bot:
        if self.name not in self.program.names:
            raise NameError(f"When it was loaded again, it left no {self.name}.")
        return as_bot(self.program.names[self.name])


@dataclass(frozen=True)
class Copy(Entrant):
    """A hand-in's bot, pickled once it was loaded. It starts quickly, and needs no fork."""

    program: Program

    @property
    def path(self) -> Path:
        return self.program.folder / "copy.pickle"

    def load(self) -> Bot:
        self.program.restore_folder()
        os.chdir(home := str(self.program.path.parent))
        sys.path[:0] = [] if home in sys.path else [home]
        pickled: Pickled = pickle.loads(self.path.read_bytes())
        return pickled.load()


def make_copy(hand_in: HandIn, guard: WorkerGuard) -> Iterator[Copy]:
    """A job that answers if the bot can be pickled. That reads any result that it has deferred."""
    hand_in.prepare(guard)
    copy, limit = Copy(hand_in.name, hand_in.program), guard.limit(hand_in.program.seconds)
    with suppress(BaseException):
        pickled = limit.call(pickled_bot, hand_in.name, hand_in.load(), MOST_COPIED)
        if not pickled.kept_here:
            copy.path.write_bytes(pickle.dumps(pickled))
            yield copy


def megabytes(_: Guard) -> Iterator[float]:
    """A job that gives the worker's size. Only Linux tells, so elsewhere it is a guess."""
    status = Path("/proc/self/status")
    size = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    yield int(size[1]) / 1000 if size else 50


@contextmanager
def loading_a_bot() -> Iterator[None]:
    from .deferred import deferring  # A copy of a bot starts sooner without it.

    _warm_up()
    with deferring(), tracing_only_when_overdue():
        yield


@cache
def _warm_up() -> None:
    """Fill the engine's caches once, rather than in every fork."""
    for start in range(0, len(ALL_CARDS), 4):
        swaps_between(ALL_CARDS[start : start + 4], ALL_CARDS[:4])
    simulate(swap.Game, [swap.bots.greedy_bot, swap.bots.blocker_bot], seed=0)
    simulate(box.Game, [box.bots.matching_bot, box.bots.shortest_bot], seed=0)
