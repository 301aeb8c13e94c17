"""Running a definition over many students, before any of them meets it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...engine.words import brief, counted
from ...html import GOOD, WARN
from ..answers.values import short
from ..session import current
from ..show.notes import Note
from ..variant import Variant
from ..verdicts import Broken
from . import variant_faults

MOST_STUDENTS, MOST_LISTED = 10_000, 10


@dataclass(frozen=True)
class VariantFault:
    student: str | None
    numbers: str
    message: str


@dataclass(repr=False)
class VariantReport(Note):
    """It is true if no variant has a problem."""

    problems: list[VariantFault] = field(default_factory=list)


def try_variants(name: str, students: int | Iterable[str] = 200) -> VariantReport:
    """Test an exercise with many students' numbers, and report the numbers that cause trouble.

    It reports numbers for which your functions fail, and numbers for which one of your `mistakes`
    equals the right answer.

    Arguments:

    - `name`: the exercise's name.
    - `students`: how many student ids to invent, or a list of your class's ids.
    """
    exercise = current().find(name)
    if exercise.is_hidden:
        raise ValueError(f'"{name}" has no answer here. Try it in the source notebook.')
    found, different, ids = [], set(), _ids(students)
    for variant in map(exercise.variant, ids if exercise.is_personal else [None]):
        failure, numbers = variant_faults.failure(variant), _numbers(variant)
        messages = [failure] if failure else list(variant_faults.clashes(variant))
        found += [VariantFault(variant.student, numbers, message) for message in messages]
        different.add(numbers)
    spread = f"They get {counted(len(different), 'different variant')}."
    if not found:
        return VariantReport(GOOD, f"It works for {counted(len(ids), 'student')}.", spread)
    affected = len({problem.student for problem in found}) if exercise.is_personal else len(ids)
    title = f"{affected:,} of {counted(len(ids), 'student')} would meet a problem."
    return VariantReport(WARN, title, spread, _listed(found), problems=found)


def _ids(students: int | Iterable[str]) -> list[str]:
    if type(students) is int and 1 <= students <= MOST_STUDENTS:
        return [str(n + 1) for n in range(students)]
    if isinstance(students, Iterable) and not isinstance(students, str) and (ids := [*students]):
        return ids
    wanted = f"a number from 1 to {MOST_STUDENTS:,}, or a list of ids"
    raise ValueError(f"students is {wanted}, not {brief(students)}.")


def _numbers(variant: Variant) -> str:
    try:
        return ", ".join(f"{name}={value!r}" for name, value in variant.numbers.items())
    except Broken:
        return ""


def _listed(found: list[VariantFault]) -> str:
    """Each problem once, with its first few variants."""
    alike = defaultdict(list)
    for problem in found:
        alike[problem.message].append(problem)
    lines = []
    for message, group in list(alike.items())[:MOST_LISTED]:
        examples = {problem.numbers: problem.student for problem in reversed(group)}
        lines.append(f"{message} ({counted(len(group), 'student')})")
        lines += [f"  student({short(who)}): {text[:200]}" for text, who in [*examples.items()][:3]]
    more = ["See .problems for the rest."] if len(alike) > MOST_LISTED else []
    return "\n".join(lines + more)
