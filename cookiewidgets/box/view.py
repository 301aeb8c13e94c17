"""What one seat knows of a game of Cookie Box."""

import random
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..engine import Ending
from ..engine.game import GameSubclass
from .moves import Move
from .tokens import Faces, Grid

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class View:
    """An immutable snapshot of all that one seat knows. A bot is given this, and no more.

    Start with `grid`, `order` and `matches`. To get a view to try, use `box.Game().view(0)`.
    """

    seat: int
    grid: Grid
    """Your nine tokens, row by row. You know both faces of each."""
    order: Faces
    """The nine cookies on the order card."""
    faces: tuple[Faces, ...] = field(repr=False)
    """The top faces of every seat's grid."""
    won: tuple[int, ...]
    """How many order cards each seat has won."""
    mistakes: tuple[int, ...]
    """How often each seat has rung wrongly. Two puts a seat out."""
    orders_left: tuple[Faces, ...] = field(repr=False)
    """The orders still in the pile, sorted, so that you cannot tell which is next."""
    legal_moves: tuple[Move, ...] = field(repr=False)
    """Every flip and switch, and the ring. Empty when you may not move."""
    moves_made: tuple[int, ...] = field(repr=False)
    """How many flips and switches each seat has made on this order."""
    patience: int = field(repr=False)
    """Once every seat has made this many, the order is set aside."""

    _game_class: type["Game"] = field(repr=False)
    _result: tuple[Ending | None, int | None] = field(repr=False)
    _subclass: GameSubclass | None = field(repr=False, hash=False)

    @property
    def matches(self) -> bool:
        """Whether ringing now would be right."""
        return self.faces[self.seat] == self.order

    def imagine(self, rng: random.Random | None = None, *, read_moves: bool = False) -> "Game":
        """Return a random `Game` that agrees with everything that you know.

        The pile is shuffled, and rivals' tokens get any undersides that fit their top faces. All
        such games are equally likely.
        """
        if read_moves:
            raise ValueError("read_moves is for Cookie Swap, and not this game. Leave it out.")
        return self._game_class._imagined(self, rng)

    def _repr_svg_(self) -> str:
        from .. import art

        return art.grid_picture(self.faces[self.seat], order=self.order, seat=self.seat)
