"""One person's part in a class's experiment."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ...screens.experiments.histogram import Histogram
from ...screens.screen import Data

LEAST_TOTAL = 0.7  # A prediction that adds up to less is not finished.


@dataclass
class Sample:
    histogram: Histogram
    outcomes: list[Any] = field(default_factory=list)
    latest: Data | None = None
    by_bar: Counter[int] = field(default_factory=Counter)
    """Their draws so far, sorted into the class's bars."""

    def guess(self, action: Data) -> None:
        """Where there are only two bars, the other takes the rest."""
        histogram = self.histogram
        histogram.guess(action)
        bars = histogram.bars()
        for this, other in (bars, bars[::-1]) if len(bars) == 2 else ():
            if this.label == action["bar"]:
                rest = 1 - (histogram.guess_for(this) or 0)
                histogram.guess({"bar": other.label, "to": 100 * rest})

    @property
    def scale(self) -> float | None:
        """What makes their prediction add up to 1, or None if it is not finished."""
        total = round(sum(self.histogram.guesses.values()), 2)
        return 1 / total if total >= LEAST_TOTAL else None

    def advice(self) -> str:
        if self.scale is None:
            return "Make the bars add up to about 100%."
        return "Now wait for the draws." if self.scale == 1 else "It will be scaled to 100%."
