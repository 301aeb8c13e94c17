"""A search for good weights: its cloud of candidates, beside its learning curve."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from ..art.pen import dot
from ..engine.words import brief, listed
from .axes import XYChart, as_number, extent, number_line
from .chart import SWATCH, Box
from .curves import Curves
from .data_table import DataTable
from .style import COLORS, INK, PALE, marker, stroke, written

History = Sequence[Sequence[tuple[Any, Mapping[str, Any]]]]
"""For each generation, each candidate's score and weights."""
LEAST_REACH = 3.0
"""The axes go at least this far each way, so that they hold still while the cloud moves."""


class WeightsTried(NamedTuple):
    score: float
    x: float
    y: float


class Cloud(XYChart):
    """Two weights of every candidate. The latest generation stands out, and its best most."""

    def __init__(self, history: History, x: str, y: str, kept: int) -> None:
        title = f"Generation {len(history)}: each mark is a candidate"
        super().__init__(title, f'Weight of "{x}"', f'Weight of "{y}"', percent=False)
        generations = [[_candidate(*each, x, y) for each in tried] for tried in history]
        self.generations = [sorted(each, key=lambda c: -c.score) for each in generations]
        self.kept = kept

    def table(self) -> DataTable:
        latest = self.generations[-1]
        rows = [[written(score, True), written(x), written(y)] for score, x, y in latest]
        return DataTable("The latest generation, best first", ["Score", self.x, self.y], rows)

    def key(self) -> list[tuple[str, str]]:
        kinds = {f"Best {self.kept}": _kept, "Others": _dropped, "Earlier": _earlier}
        return [(name, draw(SWATCH - 8, 0)) for name, draw in kinds.items()]

    def draw(self, box: Box) -> str:
        *earlier, latest = self.generations
        everyone = [each for generation in self.generations for each in generation]
        reach = [-LEAST_REACH, LEAST_REACH]
        markup, inside, y = self.frame(box, reach + [each.y for each in everyone])
        axis, x = number_line(inside, *extent(reach + [each.x for each in everyone]))
        markup += stroke(f"M{x(0):.1f} {inside.top:.1f}V{inside.bottom:.1f}", INK)
        layers = [(_earlier, generation) for generation in earlier]
        layers += [(_dropped, latest[self.kept :]), (_kept, latest[: self.kept])]
        marks = (draw(x(each.x), y(each.y)) for draw, layer in layers for each in layer)
        return markup + "".join(marks) + axis


class Training:
    """The two charts side by side, or on a phone one above the other."""

    def __init__(self, history: History, x: str, y: str, kept: int) -> None:
        if not history or not all(history):
            raise ValueError("There is nothing to plot until a generation has been scored.")
        self.cloud = Cloud(history, x, y, kept)
        scores = {n: [c.score for c in each] for n, each in enumerate(self.cloud.generations, 1)}
        series = {
            "Average": {n: fmean(each) for n, each in scores.items()},
            "Best": {n: max(each) for n, each in scores.items()},
        }
        title = f"The average candidate wins {series['Average'][len(scores)]:.0%} of its games"
        self.curve = Curves(series, title, "Generation", "Games won", {"Half": 0.5}, percent=True)

    def _repr_html_(self) -> str:
        half = '<div style="flex:1 1 290px;min-width:0;margin-right:8px">{}</div>'
        halves = "".join(half.format(chart._repr_html_()) for chart in (self.cloud, self.curve))
        return f'<div style="display:flex;flex-wrap:wrap;max-width:900px">{halves}</div>'

    def __repr__(self) -> str:
        return f"<Plot: {self.cloud.title}. {self.curve.title}>"


def _candidate(score: Any, weights: Mapping[str, Any], *names: str) -> WeightsTried:
    for name in names:
        if name not in weights:
            raise ValueError(f"No weight is called {brief(name)}. There are {listed(weights)}.")
    place = (as_number(weights[name], f"the weight {name}") for name in names)
    return WeightsTried(as_number(score, "each score"), *place)


def _kept(x: float, y: float) -> str:
    return marker(x, y, 3, COLORS[2])


def _dropped(x: float, y: float) -> str:
    return marker(x, y, 0, COLORS[1])


def _earlier(x: float, y: float) -> str:
    return dot(round(x, 1), round(y, 1), 2.2, fill=PALE, opacity=0.55)
