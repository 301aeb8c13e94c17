"""Keeping a bot to its time: by a timer in a worker, and line by line anywhere else."""

import _thread
import mmap
import os
import pickle
import signal
import struct
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from ..learner.faults import Fault, overran
from ..learner.time_limit import OutOfTime, TimeLimit
from ..learner.tracebacks import looping

TICK = 0.01
TICKS_TO_STOP = 10  # A bot that goes on for this long after OutOfTime has swallowed it.

Spot = tuple[int, int, int]
"""The numbers of a game, a seat and a move."""


class Pulse:
    """Memory that a worker shares with its parent. It still tells who was moving after a crash."""

    SIZE = 1 << 17
    _SPOT, _TICKS, _LENGTH = struct.Struct("qqqd"), struct.Struct("q"), struct.Struct("q")

    def __init__(self, file: int) -> None:
        self.memory = mmap.mmap(file, self.SIZE)

    def mark(self, spot: Spot, seconds: float) -> None:
        self._SPOT.pack_into(self.memory, 0, *spot, seconds)

    def beat(self, ticks: int) -> None:
        self._TICKS.pack_into(self.memory, 32, ticks)

    def signs_of_life(self) -> bytes:
        return self.memory[:40]

    def marked(self) -> tuple[Spot, float]:
        """Who moved last, and with what limit. The limit is 0 until someone has."""
        game, seat, move, seconds = self._SPOT.unpack_from(self.memory)
        return (game, seat, move), seconds

    def leave(self, fault: Fault) -> None:
        note = pickle.dumps(fault)
        self.memory[48 : 48 + len(note)] = note
        self._LENGTH.pack_into(self.memory, 40, len(note))

    def last_words(self) -> Fault | None:
        (length,) = self._LENGTH.unpack_from(self.memory, 40)
        return pickle.loads(self.memory[48 : 48 + length]) if length else None


class Guard:
    """The guard for a process that is not ours to end. It cannot stop one call that hangs."""

    spot: Spot = (0, 0, 0)
    """Whose code is about to run."""

    def new_game(self, seed: int) -> None:
        """Undo what the last game's bots did to the process."""

    def limit(self, seconds: float) -> TimeLimit:
        return TimeLimit(seconds)

    def give_up(self, fault: Fault) -> None:
        """End the process, if it is ours to end."""


class SignalLimit(TimeLimit):
    def __init__(self, seconds: float, guard: "WorkerGuard") -> None:
        self.seconds, self._guard = seconds, guard

    def call(self, function: Callable[..., Any], *given: Any) -> Any:
        return self._guard.call(self.seconds, function, given)

    def blames(self, error: BaseException) -> bool:
        return True


class WorkerGuard(Guard):
    """Charges a bot for the time that it computes or sleeps, but not for waiting its turn on a
    busy machine. It costs a move almost nothing, since the sums are done on a timer."""

    def __init__(self, pulse: Pulse, tidy: Callable[[int], None]) -> None:
        self._pulse, self._tidy = pulse, tidy
        self._began: float | None = None
        self._seconds = self._spent = 0.0
        self._ticks = self._ticks_over = 0
        self._cpu = time.process_time()
        self._start_timer()
        if not hasattr(signal, "setitimer"):
            _thread.start_new_thread(_tick_without_a_timer, ())

    def _start_timer(self) -> None:
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self._tick)
            signal.setitimer(signal.ITIMER_REAL, TICK, TICK)
        else:
            signal.signal(signal.SIGINT, self._tick)

    def new_game(self, seed: int) -> None:
        self._start_timer()
        self._tidy(seed)

    def limit(self, seconds: float) -> TimeLimit:
        return SignalLimit(seconds, self)

    def call(self, seconds: float, function: Callable[..., Any], given: tuple[Any, ...]) -> Any:
        self._pulse.mark(self.spot, seconds)
        self._seconds, self._spent, self._ticks_over = seconds, 0.0, 0
        try:
            self._began = time.perf_counter()
            answer = function(*given)
        finally:
            self._began = None
        if self._ticks_over:
            raise OutOfTime.after(seconds)
        return answer

    def _tick(self, _: int, frame: FrameType | None) -> None:
        self._ticks += 1
        self._pulse.beat(self._ticks)
        before, self._cpu = self._cpu, time.process_time()
        if self._began is None:
            return
        computed = self._cpu - before
        charge = computed if computed > TICK / 10 else TICK  # Next to nothing means asleep.
        self._spent = min(self._spent + charge, time.perf_counter() - self._began)
        if self._spent > self._seconds:
            self._ticks_over += 1
            if self._ticks_over > TICKS_TO_STOP:
                self.give_up(overran(OutOfTime.after(self._seconds), looping(frame)))
            raise OutOfTime.after(self._seconds)

    def give_up(self, fault: Fault) -> None:
        with suppress(MemoryError):
            self._pulse.leave(fault)
        os._exit(1)


def _tick_without_a_timer() -> None:
    """Windows has no SIGALRM, so a thread knocks instead."""
    while True:
        time.sleep(TICK)
        _thread.interrupt_main()
