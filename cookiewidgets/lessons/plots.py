"""The course's plots, in one style.

Each is drawn on its own cream card, so it reads on a light or a dark page. Series differ in
pattern or marker as well as in color. Each function returns a matplotlib figure that shows itself.
"""

import io
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from .. import art, box
from ..box.orders import as_order
from ..box.tokens import as_cookie, as_grid

__all__ = ["bars", "curves", "intervals", "matching", "token_graph"]

PAPER, INK, RULE, PALE = "#fff8ec", "#3d2b1f", "#e8dcc6", "#b3a48c"
COLORS = ("#e39a43", "#1f5f8b", "#a8322d", "#3f7d4e")
HATCHES = ("", "///", "..", "xx")
DASHES = ("-", "--", "-.", ":")
MARKERS = ("o", "s", "^", "D")

Series = Mapping[str, Mapping[Any, Any]]
"""For each series' name, its {x: y}."""


class Plot(Figure):
    """A figure that shows itself in a notebook, with its title as the picture's description."""

    finding = ""

    def _repr_html_(self) -> str:
        picture = io.StringIO()
        with rc_context({"svg.hashsalt": "cookies"}):
            self.savefig(picture, format="svg", facecolor=PAPER, metadata={"Date": None})
        image = art.image_tag(picture.getvalue(), self.finding)
        return image.replace('style="', 'style="border-radius:12px;margin-top:6px;', 1)

    def __repr__(self) -> str:
        return f"<Plot: {self.finding}>"

    __str__ = __repr__


def bars(series: Series, *, title: str, x: str, y: str, percent: bool = True) -> Plot:
    """Bars side by side, one for each series at each x."""
    plot, axes = _chart(title, x, y, percent)
    places = list(dict.fromkeys(place for values in series.values() for place in values))
    if places and all(type(place) is int for place in places):
        span = range(min(places), max(places) + 1)
        places = list(span) if len(span) <= 50 else sorted(places)
    width = 0.8 / len(series)
    for n, (name, values) in enumerate(series.items()):
        heights = [float(values.get(place, 0)) for place in places]
        middles = [i - 0.4 + width * (n + 0.5) for i in range(len(places))]
        fill = (COLORS[0], "#a9cbe3", "#f3d9d2", "#cfe3cf")[n % 4]
        drawn = axes.bar(
            middles, heights, width, label=name, color=fill, edgecolor=INK, hatch=HATCHES[n % 4]
        )
        if len(places) * len(series) <= 12:
            labels = [_percent(h) if percent else f"{h:,.4g}" for h in heights]
            axes.bar_label(drawn, labels, padding=2, color=INK, fontsize=9)
    axes.set_xticks(range(len(places)), [str(place) for place in places])
    axes.margins(y=0.12)
    if len(series) > 1:
        _legend(plot)
    return plot


def curves(
    series: Series, *, title: str, x: str, y: str, level: Any = None, percent: bool = True
) -> Plot:
    """A line for each series. `level` is {name: height}, for flat lines to compare them with."""
    plot, axes = _chart(title, x, y, percent)
    for n, (name, values) in enumerate(series.items()):
        axes.plot(
            list(values), [float(value) for value in values.values()], label=name, linewidth=2,
            color=COLORS[n % 4], linestyle=DASHES[n % 4], markersize=5, clip_on=False,
            marker=MARKERS[n % 4] if len(values) <= 25 else None,
        )  # fmt: skip
    for name, height in (level or {}).items():
        axes.axhline(float(height), color=INK, linewidth=1.2, linestyle=":", label=name)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.set_ylim(bottom=0)
    _legend(plot)
    return plot


def intervals(
    spans: Mapping[Any, tuple[float, float]], *, title: str, x: str, y: str, level: float = 0.5
) -> Plot:
    """A bar from low to high at each x. Those that miss `level` are marked with a diamond."""
    plot, axes = _chart(title, x, y, percent=True)
    axes.axhline(level, color=INK, linewidth=1.2, linestyle=":")
    for holds, word, color, marker in (True, "Includes", 1, "o"), (False, "Leaves out", 0, "D"):
        group = [
            (i, (low + high) / 2, (high - low) / 2)
            for i, (low, high) in enumerate(spans.values())
            if (low <= level <= high) == holds
        ]
        if group:
            places, middles, margins = zip(*group, strict=True)
            axes.errorbar(
                places, middles, margins, fmt=marker, color=COLORS[color], capsize=3,
                markersize=5 if holds else 8, label=f"{word} {level:.0%}",
            )  # fmt: skip
    step = 1 if len(spans) <= 12 else 5
    shown = range(step - 1, len(spans), step)
    axes.set_xticks(shown, [str(list(spans)[i]) for i in shown])
    axes.margins(x=0.5 / len(spans) + 0.02)
    _legend(plot)
    return plot


