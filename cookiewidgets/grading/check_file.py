"""What `cookiewidgets check` does: one hand-in, loaded just as a class's are."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from threading import Event

from ..arena.progress import progress_bar
from ..arena.report import Report
from ..engine.words import listed
from .conditions import Conditions
from .console import say, scratch_folder
from .failures import said
from .find_bot import FoundBot
from .grade import Grade, Grader
from .request import lone_student


def check_file(conditions: Conditions, path: Path, *, score: bool) -> bool:
    """Print the report, and perhaps the grade. Say whether the bot is ready."""
    if not path.exists():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    with scratch_folder() as scratch, ExitStack() as opened:
        student = lone_student(path, scratch, opened)
        grader, grade = Grader(student, "You", conditions, scratch / "bot0", Event()), None
        if score:
            with progress_bar() as progress:
                grade = grader.grade(progress)
            found, examination = grade.found, grade.examination
        else:
            with grader.worker() as pool:
                found = grader.find(pool)
                examination = grader.examine(pool, found.hand_in) if found.hand_in else None
    report = Report(examination) if examination else None
    lines = [f"{path.name} is not ready yet." if report is None else repr(report), *_notes(found)]
    say(*lines, *_score(grade, conditions) if grade else [])
    return bool(report)


def _notes(found: FoundBot) -> Iterator[str]:
    if found.trouble:
        yield said(found.trouble)
        yield from [f"What to change: {found.trouble.advice}"] if found.trouble.advice else []
    yield from map(said, found.other_failures)
    yield from found.notes
    if found.shared:
        yield f"It needs {listed(found.shared)} too, so hand in every one of these files."
    if found.uses:
        yield f"It uses {listed(found.uses)}, and the gradebook will say so."


def _score(grade: Grade, conditions: Conditions) -> Iterator[str]:
    yield f"\nScore: {grade.wins:,} of {grade.games:,} games, {grade.share:.1%}."
    for rung, line in grade.ladder.items():
        yield f"  Against {rung}: {line.wins:,} of {line.games:,}"
    if grade.fault:
        yield f"A fault loses the game. The first was: {grade.fault}"
    yield from grade.remarks()
    yield f"That is with {conditions.flags()}. Another seed gives other deals."
