"""Reading an answer in any of its usual forms, and saying how close it is to another."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from enum import IntEnum
from math import inf, isclose, isfinite, nan, trunc
from numbers import Rational, Real
from typing import Any

from ..engine.words import brief

THREE_FIGURES, VERY_NEAR = 0.004, 0.025
"""Relative errors: the most that is accepted, and the most that rounding is suspected of."""
_DIGITS = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_NUMBER = re.compile(rf"([-+]?{_DIGITS})\s*(?:/\s*({_DIGITS}))?\s*(%?)", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


class Match(IntEnum):
    NONE = 0
    NEAR = 1
    ACCEPTED = 2
    EXACT = 3


class AnyOf:
    """An answer that may be any of several values of one kind."""

    def __init__(self, first: Any, *others: Any) -> None:
        self.values = [plain(each) for each in (first, *others)]


def plain(value: Any) -> Any:
    """The value with each of NumPy's, `Decimal`'s and `Fraction`'s numbers as Python's own."""
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if isinstance(value, bool):
        return value
    if isinstance(value, Rational) and value.denominator == 1:
        return int(value.numerator)
    if isinstance(value, Real | Decimal):
        return _as_float(value)
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return type(value)(map(plain, value)) if type(value) in (list, tuple) else value


def _as_float(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return inf
    except ValueError:
        return nan


def first_of(right: Any) -> Any:
    return right.values[0] if isinstance(right, AnyOf) else right


def is_number(value: object) -> bool:
    return type(value) is int or (type(value) is float and isfinite(value))


def as_number(value: Any) -> Any:
    """The number that a text such as "60%", "3/5" or "1,500" means. Anything else, plain."""
    if not isinstance(value, str) or len(value) > 200:
        return plain(value)
    text = value.strip().replace("\N{MINUS SIGN}", "-")
    text = text.replace(",", "") if _THOUSANDS.fullmatch(text) else text
    found = _NUMBER.fullmatch(text)
    if not found or float(found[2] or 1) == 0:
        return value
    if text.lstrip("+-").isdecimal():
        return int(text)
    return float(found[1]) / float(found[2] or 1) / (100 if found[3] else 1)


def shaped_like(right: Any, value: Any) -> Any:
    """The value, with text read as a number and an array as a list wherever `right` has one."""
    if is_number(right):
        return as_number(value)
    if isinstance(right, dict) and hasattr(value, "items"):
        return {key: shaped_like(right.get(key), each) for key, each in value.items()}
    if isinstance(right, list | tuple) and is_sequence(value):
        parts = dict(enumerate(right))
        return [shaped_like(parts.get(n), each) for n, each in enumerate(value)]
    return plain(value)


def is_sequence(value: object) -> bool:
    if isinstance(value, range):
        return len(value[:10_001]) <= 10_000
    return isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0


def match(right: Any, given: Any) -> Match:
    """How well two plain values agree. Lists and dicts agree as well as their worst part."""
    if isinstance(right, AnyOf):
        return max(match(each, given) for each in right.values)
    if isinstance(right, int | float) and isinstance(given, int | float):
        return _match_numbers(right, given)
    if isinstance(right, dict) and isinstance(given, dict) and right.keys() == given.keys():
        return _worst(match(right[key], given[key]) for key in right)
    if isinstance(right, list | tuple) and isinstance(given, list | tuple):
        return _worst(map(match, right, given)) if len(right) == len(given) else Match.NONE
    same = isinstance(given, type(right)) or all(
        isinstance(v, set | frozenset) for v in (right, given)
    )
    return Match.EXACT if same and right == given else Match.NONE


def _worst(matches: Iterable[Match]) -> Match:
    return min(matches, default=Match.EXACT)


def _match_numbers(right: float, given: float) -> Match:
    if right == given:
        return Match.EXACT
    both_ints = isinstance(right, int) and isinstance(given, int)
    right, given = _as_float(right), _as_float(given)
    if both_ints or not isfinite(right) or not isfinite(given):
        return Match.NONE
    if isclose(right, given, rel_tol=1e-13) or abs(right - given) <= 1e-9 * min(abs(right), 1):
        return Match.EXACT
    if isclose(right, round(right), rel_tol=1e-13):
        return _match_whole(round(right), given)
    room = min(right, 1 - right) if 0 < right < 1 else abs(right)  # 0.999 is no 0.996.
    error = abs(given - right) / room
    allowed = THREE_FIGURES if abs(right) < 100 else THREE_FIGURES / 10  # 1004 is no 1000.5.
    if error < allowed * (1 - 1e-9) or (given != 1 and given in _roundings(right, range(3, 16))):
        return Match.ACCEPTED
    rough = [round(right, 2), trunc(right * 100) / 100, *_roundings(right, [2])]
    rough += [round(right, 3), round(right, 4)]
    return Match.NEAR if (given and given in rough) or error <= VERY_NEAR else Match.NONE


def _match_whole(right: int, given: float) -> Match:
    """A whole number must be hit. A near miss that is whole too is a miscount, not rounding."""
    if abs(given - right) <= (min(1e-6 * abs(right), 1e-3) or 1e-12):
        return Match.EXACT
    near = given % 1 and isclose(right, given, rel_tol=VERY_NEAR)
    return Match.NEAR if near else Match.NONE


def _roundings(number: float, figures: Iterable[int]) -> list[float]:
    return [float(f"{number:.{each}g}") for each in figures]


def likest(right: Any, mistakes: Mapping[str, Any], given: Any) -> tuple[Match, str | None]:
    """How well an answer matches the right one, and the mistake that it matches better, if any."""
    matches = {reply: match(mistake, given) for reply, mistake in mistakes.items()}
    best, how = max(matches, key=matches.__getitem__, default=None), match(right, given)
    return how, best if best is not None and matches[best] > how else None


def short(thing: object) -> str:
    """A value as a message shows it."""
    if isinstance(thing, float):
        return f"{thing:.4g}" if abs(thing) < 1000 else f"{thing:.12g}"
    if isinstance(thing, dict) and len(thing) < 9:
        return "{" + ", ".join(f"{brief(k)}: {short(v)}" for k, v in thing.items()) + "}"
    try:
        text = repr(thing)
    except Exception:  # Its own repr is broken, or it is an int with too many digits.
        text = f"a {type(thing).__name__}"
    return text if len(text) <= 120 else f"{text[:100]} [and more]"
