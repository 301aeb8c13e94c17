"""An experiment as a widget."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..screens.experiments.experiment import ExperimentScreen
from .base import ScreenWidget
from .keeping import Keeper, numbered


class Experiment(ScreenWidget[ExperimentScreen]):
    """Predict, then draw again and again, and watch the histogram fill.

    draw: a function of no arguments that makes one random thing, such as `swap.deal_stack`.
    measure: a function from that thing to an outcome: a number, True or False, a string or a
        tuple. Left out, the thing is its own outcome.
    exact: {outcome: chance} to lay over the bars, or one number, the chance of True.
    title: the question that the experiment asks.
    seed: the same seed gives the same draws, if `draw` uses the `random` module.
    curve: a density to lay over bars of numbers, such as `statistics.NormalDist(50, 5).pdf`.
    outcomes: those that have a bar from the start, to predict, however rare they are.
    """

    def __init__(
        self,
        draw: Callable[[], Any],
        measure: Callable[[Any], Any] | None = None,
        exact: Mapping[Any, Any] | float | None = None,
        *,
        title: str | None = None,
        seed: int | None = None,
        curve: Callable[[float], Any] | None = None,
        outcomes: Iterable[Any] = (),
    ) -> None:
        super().__init__(
            ExperimentScreen(
                draw, measure, exact, title=title, seed=seed, curve=curve, outcomes=outcomes
            )
        )
        self._keeper = Keeper(self, numbered(f"prediction: {self._screen.title}"))
        self._keeper.restore()

    def _receive(self, action: object) -> None:
        super()._receive(action)
        self._keeper.keep()

    @property
    def counts(self) -> Counter[Any]:
        """How often each outcome has come up. Past 1,000 different numbers, they are binned."""
        with self._lock:
            return self._screen.counts

    @property
    def prediction(self) -> dict[Any, float]:
        """The share, from 0 to 1, that was predicted for each bar that has been set."""
        with self._lock:
            return self._screen.prediction

    def run(self, draws: int) -> None:
        """Make so many more draws, as the buttons do."""
        with self._changing() as screen:
            screen.run(draws)

    def add(self, outcomes: Iterable[Any]) -> None:
        """Count outcomes from elsewhere, such as a class's own deals, as if they had been drawn."""
        with self._changing() as screen:
            screen.add(outcomes)

    def reset(self) -> None:
        """Forget every draw. The prediction stays."""
        with self._changing() as screen:
            screen.reset()
