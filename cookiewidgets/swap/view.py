"""What one seat has seen of a game of Cookie Swap."""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine import Ending
from ..engine.game import replaced
from .cards import Cards, cards_of
from .history import History, Played
from .moves import LOOKS, Move, swaps_between

if TYPE_CHECKING:
    from .game import Game
    from .gaps import Gap


class Setup(NamedTuple):
    """What everyone knows before the first move."""

    characters: tuple[str, ...]
    hot_hands: bool
    max_rounds: int
    steps_a_round: int  # A step is a turn, or in Hot Hands a move.


class Seen(NamedTuple):
    """The fields of a view, by name. All but the first two are the same for every seat."""

    seat: int
    stacks: tuple[Cards | None, ...]
    sheet: Cards
    shown: tuple[tuple[Cards, ...], ...]
    picked_up: tuple[tuple[bool, ...], ...]
    holding: tuple[int | None, ...]
    finished: tuple[tuple[int, ...], ...]
    to_move: tuple[int, ...]
    steps: int
    winner: int | None
    ending: Ending | None
    setup: Setup


class View:
    """An immutable snapshot of all that one seat has seen. A bot is given this, and no more."""

    __slots__ = ("_gaps", "_move_count", "_moves", "_seen")

    def __init__(self, seen: Seen, moves: Sequence[Played]) -> None:
        self._seen = seen
        self._moves = moves
        self._move_count = len(moves)
        self._gaps: tuple[Gap, ...] | None = None  # Worked out when first needed.

    @property
    def seat(self) -> int:
        """Your seat, counting from 0."""
        return self._seen.seat

    @property
    def sheet(self) -> Cards:
        """The four cards on the Cookie Sheet."""
        return self._seen.sheet

    @property
    def stacks(self) -> tuple[Cards | None, ...]:
        """The cards of each of your stacks, or None for one that you have never picked up."""
        return self._seen.stacks

    @property
    def holding(self) -> int | None:
        """The index of the stack in your hand, or None."""
        return self._seen.holding[self._seen.seat]

    @property
    def hand(self) -> Cards | None:
        """The cards of the stack in your hand, or None."""
        holding = self.holding
        return None if holding is None else self._seen.stacks[holding]

    @property
    def finished(self) -> tuple[tuple[int, ...], ...]:
        """For each seat, the indexes of its face-up stacks."""
        return self._seen.finished

    @property
    def known(self) -> tuple[tuple[Cards, ...], ...]:
        """`known[seat][i]`: the cards that you saw in that stack or go into it, still there."""
        mine = tuple([cards or () for cards in self.stacks])
        return replaced(self._seen.shown, self.seat, mine)

    @property
    def unseen(self) -> Cards:
        """The cards that you cannot place."""
        placed = {card._number for row in (*self.known, [self.sheet]) for s in row for card in s}
        return tuple([card for card in cards_of(self.characters) if card._number not in placed])

    @property
    def characters(self) -> tuple[str, ...]:
        """The characters in this game. The others stayed in the box."""
        return self._seen.setup.characters

    @property
    def rounds_left(self) -> int:
        """The rounds until the game is a draw, counting the one in progress."""
        setup = self._seen.setup
        return setup.max_rounds - self._seen.steps // setup.steps_a_round

    @property
    def history(self) -> Sequence[Played]:
        """Every (seat, move) so far."""
        return History(self._moves, self._move_count)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Your looks, or your swaps while you hold a stack. Empty when you may not move."""
        seat, stacks, sheet, _, _, holding, finished, to_move, _, _, _, _ = self._seen
        if seat not in to_move:
            return ()
        held = holding[seat]
        if held is not None:
            return swaps_between(stacks[held] or (), sheet)
        looks = LOOKS[: len(stacks)]
        if finished[seat]:
            return tuple([look for look in looks if look.stack not in finished[seat]])
        return looks

    def imagine(self, rng: random.Random | None = None) -> "Game":
        """A whole game, drawn evenly from those that fit what you have seen.

        It reads nothing into your rivals' choices.
        """
        from .game import Game

        return Game._imagined(self, rng)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self._seen == other._seen and self.history == other.history

    def __hash__(self) -> int:
        return hash(self._seen)

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self._seen, tuple(self.history))

    def __repr__(self) -> str:
        return (
            f"View(seat={self.seat}, sheet={self.sheet}, holding={self.holding}, "
            f"stacks={self.stacks}, finished={self.finished})"
        )

    def _repr_svg_(self) -> str:
        from .picture import table_picture

        return table_picture(self.sheet, self.known, seat=self.seat)
