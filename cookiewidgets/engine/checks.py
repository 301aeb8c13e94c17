"""Checks on what people pass in. Each returns the value in its plain form, or says what to fix."""

import operator
import random
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from .words import brief


def as_int(value: Any) -> int | None:
    """The value as a plain int (NumPy's count, True and 2.0 do not), or None."""
    if isinstance(value, bool):
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """A whole number from `low` to `high`."""
    number = as_int(value)
    if number is None or number < low or (high is not None and number > high):
        span = f"of {low:,} or more" if high is None else f"from {low:,} to {high:,}"
        raise ValueError(f"{name} must be a whole number {span}, not {brief(value)}.")
    return number


def is_true_or_false(value: object) -> bool:
    """Whether this is a bool, Python's or NumPy's."""
    return type(value).__name__ in ("bool", "bool_")


def true_or_false(name: str, value: object) -> bool:
    """True or False. A string such as "no" would count as true, so it is refused."""
    if not is_true_or_false(value) and as_int(value) not in (0, 1):
        raise ValueError(f"{name} must be True or False, not {brief(value)}.")
    return bool(value)


def as_seed(seed: object) -> int:
    """The seed that was given, or a fresh one for None."""
    number = random.getrandbits(64) if seed is None else as_int(seed)
    if number is None:
        raise ValueError(f"seed must be a whole number, such as seed=7, not {brief(seed)}.")
    return number


def as_rng(rng: object) -> Any:
    """A source of chance: the one given, or the `random` module itself for None."""
    if rng is None:
        return random
    if rng is not random and not isinstance(rng, random.Random):
        raise ValueError(f"rng must be like random.Random(7), or left out, not {brief(rng)}.")
    return rng


def lasting(option: object) -> object:
    """An option that can be read at every deal, whatever becomes of the one that was passed."""
    if isinstance(option, list | Iterator):
        return [lasting(item) for item in islice(option, 100_000)]
    return option


def several(name: str, values: object, most: int) -> tuple[Any, ...]:
    """The items of a list, a tuple or the like, if there are no more than `most`."""
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {brief(values)}.")
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise ValueError(f"{name} can hold {most:,} at most. Leave some out.")
    return items
