"""Ending a confined process that takes too much time, memory, disk or processes.

The process times itself too, and more finely, so that it can name the line that was running.
But a hand-in can switch that timer off, and cannot reach this one.
"""

import os
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

from ...learner import error_advice
from ...learner.faults import Fault
from .limits import MB, MEMORY_IN_ALL, MOST_FILES, MOST_ON_DISK, MOST_PROCESSES

POLL, GRACE = 0.4, 1.5
TOO_MANY = Fault("crash", f"started more than {MOST_PROCESSES} processes.")
TOO_LARGE = Fault("memory", "ran out of memory.", error_advice.NO_ROOM)
TOO_MUCH_WRITTEN = Fault("crash", f"wrote over {MOST_ON_DISK // MB} MB or {MOST_FILES:,} files.")

_watched: set["Watch"] = set()
_lock = threading.Lock()


class Watch:
    """One process group, which is watched within a `with`. `fault` is why it was ended."""

    def __init__(self, group: int, folder: Path) -> None:
        self.group, self._folder = group, folder
        self.fault: Fault | None = None
        self.charged, self._waits = 0.0, 0
        self._deadlines: list[tuple[float, Fault]] = []
        self._cpu: dict[int, float] = {}

    def __enter__(self) -> None:
        _start_watching()
        with _lock:
            _watched.add(self)

    def __exit__(self, *_: object) -> None:
        with _lock:
            _watched.discard(self)

    @contextmanager
    def limited(self, seconds: float, fault: Fault) -> Iterator[None]:
        """A limit on all the waiting within."""
        self._deadlines.append((self.charged + seconds + GRACE, fault))
        try:
            yield
        finally:
            self._deadlines.pop()

    @contextmanager
    def waiting(self, seconds: float, fault: Fault) -> Iterator[None]:
        """Around a wait for the process, which is the only time that it is charged for."""
        self._deadlines.append((self.charged + seconds + GRACE, fault))
        self._waits += 1
        try:
            yield
        finally:
            self._waits -= 1
            self._deadlines.pop()

    def megabytes(self) -> float:
        """The memory that it does not share with the launcher."""
        total = 0
        for member in _groups()[self.group]:
            with suppress(psutil.Error):
                total += psutil.Process(member).memory_full_info().uss
        return total / MB or 50

    def inspect(self, members: list[int], elapsed: float) -> None:
        if len(members) > MOST_PROCESSES:
            return self._end(TOO_MANY)
        cpu, memory, is_running = _usage(members)
        computed = sum(seconds - self._cpu.get(member, 0) for member, seconds in cpu.items())
        self._cpu = cpu
        if self._waits:  # Computing and sleeping count. Waiting for a core does not.
            self.charged += min(computed, elapsed) if is_running else elapsed
        faults = [fault for deadline, fault in [*self._deadlines] if self.charged > deadline]
        faults += [TOO_LARGE] * (memory > MEMORY_IN_ALL)
        faults += [TOO_MUCH_WRITTEN] * _is_too_full(self._folder)
        return self._end(faults[0]) if faults else None

    def _end(self, fault: Fault) -> None:
        self.fault = self.fault or fault
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self.group, signal.SIGKILL)
            else:
                os.kill(self.group, signal.SIGTERM)


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch_for_ever, daemon=True).start()


def _watch_for_ever() -> None:
    while True:
        time.sleep(POLL)  # If this process is held up for longer, so were the others.
        with _lock:
            groups = _groups() if _watched else {}
            for watch in _watched:
                watch.inspect(groups.get(watch.group, []), POLL)


def _groups() -> dict[int, list[int]]:
    groups = defaultdict(list)
    for pid in psutil.pids():
        with suppress(OSError):
            groups[os.getpgid(pid) if hasattr(os, "getpgid") else pid].append(pid)
    return groups


def _usage(members: list[int]) -> tuple[dict[int, float], int, bool]:
    """Each one's CPU seconds, their memory together, and whether any wants a core."""
    cpu, memory, is_running = {}, 0, False
    for member in members:
        with suppress(psutil.Error), (process := psutil.Process(member)).oneshot():
            cpu[member] = sum(process.cpu_times()[:2])
            memory += process.memory_info().rss
            is_running |= process.status() == psutil.STATUS_RUNNING and hasattr(os, "getpgid")
    return cpu, memory, is_running


def _is_too_full(folder: Path) -> bool:
    """A folder that cannot be listed may hide any amount."""
    folders, files, size = [str(folder)], 0, 0
    while folders and files <= MOST_FILES:
        try:
            with os.scandir(folders.pop()) as entries:
                for entry in entries:
                    files, size = files + 1, size + entry.stat(follow_symlinks=False).st_size
                    folders += [entry.path] if entry.is_dir(follow_symlinks=False) else []
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return True
    return files > MOST_FILES or size > MOST_ON_DISK
