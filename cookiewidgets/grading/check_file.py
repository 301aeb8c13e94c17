"""What `cookiewidgets check` does: one hand-in, loaded just as a class's are."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from threading import Event

from ..arena.progress import progress_bar
from ..arena.report import Report
from ..engine.words import listed
from .conditions import Conditions
from .console import say, scratch_folder
from .downloads import CODE, Download, Student, Upload, is_litter, on_disk
from .find_bot import FoundBot
from .grade import Grade, Grader, said


def check_file(conditions: Conditions, path: Path, *, score: bool) -> bool:
    """Print the report, and perhaps the grade. Say whether the bot is ready."""
    if not path.exists():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    with scratch_folder() as scratch, ExitStack() as opened:
        student = _lone_student(path, scratch, opened)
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


def _lone_student(path: Path, scratch: Path, opened: ExitStack) -> Student:
    """A file may use those beside it. A zip or a folder is taken whole."""
    if path.is_dir() or path.suffix.lower() == ".zip":
        files = Download(path, scratch, scratch, opened).files
        return Student(path.name, uploads=[Upload(file) for file in files if not file.is_folder])
    student = Student(path.name, uploads=[Upload(on_disk(path))])
    beside = sorted(p for p in islice(path.parent.iterdir(), 10_000) if not is_litter(p.name))
    below = [p for folder in beside if folder.is_dir() for p in islice(folder.glob("*.*"), 50)]
    student.shared = [
        Upload(on_disk(each, each.relative_to(path.parent).parts[:-1]))
        for each in [*beside, *below]
        if each != path and each.is_file() and (each.suffix == ".py" or not CODE.search(each.name))
    ]
    return student