def token_graph(
    tokens: Iterable[box.Token] = box.TOKENS, *, title: str, kinds: Iterable[str] = ()
) -> Plot:
    """A dot for each cookie and a line for each token. Lines that touch `kinds` are bold."""
    plot, axes = _diagram(title, height=4.0)
    corners = [(0, 2.1), (-2.6, -1.3), (2.6, -1.3), (0, 0.75), (-0.95, -0.5), (0.95, -0.5)]
    spots = dict(zip(box.COOKIES, corners, strict=True))
    chosen = {as_cookie(kind) for kind in kinds}
    for token in as_grid("tokens", tokens):
        bold = not chosen or bool(chosen & {token.up, token.down})
        _link(axes, spots[token.up], spots[token.down], bold=bold)
    for cookie, spot in spots.items():
        _label(axes, spot, cookie, COLORS[0] if cookie in chosen else "white")
    axes.set(xlim=(-3.4, 3.4), ylim=(-1.7, 2.5))
    return plot


def matching(
    grid: Iterable[box.Token], order: Iterable[str], plan: Sequence[int], *, title: str
) -> Plot:
    """Cells above and tokens below, with a bold line from each cell to its token in the plan."""
    plot, axes = _diagram(title, height=3.4)
    tokens, faces = as_grid("grid", grid), as_order(order)
    for cell, face in enumerate(faces):
        for source, token in enumerate(tokens):
            planned = cell < len(plan) and plan[cell] == source
            if planned or (cell == len(plan) and token.has(face)):
                _link(axes, (cell, 0.9), (source, 0.15), bold=planned)
        _label(axes, (cell, 1), f"cell {cell}\n{face}", COLORS[0] if cell < len(plan) else "white")
    for source, token in enumerate(tokens):
        text = f"token {source}\n{token.up}\n{token.down}"
        _label(axes, (source, 0), text, COLORS[0] if source in plan else "white")
    for text_box in axes.texts:
        text_box.set_fontsize(8.5)
    axes.set(xlim=(-0.5, 8.5), ylim=(-0.25, 1.2))
    return plot


def _card(title: str, height: float) -> tuple[Plot, Axes]:
    plot = Plot(figsize=(7.6, height), facecolor=PAPER)
    plot.set_layout_engine("constrained", w_pad=0.15, h_pad=0.1)
    plot.finding = title
    plot.suptitle(
        textwrap.fill(title, 68), x=0.025, ha="left", color=INK, weight="bold", parse_math=False
    )
    return plot, plot.add_subplot(facecolor=PAPER)


def _chart(title: str, x: str, y: str, percent: bool) -> tuple[Plot, Axes]:
    plot, axes = _card(title, 4.0)
    axes.set_xlabel(x, color=INK)
    axes.set_ylabel(y, color=INK)
    axes.tick_params(colors=INK, length=0, pad=5)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(INK)
    axes.grid(axis="y", color=RULE)
    axes.set_axisbelow(True)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    if percent:
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return plot, axes


def _diagram(title: str, height: float) -> tuple[Plot, Axes]:
    plot, axes = _card(title, height)
    axes.set_axis_off()
    return plot, axes


def _legend(plot: Plot) -> None:
    plot.legend(loc="outside lower center", ncols=4, frameon=False, labelcolor=INK, handlelength=3)


def _link(axes: Axes, a: tuple[float, float], b: tuple[float, float], *, bold: bool) -> None:
    style = ("-", INK, 2.5) if bold else ("--", PALE, 1.5)
    axes.plot((a[0], b[0]), (a[1], b[1]), style[0], color=style[1], linewidth=style[2])


def _label(axes: Axes, spot: tuple[float, float], text: str, fill: str) -> None:
    frame = {"boxstyle": "round,pad=0.4", "facecolor": fill, "edgecolor": INK}
    weight = "normal" if fill == "white" else "bold"
    axes.text(*spot, text, ha="center", va="center", color=INK, weight=weight, bbox=frame)


def _percent(share: float) -> str:
    return f"{share:.2%}" if 0 < share < 0.001 else f"{share:.1%}".replace(".0%", "%")
