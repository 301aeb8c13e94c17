"""Counting the ways to deal a seat's unseen cards into the gaps, by inclusion-exclusion.

A filling that a gap rules out is always all the unseen cards of one character, because the rest
of that set was seen beside it. So a deal breaks a rule by pairing a gap with a character, and to
break k rules at once takes k different gaps and k different characters.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from math import comb, factorial, perm

from .cards import CHARACTERS, Card
from .gaps import Gap

Rows = tuple[int, ...]
"""For some gaps of one size, the characters that each rules out, as a bit for each character."""

_BIT = {character: 1 << number for number, character in enumerate(CHARACTERS)}


def deals_with(card: Card, home: Gap, gaps: Sequence[Gap]) -> int:
    """How many orderings of the unseen cards put this card in this gap, and break no rule."""
    bit, unseen = _BIT[card.character], sum(gap.size for gap in gaps)
    others = [(g.size, _bits(g.ruled_out) & ~bit) for g in gaps if g.ruled_out and g is not home]
    terms = _terms(tuple(sorted(other for other in others if other[1])))
    ways = home.size * _orderings(unseen - 1, terms)
    if _bits(home.ruled_out) & bit:  # The card's own character must not fill this gap.
        ways -= factorial(home.size) * _orderings(unseen - home.size, terms)
    return ways


def _orderings(cards: int, terms: dict[int, int]) -> int:
    """How many orderings of so many cards break none of the rules behind these terms."""
    return sum(weight * factorial(cards - tied) for tied, weight in terms.items())


@lru_cache(maxsize=256)
def _terms(rules: tuple[tuple[int, int], ...]) -> dict[int, int]:
    """The signed ways to break some of these (size, characters), by how many cards that ties up."""
    terms = {0: 1}
    for size in {size for size, _ in rules}:  # Gaps of different sizes share no character.
        before, terms = terms, {}
        for k, ways in enumerate(_pairings(tuple(row for s, row in rules if s == size))):
            signed = ways * (-factorial(size)) ** k
            for tied, weight in before.items():
                terms[tied + k * size] = terms.get(tied + k * size, 0) + signed * weight
    return terms


@lru_cache(maxsize=1 << 14)
def _pairings(rows: Rows) -> tuple[int, ...]:
    """Item k is how many ways there are to pair k of these gaps with k different characters."""
    if len(set(rows)) <= 1:
        characters = rows[0].bit_count() if rows else 0
        most = min(len(rows), characters)
        return tuple(comb(len(rows), k) * perm(characters, k) for k in range(most + 1))
    *rest, last = rows
    choices = [_pairings(tuple(rest))]
    for bit in _BIT.values():
        if last & bit:
            choices.append((0, *_pairings(tuple(sorted(r & ~bit for r in rest if r & ~bit)))))
    return tuple(map(sum, zip_longest(*choices, fillvalue=0)))


@lru_cache(maxsize=256)
def _bits(ruled_out: frozenset[frozenset[Card]]) -> int:
    return sum(_BIT[min(filling).character] for filling in ruled_out)
