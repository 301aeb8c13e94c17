"""Seating a class at tables, round after round."""

import random
import sys
from functools import partial
from typing import Any, TypeVar

from ...screens.screen import Data
from ..activities.activity import Activity, Files
from ..people import Participant
from . import results
from .dealer import SAME_DEAL, Dealer
from .display import Display
from .rounds import Rounds
from .session import GameSession

T = TypeVar("T")

SEATED_IF_SEEN_WITHIN = 120  # Seconds. A phone may have gone to sleep in the lobby.
COUNTDOWN, COUNTDOWN_FOR_ONE = 5, 8  # A table for one latecomer leaves time for more.
BOT_FAILED = "The script's bot failed, so greedy_bot has taken over. The error is in the terminal."


def same_deal(table: T) -> T:
    """Give every student in a room the same deal, to play alone against one bot.

    The projector plots how each game went, and Reveal turns the deal face up.

    Arguments:

    - `table`: a `cw.CookieSwap(...)` or a `cw.CookieBox(...)` in a room's script. Outside a
      room, the table is returned unchanged.

    Example:

        same_deal(cw.CookieSwap(stacks=2))
    """
    if isinstance(table, Tables):
        table.dealer.mode = SAME_DEAL
    return table


class Tables(Activity):
    kind = "tables"
    starts_by_itself = False
    commands = Activity.commands | {"revealed": {"lobby": "New round"}}
    reached_by = Activity.reached_by | {"waiting": "New round"}

    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.title = dealer, dealer.table.game.title
        self.rounds = Rounds()
        self._display = Display(dealer, self.rounds)

    def identity(self) -> Data:
        return self.dealer.identity()

    def rules(self) -> tuple[str, ...]:
        session = next(iter(self.rounds.seating.values()), None)
        return session.controller.rules() if session else ()

    @property
    def _live(self) -> list[GameSession]:
        sessions = self.rounds.current.sessions if self.phase == "open" else []
        return [session for session in sessions if session.is_live]

    def session_of(self, person: Participant) -> GameSession | None:
        """Their game, while a round is open."""
        return self.rounds.seating.get(person) if self.phase == "open" else None

    def playing(self) -> list[Participant]:
        """Those who are in the middle of a game."""
        return [person for session in self._live for person in session.playing]

    @property
    def has_stopped_games(self) -> bool:
        """Whether the last round was ended with games unfinished."""
        sessions = self.rounds.seating.values() if self.phase != "open" else ()
        return any(session.is_live for session in sessions)

    def has_results_of(self, person: Participant) -> bool:
        theirs = (session for session in self.rounds.sessions if person in session.seats)
        return any(session.own_moves[session.seats.index(person)] for session in theirs)

    # The host

    def command(self, action: Data, now: float) -> None:
        dealer, waiting = self.dealer, self.phase == "waiting"
        match action:
            case {"type": "mode", "mode": mode} if waiting and mode in dealer.modes:
                self.do("choice", mode=mode, size=dealer.size)
            case {"type": "size", "size": int(size)} if waiting and size in dealer.sizes:
                self.do("choice", mode=dealer.mode, size=size)
            case {"type": "start"} if waiting:
                self._start(now)
            case {"type": "resume", "round": int(n)} if waiting and n in self.rounds.undone():
                self.do("resume", number=n)
            case {"type": "lobby"}:
                self.do("phase", phase="waiting")
            case {"type": "watch", "table": int(number)}:
                self._display.watched = self.rounds.sessions[number]
            case _:
                super().command(action, now)

    def on_choice(self, mode: str, size: int | None) -> None:
        self.dealer.mode, self.dealer.size = mode, size
        self.people.changed.update(self.people)

    def on_undo(self) -> None:
        takes_back_the_start = self.phase == "open"
        super().on_undo()
        if takes_back_the_start:
            self.rounds.take_back()

    def on_resume(self, number: int) -> None:
        self.on_phase("open")
        self.rounds.bring_back(number)

    def pause(self) -> None:
        for session in self._live:
            session.pause()

    def _start(self, now: float) -> None:
        mode = self.dealer.mode
        since = now if mode == SAME_DEAL else now - SEATED_IF_SEEN_WITHIN
        people = [each for each in self.people if each.was_here_since(since)]
        random.shuffle(people)
        seats = self.dealer.seats_for(mode, len(people))
        self.do("round", mode=mode, seats=seats, seed=self._next_seed())
        tables = len(people) if mode == SAME_DEAL else -(-len(people) // seats)
        for first in range(tables):
            self._deal(people[first::tables], now + COUNTDOWN)

    def on_round(self, mode: str, seats: int, seed: int) -> None:
        self.on_phase("open")
        self.rounds.begin(results.Round(mode, seats, seed))

    # Seats

    def _next_seed(self) -> int:
        return self.dealer.seed(len(self.rounds.sessions))

    def _deal(self, people: list[Participant], starts_at: float) -> None:
        current = self.rounds.current
        self.do("deal", seed=current.seed if current.is_same_deal else self._next_seed())
        session = self.rounds.sessions[-1]
        session.starts_at = starts_at
        for seat, person in enumerate(people):
            self.do("sit", table=session.number, seat=seat, person=person.number)

    def on_deal(self, seed: int) -> None:
        mode, seats = self.rounds.current.mode, self.rounds.current.seats
        controller, bots = self.dealer.controller(mode, seats, seed), self.dealer.bots_for(seats)
        self.rounds.add(GameSession(len(self.rounds.sessions), controller, bots, self._moved))

    def on_sit(self, table: int, seat: int, person: int) -> None:
        session = self.rounds.seating[self.people[person]] = self.rounds.sessions[table]
        session.sit(self.people[person], seat)
        self._changed(session)

    def _find_a_seat(self, person: Participant, now: float) -> None:
        is_same_deal = self.rounds.current.is_same_deal
        for session in self._live:
            seat = None if is_same_deal else session.free_seat()
            if seat is not None and any(other.is_here for other in session.people):
                self.do("sit", table=session.number, seat=seat, person=person.number)
                return
        self._deal([person], now + (COUNTDOWN if is_same_deal else COUNTDOWN_FOR_ONE))

    def edited(self, person: Participant) -> None:
        for session in self.rounds.sessions:
            if person in session.seats:
                session.name_seats()
                self._changed(session)

    # Play

    def _changed(self, session: GameSession) -> None:
        self.people.changed.update(session.people)
        self.rounds.note_change()

    def _moved(self, session: GameSession, seat: int, by_bot: bool) -> None:
        game = session.controller.game
        words = game.write_move(game.last_move[1])
        self.log("move", {"table": session.number, "seat": seat, "move": words, "bot": by_bot})

    def on_move(self, table: int, seat: int, move: list[Any], bot: bool) -> None:
        self.rounds.sessions[table].replay(seat, move, bot)

    def act(self, person: Participant, action: Data, now: float) -> None:
        session = self.rounds.seating.get(person)
        if action["type"] == "memory":
            self._display.memory_aid[person] = bool(action.get("on"))
        elif self.phase != "open" or not session:
            return
        elif action["type"] == "again":
            if not session.is_live and not self.rounds.current.is_same_deal:
                self._find_a_seat(person, now)
        elif action["type"] == "here":
            session.come_back(person)
            self._changed(session)
        elif session.is_live:
            session.click(person, action)
            self._changed(session)

    def tick(self, now: float) -> None:
        for person in self.people.here() if self.phase == "open" else ():
            if person not in self.rounds.seating:
                self._find_a_seat(person, now)
        for session in self._live:
            if session.tick(now):
                self._changed(session)
            if session.controller.fault:
                self._retire_the_bots(session.controller.fault)

    def _retire_the_bots(self, fault: Exception) -> None:
        """The fault may name hidden cards, so it stays off the projector."""
        print(fault, file=sys.stderr)
        self._display.problem, self.dealer.bots = BOT_FAILED, {}
        for session in self._live:
            session.replace_bots(self.dealer.house_bot)
            self._changed(session)

    # What is shown

    def screen_for(self, person: Participant) -> Data | None:
        session = self.session_of(person)
        return self._display.screen(person, session) if session else None

    def waiting_card(self, person: Participant) -> Data:
        place = self._display.place_of(person) if self.phase == "revealed" else None
        return place or super().waiting_card(person)

    def lobby(self) -> Data:
        return self._display.lobby(self.people)

    def board(self) -> Data:
        if self.phase == "waiting":
            undone = [(n, each.mode, each.moves) for n, each in self.rounds.undone().items()]
            return {**self.lobby(), "undone": undone}
        return self._display.round(self.people, is_open=self.phase == "open")

    def featured(self) -> Data | None:
        if self.phase == "revealed":
            return self._display.revealed_deal()
        return self._display.watched_table() if self.phase == "open" else None

    def files(self) -> Files:
        rounds = self.rounds
        return {
            "games.csv": lambda: results.games_csv(rounds.all, rounds.undone()),
            "leaderboard.csv": lambda: results.leaderboard_csv(rounds.leaders()),
            "records.zip": partial(results.records_zip, rounds.sessions),
        }
