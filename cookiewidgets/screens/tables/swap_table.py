"""The Cookie Swap table."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any, Literal

from ... import swap
from ...engine import IllegalMove
from ...engine.checks import several, true_or_false
from ...engine.words import brief, counted, listed
from ...swap.cards import card_named
from ..screen import Data
from . import swap_scene
from .controller import GameController
from .odds_panel import OddsPanel
from .players import Player, addressed
from .rules import HOT_HANDS_RULE, SWAP_RULES
from .table import Table
from .viewer import Viewer

WARN_OF_A_DRAW = 10  # Rounds before it comes.
PRINTED_IN_SECRET = "It is hidden, as it might give cards away. To read it, add reveal=True."


class SwapController(GameController[swap.Game]):
    """One game of Cookie Swap. A screen shows one person's secrets at a time."""

    def __init__(self, *given: Any, **named: Any) -> None:
        super().__init__(*given, **named)
        if self.one_screen and self.game.is_race and len(self.people) > 1:
            raise ValueError(
                "Hot Hands seats one person at a screen, because hands are secret. "
                "Put bots in the other seats, play by turns, or open a room."
            )
        self._at_screen = self.people[0] if len(self.people) == 1 else None

    @property
    def _next_person(self) -> int | None:
        return next((seat for seat in self.game.to_move if seat in self.people), None)

    @property
    def held_up(self) -> bool:
        """Whether the curtain is down, until the next person has the screen."""
        has_curtain = self.one_screen and not self.reveal
        return has_curtain and self._next_person not in (None, self._at_screen)

    def rules(self) -> tuple[str, ...]:
        hot_hands = [HOT_HANDS_RULE] if self.game.is_race else []
        return *super().rules(), *SWAP_RULES, *hot_hands

    def score(self, seat: int) -> tuple[int, int]:
        return len(self.game.finished[seat]), len(self.game.stacks[seat])

    def at_screen(self) -> Viewer:
        front = next(s for s in (self._next_person, self._at_screen, 0) if s is not None)
        seated = front in self.people if self.reveal else front == self._at_screen
        return Viewer((front,) if seated else (), front)

    @property
    def moment(self) -> str:
        return "".join(map(str, self.at_screen().seats)) if self.one_screen else ""

    def carry_on(self) -> None:
        if self._next_person is not None:
            self._at_screen = self._next_person

    def person_moves(self, seat: int, move: Any) -> None:
        self.carry_on()
        super().person_moves(seat, move)

    def move_for(self, action: Data) -> swap.Move:
        if action["type"] == "look":
            return swap.Look(action["stack"])
        if (
            action.get("give") is None
        ):  # A tap on the sheet with nothing in hand: let the rules say.
            return swap.Swap(self.game.sheet[0], self.game.sheet[0])
        give, take = (card_named(action[key].replace("-", " ")) for key in ("give", "take"))
        if self.game.is_race and not self.game.over and take not in self.game.sheet:
            raise IllegalMove(f"Too slow! Someone else took {take}.")
        return swap.Swap(give, take)

    def describe(self, before: swap.Game, seat: int, move: swap.Move) -> Data:
        return swap_scene.describe(before, seat, move, self.game, self.names)

    def news(self, viewer: Viewer) -> str | None:
        """By turns, every turn that the rivals have taken since the front seat last moved."""
        if self.game.is_race or not self.people or self.game.over:
            return super().news(viewer)
        since = [*takewhile(lambda event: event["seat"] != viewer.front, reversed(self.events))]
        turns = [event for event in since[::-1] if "give" in event or "ding" in event]
        told = " ".join(event["turn"] for event in turns[1 - self.game.players :])
        return told or super().news(viewer)

    def longest_news(self) -> str:
        if self.game.is_race or not self.people:
            return ""
        card = "some cookie"  # About as long as a card's name.
        return " ".join(swap_scene.turn_in_words(name, 0, card, card) for name in self.names[1:])

    def scene(self, viewer: Viewer) -> Data:
        view, truth = self.game.view(viewer.front), self.game.stacks if self.reveal else None
        table = swap_scene.scene(view, self.names, viewer, truth=truth, live=bool(viewer.seats))
        curtain = self.names[viewer.front] if self.held_up else None
        return {**table, **swap_scene.standing(self.game), "curtain": curtain}

    def prompt(self, viewer: Viewer) -> Data:
        game, name = self.game, self.names[viewer.front]
        if game.over:
            return {"line": swap_scene.ending(game, self.names)}
        if self.held_up:
            return {"line": f"Pass to {name}.", "button": ["carry on", f"{name} is ready"]}
        if not set(viewer.seats) & set(game.to_move):
            movers = listed(self.names[seat] for seat in game.to_move)
            return {"line": f"{movers} {'are racing' if game.is_race else 'is playing'}."}
        view = game.view(viewer.front)
        line = "swap a card with one on the Cookie Sheet."
        spoken = f"The Cookie Sheet holds {listed(view.sheet)}."
        if view.hand:
            spoken = f"You hold {listed(view.hand)}. {spoken}"
        else:
            line = "pick up one of your stacks."
        if view.rounds_left <= WARN_OF_A_DRAW:
            line += f" It is a draw in {counted(view.rounds_left, 'round')}."
        return {"line": addressed(name, line), "spoken": spoken}


