"""Between a room and its devices: keeps the clock, and stores each change before it is shown."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Protocol

from ...screens.screen import Data
from ..people import Participant, Refused
from ..room import Room
from ..storage import class_files
from ..storage.store import Store
from .admission import Allowance, Door

TICK = 0.05  # Seconds, as are the rest.
HOST_EVERY, HOST_SHARE = 0.25, 0.03  # In a large room, no more than this share of the time.
BEAT_EVERY, GONE_AFTER = 4, 13
ACTIONS_AT_ONCE, ACTIONS_A_SECOND = 60, 20
DEVICES_EACH = 3
SHORTEST_TOKEN = 20
REMOVED = "The host has removed you. If that was a mistake, wait here to be brought back."
CLASS_IS_OVER = "That class is over. To join the next, scan or type the code on the big screen."
ELSEWHERE = "You have this room open somewhere else."


class Device(Protocol):
    heard_at: float

    def show(self, frame: Data) -> None:
        """Send whichever of the frame's parts are new to it."""

    def dismiss(self, why: str | None = None) -> None:
        """Close it. Unless it is told why, it will come back by itself."""


class Classes(Protocol):
    """Each change calls the hub's `change_to`, or else raises ValueError."""

    def earlier(self) -> list[Data]:
        """The classes that the host can go back to, latest first."""

    def start_new(self, hub: "Hub") -> None: ...

    def go_back(self, code: str, hub: "Hub") -> None: ...


