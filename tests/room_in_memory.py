"""A room with no network and a clock of the test's own, and a check on what it shows."""

import csv
import io
import json
import random
import re

from cookiewidgets import swap
from cookiewidgets.room.plan import activities_for
from cookiewidgets.room.room import Room
from cookiewidgets.room.storage.store import Store

IMPORTS = """import random
from fractions import Fraction
import cookiewidgets as cw
from cookiewidgets import box, swap
from cookiewidgets.lessons import question
from cookiewidgets.room import same_deal
"""
CARD = re.compile(r"(?:red|yellow|green|blue)[- ][A-Z]\w+")


class Lecture:
    def __init__(self, folder, script, names=(), *, hosted=True):
        self.folder, self.now, self._hosted = folder, 1000.0, hosted
        random.seed(0)  # For who sits where.
        self.open(script)
        self.people = [self.join(name) for name in names]

    def open(self, script):
        self.script = script
        (self.folder / "lecture.py").write_text(IMPORTS + script, "utf-8")
        activities = activities_for(str(self.folder / "lecture.py"))
        self.store = Store(self.folder / "room.sqlite")
        try:
            self.room = Room(activities, self.store, self.now)
        except ValueError:
            self.store.close()
            raise
        if self._hosted:
            self.room.host_arrives()

    def restart(self, script=None):
        self.store.commit()
        self.store.close()
        self.open(script or self.script)
        self.people = list(self.room.people)
        for person in self.people:
            self.room.set_present(person, True, self.now)

    def join(self, name):
        person = self.room.join(name, f"token {self.room.people.ever_joined}")
        self.room.set_present(person, True, self.now)
        return person

    def leave(self, person):
        self.room.set_present(person, False, self.now)

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.now += 0.25
            self.room.tick(self.now)

    def host(self, kind, **fields):
        self.room.command({"type": kind, "step": self.room.step, **fields}, self.now)

    def undo(self):
        self.host("undo", phase=self.room.activity.phase)

    def act(self, person, type, **fields):  # noqa: A002
        stamp = (self.screen(person) or {}).get("stamp")
        action = {"type": type, "step": self.room.step, "stamp": stamp, **fields}
        self.room.act(person, action, self.now)

    def frame(self, person=None):
        """As it is sent, to a person or else to the host."""
        frame = self.room.frame_for(person) if person else self.room.frame_for_host()
        return json.loads(json.dumps(frame, allow_nan=False))

    def screen(self, person):
        return self.frame(person)["screen"]

    def seats(self, person):
        return [seat["name"] for seat in self.screen(person)["scene"]["seats"]]

    def game(self, person):
        return self.room.activity.rounds.seating[person].controller.game

    def files(self):
        return {name: make() for name, make in self.room.files().items() if "zip" not in name}

    def rows(self, name):
        return rows_of(self.room.files()[name]())


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def cards_ever_seen(game, seat):
    """For each number of moves, the cards that this seat has seen. None only watches."""
    position, seen = game.rewound(), set()
    for mover, move in [(None, None), *game.moves]:
        if move:
            position.apply(mover, move)
        seen |= set(position.sheet)
        for owner, stacks in enumerate(position.stacks):
            held = [position.holding[owner]] if owner == seat else []
            for stack in (*position.finished[owner], *held):
                seen |= set(stacks[stack]) if stack is not None else set()
        yield {str(card) for card in seen}


def assert_keeps_secrets(frame, game, seat, seen=None):
    """It names no card that the seat has not seen, and no other seat's undersides."""
    scene = (frame.get("screen") or {}).get("scene")
    if isinstance(game, swap.Game):
        named = {name.replace("-", " ") for name in CARD.findall(json.dumps(frame))}
        assert named <= (seen or [*cards_ever_seen(game, seat)][-1])
    elif scene:
        assert [n for n, each in enumerate(scene["seats"]) if each["down"]] in ([], [seat])
        assert tuple(scene["order"] or ()) not in game.orders_left
