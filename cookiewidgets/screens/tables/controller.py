"""One game at a table: whose move comes next, and when."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ...engine import AnyGame, Bot, IllegalMove
from ...engine.clock import RaceClock
from ...learner.redirect import Printed, redirected
from ...learner.time_limit import TimeLimit
from ...play.record import Record
from ...play.seat import BotError, Seat
from ..screen import Data
from .players import Player, names_of
from .viewer import Viewer

G = TypeVar("G", bound=AnyGame)

SECONDS_FOR_A_BOT = 5.0
WATCHING_PACE = 0.6  # For bots in an untimed game with no person left to keep step with.
BEATS_BY_TURNS = 0.45
EVENTS_ACROSS_DEVICES = 3  # There each move has a snapshot, and there are very many to send.
NOT_YOURS = "Those are a rival's pieces."


class TableTimer(NamedTuple):
    """A wait that a table asks for. Its id changes whenever the wait must begin again."""

    id: str
    seconds: float


class TableBot:
    """A bot with a limit on its time, and a stream of chance that steers no rival."""

    def __init__(self, bot: Bot, seat: int, seed: int) -> None:
        self._seat = Seat(bot, seat, TimeLimit(SECONDS_FOR_A_BOT))
        self._rng = random.Random(f"seat {seat} {seed}")

    def move(self, game: AnyGame, printed: Printed) -> None:
        """Let it make its move, or raise BotError and change nothing."""
        with redirected(self._rng, printed):
            self._seat.move(game)


class GameController(ABC, Generic[G]):
    """People and bots around one game. With `pace=None` the bots keep step with the people.

    The people share `one_screen`, or else each has a device. With `reveal` nothing is hidden.
    """

    def __init__(
        self,
        game: G,
        players: Sequence[Player],
        seed: int,
        pace: float | None,
        *,
        reveal: bool,
        one_screen: bool,
    ) -> None:
        self.game, self.pace, self.names = game, pace, names_of(players)
        self.reveal, self.one_screen, self._seed = reveal, one_screen, seed
        self.people = tuple(seat for seat, player in enumerate(players) if isinstance(player, str))
        self.bots = {
            seat: TableBot(player, seat, seed)
            for seat, player in enumerate(players)
            if not isinstance(player, str)
        }
        self.clock = RaceClock(game, seed)
        self.printed = Printed(game)
        self.fault: BotError | None = None
        self.events: deque[Data] = deque(maxlen=8)
        self.moves_made = [0] * game.players  # Since the last bell.
        self.ticks = 0
        self.a_person_moved = False
        timed_race = game.is_race and pace is not None and game.players > 1
        self.has_start_button = timed_race or not self.people or not one_screen
        self.running = not self.has_start_button
        self.begun = self.running

    # What each game adds

    @abstractmethod
    def describe(self, before: G, seat: int, move: Any) -> Data:
        """The move just made, as something to say and to animate."""

    @abstractmethod
    def move_for(self, action: Data) -> Any:
        """The move that a click means."""

    @abstractmethod
    def score(self, seat: int) -> tuple[int, int]:
        """How many sets or cards a seat has, and how many it is playing for."""

    @abstractmethod
    def at_screen(self) -> Viewer:
        """Whoever is looking at the one screen now."""

    @abstractmethod
    def scene(self, viewer: Viewer) -> Data:
        """The pieces on the table."""

    @abstractmethod
    def prompt(self, viewer: Viewer) -> Data:
        """What to do next, as `line`, with any `button` to do it and details to be `spoken`."""

    @abstractmethod
    def carry_on(self) -> None:
        """Get past whatever holds the game up between moves."""

    def rules(self) -> tuple[str, ...]:
        """The lines of the rules card. A subclass of the game puts its own at the top."""
        rule = self.game.house_rule
        return (f"House rule, which overrides the rest: {rule}",) if rule else ()

    def events_for(self, viewer: Viewer) -> list[Data]:
        """The latest moves."""
        return list(self.events)

    def news(self, viewer: Viewer) -> str | None:
        """What has just happened."""
        return next((each["text"] for each in self.events_for(viewer)[::-1] if each["text"]), None)

    def longest_news(self) -> str:
        """Text as long as the news will be, where that is more than a line."""
        return ""

    @property
    def deserves_a_cheer(self) -> bool:
        """Whether the game has ended well for a person."""
        return self.game.winner in self.people

    @property
    def held_up(self) -> bool:
        """Whether the table is waiting between moves."""
        return False

    @property
    def moment(self) -> str:
        """Changes whenever a click that is still on its way would come to mean something else."""
        return str(self.game.bells)

    def stamp(self, deal: int) -> str:
        """What a click must carry, to show which moment it was meant for."""
        return f"{deal}.{self.moment}"

    def snapshot(self, viewer: Viewer, deal: int) -> Data:
        """The table as the viewer may see it. Its owner adds the prompt and any buttons."""
        events = self.events_for(viewer)[0 if self.one_screen else -EVENTS_ACROSS_DEVICES :]
        return {
            "view": "table",
            "title": self.game.title,
            "stamp": self.stamp(deal),
            "scene": {**self.scene(viewer), "deal": deal, "events": events},
            "news": self.news(viewer),
            "longestNews": self.longest_news(),
            "memory": viewer.memory_aid,
        }

    # Moves

    def hand_over(self, seat: int, bot: Bot | None) -> None:
        """Give a seat to this bot, or with None to a person."""
        self.bots.pop(seat, None)
        if bot:
            self.bots[seat] = TableBot(bot, seat, self._seed)
            self.clock = RaceClock(self.game, self._seed + self.ticks)  # Or it would catch up.
        self.people = tuple(each for each in range(self.game.players) if each not in self.bots)
        self.ticks += 1

    def set_running(self, running: bool) -> None:
        """Start, or pause."""
        if self.has_start_button and running != self.running:
            self.running, self.begun = running, True
            self.ticks += 1

    def person_moves(self, seat: int, move: Any) -> None:
        """Play a person's move, and in an untimed game the bots' answers."""
        before = self.game.copy()
        self.game.apply(seat, move)
        self.a_person_moved = True
        self._note(before)
        if self.pace is None:
            self.let_bots_answer()

    def let_bots_answer(self) -> None:
        """Play at once every move that the bots owe."""
        while self.people_in() and (seats := self._bots_due()):
            if self.game.is_race and self.pace is not None:
                return
            self._bot_moves(seats)

    def _bot_moves(self, seats: Sequence[int]) -> None:
        seat = self.clock.advance(seats) if self.game.is_race else seats[0]
        before = self.game.copy()
        try:
            self.bots[seat].move(self.game, self.printed)
        except BotError as fault:
            self.fault = fault
            fault.record = self.record()
        else:
            self._note(before)

    def _note(self, before: G) -> None:
        seat, move = self.game.last_move
        self.moves_made[seat] += 1
        self.events.append({"n": self.game.move_count, **self.describe(before, seat, move)})
        if before.bells != self.game.bells:
            self.moves_made = [0] * self.game.players

    def people_in(self) -> list[int]:
        """The people who are still playing."""
        return [s for s in self.people if s in self.game.to_move or not self.game.is_race]

    def _bots_due(self) -> list[int]:
        """The bots that may move now."""
        if self.fault or self.held_up or not self.running:
            return []
        seats = [seat for seat in self.game.to_move if seat in self.bots]
        if self.game.is_race and self.pace is None and (people := self.people_in()):
            busiest = max(self.moves_made[seat] for seat in people)
            return [seat for seat in seats if self.moves_made[seat] < busiest]
        return seats

    # The clock

    def wait(self) -> float | None:
        """Seconds until the next tick, or None while the table waits for a person."""
        seats = self._bots_due()
        if not seats:
            return None
        beats = self.clock.next_up(seats)[1] if self.game.is_race else BEATS_BY_TURNS
        return beats * (self.pace or WATCHING_PACE)

    def timer(self) -> TableTimer | None:
        """The wait for whoever keeps the time: a browser, or a room."""
        seconds = self.wait()
        return None if seconds is None else TableTimer(f"{self.moment}.{self.ticks}", seconds)

    def tick(self) -> bool:
        """The wait is over. Returns whether a refusal that is on screen is now out of date."""
        moment = self.moment
        self.ticks += 1
        if self.held_up:
            self.carry_on()
        else:
            self._bot_moves(self._bots_due())
        return not self.game.is_race or moment != self.moment

    # Clicks

    def click(self, viewer: Viewer, action: Data) -> None:
        """Play the move that a click means. It names a seat only to choose among the viewer's."""
        seat = action.get("seat", viewer.front)
        self.check_may_click(seat)
        if seat not in viewer.seats:
            raise IllegalMove("Pass the screen on first." if self.one_screen else NOT_YOURS)
        self.person_moves(seat, self.move_for(action))

    def check_may_click(self, seat: object) -> None:
        """Refuse a click that the table is not ready for. The engine judges the rest."""
        if self.fault:
            raise IllegalMove("A bot has stopped this game. Press New game.")
        if seat not in self.people:
            raise IllegalMove("Those are a bot's pieces.")
        if not self.running and not self.game.over:
            raise IllegalMove(f"Press {'Resume' if self.begun else 'Start'} first.")

    def record(self) -> Record:
        """The game so far."""
        return Record(self.game, names=self.names, printed=self.printed.by_move, fault=self.fault)