class SwapTable(Table):
    """The table behind `CookieSwap`, which describes its arguments."""

    kind = swap.Game
    seats_allowed = range(2, 6)
    controller: SwapController

    def __init__(
        self,
        players: Sequence[Player] | int | None = None,
        *,
        game: swap.Game | type[swap.Game] | None = None,
        seed: int | None = None,
        stacks: int | Iterable[int] | None = None,
        hot_hands: bool | None = None,
        max_rounds: int | None = None,
        pace: float | None = 2.0,
        reveal: bool = False,
        memory_aid: bool = False,
        odds: bool | Literal["count", "moves"] = False,
    ) -> None:
        self._reveal = true_or_false("reveal", reveal)
        if isinstance(stacks, Iterable) and not isinstance(stacks, str):
            stacks = several("stacks", stacks, 5)
        super().__init__(
            players, game, {"stacks": stacks, "hot_hands": hot_hands, "max_rounds": max_rounds},
            seed=seed, pace=pace, memory_aid=memory_aid,
            seats=len(stacks) if isinstance(stacks, tuple) else 2,
        )  # fmt: skip
        if isinstance(odds, str) and odds not in ("count", "moves"):
            raise ValueError(f'odds must be True, False, "count" or "moves", not {brief(odds)}.')
        shows_odds = isinstance(odds, str) or true_or_false("odds", odds)
        self._odds = OddsPanel(read_moves=odds != "count") if shows_odds else None
        self.modules = ("tables/table", "tables/swap", *(["tables/odds"] if odds else []))

    def controller_for(
        self, game: swap.Game, players: Sequence[Player], seed: int
    ) -> SwapController:
        return SwapController(
            game, players, seed, self.pace, reveal=self._reveal, one_screen=self.one_screen
        )

    def handle(self, action: Data) -> None:
        if action.get("type") not in ("think", "read moves"):
            super().handle(action)
        elif self._odds and action["type"] == "think":
            self._odds.background.tick(action.get("id"))
        elif self._odds:
            self._odds.switch(read_moves=bool(action.get("on")))

    def snapshot(self) -> Data:
        snapshot, controller = super().snapshot(), self.controller
        has_secrets = controller.people and not (self._reveal or controller.fault or self.game.over)
        if snapshot["printed"] and has_secrets:
            snapshot["printed"] = PRINTED_IN_SECRET
        if self._odds:
            viewer = self._viewer
            has_a_view = viewer.seats or (self._reveal and not controller.people)
            self._odds.follow(controller.game.view(viewer.front) if has_a_view else None)
            truth = controller.game if self._reveal else None
            snapshot["below"] = self._odds.snapshot(controller.names, truth)
            snapshot["timers"] |= self._odds.background.timers()
        return snapshot

    def art_names(self) -> list[str]:
        return swap_scene.art_names(self.game)

    def picture(self) -> str:
        game, viewer = self.game, self._viewer
        visible = swap_scene.visible_cards(game.view(viewer.front), viewer)
        shown = game.stacks if self._reveal else visible
        return swap_scene.picture(game, shown, self.controller.names, viewer.front)
