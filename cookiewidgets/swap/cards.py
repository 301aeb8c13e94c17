"""The Cookie cards, and what can be said about a few of them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING

from ..engine.checks import as_int, several, whole_number
from ..engine.interned import Interned
from ..engine.words import brief, listed

CHARACTERS = (
    "Bear", "Bee", "Bunny", "Cat", "Crab", "Dino", "Fish", "Frog",
    "Ghost", "Owl", "Pig", "Robot", "Snail", "Snowman", "Turtle", "Whale",
)  # fmt: skip
COLORS = ("red", "yellow", "green", "blue")


@dataclass(frozen=True, eq=False, init=False, repr=False)
class Card(Interned):
    """One character in one color, such as `Card("Owl", "blue")`."""

    character: str
    color: str
    if TYPE_CHECKING:
        _number: int  # Its place in the deck.

    def __new__(cls, character: str, color: str) -> "Card":
        if type(character) is type(color) is str and (
            made := cls._made.get((cls, character, color))
        ):
            return made  # type: ignore[no-any-return]
        if character in COLORS and color in CHARACTERS:
            raise ValueError(f"The character comes first: Card({color!r}, {character!r}).")
        if character not in CHARACTERS:
            choices = listed(CHARACTERS, "or")
            raise ValueError(f"There is no character {brief(character)}. Choose {choices}.")
        if color not in COLORS:
            raise ValueError(f"There is no color {brief(color)}. Choose {listed(COLORS, 'or')}.")
        card = cls._the_one(str(character), str(color))
        object.__setattr__(card, "_number", 4 * CHARACTERS.index(character) + COLORS.index(color))
        return card

    def __repr__(self) -> str:
        return f"{self.color} {self.character}"

    def __lt__(self, other: "Card") -> bool:
        """Cards sort as the deck does: by character, then red, yellow, green and blue."""
        if not isinstance(other, Card):
            return NotImplemented
        return self._number < other._number

    def _repr_svg_(self) -> str:
        from .. import art

        return art.cards_picture([art_name(self)])


WHEN_NONE = (
    "view.hand is None until you pick up a stack, and view.stacks[i] is None until you have seen "
    "that stack."
)


class NoCards(ValueError):
    """None was given where cards were needed."""


Cards = tuple[Card, ...]

SETS = {who: tuple(Card(who, color) for color in COLORS) for who in CHARACTERS}
"""Each character's four cards."""
ALL_CARDS = tuple(card for cards in SETS.values() for card in cards)
_BY_NAME = {str(card): card for card in ALL_CARDS}


def art_name(card: Card | None) -> str:
    """What the card's picture is called. None is a card face down."""
    return f"{card.color}-{card.character}" if card else "back"


def card_named(name: object) -> Card:
    """The card that prints as this, such as "blue Owl"."""
    if type(name) is str and name in _BY_NAME:
        return _BY_NAME[name]
    if not isinstance(name, str) or name.count(" ") != 1:
        raise ValueError(f'{brief(name)} is not a card. A card is like Card("Owl", "blue").')
    color, character = name.split(" ")
    return Card(character, color)


def as_cards(name: str, cards: object, most: int = len(ALL_CARDS)) -> Cards:
    """Cards from a list of cards, or of their names."""
    return tuple(c if isinstance(c, Card) else card_named(c) for c in several(name, cards, most))


def stack_counts(players: object, stacks: object) -> tuple[int, ...]:
    """How many stacks each seat is dealt, if the deck is large enough for that."""
    seats = whole_number("players", players, 2, 5)
    given = several("stacks", stacks, 5) if _is_list(stacks) else (stacks,) * seats
    counts = tuple(whole_number("A number of stacks", count, 1) for count in given)
    if len(counts) != seats:
        raise ValueError(
            f"stacks={list(counts)} does not fit {seats} players. "
            "Give one number for each seat, or one number for all."
        )
    if sum(counts) + 1 > len(CHARACTERS):
        raise ValueError(
            f"This table needs {' + '.join(map(str, counts))} sets for the stacks + 1 for the "
            f"Cookie Sheet = {sum(counts) + 1} sets, and the deck has {len(CHARACTERS)}. "
            "Use fewer stacks or fewer players."
        )
    return counts


def _is_list(value: object) -> bool:
    return as_int(value) is None and isinstance(value, Iterable) and not isinstance(value, str)


def cards_of(characters: Iterable[str]) -> Cards:
    """Every card of these characters."""
    return tuple(card for character in characters for card in SETS[character])


def deck(players: int = 2, *, stacks: int | Iterable[int] = 3) -> Cards:
    """All the cards of a game: a set for each stack, and one more for the Cookie Sheet."""
    if type(players) is int and type(stacks) is int:
        return _usual_deck(players, stacks)
    return ALL_CARDS[: 4 * (sum(stack_counts(players, stacks)) + 1)]


@cache
def _usual_deck(players: int, stacks: int) -> Cards:
    """Checking the options takes longer than dealing, so each table is checked once."""
    return deck(players, stacks=stack_counts(players, stacks))


def deal_stack(players: int = 2, *, stacks: int | Iterable[int] = 3) -> Cards:
    """Four cards at random from the deck."""
    return tuple(random.sample(deck(players, stacks=stacks), 4))


def shape(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many there are of each character, most first: a pair and two others is (2, 1, 1)."""
    characters = _characters(cards)
    return tuple(sorted(map(characters.count, set(characters)), reverse=True))


def likeness(cards: Iterable[Card]) -> int:
    """How many pairs of the cards match: 0 when all differ, up to 6 for a set."""
    if type(cards) is tuple and len(cards) == 4:  # Bots ask this for every move that they weigh.
        w, x, y, z = cards
        if type(w) is type(x) is type(y) is type(z) is Card:
            a, b, c, d = w.character, x.character, y.character, z.character
            return (a == b) + (a == c) + (a == d) + (b == c) + (b == d) + (c == d)
    return sum([a == b for a, b in combinations(_characters(cards), 2)])


def is_set(cards: Cards) -> bool:
    """Whether these four cards are one character."""
    a, b, c, d = cards
    return a.character == b.character == c.character == d.character


def _characters(cards: Iterable[Card]) -> list[str]:
    try:
        return [card.character for card in cards]
    except (TypeError, AttributeError):
        needs = f"This needs a stack of cards, not {brief(cards)}."
        if cards is None:
            raise NoCards(f"{needs} {WHEN_NONE}") from None
        raise ValueError(needs) from None
