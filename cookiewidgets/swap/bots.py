"""Cookie Swap bots, weakest first. A bot is a function from a view to a move."""

import random
from collections.abc import Callable
from math import inf

from .cards import Cards, likeness
from .champion import Plan
from .moves import Move, Swap, swaps_between
from .view import View

__all__ = ["blocker_bot", "champion_bot", "greedy_bot", "memory_bot", "random_bot"]


def random_bot(view: View) -> Move:
    """Make any legal move."""
    return random.choice(view.legal_moves)


def greedy_bot(view: View) -> Move:
    """Pick up any stack, then make the swap that leaves it most alike."""
    hand = view.hand
    if hand is None:
        return random.choice(view.legal_moves)
    return max(_shuffled(view.legal_moves), key=lambda move: likeness(move.applied_to(hand)))


def memory_bot(view: View) -> Move:
    """Swap as greedy_bot does, but remember your stacks and pick up the one that gains most."""

    def promise(move: Move) -> float:
        if isinstance(move, Swap):
            return gain(view.hand or (), move)
        remembered = view.stacks[move.stack]
        if remembered is None:
            return inf  # There is nothing to remember until you have looked.
        return max(gain(remembered, trade) for trade in swaps_between(remembered, view.sheet))

    return max(_shuffled(view.legal_moves), key=promise)


def gain(stack: Cards, move: Swap) -> int:
    """How many more matching pairs the stack has after this swap."""
    kept = [card.character for card in stack if card != move.give]
    return kept.count(move.take.character) - kept.count(move.give.character)


def blocker_bot(view: View) -> Move:
    """Play as memory_bot does, but between equal gains, give the card that rivals want least."""
    theirs = [cards for seat, row in enumerate(view.known) if seat != view.seat for cards in row]
    collected = [card.character for cards in theirs for card in cards]

    def worth(stack: Cards, move: Swap) -> float:
        return gain(stack, move) - collected.count(move.give.character) / 10

    return _best_move(view, worth)


def champion_bot(view: View) -> Move:
    """Count the cards, aim each stack at a set that can be had, and hold back what rivals need.

    `Plan`, in champion.py, does the counting. Its moves may change from release to release.
    """
    return _best_move(view, Plan(view).worth)


def _best_move(view: View, worth: Callable[[Cards, Swap], float]) -> Move:
    """Choose as memory_bot does, by any measure of a swap's worth."""

    def promise(move: Move) -> float:
        if isinstance(move, Swap):
            return worth(view.hand or (), move)
        stack = view.stacks[move.stack]
        return max(worth(stack, s) for s in swaps_between(stack, view.sheet)) if stack else inf

    return max(_shuffled(view.legal_moves), key=promise)


def _shuffled(moves: tuple[Move, ...]) -> list[Move]:
    """`max` takes the first of equals, so this lets ties fall by chance."""
    return random.sample(moves, len(moves))
