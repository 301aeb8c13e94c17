"""What the Cookie Sheet and a stack share as widgets."""

from typing import Any

import traitlets

from ..screens.pieces import CardsScreen
from ..swap.cards import WHEN_NONE, Card, Cards, as_cards, card_named
from .menus import let_menus_match_cards
from .traits import TraitWidget

MOST_CARDS = 16


class CardsWidget(TraitWidget[CardsScreen]):
    """Some cards, of which one may be selected."""

    cards: Any = traitlets.Any((), help="The cards, as a tuple.")
    selected: Any = traitlets.Any(None, help="The card that was clicked, or None.")

    def __init__(self, cards: object, *, on_tray: bool, face_up: bool, **traits: Any) -> None:
        if cards is None:
            raise ValueError(
                f"There are no cards to show, because the value is None. {WHEN_NONE} To show a "
                "face-down stack, use game.stacks[seat][i]."
            )
        screen = CardsScreen(on_tray=on_tray)
        screen.cards, screen.face_up = as_cards("cards", cards, MOST_CARDS), face_up
        super().__init__(screen, **traits)
        let_menus_match_cards()

    @traitlets.validate("cards")
    def _check_cards(self, proposal: Any) -> Cards:
        return as_cards("cards", proposal.value, MOST_CARDS)

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> Card | None:
        given = proposal.value
        card: Card | None = card_named(given) if isinstance(given, str) else given
        if card is not None and card not in self.cards:
            raise ValueError(f"selected must be None or one of {self.cards}, not {given!r}.")
        return card

    def _write_screen(self, name: str, value: object) -> None:
        super()._write_screen(name, value)
        was_put_down = name == "face_up" and not value
        if was_put_down or self._screen.selected not in self._screen.cards:
            self._screen.selected = None
