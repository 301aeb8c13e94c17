"""The virtual clock that bots race on, so that a seed replays exactly on any machine."""

import random
from collections.abc import Sequence

from .game import AnyGame


class RaceClock:
    """Says who moves next in a race. Each move takes a seeded 0.8 to 1.2 beats."""

    def __init__(self, game: AnyGame, seed: int) -> None:
        self._game = game
        self._rng = random.Random(f"clock {seed}")
        self._restart()

    def _restart(self) -> None:
        self._bells = self._game.bells
        self._now = 0.0
        self._due = [self._one_move() for _ in range(self._game.players)]

    def _one_move(self) -> float:
        return self._rng.uniform(0.8, 1.2)

    def next_up(self, seats: Sequence[int]) -> tuple[int, float]:
        """Which of these seats moves next, and in how many beats."""
        if self._bells != self._game.bells:
            self._restart()
        seat = min(seats, key=self._due.__getitem__)
        return seat, self._due[seat] - self._now

    def advance(self, seats: Sequence[int]) -> int:
        """Run on to the next move among these seats, and say whose it is."""
        seat, _ = self.next_up(seats)
        self._now = self._due[seat]
        self._due[seat] += self._one_move()
        return seat
