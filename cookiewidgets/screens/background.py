"""Long work, done a slice at a time between clicks. A browser has no threads to do it on."""

import time
from collections.abc import Iterator

from .screen import Data

SLICE = 0.02  # Seconds. A click that arrives in the middle of a slice waits for its end.
REST = 30  # Milliseconds between slices.


class Background:
    """Runs a generator, which yields wherever its work may be put down."""

    def __init__(self) -> None:
        self._work: Iterator[None] | None = None
        self._slices = 0

    def start(self, work: Iterator[None] | None) -> None:
        """Drop any work in hand, and make a beginning on this."""
        self._work = work
        self._run(SLICE / 2)

    def timers(self) -> Data:
        """Asks for another slice while there is work left."""
        return {"think": [str(self._slices), REST]} if self._work else {}

    def tick(self, tick: object) -> None:
        """Work for one slice."""
        if tick == str(self._slices):
            self._run(SLICE)

    def _run(self, seconds: float) -> None:
        self._slices += 1
        deadline = time.perf_counter() + seconds
        for _ in self._work or ():
            if time.perf_counter() > deadline:
                return
        self._work = None
