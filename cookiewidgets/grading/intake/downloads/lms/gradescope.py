"""Gradescope: `submission_3101` folders, and beside them a file that says who handed in each."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import yaml

from ..files import File
from ..students import NOTHING, Claim, Identity, Student
from .path_parts import named

METADATA = "submission_metadata.yml"
PATTERN = re.compile(r"submission_(?P<number>\d+)")


class Submission(NamedTuple):
    members: Sequence[Identity] = ()
    time: datetime | None = None


def claims(files: Sequence[File]) -> dict[File, Claim]:
    uploads = list(named(files, PATTERN))
    homes = {each.file.parts[: each.depth] for each in uploads}
    lists = [file for file in files if file.parts[-1] == METADATA and file.parts[:-1] in homes]
    people = {file.parts[:-1]: _submissions(file) for file in lists}
    found = {}
    for home, submissions in people.items():
        for folder, facts in submissions.items():  # Even one whose folder is missing has a row.
            found[File((*home, folder, ""))] = Claim(_student(folder, *facts), NOTHING, home)
    for each in uploads:
        if (home := each.file.parts[: each.depth]) in people:
            student = _student(each.match[0], *people[home].get(each.match[0], Submission()))
            found[each.file] = each.claim(student, None, int(each.match["number"]))
    return found


def _student(folder: str, members: Sequence[Identity], time: datetime | None) -> Student:
    if not members:
        return Student(folder, lms="gradescope", notes=[f"{METADATA} does not say whose it is."])
    name = " & ".join(person.name for person in members)
    ids = " & ".join(person.id for person in members if person.id)
    apart = "" if ids else members[0].email or folder  # Namesakes without ids stay two.
    return Student(name, ids, lms="gradescope", section=apart, members=members, handed_in=time)


def _submissions(file: File) -> dict[str, Submission]:
    """Every value is read as text, so an id keeps its leading zeros."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # Autograders' results make it long.
    try:
        return {
            folder: Submission(
                [_person(each) for each in facts.get(":submitters") or ()], _time(facts)
            )
            for folder, facts in yaml.load(file.text(), loader).items()
            if PATTERN.fullmatch(folder)
        }
    except (yaml.YAMLError, AttributeError, TypeError, RecursionError):
        raise ValueError(
            f"{file.path} cannot be read, and it holds the names. Export from Gradescope again, "
            "or give --layout folders to go on without names."
        ) from None


def _time(facts: Any) -> datetime | None:
    """Such as 2026-03-02 17:15:00.861687000 Z. One with no zone is in this computer's."""
    with suppress(yaml.YAMLError, ValueError, OverflowError, OSError):
        if isinstance(time := yaml.safe_load(str(facts.get(":created_at"))), datetime):
            return time if time.tzinfo else time.astimezone()
    return None


def _person(facts: Any) -> Identity:
    name, sid, email = (" ".join(facts.get(key, "").split()) for key in (":name", ":sid", ":email"))
    return Identity(name or email or sid, "" if sid in ("~", "null") else sid, email)
