"""Finding the part of a path that an LMS has named."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..files import File
from ..students import Claim, Student, Upload

LONGEST_NAME = 1_000  # No LMS makes a longer one, and the patterns would be slow on it.


class Named(NamedTuple):
    """A file, and the outermost part of its path that matches an LMS's pattern."""

    file: File
    depth: int
    match: re.Match[str]

    def claim(self, student: Student, own_name: str | None, number: int = 0) -> Claim:
        """`own_name` is what is left of that part, if the LMS only put a prefix on it."""
        rest = self.file.parts[self.depth + 1 :]
        parts = (own_name, *rest) if own_name else rest or self.file.parts[-1:]
        return Claim(student, Upload(self.file.at(parts), number), self.file.parts[: self.depth])


def named(files: Iterable[File], pattern: re.Pattern[str], start: int = 0) -> Iterator[Named]:
    for file in files:
        for depth, part in enumerate(file.parts[start:], start):
            if len(part) <= LONGEST_NAME and (match := pattern.fullmatch(part)):
                yield Named(file, depth, match)
                break
