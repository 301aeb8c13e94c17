"""The lessons' pictures, as SVG that fits a phone and carries its numbers.

Each kind of chart prepares its data once. `lessons.figures` draws the same data with matplotlib.
"""

from .bars import Bars
from .chart import Chart
from .curves import Curves
from .diagrams import Matching, TokenGraph
from .intervals import Intervals

__all__ = ["Bars", "Chart", "Curves", "Intervals", "Matching", "TokenGraph"]
