"""A debugger for a game that has been played."""

import os
from typing import Any

from ...engine import AnyGame, BaseGame, Bot
from ...engine.checks import whole_number
from ...engine.words import brief
from ...learner.bots import as_bot
from ...play.games import BOTS, check_right_game, house_bot
from ...play.record import Record
from ..background import Background
from ..screen import Data, Screen
from ..tables import box_scene, swap_scene
from ..tables.box_table import BoxTable
from ..tables.players import YOU, Player, names_of
from ..tables.swap_table import SwapTable
from ..tables.table import Table
from .coach import Coach

SCENES: dict[str, Any] = {"swap": swap_scene, "box": box_scene}
TABLES: dict[str, Any] = {"swap": SwapTable, "box": BoxTable}

STEP = 800  # Milliseconds a move, while it plays.
BOOKMARK = 200  # A position is kept every so many moves, so that scrubbing is quick.
MOST_MARKS = 150
SHORT_CODE = 12  # A move such as Look(0) is worth showing as code: the table counts from 1.


class ReplayScreen(Screen):
    """The screen behind `Replay`, which describes its arguments."""

    def __init__(
        self, record: Record, coach: Bot | None = None, *, seat: int | None = None
    ) -> None:
        self.record = as_record(record)
        self._moves, self._names = self.record.moves, names_of(self.record.names)
        self._bookmarks: list[AnyGame] = [self.record.game_at(0)]
        self._kind = self._bookmarks[0].short_name
        self._scenes = SCENES[self._kind]
        self.modules = ("tables/replay", "tables/table", f"tables/{self._kind}")
        self._coach_bot = None if coach is None else as_bot(coach)
        if coach:
            check_right_game(coach, self._bookmarks[0])
        self._background = Background()
        self._table: Table | None = None
        self._viewer: int | None = None  # Whose knowledge shows. None is the truth.
        self._playing, self._jumps = False, 0
        self._n = len(self._moves) if self.record.fault else 0
        last = len(self._names) - 1
        self._seat = self._learner() if seat is None else whole_number("seat", seat, 0, last)
        self._coach = self._coach_bot and Coach(self._coach_bot, self.record, self._seat)
        self._background.start(self._coach.work if self._coach else None)

    def _learner(self) -> int:
        """The seat most likely to be the learner's: at fault, or not one of ours, or beaten."""
        suspects = self.record.game_at(-1).to_move if self.record.fault else ()

        def likelihood(seat: int) -> tuple[bool, ...]:
            known = self.record.fault_seat  # A record may have the fault's message alone.
            at_fault = seat in suspects if known is None else seat == known
            return at_fault, self._our_bot(seat) is None, seat != self.record.winner

        return max(range(len(self._names)), key=likelihood)

    def _our_bot(self, seat: int) -> Bot | None:
        name = self.record.names[seat].split(" ")[0].removesuffix("_bot") + "_bot"
        return getattr(BOTS[self._kind], name) if name in BOTS[self._kind].__all__ else None

    # From Python

    @property
    def position(self) -> int:
        """How many moves have been played on screen."""
        return self._n

    @position.setter
    def position(self, n: int) -> None:
        self._go_to(whole_number("position", n, 0, len(self._moves)))
        self._playing, self._table = False, None

    @property
    def game(self) -> Any:
        """The position on screen."""
        return self._table.game if self._table else self._game_at(self._n)

    def _game_at(self, n: int) -> Any:
        index = min(n // BOOKMARK, len(self._bookmarks) - 1)
        game = self._bookmarks[index].copy()
        for seat, move in self._moves[index * BOOKMARK : n]:
            game.apply(seat, move)
            if game.move_count == BOOKMARK * len(self._bookmarks):
                self._bookmarks.append(game.copy())
        return game

    # Clicks

    def handle(self, action: Data) -> None:
        if action.get("type") == "leave":
            self._table = None
        elif self._table:
            self._table.handle(action)
        else:
            self._control(action)

    def _control(self, action: Data) -> None:
        match action.get("type"):
            case "seek":
                self._playing = False
                self._go_to(int(action.get("to", self._n + action.get("by", 0))))
            case "play":
                self._playing = bool(action.get("on"))
                self._go_to(0 if self._playing and self._n == len(self._moves) else self._n)
            case "step" if self._playing and action.get("id") == self._step_id:
                self._go_to(self._n + 1)
            case "think":
                self._background.tick(action.get("id"))
            case "watch":
                seat, last = action.get("seat"), len(self._names) - 1
                self._viewer = None if seat is None else whole_number("seat", seat, 0, last)
            case "difference" if self._coach and (marks := self._coach.differences):
                self._playing = False
                self._go_to(next((n for n in marks if n > self._n), marks[0]))
            case "take over" if not self.game.over:
                self._take_over()

    def _go_to(self, n: int) -> None:
        n = min(max(n, 0), len(self._moves))
        self._jumps += n != self._n + 1  # Only a single step forward is animated.
        self._n = n
        self._playing = self._playing and n < len(self._moves)

    @property
    def _step_id(self) -> str:
        return f"{self._jumps}.{self._n}"

    def _take_over(self) -> None:
        """A record holds no code, so a stand-in plays any rival that is not one of our bots."""
        game = self.game
        stand_in = self._coach_bot or house_bot(game, "greedy_bot")
        players: list[Player] = [self._our_bot(seat) or stand_in for seat in range(game.players)]
        players[self._seat] = YOU
        untimed = {"pace": None} if game.is_race else {}
        self._playing = False
        self._table = TABLES[self._kind](players, game=game, memory_aid=True, **untimed)

    # The screen

    def rules(self) -> tuple[str, ...]:
        return self._table.rules() if self._table else ()

    def snapshot(self) -> Data:
        if self._table:
            return self._takeover(self._table)
        game, n = self.game, self._n
        truth = self._viewer is None
        front = self._seat if self._viewer is None else self._viewer
        scene = self._scenes.looking_back(game, self._names, front, truth=truth) | self._marks(game)
        step = {"step": [self._step_id, STEP]} if self._playing else {}
        return {
            "view": "replay",
            "title": f"{game.title} replay",
            "n": n,
            "total": len(self._moves),
            "playing": self._playing,
            "names": self._names,
            "seat": front,
            "truth": truth,
            "scene": {**scene, "deal": self._jumps, "events": self._last_event(game)},
            "line": self._line(game),
            "over": game.over,
            "printed": self.record.printed.get(n),
            "fault": self.record.fault if n == len(self._moves) else None,
            "coach": self._coach and self._advice(self._coach),
            "timers": {**step, **self._background.timers()},
        }

    def _takeover(self, table: Table) -> Data:
        """The table, with the coach's suggestion for the next move."""
        shown, coach, words = table.snapshot(), self._coach, None
        if coach:
            move = None if table.controller.held_up else coach.suggestion(table.game)
            words = coach.fault or f"Coach {coach.name} {f'would {move}' if move else 'waits'}."
            shown["scene"] |= {"mover": self._seat, "advice": move and table.game.write_move(move)}
        timers = shown["timers"]
        return {"view": "takeover", "n": self._n, "table": shown, "coach": words, "timers": timers}

    def _marks(self, game: AnyGame) -> Data:
        """The followed seat's next move, and the coach's if that is another."""
        n, coach = self._n, self._coach
        if n == len(self._moves) or self._moves[n][0] != self._seat:
            return {}
        advice = game.write_move(coach.advice[n]) if coach and n in coach.differences else None
        return {"mover": self._seat, "hint": game.write_move(self._moves[n][1]), "advice": advice}

    def _last_event(self, game: AnyGame) -> list[Data]:
        if self._n == 0:
            return []
        before, (seat, move) = self._game_at(self._n - 1), self._moves[self._n - 1]
        return [{"n": self._n, **self._scenes.describe(before, seat, move, game, self._names)}]

    def _line(self, game: AnyGame) -> str:
        if self._n < len(self._moves):
            seat, move = self._moves[self._n]
            code = "" if len(repr(move)) > SHORT_CODE else f" That is {move!r}."
            return f"Next, {self._names[seat]} will {move}.{code}"
        if game.over:
            return str(self._scenes.ending(game, self._names))
        return "A bot went wrong here." if self.record.fault else "The record stops here."

    def _advice(self, coach: Coach) -> Data:
        differs = self._n in coach.differences
        name = self._names[self._seat]
        words = f"Marks show where coach {coach.name} disagrees."
        if coach.agrees_throughout:
            words = f"Coach {coach.name} agrees with every move that {name} made."
        elif self._n in coach.advice:
            opinion = f"would {coach.advice[self._n]}" if differs else "agrees"
            words = f"Coach {coach.name} {opinion}."
        width = len(self._moves) // MOST_MARKS + 1
        return {
            "words": words,
            "differs": differs,
            "count": len(coach.differences),
            "marks": sorted({n - n % width for n in coach.differences}),
            "fault": coach.fault,
        }

    def art_names(self) -> Any:
        return self._scenes.art_names(self._bookmarks[0])

    def picture(self) -> str:
        caption = f"After {self._n} of {len(self._moves)} moves"
        game = self._game_at(self._n)
        return str(self._scenes.whole_picture(game, self._names, self._seat, caption))


def as_record(record: object) -> Record:
    """A record, from a record, a game or the name of a saved file."""
    if isinstance(record, Record):
        return record
    if isinstance(record, BaseGame):
        return Record(record)
    if isinstance(record, str | os.PathLike):
        return Record.load(record)
    several = " Pick one from the list with [0]." if isinstance(record, list | tuple) else ""
    raise ValueError(
        "Replay needs one record, such as table.record, what cw.simulate returns, or "
        f'result.losses("mine")[0], not {brief(record)}.{several}'
    )
