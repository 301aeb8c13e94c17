"""Moodle: `Sam Lee_123_assignsubmission_file`, as a folder or a prefix.

A group has its own name and number there, and the default group has no number.
"""

import re
from collections.abc import Sequence

from ..files import File
from ..students import Claim, Student
from .path_parts import named

PATTERN = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_(?:file|onlinetext|[a-z]+)_?(?P<file>.*)"
)


def claims(files: Sequence[File]) -> dict[File, Claim]:
    found = {}
    for each in named(files, PATTERN):
        student = Student(each.match["name"], each.match["id"] or "", lms="moodle")
        found[each.file] = each.claim(student, each.match["file"])
    return found
