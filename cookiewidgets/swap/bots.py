"""Cookie Swap bots, weakest first. A bot is a function from a view to a move."""

import random
from collections.abc import Callable

from .cards import Cards, likeness
from .champion import Plan
from .moves import Look, Move, Swap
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
    swaps = random.sample(view.legal_moves, len(view.legal_moves))  # Ties fall by chance.
    return max(swaps, key=lambda move: likeness(move.applied_to(hand)))


def memory_bot(view: View) -> Move:
    """Swap as greedy_bot does, but remember your stacks and pick up the one that gains most."""

    def gain(stack: Cards, move: Swap) -> float:
        return likeness(move.applied_to(stack)) - likeness(stack)

    return _best_move(view, gain)


def blocker_bot(view: View) -> Move:
    """Play as memory_bot does, but between equal gains, give the card that rivals want least."""
    theirs = [cards for seat, row in enumerate(view.known) if seat != view.seat for cards in row]
    collected = [card.character for cards in theirs for card in cards]

    def worth(stack: Cards, move: Swap) -> float:
        gain = likeness(move.applied_to(stack)) - likeness(stack)
        return gain - collected.count(move.give.character) / 10

    return _best_move(view, worth)


def champion_bot(view: View) -> Move:
    """Count the cards, aim each stack at a set that can be had, and hold back what rivals need.

    `Plan`, in champion.py, does the counting. Its moves may change from release to release.
    """
    return _best_move(view, Plan(view).worth)


def _best_move(view: View, worth: Callable[[Cards, Swap], float]) -> Move:
    """The swap that is worth most, or with an empty hand, a look at the stack that offers it."""

    def promise(move: Move) -> float:
        if isinstance(move, Look):
            stack = view.stacks[move.stack]
            if stack is None:
                return float("inf")  # There is nothing to remember until you have looked.
            return max(worth(stack, Swap(give, take)) for give in stack for take in view.sheet)
        return worth(view.hand or (), move)

    moves = random.sample(view.legal_moves, len(view.legal_moves))
    return max(moves, key=promise)  # The shuffle lets ties fall by chance.
