"""Small helpers that make messages read like sentences."""

import reprlib
from collections.abc import Iterable

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60


def brief(thing: object) -> str:
    """A repr that fits in a message, however large the thing is."""
    return _BRIEF.repr(thing)


def listed(things: Iterable[object], last: str = "and") -> str:
    """Join things as a person would: "a, b and c"."""
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
