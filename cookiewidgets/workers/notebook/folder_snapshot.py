"""A folder as a hand-in's code left it, to be put back after each game."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

Listing = dict[str, tuple[int, ...]]
"""Each file's size and time, by its path from the top. A folder has neither."""


class FolderSnapshot:
    """Keeps a copy of `folder` in `store`, and remembers the working folder."""

    def __init__(self, folder: Path, store: Path) -> None:
        self._folder, self._store, self._working = folder, store, folder
        with suppress(OSError):
            self._working = Path.cwd()
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copytree(folder, store, symlinks=True, dirs_exist_ok=True)
        self._listing = _listing(str(folder))
        self._written: set[str] = set()  # A quick second write may leave the same time.

    def restore(self) -> None:
        found, wanted = _listing(str(self._folder)), self._listing
        self._written |= {name for name in wanted if found.get(name) != wanted[name]}
        for name in sorted(found.keys() - wanted.keys() | self._written, reverse=True):
            path = self._folder / name
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
        self._folder.mkdir(parents=True, exist_ok=True)
        for name in sorted(self._written):
            if wanted[name]:
                shutil.copyfile(self._store / name, self._folder / name)
            else:
                (self._folder / name).mkdir()
        os.chdir(self._working if self._working.is_dir() else self._folder)


def _listing(folder: str, within: str = "") -> Listing:
    found: Listing = {}
    for entry in os.scandir(folder) if os.path.isdir(folder) else ():
        if entry.is_dir(follow_symlinks=False):
            found |= {within + entry.name: (), **_listing(entry.path, f"{within}{entry.name}/")}
        elif entry.is_file(follow_symlinks=False):
            found[within + entry.name] = entry.stat().st_size, entry.stat().st_mtime_ns
    return found
