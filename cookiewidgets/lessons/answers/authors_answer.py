"""Reading the value that an author gives as an answer or a mistake."""

from fractions import Fraction
from math import frexp, isclose
from numbers import Rational
from typing import Any

from .library_values import library_of, plain

ROUNDING_OF_ONE = 2.0**-53


def as_key(value: Any, *, is_chance: bool = False) -> Any:
    """The plain value, with 0 in place of whatever is zero but for rounding."""
    if library_of(value) == "pandas" and hasattr(value, "columns") and value.columns.is_unique:
        return {plain(name): as_key(column) for name, column in value.items()}
    if library_of(value) == "pandas" and _is_unlabelled(value):
        value = value.tolist()
    if isinstance(value, Rational):
        return plain(value)
    return _without_residue(plain(value), is_chance)


def _is_unlabelled(series: Any) -> bool:
    index: Any = getattr(series, "index", None)
    is_range = type(index).__name__ == "RangeIndex"
    return is_range and index.name is None and (index.start, index.step) == (0, 1)


def _without_residue(value: Any, is_chance: bool) -> Any:
    if type(value) is dict:
        return {key: _without_residue(each, is_chance) for key, each in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_without_residue(each, is_chance) for each in value)
    return 0.0 if type(value) is float and is_residue(value, is_chance=is_chance) else value


def is_residue(number: float, *, is_chance: bool = False) -> bool:
    """Whether this is what floats leave of a zero, as in 0.1 + 0.2 - 0.3, and no small number.

    When terms cancel, only their last few bits are left, perhaps divided by a count. A number that
    is really small, such as (1 / 6) ** 20, uses all of its bits.
    """
    if is_chance and number > 0:
        return number / ROUNDING_OF_ONE in (0.125, 0.25, 0.5, 1, 2, 3, 4)
    if not 1e-18 < abs(number) < (5e-13 if number > 0 else 1e-9):
        return False
    bits = abs(frexp(number)[0])
    has_few_bits = isclose(Fraction(bits).limit_denominator(100_000), bits, rel_tol=1e-15)
    return has_few_bits or abs(number) < 1.2 * ROUNDING_OF_ONE
