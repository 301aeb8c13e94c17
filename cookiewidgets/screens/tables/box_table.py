"""The Cookie Box table."""

from collections.abc import Iterable, Sequence
from typing import Any

from ... import box
from ...box.game import CARDS_TO_WIN
from ...box.moves import read_move, write_move
from ...box.orders import MOST_ORDERS
from ...box.tokens import Faces, as_grid, tops
from ...engine import IllegalMove
from ...engine.checks import several, true_or_false
from ...engine.words import counted, listed
from ..screen import Data
from . import box_scene
from .controller import WATCHING_PACE, GameController
from .players import Player, addressed, whose
from .rules import BOX_RULES
from .table import Table
from .viewer import Viewer


class BoxController(GameController[box.Game]):
    """One game of Cookie Box. After each bell it shows the comparison until the card is turned."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        self.hint: box.Move | None = None
        self._first_grids = self.game.grids  # As this round began, for par.
        self._comparison: Data | None = None
        self._old_order = self.game.order

    def rules(self) -> tuple[str, ...]:
        return *super().rules(), *BOX_RULES

    def score(self, seat: int) -> tuple[int, int]:
        return self.game.won[seat], CARDS_TO_WIN

    def at_screen(self) -> Viewer:
        return Viewer(self.people, min(self.people, default=0))

    @property
    def held_up(self) -> bool:
        return self._comparison is not None

    @property
    def moment(self) -> str:
        return f"{self.game.bells}{'c' if self.held_up else ''}"

    @property
    def order(self) -> Faces | None:
        """The order on show: none until Start, and the old one during a comparison."""
        if self.held_up:
            return self._old_order
        return self.game.order if self.running or self.game.over else None

    def carry_on(self) -> None:
        if not self.game.over:
            self._comparison = None

    @property
    def _card_turns_by_itself(self) -> bool:
        """It does for a bot that rang, unless there is no clock, and always across devices."""
        ringer = self._comparison["ringer"] if self._comparison else None
        bot_rang = ringer in self.bots and self.pace is not None
        return bot_rang or not self.one_screen or not self.people_in()

    def wait(self) -> float | None:
        if self.held_up and self.running and not self.game.over and self._card_turns_by_itself:
            return min(max(2 * (self.pace or WATCHING_PACE), 1.5), 5)
        return super().wait()

    def click(self, viewer: Viewer, action: Data) -> None:
        if not (self.held_up and action.get("move") == ["ring"]):  # A double click.
            super().click(viewer, action)

    def check_may_click(self, seat: object) -> None:
        super().check_may_click(seat)
        if self.held_up and not self.game.over:
            raise IllegalMove("Everyone has stopped until the next order is turned.")

    def move_for(self, action: Data) -> box.Move:
        move = read_move(action["move"])
        if isinstance(move, box.Ring) and self._is_a_puzzle:
            grid = self.game.grids[action.get("seat", self.at_screen().front)]
            if wrong := box_scene.differences(tops(grid), self.game.order):
                raise IllegalMove(f"Not yet: {counted(len(wrong), 'cookie')} wrong. Keep going.")
        return move

    @property
    def _is_a_puzzle(self) -> bool:
        """With one order in the deck, a wrong ring would use it up and end the whole try."""
        return not (self.game.bells or self.game.orders_left or self.game.over)

    def give_hint(self) -> None:
        """Point out the next move of a shortest solution, in a practice game."""
        if self.can_hint:
            self.hint = [*box.solve(self.game.grids[0], self.game.order), box.Ring()][0]

    @property
    def can_hint(self) -> bool:
        alone = self.one_screen and self.people == (0,) and not self.bots
        return alone and not (self.held_up or self.game.over)

    def describe(self, before: box.Game, seat: int, move: box.Move) -> Data:
        self.hint = None
        event = box_scene.describe(before, seat, move, self.game, self.names)
        if before.bells != self.game.bells:
            self._end_round(before, seat, move)
        return {**event, "endsRound": before.bells != self.game.bells}

    def events_for(self, viewer: Viewer) -> list[Data]:
        """Telling of every rival's flip would drown the viewer's own moves."""
        return [
            event if event["endsRound"] or event["seat"] in viewer.seats else {**event, "text": ""}
            for event in self.events
        ]

    def _end_round(self, before: box.Game, seat: int, move: box.Move) -> None:
        taken = list(self.moves_made)
        taken[seat] -= isinstance(move, box.Ring)
        pars = [len(box.solve(grid, before.order)) for grid in self._first_grids]
        self._comparison = {**box_scene.comparison(before, seat, move), "par": pars, "took": taken}
        self._old_order, self._first_grids = before.order, self.game.grids

    def scene(self, viewer: Viewer) -> Data:
        game, own = self.game, viewer.seats if viewer.memory_aid else ()
        table = box_scene.scene(
            game.view(viewer.front), self.names, order=self.order,
            front=viewer.seats or (viewer.front,), live=bool(viewer.seats),
            undersides=map(game.view, range(game.players) if self.reveal else own),
        )  # fmt: skip
        face_down = not self.game.over and (self.held_up or not self.begun)
        return {
            **table,
            "pile": table["pile"] + face_down,
            "winner": game.winner,
            "comparison": self._comparison,
            "mover": 0,
            "hint": self.hint and write_move(self.hint),
        }

    def prompt(self, viewer: Viewer) -> Data:
        if self.game.over:
            return {"line": self._puzzle_ending() or box_scene.ending(self.game, self.names)}
        if self._comparison:
            return self._between_rounds(self._comparison, viewer)
        people = [seat for seat in viewer.seats if seat in self.game.to_move]
        racing = listed(self.names[seat] for seat in self.game.to_move)
        others = f"{racing} are racing." if self.people_in() else "The bots are racing."
        line = "Match the order, then ring the bell." if people else others
        if self.hint:
            line = f"Hint: {self.hint}."
        spoken = [
            f"{whose(self.names[seat])} grid: "
            + box_scene.read_aloud(tops(self.game.grids[seat]), self.game.order)
            for seat in people
        ]
        hint = ["hint", "Hint"] if self.can_hint else None
        return {"line": line, "spoken": " ".join(spoken), "button": hint}

    @property
    def deserves_a_cheer(self) -> bool:
        return super().deserves_a_cheer or bool(self.people and box_scene.is_solved(self.game))

    def _puzzle_ending(self) -> str | None:
        """How a puzzle of one order went."""
        if not (self._comparison and box_scene.is_solved(self.game) and self.game.bells == 1):
            return None
        took, par = self._comparison["took"][0], self._comparison["par"][0]
        moves = counted(took, "move")
        return f"Solved at par, in {moves}!" if took == par else f"Solved in {moves}! Par is {par}."

    def _between_rounds(self, comparison: Data, viewer: Viewer) -> Data:
        ringer = comparison["ringer"]
        pars = " ".join(
            f"{whose(self.names[seat])} par was {comparison['par'][seat]}." for seat in viewer.seats
        )
        if self._card_turns_by_itself:
            return {"line": "Get ready for the next order.", "spoken": pars}
        line = "Turn the next order."
        if ringer in self.people:
            line = addressed(self.names[ringer], line.lower())
        return {"line": line, "spoken": pars, "button": ["carry on", "Next order"]}


class BoxTable(Table):
    """The table behind `CookieBox`, which describes its arguments."""

    kind = box.Game
    seats_allowed = range(1, 5)
    modules = ("tables/table", "tables/box")
    controller: BoxController

    def __init__(
        self,
        players: Sequence[Player] | int | None = None,
        *,
        game: box.Game | type[box.Game] | None = None,
        seed: int | None = None,
        orders: Iterable[Iterable[str]] | None = None,
        tokens: Iterable[box.Token] | None = None,
        patience: int | None = None,
        pace: float | None = 3.0,
        reveal: bool = False,
        memory_aid: bool = False,
    ) -> None:
        self._reveal = true_or_false("reveal", reveal)
        options = {  # Read once and kept, because every new game needs them again.
            "orders": None if orders is None else several("orders", orders, MOST_ORDERS),
            "tokens": None if tokens is None else as_grid("tokens", tokens),
            "patience": patience,
        }
        super().__init__(players, game, options, seed=seed, pace=pace, memory_aid=memory_aid)

    def controller_for(self, game: box.Game, players: Sequence[Player], seed: int) -> BoxController:
        return BoxController(
            game, players, seed, self.pace, reveal=self._reveal, one_screen=self.one_screen
        )

    def click(self, action: Data) -> None:
        if action.get("type") == "hint":
            self.controller.give_hint()
        else:
            super().click(action)

    def art_names(self) -> tuple[str, ...]:
        return box_scene.art_names(self.game)

    def picture(self) -> str:
        return box_scene.picture(self.game, self.controller.order, self.controller.names)
