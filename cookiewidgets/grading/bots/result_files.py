"""The files that a class's bots' results are written as."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, fields, replace
from pathlib import Path

from markupsafe import Markup

from ...arena.checks.report import as_html
from ...arena.spreadsheet import write_csv
from ...arena.standings import Standing
from ..adjustments import Settled
from ..console import steady
from ..intake.request import Request
from ..intake.rosters import RosterMatches
from ..output.filled_roster import points_for
from ..output.lms_files import homes_of, write_for_the_lms, write_text
from ..output.pages import LOST_GAME, render
from .ranking import Entry, Ranking
from .similarity import compare, same_as

Marks = Mapping[str, Settled]
"""By each student's label."""


def write_results(
    folder: Path, ranking: Ranking, marks: Marks, request: Request, matching: RosterMatches | None
) -> list[str]:
    """Returns what to tell the instructor."""
    by_name = sorted(ranking.entries, key=lambda e: (e.student.label.casefold(), e.student.label))
    students = [entry.student for entry in by_name]
    homes = homes_of(students)
    numbers = [field.name for field in fields(Standing)][1:]
    header = ["rank", "name", "id", "alias", "status", *numbers]
    write_csv(folder / "standings.csv", header, map(_standing, ranking.entries))
    grades = list(_grades(ranking, by_name, marks, homes, request.full_marks, matching))
    write_csv(folder / "grades.csv", list(grades[0]), (row.values() for row in grades))
    aliases = [entry.alias for entry in ranking.entries]
    for name, links in ("leaderboard", homes), ("leaderboard-anonymous", None):
        page = _render("leaderboard", ranking, homes=links, aliases=aliases)
        write_text(folder / f"{name}.html", page)
    pages = {
        label: _feedback(ranking, entry, marks[label], folder / home)
        for entry, (label, home) in zip(by_name, homes.items(), strict=True)
    }
    shares = {label: mark.share for label, mark in marks.items() if mark.share is not None}
    return write_for_the_lms(folder, students, shares, pages, request.roster, matching)


def status_of(entry: Entry, mark: Settled) -> str:
    return " ".join(each for each in (entry.status, mark.reason) if each not in ("ok", "")) or "ok"


def _standing(entry: Entry) -> list[object]:
    numbers = [round(value, 4) for value in astuple(entry.standing)[1:]]
    student = entry.student
    return [entry.rank or "", student.name, student.id, entry.alias, steady(entry.status), *numbers]


def _grades(
    ranking: Ranking,
    entries: Sequence[Entry],
    marks: Marks,
    homes: dict[str, str],
    points: float | None,
    matching: RosterMatches | None,
) -> Iterator[dict[str, object]]:
    sources = {entry.student.label: entry.grade.found.code for entry in entries}
    likenesses = compare(sources, ranking.conditions.game)
    for entry in entries:
        student, grade, mark = entry.student, entry.grade, marks[entry.student.label]
        notes = [*grade.notes(), *grade.doubts(), *student.notes]
        notes += matching.notes.get(student.label, []) if matching else []
        notes += ["Adjusted in adjustments.csv."] * mark.is_adjusted
        row: dict[str, object] = {
            "name": student.name,
            "id": student.id,
            "status": steady(status_of(entry, mark)),
            **{f"wins_vs_{rung}": line.wins for rung, line in grade.ladder.items()},
            "wins": grade.wins,
            "games": grade.games,
            "share": "" if mark.share is None else round(mark.share, 4),
            "late": "late" if student.late else "",
            "file": grade.found.file,
            "note": steady(" ".join(notes)),
            "feedback": homes[student.label],
            "same_as": same_as(likenesses[student.label]),
        }
        if points:
            row["points"] = "" if mark.share is None else points_for(mark.share, points)
        yield row


def _feedback(ranking: Ranking, entry: Entry, mark: Settled, page: Path) -> list[Path]:
    found, report = entry.grade.examination, ""
    if found and found.findings:  # How far a slow check got depends on the clock.
        tried = "only legal moves" if found.notes else found.tried
        report = Markup(as_html(replace(found, tried=tried, notes=())))
    own = {"entry": entry, "grade": entry.grade, "mark": mark, "report": report}
    text = _render("feedback", ranking, **own, aliases=[entry.alias])
    files = {page: text, page.with_name(LOST_GAME): entry.grade.lost}
    return [write_text(path, text) for path, text in files.items() if text]


def _render(page: str, ranking: Ranking, **values: object) -> str:
    settings = ranking.conditions.settings
    return render(
        page, game=settings.game, seed=settings.seed, conditions=ranking.conditions,
        entries=ranking.entries, ranked_by_ladder=ranking.ranked_by_ladder, **values,
    )  # fmt: skip
