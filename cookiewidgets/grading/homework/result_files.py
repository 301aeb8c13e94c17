"""The files that a homework's marks are written as."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ...arena.spreadsheet import write_csv
from ..adjustments import as_text
from ..console import steady
from ..failures import said
from ..intake.request import Request
from ..intake.rosters import RosterMatches
from ..output.filled_roster import points_for
from ..output.lms_files import homes_of, write_for_the_lms, write_text
from ..output.pages import render
from .key import Item
from .totals import Marked

COMMONEST = 3
COLUMNS = ("name", "id", "status", "points", "out_of", "scaled", "late", "file", "note", "feedback")


class ClassResult(NamedTuple):
    """How the class did on one exercise."""

    item: Item
    solved: int
    blank: int
    mistakes: list[tuple[str, int]]


def write_results(
    folder: Path,
    title: str,
    items: Sequence[Item],
    marks: Sequence[Marked],
    request: Request,
    matching: RosterMatches | None,
    *,
    show_answers: bool,
) -> list[str]:
    """Returns what to tell the instructor."""
    students, total = [each.student for each in marks], sum(item.points for item in items)
    homes = homes_of(students)
    shares = {x.student.label: x.total.share for x in marks if x.total.share is not None}
    rows = [_row(mark, homes[mark.student.label], matching) for mark in marks]
    if scale := request.full_marks:
        for row, label in zip(rows, homes, strict=True):
            row["scaled"] = points_for(shares[label], scale) if label in shares else ""
    write_csv(folder / "marks.csv", list(rows[0]), (row.values() for row in rows))
    shared: dict[str, object] = {"title": title, "items": items, "total": total, "marks": marks}
    shared |= {
        "aliases": [],
        "scale": scale,
        "names": {label: _name(label, matching) for label in homes},
    }
    results = [_class_result(item, marks) for item in items if not item.is_written]
    summary = render("homework_summary", **shared, homes=homes, results=results)
    write_text(folder / "summary.html", summary)
    if any(item.is_written for item in items):
        write_text(folder / "written.html", render("written_answers", **shared))
    pages = {}
    for mark, (label, home) in zip(marks, homes.items(), strict=True):
        page = render("homework_feedback", **shared, mark=mark, show_answers=show_answers)
        pages[label] = [write_text(folder / home, page)]
    return write_for_the_lms(folder, students, shares, pages, request.roster, matching)


def _name(label: str, matching: RosterMatches | None) -> str:
    """The roster spells it better than a file's name does."""
    rows = matching.rows[label] if matching else []
    return rows[0].name if len(rows) == 1 and rows[0].name else label


def _row(mark: Marked, feedback: str, matching: RosterMatches | None) -> dict[str, object]:
    student = mark.student
    return {
        "name": student.name,
        "id": student.id,
        "status": steady(mark.status),
        **{_column(name): as_text(each.points) for name, each in mark.exercises.items()},
        "points": as_text(mark.total.points),
        "out_of": as_text(mark.total.out_of),
        "late": "late" if mark.lateness.words else "",
        "file": mark.judged.file,
        "note": steady(" ".join(filter(None, _notes(mark, matching)))),
        "feedback": feedback,
    }


def _notes(mark: Marked, matching: RosterMatches | None) -> Iterator[str]:
    yield from [mark.note, *mark.student.notes]
    yield from matching.notes.get(mark.student.label, []) if matching else []
    yield mark.lateness.words if mark.lateness.lost else ""
    if mark.is_adjusted:
        yield "Adjusted in adjustments.csv."
    if not all(verdict.is_done for verdict in mark.judged.verdicts.values()):
        yield "; ".join(map(said, mark.judged.failures[:3]))


def _column(exercise: str) -> str:
    return f"{exercise} (exercise)" if exercise in COLUMNS else exercise


def _class_result(item: Item, marks: Sequence[Marked]) -> ClassResult:
    verdicts = [each.judged.verdicts[item.name] for each in marks if each.judged.verdicts]
    tried = [verdict for verdict in verdicts if not verdict and verdict.status != "blank"]
    mistakes = Counter(each.mistake or f"The answer `{each.answer}`" for each in tried)
    solved = sum(map(bool, verdicts))
    blank = len(verdicts) - solved - len(tried)
    return ClassResult(item, solved, blank, mistakes.most_common(COMMONEST))
