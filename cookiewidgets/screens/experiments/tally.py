"""Counting outcomes in a fixed amount of memory."""

import math
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from numbers import Real
from typing import Any

from ...engine.interned import Interned
from ...engine.words import brief

MOST_OUTCOMES = 1_000
EXAMPLES_KEPT = 4
LEAST_TOTAL = 0.5  # Exact chances may leave out a long tail, but not most of the outcomes.
TOO_MANY = (
    f"There are more than {MOST_OUTCOMES:,} different outcomes, too many to draw. "
    "Measure something coarser, such as a count or a shape."
)


def as_outcome(value: Any, *, inside: bool = False) -> Any:
    """A value that can be counted, in its plain form."""
    if getattr(value, "shape", None) == () and hasattr(value, "item"):  # One of NumPy's.
        value = value.item()
    if isinstance(value, tuple):
        return tuple([as_outcome(item, inside=True) for item in value])
    if isinstance(value, Real) and not abs(value) < 1e300:  # type: ignore[operator]
        raise ValueError(f"An outcome must be a number of ordinary size, not {brief(value)}.")
    if isinstance(value, Real | str | Interned) or (inside and value is None):
        return value
    way_out = "Measure something about it."
    if value is None:
        way_out = "Does your function end in a return?"
    elif isinstance(value, list | set):
        way_out = "Wrap it in tuple(...), or measure something about it."
    raise ValueError(
        f"An outcome is a number, True or False, a string or a tuple, not {brief(value)}. {way_out}"
    )


def as_chances(exact: object) -> dict[Any, float]:
    """The exact answer as {outcome: chance}. A single number is the chance of True."""
    if isinstance(exact, Real):
        exact = {False: 1 - float(exact), True: exact} if 0 <= float(exact) <= 1 else exact
    if not isinstance(exact, Mapping) or not 0 < len(exact) <= MOST_OUTCOMES:
        raise ValueError(
            f"exact is a dict from each outcome (up to {MOST_OUTCOMES:,}) to its chance, such as "
            "swap.odds.stack_shapes(2), or the chance of True, from 0 to 1, "
            f"not {brief(exact)}."
        )
    for outcome, chance in exact.items():
        if not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
            raise ValueError(
                f"A chance is a number from 0 to 1, and exact has {brief(chance)} for "
                f"{brief(outcome)}. If it is a count, divide it by the total."
            )
    if (total := float(sum(exact.values()))) > 1.005:
        raise ValueError(f"The chances in exact add up to {total:.3f}, and cannot be more than 1.")
    if total <= LEAST_TOTAL:
        raise ValueError(
            f"The chances in exact add up to only {total:.3g}, and should make 1. Give every "
            "outcome its chance. For one event, measure True or False, and give that one chance."
        )
    return {as_outcome(outcome): float(chance) for outcome, chance in exact.items()}


def is_number(outcome: object) -> bool:
    """Whether it belongs on a number line. True and False do not."""
    return isinstance(outcome, Real) and not isinstance(outcome, bool)


def exactly(number: Any) -> Fraction:
    """A number as it is written, so that 0.3 falls in the bin that starts at 0.3."""
    return Fraction(repr(number) if isinstance(number, float) else number)


def plain(number: Fraction) -> int | float:
    """An int if it is whole, and otherwise a float."""
    return int(number) if number.denominator == 1 else float(number)


class Tally:
    """How often each outcome came up, with a few examples of each.

    Past MOST_OUTCOMES different numbers, each is rounded down to a multiple of `step`.
    """

    def __init__(self) -> None:
        self.counts: Counter[Any] = Counter()
        self.examples: dict[Any, list[Any]] = {}
        self.total = 0
        self.step: Fraction | None = None
        self.whole = True  # Whether every outcome has been a whole number.
        self._sum: float | None = 0.0  # None once an outcome is not a number.
        self._squares = 0.0  # Of the distances from the mean, kept up by Welford's method.

    @property
    def mean(self) -> float | None:
        """The average outcome, if they are all numbers."""
        return self._sum / self.total if self.total and self._sum is not None else None

    @property
    def spread(self) -> float | None:
        """The standard deviation of the outcomes so far, if they are all numbers."""
        if self.mean is None or not math.isfinite(self._squares):
            return None
        return math.sqrt(max(0, self._squares) / self.total)

    def add(self, outcome: Any, *, may_refuse: bool = True) -> list[Any]:
        """Count an outcome, and return its list of examples, for the caller to add to."""
        number = is_number(outcome)
        key = self.key_for(outcome)
        if key not in self.counts and len(self.counts) >= MOST_OUTCOMES:
            if number and self._sum is not None:
                self._widen_step(outcome)
                key = self._rounded(outcome)
            elif may_refuse:
                raise ValueError(TOO_MANY)
        mean_before = self.mean
        self.counts[key] += 1
        self.total += 1
        self.whole = self.whole and isinstance(outcome, int)
        self._sum = self._sum + outcome if number and self._sum is not None else None
        if mean_before is not None and self.mean is not None:
            self._squares += (outcome - mean_before) * (outcome - self.mean)
        return self.examples.setdefault(key, [])

    def key_for(self, outcome: Any) -> Any:
        """What an outcome is counted under."""
        return self._rounded(outcome) if self.step and is_number(outcome) else outcome

    def _rounded(self, number: Any) -> Any:
        return plain(exactly(number) // self.step * self.step) if self.step else number

    def _widen_step(self, newcomer: Any) -> None:
        spread = max(*self.counts, newcomer) - min(*self.counts, newcomer)
        self.step = Fraction(10) ** math.ceil(math.log10(2 * spread / MOST_OUTCOMES))
        counts, examples = self.counts, self.examples
        self.counts, self.examples = Counter(), {}
        for number, count in counts.items():
            key = self._rounded(number)
            self.counts[key] += count
            self.examples[key] = (self.examples.get(key, []) + examples[number])[:EXAMPLES_KEPT]
