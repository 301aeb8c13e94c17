"""GitHub Classroom: a repository each, named `assignment-user`, with the starter's files in it."""

import re
from collections.abc import Sequence

from ..name_clues import common_start
from ..students import Student


def identify(students: Sequence[Student], *, sure: bool) -> bool:
    """If these folders are such repositories, give each student their username as an id."""
    assignment = "-".join(common_start([each.name.split("-")[:-1] for each in students]))
    starters = sum(
        any(re.match(r"(?i)readme|tests?[_/]", upload.path) for upload in student.uploads)
        for student in students
    )
    if not assignment or not (sure or 1 < len(students) < 2 * starters):
        return False
    for student in students:
        student.id, student.lms = student.name.removeprefix(f"{assignment}-"), "github"
    return True
