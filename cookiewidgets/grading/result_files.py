"""The files that a class's results are written as."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from ..arena.spreadsheet import write_csv
from ..arena.standings import Standing
from .console import steady
from .downloads import Student
from .marking import Mark, Marking
from .pages import LOST_GAME, feedback, leaderboard
from .rosters import Matching, Roster, points_for, write_feedback_zip, write_gradebook
from .similarity import Work, compare, same_as

RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names.


def write_all(
    marking: Marking,
    folder: Path,
    points: float | None,
    roster: Roster | None,
    matching: Matching | None,
) -> list[str]:
    """Returns what to tell the instructor."""
    by_name = sorted(marking.marks, key=lambda m: (m.student.label.casefold(), m.student.label))
    students = [mark.student for mark in by_name]
    homes = homes_of(students)
    numbers = [field.name for field in fields(Standing)][1:]
    header = ["rank", "name", "id", "alias", "status", *numbers]
    write_csv(folder / "standings.csv", header, map(_standing, marking.marks))
    grades = list(_grades(marking, by_name, homes, roster.points if roster else points, matching))
    write_csv(folder / "grades.csv", list(grades[0]), (row.values() for row in grades))
    write_text(folder / "leaderboard.html", leaderboard(marking, homes))
    write_text(folder / "leaderboard-anonymous.html", leaderboard(marking, None))
    pages = {
        m.student.label: _feedback(marking, m, folder / homes[m.student.label]) for m in by_name
    }
    shares = {mark.student.label: mark.grade.share for mark in by_name}
    return write_for_the_site(folder, students, shares, pages, roster, matching)


def write_for_the_site(
    folder: Path,
    students: Sequence[Student],
    shares: dict[str, float],
    pages: dict[str, list[Path]],
    roster: Roster | None,
    matching: Matching | None,
) -> list[str]:
    """The gradebook and the feedback, as the course site takes them back."""
    said = []
    if roster and matching:
        said = write_gradebook(folder / "gradebook.csv", roster, matching, shares)
    return said + write_feedback_zip(folder / "feedback.zip", students, pages, roster, matching)


def _standing(mark: Mark) -> list[object]:
    numbers = [round(value, 4) for value in astuple(mark.standing)[1:]]
    student = mark.student
    return [mark.rank or "", student.name, student.id, mark.alias, steady(mark.status), *numbers]


def _grades(
    marking: Marking,
    marks: Sequence[Mark],
    homes: dict[str, str],
    points: float | None,
    matching: Matching | None,
) -> Iterator[dict[str, object]]:
    works = {mark.student.label: Work(mark.grade.found.code, mark.grade.moves) for mark in marks}
    likenesses = compare(works, marking.conditions.game)
    for mark in marks:
        student, grade = mark.student, mark.grade
        notes = [*grade.notes(), *grade.doubts(), *student.notes]
        notes += matching.notes.get(student.label, []) if matching else []
        yield {
            "name": student.name,
            "id": student.id,
            "status": steady(mark.status),
            **{f"wins_vs_{rung}": line.wins for rung, line in grade.ladder.items()},
            "wins": grade.wins,
            "games": grade.games,
            "share": round(grade.share, 4),
            "late": "late" if student.late else "",
            "file": grade.found.file,
            "note": steady(" ".join(notes)),
            "feedback": homes[student.label],
            "same_as": same_as(likenesses[student.label]),
            **({"points": points_for(grade.share, points)} if points else {}),
        }


def _feedback(marking: Marking, mark: Mark, page: Path) -> list[Path]:
    files = {page: feedback(marking, mark), page.with_name(LOST_GAME): mark.grade.lost}
    return [write_text(path, text) for path, text in files.items() if text]


def homes_of(students: Sequence[Student]) -> dict[str, str]:
    """For each label a page, in a folder whose name is safe and unique on any system."""
    homes, taken = {}, set[str]()
    for student in students:
        name = re.sub(r"""[\s<>:"/\\|?*.#%&;'`$=+@!()-]+""", "-", student.name).strip("-")
        name = name.encode()[:120].decode(errors="ignore") or "student"
        name += f"-{re.sub(r'[^0-9A-Za-z_-]+', '-', student.id)[:20]}" * bool(student.id)
        while name.casefold() in taken or RESERVED.fullmatch(name):
            name += f"-{len(taken)}"
        taken.add(name.casefold())
        homes[student.label] = f"feedback/{name}/feedback.html"
    return homes


def write_text(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(steady(text).encode("utf-8", "backslashreplace"))
    return path
