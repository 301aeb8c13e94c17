"""Lending bots the `random` module and `print`, and taking them back afterwards."""

import random
import sys
from _thread import RLock, get_ident
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from ..engine import AnyGame

MOST_PRINTED_A_MOVE = 2_000
MOST_PRINTED_A_GAME = 100_000
CUT = "\n[The rest was cut.]\n"

# A kernel can run a table on one thread and a cell on another, and they share these modules.
_ONE_BORROWER = RLock()


@contextmanager
def borrowed_random(rng: random.Random) -> Iterator[None]:
    """Let the `random` module draw from this stream for a while, then put its own state back."""
    with _ONE_BORROWER:
        before = random.getstate()
        random.setstate(rng.getstate())
        try:
            yield
        finally:
            rng.setstate(random.getstate())
            random.setstate(before)


class Printed:
    """Keeps what bots print, by the number of the move that they were choosing. With no game, 0."""

    def __init__(self, game: AnyGame | None = None, *, echo: bool = False) -> None:
        self.by_move: dict[int, str] = {}
        self._game, self._echo, self._room = game, echo, MOST_PRINTED_A_GAME
        self._screen: TextIO = sys.stdout
        self._thread = get_ident()

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Stand in for standard output."""
        with _ONE_BORROWER:
            self._screen, self._thread = sys.stdout, get_ident()
            sys.stdout = self
            try:
                yield
            finally:
                sys.stdout = self._screen

    def write(self, text: str) -> int:
        if get_ident() != self._thread:
            return self._screen.write(text)
        move = len(self._game._moves) if self._game else 0
        so_far = self.by_move.get(move, "")
        room = min(MOST_PRINTED_A_MOVE - len(so_far), self._room)
        if room >= 0 and text:
            kept = text if len(text) <= room else text[:room] + CUT
            self.by_move[move] = so_far + kept
            self._room -= len(kept)
            if self._echo:
                self._screen.write(kept)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._screen, name)
