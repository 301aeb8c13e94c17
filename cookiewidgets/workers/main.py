"""The program that a worker process runs: `python -m cookiewidgets.workers.main`.

It is sent jobs, one at a time. A job is a generator function that takes a guard, and all that
it yields is sent back, followed by None. Its parent is in pool.py.
"""

import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO

from .heartbeat import Heartbeat
from .reset import ProcessReset
from .time_limits import WorkerGuard
from .wire import HELLO, JobFailed, receive, send


def main() -> None:
    heartbeat = Heartbeat(2)
    from_parent, to_parent = _private_pipes()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(from_parent, inbox), daemon=True).start()
    _die_with_parent()
    to_parent.write(b"\n" + HELLO)
    to_parent.flush()
    sys.path[:], folder, memory, file_size = pickle.loads(inbox.get())
    _set_limits(memory, file_size)
    guard = WorkerGuard(heartbeat, ProcessReset(folder))
    gc.freeze()
    while True:
        job = pickle.loads(inbox.get())
        try:
            for answer in job(guard):
                send(to_parent, answer)
        except JobFailed as error:
            send(to_parent, error)
        heartbeat.mark((0, 0, 0), 0)
        send(to_parent, None)


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of a bot's way. Its own standard streams lead nowhere."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    return pipes


def _listen(pipe: BinaryIO, inbox: SimpleQueue[bytes]) -> None:
    if hasattr(signal, "pthread_sigmask"):  # The timer is for the thread that runs the bots.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
    while message := receive(pipe):
        inbox.put(message)
    os._exit(0)  # The parent has gone.


def _die_with_parent() -> None:
    """A bot deep in one C call keeps `_listen` from running. Linux can end us even then."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            pr_set_pdeathsig = 1
            ctypes.CDLL(None).prctl(pr_set_pdeathsig, int(signal.SIGKILL))


def _set_limits(memory: int, file_size: int | None) -> None:
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_DATA: memory}
        limits |= {resource.RLIMIT_FSIZE: file_size} if file_size else {}
        for kind, limit in limits.items():
            with suppress(ValueError, OSError):  # There is a lower limit already.
                resource.setrlimit(kind, (limit, limit))


if __name__ == "__main__":
    main()
