"""Drawings that know their size, and ways to put them together."""

import base64
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from .pen import FONT, INK, group, slab, tag
from .sprites import references, sprite

# The html module would do this too, but importing it slows a page's start.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Drawing:
    """Markup that fills a box from (0, 0) to (width, height)."""

    width: float
    height: float
    markup: str = ""

    def at(self, x: float, y: float, *, tilt: float = 0) -> str:
        """The markup with its corner at (x, y), turned `tilt` degrees about its middle."""
        turn = f"rotate({tilt:g} {self.width / 2:g} {self.height / 2:g})" if tilt else ""
        return group(self.markup, transform=f"translate({x:g} {y:g}){turn}")

    def scaled(self, scale: float) -> "Drawing":
        """The same drawing, larger or smaller."""
        markup = group(self.markup, transform=f"scale({scale:g})")
        return Drawing(self.width * scale, self.height * scale, markup)


def row(pieces: Sequence[Drawing], gap: float) -> Drawing:
    """Pieces side by side, centered on one line."""
    height = max((piece.height for piece in pieces), default=0)
    x, markup = 0.0, ""
    for piece in pieces:
        markup += piece.at(x, (height - piece.height) / 2)
        x += piece.width + gap
    return Drawing(max(x - gap, 0), height, markup)


def column(pieces: Sequence[Drawing], gap: float) -> Drawing:
    """Pieces one below another, centered."""
    width = max((piece.width for piece in pieces), default=0)
    y, markup = 0.0, ""
    for piece in pieces:
        markup += piece.at((width - piece.width) / 2, y)
        y += piece.height + gap
    return Drawing(width, max(y - gap, 0), markup)


def wrapped(pieces: Sequence[Drawing], gap: float, width: float) -> Drawing:
    """Pieces in as many rows as it takes to stay within `width`."""
    rows: list[list[Drawing]] = [[]]
    for piece in pieces:
        if rows[-1] and sum(each.width + gap for each in rows[-1]) + piece.width > width:
            rows.append([])
        rows[-1].append(piece)
    return column([row(each, gap) for each in rows], gap)


def padded(piece: Drawing, x: float, y: float) -> Drawing:
    """A piece with room around it."""
    return Drawing(piece.width + 2 * x, piece.height + 2 * y, piece.at(x, y))


def backed(piece: Drawing, corner: float, **paint: str | float) -> Drawing:
    """A piece on a rounded panel of its own size."""
    panel = slab(0, 0, piece.width, piece.height, corner, **paint)
    return Drawing(piece.width, piece.height, panel + piece.markup)


def escaped(text: str) -> str:
    """Text that is safe in an element or an attribute, and that no search takes for a reference."""
    return _NOT_XML.sub("", text).translate(_ENTITIES).replace("(#", "(&#35;")


def _ems(letter: str) -> float:
    """A generous guess at a bold letter's width, since the reader's font is unknown."""
    if unicodedata.combining(letter):
        return 0
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1.1
    if letter in " .,:;'!ijlI":
        return 0.36
    return 0.78 if letter.isupper() else 0.66


def label(text: str, size: float, room: float, color: str = INK) -> Drawing:
    """One line of anyone's text, cut short if it is wider than `room`."""
    shown, width = "", 0.0
    for letter in " ".join(_NOT_XML.sub("", text[:400]).split()):
        if width + (_ems(letter) + 1) * size > room:
            shown, width = shown.rstrip() + "\N{HORIZONTAL ELLIPSIS}", width + size
            break
        shown, width = shown + letter, width + _ems(letter) * size
    markup = tag(
        "text",
        escaped(shown),
        x=width / 2,
        y=size,
        fill=color,
        font_family=FONT,
        font_size=size,
        font_weight=700,
        text_anchor="middle",
    )
    return Drawing(width, size * 1.3, markup)


def svg(piece: Drawing, title: str) -> str:
    """A standalone picture that carries the symbols it uses."""
    width, height = max(round(piece.width), 1), max(round(piece.height), 1)
    return tag(
        "svg",
        tag("title", escaped(title)),
        tag("defs", sprite(references(piece.markup))),
        piece.markup,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
    )


def image_tag(svg: str, alt: str, *, style: str = "max-width:100%;height:auto") -> str:
    """An `<img>` of the picture, whose ids cannot clash with others on the page."""
    source = "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
    return tag("img", src=source, alt=escaped(alt), style=style)