class Hub:
    def __init__(
        self, room: Room, store: Store, door: Door, invitation: Data, sections: Classes
    ) -> None:
        self._sections = sections
        self._wanted_change: Callable[[Hub], None] | None = None
        self.devices: set[Device] = set()
        self._token_at: dict[Device, str] = {}
        self._person_at: dict[Device, Participant] = {}
        self._devices_of: dict[Participant, list[Device]] = defaultdict(list)
        self._hosts: set[Device] = set()
        self._allowances: dict[object, Allowance] = defaultdict(
            lambda: Allowance(ACTIONS_AT_ONCE, ACTIONS_A_SECOND)
        )
        self._host_is_stale, self._host_due, self._beat_due = False, 0.0, 0.0
        self._host_has_acted = False
        self._news = asyncio.Event()
        self.change_to(room, store, door, invitation)

    def change_to(self, room: Room, store: Store, door: Door, invitation: Data) -> None:
        """Serve another room. The host's pages stay, and only this room's own phones are let in."""
        for device in list(self._person_at):
            device.show({"codeHasChanged": True})
            self._keep_outside(device, CLASS_IS_OVER)
        self.room, self.store, self.door, self._invitation = room, store, door, invitation
        self.class_name, self._was_over = class_files.class_name(store), room.activity is None
        class_files.note_life(store, is_over=self._was_over)
        self._devices_of.clear()
        self._allowances.clear()
        if self._hosts:
            room.host_arrives()
        self._let_back_in()

    # From devices

    def knows(self, device: Device) -> bool:
        return device in self._token_at or device in self._hosts

    def greet(self, device: Device, hello: Data) -> None:
        """Let a device in as the host, as someone who is back, or as someone new."""
        if "secret" in hello:
            self._greet_host(device, hello["secret"])
        else:
            self._greet_phone(device, hello)
        self._news.set()

    def _greet_host(self, device: Device, secret: object) -> None:
        if not self.door.is_host(secret):
            raise Refused(
                "This is not the host's address. Open the Host address shown in the terminal."
            )
        self._hosts.add(device)
        self.room.host_arrives()
        self._host_is_stale, self._host_due = True, 0

    def _greet_phone(self, device: Device, hello: Data) -> None:
        token = hello.get("token")
        if not isinstance(token, str) or len(token) < SHORTEST_TOKEN:
            raise Refused("Reload this page.")
        try:
            self._let_in(device, self._identify(token, hello))
        except Refused as why:
            self._keep_outside(device, str(why))
        self._token_at[device] = token

    def _identify(self, token: str, hello: Data) -> Participant:
        person = self.room.people.with_token(token)
        if person and not person.removed:
            return person
        if "name" not in hello:
            was_removed = person and not person.is_given_up  # Or it knows only some other room.
            raise Refused(REMOVED if was_removed else "")
        self.door.check_code(hello.get("code"), hello.get("key"), time.monotonic())
        before = self.room.people.with_token(str(hello.get("insteadOf")))
        return self.room.join(hello["name"], token, before)

    def _keep_outside(self, device: Device, why: str) -> None:
        """The phone stays connected, so that it returns by itself if the host takes that back."""
        self._part(device)
        device.show({"outside": why, "you": None, "card": None, "screen": None})

    def _let_back_in(self) -> None:
        for device in self._token_at.keys() - self._person_at.keys():
            person = self.room.people.with_token(self._token_at[device])
            if person and not person.removed:
                self._let_in(device, person)

    def _let_in(self, device: Device, person: Participant) -> None:
        self._person_at[device] = person
        self._devices_of[person].append(device)
        self.room.set_present(person, True, time.monotonic())
        for oldest in self._devices_of[person][:-DEVICES_EACH]:
            oldest.dismiss(ELSEWHERE)

    def wait_for(self, device: Device) -> float:
        """Count a message. Says for how long to leave it, so that a flood slows only its sender."""
        sender = "host" if device in self._hosts else self._person_at.get(device, device)
        return self._allowances[sender].spend(time.monotonic())

    def receive(self, device: Device, action: Data) -> None:
        self._news.set()
        if device in self._hosts:
            self._host_is_stale, self._host_due, self._host_has_acted = True, 0, True
            self._command(action)
        elif device in self._person_at:
            self.room.act(self._person_at[device], action, time.monotonic())

    def _command(self, action: Data) -> None:
        changes: dict[str, Callable[[Hub], None]] = {
            "new class": self._sections.start_new,
            "earlier class": partial(self._sections.go_back, str(action.get("to"))),
        }
        if action.get("type") not in changes:
            self.room.command(action, time.monotonic())
        elif action.get("code") == self.door.code:  # So that a second click does not count.
            self._wanted_change = changes[action["type"]]

    def forget(self, device: Device) -> None:
        self.devices.discard(device)
        if self._hosts == {device}:
            self.room.host_leaves(time.monotonic())
        self._hosts.discard(device)
        self._token_at.pop(device, None)
        self._allowances.pop(device, None)
        self._part(device)

    def _part(self, device: Device) -> None:
        if person := self._person_at.pop(device, None):
            self._devices_of[person].remove(device)
            self.room.set_present(person, bool(self._devices_of[person]), time.monotonic())

    # To devices

    async def run(self) -> None:
        """Run until the file cannot be written, which raises OSError."""
        await asyncio.gather(self._keep_time(), self._keep_showing())

    async def _keep_time(self) -> None:
        while True:
            now = time.monotonic()
            self.room.tick(now)
            if now > self._beat_due:
                self._beat(now)
            self._news.set()
            await asyncio.sleep(TICK)

    async def _keep_showing(self) -> None:
        while await self._news.wait():
            self._news.clear()
            self.store.commit()
            if self._wanted_change:
                self._change_class(self._wanted_change)
            if self._was_over != (self.room.activity is None):
                self._was_over = not self._was_over
                class_files.note_life(self.store, is_over=self._was_over)
            self._show_people()
            self._show_hosts(time.monotonic())

    def _change_class(self, change: Callable[["Hub"], None]) -> None:
        """If the script no longer runs, this class goes on."""
        self._wanted_change = None
        try:
            change(self)
        except ValueError as why:
            for device in list(self._hosts):
                device.show({"notice": [time.monotonic(), f"The class was not changed. {why}"]})
        self.store.commit()

    def _show_people(self) -> None:
        if self._host_has_acted:
            self._follow_removals()
        changed, self.room.people.changed = self.room.people.changed, set()
        self._host_is_stale |= bool(changed)
        for person in changed:
            for device in list(self._devices_of[person]):
                device.show({**self.room.frame_for(person), "outside": None})

    def _follow_removals(self) -> None:
        self._host_has_acted = False
        for device, person in list(self._person_at.items()):
            if person.removed:
                self._keep_outside(device, REMOVED)
        self._let_back_in()

    def _show_hosts(self, now: float) -> None:
        if self._hosts and self._host_is_stale and now >= self._host_due:
            frame = {**self.room.frame_for_host(), "invitation": self._invitation}
            frame |= {"className": self.class_name, "earlierClasses": self._sections.earlier()}
            for device in list(self._hosts):
                device.show(frame)
            rest = min(1, (time.monotonic() - now) / HOST_SHARE)
            self._host_is_stale, self._host_due = False, now + max(HOST_EVERY, rest)

    def _beat(self, now: float) -> None:
        """A phone that sleeps or changes network says nothing, so silence is the only sign."""
        self._beat_due = now + BEAT_EVERY
        class_files.note_life(self.store, is_over=self._was_over)
        for device in list(self.devices):
            if now - device.heard_at > GONE_AFTER:
                device.dismiss()
            elif self.knows(device):
                device.show({"beat": now})

    def file(self, name: str) -> bytes | None:
        make = self.room.files().get(name)
        self.store.commit()
        return make() if make else None
