"""The program that a worker process runs: `python -m cookiewidgets.arena.worker`.

It is sent jobs, one at a time. A job is a generator function that takes a guard, and all that
it yields is sent back, followed by None. Its parent is in crew.py.
"""

import gc
import math
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any, BinaryIO

from ..play.games import BOTS
from .guards import Pulse, WorkerGuard
from .packing import is_learners_module
from .wire import HELLO, receive, send


def main() -> None:
    pulse = Pulse(2)
    from_parent, to_parent = _private_pipes()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(from_parent, inbox), daemon=True).start()
    _die_with_parent()
    to_parent.write(b"\n" + HELLO)
    to_parent.flush()
    sys.path[:], folder, memory, file_size = pickle.loads(inbox.get())
    _set_limits(memory, file_size)
    guard = WorkerGuard(pulse, Tidier(folder))
    gc.freeze()
    while True:
        job = pickle.loads(inbox.get())
        for answer in job(guard):
            send(to_parent, answer)
        pulse.mark((0, 0, 0), 0)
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


class Tidier:
    """Puts the process back as it was, so that a game goes the same way on any worker."""

    def __init__(self, folder: str) -> None:
        self._folder, self._depth = folder, sys.getrecursionlimit()
        shared = [math, *(import_module(f"cookiewidgets.{game}") for game in BOTS), *BOTS.values()]
        self._names = [(vars(module), dict(vars(module))) for module in shared]
        self._modules = set(sys.modules)

    def __call__(self, seed: int) -> None:
        for names, as_they_were in self._names:  # In case of `swap.likeness = my_likeness`.
            names.update(as_they_were)
        with suppress(OSError):
            os.chdir(self._folder)
        sys.setrecursionlimit(self._depth)
        gc.collect()  # A bot and its globals are a cycle, and may be a large one.
        if len(sys.modules) != len(self._modules):
            for name in sys.modules.keys() - self._modules:
                if is_learners_module(sys.modules[name]):
                    del sys.modules[name]
            if set(sys.modules) != self._modules:  # A library came in. Spare collecting it.
                gc.freeze()
            self._modules = set(sys.modules)
        if "numpy" in sys.modules:
            numpy_random: Any = import_module("numpy.random")
            numpy_random.seed(seed % 2**32)


if __name__ == "__main__":
    main()
