"""Changing a running room to a new class, or back to an earlier one."""

import secrets
import shlex
import time
from pathlib import Path
from typing import NamedTuple

from ..embed.script import as_script
from ..screens.screen import Data
from .network import addresses
from .network.admission import Door
from .network.hub import Hub
from .people import hashed
from .plan import activities_for
from .room import Room
from .storage import class_files
from .storage.store import Store


class EarlierClass(NamedTuple):
    people: int
    opened_at: str
    kept_in: Path
    came_from: Path


class Sections:
    """Whatever may fail is done first, so that the present class can then go on."""

    def __init__(self, what: str, address: str, port: int) -> None:
        self._what, self._address, self._port = what, address, port
        self._earlier: dict[str, EarlierClass] = {}

    def earlier(self) -> list[Data]:
        return [
            {"code": code, "people": each.people, "openedAt": each.opened_at}
            for code, each in reversed(self._earlier.items())
        ]

    def open_store(self, path: Path, seed: str) -> Store:
        store = Store(path)
        store.set("seed", seed)
        store.set("port", str(self._port))
        return store

    def start_new(self, hub: Hub) -> None:
        seed = secrets.token_hex(16)
        activities, path = activities_for(self._what, seed), class_files.working_file(hub.store)
        self._leave(hub, freeing=path)
        store = self.open_store(path, seed)
        store.set("script", hashed(as_script(self._what).source))
        self._enter(
            hub, Room(activities, store, time.monotonic()), store, "A new class has started"
        )

    def go_back(self, code: str, hub: Hub) -> None:
        """The class returns to the file that it was in, where a restart will look for it."""
        if code not in self._earlier:
            return
        *_, kept_in, came_from = self._earlier[code]
        room, store = self._reopened(kept_in)
        try:
            self._leave(hub, freeing=None if came_from == kept_in else came_from)
        except ValueError:
            store.close()
            raise
        del self._earlier[code]
        store.move_to(came_from)
        self._enter(hub, room, store, "An earlier class continues")

    def _reopened(self, path: Path) -> tuple[Room, Store]:
        if not path.exists():
            raise ValueError(f"{path} has been moved or deleted. Put it back, and try again.")
        store = Store(path)
        try:
            activities = activities_for(self._what, store.setting("seed", ""))
            return Room(activities, store, time.monotonic()), store
        except ValueError:
            store.close()
            raise

    def _leave(self, hub: Hub, freeing: Path | None) -> None:
        """End the present class, and note where it is. One that nobody joined is not kept."""
        path = hub.store.path
        is_working_file = path == class_files.working_file(hub.store)
        if freeing and freeing != path:
            print(where_it_is(class_files.put_aside(freeing)), end="")
        opened_at = class_files.time_opened(hub.store)
        class_files.end_class(hub.store)
        hub.store.close()
        if kept := class_files.put_aside(path) if is_working_file else path:
            self._earlier[hub.door.code] = EarlierClass(
                len([*hub.room.people]), opened_at, kept, path
            )

    def _enter(self, hub: Hub, room: Room, store: Store, news: str) -> None:
        """The host's address stays the same, so that the projector's page goes on."""
        store.set("secret", hub.door.secret)
        door, path_before = Door(store), hub.store.path
        hub.change_to(room, store, door, addresses.invitation(self._address, door))
        print(f"\n{news}. Join: {addresses.join_address(self._address, door)}")
        if store.path != path_before:
            print(f"If the room crashes, run it again with: --data {shlex.quote(str(store.path))}")
        last = next(reversed(self._earlier.values()), None)
        print(where_it_is(last.kept_in if last else None), end="", flush=True)


def where_it_is(kept: Path | None) -> str:
    if not kept:
        return ""
    return f"The previous class is saved. To open it, use: --data {shlex.quote(str(kept))}\n"
