"""Cookie Swap's cards, 100 x 130, and the parts that they share."""

from dataclasses import dataclass

from .characters import CHARACTERS, Character
from .pen import (
    CREAM,
    CRUST,
    DOUGH,
    FONT,
    INK,
    TOAST,
    beads,
    dot,
    group,
    line,
    path,
    rounded,
    slab,
    tag,
    use,
)


@dataclass(frozen=True)
class Icing:
    """A color, and the pattern that tells it apart without color."""

    color: str
    tint: str
    deep: str
    tile: str  # 10 x 10, repeated over the cookie
    mark: str  # 10 x 10, in currentColor, beside the name


ICINGS = {
    "red": Icing(
        "#e43a48",
        "#ffc6c6",
        "#c42836",
        dot(2.5, 2.5, 1.6, fill="#ffe0e0") + dot(7.5, 7.5, 1.6, fill="#ffe0e0"),
        beads("currentColor", 4.2, (5, 2.4), (2.2, 7.4), (7.8, 7.4)),
    ),
    "yellow": Icing(
        "#ffda3a",
        "#ffeb99",
        "#a87400",
        line("M-2 2l4-4M0 10L10 0M8 12l4-4", "#f7ab14", 2.8),
        line("M1 5l4-4M1.5 9.5l8-8M6 10l4-4", "currentColor", 1.8),
    ),
    "green": Icing(
        "#5acb8a",
        "#d0f3dc",
        "#167a52",
        line("M-5 3l5 4l5-4l5 4l5-4", "#e2fcea", 1.8),
        line("M0 4l2.5-3L5 4l2.5-3L10 4M0 9l2.5-3L5 9l2.5-3L10 9", "currentColor", 1.6),
    ),
    "blue": Icing(
        "#3a7fe8",
        "#bcd7ff",
        "#1f5fc0",
        path("M0 0h5v10h5V5H0Z", fill="#7db1f7"),
        path("M0 0h3.3v10H0V6.7h10V10H6.7V0H10v3.3H0Z", fill="currentColor", fill_rule="evenodd"),
    ),
}


def _symbol(name: str, *children: str) -> str:
    return tag("symbol", *children, id=f"cw-{name}", viewBox="0 0 100 130")


def _blank(color: str, icing: Icing) -> str:
    """A card with no cookie on it yet."""
    return rounded(
        slab(0.5, 0.5, 99, 129, 9, fill=CREAM),
        path("M.5 105h99v15.5a9 9 0 0 1-9 9h-81a9 9 0 0 1-9-9Z", fill=icing.tint),
        slab(0.75, 0.75, 98.5, 128.5, 9, fill="none", stroke=icing.color, stroke_width=1.5),
        *(
            group(icing.mark, color=icing.deep, transform=f"translate({x} 112)")
            for x in (5.5, 84.5)
        ),
        id=f"cw-{color}-blank",
    )


def _pattern(color: str, icing: Icing) -> str:
    return tag(
        "pattern",
        path("M-1-1h12v12H-1Z", fill=icing.color),
        icing.tile,
        id=f"cw-{color}-icing",
        width=10,
        height=10,
        patternTransform="scale(1.2)",
        patternUnits="userSpaceOnUse",
    )


def _baked(name: str, character: Character) -> str:
    """A named cookie. Ever thinner strokes of one outline make its crust, dough and piped edge."""
    cutter = f"{name}-cutter"
    squeeze: dict[str, str | float] = {"textLength": 63, "lengthAdjust": "spacingAndGlyphs"}
    return rounded(
        group(
            use(cutter, y=2.6, stroke=CRUST, stroke_width=10),
            use(cutter, stroke=TOAST, stroke_width=10),
            use(cutter, stroke=DOUGH, stroke_width=7.6),
            use(cutter, y=1, stroke=TOAST, stroke_width=3),
            use(cutter, stroke="#fff", stroke_width=2.4),
            use(cutter),
            character.icing,
            transform="matrix(.96 0 0 .96 2 2.2)",
        ),
        tag(
            "text",
            name,
            x=50,
            y=122,
            fill=INK,
            font_family=FONT,
            font_size=15,
            font_weight=700,
            text_anchor="middle",
            **(squeeze if len(name) > 6 else {}),
        ),
        id=f"cw-{name}-baked",
    )


def _back() -> str:
    """A chocolate chip cookie on a doily, on a sprinkled plum ground."""
    return _symbol(
        "back",
        rounded(
            slab(0.5, 0.5, 99, 129, 9, fill=CREAM, stroke="#c9ae8a"),
            slab(5, 5, 90, 120, 6, fill="url(#cw-sprinkles)"),
            dot(
                50,
                65,
                29,
                fill=CREAM,
                stroke=CREAM,
                stroke_width=9,
                pathLength=20,
                stroke_dasharray="0 1",
            ),
            dot(
                50,
                65,
                29,
                fill="none",
                stroke="#70406f",
                stroke_width=2,
                pathLength=20,
                stroke_dasharray="0 1",
            ),
            dot(50, 66.5, 22, fill=CRUST),
            dot(50, 64, 21, fill=DOUGH, stroke=TOAST, stroke_width=2),
            line(
                "M41 54l2-1M55 51l1 1M62 62v2M50 64l1-1M37 66l1 1M45 76l2-1M57 74h1", "#59301a", 5.4
            ),
            beads(TOAST, 1.6, (48, 56), (57, 58), (43, 69), (52, 72), (35, 59), (64, 70), (52, 81)),
        ),
    )


def _sprinkles() -> str:
    return tag(
        "pattern",
        path("M-1-1h32v32H-1Z", fill="#70406f"),
        rounded(
            line("M4 7l4-3M21 21l1 5", "#f7a8c4"),
            line("M19 4l4 3M4 19l2 4", "#ffdf8a"),
            line("M12 14l4 1", "#9fdcd4"),
            beads(CREAM, 1.8, (26, 14), (13, 26)),
        ),
        id="cw-sprinkles",
        x=5,
        y=5,
        width=30,
        height=30,
        patternUnits="userSpaceOnUse",
    )


CARDS = {
    f"{color}-{name}": _symbol(
        f"{color}-{name}",
        use(f"{color}-blank"),
        use(f"{name}-baked", fill=f"url(#cw-{color}-icing)", color=icing.color),
    )
    for name in CHARACTERS
    for color, icing in ICINGS.items()
} | {"back": _back()}

PARTS = {
    "sprinkles": _sprinkles(),
    **{f"{color}-blank": _blank(color, icing) for color, icing in ICINGS.items()},
    **{f"{color}-icing": _pattern(color, icing) for color, icing in ICINGS.items()},
    **{f"{name}-baked": _baked(name, each) for name, each in CHARACTERS.items()},
    **{
        f"{name}-cutter": group(each.cutter, id=f"cw-{name}-cutter")
        for name, each in CHARACTERS.items()
    },
}
