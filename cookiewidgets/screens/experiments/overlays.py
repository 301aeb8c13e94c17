"""What is drawn over bars that lie along a number line: a curve, and the mean with its spread."""

import math
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from ...engine.words import brief
from .bars import Bar

POINTS_A_BAR = 5

Span = tuple[float, float]


def heights(curve: Callable[[float], Any], span: Span) -> list[float]:
    """The curve across one bar, scaled by the bar's width so that it compares with a share."""
    low, high = span
    found = [curve(low + (high - low) * n / (POINTS_A_BAR - 1)) for n in range(POINTS_A_BAR)]
    for height in found:
        if not isinstance(height, Real) or not 0 <= float(height) < math.inf:
            raise ValueError(f"A curve's height is a number, 0 or more, not {brief(height)}.")
    return [float(f"{float(height) * (high - low):.4g}") for height in found]


def balance(bars: Sequence[Bar], mean: float | None, spread: float | None) -> list[float] | None:
    """How far across the bars the mean lies, and how much of their width the spread is."""
    if mean is None or spread is None or not bars or not bars[0].span or not bars[-1].span:
        return None
    low, high = bars[0].span[0], bars[-1].span[1]
    return [round((mean - low) / (high - low), 4), round(spread / (high - low), 4)]
