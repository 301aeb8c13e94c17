"""Whether a hand-in is late, and what that costs."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ...course import LateRule
from ..intake.downloads import Student

MARKED_LATE = "It was handed in late."
HOW = "In adjustments.csv, type a penalty such as -10%, or ok for none."


class Lateness(NamedTuple):
    """`lost` is the share of full marks that the rule takes off. Or else `question` is asked."""

    words: str = ""
    lost: float | None = 0
    question: str = ""

    def deducted(self, points: float, out_of: float) -> float:
        return max(0, points - (self.lost or 0) * out_of)


def lateness_of(student: Student, due: datetime | None, rule: LateRule | None) -> Lateness:
    if due is None or student.handed_in is None:
        return Lateness(MARKED_LATE, None, _question(rule)) if student.late else Lateness()
    late_by = _difference(student.handed_in, due)
    lost = rule.share_lost(late_by) if rule else None
    if late_by <= timedelta(0) or lost == 0:
        return Lateness()
    cost = f", which costs {100 * lost:g}% of full marks" if lost else ""
    words = f"It was handed in {_in_words(late_by)} late{cost}."
    return Lateness(words, lost, "" if rule else f"{words} {HOW}")


def _question(rule: LateRule | None) -> str:
    if not rule:
        return f"{MARKED_LATE} {HOW}"
    return (
        f"{MARKED_LATE} The download does not say how late, so your rule was not applied. "
        f"Type -{rule.percent:g}% for one {rule.per} late, or ok for no penalty."
    )


def _difference(handed_in: datetime, due: datetime) -> timedelta:
    """A time with no zone is taken to be in the other's zone."""
    if handed_in.tzinfo and not due.tzinfo:  # The LMS may write it in a zone of its own.
        return handed_in - due.astimezone()
    return handed_in.replace(tzinfo=handed_in.tzinfo or due.tzinfo) - due


def _in_words(span: timedelta) -> str:
    hours, minutes = divmod(-(-span // timedelta(minutes=1)), 60)
    days, hours = divmod(hours, 24)
    parts = {"day": days, "hour": hours, "minute": minutes}
    return " ".join(f"{n} {unit}{'s' * (n != 1)}" for unit, n in parts.items() if n)
