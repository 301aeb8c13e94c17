"""Trying a bot out before it meets others."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..engine import AnyGame, Bot
from ..engine.words import counted
from ..learner.bots import as_bot, bot_name
from ..learner.time_limit import IN_A_BROWSER
from ..play.games import check_right_game
from ..workers.entrants import Entrant, InProcessBot
from ..workers.guards import Guard
from ..workers.heartbeat import Crash, Crashes
from ..workers.pool import Pool
from ..workers.where_bots_play import UNGUARDED, with_entrants
from .checks import CHECKS
from .checks.report import Examination, Report
from .checks.trials import Finding, Trial, finding_at
from .referee import Plays, Referee, Transcript
from .settings import Settings, settings_for

MOST_SECONDS = 15
HOUSE_RULE = "Under a house rule, it is checked only for faults, and not for being stuck."


def check_bot(
    game: type[AnyGame], bot: Bot, *, players: int = 2, time_limit: float = 1.0, **options: Any
) -> Report:
    """Try a bot on prepared positions and whole games, and return a report of what to change.

    The report's `ok` is False if the bot raised an error, made an illegal move, was too slow, or
    made no progress.

    Example:

        cw.check_bot(swap.Game, swap.bots.greedy_bot)

    Arguments:

    - `game`: `swap.Game`, `box.Game`, or a subclass of either.
    - `bot`: a function that takes a view and returns a move.
    - `players`: the number of seats in each game.
    - `time_limit`: the seconds allowed for one move.
    - Other keyword arguments, such as `hot_hands=True`, are passed to the game.
    """
    settings = settings_for(game, players=players, seed=0, time_limit=time_limit, **options)
    check_right_game(as_bot(bot), game)

    def check(pool: Pool | None, entrants: list[Entrant]) -> Examination:
        (entrant,) = entrants
        if pool and not entrant.kept_here:
            return _examine_in_a_worker(pool, settings, entrant)
        found = examine(Referee(Guard(), settings), settings, entrant)
        note = f"{entrant.name} was tried in your own session, because {entrant.kept_here}."
        notes = [] if IN_A_BROWSER else [f"{note} {UNGUARDED}"]
        return replace(found, notes=(*found.notes, *notes))

    return Report(with_entrants([(bot_name(bot), bot)], Pool(1), check))


def _examine_in_a_worker(pool: Pool, settings: Settings, entrant: Entrant) -> Examination:
    """If the bot takes the worker down, go through it all again and stop just short."""
    crashes = Crashes()
    while isinstance(answer := pool.run(partial(_examine, settings, entrant, crashes)), Crash):
        if len(crashes) > 2:  # It crashes somewhere else each time.
            return Examination(entrant.name, settings.game.title, (Finding(answer.fault),))
        crashes.note(answer)
    found: Examination = answer
    return found


def _examine(
    settings: Settings, entrant: Entrant, crashes: Crashes, guard: Guard
) -> Iterator[Examination]:
    yield examine(Referee(guard, settings, crashes), settings, entrant)


def examine(referee: Plays, settings: Settings, entrant: Entrant) -> Examination:
    checks, house_rule = CHECKS[settings.game.short_name], settings.game.house_rule
    found = Examination(entrant.name, settings.game.title, notes=(HOUSE_RULE,) * bool(house_rule))
    deadline = time.monotonic() + MOST_SECONDS
    games: list[Transcript] = []
    trials = [t for t in checks.trials(settings.dealt) if not (t.prepared and house_rule)]
    for number, trial in enumerate(trials):
        games.append(played := _try(referee, entrant, trial, number, deadline))
        if played.fault:
            view, move = played.game.view(trial.seat), played.game.move_count
            return replace(found, findings=(finding_at(played, move, view, played.fault),))
        if time.monotonic() > deadline:
            slow = f"{entrant.name} is slow, so the check stopped after {MOST_SECONDS} seconds."
            found = replace(found, notes=(*found.notes, slow))
            break
    prepared = sum(trial.prepared for trial in trials[: len(games)])
    tried = (
        f"{counted(sum(len(played.steps) for played in games), 'legal move')} in "
        f"{counted(prepared, 'prepared position')} and {counted(len(games) - prepared, 'game')}"
    )
    return replace(found, tried=tried, findings=() if house_rule else tuple(checks.warnings(games)))


def _try(
    referee: Plays, entrant: Entrant, trial: Trial, number: int, deadline: float
) -> Transcript:
    rival = InProcessBot("rival", trial.rival)
    return referee.play(
        trial.game,
        [entrant if seat == trial.seat else rival for seat in range(trial.game.players)],
        number=number,
        seed=number,
        clock_seed=number,
        watch=trial.seat,
        until=lambda played: len(played.steps) >= trial.moves or time.monotonic() > deadline,
    )
