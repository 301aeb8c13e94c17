"""Keeping a bot to its time: by a timer in a worker, and line by line anywhere else."""

import _thread
import gc
import math
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from ..learner.faults import Fault, overran
from ..learner.time_limit import OutOfTime, OverBudget, TimeLimit, trace_if_overdue
from ..learner.tracebacks import looping
from .forks import in_a_fork, shed_threads
from .heartbeat import NOWHERE, Crash, Heartbeat, Spot
from .wire import Link

TICK = 0.01
TICKS_TO_STOP = 10  # A bot that goes on for this long after OutOfTime has swallowed it.

T = TypeVar("T")


class Guard:
    """The guard for a process that is not ours to end. It cannot stop one call that hangs."""

    spot: Spot = NOWHERE
    """Whose code is about to run."""

    def afresh(self, work: Callable[[], T]) -> T:
        """`work()`, in a process that shows as little as it can of earlier work."""
        return work()

    def limit(self, seconds: float, budget: float = math.inf) -> TimeLimit:
        """A limit on each call. In a worker, there is a `budget` for all of them together."""
        return TimeLimit(seconds)

    def give_up(self, fault: Fault) -> None:
        """End the process, if it is ours to end."""


class ForkCrashed(Exception):
    """The copy of a worker has gone, though the worker has not."""

    def __init__(self, crash: Crash) -> None:
        self.crash = crash


class SignalLimit(TimeLimit):
    """Charges for the time that code computes or sleeps, but not for waiting its turn on a busy
    machine. It costs a call almost nothing, since the sums are done on a timer."""

    def __init__(self, seconds: float, budget: float, guard: "WorkerGuard") -> None:
        self.seconds, self._budget, self._guard = seconds, budget, guard
        self.used = self._began = self._spent = 0.0
        self._ticks_over = 0

    def call(self, function: Callable[..., Any], *given: Any) -> Any:
        guard = self._guard
        guard.heartbeat.mark(guard.spot, self.seconds)
        self._began, self._spent, self._ticks_over = time.perf_counter(), 0.0, 0
        try:
            guard.running = self
            answer = function(*given)
        finally:
            guard.running = None
        if self._ticks_over:
            raise self._error()
        return answer

    def blames(self, error: BaseException) -> bool:
        return True

    def charge(self, seconds: float, frame: FrameType | None) -> None:
        self.used += seconds
        self._spent = min(self._spent + seconds, time.perf_counter() - self._began)
        if self._spent > self.seconds or self.used > self._budget:
            self._ticks_over += 1
            if self._ticks_over > TICKS_TO_STOP:
                self._guard.give_up(overran(self._error(), looping(frame)))
            raise self._error()

    def _error(self) -> OutOfTime:
        if self._spent > self.seconds:
            return OutOfTime.after(self.seconds)
        return OverBudget.after(self._budget)


class WorkerGuard(Guard):
    """The guard in a worker. Between games it resets the process, or else forks it."""

    def __init__(
        self, heartbeat: Heartbeat, link: Link, reset: Callable[[], None], may_fork: bool
    ) -> None:
        self.heartbeat, self.link, self.reset, self._may_fork = heartbeat, link, reset, may_fork
        self.running: SignalLimit | None = None
        self.is_used_up = False
        """Whether the state that was to be kept has been played with, for want of a fork."""
        self._keeps_state = self._is_a_fork = False
        self._ticks, self._cpu, self._parent = 0, 0.0, os.getppid()
        if not hasattr(signal, "setitimer"):
            signal.signal(signal.SIGINT, self._tick)
            _thread.start_new_thread(_tick_without_a_timer, ())

    @contextmanager
    def at_work(self) -> Iterator[None]:
        """Around a job. An idle worker takes no ticks, and is nobody's to blame."""
        self.spot = NOWHERE
        self._set_timer(TICK)
        yield
        self._set_timer(0)
        self.heartbeat.clear()

    def keep_state(self) -> None:
        """From now on, `afresh` starts from the process as it is now."""
        self._keeps_state, self.is_used_up = True, False
        self.heartbeat.clear()
        if self._may_fork and threading.active_count() > 1:
            shed_threads(self.link)
        self._set_timer(TICK)
        gc.collect()
        gc.freeze()  # Or each fork's collector would touch, and so copy, every page.

    def afresh(self, work: Callable[[], T]) -> T:
        if self._is_a_fork:  # Whoever shares one among games answers for its state.
            return self._timed(work)
        if self._keeps_state and self._may_fork:
            return self._forked(work)
        if not self._keeps_state:
            self.reset()
        self.is_used_up = True
        return self._timed(work)

    def _forked(self, work: Callable[[], T]) -> T:
        self._set_timer(0)  # Our ticks would pass for the copy's signs of life.
        self._is_a_fork = True
        pickled, status = in_a_fork(partial(self._timed, work), self.heartbeat)
        self._is_a_fork = False
        self._set_timer(TICK)
        if status or not pickled:
            raise ForkCrashed(self.heartbeat.crash(status))
        result: T = pickle.loads(pickled)
        return result

    def _timed(self, work: Callable[[], T]) -> T:
        self._set_timer(TICK)  # A fork has none, and a bot may have taken it over.
        return work()

    def limit(self, seconds: float, budget: float = math.inf) -> SignalLimit:
        return SignalLimit(seconds, budget, self)

    def give_up(self, fault: Fault) -> None:
        with suppress(MemoryError):
            self.heartbeat.leave(fault)
        os._exit(1)

    def _set_timer(self, seconds: float) -> None:
        self._cpu, self._parent = time.process_time(), os.getppid()
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self._tick)
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def _tick(self, _: int, frame: FrameType | None) -> None:
        self._ticks += 1
        self.heartbeat.beat(self._ticks)
        before, self._cpu = self._cpu, time.process_time()
        if os.getppid() != self._parent:
            os._exit(1)
        trace_if_overdue()
        if self.running:
            computed = self._cpu - before  # Next to nothing means asleep.
            self.running.charge(computed if computed > TICK / 10 else TICK, frame)


def _tick_without_a_timer() -> None:
    """Windows has no SIGALRM, so a thread knocks instead."""
    while True:
        time.sleep(TICK)
        _thread.interrupt_main()
