"""The things on a table: cards, stacks, tokens and furniture."""

from collections.abc import Sequence

from .cards import CARDS
from .cookies import COOKIES
from .layout import Drawing, backed, column, label, padded, wrapped
from .pen import CREAM, INK, dot, line, path, rounded, slab, use

RIMS = ("#d1492e", "#2f7fd6", "#f0b323", "#56336b")
"""The players' colors, by seat. They stay apart under the three kinds of color blindness."""


def card(name: str) -> Drawing:
    """A card such as "red-Bear", or "back", 100 x 130."""
    if name not in CARDS:
        raise ValueError(f"There is no card called {name!r}. Name one like 'red-Bear', or 'back'.")
    return Drawing(100, 130, use(name, width=100, height=130))


def shadowed(piece: Drawing) -> Drawing:
    """A card that lifts a little from what it lies on."""
    shadow = slab(0, 3, piece.width, piece.height, 9, fill=INK, opacity=0.25)
    return Drawing(piece.width, piece.height, shadow + piece.markup)


def stack(names: Sequence[str]) -> Drawing:
    """A pile if every card is face down, or else a fan that shows each of them."""
    cards = [shadowed(card(name)) for name in names]
    last = max(len(cards) - 1, 0)
    if all(name == "back" for name in names):
        pile = (each.at(2 * (last - n), 4 + 4 * (last - n)) for n, each in enumerate(cards))
        return Drawing(100 + 2 * last, 150, "".join(pile))
    fan = (
        each.at(7 + 84 * n, 3 + 3 * (n - last / 2) ** 2, tilt=4 * (n - last / 2))
        for n, each in enumerate(cards)
    )
    return Drawing(114 + 84 * last, 150, "".join(fan))


def baking_tray(contents: Drawing) -> Drawing:
    """A metal tray with two handles."""
    width, height = contents.width + 96, contents.height + 56
    metal = (
        slab(0, 4, width, height - 4, 22, fill="#66727f")
        + slab(0, 0, width, height - 4, 22, fill="#c7d0d9")
        + slab(26, 9, width - 52, height - 22, 14, fill="#8593a1")
        + slab(28, 14, width - 56, height - 28, 12, fill="#a9b5c1")
        + "".join(slab(x, height / 2 - 30, 9, 56, 4.5, fill="#66727f") for x in (9, width - 18))
        + rounded(line(f"M30 4.5H{width * 0.4:g}m10 0h18", "#f2f6f9"))
    )
    return Drawing(width, height, metal + contents.at(48, 26))


def cookie(face: str) -> Drawing:
    """One of Cookie Box's cookies, 100 x 100."""
    if face not in COOKIES:
        raise ValueError(f"There is no cookie called {face!r}. Choose from {', '.join(COOKIES)}.")
    return Drawing(100, 100, use(face, width=100, height=100))


def bell() -> Drawing:
    """The counter bell, 100 x 100."""
    return Drawing(100, 100, use("bell", width=100, height=100))


def token(face: str, seat: int = 0) -> Drawing:
    """A round token rimmed in the seat's color, 100 x 100."""
    if seat not in range(len(RIMS)):
        raise ValueError(f"There is no rim for seat {seat!r}. Seats go from 0 to {len(RIMS) - 1}.")
    disk = dot(50, 52, 48, fill=INK, opacity=0.35) + dot(
        50, 48.5, 44.5, fill=CREAM, stroke=RIMS[seat], stroke_width=7
    )
    return Drawing(100, 100, disk + cookie(face).scaled(0.84).at(8, 6.5))


def _three_by_three(pieces: Sequence[Drawing], gap: float) -> Drawing:
    if len(pieces) != 9:
        raise ValueError(f"A grid or an order has nine faces, row by row, not {len(pieces)}.")
    return wrapped(pieces, gap, 300 + 2 * gap)


