"""The course's plots, in one style.

Each shows itself in a notebook, above its numbers. Where matplotlib is installed it is also a
matplotlib figure, which can be restyled and saved. Elsewhere it can be saved as SVG.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from .. import box, charts
from ..charts import illustrations
from ..charts.axes import Series
from ..charts.training import History
from ..swap import Card

__all__ = [
    "bars",
    "curves",
    "events",
    "histogram",
    "intervals",
    "matching",
    "token_graph",
    "training",
    "tree",
]


def bars(series: Series, *, title: str, x: str, y: str, percent: bool = True) -> Any:
    """Draw a bar chart, with the bars of several series side by side.

        plots.bars({"Dealt": {0: 0.44, 1: 0.49}}, title="Pairs", x="Pairs", y="Share of stacks")

    `series` maps each series' name to a dict from a category to its height. A category that a
    series lacks has a height of 0. Whole numbers are put in order, and other categories keep the
    order that you give. `x` and `y` label the axes. Heights are shares from 0 to 1 and are shown
    as percentages, unless you pass `percent=False`.
    """
    return _plot(charts.Bars(series, title, x, y, percent))


def curves(
    series: Series, *, title: str, x: str, y: str, level: Any = None, percent: bool = True
) -> Any:
    """Draw a line chart, with a line for each series.

        plots.curves({"Ada": {10: 0.7, 100: 0.52}}, title="It settles", x="Deals", y="Share won")

    `series` maps each series' name to a dict from an x value to its height. `level` adds flat
    lines to compare them with, as in `level={"Exact": 0.5}`. `x` and `y` label the axes. Heights
    are shares from 0 to 1 and are shown as percentages, unless you pass `percent=False`.
    """
    return _plot(charts.Curves(series, title, x, y, level, percent))


def histogram(
    values: Iterable[float],
    *,
    title: str,
    x: str,
    y: str,
    marks: Mapping[str, float] | None = None,
    shade: tuple[float, float] | None = None,
) -> Any:
    """Draw a histogram of many numbers, such as the results of a simulation.

        plots.histogram([5, 6, 6, 7, 9], title="Scores", x="Score", y="Share", marks={"Ours": 7})

    The bins are chosen for you, and each bar's height is its share of the values. `marks` adds a
    named upright line at each of some x values. `shade=(low, high)` hatches the values from `low`
    to `high`, including both ends, and the key gives their share. For a tail, use `math.inf` as
    an end. `x` and `y` label the axes.
    """
    return _plot(charts.HistogramChart(values, title, x, y, marks, shade))


def intervals(
    spans: Mapping[Any, tuple[float, float]], *, title: str, x: str, y: str, level: float = 0.5
) -> Any:
    """Draw intervals, such as confidence intervals for a win rate, as error bars.

        plots.intervals({40: (0.45, 0.75)}, title="Too close to call", x="Games", y="Win rate")

    `spans` maps each interval's label to its low and high ends, which are shares from 0 to 1. A
    flat line is drawn at `level`, and each interval that leaves it out is marked with a diamond.
    `x` and `y` label the axes.
    """
    return _plot(charts.Intervals(spans, title, x, y, level))


def training(history: History, *, x: str, y: str, kept: int = 4) -> Any:
    """Draw a search for a bot's weights: the cloud of candidates, beside the learning curve.

        plots.training([[(0.7, {"a": 1, "b": 0}), (0.2, {"a": -1, "b": 2})]], x="a", y="b", kept=1)

    `history` has a list for each generation so far. Each list holds a `(score, weights)` pair for
    each candidate, where the score is its share of games won and the weights are a dict. `x` and
    `y` name the two weights to plot. The best `kept` candidates of the latest generation are
    marked. To animate it, pass a new plot to `IPython.display.DisplayHandle.update` after each
    generation. The result is never a matplotlib figure.
    """
    return charts.Training(history, x, y, kept)


def token_graph(
    tokens: Iterable[box.Token] = box.TOKENS, *, title: str, kinds: Iterable[str] = ()
) -> Any:
    """Draw Cookie Box's tokens as a graph, with a dot for each cookie and a line for each token.

        plots.token_graph(title="Five tokens can help", kinds=["Acorn", "Button"])

    Each line joins the two cookies on a token's faces. If you name some cookies in `kinds`, the
    tokens that carry any of them are bold and the others are dashed. `tokens` is nine tokens, or
    their initials in one string, such as `"AB BC CA DE EF FD AD BE CF"`.
    """
    return _plot(charts.TokenGraph(tokens, title, kinds))


def matching(
    grid: Iterable[box.Token], order: Iterable[str], plan: Sequence[int], *, title: str
) -> Any:
    """Draw a plan for Cookie Box, with a line from each cell to the token that it will get.

        plots.matching(box.TOKENS, "ABC DEF ABC", [0, 1], title="Two cells are planned")

    `plan[cell]` is the position in `grid` of the token for that cell of `order`. If the plan is
    unfinished, dashed lines join the next cell to every token that carries its cookie.
    """
    return _plot(charts.PlanDiagram(grid, order, plan, title))


def events(cards: Iterable[Card], two: Mapping[str, Collection[Card]], *, title: str) -> Any:
    """Draw Cookie Swap cards as a sample space, with two events marked on it.

        deck = swap.deck()
        plots.events(deck, {"First": deck[:4], "Second": deck[2:8]}, title="They overlap")

    The cards are laid out with a row for each color. `two` maps each of two names to the cards in
    that event. The first event is shaded, and the second is framed. The result is never a
    matplotlib figure.
    """
    return illustrations.events(cards, two, title)


def tree(root: illustrations.Tree, *, title: str) -> Any:
    """Draw a game tree, with each move indented below the position that it is made from.

        plots.tree(("Start", 1, [("Take the Owl", 1, []), ("Wait", -1, [])]), title="Take it")

    Each node is `(label, value, branches)`. The value is 1 if you win, -1 if you lose, and 0 if
    the game is still open. `branches` is a list of more nodes. The result is never a matplotlib
    figure.
    """
    return illustrations.tree(root, title)


def _plot(chart: charts.Chart) -> Any:
    try:
        from .show.figures import as_figure
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in ("matplotlib", "numpy"):
            raise
        return chart
    return as_figure(chart)
