"""Blackboard: `Lab 6_slee_attempt_2026-03-02-09-15-00_bot.py`, and a receipt with the name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from ..files import File
from ..name_clues import common_start
from ..students import NOTHING, Claim, Student
from .path_parts import Named, named

PATTERN = re.compile(
    r"(?P<whose>.+?_.+?)_(?:attempt|poging|intento|tentative|tentativa|Versuch)_"
    r"(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
NAME_LINE = re.compile(
    r"[^:\n]{1,20}: *(?P<name>[^\n]{1,200}) \((?P<user>[^()\n]+)\)\s*$", re.MULTILINE
)


def claims(files: Sequence[File]) -> dict[File, Claim]:
    uploads = list(named(files, PATTERN))
    receipts = dict(filter(None, map(_receipt, uploads)))
    assignment = _assignment({each.match["whose"] for each in uploads}, receipts)
    found = {}
    for each in uploads:
        whose = each.match["whose"]
        user = whose.removeprefix(assignment)
        student = Student(*receipts.get(whose, (user, user)), lms="blackboard")
        number = int(each.match["time"].replace("-", ""))
        found[each.file] = each.claim(student, each.match["file"], number)
        if not each.match["file"]:  # A receipt makes a row, but is not the student's work.
            found[each.file] = found[each.file]._replace(upload=NOTHING)
        else:
            with suppress(ValueError):
                student.handed_in = datetime.strptime(each.match["time"], "%Y-%m-%d-%H-%M-%S")
    return found


def _receipt(each: Named) -> tuple[str, tuple[str, str]] | None:
    """Its first line is such as "Name: Sam Lee (slee)"."""
    line = None if each.match["file"] else NAME_LINE.match(each.file.text())
    if line and line["name"].isprintable() and each.match["whose"].endswith(f"_{line['user']}"):
        return each.match["whose"], (line["name"].strip(), line["user"])
    return None


def _assignment(prefixes: set[str], receipts: dict[str, tuple[str, str]]) -> str:
    """What stands before every username. Both it and a username may have underscores."""
    known = [whose.removesuffix(user) for whose, (_, user) in receipts.items()]
    common = common_start([each.split("_")[:-1] for each in [*prefixes, *known]])
    return "".join(f"{part}_" for part in common)
