"""The program that a worker process runs: `python -m cookiewidgets.workers.main`.

It is sent jobs, one at a time. A job is a generator function that takes a guard, and all that
it yields is sent back, followed by None or by a Crash. Its parent is in pool.py.
"""

import gc
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from .forks import die_with_parent
from .heartbeat import Crash, Heartbeat
from .reset import ProcessReset
from .time_limits import ForkCrashed, WorkerGuard
from .wire import HELLO, JobFailed, Link


def main() -> None:
    heartbeat, link = Heartbeat(2), _private_pipes()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # An interrupt is not a bot's fault.
    die_with_parent()
    link.outgoing.write(b"\n" + HELLO)
    link.outgoing.flush()
    sys.path[:], folder, memory, file_size, may_fork = link.receive()
    _set_limits(memory, file_size)
    guard = WorkerGuard(heartbeat, link, ProcessReset(folder), may_fork)
    gc.freeze()
    while True:
        if callable(job := link.receive()):  # Anything else came too late for the last job.
            link.send(_work(job, guard))


def _work(job: Any, guard: WorkerGuard) -> Crash | None:
    with guard.at_work():
        try:
            for answer in job(guard):
                guard.link.send(answer)
        except JobFailed as error:
            guard.link.send(error)
        except ForkCrashed as error:
            return error.crash
    return None


def _private_pipes() -> Link:
    """Move the pipes out of a bot's way. Its own standard streams lead nowhere."""
    link = Link(os.fdopen(os.dup(0), "rb", buffering=0), os.fdopen(os.dup(1), "wb"))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    return link


def _set_limits(memory: int, file_size: int | None) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_DATA: memory}
        limits |= {resource.RLIMIT_FSIZE: file_size} if file_size else {}
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # There is a lower limit already.
                resource.setrlimit(kind, (limit, limit))


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # Without waiting for any thread that a bot started.
