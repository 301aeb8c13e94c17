"""What `cookiewidgets check` does: one hand-in, loaded just as a class's are."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from ...arena.checks.report import Report
from ...arena.progress_bar import progress_bar
from ...engine.words import listed
from ...workers.pool import LostJob, Pool
from ..console import say, scratch_folder
from ..failures import said
from ..intake.request import lone_student
from ..run.sandbox_check import best_sandbox
from .conditions import Conditions
from .find_bot import bot_files
from .ladder import Grade
from .ranking import grading_job


def check_file(conditions: Conditions, path: Path, *, score: bool) -> bool:
    """Print the report, and perhaps the grade. Say whether the bot is ready."""
    if not path.exists():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    with scratch_folder() as scratch, ExitStack() as opened, Pool(1) as pool:
        student = lone_student(path, scratch, opened)
        files = bot_files(student, conditions.game, best_sandbox(scratch))
        job = partial(grading_job, 0, files, "You", conditions, score=score)
        games = len(conditions.ladder_games())
        say(*[f"Playing {games:,} games against {listed(conditions.rungs)}."] * score)
        with progress_bar(logged=True) as progress:
            for answer in pool.answers_to_all([job]):
                if isinstance(answer, LostJob):
                    raise OSError(f"The process that checks {path.name} {answer.fault.what}")
                progress(answer.games, games)
    grade = answer.grade
    report = Report(grade.examination) if grade.examination else None
    say(f"{path.name} is not ready yet." if report is None else repr(report), *_notes(grade))
    say(*_score(grade, conditions) if score else [])
    return bool(report)


def _notes(grade: Grade) -> Iterator[str]:
    found = grade.found
    if found.trouble:
        yield said(found.trouble)
        yield from [f"What to change: {found.trouble.advice}"] if found.trouble.advice else []
    yield from map(said, found.other_failures)
    yield from found.notes
    if found.shared:
        yield f"It needs {listed(found.shared)} too, so hand in every one of these files."
    if grade.uses:
        yield (
            f"It uses {listed(grade.uses)}, so your instructor must review it before it gets a "
            "mark. To avoid that, choose the moves with your own code."
        )


def _score(grade: Grade, conditions: Conditions) -> Iterator[str]:
    yield f"\nScore: {grade.wins:,} of {grade.games:,} games, {grade.share:.1%}."
    for rung, line in grade.ladder.items():
        yield f"  Against {rung}: {line.wins:,} of {line.games:,}"
    if grade.fault:
        yield f"A fault loses the game. The first was: {grade.fault}"
    yield from grade.remarks()
    yield f"That is with {conditions.flags()}. Another seed gives other deals."
