"""In a confined process: running the hand-in's cells, and keeping what they leave."""

import gc
import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from ...learner.faults import Fault
from ..confined import serving
from ..confined.limits import MEMORY
from .cells import Cell
from .folder_snapshot import FolderSnapshot
from .run import FileRun

SECONDS_FOR_THREADS = 5.0


@dataclass
class _Loaded:
    run: FileRun
    folder: Path
    snapshot: FolderSnapshot | None = None


_loaded: list[_Loaded] = []  # A process holds one hand-in at most.


def names() -> dict[str, Any]:
    """All that the code has defined."""
    return _loaded[0].run.names


def start(folder: Path, file: str, cells: list[Cell], is_notebook: bool) -> None:
    os.chdir(folder)
    _loaded.append(_Loaded(FileRun(folder / file, cells, is_notebook), folder))


def run_cell(cell: Cell, seconds: float) -> tuple[Fault | None, float]:
    """What stopped it, and how long it took. One that leaves memory full ends the process."""
    with serving.timer.ticking():
        limit = serving.timer.limit(seconds)
        fault = _loaded[0].run.fault_in(cell, limit)
    if fault and fault.kind in ("memory", "time") and not _has_room():
        serving.give_up(fault)
    return fault, limit.used


def keep(imports: tuple[str, ...]) -> bool:
    """Get ready for games that each start from here. Say whether threads were still running.

    `imports` are made now, so that each game need not.
    """
    loaded, left_threads = _loaded[0], _wait_for_threads()
    for module in imports:
        with suppress(Exception):
            import_module(module)
    loaded.run.close()
    loaded.snapshot = FolderSnapshot(loaded.folder, loaded.folder.with_name("loaded"))
    loaded.snapshot.restore()
    serving.get_ready_to_fork()
    return left_threads


def restore_files() -> None:
    if snapshot := _loaded[0].snapshot:
        snapshot.restore()


def _has_room() -> bool:
    gc.collect()
    try:
        return bool(bytes(MEMORY // 5))
    except MemoryError:
        return False


def _wait_for_threads() -> bool:
    """Python waits for them before it exits."""
    others = [thread for thread in threading.enumerate() if thread is not threading.main_thread()]
    for thread in others:
        thread.join(0.05 if thread.daemon else SECONDS_FOR_THREADS / len(others))
    return any(thread.is_alive() for thread in others)
