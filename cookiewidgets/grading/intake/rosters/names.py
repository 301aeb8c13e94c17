"""Comparing people's names, however an LMS or a student has written them."""

import re
import unicodedata

from ..downloads.name_clues import SAVED_AGAIN


def words(name: str) -> list[str]:
    """In small letters, without accents or punctuation."""
    letters = re.sub(r"[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFKD", name.casefold()))
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()


def spellings(name: str) -> set[str]:
    """A roster's name with its words run together, from each word round: samlee and leesam."""
    parts = words(name)
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def spelling(name: str) -> str:
    """A hand-in's name with its words run together. A second copy is the same student's."""
    return "".join(words(SAVED_AGAIN.sub("", name)))


def may_be_the_same(hand_in: str, roster: str) -> bool:
    """Enough to confirm an id: the same name, or a word in common."""
    return spelling(hand_in) in spellings(roster) or not {*words(hand_in)}.isdisjoint(words(roster))
