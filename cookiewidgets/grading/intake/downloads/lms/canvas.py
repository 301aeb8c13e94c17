"""Canvas: `leesam_LATE_123_456_bot.py`, or `LATE_anon_k7Qp2_456_bot.py` without names.

The numbers are the student's and the file's. People put numbers in names too, as in
`ana_101_3_bot.py`, so the download as a whole must be one that Canvas could have made.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from .. import name_clues
from ..files import File, Parts
from ..students import Claim, Student
from .path_parts import named

PATTERN = re.compile(
    r"(?:(?P<late_anon>LATE_)?anon_(?P<anon>[A-Za-z0-9]{5})"
    r"|(?P<name>.+?)_(?P<late>(?:LATE|late)_)?(?P<id>\d+))_"
    r"(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)


def claims(files: Sequence[File]) -> dict[File, Claim]:
    found = {}
    for each in named(files, PATTERN, _outer_folders(files)):
        match = each.match
        name, late = match["name"] or f"anon_{match['anon']}", match["late"] or match["late_anon"]
        student = Student(name, match["id"] or match["anon"], bool(late), lms="canvas")
        number = int(match["upload"] or 0)
        found[each.file] = each.claim(student, match["file"] or match["typed"], number)
    return found


def _outer_folders(files: Sequence[File]) -> int:
    """How many folders lie around a whole class. Their names are nobody's."""
    files = name_clues.handed_in(files)
    outer = name_clues.common_start([file.parts[:-1] for file in files])
    within = [file.at(file.parts[len(outer) :]) for file in files]
    names = name_clues.entries(within)
    one_students = len(names) < 2 or any(map(name_clues.ASKED_FOR.fullmatch, names))
    return 0 if one_students and len(name_clues.separate_works(within)) < 2 else len(outer)


def is_believable(found: Sequence[Claim], root: Parts) -> bool:
    """Canvas has students side by side, and gives each student and each file its own number."""
    names: dict[Parts, set[str]] = defaultdict(set)
    for claim in found:
        names[claim.home].add(claim.student.name)
    side_by_side = any(len(home) <= len(root) or len(names[home]) > 1 for home in names)
    return side_by_side and 2 * len(_clashing(found)) <= len({claim.key for claim in found})


def _clashing(found: Sequence[Claim]) -> set[tuple[str, str, str]]:
    keys = {claim.key for claim in found}
    owners = Counter(number for _, number, _ in keys)
    uploads = defaultdict(list)
    for claim in found:
        uploads[claim.key, claim.upload.number].append(claim.upload.file)
    twice = {
        key for (key, _), files in uploads.items() if len(name_clues.separate_works(files)) > 1
    }
    return twice | {key for key in keys if owners[key[1]] > 1}


def may_be_several(found: Sequence[Claim]) -> bool:
    """Whether a class of one may be a class with a prefix, as in hw_1_40211873_bot.py."""
    if len({claim.key for claim in found}) > 1:
        return False
    works = name_clues.separate_works([claim.upload.file for claim in found])
    uploads = {(claim.upload.file.parts[0], claim.upload.number) for claim in found}
    firsts = [n for n, _ in uploads if n in works and not re.search(r"-\d{1,2}\.\w+$", n)]
    return len(firsts) > 1
