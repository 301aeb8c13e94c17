"""An experiment for a whole class: everyone predicts, then draws, and the draws are pooled."""

import random
import time
from dataclasses import replace
from typing import Any

from ...arena.spreadsheet import as_csv
from ...engine.words import brief
from ...learner.redirect import Printed
from ...screens.experiments import previews
from ...screens.experiments.bars import Bar, is_single, label
from ...screens.experiments.experiment import ExperimentScreen, guarded
from ...screens.experiments.histogram import WHOLE, Histogram
from ...screens.experiments.tally import Tally
from ...screens.screen import Data
from ..people import Participant
from .activity import Activity, Files
from .notation import read, written
from .sample import Sample

LIMITS = (10, 100, 1000)  # Draws for each person. Equal samples make the dots comparable.
DOT_FROM = LIMITS[0]  # Draws. The dot for a single draw would push the axis to 100%.
SLICE = 0.02  # Seconds of drawing for each tick of the room.
DRAWS_A_TURN, TRIAL_DRAWS = 25, 5


class ClassExperiment(Activity):
    kind = "experiment"
    commands = Activity.commands | {"predicting": {"draw": "Start drawing"}}
    reached_by = Activity.reached_by | {"predicting": "Start", "open": "Start drawing"}

    def __init__(self, screen: ExperimentScreen) -> None:
        self._screen, self.title = screen, screen.title
        self._rng = random.Random()  # With a seed, a restart would make the same draws again.
        self._pool = screen.histogram.blank()
        self._samples: dict[Participant, Sample] = {}
        self._set_aside: dict[Participant, Sample] = {}
        self._owed: dict[Participant, int] = {}
        self._limit = LIMITS[0]
        self._labels: list[str] = []
        self._problem = guarded(self._try_it, self._rng, Printed())
        if self._problem:
            raise ValueError(f'The experiment "{self.title}" failed. {self._problem}')

    def _try_it(self) -> None:
        self._screen.scout()
        self._pool.trace_curve()
        exact, drawn = self._pool.exact, [self._screen.one_draw()[1] for _ in range(TRIAL_DRAWS)]
        if sum(exact.values()) > WHOLE and not exact.keys() & drawn:
            raise ValueError(
                f"It drew {brief(drawn[0])}, and exact has only outcomes like "
                f"{brief(next(iter(exact)))}."
            )

    def identity(self) -> Data:
        exact = {written(each): round(chance, 6) for each, chance in self._pool.exact.items()}
        return {"title": self.title, "exact": exact}

    # The host

    def command(self, action: Data, now: float) -> None:
        if action["type"] == "limit" and action["draws"] in LIMITS:
            self.do("limit", draws=int(action["draws"]))
        elif action["type"] == "start" and self.phase == "waiting":
            self.do("bars", outcomes=[*map(written, dict.fromkeys(self._pool.expected))])
            self.do("phase", phase="predicting")
        else:
            super().command(action, now)

    def on_bars(self, outcomes: list[str]) -> None:
        self._pool.expected = [*map(read, outcomes)]

    def on_limit(self, draws: int) -> None:
        self._limit, self._owed = draws, {}
        self.people.changed.update(self.people)

    def edited(self, person: Participant) -> None:
        """A removed person's sample leaves the pool, and is kept in case they are brought back."""
        if person.removed and person in self._samples:
            self._set_aside[person] = self._samples.pop(person)
            self._owed.pop(person, None)
            self._pool_again()
        elif not person.removed and person in self._set_aside:
            self._samples[person] = self._set_aside.pop(person)
            self._pool_again()

    def _pool_again(self) -> None:
        self._pool, self._labels = self._pool.blank(), []
        for sample in self._samples.values():
            for outcome in sample.outcomes:
                self._pool.tally.add(outcome, may_refuse=False)

    # Predicting and drawing

    def _sample(self, person: Participant) -> Sample:
        if person not in self._samples:
            self._samples[person] = Sample(self._pool.blank())
        return self._samples[person]

    def has_results_of(self, person: Participant) -> bool:
        sample = self._sample(person)
        return bool(sample.outcomes or sample.histogram.guesses)

    def _left_for(self, person: Participant) -> int:
        made = len(self._sample(person).outcomes) + self._owed.get(person, 0)
        return max(0, self._limit - made)

    def act(self, person: Participant, action: Data, now: float) -> None:
        if action["type"] == "guess" and self.phase == "predicting":
            sample = self._sample(person)
            sample.guess(action)
            shares = [[written(each), share] for each, share in sample.histogram.guesses.items()]
            self.log("guess", {"person": person.number, "shares": shares})
        elif action["type"] == "draw" and self.phase in ("open", "revealed"):
            self._ask_for(person, min(int(action["draws"]), self._left_for(person)))

    def _ask_for(self, person: Participant, draws: int) -> None:
        if draws > 0:
            self._owed[person] = self._owed.get(person, 0) + draws

    def on_guess(self, person: int, shares: list[tuple[str, float]]) -> None:
        guesses = {read(text): share for text, share in shares}
        self._sample(self.people[person]).histogram.guesses = guesses

    def tick(self, now: float) -> None:
        if self._owed:
            self._problem = guarded(self._draw_a_slice, self._rng, Printed())
        if self._problem and self._owed:
            self.people.changed.update(self._owed)
            self._owed = {}

    def _draw_a_slice(self) -> None:
        """People take turns, so that someone who asked for many holds nobody up."""
        deadline = time.perf_counter() + SLICE
        while self._owed and time.perf_counter() < deadline:
            person = next(iter(self._owed))
            texts: list[str] = []
            while len(texts) < min(self._owed[person], DRAWS_A_TURN):
                drawn, outcome = self._screen.one_draw()
                texts.append(written(outcome))
                if time.perf_counter() > deadline:
                    break
            self._count_what_fits(person, texts)
            self._sample(person).latest = previews.example(drawn, outcome)
            if left := self._owed.pop(person) - len(texts):
                self._owed[person] = left

    def _count_what_fits(self, person: Participant, texts: list[str]) -> None:
        """A tally refuses the outcome that is one too many, and those before it must be kept."""
        before = self._pool.tally.total
        try:
            self.on_draws(person.number, texts)
        finally:
            counted = texts[: self._pool.tally.total - before]
            self.log("draws", {"person": person.number, "outcomes": counted})
            self.people.changed.add(person)

    def on_draws(self, person: int, outcomes: list[str]) -> None:
        sample = self._sample(self.people[person])
        for outcome in map(read, outcomes):
            self._pool.tally.add(outcome)
            sample.histogram.tally.add(outcome)
            sample.outcomes.append(outcome)
            sample.latest = {"parts": [], "outcome": label(outcome)}

    # What is shown

    def _chart(self, histogram: Histogram, bars: list[Bar]) -> Data:
        revealed = self.phase == "revealed"
        if revealed and histogram.curve:
            self._problem = guarded(histogram.trace_curve, self._rng, Printed()) or self._problem
        if self.phase == "predicting":  # After an undo there may be draws, which would sway people.
            histogram = replace(histogram, tally=Tally())
        return {**histogram.snapshot(bars, with_exact=revealed), "examples": None}

    def screen_for(self, person: Participant) -> Data | None:
        if self.phase == "waiting":
            return None
        sample, predicting = self._sample(person), self.phase == "predicting"
        return {
            **self._chart(sample.histogram, sample.histogram.bars()),
            "view": "experiment",
            "title": self.title,
            "predicting": predicting,
            "latest": sample.latest,
            "problem": self._problem and "The experiment failed. The big screen says why.",
            "share": {
                "limit": self._limit,
                "left": self._left_for(person),
                "advice": sample.advice(),
            },
        }

    def board(self) -> Data:
        guessed = (each for sample in self._samples.values() for each in sample.histogram.guesses)
        self._pool.guesses = dict.fromkeys(guessed, 0)  # So that each has a place among the bars.
        bars = self._pool.bars()
        chart = self._chart(self._pool, bars)
        guesses, shares = self._guesses(bars), self._shares(bars)
        dots = guesses if self.phase == "predicting" else shares
        for n, bar in enumerate(chart["bars"]):
            bar["guess"] = sum(each[n] for each in guesses) / len(guesses) if guesses else None
            bar["dots"] = sorted(round(each[n], 3) for each in dots)
        drew = sum(bool(sample.outcomes) for sample in self._samples.values())
        counts = {"predicted": len(guesses), "drew": drew}
        return {**chart, **counts, "limit": self._limit, "limits": LIMITS, "problem": self._problem}

    def _guesses(self, bars: list[Bar]) -> list[list[float]]:
        """Each finished prediction, as a share for each bar."""
        places = _places(bars)
        found = []
        for sample in self._samples.values():
            if scale := sample.scale:
                found.append([0.0] * len(bars))
                for outcome, share in sample.histogram.guesses.items():
                    found[-1][places[outcome]] += scale * share
        return found

    def _shares(self, bars: list[Bar]) -> list[list[float]]:
        """Each person's draws, as a share for each bar. Only new draws are sorted afresh."""
        labels, places = [bar.label for bar in bars], _places(bars)
        samples = [each for each in self._samples.values() if len(each.outcomes) >= DOT_FROM]
        for sample in samples:
            if labels != self._labels:
                sample.by_bar.clear()
            fresh = sample.outcomes[sample.by_bar.total() :]
            sample.by_bar.update(places[self._pool.tally.key_for(outcome)] for outcome in fresh)
        self._labels = labels
        return [[s.by_bar[n] / len(s.outcomes) for n in range(len(bars))] for s in samples]

    # Results

    def files(self) -> Files:
        return {"draws.csv": self._draws_csv, "predictions.csv": self._predictions_csv}

    def _in_order(self) -> list[tuple[Participant, Sample]]:
        return [(each, self._samples[each]) for each in self.people if each in self._samples]

    def _draws_csv(self) -> bytes:
        rows = (
            (person.number, person.name, n, _cell(outcome))
            for person, sample in self._in_order()
            for n, outcome in enumerate(sample.outcomes, 1)
        )
        return as_csv(["player", "name", "draw", "outcome"], rows)

    def _predictions_csv(self) -> bytes:
        rows = []
        for person, sample in self._in_order():
            predicted = replace(sample.histogram, tally=Tally())
            for bar in predicted.bars() if predicted.guesses else ():
                share = predicted.guess_for(bar) or 0
                scaled = sample.scale and round(sample.scale * share, 4)
                rows.append((person.number, person.name, _bar_cell(bar), share, scaled))
        return as_csv(["player", "name", "bar", "share", "scaled"], rows)


def _places(bars: list[Bar]) -> dict[Any, int]:
    return {outcome: n for n, bar in enumerate(bars) for outcome in bar.outcomes}


def _bar_cell(bar: Bar) -> str:
    """A spreadsheet would read the label "(4)" as minus four."""
    first, *others = bar.outcomes
    return str(first) if is_single(first) and not others else bar.label


def _cell(outcome: Any) -> object:
    """A number stays one, or its minus sign would be taken for a formula's."""
    return outcome if type(outcome) in (int, float) else written(outcome)
