"""Noting which of its lines a bot returned by, since a wrong answer leaves no traceback."""

import sys
from types import CodeType, FrameType
from typing import Any

from ..engine import Bot
from .tracebacks import Call, is_learners

_TOOL = 4  # Of `sys.monitoring`'s six, debuggers, coverage and profilers have 0 to 2.
_returning: list[FrameType] = []


class NotingReturns:
    """Calls a bot whose code is `code`. `left_by` is then the line by which it returned."""

    def __init__(self, bot: Bot, code: CodeType) -> None:
        self._bot, self._code = bot, code
        self.left_by: Call = code, code.co_firstlineno
        if sys.version_info >= (3, 12):  # Here `setprofile` is slow, and this costs nothing.
            if sys.monitoring.get_tool(_TOOL) is None:
                sys.monitoring.use_tool_id(_TOOL, __package__)
                sys.monitoring.register_callback(_TOOL, sys.monitoring.events.PY_RETURN, _on_return)
            if sys.monitoring.get_tool(_TOOL) == __package__:
                sys.monitoring.set_local_events(_TOOL, code, sys.monitoring.events.PY_RETURN)

    def __call__(self, view: Any) -> Any:
        profiling = sys.version_info < (3, 12) and not sys.getprofile()
        frames = _returning

        def on_call(frame: FrameType, _event: str, _: object) -> None:
            if frame.f_code is self._code:
                sys.setprofile(None)
                frames.append(frame)  # A frame that has finished still knows its last line.

        if profiling:
            frames = []
            sys.setprofile(on_call)
        try:
            answer = self._bot(view)
        finally:
            if profiling:
                sys.setprofile(None)
        if frames and (frame := frames.pop()).f_code is self._code:
            self.left_by = self._code, frame.f_lineno
        return answer


def _on_return(*_: object) -> None:
    _returning[:] = [sys._getframe(1)]


def learners_code(bot: object) -> CodeType | None:
    """The code that runs when this is called, if it is the learner's. It may be wrapped."""
    inner = [getattr(bot, name, None) for name in ("func", "__wrapped__", "__call__")]
    codes = (getattr(each, "__code__", None) for each in (bot, *inner))
    return next((c for c in codes if isinstance(c, CodeType) and is_learners(c.co_filename)), None)
