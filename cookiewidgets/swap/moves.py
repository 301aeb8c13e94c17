"""The two moves of Cookie Swap."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any

from ..engine import IllegalMove
from ..engine.checks import as_int
from ..engine.interned import Interned
from ..engine.words import brief, listed
from .cards import ALL_CARDS, Card, Cards, NoCards, art_name, card_named

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NO_STACK = (
    "applied_to needs a stack of cards, not None. view.hand is None until you pick up a stack, "
    "so check `if view.hand is None` first."
)


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Look(Interned):
    """Pick up one of your face-down stacks. They count from 0."""

    stack: int

    def __new__(cls, stack: int) -> "Look":
        index = as_int(stack)
        if index is None:
            raise IllegalMove(f"Look takes a stack's number, as in Look(0), not {brief(stack)}.")
        return cls._the_one(index)

    def applied_to(self, cards: Iterable[Card]) -> Cards:
        """The stack afterwards. Looking changes nothing."""
        if cards is None:
            raise NoCards(_NO_STACK)
        return tuple(cards)

    def __repr__(self) -> str:
        return f"Look({self.stack})"

    def __str__(self) -> str:
        if 0 <= self.stack < len(_ORDINALS):
            return f"look at the {_ORDINALS[self.stack]} stack"
        return f"look at the stack with index {self.stack}"


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Swap(Interned):
    """Give a card from the stack in your hand, and take one from the Cookie Sheet.

    Example:

        game = swap.Game(seed=7)
        game.apply(0, swap.Look(0))
        game.apply(0, swap.Swap(give=game.view(0).hand[0], take=game.sheet[2]))
    """

    give: Card
    take: Card

    def __new__(cls, give: Card, take: Card) -> "Swap":
        if not (isinstance(give, Card) and isinstance(take, Card)):
            raise IllegalMove(
                f"Swap takes two cards, not {brief(give)} and {brief(take)}.",
                "For example, Swap(view.hand[0], view.sheet[0]).",
            )
        return (
            _swaps_giving(give._number)[take._number] if cls is Swap else cls._the_one(give, take)
        )

    def applied_to(self, cards: Iterable[Card]) -> Cards:
        """The stack afterwards, with the taken card where the given one was."""
        if cards is None:
            raise NoCards(_NO_STACK)
        stack = list(cards)
        try:
            stack[stack.index(self.give)] = self.take
        except ValueError:
            held = listed(stack) or "no cards"
            raise ValueError(f"This swap gives {self.give}, which is not among {held}.") from None
        return tuple(stack)

    def __repr__(self) -> str:
        return f"Swap(give={self.give}, take={self.take})"

    def __str__(self) -> str:
        return f"give {self.give}, take {self.take}"

    def _repr_html_(self) -> str:
        from .. import art

        pair = art.cards_picture([art_name(self.give), art_name(self.take)])
        return f"<p>{self}</p>{art.image_tag(pair, str(self))}"


Move = Look | Swap

LOOKS = tuple(Look(stack) for stack in range(len(ALL_CARDS) // 4))


@cache
def looks_at(stacks: int, but_not: tuple[int, ...]) -> tuple[Look, ...]:
    """A look at each of so many stacks, leaving some out."""
    return tuple(look for look in LOOKS[:stacks] if look.stack not in but_not)


def swaps_between(hand: Cards, sheet: Cards) -> tuple[Swap, ...]:
    """All sixteen swaps between a stack and the Cookie Sheet."""
    a, b, c, d = hand
    w, x, y, z = sheet
    onto_sheet = itemgetter(w._number, x._number, y._number, z._number)
    swaps: tuple[Swap, ...] = (
        onto_sheet(_swaps_giving(a._number))
        + onto_sheet(_swaps_giving(b._number))
        + onto_sheet(_swaps_giving(c._number))
        + onto_sheet(_swaps_giving(d._number))
    )
    return swaps


@cache
def _swaps_giving(number: int) -> tuple[Swap, ...]:
    """One card's swap for each card of the deck. Finding a swap is quicker than making it."""
    return tuple(Swap._the_one(ALL_CARDS[number], take) for take in ALL_CARDS)


def write_move(move: Move) -> list[Any]:
    """A move as plain data, for a saved game."""
    if isinstance(move, Look):
        return ["look", move.stack]
    return ["swap", str(move.give), str(move.take)]


def read_move(words: list[Any]) -> Move:
    """The move that `write_move` wrote."""
    match words:
        case ["look", stack]:
            return Look(stack)
        case ["swap", give, take]:
            return Swap(card_named(give), card_named(take))
    raise ValueError(f"{brief(words)} is not a move in Cookie Swap.")
