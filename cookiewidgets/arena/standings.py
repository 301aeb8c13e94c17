"""The standings, as text and as a table with each interval drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..html import ACCENT, BAD, FAINT, LINE, QUIET, WARN, card, div, plain, pre, safe

COUNTS = ("games", "wins", "draws", "losses", "faults")
KEY = "Score is the share of games won, so a draw earns nothing."
CELL = f"padding:6px 9px;white-space:nowrap;border:0;border-bottom:1px solid {LINE};max-width:none"


@dataclass(frozen=True)
class Standing:
    """One bot's line. `faults` are among its `losses`, and `low` to `high` is a 95% interval."""

    name: str
    games: int
    wins: int
    draws: int
    losses: int
    faults: int
    score: float
    low: float
    high: float


def as_text(
    title: str, facts: str, lines: Sequence[Standing], verdict: str, notes: Sequence[str]
) -> str:
    rows = [["name", *COUNTS, "score", "95% interval"]] + [
        [" ".join(line.name.split()), *_counts(line), f"{line.score:.1%}", _span(line)]
        for line in lines
    ]
    first, *widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows]
    return plain("\n".join([f"{title}: {facts}", *table, *filter(None, [verdict, *notes])]))


def as_html(
    title: str, facts: str, lines: Sequence[Standing], verdict: str, notes: Sequence[str]
) -> str:
    axis = "".join(f"<span>{mark}</span>" for mark in ("0%", "50%", "100%"))
    head = [
        _cell("th", "Bot", "text-align:left"),
        _cell("th", "Score"),
        _cell("th", div(f"display:flex;justify-content:space-between;{QUIET}", axis), "width:40%"),
        _cell("th", "95% interval"),
        *(_cell("th", count.title()) for count in COUNTS),
    ]
    rows = "".join(
        f'<tr style="background:none">{"".join(cells)}</tr>' for cells in [head, *map(_row, lines)]
    )
    style = (
        "width:100%;margin:0;table-layout:auto;border-collapse:collapse;color:inherit;"
        "font-size:13.5px;font-variant-numeric:tabular-nums"
    )
    note = f"margin-top:8px;padding:6px 10px;border-left:3px solid {WARN};background:{FAINT}"
    return card(
        ACCENT,
        title,
        facts,
        '<div role="group" aria-label="Standings" tabindex="0" '
        'style="overflow-x:auto;margin:8px 0">'
        f'<table style="{style}">{rows}</table></div>',
        div("font-weight:600", safe(verdict)),
        div(QUIET, f"{KEY} The bar is where the true score probably lies."),
        *(div(note, pre(text)) for text in notes),
    )


def interval_bar(line: Standing) -> str:
    """A dot for the score on a bar for the interval, along a track from 0 to 100%."""
    at = "position:absolute;top:50%;transform:translateY(-50%)"
    span = f"left:{line.low:.2%};width:{line.high - line.low:.2%}"
    return div(
        "position:relative;height:20px;min-width:140px",
        div(f"{at};left:0;width:100%;height:2px;background:{LINE}"),
        *(div(f"{at};left:{x}%;width:1px;height:10px;background:{LINE}") for x in (0, 50, 100)),
        div(f"{at};{span};height:10px;border-radius:5px;background:{ACCENT}"),
        div(
            f"{at};left:{line.score:.2%};margin-left:-4px;width:8px;height:16px;"
            "border-radius:4px;background:currentColor"
        ),
    )


def _row(line: Standing) -> list[str]:
    *counts, faults = _counts(line)
    name = div("width:max-content;max-width:200px;white-space:normal", safe(line.name))
    return [
        _cell("td", name, "text-align:left;font-weight:600"),
        _cell("td", f"{line.score:.1%}", "font-weight:600"),
        _cell("td", interval_bar(line)),
        _cell("td", _span(line)),
        *(_cell("td", count) for count in counts),
        _cell("td", faults, f"background:{BAD}30;font-weight:700" if line.faults else ""),
    ]


def _cell(tag: str, content: str, style: str = "") -> str:
    return f'<{tag} style="{CELL};text-align:right;{style}">{content}</{tag}>'


def _counts(line: Standing) -> list[str]:
    return [f"{getattr(line, count):,}" for count in COUNTS]


def _span(line: Standing) -> str:
    return f"{line.low:.1%} to {line.high:.1%}"
