"""What a character is made of. Each is drawn within x = 8 to 93 and y = 7 to 96.

A character's `cutter` is its outline, as unpainted shapes that may overlap. The card bakes it and
floods it with patterned icing. Its `icing` goes on top: plain color under the face, then piping.
"""

from dataclasses import dataclass

from ..pen import (
    both,
    group,
    path,
)


@dataclass(frozen=True)
class Character:
    """An outline and its decoration."""

    cutter: str
    icing: str


def plain(*shapes: str) -> str:
    """Icing in the card's color with no pattern, piped round in white."""
    return group(*shapes, fill="currentColor", stroke="#fff", stroke_width=1.6)


def white(*shapes: str) -> str:
    """White icing."""
    return group(*shapes, fill="#fff")


def pair(outline: str) -> str:
    """A shape and its mirror image."""
    return path(both(outline))
