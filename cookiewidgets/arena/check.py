"""Trying a bot out before it meets others."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ..engine import AnyGame, Bot
from ..engine.words import counted
from ..learner.bots import bot_name
from ..learner.faults import Fault
from ..play.games import GAMES
from .admission import UNGUARDED, admit, at_home, checked
from .contest import terms_for
from .crew import Crash, Crew, NoWorkers, Quarters, Task
from .entrants import Entrant, Live
from .guards import Guard
from .match import Terms
from .referee import Crashes, Played, Referee
from .report import Report
from .teachers import TEACHERS
from .teachers.teacher import Finding, Trial

MOST_SECONDS = 15


def check_bot(
    game: type[AnyGame], bot: Bot, *, players: int = 2, time_limit: float = 1.0, **options: Any
) -> Report:
    """Try a bot on prepared positions and whole games, and report what to change.

        cw.check_bot(swap.Game, my_bot)

    `report.ok` is False if the bot made a fault, or is legal but stuck. `time_limit` is the
    seconds for one move. Other keywords, such as `hot_hands=True`, go to the game.
    """
    terms = terms_for(game, players=players, seed=0, time_limit=time_limit, **options)
    given = checked(bot, terms.dealt(0))
    return _check(terms, given.name if isinstance(given, Entrant) else bot_name(given), given)


def _check(terms: Terms, name: str, bot: Bot | Entrant) -> Report:
    try:
        with Crew(1, Quarters()) as crew:
            entrant = admit(crew, name, bot)
            if not isinstance(entrant, Live):
                return next(crew.finish([examining(terms, entrant)]))[1]
            why = entrant.why
    except NoWorkers as reason:
        entrant, why = at_home(name, bot, reason), str(reason)
    report = next(_examine(terms, entrant, {}, Guard()))
    note = f"{name} was tried in this process, because {why}. {UNGUARDED}"
    return replace(report, _notes=(*report._notes, note))


def examining(terms: Terms, entrant: Entrant) -> Task[Report]:
    """If the bot takes the worker down, go through it all again and stop just short."""
    crashes: dict[tuple[int, int], tuple[int, Fault]] = {}
    while isinstance(answer := (yield partial(_examine, terms, entrant, crashes)), Crash):
        if len(crashes) > 2:  # It crashes somewhere else each time.
            return Report(entrant.name, GAMES[terms.game].title, (Finding(answer.fault),), True)
        answer.note_in(crashes)
    report: Report = answer
    return report


def _examine(terms: Terms, entrant: Entrant, crashes: Crashes, guard: Guard) -> Iterator[Report]:
    teacher, title = TEACHERS[terms.game], GAMES[terms.game].title
    referee = Referee(guard, terms.seconds, crashes)
    deadline = time.monotonic() + MOST_SECONDS
    games: list[Played] = []
    trials: list[Trial] = []
    notes: tuple[str, ...] = ()
    for number, trial in enumerate(teacher.trials(terms.dealt)):
        played = _try(referee, entrant, trial, number, deadline)
        if played.fault:
            yield Report(entrant.name, title, (_fault(terms, played, trial.seat),), True)
            return
        games.append(played)
        trials.append(trial)
        if time.monotonic() > deadline:
            notes = (f"{entrant.name} is slow, so the check stopped after {MOST_SECONDS} seconds.",)
            break
    prepared = sum(trial.prepared for trial in trials)
    tried = (
        f"{counted(sum(len(played.steps) for played in games), 'legal move')} in "
        f"{counted(prepared, 'prepared position')} and {counted(len(trials) - prepared, 'game')}"
    )
    yield Report(entrant.name, title, tuple(teacher.warnings(games)), False, tried, notes)


def _try(referee: Referee, entrant: Entrant, trial: Trial, number: int, deadline: float) -> Played:
    rival = Live("rival", trial.rival)
    return referee.play(
        trial.game,
        [entrant if seat == trial.seat else rival for seat in range(trial.game.players)],
        number=number,
        seed=number,
        clock_seed=number,
        watch=trial.seat,
        until=lambda played: len(played.steps) >= trial.moves or time.monotonic() > deadline,
    )


def _fault(terms: Terms, played: Played, seat: int) -> Finding:
    assert played.fault
    view, printed = played.game.view(seat), played.printed.get(played.game.move_count, "")
    return Finding(played.fault, view, printed)
