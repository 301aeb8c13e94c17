"""Views and moves as numbers. A coding reads the table's size once, and after that only views."""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from .. import box, swap
from ..box.game import CARDS_TO_WIN, MISTAKES_TO_LOSE
from ..box.moves import ALL_MOVES
from ..swap.cards import cards_of
from ..swap.moves import LOOKS, swaps_between

Numbers = NDArray[np.float32]


class Coding(Protocol):
    """How one game is put into numbers."""

    def moves(self, view: Any) -> Sequence[Any]:
        """The move that each action stands for, or None where it stands for none just now."""

    def observation(self, view: Any) -> Numbers:
        """The view as a row of numbers from 0 to 1."""

    def is_out(self, view: Any) -> bool:
        """Whether this seat has lost, though others may play on."""


class SwapCoding:
    """Cookie Swap. Seats with fewer stacks are padded, so that all have the same spaces."""

    def __init__(self, game: swap.Game) -> None:
        self._stacks = max(len(row) for row in game.stacks)
        self._max_rounds = game.options["max_rounds"]

    def moves(self, view: swap.View) -> Sequence[swap.Move | None]:
        swaps = swaps_between(view.hand, view.sheet) if view.hand else (None,) * 16
        return (*swaps, *LOOKS[: self._stacks])

    def observation(self, view: swap.View) -> Numbers:
        number = {card: i for i, card in enumerate(cards_of(view.characters))}
        known = view.known
        slots = np.zeros((8, len(number)))
        for slot, card in enumerate(view.sheet + (view.hand or ())):
            slots[slot, number[card]] = 1
        stacks = np.zeros((len(known), self._stacks, len(number)))
        flags = np.zeros((len(known), self._stacks, 4))
        for place, seat in enumerate(_from(view.seat, len(known))):
            for i, cards in enumerate(known[seat]):
                stacks[place, i, [number[card] for card in cards]] = 1
                held, finished = view.in_hand[seat] == i, i in view.finished[seat]
                flags[place, i] = (True, view.picked_up[seat][i], held, finished)
        return _row(slots, stacks, flags, [view.rounds_left / self._max_rounds])

    def is_out(self, view: swap.View) -> bool:
        return False


class BoxCoding:
    """Cookie Box. An action is always the same move."""

    def __init__(self, game: box.Game) -> None:
        self._deck_size = len(game.view(0).orders_left) + 1
        self._pile: tuple[Sequence[str], ...] = ()
        self._demand = np.zeros((9, len(box.COOKIES)), np.float32)

    def moves(self, view: box.View) -> Sequence[box.Move]:
        return ALL_MOVES

    def observation(self, view: box.View) -> Numbers:
        seats = _from(view.seat, len(view.faces))
        undersides = [token.down for token in view.grid]
        grids = [view.order, undersides, *(view.faces[seat] for seat in seats)]
        scores = [
            (
                view.won[seat] / CARDS_TO_WIN,
                view.mistakes[seat] / MISTAKES_TO_LOSE,
                min(view.moves_made[seat] / view.patience, 1),
            )
            for seat in seats
        ]
        if view.orders_left != self._pile:  # The pile may be long, and changes only at a bell.
            self._pile = view.orders_left
            self._demand = _cookies(self._pile).sum(axis=0) / max(len(self._pile), 1)
        return _row(_cookies(grids), scores, self._demand, [len(self._pile) / self._deck_size])

    def is_out(self, view: box.View) -> bool:
        return view.mistakes[view.seat] >= MISTAKES_TO_LOSE


def _from(seat: int, players: int) -> list[int]:
    """The seats in playing order, starting with this one."""
    return [(seat + step) % players for step in range(players)]


def _cookies(grids: Sequence[Sequence[str]]) -> Numbers:
    """For each grid and cell, six numbers, with a 1 for the cookie that is there."""
    kinds = [box.COOKIES.index(face) for grid in grids for face in grid]
    return np.eye(len(box.COOKIES), dtype=np.float32)[kinds].reshape(-1, 9, len(box.COOKIES))


def _row(*parts: Any) -> Numbers:
    return np.concatenate([np.ravel(part) for part in parts], dtype=np.float32)
