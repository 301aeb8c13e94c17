"""Fresh copies of a worker, made by forking it."""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from .heartbeat import Heartbeat

CAN_FORK = hasattr(os, "fork")


def in_a_fork(work: Callable[[], Any], heartbeat: Heartbeat) -> tuple[bytes, int]:
    """What `work` returns in a copy of this process, pickled, and that copy's exit status."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            die_with_parent()
            with open(writing, "wb") as pipe:
                pipe.write(pickle.dumps(work()))
            os._exit(0)
        finally:
            os._exit(1)
    heartbeat.fork = child
    os.close(writing)
    with open(reading, "rb") as pipe:
        result = pipe.read()
    _, status = os.waitpid(child, 0)
    heartbeat.fork = 0
    return result, os.waitstatus_to_exitcode(status)


def shed_threads(pipes: tuple[Any, ...]) -> None:
    """Go on in a copy of this process, which has only this thread. The original stands still."""
    if os.fork():
        for pipe in pipes:
            pipe.close()
        while True:
            os.kill(os.getpid(), signal.SIGSTOP)
    die_with_parent()


def die_with_parent() -> None:
    """A bot deep in one C call never notices that its parent has gone. Linux can end it even so."""
    if prctl := _prctl():
        pr_set_pdeathsig = 1
        prctl(pr_set_pdeathsig, int(signal.SIGKILL))


@cache
def _prctl() -> Any:
    with suppress(ImportError, OSError, AttributeError):
        import ctypes

        return ctypes.CDLL(None).prctl if sys.platform == "linux" else None
    return None
