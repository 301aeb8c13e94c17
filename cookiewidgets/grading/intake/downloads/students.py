"""A student and their uploads, gathered from what a layout says of each file."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from .files import File, Parts


class Upload(NamedTuple):
    """A file under the name that its author gave it. A later upload has a higher `number`."""

    file: File
    number: int = 0

    @property
    def path(self) -> str:
        return self.file.path


NOTHING = Upload(File(("",)))


class Identity(NamedTuple):
    name: str
    id: str = ""
    email: str = ""


@dataclass
class Student:
    """One row: a student, or a group that handed in together.

    `label` is unique in the class. `shared` are files that anyone may import. `lms` is the
    layout that gave the `id`, and `members` are the people behind the row, where it lists them.
    """

    name: str
    id: str = ""
    late: bool = False
    label: str = ""
    uploads: list[Upload] = field(default_factory=list)
    shared: Sequence[Upload] = ()
    lms: str = ""
    section: str = ""
    members: Sequence[Identity] = ()
    notes: list[str] = field(default_factory=list)
    handed_in: datetime | None = None
    """The time of the latest upload, where the download gives it."""


class Claim(NamedTuple):
    """Whose a file is. `home` is the folder that holds the student's own file or folder."""

    student: Student
    upload: Upload
    home: Parts = ()

    @property
    def key(self) -> tuple[str, str, str]:
        """Files are one student's only if all of this is the same."""
        return self.student.name, self.student.id, self.student.section


def gathered(claims: Iterable[Claim]) -> list[Student]:
    """The students, in order of name."""
    found: dict[tuple[str, str, str], Student] = {}
    for claim in claims:
        student = found.setdefault(claim.key, claim.student)
        student.late |= claim.student.late
        times = filter(None, [student.handed_in, claim.student.handed_in])
        student.handed_in = max(times, default=None)
        student.uploads += [] if claim.upload.file.is_folder else [claim.upload]
    students = [found[key] for key in sorted(found, key=lambda key: (key[0].casefold(), key))]
    _label(students)
    return students


def _label(students: Sequence[Student]) -> None:
    namesakes, taken = Counter(student.name for student in students), set[str]()
    for student in students:
        detail = namesakes[student.name] > 1 and (student.id or student.section)
        student.label = f"{student.name} ({detail})" if detail else student.name
        while student.label in taken:
            student.label += "'"
        taken.add(student.label)


def digest_of(student: Student) -> list[tuple[str, int, str]]:
    """Something that changes whenever the student's files do."""
    files = []
    for upload in [*student.uploads, *student.shared]:
        try:
            digest = hashlib.sha256(upload.file.read()).hexdigest()
        except ValueError as error:
            digest = str(error)
        files.append((upload.path, upload.number, digest))
    return files
