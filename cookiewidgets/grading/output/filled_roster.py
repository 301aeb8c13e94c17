"""The roster with the marks filled in, for its LMS to take back."""

import re
from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from ...engine.words import listed
from ..csv_file import CsvFile
from ..intake.rosters.column_for_marks import EXCUSED, is_a_mark
from ..intake.rosters.formats import number
from ..intake.rosters.matching import RosterMatches
from ..intake.rosters.roster import Roster

NEVER_STALE = "2099-01-01 00:00"
"""Moodle skips a row whose grade was touched after the row's "Last modified (grade)".

Opening a submission or uploading feedback touches it, and Moodle cannot read its own dates back
in most languages. So a row with a new mark gets a date that it can read, and that is later.
"""


def points_for(share: float, points: float) -> str:
    """A share of full marks, to two decimal places at most. A half goes up."""
    exact = Decimal(f"{share * points:.9f}")
    return f"{exact.quantize(Decimal('0.01'), ROUND_HALF_UP):f}".rstrip("0").removesuffix(".")


def write_gradebook(
    path: Path, roster: Roster, matching: RosterMatches, shares: Mapping[str, float]
) -> list[str]:
    """`shares` are from 0 to 1, by each hand-in's label. Returns what to tell the instructor."""
    csv_file, column, told = deepcopy(roster.csv_file), roster.column.position, defaultdict(list)
    point = _decimal_point(csv_file)
    unit = "%" * any(csv_file.lines[row.line - 1][column].endswith("%") for row in roster.rows)
    for label, share in shares.items():
        mark = points_for(share, 100 if unit else roster.points)
        for row in matching.rows[label]:
            line = csv_file.lines[row.line - 1]
            if number(line[column].removesuffix(unit).strip()) == float(mark):
                continue
            is_written, remark = _verdict(line[column], roster)
            told[remark].append(row.label)
            if is_written:
                line[column] = mark.replace(".", point) + unit
                if roster.format.modified:
                    line[roster.format.modified] = NEVER_STALE
    path.write_bytes(csv_file.content())
    return [f"{remark}: {listed(who)}." for remark, who in told.items() if remark]


def _verdict(cell: str, roster: Roster) -> tuple[bool, str]:
    """Whether a new mark takes this cell's place, and anything to say of that."""
    if EXCUSED.fullmatch(cell):
        return False, "Excused, and left so"
    if cell.casefold() == "n/a":
        return True, "Had N/A, so check that the assignment is assigned to them"
    if not is_a_mark(cell):
        return True, ""
    if roster.replaces:
        return True, "Had another mark, which is replaced"
    return (
        False,
        f'Had another mark, which is kept unless you give --column "{roster.column.title}"',
    )


def _decimal_point(csv_file: CsvFile) -> str:
    """As the roster's own numbers have it. With none, a comma goes with semicolons."""
    cells = (cell for line in csv_file.lines for cell in line.cells)
    points = [m[1] for cell in cells if (m := re.fullmatch(r"\d+([.,])(\d\d?|\d{4,5})", cell))]
    usual = "," if csv_file.delimiter == ";" else "."
    return max([usual, ".", ","], key=points.count)
