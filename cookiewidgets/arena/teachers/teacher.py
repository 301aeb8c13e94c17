"""The shape of a teacher: a module that sets a bot some trials, and reads how they went."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ...engine import AnyGame, Bot
from ...play.mishaps import Mishap
from ...play.quotes import current_line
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

    mishap: Mishap
    view: Any = None
    printed: str = ""


class Teacher(Protocol):
    def trials(self, deal: Deal) -> Iterator[Trial]:
        """Prepared positions, then whole games."""

    def warnings(self, games: Sequence[Played]) -> Iterator[Finding]:
        """The ways in which a bot that made only legal moves is stuck."""


def finding(played: Played, step: Step, what: str, advice: str) -> Finding:
    mishap = Mishap(what, advice, current_line(step.frame))
    return Finding(mishap, step.view, played.printed.get(step.number, ""))
