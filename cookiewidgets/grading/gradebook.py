"""The files that a class's results are written as."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields
from pathlib import Path

from ..arena.spreadsheet import write_csv
from ..arena.standings import Standing
from .marking import Mark, Marking
from .pages import LOST_GAME, feedback, leaderboard

RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names.


def write_all(marking: Marking, folder: Path) -> None:
    by_name = sorted(marking.marks, key=lambda m: (m.student.label.casefold(), m.student.label))
    homes = dict(_homes(by_name))
    numbers = [field.name for field in fields(Standing)][1:]
    write_csv(
        folder / "standings.csv",
        ["rank", "name", "id", "alias", "status", *numbers],
        (
            [m.rank or "", m.student.name, m.student.id, m.alias, m.status, *_numbers(m.standing)]
            for m in marking.marks
        ),
    )
    rungs = [f"wins_vs_{rung}" for rung in marking.rungs]
    header = ["name", "id", "status", *rungs, "wins", "games", "share", "late", "file", "note"]
    grades = (_grade(mark, homes[mark.alias]) for mark in by_name)
    write_csv(folder / "grades.csv", [*header, "feedback"], grades)
    _write(folder / "leaderboard.html", leaderboard(marking, homes))
    _write(folder / "leaderboard-anonymous.html", leaderboard(marking, None))
    for mark in by_name:
        page = folder / homes[mark.alias]
        page.parent.mkdir(parents=True)
        _write(page, marking.steady(feedback(marking, mark)))
        if mark.lost:
            _write(page.with_name(LOST_GAME), mark.lost)


def _numbers(line: Standing) -> list[object]:
    return [round(value, 4) for value in astuple(line)[1:]]


def _grade(mark: Mark, home: str) -> list[object]:
    student, wins = mark.student, [line.wins for line in mark.ladder.values()]
    return [
        *(student.name, student.id, mark.status, *wins, mark.wins, mark.games),
        *(round(mark.wins / mark.games, 4), "late" if student.late else ""),
        *(mark.entry.reading.file, " ".join(mark.notes), home),
    ]


def _homes(marks: Sequence[Mark]) -> Iterator[tuple[str, str]]:
    """For each alias a page, in a folder whose name is safe and unique on any system."""
    taken = set[str]()
    for mark in marks:
        name = re.sub(r"""[\s<>:"/\\|?*.#%&;'`$=+@!()-]+""", "-", mark.student.name).strip("-")
        name = name.encode()[:120].decode(errors="ignore") or "student"
        name += f"-{mark.student.id[:20]}" if mark.student.id else ""
        while name.casefold() in taken or RESERVED.fullmatch(name):
            name += f"-{len(taken)}"
        taken.add(name.casefold())
        yield mark.alias, f"feedback/{name}/feedback.html"


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode("utf-8", "backslashreplace"))
