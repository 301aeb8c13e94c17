"""Which row of the roster each hand-in belongs to: by id, else by name, and never by a guess."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ....engine.words import listed
from ..downloads import Identity, Student
from . import names
from .roster import Roster, RosterRow

BY_ID, BY_GROUP, BY_NAME = range(3)  # The surest first.


class RowMatch(NamedTuple):
    rows: list[RosterRow]
    how: int = BY_NAME
    note: str = ""


@dataclass
class RosterMatches:
    """By each hand-in's label, its `rows`, and its `notes` where something is amiss."""

    rows: dict[str, list[RosterRow]] = field(default_factory=dict)
    notes: dict[str, list[str]] = field(default_factory=dict)
    missing: list[RosterRow] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        if self.missing:
            yield f"No hand-in, so no mark: {listed(row.label for row in self.missing)}."
        for label, notes in self.notes.items():
            yield from (f"{label}: {note}" for note in notes)


def match(roster: Roster, students: Sequence[Student]) -> RosterMatches:
    """This needs no marks, so its `lines` can be shown before grading starts."""
    index = _Index(roster, students)
    matching = RosterMatches({student.label: [] for student in students})
    wanted: dict[RosterRow, dict[str, int]] = defaultdict(dict)
    for student in students:
        for found in index.matches(student):
            if found.note:
                matching.notes.setdefault(student.label, []).append(found.note)
            for row in found.rows:
                wanted[row][student.label] = found.how
    for row in roster.rows:
        if row in wanted:
            _settle(row, wanted[row], matching)
        elif row not in index.in_doubt:
            matching.missing.append(row)
    return matching


def _settle(row: RosterRow, wanted: dict[str, int], matching: RosterMatches) -> None:
    """A row goes to the surest of the hand-ins that want it. If two are as sure, to neither."""
    surest = [label for label, how in wanted.items() if how == min(wanted.values())]
    for label in wanted:
        if surest == [label]:
            matching.rows[label].append(row)
        else:
            others = listed(other for other in wanted if other != label)
            note = f"Not in the gradebook: {row.label} also matches {others}. Enter it by hand."
            matching.notes.setdefault(label, []).append(note)


class _Index:
    """The roster's rows, by all that a hand-in may know of them."""

    def __init__(self, roster: Roster, students: Sequence[Student]) -> None:
        self.in_doubt = set[RosterRow]()
        self._lms = roster.format.lms
        self._keys = {row.key.casefold(): row for row in roster.rows if row.key}
        self._ids, self._names, self._groups = (
            defaultdict[str, list[RosterRow]](list) for _ in range(3)
        )
        for row in roster.rows:
            for each in {_bare_id(x) for known in row.ids for x in (known, known.split("@")[0])}:
                self._ids[each].append(row)
            for each in names.spellings(row.name):
                self._names[each].append(row)
            for each in set(map(names.spelling, row.groups)):
                self._groups[each].append(row)
        numbers = [student.id for student in students if student.id]
        self._ids_fit = 2 * sum(_bare_id(each) in self._ids for each in numbers) > len(numbers)

    def matches(self, student: Student) -> list[RowMatch]:
        if student.members:
            return [self._person(person) for person in student.members]
        if student.lms and student.lms == self._lms:
            return [self._by_key(student)]
        if student.lms == "moodle":  # Its number is only for this assignment, or a group's.
            return [self._group(student) or self._person(Identity(student.name))]
        return [self._person(Identity(student.name, student.id))]

    def _by_key(self, student: Student) -> RowMatch:
        """The download and the roster have the same ids, so a name cannot overrule one."""
        row = self._keys.get(student.id.casefold())
        if student.lms == "moodle":
            return self._participant(student, row)
        if student.name.startswith("anon_"):
            return RowMatch(
                [], note="Not in the gradebook: the download is anonymous. Enter the mark by hand."
            )
        if row is None and student.lms == "blackboard":  # Its files may have students' numbers.
            rows = self._with_id(student.id)
            return self._only(rows, BY_ID) if rows else _nobody(f"the id {student.id}")
        if row is None:
            return _nobody(f"the id {student.id}")
        if student.name == student.id or names.may_be_the_same(student.name, row.name):
            return RowMatch([row], BY_ID)
        note = (
            f"Matched to {row.label} by id, but the names differ. If this is a group's hand-in, "
            "check that the other members have marks."
        )
        return RowMatch([row], BY_ID, note)

    def _participant(self, student: Student, row: RosterRow | None) -> RowMatch:
        """A group's number may happen to be a participant's, so the name must agree too."""
        if group := self._group(student):
            return group
        blind = row and names.spelling(row.identifier) == names.spelling(student.name + row.key)
        if row and (blind or names.may_be_the_same(student.name, row.name)):
            return RowMatch([row], BY_ID)
        return _nobody("this name and number, so check that the worksheet is this assignment's")

    def _group(self, student: Student) -> RowMatch | None:
        rows = self._groups.get(names.spelling(student.name))
        return RowMatch(rows, BY_GROUP) if rows else None

    def _person(self, person: Identity) -> RowMatch:
        """A file named for its student may be named with their id or their username."""
        for known in filter(None, (person.id, person.email)):
            rows = [row for row in self._with_id(known) if self._confirms(person, known, row)]
            if rows:
                return self._only(rows, BY_ID)
        rows = [*self._with_id(person.name), *self._names.get(names.spelling(person.name), [])]
        found = self._only([*dict.fromkeys(rows)], BY_NAME) if rows else _nobody(person.name)
        if found.rows and person.id and self._ids_fit:
            return found._replace(note=f"Matched to {rows[0].label} by name, as the ids differ.")
        return found

    def _with_id(self, known: str) -> list[RosterRow]:
        row = self._keys.get(known.casefold()) if self._lms != "moodle" else None
        return self._ids.get(_bare_id(known)) or ([row] if row else [])

    def _confirms(self, person: Identity, known: str, row: RosterRow) -> bool:
        """A number from another system may be someone else's here, but a username hardly."""
        if not known.isdigit() or person.name == known:
            return True
        return names.may_be_the_same(person.name, row.name) if row.name else self._ids_fit

    def _only(self, rows: list[RosterRow], how: int) -> RowMatch:
        if len(rows) == 1:
            return RowMatch(rows, how)
        self.in_doubt.update(rows)
        either = listed((row.label for row in rows), "or")
        return RowMatch([], note=f"Not in the gradebook: it may be {either}. Enter it by hand.")


def _nobody(what: str) -> RowMatch:
    return RowMatch(
        [],
        note=f"Not in the gradebook: nobody in the roster matches {what}. Enter the mark by hand.",
    )


def _bare_id(known: str) -> str:
    """A spreadsheet drops the zeros at the start of a number."""
    return known.casefold().lstrip("0") if known.isdigit() else known.casefold()
