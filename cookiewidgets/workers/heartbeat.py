"""Memory that a worker shares with its parent. It still tells who was moving after a crash."""

import mmap
import pickle
import struct
from dataclasses import dataclass, replace

from ..learner.faults import Fault, crashed

Spot = tuple[int, int, int]
"""The numbers of a game, a seat and a move."""
LOADING = -1  # In place of a move's number.

Crashes = dict[tuple[int, int], tuple[int, Fault]]
"""By game and seat: the move at which a bot took a worker down, and how."""


@dataclass(frozen=True)
class Crash:
    """A worker is gone. `spot` is who was moving, or None if nobody was."""

    spot: Spot | None
    fault: Fault

    def note_in(self, crashes: Crashes) -> None:
        """Have the game stop at this move when it is played again."""
        if self.spot:
            game, seat, move = self.spot
            fault = replace(self.fault, seat=seat)
            crashes[game, seat] = (LOADING if (game, seat) in crashes else move, fault)


class Heartbeat:
    SIZE = 1 << 17
    _SPOT, _NUMBER = struct.Struct("qqqd"), struct.Struct("q")

    def __init__(self, file: int) -> None:
        self.memory = mmap.mmap(file, self.SIZE)

    def mark(self, spot: Spot, seconds: float) -> None:
        """Say whose code runs, and with what limit. A limit of 0 means nobody's."""
        self._SPOT.pack_into(self.memory, 0, *spot, seconds)

    def beat(self, ticks: int) -> None:
        self._NUMBER.pack_into(self.memory, 32, ticks)

    def signs_of_life(self) -> tuple[bytes, float]:
        """Something that changes while the worker lives, and the limit last marked."""
        return self.memory[:40], self._SPOT.unpack_from(self.memory)[-1]

    def leave(self, fault: Fault) -> None:
        """Say why the worker is about to end."""
        note = pickle.dumps(fault)
        self.memory[48 : 48 + len(note)] = note
        self._NUMBER.pack_into(self.memory, 40, len(note))

    def crash(self) -> Crash:
        """What a worker that has gone was doing."""
        game, seat, move, seconds = self._SPOT.unpack_from(self.memory)
        (length,) = self._NUMBER.unpack_from(self.memory, 40)
        fault = pickle.loads(self.memory[48 : 48 + length]) if length else crashed()
        return Crash((game, seat, move) if seconds else None, fault)