def bakery_box(faces: Sequence[str], seat: int = 0) -> Drawing:
    """Nine tokens in an open, candy-striped box."""
    tokens = _three_by_three([token(face, seat) for face in faces], 8)
    walls = (
        slab(0, 6, 372, 372, 18, fill="#b8707d")
        + slab(0, 0, 372, 372, 18, fill="#f6b9c3")
        + slab(
            7,
            7,
            358,
            358,
            12,
            fill="none",
            stroke="#fff4f2",
            stroke_width=14,
            pathLength=96,
            stroke_dasharray=1,
        )
        + slab(14, 14, 344, 344, 8, fill="#d1ac80")
        + slab(17, 22, 338, 334, 7, fill="#f1dcb9")
    )
    return Drawing(372, 378, walls + tokens.at(28, 30))


def ticket(order: Sequence[str] | None) -> Drawing:
    """An order on a torn-off ticket, 240 x 296, or its back if the order is None."""
    paper = "M0 8q0-8 8-8h224q8 0 8 8v278" + "l-10 8l-10-8" * 12 + "Z"
    shadow = path(paper, fill=INK, opacity=0.25, transform="translate(0 3)")
    if order is None:
        back = (
            path(paper, fill="#70406f", stroke=CREAM, stroke_width=2)
            + rounded(
                slab(
                    14,
                    14,
                    212,
                    258,
                    8,
                    fill="none",
                    stroke=CREAM,
                    stroke_width=4,
                    stroke_dasharray="0 12",
                )
            )
            + dot(120, 143, 68, fill=CREAM)
            + bell().at(70, 89)
        )
        return Drawing(240, 296, shadow + back)
    heading = label("ORDER", 24, 200, "#fff")
    front = (
        path(paper, fill="#fffdf8", stroke="#c9ae8a", stroke_width=1.5)
        + path("M0 8q0-8 8-8h224q8 0 8 8v38H0Z", fill="#70406f")
        + heading.at(120 - heading.width / 2, 8)
        + line(
            "M84 60v212M156 60v212M14 130h212M14 202h212", "#e3d3b8", 1.5, stroke_dasharray="4 4"
        )
        + _three_by_three([cookie(face) for face in order], 12.5).scaled(0.64).at(16, 62)
    )
    return Drawing(240, 296, shadow + front)


def plate(text: str, size: float, room: float) -> Drawing:
    """Text on a cream plate, which reads on any ground."""
    words = padded(label(text, size, room), size * 0.7, size * 0.25)
    return backed(words, words.height / 2, fill=CREAM, stroke="#c9ae8a")


def place(name: str, contents: Drawing, *, size: float = 14, room: float = 170) -> Drawing:
    """A player's things on a mat, under their name."""
    things = padded(column([plate(name, size, room), contents], 6), 12, 9)
    return backed(things, 14, fill="#5a3114", fill_opacity=0.28)


def table(rows: Sequence[Drawing], caption: str = "", *, width: float = 560) -> Drawing:
    """Rows of things on a wooden top at least `width` wide, above a caption."""
    width = max(width, *(each.width + 40 for each in rows))
    things = column([*rows, *([plate(caption, 15, width - 50)] if caption else [])], 14)
    height = things.height + 36
    planks = range(64, int(height) - 16, 64)
    seams = "".join(f"M0 {y}h{width:g}" for y in planks)
    grain = "".join(
        f"M{20 + y * y * 7 % 101 / 101 * (width - 220):g} {y}q45-5 90 0t90 0"
        for y in range(14, int(height) - 8, 19)
    )
    wood = (
        slab(0, 0, width, height, 18, fill="#c99560")
        + line(grain, "#bb8550", 1.5)
        + line(seams, "#a97442", 1.5)
        + slab(1.5, 1.5, width - 3, height - 3, 17, fill="none", stroke="#96612f", stroke_width=3)
    )
    return Drawing(width, height, wood + things.at((width - things.width) / 2, 18))
