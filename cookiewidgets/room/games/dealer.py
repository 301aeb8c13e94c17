"""The ways in which a room can play a script's table, and the dealing of its games."""

import json
import secrets
from contextlib import suppress
from typing import Any
from zlib import crc32

from ... import box
from ...engine import AnyGame, BaseGame, Bot
from ...play.games import house_bot
from ...screens.screen import Data
from ...screens.tables.box_table import BoxTable
from ...screens.tables.controller import GameController
from ...screens.tables.players import names_of
from ...screens.tables.swap_table import SwapTable
from ...screens.tables.table import Table
from ...screens.tables.viewer import Viewer

SAME_DEAL = "Same deal"
USUAL_SEATS = 4
_OPTIONS: dict[str, dict[str, Data]] = {
    "swap": {"By turns": {"hot_hands": False}, "Hot Hands": {"hot_hands": True}},
    "box": {"Race": {}},
}


class SwapAcrossDevices(SwapTable):
    one_screen = False


class BoxAcrossDevices(BoxTable):
    one_screen = False


class Dealer:
    """Takes the arguments of `CookieSwap` or `CookieBox`. Any seat may be a person's."""

    def __init__(self, kind: type[Table], players: Any = None, **options: Any) -> None:
        if options.get("odds") or options.get("pace", 1) is None:
            raise ValueError(
                "odds= and pace=None do not work in a room, which has no odds panel and always "
                "runs in real time. Remove them from the script."
            )
        self.table: Table = kind(players, **options)
        self._seed, game = options.get("seed"), self.table.game
        own = [*_OPTIONS[game.short_name]][game.short_name == "swap" and game.is_race]
        self._modes = {**_OPTIONS[game.short_name], own: {}, SAME_DEAL: {}}
        self.modes = [mode for mode in self._modes if self._can_deal(mode, game.players)]
        self.sizes = [n for n in kind.seats_allowed if self._can_deal(own, n)]
        self.mode = own
        self.has_one_position = isinstance(options.get("game"), BaseGame)
        self.size: int | None = None if players is None and self.sizes[1:] else game.players
        self.house_bot = house_bot(game, "greedy_bot")
        self.bots = {seat: bot for seat, bot in enumerate(self.table.players) if callable(bot)}

    def _can_deal(self, mode: str, seats: int) -> bool:
        with suppress(ValueError):
            return bool(self.game(mode, seats, 0))
        return False

    def identity(self) -> Data:
        game = self.game(SAME_DEAL, self.table.game.players, 0)
        opening = json.dumps([game.options, game.deal, game.move_count, game.house_rule])
        return {"game": game.short_name, "opening": crc32(opening.encode())}

    def seats_for(self, mode: str, people: int) -> int:
        """Unless a size was chosen, a few friends get a table with no bots."""
        if mode == SAME_DEAL:
            return 2 if 2 in self.sizes and self.table.game.players > 1 else self.table.game.players
        wanted = self.size or (max(people, 2) if people <= self.sizes[-1] else USUAL_SEATS)
        return min(self.sizes, key=lambda size: abs(size - wanted))

    def seed(self, number: int) -> int:
        """Nobody can guess one, unless the script chose the first."""
        return secrets.randbits(64) if self._seed is None else int(self._seed) + number

    def game(self, mode: str, seats: int, seed: int) -> AnyGame:
        return self.table.new_game(seats, seed, **self._modes[mode])

    def bots_for(self, seats: int) -> list[Bot]:
        first = next(iter(self.bots.values()), self.house_bot)
        return [self.bots.get(seat, first) for seat in range(seats)]

    def controller(self, mode: str, seats: int, seed: int) -> GameController[Any]:
        return self.table.controller_for(self.game(mode, seats, seed), self.bots_for(seats), seed)

    def face_up(self, seats: int, seed: int) -> Data:
        """A snapshot of the deal that everyone had."""
        controller = self.controller(SAME_DEAL, seats, seed)
        controller.reveal = True
        controller.names = names_of(["Everyone", *self.bots_for(seats)[1:]])
        controller.set_running(True)
        game, line = controller.game, "This was the deal."
        if isinstance(game, box.Game):
            line = f"The first order. Par was {len(box.solve(game.grids[0], game.order))}."
        return {**controller.snapshot(Viewer(), -1), "prompt": {"line": line}}
