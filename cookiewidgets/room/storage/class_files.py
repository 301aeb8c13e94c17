"""One file for each class: when a room goes on, and where the last one is put."""

import os
import time
from contextlib import closing, suppress
from pathlib import Path

from .store import Store

BACK_WITHIN = 20 * 60  # Seconds. A room that died longer ago than this had another class.
_TIME = "%Y-%m-%d-%H%M"


def was_cut_short(path: Path) -> bool:
    """Whether the room in this file died a moment ago, with its class unfinished."""
    if not path.exists():
        return False
    is_recent = time.time() - path.stat().st_mtime < BACK_WITHIN
    with closing(Store(path)) as store:
        if not is_recent:
            end_class(store)  # Opening the file has made it look recent.
        kinds = {event.kind for event in store.events()}
        was_a_rehearsal = "begin" in kinds and "join" not in kinds
        return store.get("in_class") == "yes" and not was_a_rehearsal


def note_life(store: Store, *, is_over: bool) -> None:
    """A running room touches its file, so that the file says when it died."""
    with suppress(OSError):  # Someone may have moved the file. The room still has it open.
        os.utime(store.path)
    state = "no" if is_over else "yes"
    if store.get("in_class") != state:
        store.set("in_class", state)


def end_class(store: Store) -> None:
    store.set("in_class", "no")


def class_name(store: Store) -> str:
    """It begins the name of each download, and names the file once the room is put aside."""
    return working_file(store).stem + _date_and_code(store)


def time_opened(store: Store) -> str:
    """Such as "09:30"."""
    return time.strftime("%H:%M", time.strptime(_opened(store), _TIME))


def working_file(store: Store) -> Path:
    """Where the next class goes. A file that has been put aside keeps its name and its class."""
    return store.path.with_stem(store.path.stem.partition(_date_and_code(store))[0])


def _date_and_code(store: Store) -> str:
    return f"-{_opened(store)}-{store.get('code')}"


def _opened(store: Store) -> str:
    return store.setting("opened", time.strftime(_TIME))


def put_aside(path: Path) -> Path | None:
    """Free the path for a new room, and say where the old one is. One that nobody joined goes."""
    if not path.exists():
        return None
    last_used = time.localtime(path.stat().st_mtime)
    with closing(Store(path)) as store:
        end_class(store)
        store.setting("opened", time.strftime(_TIME, last_used))
        name, was_used = class_name(store), any(each.kind == "join" for each in store.events())
    if not was_used:
        path.unlink()
        return None
    kept = path.with_name(name + path.suffix)
    while kept.exists():
        kept = kept.with_stem(f"{kept.stem}-again")
    return path.rename(kept)
