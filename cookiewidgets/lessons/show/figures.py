"""Charts as matplotlib figures, for those who want to restyle or save them."""

import io
import textwrap
from functools import singledispatch

from matplotlib import rc_context, style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from ... import charts
from ...charts.axes import XYChart, tick_label
from ...charts.diagrams import SPOTS
from ...charts.style import COLORS, FILLS, GOLD, INK, PALE, PAPER, RULE, written

HATCHES = ("", "///", "..", "xx")
DASHES = ("-", "--", "-.", ":")
MARKERS = ("o", "s", "^", "D")


class Plot(Figure):
    """A figure that shows itself in a notebook, above its numbers.

    Until it is restyled it shows its chart, which fits a phone and looks alike in every host.
    """

    chart: charts.Chart

    def _repr_html_(self) -> str:
        picture = self._svg()
        with style.context("default"):
            untouched = picture == as_figure(self.chart)._svg()
        if untouched:
            return self.chart._repr_html_()
        title = " ".join(self.texts[0].get_text().split()) if self.texts else self.chart.title
        return self.chart.html(picture, title, "max-width:100%;height:auto")

    def _svg(self) -> str:
        """The figure as it is now. Drawing moves the axes a little, so they are put back."""
        places = [
            (axes, axes.get_position(original=True), axes.get_in_layout()) for axes in self.axes
        ]
        picture = io.StringIO()
        with rc_context({"svg.hashsalt": "cookies"}):
            self.savefig(picture, format="svg", metadata={"Date": None})
        for axes, place, in_layout in places:
            axes.set_position(place)
            axes.set_in_layout(in_layout)
        return picture.getvalue()

    def __repr__(self) -> str:
        return repr(self.chart)

    __str__ = __repr__


@singledispatch
def as_figure(chart: charts.Chart) -> Plot:
    raise NotImplementedError(f"There is no figure for {type(chart).__name__}.")


@as_figure.register
def _bars(chart: charts.Bars) -> Plot:
    plot, axes = _with_axes(chart)
    for n, (name, values) in enumerate(chart.points.items()):
        heights = list(values.values())
        drawn = axes.bar(
            chart.middles(n), heights, chart.bar_width, label=name, color=FILLS[n % 4],
            edgecolor=INK, hatch=HATCHES[n % 4],
        )  # fmt: skip
        if len(chart.places) * len(chart.points) <= 12:
            labels = [written(height, chart.percent) for height in heights]
            axes.bar_label(drawn, labels, padding=2, color=INK, fontsize=9)
    axes.set_xticks(range(len(chart.places)), [str(place) for place in chart.places])
    axes.margins(y=0.12)
    _legend(plot)
    return plot


