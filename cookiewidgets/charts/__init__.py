"""The lessons' pictures, as SVG that fits a phone and carries its numbers.

Each kind of chart prepares its data once. `lessons.show.figures` draws it with matplotlib.
"""

from .bars import Bars
from .chart import Chart
from .curves import Curves
from .diagrams import PlanDiagram, TokenGraph
from .histogram import HistogramChart
from .intervals import Intervals
from .training import Training

__all__ = [
    "Bars",
    "Chart",
    "Curves",
    "HistogramChart",
    "Intervals",
    "PlanDiagram",
    "TokenGraph",
    "Training",
]
