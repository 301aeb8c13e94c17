"""Stopping a learner's code that runs too long, with no thread and no signal."""

import sys
import time
import weakref
from _thread import get_ident
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from .tracebacks import is_learners

IN_A_BROWSER = sys.platform == "emscripten"
"""There is then no other process to run code in, and no way for the learner to interrupt it."""


class OutOfTime(BaseException):
    """Stops code that runs too long. Its own `except Exception` does not catch this."""

    @classmethod
    def after(cls, seconds: float) -> "OutOfTime":
        return cls(f"was still going after {seconds:g} second{'' if seconds == 1 else 's'}.")


class OverBudget(OutOfTime):
    """No one move took too long, but together they have."""

    @classmethod
    def after(cls, seconds: float) -> "OutOfTime":
        return cls(f"used up its {seconds:g} second{'' if seconds == 1 else 's'} for one game.")


class TimeLimit:
    """Watches each line, because a browser has no threads and a thread gets no signals.

    That stops an endless loop, but not a single call that never returns. A worker process has
    a limit that does, in workers/time_limits.py.
    """

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    def call(self, function: Callable[..., Any], *given: Any) -> Any:
        """`function(*given)`, or OutOfTime."""
        before, tracer = sys.gettrace(), _Tracer(self.seconds, sys._getframe(1))
        sys.settrace(tracer.on_call)
        try:
            return function(*given)
        finally:
            tracer.caller = None
            sys.settrace(before)

    def blames(self, error: BaseException) -> bool:
        """Whether an error that came out of `call` is the code's own doing."""
        return not isinstance(error, KeyboardInterrupt)


class _Tracer:
    """Raises OutOfTime in the learner's frames below `caller`, for as long as that is set."""

    def __init__(self, seconds: float, caller: FrameType | None) -> None:
        self.caller, self._thread = caller, get_ident()
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

    def on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        frame.f_trace_opcodes = sys.version_info < (3, 12) and _jumps_to_itself(frame.f_code)
        return self._on_line(frame, event, arg)

    def _on_line(self, frame: FrameType, event: str, arg: object) -> Any:
        if time.monotonic() > self._deadline:
            raise self._out_of_time()
        return self._on_line

    def _out_of_time(self) -> OutOfTime:
        error = OutOfTime.after(self._seconds)
        weakref.finalize(error, self._resume).atexit = False
        return error

    def _resume(self) -> None:
        """Python drops a tracer that raises. So if a bare `except:` swallows the error, go on."""
        if self.caller and get_ident() == self._thread:
            frame: FrameType | None = sys._getframe()
            while frame and frame is not self.caller:
                if is_learners(frame.f_code.co_filename):
                    frame.f_trace = self._on_line
                frame = frame.f_back
            sys.settrace(self.on_call)


@lru_cache(maxsize=256)
def _jumps_to_itself(code: CodeType) -> bool:
    """Whether it has a one-line `while True: pass`, for which older Pythons report no lines."""
    import dis

    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))
