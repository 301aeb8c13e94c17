"""Evidence that a hand-in is a copy, from similar code and from agreeing moves."""

from .evidence import Likeness, Work, compare, same_as
from .fingerprints import code_of
from .given import is_handed_out
from .moves import Position, move_at, moves_of, positions

__all__ = [
    "Likeness",
    "Position",
    "Work",
    "code_of",
    "compare",
    "is_handed_out",
    "move_at",
    "moves_of",
    "positions",
    "same_as",
]
