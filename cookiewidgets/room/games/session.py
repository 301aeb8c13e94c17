"""One game in a room: who sits where, who stands in for them, and its clock."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from ... import box, swap
from ...engine import Bot, IllegalMove
from ...play.record import Record
from ...screens.screen import Data
from ...screens.tables.controller import GameController
from ...screens.tables.players import names_of
from ...screens.tables.viewer import Viewer
from ..people import Participant

STAND_IN_AFTER = 10  # Seconds since someone's device went.
IDLE_AFTER = 60  # Seconds for which someone could have moved, and others waited.
COUNTDOWN = 3  # Seconds, after a pause.

OnMove = Callable[["GameSession", int, bool], None]


class GameSession:
    """`bots` has one for each seat. `on_move` is told the seat, and whether a bot moved for it."""

    def __init__(
        self, number: int, controller: GameController[Any], bots: Sequence[Bot], on_move: OnMove
    ) -> None:
        self.number, self.controller, self._bots, self._on_move = number, controller, bots, on_move
        seats = controller.game.players
        self.seats: list[Participant | None] = [None] * seats
        self.own_moves, self.bot_moves = [0] * seats, [0] * seats
        self.excused = [0] * seats
        """Those of the bot's moves that it made while the seat's owner was removed."""
        self.changes = [0] * seats
        """Each seat's swaps, or its flips and switches, which are what a player calls moves."""
        self.starts_at: float | None = None
        self._countdown = COUNTDOWN
        self._resumed_at = 0.0
        self._timer: tuple[str, float] | None = None
        self._waited_for_since: dict[int, float] = {}
        self._idle: set[int] = set()
        self._stepped_out: set[Participant] = set()
        self._refusals: dict[int, tuple[int, str]] = {}
        self._refusal_count = 0

    @property
    def is_live(self) -> bool:
        return not self.controller.game.over

    @property
    def people(self) -> list[Participant]:
        return [person for person in self.seats if person and not person.removed]

    @property
    def playing(self) -> list[Participant]:
        """Those who are connected, and have not left the table."""
        return [each for each in self.people if each.is_here and not self.has_left(each)]

    def has_left(self, person: Participant) -> bool:
        return person in self._stepped_out

    def leave(self, person: Participant) -> None:
        """A bot plays for them until they come back."""
        self._stepped_out.add(person)
        self._idle.add(self.seats.index(person))

    def come_back(self, person: Participant) -> None:
        seat = self.seats.index(person)
        self._stepped_out.discard(person)
        self._waited_for_since.pop(seat, None)
        self._idle.discard(seat)
        if seat in self.controller.bots and self.is_live:
            self.sit(person, seat)

    def free_seat(self) -> int | None:
        """A bot's seat that a latecomer may take, as long as nobody has scored."""
        if None not in self.seats or not self.is_live:
            return None
        is_young = not any(self.controller.score(seat)[0] for seat in range(len(self.seats)))
        return self.seats.index(None) if is_young else None

    def sit(self, person: Participant, seat: int) -> None:
        self.seats[seat] = person
        self.controller.hand_over(seat, None)
        self.name_seats()

    def replace_bots(self, bot: Bot) -> None:
        self._bots, self.controller.fault = [bot] * len(self.seats), None
        for seat in list(self.controller.bots):
            self.controller.hand_over(seat, bot)
        self.name_seats()

    def names(self) -> tuple[str, ...]:
        seated = zip(self.seats, self._bots, strict=True)
        return names_of([each.name if each and not each.removed else bot for each, bot in seated])

    def name_seats(self) -> None:
        standing_in = {self.seats.index(person) for person in self.people} & {*self.controller.bots}
        self.controller.names = tuple(
            f"{name} (bot)" if seat in standing_in else name
            for seat, name in enumerate(self.names())
        )
        self.controller.events.clear()  # Old news would still have the old names.

    def record(self) -> Record:
        return Record(self.controller.game, names=self.names())

    # Moves

    def replay(self, seat: int, words: list[Any], by_bot: bool) -> None:
        self.controller.carry_on()
        self.controller.person_moves(seat, self.controller.game.read_move(words))
        self._count_last_move(by_bot)

    def _count_last_move(self, by_bot: bool) -> int:
        seat, move = self.controller.game.last_move
        (self.bot_moves if by_bot else self.own_moves)[seat] += 1
        self.excused[seat] += bool((owner := self.seats[seat]) and owner.removed)
        self.changes[seat] += not isinstance(move, swap.Look | box.Ring)
        return int(seat)

    def _note_any_move(self, moves_before: int, *, by_bot: bool) -> None:
        if self.controller.game.move_count > moves_before:
            self._on_move(self, self._count_last_move(by_bot), by_bot)
            if self.controller.game.over:
                self._refusals.clear()

    def click(self, person: Participant, action: Data) -> None:
        """Whatever seat the action names, it is this person's own that moves."""
        seat, controller = self.seats.index(person), self.controller
        self.come_back(person)
        if action.get("stamp") != controller.stamp(self.number):
            return
        self._refusals.pop(seat, None)
        moves_before = controller.game.move_count
        try:
            if not controller.running:
                raise IllegalMove("Wait for the start.")
            controller.click(Viewer((seat,), seat), {**action, "seat": seat})
        except IllegalMove as error:
            self._refusal_count += 1
            self._refusals[seat] = self._refusal_count, error.rule
        self._note_any_move(moves_before, by_bot=False)

    # The clock

    def tick(self, now: float) -> bool:
        """Do what is due, and say whether anything changed. With nobody here, the game waits."""
        before = self.controller.ticks, self._countdown
        if not self.playing:
            self.pause()
        elif not self.controller.running:
            self.starts_at = self.starts_at or now + COUNTDOWN
            self._countdown = math.ceil(self.starts_at - now)
            self.controller.set_running(self._countdown <= 0)
            self._resumed_at = now
        else:
            self._notice_idlers(now)
            self._stand_in(now)
            self._let_bots_move(now)
        return before != (self.controller.ticks, self._countdown)

    def pause(self) -> None:
        """The next tick begins a countdown, and then the game goes on as it was."""
        self.controller.set_running(False)
        self.starts_at, self._countdown, self._waited_for_since = None, COUNTDOWN, {}

    def _notice_idlers(self, now: float) -> None:
        playing, to_move = self.controller.people, self.controller.game.to_move
        waited_for = [seat for seat in playing if seat in to_move] if len(playing) > 1 else []
        self._waited_for_since = {s: self._waited_for_since.get(s, now) for s in waited_for}
        idle = [s for s, since in self._waited_for_since.items() if now - since > IDLE_AFTER]
        self._idle.update(idle[:1])

    def _stand_in(self, now: float) -> None:
        """A phone that fell asleep during a pause has the usual time to come back."""
        since = now - STAND_IN_AFTER
        for seat, person in enumerate(self.seats):
            has_a_bot = seat in self.controller.bots
            is_awaited = self._resumed_at > since and not has_a_bot
            is_near = person and not person.removed and (is_awaited or person.was_here_since(since))
            plays = bool(is_near) and seat not in self._idle
            if plays == has_a_bot:
                self.controller.hand_over(seat, None if plays else self._bots[seat])
                self.name_seats()

    def _let_bots_move(self, now: float) -> None:
        timer = self.controller.timer()
        if timer is None:
            self._timer = None
        elif not self._timer or self._timer[0] != timer.id:
            self._timer = timer.id, now + timer.seconds
        elif now >= self._timer[1]:
            moves_before = self.controller.game.move_count
            if self.controller.tick():
                self._refusals.clear()
            self._note_any_move(moves_before, by_bot=True)

    # What is shown

    def snapshot(self, person: Participant, *, memory_aid: bool, may_play_again: bool) -> Data:
        seat = self.seats.index(person)
        viewer = Viewer((seat,), seat, memory_aid)
        prompt = self._prompt(viewer)
        if self.controller.game.over:
            prompt["cheer"] = self.controller.game.winner == seat
            prompt["button"] = ["again", "Play again"] if may_play_again else None
        elif seat in self._idle:
            prompt = {"line": "A bot is playing for you.", "button": ["here", "I am back"]}
        shown = self.controller.snapshot(viewer, self.number)
        return {**shown, "prompt": prompt, "refusal": self._refusals.get(seat)}

    def onlookers_snapshot(self) -> Data:
        viewer = Viewer()
        return {**self.controller.snapshot(viewer, self.number), "prompt": self._prompt(viewer)}

    def _prompt(self, viewer: Viewer) -> Data:
        if self.controller.game.over:
            return {**self.controller.prompt(viewer), "over": True}
        if self.controller.running:
            return self.controller.prompt(viewer)
        return {"line": f"Get ready\u2026 {self._countdown}" if self.starts_at else "Paused."}
