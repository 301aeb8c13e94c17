"""What one seat has seen of a game of Cookie Swap."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ..engine import Ending
from ..engine.checks import as_rng, true_or_false
from ..engine.game import GameSubclass, replaced
from .cards import Cards, cards_of
from .history import History, SeatMove
from .moves import Move, looks_at, swaps_between

if TYPE_CHECKING:
    from .game import Game
    from .unseen_places import Gap


class Setup(NamedTuple):
    """What everyone knows before the first move."""

    characters: tuple[str, ...]
    hot_hands: bool
    max_rounds: int
    game_class: type["Game"]
    steps_a_round: int  # A step is a turn, or in Hot Hands a move.


@dataclass(slots=True, unsafe_hash=True)
class Public:
    """What every seat knows. It is never changed, but a frozen dataclass is slow to make."""

    setup: Setup
    sheet: Cards
    shown: tuple[tuple[Cards, ...], ...]
    picked_up: tuple[tuple[bool, ...], ...]
    holding: tuple[int | None, ...]
    finished: tuple[tuple[int, ...], ...]
    to_move: tuple[int, ...]
    steps: int
    winner: int | None
    ending: Ending | None
    subclass: GameSubclass | None = field(hash=False)


class View:
    """An immutable snapshot of all that one seat has seen. A bot is given this, and no more.

    Start with `hand`, `sheet` and `legal_moves`. To get a view to try, use `swap.Game().view(0)`.
    """

    __slots__ = ("_gaps", "_move_count", "_moves", "_public", "_seat", "_stacks")

    def __init__(
        self, seat: int, stacks: tuple[Cards | None, ...], public: Public, moves: Sequence[SeatMove]
    ) -> None:
        self._seat, self._stacks, self._public = seat, stacks, public
        self._moves, self._move_count = moves, len(moves)
        self._gaps: tuple[Gap, ...] | None = None  # Worked out when first needed.

    @property
    def seat(self) -> int:
        """Your seat, counting from 0."""
        return self._seat

    @property
    def sheet(self) -> Cards:
        """The four cards on the Cookie Sheet."""
        return self._public.sheet

    @property
    def stacks(self) -> tuple[Cards | None, ...]:
        """The cards of each of your stacks, or None for one that you have never picked up."""
        return self._stacks

    @property
    def holding(self) -> int | None:
        """The index of the stack in your hand, or None."""
        return self._public.holding[self._seat]

    @property
    def hand(self) -> Cards | None:
        """The cards of the stack in your hand, or None."""
        holding = self._public.holding[self._seat]
        return None if holding is None else self._stacks[holding]

    @property
    def finished(self) -> tuple[tuple[int, ...], ...]:
        """For each seat, the indexes of its face-up stacks."""
        return self._public.finished

    @property
    def in_hand(self) -> tuple[int | None, ...]:
        """For each seat, the index of the stack in its hand, or None."""
        return self._public.holding

    @property
    def picked_up(self) -> tuple[tuple[bool, ...], ...]:
        """`picked_up[seat][i]`: whether that stack has ever been picked up."""
        return self._public.picked_up

    @property
    def shown(self) -> tuple[tuple[Cards, ...], ...]:
        """`shown[seat][i]`: the cards that everyone knows are in that stack."""
        return self._public.shown

    @property
    def known(self) -> tuple[tuple[Cards, ...], ...]:
        """`known[seat][i]`: the cards that you have seen and know to be in that stack."""
        mine = tuple([cards or () for cards in self.stacks])
        return replaced(self._public.shown, self.seat, mine)

    @property
    def unseen(self) -> Cards:
        """The cards that you cannot place."""
        placed = {card._number for row in (*self.known, [self.sheet]) for s in row for card in s}
        return tuple([card for card in cards_of(self.characters) if card._number not in placed])

    @property
    def characters(self) -> tuple[str, ...]:
        """The characters that this game uses. A game with fewer stacks uses fewer of them."""
        return self._public.setup.characters

    @property
    def rounds_left(self) -> int:
        """The rounds until the game is a draw, counting the one in progress."""
        setup = self._public.setup
        return setup.max_rounds - self._public.steps // setup.steps_a_round

    @property
    def ending(self) -> Ending | None:
        """How the game ended, or None while it goes on."""
        return self._public.ending

    @property
    def history(self) -> Sequence[SeatMove]:
        """Every (seat, move) so far."""
        return History(self._moves, self._move_count)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Your looks, or your swaps while you hold a stack. Empty when you may not move."""
        seat, public = self._seat, self._public
        if seat not in public.to_move:
            return ()
        if (holding := public.holding[seat]) is not None and (hand := self._stacks[holding]):
            return swaps_between(hand, public.sheet)
        return looks_at(len(self._stacks), public.finished[seat])

    def imagine(self, rng: random.Random | None = None, *, read_moves: bool = False) -> "Game":
        """Return a random `Game` that agrees with everything that you have seen.

        By default, all such games are equally likely. Real rivals collect matching cards, so this
        gives them too few matches. With `read_moves=True`, a game is more likely to be drawn if
        the rivals' swaps make sense in it.
        """
        is_reading = true_or_false("read_moves", read_moves)
        return self._public.setup.game_class._imagined(self, as_rng(rng), is_reading)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self._facts() == other._facts() and self.history == other.history

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return self._seat, self._stacks, self._public

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (*self._facts(), tuple(self.history))

    def __repr__(self) -> str:
        return (
            f"View(seat={self.seat}, sheet={self.sheet}, holding={self.holding}, "
            f"stacks={self.stacks}, finished={self.finished})"
        )

    def _repr_svg_(self) -> str:
        from .picture import table_picture

        return table_picture(self.sheet, self.known, seat=self.seat)
