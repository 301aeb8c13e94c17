"""Whether the id in a notebook, which fixes its numbers, is that student's own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ...engine.words import listed
from ..intake.downloads import Student
from ..intake.rosters import RosterMatches

NO_ID = "No student id was typed, so the default numbers were used."
GIVES_REAL_IDS = ("blackboard", "gradescope")
"""Other downloads have only the LMS's own number, or a file's name."""


def id_doubts(
    students: Sequence[Student], typed: Mapping[str, str | None], matching: RosterMatches | None
) -> dict[str, str]:
    """By label, why a hand-in's id needs a decision. `typed` has the id in each notebook."""
    users = defaultdict(list)
    for label, each in typed.items():
        users[_bare(each or "")].append(label)
    is_usual = any(each in users for student in students for each in _in_the_download(student))
    owners = {form: x.label for x in students for form in _forms(_in_the_roster(x, matching))}
    doubts = {}
    for student in (each for each in students if each.label in typed):
        given, in_the_roster = typed[student.label], _in_the_roster(student, matching)
        is_known = in_the_roster or is_usual or (student.lms in GIVES_REAL_IDS and student.id)
        others = [label for label in users[_bare(given or "")] if label != student.label]
        if not given:
            doubts[student.label] = NO_ID
        elif _bare(given) in _forms(in_the_roster) | _in_the_download(student):
            continue
        elif owner := owners.get(_bare(given)):
            doubts[student.label] = f"Its id, {given}, belongs to {owner}, so it has their numbers."
        elif others:
            doubts[student.label] = f"Its id, {given}, was also typed by {listed(others[:5])}."
        elif is_known:
            known = listed(dict.fromkeys(in_the_roster or [student.id or student.name]), "or")
            doubts[student.label] = f"Its id, {given}, is not this student's, which is {known}."
    return doubts


def _in_the_roster(student: Student, matching: RosterMatches | None) -> list[str]:
    rows = matching.rows[student.label] if matching else []
    return [each for row in rows for each in (*row.ids, row.key) if each]


def _in_the_download(student: Student) -> set[str]:
    people = [each for member in student.members for each in (member.id, member.email)]
    return _forms([student.id, student.name, *people])


def _forms(ids: Iterable[str]) -> set[str]:
    return {_bare(form) for each in ids for form in (each, each.partition("@")[0])} - {""}


def _bare(text: str) -> str:
    """A spreadsheet drops the zeros at the start of a number."""
    return "".join(text.split()).casefold().lstrip("#0")
