"""Brightspace: `50711-88213 - Sam Lee - Mar 2, 2026 1015 AM`, a folder or a prefix an upload."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from ..files import File
from ..students import Claim, Student
from .path_parts import named

PATTERN = re.compile(
    r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- "
    r"(?P<date>\d{4}-\d\d-\d\d|[^-]*?\d{4}),?\s"
    r"(?P<hour>\d{1,2})(?:[:_.h]| h )?(?P<minute>\d\d)(?:\s?(?P<half>[AaPp])\.?[Mm]\.?)?"
    r"(?: ?- (?P<file>.+)|\.zip)?"
)
MONTHS = (  # How each begins in English, French, Spanish, Portuguese, German and Dutch.
    "jan|ene", "f[eé][bv]", "m[aä]r|maa|mrt", "a[pvb]r", "ma[yi]|mei", "jun|juin",
    "jul|juil", "aug|ao[uû]|ago", "se[pt]", "o[cku]t", "nov", "d[eéi][cz]",
)  # fmt: skip
UNKNOWN_ORDER = "The dates of its uploads could not be read, so check which is the latest."


def claims(files: Sequence[File]) -> dict[File, Claim]:
    found, dates, unread = {}, defaultdict(set), set()
    for each in named(files, PATTERN):
        time = _time(each.match)
        student = Student(each.match["name"], each.match["id"], lms="brightspace", handed_in=time)
        number = int(f"{time:%Y%m%d%H%M}") if time else _minutes(each.match)
        found[each.file] = each.claim(student, each.match["file"], number)
        dates[student.id].add(each.match["date"])
        if not time:
            unread.add(student.id)
    for student in (claim.student for claim in found.values() if claim.student.id in unread):
        student.handed_in = None
        student.notes += [UNKNOWN_ORDER] * (len(dates[student.id]) > 1)
    return found


def _minutes(match: re.Match[str]) -> int:
    """Since midnight."""
    hour = int(match["hour"])
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] in "Pp")
    return 60 * hour + int(match["minute"])


def _time(match: re.Match[str]) -> datetime | None:
    """None if the date cannot be read, or could be read in two ways."""
    date = match["date"].lower()
    numbers = [int(each) for each in re.findall(r"\d+", date)]
    months = [n for n, start in enumerate(MONTHS, 1) if re.search(rf"\b({start})", date)]
    try:
        year, month, day = numbers if "-" in date else (*numbers[1:], *months, numbers[0])
        hour, minute = divmod(_minutes(match), 60)
        return datetime(year, month, day, hour, minute) if months or "-" in date else None
    except (ValueError, OverflowError):
        return None