@as_figure.register
def _curves(chart: charts.Curves) -> Plot:
    plot, axes = _with_axes(chart)
    for n, (name, values) in enumerate(chart.points.items()):
        axes.plot(
            list(values), list(values.values()), label=name, linewidth=2, color=COLORS[n % 4],
            linestyle=DASHES[n % 4], markersize=5, clip_on=False,
            marker=MARKERS[n % 4] if chart.is_marked(name) else None,
        )  # fmt: skip
    for name, height in chart.levels.items():
        axes.axhline(height, color=INK, linewidth=1.2, linestyle=":", label=name)
    if chart.is_numeric:
        axes.xaxis.set_major_locator(MaxNLocator(integer=chart.is_whole, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(FuncFormatter(_number_label))
    if not any(height < 0 for height in chart.heights):
        axes.set_ylim(bottom=0)
    _legend(plot)
    return plot


@as_figure.register
def _intervals(chart: charts.Intervals) -> Plot:
    plot, axes = _with_axes(chart)
    axes.axhline(chart.level, color=INK, linewidth=1.2, linestyle=":")
    for includes, color, marker in (True, 1, "o"), (False, 0, "D"):
        group = [
            (n, bar.middle, bar.high - bar.middle)
            for n, bar in enumerate(chart.bars)
            if bar.includes == includes
        ]
        if group:
            places, middles, margins = zip(*group, strict=True)
            axes.errorbar(
                places, middles, margins, fmt=marker, color=COLORS[color], capsize=3,
                markersize=5 if includes else 8, label=chart.verdict(includes),
            )  # fmt: skip
    step = 1 if len(chart.bars) <= 12 else 5
    shown = range(step - 1, len(chart.bars), step)
    axes.set_xticks(shown, [chart.bars[n].place for n in shown])
    axes.margins(x=0.5 / max(len(chart.bars), 1) + 0.02)
    _legend(plot)
    return plot


@as_figure.register
def _histogram(chart: charts.HistogramChart) -> Plot:
    plot, axes = _with_axes(chart)
    lows, highs, *heights = zip(*chart.bins, strict=True)
    for n, label in enumerate(["", chart.shading] if chart.shading else [""]):
        axes.bar(
            lows, heights[n], highs[0] - lows[0], align="edge", label=label, color=FILLS[n],
            edgecolor=INK, hatch=HATCHES[n],
        )  # fmt: skip
    for n, (name, place) in enumerate(chart.marks.items()):
        axes.axvline(place, color=INK, linewidth=2, linestyle=DASHES[n % 4], label=name)
    _legend(plot)
    return plot


@as_figure.register
def _token_graph(chart: charts.TokenGraph) -> Plot:
    plot, axes = _card(chart, height=4.0)
    for token in chart.tokens:
        _edge(axes, SPOTS[token.up], SPOTS[token.down], bold=chart.is_bold(token))
    for cookie, spot in SPOTS.items():
        _label(axes, spot, cookie, chosen=cookie in chart.chosen)
    axes.set(xlim=(-3.4, 3.4), ylim=(-1.7, 2.5))
    axes.set_axis_off()
    return plot


@as_figure.register
def _plan_diagram(chart: charts.PlanDiagram) -> Plot:
    plot, axes = _card(chart, height=3.4)
    for cell, source, planned in chart.edges:
        _edge(axes, (cell, 0.9), (source, 0.15), bold=planned)
    for cell, face in enumerate(chart.faces):
        _label(axes, (cell, 1), f"cell {cell}\n{face}", chosen=cell < len(chart.plan))
    for source, token in enumerate(chart.tokens):
        text = f"token {source}\n{token.up}\n{token.down}"
        _label(axes, (source, 0), text, chosen=source in chart.plan)
    for text_box in axes.texts:
        text_box.set_fontsize(8.5)
    axes.set(xlim=(-0.5, 8.5), ylim=(-0.25, 1.2))
    axes.set_axis_off()
    return plot


def _card(chart: charts.Chart, height: float) -> tuple[Plot, Axes]:
    plot = Plot(figsize=(7.6, height), facecolor=PAPER)
    plot.set_layout_engine("constrained", w_pad=0.15, h_pad=0.1)
    plot.chart = chart
    title = textwrap.fill(chart.title, 68)
    plot.suptitle(title, x=0.025, ha="left", color=INK, weight="bold", parse_math=False)
    return plot, plot.add_subplot(facecolor=PAPER)


def _with_axes(chart: XYChart) -> tuple[Plot, Axes]:
    plot, axes = _card(chart, 4.0)
    axes.set_xlabel(chart.x, color=INK)
    axes.set_ylabel(chart.y, color=INK)
    axes.tick_params(colors=INK, length=0, pad=5)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(INK)
    axes.grid(axis="y", color=RULE)
    axes.set_axisbelow(True)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    if chart.percent:
        axes.yaxis.set_major_formatter(FuncFormatter(_percent_label))
    return plot, axes


def _number_label(value: float, _: object) -> str:
    return tick_label(round(value, 12))


def _percent_label(value: float, _: object) -> str:
    return tick_label(round(value, 12), percent=True)


def _legend(plot: Plot) -> None:
    if plot.chart.key():
        plot.legend(
            loc="outside lower center", ncols=4, frameon=False, labelcolor=INK, handlelength=3
        )


def _edge(axes: Axes, a: tuple[float, float], b: tuple[float, float], *, bold: bool) -> None:
    dashes, color, width = ("-", INK, 2.5) if bold else ("--", PALE, 1.5)
    axes.plot((a[0], b[0]), (a[1], b[1]), dashes, color=color, linewidth=width)


def _label(axes: Axes, spot: tuple[float, float], text: str, *, chosen: bool) -> None:
    fill, weight = (GOLD, "bold") if chosen else ("white", "normal")
    frame = {"boxstyle": "round,pad=0.4", "facecolor": fill, "edgecolor": INK}
    axes.text(*spot, text, ha="center", va="center", color=INK, weight=weight, bbox=frame)
