"""A second bot's opinion of each move that one seat made."""

import math
import time
from collections.abc import Iterator
from typing import Any

from ... import box
from ...engine import AnyGame, Bot
from ...learner.bots import bot_name
from ...learner.redirect import Printed
from ...play.record import Record
from ...play.seat import BotError
from ..tables.controller import TableBot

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
        self._moves = record.moves
        self._suggested: tuple[object, Any] = None, None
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
        """The coach's move, or the one that was played if the coach might do no better."""
        deadline = time.perf_counter() + SECONDS_FOR_ASKING
        for _ in range(MOST_ASKS):
            choice = self._ask(game)
            if _is_as_good(played, choice, game, self._seat):
                return played
            if time.perf_counter() > deadline:
                break
        return choice

    def suggestion(self, game: AnyGame) -> Any:
        """Its move for someone who has taken over, or None. It stays the same until they move."""
        moves = game.moves
        if self.fault or self._seat not in game.to_move:
            return None
        if len(moves) in self.advice and moves == self._moves[: len(moves)]:
            return self.advice[len(moves)]
        if self._suggested[0] != moves:
            try:
                self._suggested = moves, self._ask(game)
            except BotError as fault:
                self.fault = f"At move {len(moves) + 1}, the coach {fault}"
                return None
        return self._suggested[1]

    def _ask(self, game: AnyGame) -> Any:
        trial = game.copy()
        self._bot.move(trial, Printed())
        return trial.last_move[1]


def _is_as_good(played: Any, choice: Any, game: AnyGame, seat: int) -> bool:
    """Cookie Box has an exact measure of a move. In Cookie Swap only the coach can judge."""
    if played == choice or not isinstance(game, box.Game):
        return bool(played == choice)
    return _moves_left(played, game.view(seat)) <= _moves_left(choice, game.view(seat))


def _moves_left(move: box.Move, view: box.View) -> float:
    """How many moves it would still take to win the card, counting the ring."""
    if isinstance(move, box.Ring):
        return 0 if view.matches else math.inf
    return len(box.solve(move.applied_to(view.grid), view.order)) + 1
