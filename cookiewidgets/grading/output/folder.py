"""Putting results in a folder all at once, without losing anything that was there."""

import hashlib
import json
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from ..intake.downloads import MANIFEST


@contextmanager
def draft_in(out: Path) -> Iterator[Path]:
    """A hidden folder to write in. Making it first shows that `out` can be written to."""
    is_new = not out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=out))
    except OSError as error:
        why = "it is a file" if out.is_file() else error.strerror
        raise ValueError(
            f"Cannot write results in {out} ({why}). Choose another folder with --out."
        ) from None
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            if is_new:
                out.rmdir()  # Only if it is still empty.


def publish(draft: Path, out: Path) -> list[str]:
    """Move the draft's files into place, and say which files had to make way.

    The manifest lists what the last run wrote. Only such a file, unchanged, is ever replaced.
    """
    new = {
        p.relative_to(draft).as_posix(): _digest(p) for p in sorted(draft.rglob("*")) if p.is_file()
    }
    old, notes = _manifest(out), []
    (draft / MANIFEST).write_text(json.dumps(new, indent=1), encoding="utf-8")
    ours = {
        name
        for name in {*old, *new}
        if _digest(out / name) in {old.get(name), new.get(name)} - {None}
    }
    moves = [(out / name, draft / f".old-{n}") for n, name in enumerate(sorted(ours))]
    for path in _in_the_way(out, new, ours):
        names = (path.with_name(f"{path.stem}-kept-{n}{path.suffix}") for n in count(1))
        moves.append((path, next(name for name in names if not os.path.lexists(name))))
        notes.append(
            f"{path} was made or edited outside this command, so it was kept as "
            f"{moves[-1][1].name}."
        )
    with _undisturbed():
        _all_or_none([*moves, *((draft / name, out / name) for name in [*new, MANIFEST])])
        for name in ours - new.keys():
            with suppress(OSError):
                (out / name).parent.rmdir()
    return notes


def _in_the_way(out: Path, new: dict[str, str], ours: set[str]) -> list[Path]:
    folders = {out / folder for name in new for folder in Path(name).parents[:-1]}
    paths = [out / name for name in new if name not in ours]
    return sorted(filter(os.path.lexists, [*paths, *(f for f in folders if not f.is_dir())]))


def _all_or_none(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            os.replace(source, target)
            done.append((source, target))
    except OSError as error:
        for back, moved in reversed(done):
            os.replace(moved, back)
        draft = moves[-1][0].parent
        kept = draft.rename(draft.with_name(draft.name.replace(".draft", "new-results")))
        raise ValueError(
            f"Cannot replace {error.filename} ({error.strerror}). Is it open in another program? "
            f"The earlier results are as they were, and the new ones are in {kept}."
        ) from None


def _manifest(out: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        listed = json.loads((out / MANIFEST).read_bytes()).items()
        return {n: str(d) for n, d in listed if ".." not in Path(n).parts and not Path(n).anchor}
    return {}


def _digest(path: Path) -> str:
    plain_file = path.is_file() and not path.is_symlink()
    return hashlib.sha256(path.read_bytes()).hexdigest() if plain_file else ""


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C in the moment that files are moved comes too late to matter."""
    main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if main else ()
    before = {number: signal.signal(number, signal.SIG_IGN) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
