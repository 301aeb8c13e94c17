"""Deciding where each bot plays: in workers if it can, and otherwise in this process."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..engine import Bot
from ..learner.faults import Fault, raised
from ..learner.redirect import Printed, redirected
from .entrants import Entrant, InProcessBot, Pickled
from .guards import WorkerGuard
from .heartbeat import KILLINGS, Crash
from .pickling import pickled_bot
from .pool import NoWorkers, Pool

SECONDS_TO_LOAD = 10.0
UNGUARDED = "This is slower, and a bot that hangs or exits can freeze or end your session."

Field = Sequence[tuple[str, Bot]]
T = TypeVar("T")


def with_entrants(bots: Field, pool: Pool, use: Callable[[Pool | None, list[Entrant]], T]) -> T:
    """`use(pool, entrants)`. Where no worker can be started, there is no pool."""
    try:
        with pool:
            pool.grow(pool.size)
            return use(pool, [_load_in_worker(pool, name, bot) for name, bot in bots])
    except NoWorkers as reason:
        return use(None, [load_in_process(name, bot, reason) for name, bot in bots])


def _load_in_worker(pool: Pool, name: str, bot: Bot) -> Entrant:
    entrant = pickled_bot(name, bot)
    if isinstance(entrant, Pickled) and (fault := _trouble_loading(pool, entrant)):
        return InProcessBot(name, bot, kept_here=f"in a worker it {fault.what.rstrip('.')}")
    return entrant


def load_in_process(name: str, bot: Bot, reason: NoWorkers) -> Entrant:
    """The bot as an entrant where there are no workers. A copy of it plays, if it has one."""
    try:
        entrant = pickled_bot(name, bot)
        entrant.load()
    except Exception:
        return InProcessBot(name, bot, kept_here=str(reason))
    return replace(entrant, kept_here=str(reason))


def _trouble_loading(pool: Pool, entrant: Entrant) -> Fault | None:
    for _ in range(KILLINGS):
        answer: Fault | Crash | None = pool.run(partial(_try_loading, entrant))
        if not isinstance(answer, Crash) or (answer.spot and not answer.from_outside):
            break
    return answer.fault if isinstance(answer, Crash) else answer


def _try_loading(entrant: Entrant, guard: WorkerGuard) -> Iterator[Fault]:
    """A job that answers only if the entrant does not load."""
    guard.reset()
    try:
        with redirected(random.Random(0), Printed()):
            guard.limit(SECONDS_TO_LOAD).call(entrant.load)
    except BaseException as error:
        yield raised(error)
