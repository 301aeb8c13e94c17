"""A histogram of many numbers, with results marked on it."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import ceil, floor, inf, isfinite
from typing import Any, NamedTuple

from .axes import XYChart, as_number, extent, number_line
from .chart import SWATCH, Box
from .data_table import DataTable
from .style import DASHES, INK, bar, stroke, written

MOST_BINS = 24


class Bin(NamedTuple):
    """`share` is of all the values. `shaded` is the part of that share that is shaded."""

    low: float
    high: float
    share: float
    shaded: float


class HistogramChart(XYChart):
    """Bins of equal width, upright lines at `marks`, and the values within `shade` hatched."""

    def __init__(
        self,
        values: Iterable[Any],
        title: str,
        x: str,
        y: str,
        marks: Mapping[str, Any] | None,
        shade: tuple[float, float] | None,
    ) -> None:
        super().__init__(title, x, y, percent=True)
        numbers = [_finite(value, "each value") for value in values]
        if not numbers:
            raise ValueError("A histogram needs at least one value.")
        self.marks = {str(k): _finite(v, f"the mark {k}") for k, v in (marks or {}).items()}
        low, high = (as_number(end, "each end of shade") for end in shade or (inf, inf))
        shaded = [number for number in numbers if low <= number <= high]
        self.shading = f"{written(len(shaded) / len(numbers), True)} of them" if shade else ""
        self.bins = [
            Bin(a, b, *(sum(a <= n < b for n in part) / len(numbers) for part in (numbers, shaded)))
            for a, b in pairwise(_edges(numbers, min(shaded or numbers)))
        ]

    def table(self) -> DataTable:
        rows = [[written(b.low), written(b.high), written(b.share, True)] for b in self.bins]
        marks = [f"{name}: {written(x)}" for name, x in self.marks.items()]
        return DataTable(". ".join([self.x, *marks]), ["From", "To", self.y], rows)

    def key(self) -> list[tuple[str, str]]:
        key = [(name, _mark(f"M0 0h{SWATCH}", n)) for n, name in enumerate(self.marks)]
        return key + ([(self.shading, bar(0, -7, SWATCH, 14, 1))] if self.shading else [])

    def draw(self, box: Box) -> str:
        markup, inside, y = self.frame(box, [0, *(each.share for each in self.bins)])
        ends = extent([self.bins[0].low, self.bins[-1].high, *self.marks.values()])
        axis, x = number_line(inside, *ends)
        for low, high, *heights in self.bins:
            for series, height in enumerate(heights):
                if height:
                    markup += bar(x(low), y(height), x(high) - x(low), y(0) - y(height), series)
        for n, place in enumerate(self.marks.values()):
            markup += _mark(f"M{x(place):.1f} {inside.top - 8:.1f}V{inside.bottom + 4:.1f}", n)
        return markup + axis


def _finite(value: Any, where: str) -> float:
    if not isfinite(number := as_number(value, where)):
        raise ValueError(f"A histogram needs a finite number for {where}, not {number}.")
    return number


def _edges(numbers: list[float], anchor: float) -> list[float]:
    """Edges that cover the numbers, of which one is just below the anchor.

    Counts and their means come in even steps. Each bin spans the same number of steps, since
    bins that caught now five and now six would make a smooth hill look jagged.
    """
    low, high = extent(numbers)
    gaps = (b - a for a, b in pairwise(sorted(numbers)))
    step = min((gap for gap in gaps if gap > (high - low) / 1e6), default=high - low)
    width, start = step * ceil((high - low) / step / MOST_BINS), anchor - step / 2
    first, last = (floor((end - start) / width) for end in (low, max(numbers)))
    return [start + width * n for n in range(first, last + 2)]


def _mark(d: str, number: int) -> str:
    return stroke(d, INK, 2.5, DASHES[number % 4])
