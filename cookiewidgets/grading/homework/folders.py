"""Laying out a notebook among the data files and modules that it reads."""

import os
import tempfile
from pathlib import Path

from ...course import Assignment
from ...course.students_copy.making import students_file

Files = dict[str, bytes]
"""By each one's path from the notebook."""


def students_files(homework: Assignment) -> Files:
    """As they are handed out. A file that only the key's secret parts name is not among them."""
    return {name: students_file(path) for name, path in homework.files().items()}


def key_files(homework: Assignment) -> Files:
    return {name: path.read_bytes() for name, path in homework.key_files().items()}


def folder_of(scratch: Path, file: str, content: bytes, files: Files) -> Path:
    """A new folder with this notebook, and these files at their paths from it."""
    top = Path(tempfile.mkdtemp(prefix="files-", dir=scratch))
    (top / file).parent.mkdir(parents=True, exist_ok=True)
    (top / file).write_bytes(content)
    add_files(top, file, files)
    return top


def add_files(top: Path, notebook: str, files: Files) -> None:
    """Put files at their paths from the notebook. One that is there already stays."""
    for name, content in files.items():
        target = Path(os.path.normpath((top / notebook).parent / name))
        if target.is_relative_to(top) and not _is_blocked(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)


def depth_for(files: Files) -> str:
    """The folders that a notebook must lie in, for a path such as ../data to stay inside."""
    return "week/" * max((Path(name).parts.count("..") for name in files), default=0)


def _is_blocked(path: Path) -> bool:
    return path.exists() or any(map(Path.is_file, path.parents))
