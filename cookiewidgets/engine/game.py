"""The shape that both games have. Everything outside a game's own package relies on this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, TypeVar

from .checks import as_int, whole_number
from .piece import Piece
from .words import brief, listed

Ending = Literal["won", "drawn", "lost"]
Bot = Callable[..., Any]
"""A function from a view to a move, or a class whose instances are one."""

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
G = TypeVar("G", bound="BaseGame[Any, Any]")
T = TypeVar("T")


class IllegalMove(ValueError):
    """A move that the rules do not allow. The game is as it was before."""

    __module__ = "cookiewidgets"

    def __init__(self, rule: str, way_out: str = "") -> None:
        super().__init__(f"{rule} {way_out}".strip())
        self._rule = rule  # What a person at the table is told, without the advice on code.


class BaseGame(ABC, Generic[MoveT, ViewT]):
    """A game in play. All its state is immutable but the list of moves, so copies are cheap."""

    _name: ClassVar[str]
    _title: ClassVar[str]
    _move_forms: ClassVar[str]

    players: int
    """How many seats there are."""
    to_move: tuple[int, ...]
    """The seats that may move now. Empty once the game is over."""
    winner: int | None = None
    ending: Ending | None = None

    _moves: list[tuple[int, MoveT]]
    _is_race: bool
    _bells = 0  # How often the race has been stopped. The clocks restart each time.

    @abstractmethod
    def view(self, seat: int) -> ViewT:
        """All that this seat has seen, and nothing more."""

    @abstractmethod
    def apply(self, seat: int, move: MoveT) -> None:
        """Play a move, or raise IllegalMove and change nothing."""

    @property
    @abstractmethod
    def options(self) -> dict[str, Any]:
        """The options that the game is played with, as plain data."""

    @property
    @abstractmethod
    def deal(self) -> dict[str, Any]:
        """Where everything lay before the first move, as plain data."""

    @property
    @abstractmethod
    def _rounds_played(self) -> Fraction:
        """How far the game has got, counting part of a round as a part."""

    @classmethod
    @abstractmethod
    def _from_deal(cls: type[G], deal: dict[str, Any], options: dict[str, Any]) -> G:
        """The opening position, from what `deal` and `options` gave."""

    @staticmethod
    @abstractmethod
    def _write_move(move: MoveT) -> list[Any]:
        """A move as plain data."""

    @staticmethod
    @abstractmethod
    def _read_move(words: list[Any]) -> MoveT:
        """The move that `_write_move` wrote."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.ending is not None

    @property
    def moves(self) -> tuple[tuple[int, MoveT], ...]:
        """Every (seat, move) so far."""
        return tuple(self._moves)

    def copy(self: G) -> G:
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _moves=list(self._moves))
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        state = f"won by seat {self.winner}" if self.ending == "won" else self.ending or "in play"
        return f"<{self._title} for {self.players}, after {len(self._moves)} moves, {state}>"

    def _end(self, ending: Ending, winner: int | None = None) -> None:
        self.ending, self.winner, self.to_move = ending, winner, ()

    def _seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, self.players - 1)

    def _mover(self, seat: object) -> int:
        """The seat as a plain int, if it may move now."""
        number = as_int(seat)
        if self.over:
            raise IllegalMove("The game is over.", "Deal a new one to play again.")
        if number is None or not 0 <= number < self.players:
            seats = listed(range(self.players))
            raise IllegalMove(f"There is no seat {brief(seat)}.", f"The seats are {seats}.")
        if number not in self.to_move:
            raise IllegalMove(self._why_not(number), f"game.to_move is {self.to_move}.")
        return number

    @abstractmethod
    def _why_not(self, seat: int) -> str:
        """The rule that keeps this seat from moving."""

    def _not_a_move(self, thing: object) -> IllegalMove:
        if isinstance(thing, type) and issubclass(thing, Piece):
            what = f"{thing.__name__} is a kind of move, and needs its brackets."
        else:
            what = f"{brief(thing)} is not a move in {self._title}."
        return IllegalMove(what, f"A move is {self._move_forms}. Choose from view.legal_moves.")


AnyGame = BaseGame[Any, Any]


def replaced(row: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The same tuple with one item changed."""
    items = list(row)
    items[index] = item
    return tuple(items)
