"""What `cookiewidgets new` writes: a course for an instructor to edit."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from ..engine.words import brief, listed
from .assignment import OUR_LESSONS, lesson_number
from .course_file import load
from .data_files import files_under
from .notebook import as_bytes
from .students_copy.loader_cell import reading_the_file
from .weeks import COURSE_FILE, OURS, START, Week

PACKAGE = OURS.parent.parent
HOMEWORK = "homework/hw1.ipynb"
OPENING = """\
# Every cookiewidgets command reads this file when it is run in this folder.
# Paths start from this folder. docs/reference/course-file.md in cookiewidgets lists every setting.

title = {title}
# late = {{ percent = 10, per = "day" }}
"""
WITH_HOMEWORK = f'homework = "{HOMEWORK}"\n# due = 2027-01-22T17:00:00\n'


def start_course(folder: Path, lessons: Sequence[str] | None) -> int:
    """Write the course, with a week for each lesson, and say how many weeks it has."""
    weeks = _chosen(lessons)
    files = {
        COURSE_FILE: _course_file(folder.resolve().name, weeks, with_paths=not lessons).encode(),
        START: (OURS / START).read_bytes(),
        HOMEWORK: _example_homework().read_bytes(),
    }
    for lesson in (each for week in weeks for each in week.assignments):
        for path in files_under(lesson.notebook.parent):
            files[path.relative_to(OURS).as_posix()] = path.read_bytes()
        source = reading_the_file(lesson.book)
        files[lesson.notebook.relative_to(OURS).as_posix()] = as_bytes(source)
    _write(folder, files)
    return len(weeks)


def _chosen(lessons: Sequence[str] | None) -> list[Week]:
    ours = {week.assignments[0].name: week for week in load(OURS).weeks}
    chosen = {}
    for named in " ".join(lessons or ours).replace(",", " ").split():
        name = OUR_LESSONS.get(lesson_number(named), named.removesuffix(".ipynb"))
        if name not in ours:
            raise ValueError(f"There is no lesson {brief(named)}. They are {listed(OUR_LESSONS)}.")
        chosen[name] = ours[name]
    return list(chosen.values())


def _course_file(title: str, weeks: list[Week], *, with_paths: bool) -> str:
    """The example homework is on counting, so it follows that lesson if it can."""
    counting = [week for week in weeks if week.assignments[0].number == "3"]
    with_homework = (counting or weeks)[-1]
    text = OPENING.format(title=json.dumps(title, ensure_ascii=False))
    for week in weeks:
        text += f"\n[[week]]\ntitle = {json.dumps(week.title)}\n"
        text += f'lessons = ["lessons/{week.assignments[0].name}"]\n'
        text += f"paths = {json.dumps(week.paths)}\n" if week.paths and with_paths else ""
        text += WITH_HOMEWORK if week is with_homework else ""
    return text


def _example_homework() -> Path:
    """It is inside an installed package, and beside it in a checkout."""
    inside = PACKAGE / "examples" / "homework.ipynb"
    return inside if inside.is_file() else PACKAGE.parent / "examples" / inside.name


def _write(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file, not a folder. Choose another name.")
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise ValueError(f"{folder} has {taken[0]} already. Name a new folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
