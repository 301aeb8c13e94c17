"""The instructor's own export of their class, read and checked before any grading starts."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ....engine.words import counted, listed
from ...csv_file import CsvFile, CsvRow, content_of, readings
from .column_for_marks import check_takes_numbers, default_column, named_column
from .formats import FORMATS, WORKSHEET, Column, Format

MOST_LINES_ABOVE_THE_HEADER = 10
NEW_COLUMN = "cookiewidgets"
EXPORT = (
    "Give the CSV that Canvas, Moodle, Blackboard or Brightspace exports from its gradebook, or "
    "Moodle's grading worksheet, with its first row as it was."
)


@dataclass(frozen=True)
class RosterRow:
    """One student of the roster. `key` is the id that the LMS's own download gives them."""

    line: int
    name: str
    key: str
    ids: tuple[str, ...]
    groups: tuple[str, ...]
    identifier: str

    @property
    def label(self) -> str:
        known_as = next(filter(None, [self.key, *self.ids]), f"row {self.line}")
        return f"{self.name} ({known_as})" if self.name else known_as


@dataclass
class Roster:
    """Marks go in `column`, out of `points`. Those already there stay, unless it `replaces`.

    `filled_name` is the name of the file that goes back to the LMS.
    """

    csv_file: CsvFile
    format: Format
    rows: list[RosterRow]
    column: Column
    points: float
    replaces: bool
    filled_name: str

    def lines(self) -> Iterator[str]:
        """What to tell the instructor before anything runs."""
        yield (
            f"{self.format.title}, {counted(len(self.rows), 'student')}. Marks out of "
            f"{self.points:g} go in {'' if self.format.marks else 'a new '}column "
            f'"{self.column.title}".'
        )
        if self.column.out_of not in (None, self.points):
            yield f"The roster has that column out of {self.column.out_of:g}. Check --points."


def read_roster(
    path: Path, *, points: float | None = None, column: str = "", work: str = ""
) -> Roster:
    """A bad roster is a ValueError.

    `points` are full marks, if not the column's own. `work` is the game or the homework's name.
    """
    check_points(points)
    csv_file, header, found = _recognized(path, _content(path))
    rows = [row for line in csv_file.lines[header.number :] if (row := _row(line, found))]
    _check_rows(path, csv_file, header, rows)
    lines = [csv_file.lines[row.line - 1] for row in rows]
    if not found.marks:
        chosen = _new_column(csv_file, header, found, column or NEW_COLUMN)
    elif column:
        chosen = named_column(column, found.marks, header)
    elif found.title == WORKSHEET:  # It is one assignment's, so its column is not in doubt.
        [chosen] = found.marks
    else:
        chosen = default_column(work, found.marks, header, lines)
    check_takes_numbers(chosen, lines)
    if not (points := points or chosen.out_of):
        raise ValueError(f'{path} does not say what "{chosen.title}" is out of. Give --points.')
    if chosen.out_of and chosen.out_of != points and not column:
        raise ValueError(
            f'The roster has "{chosen.title}" out of {chosen.out_of:g}, not {points:g}. Leave out '
            f'--points, or give --column "{chosen.title}" to put marks out of {points:g} there.'
        )
    name = "gradebook.xls" if path.suffix.lower() == ".xls" else "gradebook.csv"
    return Roster(csv_file, found, rows, chosen, points, bool(column), name)


def check_points(points: float | None) -> None:
    if points is not None and not (math.isfinite(points) and points > 0):
        raise ValueError(f"--points is full marks, so it must be above 0, not {points:g}.")


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise ValueError(f"There is no file called {path}. Check its spelling and its folder.")
    try:
        return content_of(path)
    except OSError as error:
        raise ValueError(f"{path} cannot be read ({error.strerror}).") from None


def _recognized(path: Path, content: bytes) -> tuple[CsvFile, CsvRow, Format]:
    widths = [0]
    for csv_file in readings(content):
        for header in csv_file.lines[: MOST_LINES_ABOVE_THE_HEADER + 1]:
            widths.append(len(header.written))
            if found := _format(path, header, csv_file.lines[header.number :]):
                return csv_file, header, found
    if max(widths) < 2 and b'"' in content:
        raise ValueError(f"{path} is cut short, or has a stray quotation mark. Export it again.")
    raise ValueError(f"{path} is not a roster that can be read. {EXPORT}")


def _format(path: Path, header: CsvRow, rows: Sequence[CsvRow]) -> Format | None:
    if sum(map(bool, header.cells)) < 2:
        return None
    rows = [row for row in rows if any(row.cells)]
    try:
        return next(filter(None, (read(header, rows) for read in FORMATS)), None)
    except ValueError as reason:
        raise ValueError(f"{path} cannot be used: {reason}. Then export it again.") from None


def _row(line: CsvRow, found: Format) -> RosterRow | None:
    """None for a line that is nobody's, such as Canvas's "Points Possible"."""
    key = "" if found.key is None else _as_id(line[found.key])
    ids = tuple(filter(None, (_as_id(line[n]) for n in found.ids)))
    name = " ".join(filter(None, (line[n] for n in found.names)))
    number = re.sub(r"^\D+", "", key) if found.lms == "moodle" else key
    if not (number or ids or (name and found.key is None)):
        return None
    groups = tuple(filter(None, (line[n] for n in found.groups)))
    return RosterRow(line.number, name, number, ids, groups, key)


def _as_id(cell: str) -> str:
    """Brightspace puts a # before an id, and a spreadsheet may put .0 after one."""
    return re.sub(r"^(\d+)\.0+$", r"\1", cell.removeprefix("#"))


def _check_rows(path: Path, csv_file: CsvFile, header: CsvRow, rows: Sequence[RosterRow]) -> None:
    if not rows:
        raise ValueError(f"{path} lists no students. Export it again, with the whole class.")
    for row in rows:
        if any(csv_file.lines[row.line - 1].cells[len(header.written) :]):
            raise ValueError(
                f"Row {row.line} of {path} has more cells than there are titles, so a mark could "
                "land in the wrong column. Export it again."
            )
    for key, times in Counter(row.key for row in rows if row.key).items():
        if times > 1:
            lines = listed(row.line for row in rows if row.key == key)
            raise ValueError(f"Rows {lines} of {path} have the same id, {key}. Keep only one.")


def _new_column(csv_file: CsvFile, header: CsvRow, found: Format, title: str) -> Column:
    """An export with no column for marks gets one."""
    if title.casefold() in map(str.casefold, header.cells):
        raise ValueError(f'The roster\'s "{title}" is not for marks. Give --column a new title.')
    position = found.last_column or len(header.written)
    for line in csv_file.lines[header.number - 1 :]:
        if any(line.cells):
            line.written += [""] * (position - len(line.written))
            line.written.insert(position, "")
    header[position] = found.new_title.format(title)
    try:
        csv_file.content()
    except UnicodeError:
        raise ValueError(
            f'The roster\'s encoding cannot store "{title}". Change --column.'
        ) from None
    return Column(position, title)
