"""Everyone's feedback as one zip, named so that Canvas or Moodle hands each student their own."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ...engine.words import listed
from ..intake.downloads import Student
from ..intake.rosters import names
from ..intake.rosters.matching import RosterMatches
from ..intake.rosters.roster import Roster

UPLOAD_WITH = {
    "canvas": '"Re-Upload Submissions"',
    "moodle": '"Upload multiple feedback files in a zip"',
}
RENAME_ME = b"<!-- This is your feedback. Rename the file to feedback.html, then open it. -->\n"

Entries = dict[str, bytes]


def write_feedback_zip(
    path: Path,
    students: Sequence[Student],
    files: Mapping[str, Sequence[Path]],
    roster: Roster | None = None,
    matching: RosterMatches | None = None,
) -> list[str]:
    """`files` are by each hand-in's label, the page first. Returns what to tell the instructor.

    Nothing is written for a download from another LMS.
    """
    lms = next((student.lms for student in students if student.lms in UPLOAD_WITH), "")
    if not lms:
        return []
    is_worksheet = roster and roster.format.lms == "moodle"
    worksheet = matching if roster and is_worksheet and not _has_groups(students, roster) else None
    entries = {
        student.label: _for_canvas(student, files[student.label])
        if lms == "canvas"
        else _for_moodle(student, files[student.label], worksheet)
        for student in students
    }
    with zipfile.ZipFile(path, "w") as archive:
        for own in entries.values():
            for name, content in own.items():
                entry = zipfile.ZipInfo(name)  # With no date, so every run gives the same bytes.
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return [*_advice(path, lms, entries)]


def _advice(path: Path, lms: str, entries: Mapping[str, Entries]) -> Iterator[str]:
    yield f"To return the feedback, upload {path.name} to {lms.title()} with {UPLOAD_WITH[lms]}."
    if without := [label for label, own in entries.items() if not own]:
        yield f"The zip has no feedback for {listed(without)}, so send theirs yourself."


def _has_groups(students: Sequence[Student], roster: Roster) -> bool:
    """Only the default group has no number."""
    groups = {names.spelling(group) for row in roster.rows for group in row.groups}
    from_moodle = [student for student in students if student.lms == "moodle"]
    return any(not each.id or names.spelling(each.name) in groups for each in from_moodle)


def _for_canvas(student: Student, files: Sequence[Path]) -> Entries:
    """Canvas needs the number of one of the student's files, and shows ours under that one's name.

    It takes the first two numbers that stand between underscores, so the name must have none.
    """
    upload = max((upload.number for upload in student.uploads), default=0)
    if student.lms != "canvas" or not upload or not files:
        return {}
    name = _safe(student.name)
    if student.name == f"anon_{student.id}":
        name = "anon"
    elif name.isdigit() or name == "anon":
        name = "student"
    return {f"{name}_{student.id}_{upload}_{files[0].name}": RENAME_ME + files[0].read_bytes()}


def _for_moodle(
    student: Student, files: Sequence[Path], worksheet: RosterMatches | None
) -> Entries:
    """Moodle wants the number that its download has: the participant's, or else the group's.

    The `worksheet` has the numbers of participants whose work came another way.
    """
    if student.lms == "moodle":
        people = [(student.name, student.id)]
    else:
        people = [(row.name, row.key) for row in worksheet.rows[student.label]] if worksheet else []
    return {
        f"{_safe(name)}_{number}_assignsubmission_file_/{file.name}": file.read_bytes()
        for name, number in people
        if number.isdigit()
        for file in files
    }


def _safe(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name))[:60] or "student"
