"""A stack of cards as a widget."""

from collections.abc import Iterable

import traitlets

from ..engine.checks import true_or_false
from ..swap import Card
from .piece import CardsWidget


class CookieStack(CardsWidget):
    """A stack that a click picks up. Its traits are `cards`, `face_up` and `selected`.

    While it is face down, the browser is not told its cards.
    """

    face_up = traitlets.Bool(False, help="Whether the cards show.")
    _mirrored = ("cards", "face_up", "selected")

    def __init__(self, cards: Iterable[Card | str], face_up: bool = False) -> None:
        super().__init__(cards, on_tray=False, face_up=true_or_false("face_up", face_up))
