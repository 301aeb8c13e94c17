"""Deciding where each bot plays: in workers if it can, and otherwise in this process."""

from collections.abc import Iterator
from functools import partial
from numbers import Real

from ..engine import AnyGame, Bot
from ..play.faults import as_bot
from ..play.games import check_right_game
from ..play.mishaps import Mishap, raised
from .crew import Crash, Crew, NoWorkers
from .entrants import Entrant, Live, Pickled
from .guards import Guard
from .packing import packed
from .referee import LOADING, SECONDS_TO_LOAD, borrowed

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
    if isinstance(entrant, Pickled) and (mishap := trouble_loading(crew, entrant)):
        return Live(name, bot, f"in a worker it {mishap.what.rstrip('.')}")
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


def trouble_loading(crew: Crew, entrant: Entrant) -> Mishap | None:
    """Load the entrant once in a worker, and say what went wrong, if anything did."""
    answers = crew.run(partial(try_loading, entrant))
    if answers and isinstance(answers[-1], Crash):
        return answers[-1].mishap if answers[-1].spot else trouble_loading(crew, entrant)
    return answers[0] if answers else None


def try_loading(entrant: Entrant, guard: Guard) -> Iterator[Mishap]:
    """A job that answers only if the entrant does not load."""
    guard.new_game(0)
    try:
        with borrowed(None, 1, 0) as (sit, _):
            sit(0)
            guard.call(type(entrant).load, entrant, (0, 0, LOADING), SECONDS_TO_LOAD)
    except BaseException as error:
        yield raised(error, SECONDS_TO_LOAD)
