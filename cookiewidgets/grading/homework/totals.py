"""From a hand-in's verdicts to its mark, with the instructor's adjustments and the late rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...engine.words import listed
from ..adjustments import TOTAL, Adjustments, ProposedMark, Settled
from ..adjustments.who_is_late import Lateness
from ..failures import said
from ..intake.downloads import Student
from .judging import Judged
from .key import Item
from .notebooks import Chosen

UNDONE = (
    "The answer to {} was right earlier in the notebook, but the answer or the student id changed "
    "afterwards. The suggested mark is for the final answer."
)
NO_LIBRARY = "ModuleNotFoundError"


@dataclass(frozen=True)
class Marked:
    student: Student
    judged: Judged
    exercises: dict[str, Settled]
    total: Settled
    lateness: Lateness
    note: str

    @property
    def is_adjusted(self) -> bool:
        return any(each.is_adjusted for each in (self.total, *self.exercises.values()))

    @property
    def status(self) -> str:
        waiting = [
            each.reason for each in (self.total, *self.exercises.values()) if each.is_waiting
        ]
        return " ".join(dict.fromkeys(filter(None, [self.judged.trouble, *waiting]))) or "ok"


def marked(
    student: Student,
    chosen: Chosen,
    items: Sequence[Item],
    doubts: Sequence[str],
    lateness: Lateness,
    adjustments: Adjustments,
) -> Marked:
    """`doubts` are reasons why the total needs a decision."""
    judged, out_of = chosen.judged, sum(item.points for item in items)
    settled = {item.name: adjustments.settle(student, _question(judged, item)) for item in items}
    earned = [each.points for each in settled.values()]
    total = None if None in earned else sum(filter(None, earned))
    if total is not None:
        total = lateness.deducted(total, out_of)
    reasons = [*doubts, chosen.doubt, *_doubts(judged), lateness.question]
    question = ProposedMark(TOTAL, out_of, total, " ".join(filter(None, reasons)))
    return Marked(
        student, judged, settled, adjustments.settle(student, question), lateness, chosen.note
    )


def _question(judged: Judged, item: Item) -> ProposedMark:
    verdict = judged.verdicts.get(item.name)
    if verdict is None:
        return ProposedMark(item.name, item.points, 0)
    if verdict.status == "written":
        why = "A written answer is waiting to be marked."
        return ProposedMark(item.name, item.points, None, why, verdict.answer)
    if verdict.status == "broken":
        why = f"The key to {item.name} fails on this student's numbers. {verdict.details}"
        return ProposedMark(item.name, item.points, None, " ".join(why.split()), verdict.answer)
    uses = judged.uses.get(item.name)
    why = f"The answer to {item.name} calls {listed(uses)}." if uses else ""
    return ProposedMark(item.name, item.points, verdict.points, why, verdict.answer)


def _doubts(judged: Judged) -> Iterator[str]:
    if judged.undone:
        yield UNDONE.format(listed(judged.undone))
    missing = [fault for fault in judged.failures if NO_LIBRARY in fault.what]
    if missing and not all(verdict.is_done for verdict in judged.verdicts.values()):
        yield f"It needs a module that is not installed on this computer. {said(missing[0])}"
