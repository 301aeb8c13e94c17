"""Shuffles that draw just as `random`'s do, in half the time. Our bots shuffle at every move."""

import random
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T]) -> list[T]:
    """The items, as `random.shuffle` would leave them."""
    mixed = list(items)
    _settle(mixed, leaving=1)
    return mixed


def sampled(items: Iterable[T]) -> list[T]:
    """The items, as `random.sample` would give them all."""
    mixed = list(items)
    _settle(mixed, leaving=0)
    return mixed[::-1]


def _settle(items: list[T], leaving: int) -> None:
    """From the last place down, fill each with any of the items that are not settled yet."""
    bits = random.getrandbits
    for count in range(len(items), leaving, -1):
        size = count.bit_length()
        while (chosen := bits(size)) >= count:
            pass
        items[chosen], items[count - 1] = items[count - 1], items[chosen]
