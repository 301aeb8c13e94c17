"""The results of a run so far, kept so that a run that was stopped goes on where it was.

It is a cache, and no promise: what another format or another release wrote is worked out again.
"""

import errno
import hashlib
import pickle
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any

from .. import __version__
from .downloads import Student

NAME = ".cookiewidgets-unfinished.db"
FORMAT = 1
LEAST_DISK = 5_000_000


def key_for(*facts: object) -> str:
    """A name for whatever follows from these facts, in this release."""
    return hashlib.sha256(repr((FORMAT, __version__, sys.version, facts)).encode()).hexdigest()


def digest_of(student: Student) -> list[tuple[str, int, str]]:
    """Something that changes whenever the student's files do."""
    files = []
    for upload in [*student.uploads, *student.shared]:
        try:
            digest = hashlib.sha256(upload.file.read()).hexdigest()
        except ValueError as error:
            digest = str(error)
        files.append((upload.path, upload.number, digest))
    return files


def check_disk(scratch: Path) -> None:
    """Code that ran on a full disk may have failed by no fault of its own, so keep no result."""
    if shutil.disk_usage(scratch).free < LEAST_DISK:
        raise OSError(errno.ENOSPC, "The disk is full", str(scratch))


class Journal:
    """Values by key, in a file in the results' folder. Use it in a `with`. Threads may share it."""

    def __init__(self, out: Path) -> None:
        self._path, self._lock = out / NAME, Lock()
        self._file: sqlite3.Connection | None = None

    def __enter__(self) -> "Journal":
        return self

    def __exit__(self, *_: object) -> None:
        if self._file:
            self._file.close()

    def get(self, key: str) -> Any:
        """The value, or None."""
        if self._path.exists():
            with suppress(Exception), self._open() as file:
                (value,) = file.execute("select value from done where key = ?", [key]).fetchone()
                return pickle.loads(value)
        return None

    def put(self, key: str, value: object) -> None:
        try:
            with self._open() as file, file:
                file.execute("replace into done values (?, ?)", [key, pickle.dumps(value)])
        except sqlite3.Error as error:
            raise OSError(
                f"Cannot save results in {self._path} ({error}). Make room, and give the same "
                "command to go on. If that file is damaged, delete it."
            ) from None

    def discard(self) -> None:
        """The run is over."""
        self.__exit__()
        self._path.unlink(missing_ok=True)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._file is None:
                self._file = sqlite3.connect(self._path, check_same_thread=False)
                self._file.execute("pragma synchronous = off")
                self._file.execute("create table if not exists done (key primary key, value)")
            yield self._file
