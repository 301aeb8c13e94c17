"""What a game's checks are made of: trials for a bot, and findings from how they went."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ...engine import AnyGame, Bot
from ...learner.faults import Fault
from ..referee import Step, Transcript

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
    position: str = ""
    picture: str = ""
    printed: str = ""


class Checks(Protocol):
    def trials(self, deal: Deal) -> Iterator[Trial]:
        """Prepared positions, then whole games."""

    def warnings(self, games: Sequence[Transcript]) -> Iterator[Finding]:
        """The ways in which a bot that made only legal moves is stuck."""


def finding_at(played: Transcript, move: int, view: Any, fault: Fault) -> Finding:
    """It holds no view, since that of a subclass could not be sent back from a worker."""
    return Finding(fault, repr(view), view._repr_svg_(), played.printed.get(move, ""))


def finding(played: Transcript, step: Step, what: str, advice: str) -> Finding:
    fault = Fault("stuck", what, advice, step.quote, step.view.seat)
    return finding_at(played, step.number, step.view, fault)
