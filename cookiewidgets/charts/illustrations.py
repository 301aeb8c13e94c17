"""Two pictures that are made of HTML, so that they wrap on a phone and can be read aloud."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape
from typing import Any

from .. import art
from ..swap.cards import COLORS, Card, art_name, as_cards
from .style import INK, PAPER

FIRST, SECOND = "#f0a637", "#1f5f8b"
VERDICTS = {1: ("#cfe9d3", "you win"), 0: ("#ece4d6", "open"), -1: ("#f6cfc8", "you lose")}

Tree = tuple[str, int, Sequence[Any]]
"""A label, a value of 1, 0 or -1, and the trees that branch from it."""


class Illustration:
    """It shows itself in a notebook, under its title."""

    def __init__(self, title: str, content: str) -> None:
        self.title, self._content = title, content

    def _repr_html_(self) -> str:
        style = (
            "box-sizing:border-box;max-width:640px;padding:14px 16px;border-radius:12px;"
            f"background:{PAPER};color:{INK};font:14px/1.4 system-ui,sans-serif"
        )
        title = f'<p style="margin:0 0 8px;font-size:16px"><b>{escape(self.title)}</b></p>'
        return f'<div class="tex2jax_ignore" style="{style}">{title}{self._content}</div>'

    def __repr__(self) -> str:
        return f"<Plot: {self.title}>"


def events(cards: Iterable[Card], two: Mapping[str, Collection[Card]], title: str) -> Illustration:
    """A row for each color. The first event is shaded, and the second framed."""
    if len(two) != 2:
        raise ValueError('Give two events, as in {"An Owl": owls, "Red": reds}.')
    space = as_cards("cards", cards)
    rows = ([card for card in space if card.color == color] for color in COLORS)
    grid = "".join(
        f'<div style="display:flex">{"".join(_card(card, two) for card in row)}</div>'
        for row in rows
    )
    key = "".join(
        f'<span style="display:inline-block;margin:8px 16px 0 0;padding:0 8px;{look}">'
        f"{escape(name)}: {len(event)} of {len(space)}</span>"
        for (name, event), look in zip(two.items(), [_look(1, 0), _look(0, 1)], strict=True)
    )
    return Illustration(title, grid + key)


def _card(card: Card, two: Mapping[str, Collection[Card]]) -> str:
    inside = [card in event for event in two.values()]
    names = [name for name, event in two.items() if card in event]
    picture = art.image_tag(art.cards_picture([art_name(card)]), f"{card}: {names or 'neither'}")
    faded = "" if any(inside) else "opacity:.4;"
    style = f"flex:1;min-width:0;max-width:70px;margin:1px;padding:3px;{faded}{_look(*inside)}"
    return f'<div style="{style}">{picture}</div>'


def _look(shaded: int, framed: int) -> str:
    ground, frame = FIRST if shaded else "transparent", SECOND if framed else "transparent"
    return f"border-radius:8px;background:{ground};border:3px solid {frame}"


def tree(root: Tree, title: str) -> Illustration:
    """Each branch hangs below its parent."""
    return Illustration(title, _branch(root))


def _branch(node: Tree) -> str:
    label, value, children = node
    ground, word = VERDICTS[value]
    box = (
        f'<div style="display:inline-block;margin:2px 0;padding:2px 10px;border-radius:12px;'
        f'background:{ground}">{escape(label)} <b>{word}</b></div>'
    )
    twig = f'<div style="flex:none;width:16px;height:14px;border-bottom:2px solid {INK}"></div>'
    below = "".join(
        f'<div role="listitem" style="display:flex">{twig}<div>{_branch(child)}</div></div>'
        for child in children
    )
    trunk = f'<div role="list" style="margin-left:14px;border-left:2px solid {INK}">{below}</div>'
    return box + (trunk if children else "")
