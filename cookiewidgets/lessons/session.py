"""What this kernel knows: the exercises, whose numbers they have, and how each check went."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from ..engine.words import brief
from .verdicts import Verdict

if TYPE_CHECKING:
    from .define.exercise import Exercise
    from .judge.code_slips import CallingCode

COURSE: dict[str, "Exercise"] = {}
"""The exercises of the lessons that come with the package."""
INSTALLED: dict[str, list[str]] = {}
"""Their names, by the name of each lesson."""


@dataclass(frozen=True)
class Recorder:
    """It is told of each check. `kept` is what the student clicked or typed, by exercise."""

    report: Callable[[str, Any, "CallingCode"], None] = lambda name, answer, cell: None
    kept: Mapping[str, Any] = field(default_factory=dict)
    is_lenient: bool = False
    """Whether any finished answer passes without being judged, which is quicker."""


@dataclass
class Session:
    own: dict[str, "Exercise"] = field(default_factory=dict)
    """The exercises that the notebook defined."""
    student: str | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    """Each exercise's latest, in the order first checked."""
    answers: dict[str, Any] = field(default_factory=dict)
    """What each of those verdicts was on."""
    recorder: Recorder | None = None
    """Set while a hand-in is being marked."""
    already_tried: bool = False
    """Whether its definitions were tried before they were published, and need not be again."""
    on_change: Callable[[], None] = lambda: None

    def find(self, name: object) -> "Exercise":
        known = {**COURSE, **self.own}
        if not isinstance(name, str):
            raise ValueError(f"An exercise's name comes first, in quotes, not {brief(name)}.")
        if name in known:
            return known[name]
        near = get_close_matches(name, known, n=1)
        advice = "Check the spelling, and run the cell that defines it."
        advice = (
            f'Did you mean "{near[0]}"? If not, run the cell that defines it.' if near else advice
        )
        raise ValueError(f"There is no exercise {brief(name)}. {advice}")

    def is_done(self, name: str) -> bool:
        return name in self.verdicts and self.verdicts[name].is_done

    def record(self, name: str, verdict: Verdict, answer: object) -> None:
        before = self.verdicts.get(name)
        self.verdicts[name], self.answers[name] = verdict, answer
        if before is None or before.status != verdict.status:
            self.on_change()

    def forget(self, name: str) -> None:
        """The exercise has changed, so its last check says nothing."""
        self.verdicts.pop(name, None)
        self.on_change()


SESSIONS = [Session()]
"""Loading a file of exercises adds one for a while."""


def current() -> Session:
    return SESSIONS[-1]


@contextmanager
def apart(*, already_tried: bool = False) -> Iterator[dict[str, "Exercise"]]:
    """Gather the exercises that are defined within, as if in a kernel of their own."""
    SESSIONS.append(session := Session(already_tried=already_tried))
    try:
        yield session.own
    finally:
        SESSIONS.pop()
