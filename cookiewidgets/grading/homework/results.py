"""The files that a homework's marks are written as."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...arena.spreadsheet import write_csv
from ...lessons.marking import Key as Exercises
from ..console import steady
from ..downloads import Student
from ..failures import said
from ..pages import render
from ..request import Request
from ..result_files import homes_of, write_for_the_site, write_text
from ..rosters import Matching, points_for
from .running import Answers

COMMONEST = 3
COLUMNS = ("name", "id", "status", "points", "out_of", "scaled", "late", "file", "note", "feedback")


class Marked(NamedTuple):
    student: Student
    answers: Answers
    status: str

    @property
    def points(self) -> float:
        return sum(verdict.points for verdict in self.answers.verdicts.values())


class Tally(NamedTuple):
    """How the class did on one exercise."""

    name: str
    title: str
    solved: int
    blank: int
    mistakes: list[tuple[str, int]]


def write_results(
    folder: Path,
    title: str,
    exercises: Exercises,
    marks: list[Marked],
    request: Request,
    matching: Matching | None,
) -> list[str]:
    """Returns what to tell the instructor."""
    students, total = [each.student for each in marks], sum(e.points for e in exercises.values())
    homes = homes_of(students)
    shares = {each.student.label: each.points / (total or 1) for each in marks}
    scale = request.roster.points if request.roster else request.points
    rows = []
    for each in marks:
        label = each.student.label
        row = _row(each, exercises, matching) | {"out_of": f"{total:g}", "feedback": homes[label]}
        rows.append(row | ({"scaled": points_for(shares[label], scale)} if scale else {}))
    write_csv(folder / "marks.csv", list(rows[0]), (row.values() for row in rows))
    shared: dict[str, object] = {
        "title": title,
        "exercises": exercises,
        "total": total,
        "aliases": [],
    }
    tallies = list(_tallies(exercises, marks))
    summary = render("homework_summary", **shared, marks=marks, homes=homes, tallies=tallies)
    write_text(folder / "summary.html", summary)
    pages = {
        label: [write_text(folder / homes[label], render("homework_feedback", **shared, mark=each))]
        for each, label in zip(marks, shares, strict=True)
    }
    return write_for_the_site(folder, students, shares, pages, request.roster, matching)


def _row(mark: Marked, exercises: Exercises, matching: Matching | None) -> dict[str, object]:
    student, answers = mark.student, mark.answers
    earned = {name: verdict.points for name, verdict in answers.verdicts.items()}
    notes = [*student.notes, *(matching.notes.get(student.label, []) if matching else [])]
    if answers.failures and not all(answers.verdicts.values()):
        notes.append("; ".join(map(said, answers.failures[:3])))
    return {
        "name": student.name,
        "id": student.id,
        "status": steady(mark.status),
        **{_column(name): f"{earned.get(name, 0):g}" for name in exercises},
        "points": f"{mark.points:g}",
        "out_of": "",
        "late": "late" if student.late else "",
        "file": answers.file,
        "note": steady(" ".join(notes)),
    }


def _column(exercise: str) -> str:
    return f"{exercise} (exercise)" if exercise in COLUMNS else exercise


def _tallies(exercises: Exercises, marks: list[Marked]) -> Iterator[Tally]:
    for name, exercise in exercises.items():
        verdicts = [each.answers.verdicts[name] for each in marks if each.answers.verdicts]
        tried = [verdict for verdict in verdicts if not verdict and verdict.status != "blank"]
        mistakes = Counter(each.mistake or f"The answer {each.answer}" for each in tried)
        solved = sum(map(bool, verdicts))
        blank = len(verdicts) - solved - len(tried)
        yield Tally(name, exercise.title, solved, blank, mistakes.most_common(COMMONEST))
