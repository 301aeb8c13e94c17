"""The Cookie Sheet as a widget."""

from collections.abc import Iterable

from ..swap import Card
from .piece import CardsWidget


class CookieSheet(CardsWidget):
    """Cards on the baking tray. Its traits are `cards` and `selected`, the card last clicked."""

    _mirrored = ("cards", "selected")

    def __init__(self, cards: Iterable[Card | str]) -> None:
        super().__init__(cards, on_tray=True, face_up=True)
