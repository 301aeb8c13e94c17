"""Cookie Box's six cookies and its bell, each 100 x 100."""

from .pen import CRUST, DOUGH, TOAST, beads, dot, line, oval, path, rounded, slab, tag


def _symbol(name: str, *children: str) -> str:
    return tag("symbol", rounded(*children), id=f"cw-{name}", viewBox="0 0 100 100")


def _iced(outline: str, color: str, shade: str) -> str:
    """A biscuit that reaches 6 past the outline, under a raised coat of icing."""
    return (
        path(outline, stroke=CRUST, stroke_width=11, transform="translate(0 2)")
        + path(outline, stroke=TOAST, stroke_width=11, transform="translate(0 -1)")
        + path(outline, stroke=DOUGH, stroke_width=8, transform="translate(0 -1)")
        + path(outline, fill=shade, stroke=shade, stroke_width=2.4, transform="translate(0 .4)")
        + path(outline, fill=color, stroke=color, stroke_width=1.4, transform="translate(0 -1.4)")
    )


def _acorn() -> str:
    top = "M18 45C17 27 34 22 47 21L49 12L55 13L54 21C67 22 83 27 82 45"
    cap = f"{top}Q50 53 18 45Z"
    whole = f"{top}L75 47C76 70 62 81 50 88C38 81 24 70 25 47Z"
    return _symbol(
        "Acorn",
        _iced(whole, "#8f5230", "#63341b"),
        path(cap, fill="#4a2614", stroke="#4a2614", stroke_width=3, transform="translate(0 -1)"),
        line("M26 39l10-10l13 14l13-14l11 10M26 33l10 9l14-14l13 14l10-9", "#d9a770", 2),
        line("M33 56q1 11 8 17", "#e2b58c", 3.6),
    )


def _button() -> str:
    holes = [(x, y) for x in (41, 59) for y in (39.6, 57.6)]
    return _symbol(
        "Button",
        _iced("M14 50a36 36 0 1 0 72 0a36 36 0 1 0-72 0Z", "#45a5f0", "#2274c4"),
        dot(50, 48.6, 27, fill="#2f8fe0", stroke="#fff", stroke_width=3),
        beads("#9bd2fb", 13, *((x, y + 1) for x, y in holes)),
        beads("#173d6b", 11, *holes),
    )


def _crescent() -> str:
    return _symbol(
        "Crescent",
        _iced("M57 13A37.5 37.5 0 1 0 85 64C55 76 32 40 57 13Z", "#ffd62e", "#e8a500"),
        line("M20 48q1-14 13-23", width=3.4),
        beads("#fff", 4.6, (33, 46), (26, 61), (40, 63), (39, 76), (53, 73), (65, 77)),
    )


def _diamond() -> str:
    return _symbol(
        "Diamond",
        _iced("M50 12L84 50L50 88L16 50Z", "#8e4ccb", "#622c99"),
        path("M50 12L84 49H16Z", fill="#a368dc"),
        path("M50 30L65 49L50 68L35 49Z", fill="#c9a2f0"),
        line("M50 30L65 49L50 68L35 49ZM50 30V15M65 49H81M50 68V83M35 49H19", width=2.4),
    )


def _evergreen() -> str:
    tree = "M50 12L66 33H59L74 53H65L78 72H55V85H45V72H22L35 53H26L41 33H34Z"
    return _symbol(
        "Evergreen",
        _iced(tree, "#249c5a", "#126b3b"),
        slab(44, 74, 12, 12, 2, fill="#6b3d1e"),
        line("M41 34q9 6 20 3M35 53q15 9 31 3", width=2.8),
        beads("#ffd62e", 5.6, (50, 26), (56, 48), (37, 66)),
        beads("#ffc2d0", 5.6, (43, 46), (51, 66), (65, 66)),
    )


def _flower() -> str:
    petals = (
        "M36 30.6C30 6 70 6 64 30.6C85.6 17.3 98 55.3 72.8 57.4"
        "C92.2 73.8 59.8 97.4 50 74C40.2 97.4 7.8 73.8 27.2 57.4C2 55.3 14.4 17.3 36 30.6Z"
    )
    return _symbol(
        "Flower",
        _iced(petals, "#ff8aa8", "#e0527a"),
        line("M50 20v6M77 40l-5 1.6M67 72l-3-4M33 72l3-4M23 40l5 1.6", width=3.6),
        dot(50, 49, 15.5, fill="#c4122f", stroke="#fff", stroke_width=3),
        dot(49, 47.5, 11, fill="#e42540"),
        line("M42 47q1-5 6-6", "#ffd9df", 3),
    )


def _bell() -> str:
    return _symbol(
        "bell",
        oval(50, 86, 44, 7, fill="#000", opacity=0.18),
        slab(46.5, 17, 7, 14, 2, fill="#a87412"),
        slab(38, 12, 24, 8, 4, fill="#f3c64b", stroke="#8a5a0c", stroke_width=1.6),
        path(
            "M8 80q0-8 14-9h56q14 1 14 9v3c-10 9-74 9-84 0Z",
            fill="#54301c",
            stroke="#96653f",
            stroke_width=1.4,
        ),
        line("M13 80q37 10 74 0", "#7d4d2e"),
        path(
            "M15 68C14 14 86 14 85 68Q50 78 15 68Z",
            fill="#e0a526",
            stroke="#8a5a0c",
            stroke_width=1.6,
        ),
        path("M17 66C17 22 70 18 72 54Q72 64 68 70Q40 73 17 66Z", fill="#f8cf55"),
        line("M14 68Q50 79 86 68", "#8a5a0c", 7),
        line("M14 68Q50 79 86 68", "#f8d66d", 4),
        line("M26 54q3-13 15-18M24.6 61v.2M43 15h8", "#fff8dc", 3.4),
    )


COOKIES = {
    "Acorn": _acorn(),
    "Button": _button(),
    "Crescent": _crescent(),
    "Diamond": _diamond(),
    "Evergreen": _evergreen(),
    "Flower": _flower(),
}
BELL = _bell()
