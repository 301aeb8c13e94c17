"""Odds for Cookie Swap. All but one are exact fractions. See docs/reference/odds.md."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb, perm, prod
from typing import Any

from ..engine.checks import as_int, whole_number
from ..engine.words import brief, listed
from .cards import Card, as_cards, deck, shape, stack_counts
from .counting import deals_with
from .history import rival_swapped
from .unseen_places import gaps
from .view import View

__all__ = [
    "dealt_complete",
    "expected_turns",
    "finish_within",
    "likely_whereabouts",
    "one_swap_away",
    "stack_shapes",
    "whereabouts",
]

StackCounts = int | Iterable[int]
Place = str | tuple[int, int]
"""Either "sheet" or (seat, stack)."""

MOST_TURNS = 500  # Not far past this, the fraction has more digits than Python will print.


def stack_shapes(players: int = 2, *, stacks: StackCounts = 3) -> dict[tuple[int, ...], Fraction]:
    """The chance of each shape for one dealt stack. It assumes only a fair shuffle."""
    sets = len(deck(players, stacks=stacks)) // 4
    ways: dict[tuple[int, ...], int] = {  # Choose the characters, then the colors of each.
        (4,): sets,
        (3, 1): sets * (sets - 1) * comb(4, 3) * 4,
        (2, 2): comb(sets, 2) * comb(4, 2) ** 2,
        (2, 1, 1): sets * comb(sets - 1, 2) * comb(4, 2) * 4**2,
        (1, 1, 1, 1): comb(sets, 4) * 4**4,
    }
    return {kind: Fraction(count, comb(4 * sets, 4)) for kind, count in ways.items()}


def one_swap_away(players: int = 2, *, stacks: StackCounts = 3) -> Fraction:
    """The chance that a given stack is dealt three of a kind, with the fourth on the sheet.

    It assumes a fair shuffle, and that nobody has moved yet.
    """
    counts = stack_counts(players, stacks)
    outside = len(deck(players, stacks=counts)) - 4
    return stack_shapes(players, stacks=counts)[3, 1] * Fraction(4, outside)


def dealt_complete(players: int = 2, *, stacks: StackCounts = 3) -> Fraction:
    """The chance that at least one of seat 0's stacks is dealt as a set, from a fair shuffle.

    By inclusion-exclusion: add the chances for single stacks, take away the pairs, and so on.
    """
    counts = stack_counts(players, stacks)
    mine, sets = counts[0], sum(counts) + 1
    chance = Fraction(0)
    for k in range(1, mine + 1):
        all_k = Fraction(perm(sets, k), prod(comb(4 * (sets - i), 4) for i in range(k)))
        chance += (-1) ** (k + 1) * comb(mine, k) * all_k
    return chance


def expected_turns(
    players: int, holding: int | Iterable[Card], *, stacks: StackCounts = 3
) -> Fraction:
    """The mean number of turns to finish a set when you hold 1 to 4 of its cards.

    `holding` is that number. You may give a stack instead, and its most common character counts.

    The answer is for the fresh-sheet model, which is simpler than the game. On each turn the sheet
    is four new cards, drawn from those outside your stack, and you take one that you need if it is
    there. In the real game, the sheet changes one card at a time and rivals keep cards.
    """
    outside = len(deck(players, stacks=stacks)) - 4
    waits = [
        Fraction(comb(outside, 4), _helpful_sheets(outside, missing))
        for missing in range(1, _missing(holding) + 1)
    ]
    return sum(waits, Fraction(0))


def finish_within(
    players: int, holding: int | Iterable[Card], turns: int, *, stacks: StackCounts = 3
) -> Fraction:
    """The chance of finishing a set in this many turns or fewer, when you hold 1 to 4 of it.

    This is the fresh-sheet model of `expected_turns`, not the game. For that, use `cw.chance`.
    """
    outside = len(deck(players, stacks=stacks)) - 4
    sheets = comb(outside, 4)
    ways = [0, 0, 0, 0]  # ways[m] is how many runs of sheets leave m cards missing.
    ways[_missing(holding)] = 1
    for _ in range(whole_number("turns", turns, 0, MOST_TURNS)):
        lucky = [ways[missing] * _helpful_sheets(outside, missing) for missing in range(4)] + [0]
        ways = [ways[m] * sheets - lucky[m] + lucky[m + 1] for m in range(4)]
    return Fraction(ways[0], sum(ways))


def whereabouts(view: View, card: Card | str) -> dict[Place, Fraction]:
    """Where a card can be, as a dict from each possible place to its chance.

    A place is `"sheet"` or `(seat, stack)`. All games that agree with the view count as equally
    likely, as in `view.imagine`. For example, a stack that was picked up and is still face down
    cannot be a set.

    This ignores why rivals chose their moves, so it is far off once they have swapped. A card that
    matches one in a rival's stack is there about twice as often as this says. To take their moves
    into account, use `likely_whereabouts`.
    """
    card = _card_in_play(view, card)
    if card in view.sheet:
        return {"sheet": Fraction(1)}
    for seat, row in enumerate(view.known):
        for stack, cards in enumerate(row):
            if card in cards:
                return {(seat, stack): Fraction(1)}
    ways = {(gap.seat, gap.stack): deals_with(card, gap, gaps(view)) for gap in gaps(view)}
    total = sum(ways.values())
    return {place: Fraction(count, total) for place, count in ways.items() if count}


def likely_whereabouts(view: View, card: Card | str) -> dict[Place, float]:
    """Where a card is likely to be, as for `whereabouts`, but reading the rivals' swaps too.

    A rival who takes an Owl probably has one. These are estimates, good to a point or two if
    rivals play as the model supposes, and they are the same every time for the same view.
    """
    from .inference import reading_of

    card = _card_in_play(view, card)
    counted = whereabouts(view, card)
    if len(counted) == 1 or not rival_swapped(view.history, view.seat):
        return {place: float(chance) for place, chance in counted.items()}
    seen: dict[Any, int] = reading_of(view).counts(card.character)
    weights = {place: seen[place] + float(counted[place]) for place in counted}  # So none is 0.
    return {place: weight / sum(weights.values()) for place, weight in weights.items()}


def _helpful_sheets(outside: int, missing: int) -> int:
    """How many sheets show a missing card: all of them, less those that show none."""
    return comb(outside, 4) - comb(outside - missing, 4)


def _missing(holding: object) -> int:
    """How many cards the set still lacks."""
    count = as_int(holding)
    if count is None and isinstance(holding, Iterable) and not isinstance(holding, str):
        cards = as_cards("holding", holding, 4)
        count = max(shape(set(cards)), default=0)
    if count is None or not 1 <= count <= 4:
        raise ValueError(
            "holding is how many cards of the set you have, from 1 to 4, or a stack of cards, "
            f"not {brief(holding)}."
        )
    return 4 - count


def _card_in_play(view: object, card: object) -> Card:
    if not isinstance(view, View):
        raise ValueError(
            f"whereabouts needs a view of Cookie Swap first, as in game.view(0), not {brief(view)}."
        )
    (found,) = as_cards("card", [card])
    if found.character not in view.characters:
        raise ValueError(f"{found} is not in this game, which has only {listed(view.characters)}.")
    return found
