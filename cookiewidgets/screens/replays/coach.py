"""A second bot's opinion of each move that one seat made."""

import time
from collections.abc import Iterator
from typing import Any

from ...engine import AnyGame, Bot
from ...learner.bots import bot_name
from ...learner.redirect import Printed
from ...play.record import Record
from ...play.seat import BotError
from ..tables.sitting import TableBot

# A coach may break ties by chance, so it is asked again before it is said to disagree.
MOST_ASKS, SECONDS_FOR_ASKING = 60, 0.1


class Coach:
    """Goes through a record a move at a time. `advice[n]` is its own choice for `moves[n]`."""

    def __init__(self, bot: Bot, record: Record, seat: int) -> None:
        self.name = bot_name(bot)
        self.advice: dict[int, Any] = {}
        self.differences: list[int] = []
        self.fault: str | None = None
        self.agrees_throughout = False  # Not known until the whole game has been gone through.
        self._seat, self._bot = seat, TableBot(bot, seat, 0)
        self.work: Iterator[None] = self._review(record)

    def _review(self, record: Record) -> Iterator[None]:
        game = record.game_at(0)
        for n, (seat, move) in enumerate(record.moves):
            if seat == self._seat:
                try:
                    self.advice[n] = self._opinion(game, move)
                except BotError as fault:
                    self.fault = f"At move {n + 1}, the coach {fault}"
                    return
                if self.advice[n] != move:
                    self.differences.append(n)
                yield
            game.apply(seat, move)
        self.agrees_throughout = bool(self.advice) and not self.differences

    def _opinion(self, game: AnyGame, played: Any) -> Any:
        """The move that was played if the coach might make it too, and otherwise its own."""
        deadline = time.perf_counter() + SECONDS_FOR_ASKING
        for _ in range(MOST_ASKS):
            trial = game.copy()
            self._bot.move(trial, Printed())
            _, choice = trial.last_move
            if choice == played or time.perf_counter() > deadline:
                break
        return choice
