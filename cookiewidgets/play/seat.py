"""A bot in its seat, with a stream of chance of its own and a limit on its time."""

import random
import sys
import time
import weakref
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from ..engine import AnyGame, Bot, IllegalMove
from .borrow import borrowed_random
from .explanations import explain
from .faults import BotError, OutOfTime
from .mishaps import Mishap, raised, returned
from .quotes import current_line, first_line, is_learners, noting_frame


def made_afresh(bot: Bot) -> Bot:
    """A new instance of a bot that is a class, and any other bot as it is."""
    fresh: Bot = bot() if isinstance(bot, type) else bot
    return fresh


@lru_cache(maxsize=256)
def _jumps_to_itself(code: CodeType) -> bool:
    """Whether it has a one-line `while True: pass`, for which older Pythons report no lines."""
    import dis

    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise OutOfTime in the learner's code once it has run this long.

    It watches each line, because a browser has no threads and a thread gets no signals. That
    stops an endless loop, but not a single call that never returns.
    """
    deadline, watching = time.monotonic() + seconds, True

    def out_of_time() -> OutOfTime:
        error = OutOfTime(f"was still going after {seconds:g} seconds. Is a loop endless?")
        weakref.finalize(error, watch_again).atexit = False
        return error

    def watch_again() -> None:
        """Python drops a watcher that raises. So if a bare `except:` swallows the error, resume."""
        if watching and get_ident() == thread:
            frame: FrameType | None = sys._getframe()
            while frame and frame is not caller:
                if is_learners(frame.f_code.co_filename):
                    frame.f_trace = watch_line
                frame = frame.f_back
            sys.settrace(watch_call)

    def watch_line(frame: FrameType, event: str, arg: object) -> Any:
        if time.monotonic() > deadline:
            raise out_of_time()
        return watch_line

    def watch_call(frame: FrameType, event: str, arg: object) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return None
        frame.f_trace_opcodes = sys.version_info < (3, 12) and _jumps_to_itself(frame.f_code)
        return watch_line(frame, event, arg)

    before, thread = sys.gettrace(), get_ident()
    caller = sys._getframe(2)  # Past this frame and contextlib's is the `with` statement.
    sys.settrace(watch_call)
    try:
        yield
    finally:
        watching = False
        sys.settrace(before)


class Seat:
    """A bot for the length of one game. What it does to `random` steers no rival."""

    def __init__(self, bot: Bot, seat: int, seed: int, *, seconds: float) -> None:
        self.bot, self.seat = bot, seat
        self._rng = random.Random(f"seat {seat} {seed}")
        self._seconds = seconds
        self._player: Bot | None = None

    def choose(self, game: AnyGame, frames: list[FrameType]) -> Any:
        """Whatever the bot answers. Its frame goes in `frames`. Its errors become a BotError."""
        view = game.view(self.seat)
        try:
            with borrowed_random(self._rng), time_limit(self._seconds):
                if self._player is None:
                    self._player = made_afresh(self.bot)
                return noting_frame(self._player, frames)(view)
        except (Exception, SystemExit, OutOfTime) as error:
            raise self._fault(raised(error, self._seconds), game) from error

    def move(self, game: AnyGame) -> None:
        """Let the bot make its move, or raise BotError and change nothing."""
        frames: list[FrameType] = []
        move = self.choose(game, frames)
        try:
            game.apply(self.seat, move)
        except IllegalMove as error:
            quote = current_line(frames[0]) if frames else first_line(self._player)
            raise self._fault(returned(game, move, error, quote), game) from None

    def _fault(self, mishap: Mishap, game: AnyGame) -> BotError:
        return explain(mishap, game.view(self.seat)).as_error(self.bot, self.seat)
