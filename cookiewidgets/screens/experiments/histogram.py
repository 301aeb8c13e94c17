"""An experiment's bars: what has come up, what was predicted, and the exact answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..screen import Data
from .bars import Bar, bars_for
from .overlays import Span, balance, heights
from .tally import Tally, is_number

WHOLE = 0.995  # Chances that add up to less have left some outcomes out.


@dataclass
class Histogram:
    exact: Mapping[Any, float]
    curve: Callable[[float], Any] | None
    expected: list[Any]
    """Outcomes that have a bar before they come up."""
    tally: Tally = field(default_factory=Tally)
    guesses: dict[Any, float] = field(default_factory=dict)
    _heights: dict[Span | None, list[float]] = field(default_factory=dict)

    def blank(self) -> "Histogram":
        """Another with the same bars, and no draws or prediction."""
        return Histogram(self.exact, self.curve, self.expected)

    def bars(self) -> list[Bar]:
        known = [*self.exact, *self.tally.counts, *self.guesses, *self.expected]
        return bars_for(dict.fromkeys(known), self.tally)

    def guess(self, action: Data) -> None:
        """Set a bar's prediction `to` a percentage, or change it `by` some."""
        for bar in self.bars():
            if bar.label == action["bar"]:
                before = round(100 * (self.guess_for(bar) or 0))
                percent = min(100, max(0, round(action.get("to", before + action.get("by", 0)))))
                for outcome in bar.outcomes:
                    self.guesses.pop(outcome, None)
                self.guesses[bar.outcomes[0]] = percent / 100

    def guess_for(self, bar: Bar) -> float | None:
        guesses = [self.guesses[outcome] for outcome in bar.outcomes if outcome in self.guesses]
        return round(sum(guesses), 2) if guesses else None

    def trace_curve(self) -> None:
        """This runs the learner's function, for each bar that is new."""
        for span in (bar.span for bar in self.bars()):
            if self.curve and span and span not in self._heights:
                self._heights[span] = heights(self.curve, span)

    def snapshot(self, bars: list[Bar], *, with_exact: bool) -> Data:
        """If an outcome such as "15+" can come up, the mean of the others would mislead."""
        tally, total = self.tally, sum(self.exact.values())
        all_numbers = all(is_number(bar.outcomes[0]) for bar in bars)
        mean, spread = (tally.mean, tally.spread) if all_numbers else (None, None)
        return {
            "bars": [self._shown(bar, with_exact, total > WHOLE) for bar in bars],
            "total": tally.total,
            "mean": mean,
            "spread": spread,
            "balance": balance(bars, mean, spread),
            "onlyCurve": not self.exact,
            "exactMean": self._exact_mean() if with_exact and total > 0.9999 else None,
            "exact": with_exact if self.exact or self.curve else None,
            "exactTotal": total if 0 < total <= WHOLE else None,
        }

    def _shown(self, bar: Bar, with_exact: bool, is_whole: bool) -> Data:
        exact = sum(self.exact.get(outcome, 0) for outcome in bar.outcomes)
        known = is_whole or all(each in self.exact for each in bar.outcomes)
        return {
            "label": bar.label,
            "count": sum(self.tally.counts[outcome] for outcome in bar.outcomes),
            "guess": self.guess_for(bar),
            "exact": float(f"{exact:.4g}") if with_exact and known else None,
            "curve": self._heights.get(bar.span) if with_exact else None,
        }

    def _exact_mean(self) -> float | None:
        if not all(map(is_number, self.exact)):
            return None
        return sum(float(outcome) * chance for outcome, chance in self.exact.items())
