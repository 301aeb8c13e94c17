"""The smallest drawing tools: shapes, paints and faces, each a string of SVG."""

import re

INK = "#3b2416"
CREAM = "#fffaf0"
PINK = "#ffb3c1"
CRUST = "#a5622a"
TOAST = "#cf8c43"
DOUGH = "#ebb974"
FONT = "ui-rounded,Nunito,Quicksand,system-ui,sans-serif"


def _attributes(values: dict[str, str | float]) -> str:
    def spell(value: str | float) -> str:
        return value if isinstance(value, str) else f"{round(value, 2):g}"

    return "".join(f' {key.replace("_", "-")}="{spell(value)}"' for key, value in values.items())


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """An element. `stroke_width=2` is written `stroke-width="2"`. Nothing is escaped."""
    opening = f"<{name}{_attributes(attributes)}"
    return f"{opening}>{''.join(children)}</{name}>" if children else f"{opening}/>"


def group(*children: str, **attributes: str | float) -> str:
    """Several shapes that share a paint or a transform."""
    return tag("g", *children, **attributes)


def rounded(*children: str, **attributes: str | float) -> str:
    """A group whose lines have round ends and corners."""
    return group(*children, stroke_linecap="round", stroke_linejoin="round", **attributes)


def use(name: str, **attributes: str | float) -> str:
    """A copy of a part of the sprite."""
    return tag("use", href=f"#cw-{name}", **attributes)


def path(outline: str, **attributes: str | float) -> str:
    """A shape from SVG path data."""
    return tag("path", d=outline, **attributes)


def dot(x: float, y: float, radius: float, **attributes: str | float) -> str:
    """A circle."""
    return tag("circle", cx=x, cy=y, r=radius, **attributes)


def oval(x: float, y: float, rx: float, ry: float, **attributes: str | float) -> str:
    """An ellipse."""
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, **attributes)


def slab(x: float, y: float, w: float, h: float, corner: float, **attributes: str | float) -> str:
    """A rectangle with round corners."""
    return tag("rect", x=x, y=y, width=w, height=h, rx=corner, **attributes)


def line(outline: str, color: str = "#fff", width: float = 2, **attributes: str | float) -> str:
    """A piped line."""
    return path(outline, fill="none", stroke=color, stroke_width=width, **attributes)


def both(outline: str) -> str:
    """Path data and its mirror image about x = 50. It reads only M, L, Q, C and Z."""
    return outline + re.sub(
        r"([\d.]+) ([\d.]+)", lambda point: f"{100 - float(point[1]):g} {point[2]}", outline
    )


def beads(color: str, width: float, *points: tuple[float, float]) -> str:
    """Round drops of icing."""
    return line("".join(f"M{x:g} {y:g}h0" for x, y in points), color, width)


def eyes(x: float, y: float, apart: float, size: float = 6.4) -> str:
    """Two shining eyes, `apart` to each side of x, or one eye if that is 0."""
    centers = sorted({x - apart, x + apart})
    return beads(INK, size, *((at, y) for at in centers)) + beads(
        "#fff", size / 3, *((at + size / 6, y - size / 6) for at in centers)
    )


def cheeks(x: float, y: float, apart: float) -> str:
    """Two pink cheeks, or one."""
    return line("".join(f"M{at - 1:g} {y:g}h2" for at in sorted({x - apart, x + apart})), PINK, 4.6)


def smile(x: float, y: float, width: float = 8) -> str:
    """A closed smile."""
    return line(f"M{x - width / 2:g} {y:g}q{width / 2:g} {width / 2 + 1:g} {width:g} 0", INK, 1.8)


def laugh(x: float, y: float) -> str:
    """An open smile with a tongue."""
    return path(f"M{x - 5:g} {y:g}q5 1 10 0c0 9-10 9-10 0", fill=INK) + oval(
        x, y + 4.6, 2.6, 1.6, fill="#ff8fa3"
    )
