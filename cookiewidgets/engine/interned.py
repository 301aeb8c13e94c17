"""The base of cards, tokens and moves: values that exist once."""

from typing import Any, ClassVar, TypeVar
from zlib import crc32

T = TypeVar("T", bound="Interned")


class Interned:
    """An immutable value of which only one object exists, just as a deck has one blue Owl.

    So `==` is as quick as `is`, and a value never equals one of another type. Its hash is the
    same in every process, which lets a seeded bot that loops over a set of cards replay exactly.
    """

    __match_args__: ClassVar[tuple[str, ...]]
    _made: ClassVar[dict[tuple[object, ...], Any]] = {}
    _hash: int
    _values: tuple[object, ...]

    @classmethod
    def _the_one(cls: type[T], *values: object) -> T:
        made: T | None = cls._made.get((cls, *values))
        if made is None:
            made = object.__new__(cls)
            for field, value in zip(cls.__match_args__, values, strict=True):
                object.__setattr__(made, field, value)
            object.__setattr__(made, "_values", values)
            object.__setattr__(made, "_hash", crc32(repr(made).encode()))
            made = cls._made.setdefault((cls, *values), made)
        return made

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self._values


def how_many_made() -> int:
    """How many of these values exist. None is ever freed."""
    return len(Interned._made)
