"""An experiment as a widget."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..screens.experiments.experiment import ExperimentScreen
from .base import ScreenWidget
from .kept_answers import Keeper, numbered


class Experiment(ScreenWidget[ExperimentScreen]):
    """A random experiment. The learner predicts, draws many times, and watches a histogram fill.

    Arguments:

    - `draw`: a function of no arguments that returns something random, such as `swap.deal_stack`.
    - `measure`: a function that turns what was drawn into an outcome: a number, a boolean, a
      string or a tuple. By default, what was drawn is itself the outcome.
    - `exact`: the exact answer, as `{outcome: chance}`, or as one number, the chance of `True`.
    - `title`: the question that the experiment asks.
    - `seed`: the same seed gives the same draws, if `draw` uses the `random` module.
    - `curve`: a density to draw over numeric bars, such as `statistics.NormalDist(50, 5).pdf`.
    - `outcomes`: outcomes that have a bar from the start, however rare they are.
    - Other keyword arguments, such as `layout`, work as they do for any ipywidget.

    Example:

        cw.Experiment(swap.deal_stack, swap.shape, exact=swap.odds.stack_shapes(2))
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
        **traits: Any,
    ) -> None:
        super().__init__(
            ExperimentScreen(
                draw, measure, exact, title=title, seed=seed, curve=curve, outcomes=outcomes
            ),
            **traits,
        )
        self._keeper = Keeper(self, numbered(f"prediction: {self._screen.title}"))
        self._keeper.restore()

    def _receive(self, action: object) -> None:
        super()._receive(action)
        self._keeper.keep()

    @property
    def counts(self) -> Counter[Any]:
        """A `Counter` of how often each outcome has come up.

        After 1,000 different numbers have come up, the keys are rounded down into bins.
        """
        with self._lock:
            return self._screen.counts

    @property
    def prediction(self) -> dict[Any, float]:
        """The learner's prediction, as `{outcome: share from 0 to 1}`, for the bars they set."""
        with self._lock:
            return self._screen.prediction

    def run(self, draws: int) -> None:
        """Make more draws, as the Draw buttons do, and return when they are done.

        Arguments:

        - `draws`: how many draws to make, up to 10,000,000.
        """
        with self._changing() as screen:
            screen.run(draws)

    def add(self, outcomes: Iterable[Any]) -> None:
        """Count outcomes from elsewhere, such as a class's own deals, as if they had been drawn.

        Arguments:

        - `outcomes`: a list of outcomes, such as the one that `room.outcomes` returns.
        """
        with self._changing() as screen:
            screen.add(outcomes)

    def reset(self) -> None:
        """Clear all the draws, as Start over does. The prediction is kept."""
        with self._changing() as screen:
            screen.reset()
