"""The record of a game: who played, the deal, and every move."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any

from ..engine import AnyGame, BaseGame, Ending
from ..engine.checks import as_int, several, whole_number
from ..engine.words import brief, counted, listed
from . import record_format
from .files import PathLike


class Record:
    """A game as it was played, to save, to open again, or to step through in `Replay`.

    `simulate`, tables and tournaments make records. `Record(game)` makes one of any game so far.
    """

    def __init__(
        self,
        game: AnyGame,
        *,
        names: Iterable[str] | None = None,
        printed: Mapping[int, str] | None = None,
        fault: str | Exception | None = None,
    ) -> None:
        if not isinstance(game, BaseGame):
            raise ValueError(
                f"A record is made from a game, not {brief(game)}. "
                'To open a file, use Record.load("game.json").'
            )
        seats = [f"Seat {seat}" for seat in range(game.players)]
        self._names = tuple(seats if names is None else map(str, several("names", names, 5)))
        if len(self._names) != game.players:
            raise ValueError(f"This game needs {counted(game.players, 'name')}, one for each seat.")
        self._game = game.copy()
        self._printed = {
            whole_number("A move's number in printed", number, 0, 999_999_999): str(text)
            for number, text in (printed or {}).items()
        }
        self._fault = None if fault is None else str(fault)
        self._fault_seat: int | None = getattr(fault, "seat", None)

    @property
    def names(self) -> tuple[str, ...]:
        """Who sat in each seat."""
        return self._names

    @property
    def moves(self) -> tuple[tuple[int, Any], ...]:
        """Every (seat, move), from the deal on."""
        return self._game.moves

    @property
    def winner(self) -> int | None:
        """The seat that won, or None."""
        return self._game.winner

    @property
    def ending(self) -> Ending | None:
        """One of "won", "drawn" and "lost", or None if the game stopped before its end."""
        return self._game.ending

    @property
    def printed(self) -> Mapping[int, str]:
        """`printed[n]` is what a bot printed while it chose `moves[n]`, if it printed."""
        return MappingProxyType(self._printed)

    @property
    def fault(self) -> str | None:
        """What went wrong, if a bot's fault stopped the game."""
        return self._fault

    @property
    def fault_seat(self) -> int | None:
        """The seat of the bot at fault, if that is known."""
        return self._fault_seat

    def game_at(self, n: int) -> Any:
        """The game after `n` moves. 0 is the deal, and -1 the last position."""
        moves, count = self.moves, as_int(n)
        if count is None or not -len(moves) - 1 <= count <= len(moves):
            raise ValueError(
                f"This game has {counted(len(moves), 'move')}, so n must be a whole number "
                f"from 0 to {len(moves)}, not {brief(n)}."
            )
        if count in (-1, len(moves)):
            return self._game.copy()
        game = self._game.rewound()
        for seat, move in moves[: count % (len(moves) + 1)]:
            game.apply(seat, move)
        return game

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each move, ready for `pandas.DataFrame`. Cards are given by their names."""
        game = self._game
        parts = dict.fromkeys(part for _, move in game.moves for part in move.__match_args__)
        rows = []
        for number, (seat, move) in enumerate(game.moves):
            kind, *values = game.write_move(move)
            who = {"move": number, "seat": seat, "name": self._names[seat], "kind": kind}
            what = dict(zip(move.__match_args__, values, strict=True))
            rows.append({**who, **parts, **what, "won": seat == game.winner})
        return rows

    def save(self, path: PathLike) -> None:
        """Write the record as JSON. An earlier file is replaced whole or not at all."""
        record_format.save(self, path)

    @staticmethod
    def load(path: PathLike) -> "Record":
        """Open a saved record. A file that cannot be opened raises a ValueError that says why."""
        saved = record_format.load(path)
        record = Record(saved.game, names=saved.names, printed=saved.printed, fault=saved.fault)
        record._fault_seat = saved.fault_seat
        return record

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash((self._names, self.moves))

    def _facts(self) -> tuple[object, ...]:
        game = self._game
        played = type(game), game.moves, game.options, game.deal
        return *played, self._names, self._printed, self._fault

    def __repr__(self) -> str:
        stopped = "stopped by a fault" if self._fault else "unfinished"
        result = self.ending or stopped
        if self.winner is not None:
            result = f"{self._names[self.winner]} (seat {self.winner}) won"
        length = counted(self._game.move_count, "move")
        return f"<{self._game.title}, {listed(self._names)}: {result} after {length}>"
