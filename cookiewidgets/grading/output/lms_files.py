"""The files that go back to the LMS, and where each student's feedback is kept."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..console import steady
from ..intake.downloads import Student
from ..intake.rosters import Roster, RosterMatches
from .feedback_zip import write_feedback_zip
from .filled_roster import write_gradebook

RESERVED = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)\d")  # Windows has no files of these names.


def write_for_the_lms(
    folder: Path,
    students: Sequence[Student],
    shares: dict[str, float],
    pages: dict[str, list[Path]],
    roster: Roster | None,
    matching: RosterMatches | None,
) -> list[str]:
    """The gradebook and the feedback, as the LMS takes them back.

    A student who is not among the `shares` gets no mark.
    """
    said = []
    if roster and matching:
        said = write_gradebook(folder / roster.filled_name, roster, matching, shares)
    return said + write_feedback_zip(folder / "feedback.zip", students, pages, roster, matching)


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
