"""An experiment: draw, measure, and watch the histogram fill."""

import inspect
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from functools import partial
from typing import Any

from ...art.layout import escaped
from ...engine.checks import as_seed, several, whole_number
from ...engine.words import brief
from ...learner.bots import bot_name
from ...learner.redirect import Printed, redirected
from ...learner.time_limit import OutOfTime, TimeLimit
from ...learner.tracebacks import learners_line, what_happened
from ..screen import Data, Screen
from . import previews
from .bars import Bar, bars_for, label
from .overlays import Span, balance, heights
from .predictions import read, written
from .tally import EXAMPLES_KEPT, MOST_OUTCOMES, Tally, as_chances, as_outcome, is_number

MOST_DRAWS = 10_000_000  # At one time.
SLICE = 0.04  # Seconds of drawing between repaints.
REST = 25  # Milliseconds between slices.
REPAINTS = 20  # At least, so that even a quick run can be watched.
WHOLE = 0.995  # Chances that add up to less have left some outcomes out.
SECONDS_FOR_A_DRAW = 10.0
SCOUTING_DRAWS, SCOUTING_SECONDS = 300, 0.5


class ExperimentScreen(Screen):
    """The screen behind `Experiment`, which describes its arguments."""

    modules = ("experiment",)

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
        self._draw = _function("draw", draw, 0)
        self._measure = None if measure is None else _function("measure", measure, 1)
        self._exact = {} if exact is None else as_chances(exact)
        self._curve = None if curve is None else _function("curve", curve, 1)
        self._heights: dict[Span | None, list[float]] = {}
        self._exact_total = sum(self._exact.values())
        self.title = _title(draw, measure) if title is None else str(title)[:200]
        self._seed = as_seed(seed)
        self._rng = random.Random(f"experiment {self._seed}")
        self._guesses: dict[Any, float] = {}
        self._scouted = [as_outcome(each) for each in several("outcomes", outcomes, MOST_OUTCOMES)]
        self._art: set[str] = set()
        self._slices = 0
        self.reset()

    # From Python

    def reset(self) -> None:
        """Forget every draw. The prediction stays."""
        self._tally, self._printed = Tally(), Printed()
        self._latest: Data | None = None
        self._chosen: str | None = None
        self._problem: str | None = None
        self._asked = self._left = 0
        self._predicting = bool(self._exact or self._scouted)
        self._showing_exact = False

    def run(self, draws: int) -> None:
        """Make so many more draws, now."""
        self._predicting, self._problem = False, None
        draws = whole_number("draws", draws, 0, MOST_DRAWS)
        with redirected(self._rng, self._printed, attended=True):
            self._make_draws(draws, float("inf"))

    def add(self, outcomes: Iterable[Any]) -> None:
        """Count outcomes that were found elsewhere: all of them, or if one is refused, none."""
        found, tally = several("outcomes", outcomes, MOST_DRAWS), deepcopy(self._tally)
        for outcome in found:
            tally.add(as_outcome(outcome))
        self._tally, self._predicting = tally, False

    @property
    def counts(self) -> Counter[Any]:
        """How often each outcome has come up."""
        return self._tally.counts.copy()

    @property
    def prediction(self) -> dict[Any, float]:
        """The share that was predicted for each bar that has been set."""
        return dict(self._guesses)

    def work(self) -> Data | None:
        return {"prediction": written(self._guesses)} if self._guesses else None

    def restore(self, work: Data) -> None:
        if not self._guesses:
            self._predict(True)
            self._guesses = read(work.get("prediction"), [*self._exact, *self._scouted])

    # Drawing

    def _one_draw(self) -> tuple[Any, Any]:
        drawn = self._draw()
        return drawn, as_outcome(self._measure(drawn) if self._measure else drawn)

    def _make_draws(self, draws: int, seconds: float) -> int:
        """Draw until that many are made or the time is up, and say how many were made."""
        deadline = time.perf_counter() + seconds
        for made in range(1, draws + 1):
            drawn, outcome = self._one_draw()
            examples = self._tally.add(outcome)
            if len(examples) < EXAMPLES_KEPT:
                examples.append(self._example(drawn, outcome))
            if made == draws or time.perf_counter() > deadline:
                self._latest = self._example(drawn, outcome)
                return made
        return 0

    def _example(self, drawn: Any, outcome: Any) -> Data:
        parts = previews.preview(drawn)
        self._art |= previews.art_names(parts)
        return {"parts": parts, "outcome": label(outcome)}

    def _guarded(self, work: Callable[[], None], rng: random.Random) -> None:
        """Run the learner's code. If it goes wrong, stop and say so. The counts so far stay."""
        try:
            with redirected(rng, self._printed):
                TimeLimit(SECONDS_FOR_A_DRAW).call(work)
        except OutOfTime as error:
            self._problem = f"One draw {error} Is a loop endless?{learners_line(error)}"
            self._left = 0
        except (Exception, SystemExit) as error:
            self._problem, self._left = what_happened(error) + learners_line(error), 0

    def _next_slice(self) -> None:
        self._slices += 1
        self._guarded(self._draw_a_slice, self._rng)

    def _draw_a_slice(self) -> None:
        self._left -= self._make_draws(min(self._left, -(-self._asked // REPAINTS)), SLICE)

    def _scout(self) -> None:
        """Find out which bars there will be, by draws that are not counted."""
        deadline = time.perf_counter() + SCOUTING_SECONDS
        while len(self._scouted) < SCOUTING_DRAWS and time.perf_counter() < deadline:
            self._scouted.append(self._one_draw()[1])

    # Clicks

    def handle(self, action: Data) -> None:
        match action.get("type"):
            case "draw":
                self._ask_for(whole_number("draws", action["draws"], 1, 10_000))
            case "think" if self._left and action.get("id") == str(self._slices):
                self._next_slice()
            case "stop":
                self._left = 0
            case "reset":
                self.reset()
            case "predict":
                self._predict(bool(action.get("on")))
            case "guess":
                self._guess(action)
            case "exact":
                self._showing_exact = bool(action.get("on"))
            case "examples":
                self._chosen = None if action["bar"] == self._chosen else action["bar"]

    def _ask_for(self, draws: int) -> None:
        self._asked = (self._asked if self._left else 0) + draws
        self._left += draws
        self._predicting, self._problem, self._chosen = False, None, None
        self._next_slice()

    def _predict(self, on: bool) -> None:
        if on and not (self._exact or self._scouted):
            self._guarded(self._scout, random.Random(f"scouting {self._seed}"))
        self._predicting, self._left, self._chosen = on, 0, None

    def _guess(self, action: Data) -> None:
        """Set a bar's prediction `to` a percentage, or change it `by` some."""
        for bar in self._bars():
            if bar.label == action["bar"]:
                before = sum(self._guesses.pop(outcome, 0) for outcome in bar.outcomes)
                percent = action.get("to", round(100 * before) + action.get("by", 0))
                self._guesses[bar.outcomes[0]] = min(100, max(0, round(percent))) / 100

    # The screen

    def _bars(self) -> list[Bar]:
        known = [*self._exact, *self._tally.counts, *self._guesses, *self._scouted]
        return bars_for(dict.fromkeys(known), self._tally)

    def _shown(self, bar: Bar) -> Data:
        guesses = [self._guesses[outcome] for outcome in bar.outcomes if outcome in self._guesses]
        exact = sum(self._exact.get(outcome, 0) for outcome in bar.outcomes)
        known = self._exact_total > WHOLE or all(each in self._exact for each in bar.outcomes)
        return {
            "label": bar.label,
            "count": sum(self._tally.counts[outcome] for outcome in bar.outcomes),
            "guess": round(sum(guesses), 2) if guesses else None,
            "exact": float(f"{exact:.4g}") if self._showing_exact and known else None,
            "curve": self._heights.get(bar.span) if self._showing_exact else None,
        }

    def _trace_curve(self, bars: list[Bar]) -> None:
        for span in (bar.span for bar in bars):
            if self._curve and span and span not in self._heights:
                self._heights[span] = heights(self._curve, span)

    def _examples(self, bars: list[Bar]) -> Data | None:
        for bar in bars:
            if bar.label == self._chosen:
                kept = [
                    e for outcome in bar.outcomes for e in self._tally.examples.get(outcome, ())
                ]
                return {"bar": bar.label, "draws": kept[:EXAMPLES_KEPT]}
        return None

    def _exact_mean(self) -> float | None:
        whole = all(map(is_number, self._exact)) and self._exact_total > 0.9999
        shown = whole and self._showing_exact
        return sum(float(x) * p for x, p in self._exact.items()) if shown else None

    def snapshot(self) -> Data:
        bars, tally = self._bars(), self._tally
        if self._curve and self._showing_exact:
            self._guarded(partial(self._trace_curve, bars), random.Random(0))
        return {
            "view": "experiment",
            "title": self.title,
            "bars": [self._shown(bar) for bar in bars],
            "total": self._tally.total,
            "mean": self._tally.mean,
            "spread": tally.spread,
            "balance": balance(bars, tally.mean, tally.spread),
            "onlyCurve": not self._exact,
            "exactMean": self._exact_mean(),
            "exact": self._showing_exact if self._exact or self._curve else None,
            "exactTotal": self._exact_total if 0 < self._exact_total <= WHOLE else None,
            "predicting": self._predicting,
            "progress": [self._asked - self._left, self._asked] if self._left else None,
            "latest": self._latest,
            "examples": self._examples(bars),
            "problem": self._problem,
            "printed": self._printed.by_move.get(0),
            "timers": {"think": [str(self._slices), REST, True]} if self._left else {},
        }

    def art_names(self) -> set[str]:
        return self._art

    def picture(self) -> str:
        total = self._tally.total
        rows = [
            f'<tr><th scope="row">{escaped(bar["label"])}</th><td style="text-align:left">'
            f'<span style="display:inline-block;height:1em;background:#e8a317;'
            f'width:{20 * bar["count"] / (total or 1):.2f}em"></span> {bar["count"]:,}</td></tr>'
            for bar in map(self._shown, self._bars())
        ]
        caption = f"{escaped(self.title)}: {total:,} draws"
        return f"<table><caption>{caption}</caption>{''.join(rows)}</table>"


def _function(name: str, value: Any, arguments: int) -> Callable[..., Any]:
    """The learner's function, if it can be called with so many arguments."""
    example = "as in cw.Experiment(swap.deal_stack, swap.shape)"
    if not callable(value):
        raise ValueError(
            f"{name} must be a function, not {brief(value)}. "
            f"Pass its name with no brackets after it, {example}."
        )
    function: Callable[..., Any] = value
    try:
        inspect.signature(function).bind(*[None] * arguments)
    except ValueError:
        pass  # Some built-in functions do not say what they take.
    except TypeError:
        raise ValueError(
            f"{bot_name(function)} cannot be the {name}. The draw takes no arguments, and the "
            f"measure takes what was drawn, {example}. Or write lambda: random.randint(1, 6)."
        ) from None
    return function


def _title(draw: Callable[..., Any], measure: Callable[..., Any] | None) -> str:
    """Such as "shape of deal_stack", where the functions have names."""
    names = [bot_name(function) for function in (measure, draw) if function]
    return "Experiment" if "bot" in names else " of ".join(names)
