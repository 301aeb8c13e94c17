"""The base of the small widgets, whose traits a learner can read, set and observe."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import traitlets

from ..learner.tracebacks import learners_line, what_happened
from ..screens.pieces import CardsScreen
from ..swap.cards import Card, Cards, as_cards, card_named
from .base import S, ScreenWidget

MOST_CARDS = 16


class PieceWidget(ScreenWidget[S]):
    """Keeps each trait named in `_mirrored` equal to the screen's attribute of that name."""

    _mirrored: ClassVar[tuple[str, ...]]

    def __init__(self, screen: S) -> None:
        super().__init__(screen)
        self._read_screen()
        self.observe(self._on_trait, names=self._mirrored)

    def _on_trait(self, change: Any) -> None:
        if getattr(self._screen, change.name) != getattr(self, change.name):
            with self._changing():
                self._write_screen(change.name, getattr(self, change.name))

    def _write_screen(self, name: str, value: object) -> None:
        setattr(self._screen, name, value)

    def _read_screen(self) -> None:
        with self.hold_trait_notifications():  # So that an observer finds every trait current.
            for name in self._mirrored:
                self.set_trait(name, getattr(self._screen, name))

    @contextmanager
    def _changing(self) -> Iterator[S]:
        with super()._changing() as screen:
            yield screen
            self._read_screen()

    def _receive(self, action: object) -> None:
        super()._receive(action)
        try:
            self._read_screen()
        except Exception as error:  # From a learner's observer.
            self._screen.error = what_happened(error) + learners_line(error)


class CardsWidget(PieceWidget[CardsScreen]):
    """Some cards, of which one may be selected."""

    cards: Any = traitlets.Any((), help="The cards, as a tuple.")
    selected: Any = traitlets.Any(None, help="The card that was clicked, or None.")

    def __init__(self, cards: object, *, on_tray: bool, face_up: bool) -> None:
        if cards is None:
            raise ValueError(
                "There are no cards to show: view.hand, and a stack never picked up, are None. "
                "For the truth, use game.stacks[seat][i]."
            )
        screen = CardsScreen(on_tray=on_tray)
        screen.cards, screen.face_up = as_cards("cards", cards, MOST_CARDS), face_up
        super().__init__(screen)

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
        if self._screen.selected not in self._screen.cards:
            self._screen.selected = None
