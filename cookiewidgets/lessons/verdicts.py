"""What a judge can say about an answer."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from ..learner.faults import Fault

Status = Literal["right", "partial", "near", "wrong", "blank", "recorded", "written", "broken"]
TITLES: dict[Status, str] = {
    "right": "Ding!",
    "partial": "Partly right.",
    "near": "Nearly.",
    "wrong": "Not quite.",
    "blank": "Not yet.",
    "recorded": "Recorded.",
    "written": "Recorded.",
    "broken": "Not your fault.",
}
FINAL_TITLES = TITLES | {"wrong": "Not right.", "blank": "No answer.", "written": "Your answer."}

CHOOSE_AGAIN = "Think again, and choose another."
LOOK_AGAIN = "Look at the question again."
BY_HAND = "Work this one out by hand."
MORE_DIGITS = (
    "give more digits: three significant figures at least. Or let Python do the arithmetic."
)
_AFTER_MARKING = {
    CHOOSE_AGAIN: "That is not the right choice.",
    LOOK_AGAIN: "That is not the right answer.",
    BY_HAND: "That is not the right result.",
    f"If you rounded, {MORE_DIGITS}": "An answer must be right to three significant figures.",
}
_WHOLLY_AFTER_MARKING: dict[Status, str] = {
    "blank": "No finished answer was handed in.",
    "broken": "This exercise has a fault.",
    "written": "",
}


class Wrong(BaseException):
    """Raise this in a judge if the answer is wrong. The student sees `message`, then `details`.

    `mistake` is a short name, by which the class summary counts students who made the same mistake.
    This class is not an `Exception`, so a game or a student's `except` will not catch it.
    """

    status: ClassVar[Status] = "wrong"

    def __init__(
        self, message: str, details: str = "", *, mistake: str = "", fault: Fault | None = None
    ) -> None:
        self.message, self.details, self.mistake, self.fault = message, details, mistake, fault


class NotYet(Wrong):
    """Raise this in a judge if the answer is unfinished. The student sees `message`."""

    status = "blank"


class Near(Wrong):
    """The reasoning may well be right, but the answer is too rough, or in another form."""

    status = "near"


class PartlyRight(Wrong):
    """The answer earns this share of the points."""

    status = "partial"

    def __init__(self, share: float, message: str, *, mistake: str = "") -> None:
        super().__init__(message, mistake=mistake)
        self.share = share


class Broken(Exception):
    """The definition of the exercise is at fault."""


@dataclass(frozen=True)
class Verdict:
    """How one answer fared. It is true if the answer is right."""

    status: Status
    message: str
    out_of: float
    details: str = ""
    answer: str = ""
    """In short, but a written answer is whole."""
    mistake: str = ""
    share: float = 0
    """Of the points, for an answer that is partly right."""
    is_final: bool = False

    @classmethod
    def broken(cls, why: str, out_of: float) -> "Verdict":
        return cls("broken", "This exercise has a fault. Tell whoever set it.", out_of, why)

    def __bool__(self) -> bool:
        return self.status == "right"

    @property
    def title(self) -> str:
        return (FINAL_TITLES if self.is_final else TITLES)[self.status]

    def for_feedback(self) -> "Verdict":
        """The same verdict in words for after marking, when there is no trying again."""
        message = _WHOLLY_AFTER_MARKING.get(self.status, self.message)
        for advice, fact in _AFTER_MARKING.items():
            message = message.replace(advice, fact)
        return replace(self, message=message, is_final=True)

    @property
    def points(self) -> float:
        return self.out_of if self else round(self.out_of * self.share, 6)

    @property
    def is_done(self) -> bool:
        """Whether the learner can move on."""
        return self.status in ("right", "recorded", "written")
