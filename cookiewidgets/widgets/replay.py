"""A replay as a widget."""

from typing import Any

from ..engine import Bot
from ..play.record import Record
from ..screens.replays.replay import ReplayScreen
from .base import ScreenWidget


class Replay(ScreenWidget[ReplayScreen]):
    """Step through a game, see what each seat knew, and take over from any move.

    record: the game, such as `result.losses("mine")[0]`, or the name of a saved file.
    coach: a bot that marks the moves where it would have played otherwise.
    seat: whose game to follow. Left out, it is the seat that looks most like yours.
    """

    def __init__(
        self, record: Record, coach: Bot | None = None, *, seat: int | None = None
    ) -> None:
        super().__init__(ReplayScreen(record, coach, seat=seat))

    @property
    def record(self) -> Record:
        """The game being replayed."""
        return self._screen.record

    @property
    def position(self) -> int:
        """How many moves have been played on screen. Set it to go there."""
        return self._screen.position

    @position.setter
    def position(self, n: int) -> None:
        with self._changing() as screen:
            screen.position = n

    @property
    def game(self) -> Any:
        """The position on screen, to look into or to give to a bot."""
        with self._lock:
            return self._screen.game
