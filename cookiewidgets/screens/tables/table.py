"""What the tables of both games share: new games, the memory aid, and the line that guides."""

import json
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

from ...engine import AnyGame, BaseGame, IllegalMove
from ...engine.checks import as_seed, true_or_false
from ...engine.words import brief, listed
from ...play.games import check_right_game, house_bot, new_game
from ...play.record import Record
from ..screen import Data, Screen
from .controller import GameController
from .players import Player, as_pace, as_players
from .viewer import Viewer


class Table(Screen):
    """A table at which games are played, one after another."""

    kind: ClassVar[type[AnyGame]]
    seats_allowed: ClassVar[range]
    one_screen: ClassVar[bool] = True
    """Whether the people share this screen. In a room each has a device."""

    def __init__(
        self,
        players: object,
        game: object,
        options: dict[str, Any],
        *,
        seed: object,
        pace: object,
        memory_aid: object,
        seats: int = 2,
    ) -> None:
        is_a_class = isinstance(game, type) and issubclass(game, self.kind)
        if game is not None and not is_a_class and not isinstance(game, self.kind):
            raise ValueError(
                f"game= takes a game of {self.kind.title}, such as "
                f"{self.kind.short_name}.Game(seed=1) or record.game_at(10), not {brief(game)}."
            )
        self._start = game.copy() if isinstance(game, BaseGame) else game or self.kind
        seats = game.players if isinstance(game, BaseGame) else seats
        self.players = as_players(
            seats if players is None else players,
            house_bot(self.kind, "greedy_bot"),
            self.seats_allowed,
        )
        self._options = {name: value for name, value in options.items() if value is not None}
        self._seed, self.pace = as_seed(seed), as_pace(pace)
        self.memory_aid = true_or_false("memory_aid", memory_aid)
        self._deals = self._refusals = 0
        self._refusal: str | None = None
        self._last_controller: GameController[Any] | None = None
        self.controller = self._deal()

    @abstractmethod
    def controller_for(
        self, game: Any, players: Sequence[Player], seed: int
    ) -> GameController[Any]:
        """This table's kind of controller."""

    def new_game(self, seats: int, seed: int, **changes: Any) -> AnyGame:
        """A game with this table's options, but for any `changes`."""
        return new_game(self._start, seats, seed, self._options | changes)

    def rules(self) -> tuple[str, ...]:
        return self.controller.rules()

    def _deal(self) -> GameController[Any]:
        seed = self._seed + self._deals
        game = self.new_game(len(self.players), seed)
        for player in self.players:
            if not isinstance(player, str):
                check_right_game(player, game)
        controller = self.controller_for(game, self.players, seed)
        if self.pace is None:
            controller.let_bots_answer()
        return controller

    # From Python

    @property
    def game(self) -> Any:
        """The game on the table."""
        return self.controller.game

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.controller.record()

    def play(self, move: Any, seat: int | None = None) -> None:
        """Make a move as a click would, but let bots that are not on a clock answer at once."""
        controller = self.controller
        if seat is None:
            controller.let_bots_answer()
        if controller.fault:
            raise controller.fault
        seat = self._seat_to_move() if seat is None else seat
        controller.game.copy().apply(seat, move)  # An illegal move must not even start the clock.
        controller.set_running(True)
        controller.carry_on()
        controller.person_moves(seat, move)
        controller.let_bots_answer()
        self._refusal = None
        if controller.fault:
            raise controller.fault

    def _seat_to_move(self) -> int:
        to_move = self.controller.game.to_move
        seats = [seat for seat in to_move if seat in self.controller.people] or to_move
        if len(seats) > 1:
            raise ValueError(
                f"Seats {listed(seats)} may all move, so say which: play(move, seat={seats[0]})."
            )
        return int(seats[0]) if seats else 0

    def work(self) -> Data:
        game = self.game
        moves = [[seat, *game.write_move(move)] for seat, move in game.moves]
        return {"start": json.loads(json.dumps(game.deal)), "moves": moves}

    def restore(self, work: Data) -> None:
        now, game = self.work(), self.game.copy()
        if self.controller.a_person_moved or work.get("start") != now["start"]:
            return
        with suppress(ValueError, LookupError, TypeError):  # It was damaged, or is another game's.
            if work["moves"][: game.move_count] == now["moves"]:
                for seat, *words in work["moves"][game.move_count :]:
                    game.apply(seat, game.read_move(words))
                self.controller = self.controller_for(game, self.players, self._seed)

    # From the screen

    @property
    def _stamp(self) -> str:
        return self.controller.stamp(self._deals)

    @property
    def _viewer(self) -> Viewer:
        return self.controller.at_screen()._replace(memory_aid=self.memory_aid)

    def timers(self) -> Data:
        """The ticks that this table is waiting for."""
        timer = self.controller.timer()
        return {"tick": [f"{self._deals}.{timer.id}", round(1000 * timer.seconds)]} if timer else {}

    def handle(self, action: Data) -> None:
        kind = action.get("type")
        if kind == "tick":
            self._tick(action.get("id"))
        elif kind == "memory":
            self.memory_aid = bool(action.get("on"))
        elif action.get("stamp") == self._stamp:
            self._refusal = None
            try:
                self.click(action)
            except IllegalMove as error:
                self._refusal, self._refusals = error.rule, self._refusals + 1

    def _tick(self, tick: object) -> None:
        is_due = "tick" in (timers := self.timers()) and tick == timers["tick"][0]
        if is_due and self.controller.tick():
            self._refusal = None

    def click(self, action: Data) -> None:
        """Act on a click that was meant for the table as it is now."""
        controller = self.controller
        match action.get("type"):
            case "new":
                self._deals += 1
                if controller.a_person_moved or (controller.events and not self._last_controller):
                    self._last_controller = None if controller.game.over else controller
                    controller.set_running(False)
                self.controller = self._deal()
            case "back":
                if self._last_controller:
                    self._deals += 1
                    self.controller, self._last_controller = self._last_controller, None
            case "start" | "pause":
                controller.set_running(action["type"] == "start")
            case "carry on":
                controller.carry_on()
            case _:
                controller.click(self._viewer, action)
                self._last_controller = None

    def snapshot(self) -> Data:
        controller = self.controller
        printed = controller.printed.by_move
        live = not controller.game.over and not controller.fault
        return {
            **controller.snapshot(self._viewer, self._deals),
            "prompt": self._prompt(),
            "refusal": self._refusal and [self._refusals, self._refusal],
            "fault": controller.fault and str(controller.fault),
            "printed": printed[max(printed)][:600] if printed else None,
            "canDeal": True,
            "canPause": live and controller.has_start_button and controller.running,
            "canGoBack": self._last_controller is not None,
            "timers": self.timers(),
        }

    def _prompt(self) -> Data:
        controller = self.controller
        if controller.fault:
            mend = "Mend it, then run its cell and this one again."
            return {"line": f"A bot went wrong. {'Press New game.' if self.in_a_page else mend}"}
        if controller.game.over:
            ending = {"over": True, "cheer": controller.deserves_a_cheer}
            return {**controller.prompt(self._viewer), "button": ["new", "Play again"], **ending}
        if controller.running:
            return controller.prompt(self._viewer)
        if controller.begun:
            return {"line": "Paused. Press Resume to go on.", "button": ["start", "Resume"]}
        line = "It is a race! Press Start when you are ready."
        return {
            "line": line if controller.people else "Press Start to watch the bots play.",
            "button": ["start", "Start"],
        }
