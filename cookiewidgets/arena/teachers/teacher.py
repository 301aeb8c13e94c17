"""The shape of a teacher: a module that sets a bot some trials, and reads how they went."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ...engine import AnyGame, Bot
from ...learner.faults import Fault
from ...learner.tracebacks import quoted
from ..referee import Played, Step

Deal = Callable[[int], Any]
"""Deals the game with this seed, and the learner's options."""


@dataclass(frozen=True)
class Trial:
    """A game in which the bot has `seat` for at most `moves` moves, and `rival` the others."""

    game: AnyGame
    rival: Bot
    moves: int
    seat: int = 0
    prepared: bool = False


@dataclass(frozen=True)
class Finding:
    """Something to change, with the position that shows it and what the bot printed there."""

    fault: Fault
    view: Any = None
    printed: str = ""


class Teacher(Protocol):
    def trials(self, deal: Deal) -> Iterator[Trial]:
        """Prepared positions, then whole games."""

    def warnings(self, games: Sequence[Played]) -> Iterator[Finding]:
        """The ways in which a bot that made only legal moves is stuck."""


def finding(played: Played, step: Step, what: str, advice: str) -> Finding:
    fault = Fault("stuck", what, advice, quoted(step.left_by), step.view.seat)
    return Finding(fault, step.view, played.printed.get(step.number, ""))
