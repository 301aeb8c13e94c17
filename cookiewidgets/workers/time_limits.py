"""Keeping a bot to its time: by a timer in a worker, and line by line anywhere else."""

import _thread
import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from ..learner.faults import Fault, overran
from ..learner.time_limit import OutOfTime, TimeLimit
from ..learner.tracebacks import looping
from .heartbeat import Heartbeat, Spot

TICK = 0.01
TICKS_TO_STOP = 10  # A bot that goes on for this long after OutOfTime has swallowed it.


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

    def __init__(self, heartbeat: Heartbeat, reset: Callable[[int], None]) -> None:
        self._heartbeat, self._reset = heartbeat, reset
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
        self._reset(seed)

    def limit(self, seconds: float) -> TimeLimit:
        return SignalLimit(seconds, self)

    def call(self, seconds: float, function: Callable[..., Any], given: tuple[Any, ...]) -> Any:
        self._heartbeat.mark(self.spot, seconds)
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
        self._heartbeat.beat(self._ticks)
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
            self._heartbeat.leave(fault)
        os._exit(1)


def _tick_without_a_timer() -> None:
    """Windows has no SIGALRM, so a thread knocks instead."""
    while True:
        time.sleep(TICK)
        _thread.interrupt_main()
