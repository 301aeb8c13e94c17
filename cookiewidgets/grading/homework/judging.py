"""In a worker: running one hand-in in a confined process, and judging its answers out here."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from ...learner.faults import Fault
from ...lessons.define.exercise import Exercise
from ...lessons.judge.code_slips import CallingCode
from ...lessons.verdicts import Broken, Verdict
from ...workers.confined.process import ConfinedProcess, ProcessEnded
from ...workers.guards import WorkerGuard
from ...workers.notebook.program import Program, ProgramRunner
from ...workers.notebook.seeding import fix_chance
from ..bots.similarity import borrowed_names
from ..failures import named
from . import answering
from .answering import Answer
from .key import Exercises, KeyFiles, exercises_of
from .proxies import Caller

LONGEST_ID = 100


class Attempt(NamedTuple):
    """A notebook to mark, with the answers that were clicked or typed in it."""

    program: Program
    kept: dict[str, Any]


@dataclass
class Judged:
    """What came of one notebook. With `trouble`, it has no verdicts."""

    file: str = ""
    trouble: str = ""
    student: str | None = None
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    failures: list[Fault] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)
    """The exercises that passed a check, and are wrong in the end."""
    uses: dict[str, list[str]] = field(default_factory=dict)
    """For an exercise, our bots that its answer calls."""
    prompts: dict[str, str] = field(default_factory=dict)
    right_answers: dict[str, str | None] = field(default_factory=dict)
    same_prompts: int = 0
    """How many exercises it words as the key does."""
    checked: int = 0
    """How many of the key's exercises it checks."""

    @property
    def points(self) -> float:
        return sum(verdict.points for verdict in self.verdicts.values())

    @property
    def answered(self) -> int:
        return sum(verdict.status != "blank" for verdict in self.verdicts.values())

    @property
    def is_blank(self) -> bool:
        return not self.answered


def judging_job(
    number: int, key: KeyFiles, attempts: list[Attempt], guard: WorkerGuard
) -> Iterator[tuple[int, list[Judged]]]:
    exercises = exercises_of(key, guard)
    yield number, [judged(attempt, exercises) for attempt in attempts]


def judged(attempt: Attempt, exercises: Exercises) -> Judged:
    file = attempt.program.file
    try:
        marker = _Marker(attempt, exercises)
    except ValueError as error:
        return Judged(file, str(error))
    try:
        with closing(marker.runner):
            return marker.run()
    except ProcessEnded as ended:
        return Judged(file, f"{file} {ended.fault.what}")


class _Given(NamedTuple):
    """One answer, and how it was judged at the time."""

    answer: Answer
    caller: Caller
    verdict: Verdict


class _Marker:
    """Judges each answer as it is checked, while the student's functions are as they were then."""

    def __init__(self, attempt: Attempt, exercises: Exercises) -> None:
        self._exercises, self._kept, self._program = exercises, attempt.kept, attempt.program
        prepare = partial(answering.prepare, attempt.kept)
        self.runner = ProgramRunner(attempt.program, prepare, self._on_check)
        self._given: dict[str, _Given] = {}
        self._passed: set[str] = set()

    def run(self) -> Judged:
        process = self.runner.run()
        result = Judged(self._program.file, checked=len(self._given))
        result.failures = [named(failure) for failure in self.runner.failures]
        result.student = (process.call(answering.student_id) or "")[:LONGEST_ID] or None
        prompts = process.call(answering.prompts)
        for name, exercise in self._exercises.items():
            result.verdicts[name] = verdict = self._last_word(exercise, result.student)
            result.same_prompts += prompts.get(name) == exercise.prompt
            result.undone += [name] if name in self._passed and not verdict else []
            if verdict.points and name in self._given:
                result.uses[name] = borrowed_names(self._given[name].caller.borrowed)
            with suppress(Broken):
                result.prompts[name] = exercise.variant(result.student).prompt
            result.right_answers[name] = exercise.right_answer(result.student)
        return result

    def _on_check(self, event: Answer) -> None:
        """The last answer counts, and a blank does not undo one."""
        name = event.name
        if name in self._exercises and (event.value != ["..."] or name not in self._given):
            assert self.runner.process
            caller = Caller(self.runner.process)
            verdict = self._verdict(self._exercises[name], event, caller, event.student)
            self._given[name] = _Given(event, caller, verdict)
            self._passed.update([name] if verdict else [])

    def _last_word(self, exercise: Exercise, student: str | None) -> Verdict:
        name, seconds = exercise.name, self._program.seconds
        is_clicked = exercise.kind in ("choice", "written") and name in self._kept
        if name not in self._given and not is_clicked:
            with suppress(ProcessEnded):
                report = answering.report_variable
                self._running().call(report, name, seconds=seconds, on_event=self._on_check)
        if name not in self._given:
            return exercise.mark(kept=self._kept.get(name), student=student)
        answer, _, verdict = self._given[name]
        was_too_soon = verdict.mistake == "NameError"  # It may use something from a later cell.
        if not was_too_soon and (answer.student == student or not exercise.is_personal):
            return verdict
        with self._running().limited(seconds):
            answer, caller, _ = self._given[name]
            return self._verdict(exercise, answer, caller, student)

    def _running(self) -> ConfinedProcess:
        """If an answer ended the process, the other exercises get a new one."""
        process = self.runner.process
        return process if process and not process.fault else self.runner.run()

    def _verdict(
        self, exercise: Exercise, answer: Answer, caller: Caller, student: str | None
    ) -> Verdict:
        mark, kept = partial(exercise.mark, student=student), self._kept.get(exercise.name)
        fix_chance(0)
        try:
            value = caller.value_of(answer.value)
            if answer.is_puzzle:
                return max(mark(kept=value), mark(kept=kept), key=_how_good)
            verdict = mark(value, kept=kept, cell=CallingCode(answer.cell, answer.numbers))
        except Exception:  # Only a hand-in that tampers with its messages gets here.
            return Verdict("wrong", "This answer could not be read.", exercise.points)
        is_blank = answer.is_unfinished and not verdict.points and verdict.status != "broken"
        return replace(verdict, status="blank") if is_blank else verdict


def _how_good(verdict: Verdict) -> tuple[object, ...]:
    return verdict.points, bool(verdict), verdict.status != "blank"
