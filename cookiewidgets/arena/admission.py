"""Deciding where each bot plays: in workers if it can, and otherwise in this process."""

import random
from collections.abc import Iterator
from functools import partial
from numbers import Real

from ..engine import AnyGame, Bot
from ..learner.bots import as_bot
from ..learner.faults import Fault, raised
from ..learner.redirect import Printed, redirected
from ..play.games import check_right_game
from .crew import Crash, Crew, NoWorkers
from .entrants import Entrant, Live, Pickled
from .guards import Guard
from .packing import packed
from .referee import SECONDS_TO_LOAD

MOST_SECONDS = 3600
UNGUARDED = "There a bot runs more slowly, and one call that hangs or exits cannot be stopped."


def as_seconds(value: object) -> float:
    """A `time_limit`."""
    if isinstance(value, Real) and not isinstance(value, bool):
        seconds = float(value)
        if 0 < seconds <= MOST_SECONDS:
            return seconds
    raise ValueError(
        f"time_limit is the seconds for one move, above 0 and at most {MOST_SECONDS:,}, "
        f"such as time_limit=1.0, not {value!r:.60}."
    )


def checked(bot: object, game: AnyGame) -> Bot | Entrant:
    """The bot, if it is one, and is not one of ours for the other game."""
    if isinstance(bot, Entrant):
        return bot
    check_right_game(as_bot(bot), game)
    return as_bot(bot)


def admit(crew: Crew, name: str, bot: Bot | Entrant) -> Entrant:
    """The bot as an entrant. It is `Live` if a worker cannot load it."""
    if isinstance(bot, Entrant):
        return bot
    entrant = packed(name, bot)
    if isinstance(entrant, Pickled) and (fault := trouble_loading(crew, entrant)):
        return Live(name, bot, f"in a worker it {fault.what.rstrip('.')}")
    return entrant


def at_home(name: str, bot: Bot | Entrant, reason: NoWorkers) -> Entrant:
    """The bot as an entrant where there are no workers. A copy of it plays, if it has one."""
    if isinstance(bot, Entrant):
        raise reason  # Handed-in code never runs in this process.
    try:
        entrant = packed(name, bot)
        entrant.load()
    except Exception:
        return Live(name, bot)
    return entrant


def trouble_loading(crew: Crew, entrant: Entrant) -> Fault | None:
    """Load the entrant once in a worker, and say what went wrong, if anything did."""
    answers = crew.run(partial(try_loading, entrant))
    if answers and isinstance(answers[-1], Crash):
        return answers[-1].fault if answers[-1].spot else trouble_loading(crew, entrant)
    return answers[0] if answers else None


def try_loading(entrant: Entrant, guard: Guard) -> Iterator[Fault]:
    """A job that answers only if the entrant does not load."""
    guard.new_game(0)
    try:
        with redirected(random.Random(0), Printed()):
            guard.limit(SECONDS_TO_LOAD).call(entrant.load)
    except BaseException as error:
        yield raised(error)
