"""Opening a room: a new one for each class, or the same one after a crash."""

import secrets
import shlex
import signal
import socket
import time
from contextlib import closing, suppress
from pathlib import Path

from ..embed.script import as_script
from ..engine.words import counted
from .games.friends import MOST_FRIENDS
from .network import addresses, event_loop
from .network.admission import Door
from .network.hub import Hub
from .network.server import listen, serve
from .people import hashed
from .plan import activities_for
from .room import Room
from .sections import Sections, where_it_is
from .storage import class_files
from .storage.store import Store

WITH_FRIENDS = (
    f"With {MOST_FRIENDS} players or fewer, you can play without a host. If nobody opens the Host\n"
    "address, each player gets a Start button at the Join address."
)


def run_room(
    what: str, *, host: str, port: int, url: str | None, data: Path, reopen: bool = False
) -> None:
    """Serve until interrupted. With `reopen`, the room in `data` goes on, however it ended."""
    public = None if url is None else addresses.public_address(url)
    goes_on = reopen or class_files.was_cut_short(data)
    seed = (_stored(data, "seed") if goes_on else None) or secrets.token_hex(16)
    activities = activities_for(what, seed)  # First, so that a script that fails changes no file.
    sockets = _listen_as_before(_stored(data, "port") if goes_on else None, host, port)
    port = sockets[0].getsockname()[1]
    known = [public] if public else addresses.own_addresses(host, port)
    sections = Sections(what, known[0], port)
    kept = None if goes_on else class_files.put_aside(data)
    store = sections.open_store(data, seed)
    try:
        room, door = Room(activities, store, time.monotonic()), Door(store)
        hub = Hub(room, store, door, addresses.invitation(known[0], door), sections)
    except BaseException:
        store.close()
        raise
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # It is meant, as Ctrl+C is.
    try:
        with suppress(KeyboardInterrupt):
            _announce(hub, known, where_it_is(kept) + _what_is_kept(room, store, what))
            event_loop.run(serve(hub, sockets, known[0]))
        class_files.end_class(hub.store)
    finally:
        hub.store.close()
    flag = f"--data {shlex.quote(str(hub.store.path))}"
    print(f"\nThe class has ended. To reopen it, add this to the command: {flag}")


def _announce(hub: Hub, known: list[str], about_the_file: str) -> None:
    print(f"Join: {addresses.join_address(known[0], hub.door)}")
    print(f"Host: {known[0]}/host#{hub.door.secret}\n")
    print("Open the Host address on the projector. Do not share it, as it controls the room.")
    if hub.room.is_one_game:
        print(WITH_FRIENDS)
    print(f"\n{addresses.advice(known)}\n\n{about_the_file}", flush=True)


def _stored(path: Path, setting: str) -> str | None:
    if not path.exists():
        return None
    with closing(Store(path)) as store:
        return store.get(setting)


def _listen_as_before(before: str | None, host: str, port: int) -> list[socket.socket]:
    """Port 0 is any free one, but phones can only come back to the one that they know."""
    if not port and before:
        with suppress(OSError):
            return listen(host, int(before))
    return listen(host, port)


def _what_is_kept(room: Room, store: Store, what: str) -> str:
    script = hashed(as_script(what).source)
    if players := len([*room.people]):
        edited = "The script has been edited. The earlier draws and votes still count.\n"
        return (
            f"The class saved in {store.path} continues, with {counted(players, 'player')}.\n"
            f"{'' if store.get('script') == script else edited}"
            "To start another class, press New class on the host's page."
        )
    store.set("script", script)
    return (
        f"This is a new room. It is saved in {store.path}. Press Ctrl+C to end the class.\n"
        "If the room crashes, run the same command again to continue the class."
    )
