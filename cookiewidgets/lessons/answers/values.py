"""Reading an answer in any of its usual forms."""

import re
from math import isfinite
from typing import Any

from ...engine.words import brief
from .authors_answer import as_key
from .library_values import plain as plain

_DIGITS = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_NUMBER = re.compile(rf"([-+]?{_DIGITS})\s*(?:/\s*({_DIGITS}))?\s*(%?)", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


class AnyOf:
    """An answer that may be any of several values of one kind.

    Example:

        exercise("root", prompt="Solve $x^2 = 4$.", answer=AnyOf(2, -2))
    """

    def __init__(self, first: Any, *others: Any) -> None:
        self.values = [as_key(each) for each in (first, *others)]


class PartialCredit:
    """A wrong answer that earns a `share` of the points, from 0 to 1.

        variance = PartialCredit(0.5, 35 / 12)
        exercise("spread", answer=(35 / 12) ** 0.5, mistakes={"That is the variance.": variance})

    A judge may also return `PartialCredit(share, reply)`.
    """

    def __init__(self, share: float, value: Any) -> None:
        self.share, self.value = plain(share), value
        if not is_number(self.share) or not 0 <= self.share <= 1:
            raise ValueError(f"The share comes first, and is from 0 to 1, not {brief(share)}.")


def without_credit(mistake: Any) -> Any:
    return mistake.value if isinstance(mistake, PartialCredit) else mistake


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


def shaped_like(right: Any, value: Any, *, read_text: bool = True) -> Any:
    """A plain value, with a Series as a list and text as a number wherever `right` has one."""
    right = first_of(right)
    if is_number(right):
        return as_number(value) if read_text else value
    if isinstance(right, dict) and isinstance(value, dict):
        return {k: shaped_like(right.get(k), v, read_text=read_text) for k, v in value.items()}
    if isinstance(right, list | tuple) and isinstance(value, list | tuple | dict):
        parts, given = dict(enumerate(right)), _turned_like(right, as_list(value))
        return [shaped_like(parts.get(n), v, read_text=read_text) for n, v in enumerate(given)]
    return value


def as_list(value: Any) -> list[Any]:
    """A plain Series is its values, and a plain DataFrame its rows."""
    if not isinstance(value, dict):
        return list(value)
    columns = list(value.values())
    if all(isinstance(each, dict) and each.keys() == columns[0].keys() for each in columns):
        return [[each[label] for each in columns] for label in (columns or [()])[0]]
    return columns


def _turned_like(right: Any, value: list[Any]) -> list[Any]:
    """A vector is the same whether it is flat, one row of a matrix, or one column."""
    flat, wanted = _vector(value), _vector(right)
    if flat is None or wanted is None or len(flat) != len(wanted):
        return value
    if is_number(right[0]):
        return flat
    return [flat] if len(right) == 1 else [[each] for each in flat]


def _vector(value: Any) -> list[Any] | None:
    """Two or more numbers, if they lie in one line."""
    if all(type(row) is list for row in value) and (len(value) == 1 or {*map(len, value)} == {1}):
        value = [each for row in value for each in row]
    return list(value) if len(value) > 1 and all(map(is_number, value)) else None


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
