"""Worker processes, seen from their parent: starting them, watching them and ending them."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from ..learner.faults import Fault, crashed, overran
from ..learner.time_limit import OutOfTime
from ..learner.tracebacks import PACKAGE
from .guards import Guard, Pulse, Spot
from .referee import LOADING
from .wire import HELLO, receive, send

POLL = 0.05
GRACE = 1.5  # How long past a bot's limit a worker may show no sign of life.
SECONDS_TO_START = 60.0
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}

Job = Callable[[Guard], Iterator[Any]]
Answer = TypeVar("Answer")
Task = Generator[Job, Any, Answer]
"""It yields jobs in turn, and is sent the last answer to each, which may be None or a Crash."""


class NoWorkers(RuntimeError):
    """This Python cannot start another."""


@dataclass(frozen=True)
class Quarters:
    """Where workers run, and how many bytes each may use, and write to one file."""

    folder: str | None = None
    memory: int = 1 << 30
    file_size: int | None = None


@dataclass(frozen=True)
class Crash:
    """A worker is gone. `spot` is who was moving, or None if nobody was."""

    spot: Spot | None
    fault: Fault

    def note_in(self, crashes: dict[tuple[int, int], tuple[int, Fault]]) -> None:
        """Have the game stop at this move when it is played again."""
        if self.spot:
            game, seat, move = self.spot
            fault = replace(self.fault, seat=seat)
            crashes[game, seat] = (LOADING if (game, seat) in crashes else move, fault)


class Worker:
    """One process. All that it says goes in the inbox, and then b"" once it is gone."""

    def __init__(self, inbox: "SimpleQueue[tuple[Worker, bytes]]", quarters: Quarters) -> None:
        self.busy = self.started = False
        self.verdict: Fault | None = None
        self._signs, self._silence = b"", 0.0
        with tempfile.TemporaryFile() as file:
            file.write(bytes(Pulse.SIZE))
            file.flush()
            self.pulse = Pulse(file.fileno())
            self.process = subprocess.Popen(
                [sys.executable, "-m", f"{__package__}.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=file,  # The one way to hand over an open file that works everywhere.
                cwd=os.path.dirname(os.path.dirname(PACKAGE)),
                env=os.environ | ENVIRONMENT,
                start_new_session=True,  # Ctrl-C is for the parent, which then ends us.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        threading.Thread(target=self._listen, args=(inbox,), daemon=True).start()
        path = [os.path.abspath(folder) for folder in sys.path]
        folder = os.path.abspath(quarters.folder or os.curdir)
        self.send((path, folder, quarters.memory, quarters.file_size))

    def send(self, message: object) -> None:
        assert self.process.stdin
        with suppress(OSError):  # If it has gone, `_listen` says so.
            send(self.process.stdin, message)

    def _listen(self, inbox: "SimpleQueue[tuple[Worker, bytes]]") -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            self.started = any(line == HELLO for line in pipe)
            while message := receive(pipe):
                inbox.put((self, message))
        inbox.put((self, b""))

    def watch(self, elapsed: float) -> None:
        """End a worker that is stuck where its own timer cannot reach."""
        signs, (_, seconds) = self.pulse.signs_of_life(), self.pulse.marked()
        self._silence = self._silence + elapsed if self.busy and signs == self._signs else 0.0
        self._signs = signs
        if self._silence > (seconds + GRACE if seconds else SECONDS_TO_START):
            self.verdict = overran(OutOfTime.after(seconds))
            self.kill()

    def kill(self) -> None:
        if sys.platform != "win32" and self.process.returncode is None:
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)  # With whatever a bot started.
        self.process.kill()

    def end(self) -> Crash:
        """Make sure that it is gone, and say what it was doing."""
        self.kill()
        self.process.wait()
        assert self.process.stdin
        with suppress(OSError):
            self.process.stdin.close()
        spot, seconds = self.pulse.marked()
        fault = self.pulse.last_words() or self.verdict or crashed()
        self.pulse.memory.close()
        return Crash(spot if seconds else None, fault)


class Crew:
    """Up to `size` workers, started as they are needed. Use it in a `with`, which ends them."""

    def __init__(self, size: int, quarters: Quarters) -> None:
        self.size, self._quarters = size, quarters
        self._workers: list[Worker] = []
        self._inbox: SimpleQueue[tuple[Worker, bytes]] = SimpleQueue()
        self._watched = time.monotonic()
        self._unexplained = 0

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
        while self._workers:
            self._workers.pop().end()

    @property
    def has_room(self) -> bool:
        return sum(worker.busy for worker in self._workers) < self.size

    def hire(self, count: int) -> None:
        """Have this many workers running."""
        try:
            while len(self._workers) < count:
                if not sys.executable or getattr(sys, "frozen", False):
                    raise OSError("there is no Python program to run")
                self._workers.append(Worker(self._inbox, self._quarters))
        except (OSError, RuntimeError, ValueError) as error:
            raise NoWorkers(f"no worker process can be started ({error})") from error

    def start(self, job: Job) -> Worker:
        """Give a job to a free worker."""
        self.hire(1 + sum(worker.busy for worker in self._workers))
        worker = next(worker for worker in self._workers if not worker.busy)
        worker.busy = True
        worker.send(job)
        return worker

    def news(self) -> Iterator[tuple[Worker, Any]]:
        """Wait a moment for a worker's next answer. A job ends with None, or with a Crash."""
        now = time.monotonic()
        if now - self._watched >= POLL:
            for worker in self._workers:  # If we were held up ourselves, so was the worker.
                worker.watch(min(now - self._watched, 2 * POLL))
            self._watched = now
        try:
            worker, message = self._inbox.get(timeout=POLL)
        except Empty:
            return
        answer = pickle.loads(message) if message else self._lost(worker)
        if message:
            self._unexplained = 0
        if worker.busy:
            worker.busy = bool(message) and answer is not None
            yield worker, answer

    def _lost(self, worker: Worker) -> Crash:
        self._workers.remove(worker)
        crash = worker.end()
        self._unexplained += crash.spot is None
        if not worker.started or self._unexplained > 2 * self.size:
            status = worker.process.returncode
            raise NoWorkers(f"the worker processes stop as they start (exit status {status})")
        return crash

    def run(self, job: Job) -> list[Any]:
        """All the answers to one job, while no other is running. The last may be a Crash."""
        worker, answers = self.start(job), list[Any]()
        while worker.busy:
            answers += [answer for _, answer in self.news() if answer is not None]
        return answers

    def finish(self, tasks: Iterable[Task[Answer]]) -> Iterator[tuple[int, Answer]]:
        """Each task's number and result, as it ends. A task begins only when a worker is free."""
        waiting = enumerate(tasks)
        running: dict[Worker, tuple[int, Task[Answer], Any]] = {}
        ready: list[tuple[int, Task[Answer], Any]] = []
        while True:
            while ready or (self.has_room and (ready := [(*t, None) for t in islice(waiting, 1)])):
                number, task, answer = ready.pop()
                try:
                    running[self.start(task.send(answer))] = number, task, None
                except StopIteration as end:
                    yield number, end.value
            if not running:
                return
            for worker, answer in self.news():
                if answer is not None:
                    running[worker] = (*running[worker][:2], answer)
                if not worker.busy:
                    ready.append(running.pop(worker))
