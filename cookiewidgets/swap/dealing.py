"""Laying out the cards: at random, as someone prepared them, or as they were at the start."""

import random
from collections import Counter
from collections.abc import Iterable

from ..engine.checks import several
from ..engine.words import listed
from .cards import CHARACTERS, Card, Cards, as_cards, cards_of, stack_counts
from .history import SeatMove, swaps_made
from .moves import Swap

Stacks = tuple[tuple[Cards, ...], ...]
"""`stacks[seat][i]` is four cards."""


def random_deal(counts: tuple[int, ...], rng: random.Random) -> tuple[Cards, Stacks]:
    """Leave the spare sets in the box, shuffle the rest, and deal the sheet and the stacks."""
    cards = list(cards_of(rng.sample(CHARACTERS, sum(counts) + 1)))
    rng.shuffle(cards)
    fours = (tuple(cards[i : i + 4]) for i in range(0, len(cards), 4))
    sheet = next(fours)
    return sheet, tuple(tuple(next(fours) for _ in range(count)) for count in counts)


def prepared_deal(sheet: object, stacks: object) -> tuple[Cards, Stacks]:
    """Check that a deal could have come from the deck."""
    on_sheet = _four("The sheet", sheet)
    dealt = tuple(
        tuple(
            _four(f"stacks[{seat}][{i}]", cards)
            for i, cards in enumerate(several(f"stacks[{seat}]", row, len(CHARACTERS)))
        )
        for seat, row in enumerate(several("stacks (a list of stacks for each seat)", stacks, 5))
    )
    stack_counts(len(dealt), [len(row) for row in dealt])
    cards = Counter(on_sheet + tuple(card for row in dealt for stack in row for card in stack))
    if twice := [card for card in cards if cards[card] > 1]:
        raise ValueError(f"The deck has one of each card, but this deal repeats {listed(twice)}.")
    if missing := [card for card in cards_of(characters_in(cards)) if card not in cards]:
        raise ValueError(
            f"A game uses whole sets, but this deal lacks {listed(missing)}. "
            f"Use all four colors of {len(cards) // 4} characters."
        )
    return on_sheet, dealt


def _four(name: str, cards: object) -> Cards:
    four = as_cards(name, cards)
    if len(four) != 4:
        raise ValueError(f"{name} must be four cards, not {len(four)}.")
    return four


def characters_in(cards: Iterable[Card]) -> tuple[str, ...]:
    """The characters on these cards, in the order of the alphabet."""
    return tuple(sorted({card.character for card in cards}))


def first_deal(sheet: Cards, stacks: Stacks, moves: Iterable[SeatMove]) -> tuple[Cards, Stacks]:
    """The opening position, found by taking back every swap."""
    rows = [list(row) for row in stacks]
    for seat, stack, move in reversed(swaps_made(moves)):
        rows[seat][stack] = Swap(move.take, move.give).applied_to(rows[seat][stack])
        sheet = move.applied_to(sheet)
    return sheet, tuple(tuple(row) for row in rows)
