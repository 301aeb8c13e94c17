"""How close an answer is to the right one: the rules for rounding and for tolerance."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from math import floor, isclose, isfinite, log10, trunc
from typing import Any

from ..answers.authors_answer import is_residue
from ..answers.library_values import as_float
from ..answers.values import AnyOf, is_number

THREE_FIGURES, VERY_NEAR = 0.004, 0.025
"""Relative errors: the most that is accepted, and the most that rounding is suspected of."""


class Closeness(IntEnum):
    NONE = 0
    NEAR = 1
    ACCEPTED = 2
    EXACT = 3


def match(right: Any, given: Any, tolerance: float | None = None) -> Closeness:
    """How well two plain values agree. Lists and dicts agree as well as their worst part.

    A `tolerance` takes the place of the rules about rounding.
    """
    if isinstance(right, AnyOf):
        return max(match(each, given, tolerance) for each in right.values)
    if isinstance(right, int | float) and isinstance(given, int | float):
        if tolerance is None or right == given:
            return _match_numbers(right, given)
        return _match_within(tolerance, right, given)
    if isinstance(right, dict) and isinstance(given, dict) and right.keys() == given.keys():
        return _worst(match(right[key], given[key], tolerance) for key in right)
    if _have_fractions(right, given):
        return match(_in_order(right), _in_order(given), tolerance)
    if isinstance(right, list | tuple) and isinstance(given, list | tuple):
        if len(right) != len(given):
            return Closeness.NONE
        return _worst(match(*pair, tolerance) for pair in zip(right, given, strict=True))
    same = isinstance(given, type(right)) or all(
        isinstance(v, set | frozenset) for v in (right, given)
    )
    return Closeness.EXACT if same and right == given else Closeness.NONE


def _have_fractions(right: Any, given: Any) -> bool:
    """Whether these are two sets of floats, or two dicts by floats, which rounding can part."""
    alike = any(isinstance(right, t) and isinstance(given, t) for t in (dict, set | frozenset))
    keys = [*right, *given] if alike else []
    return all(map(is_number, keys)) and float in map(type, keys)


def _in_order(values: Any) -> list[Any]:
    return sorted(values.items() if isinstance(values, dict) else values)


def _worst(matches: Iterable[Closeness]) -> Closeness:
    return min(matches, default=Closeness.EXACT)


def _match_within(tolerance: float, right: float, given: float) -> Closeness:
    """The edge is inside, though floats may put it a hair beyond."""
    right, given = as_float(right), as_float(given)
    allowed = tolerance * (1 + 1e-9) + 1e-15 * abs(right)
    return Closeness.EXACT if isfinite(right) and abs(right - given) <= allowed else Closeness.NONE


def _match_numbers(right: float, given: float) -> Closeness:
    if right == given:
        return Closeness.EXACT
    both_ints = isinstance(right, int) and isinstance(given, int)
    right, given = as_float(right), as_float(given)
    if both_ints or not isfinite(right) or not isfinite(given):
        return Closeness.NONE
    if isclose(right, given, rel_tol=1e-13) or abs(right - given) <= 1e-9 * min(abs(right), 1):
        return Closeness.EXACT
    if isclose(right, round(right), rel_tol=1e-13):
        return _match_whole(round(right), given)
    room = min(right, 1 - right) if 0 < right < 1 else abs(right)  # 0.999 is no 0.996.
    error = abs(given - right) / room
    allowed = THREE_FIGURES if abs(right) < 100 else THREE_FIGURES / 10  # 1004 is no 1000.5.
    if error < allowed * (1 - 1e-9) or (given != 1 and _is_rounded(right, given, range(3, 16))):
        return Closeness.ACCEPTED
    places = [2, 3, 4, _places(right, 2)]
    is_rough = given == trunc(right * 100) / 100 or any(_is_to(n, right, given) for n in places)
    return Closeness.NEAR if (given and is_rough) or error <= VERY_NEAR else Closeness.NONE


def _match_whole(right: int, given: float) -> Closeness:
    """A whole number must be hit. A near miss that is whole too is a miscount, not rounding."""
    if abs(given - right) <= (min(1e-6 * abs(right), 1e-3) or 1e-12):
        return Closeness.EXACT
    if right == 0 and is_residue(-abs(given)):
        return Closeness.EXACT
    near = given % 1 and isclose(right, given, rel_tol=VERY_NEAR)
    return Closeness.NEAR if near else Closeness.NONE


def _is_rounded(right: float, given: float, figures: Iterable[int]) -> bool:
    return any(_is_to(_places(right, each), right, given) for each in figures)


def _places(number: float, figures: int) -> int:
    """How many decimal places show this many significant figures."""
    return figures - 1 - floor(log10(abs(number)))


def _is_to(places: int, right: float, given: float) -> bool:
    """Whether `given` is `right` to so many decimal places. A half may go up or down."""
    is_round = isclose(given, round(given, places), rel_tol=1e-14)
    return is_round and abs(given - right) <= 0.5 * 10.0**-places * (1 + 1e-9)


def likest(
    right: Any, mistakes: Mapping[str, Any], given: Any, tolerance: float | None = None
) -> tuple[Closeness, str | None]:
    """How well an answer matches the right one, and the mistake that it matches better, if any."""
    matches = {reply: match(mistake, given, tolerance) for reply, mistake in mistakes.items()}
    best, how = max(matches, key=matches.__getitem__, default=None), match(right, given, tolerance)
    return how, best if best is not None and matches[best] > how else None
