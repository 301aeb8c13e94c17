"""What `cookiewidgets mark` does, from the first file read to the last line printed."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ...arena.progress_bar import Progress
from ...course import Assignment
from ...course.notebook import all_text
from ...engine.words import listed
from ...learner.tracebacks import PACKAGE
from ...workers.pool import LostJob
from ..adjustments.who_is_late import lateness_of
from ..console import say
from ..intake.downloads import Student, Upload
from ..intake.downloads.students import digest_of
from ..intake.request import Request
from ..intake.rosters import RosterMatches
from ..run.class_run import ClassRun, class_run, troubles
from ..run.result_cache import key_for
from .folders import depth_for, folder_of, key_files, students_files
from .ids import id_doubts
from .judging import Judged, judging_job
from .key import Item, KeyFiles, answer_to, items_of
from .notebooks import Chosen, attempts_of, candidates, choose
from .result_files import write_results
from .totals import Marked, marked

NO_TIMES = "These hand-ins have no submission times, so none is counted as late."
LOST = "The grader could not finish marking it."


def mark(homework: Assignment, request: Request, seconds: float, *, show_answers: bool) -> None:
    with class_run(request, {homework.name, homework.title}, _private_files(homework)) as run:
        marking = _Marking(homework, run, seconds)
        items, names = marking.items, [item.name for item in marking.items]
        students, matching = run.read_class(names)
        with run.working("students") as progress:
            chosen = marking.judge_all(students, progress)
        marks = list(_marks(homework, items, students, chosen, matching, run))
        said = run.finish(
            lambda draft: write_results(
                draft, homework.title, items, marks, request, matching, show_answers=show_answers
            )
        )
    statuses = {each.student.label: each.status for each in marks}
    say(*troubles(statuses))
    if homework.due and not any(each.handed_in or each.lms == "canvas" for each in students):
        say(NO_TIMES)
    say(*matching.lines() if matching else [], *said)
    say(f"\nThe results are in {request.out}: start with marks.csv and summary.html.")


def _private_files(homework: Assignment) -> list[Path]:
    """The key's files that were not handed out. Every student has those of the package."""
    handed_out = homework.files()
    hidden = [path for name, path in homework.key_files().items() if name not in handed_out]
    paths = [path.resolve() for path in (homework.notebook, *hidden)]
    return [path for path in paths if not path.is_relative_to(Path(PACKAGE).resolve())]


class _Marking:
    """Runs the key and the hand-ins, but for those whose results an earlier run has kept."""

    def __init__(self, homework: Assignment, run: ClassRun, seconds: float) -> None:
        self._run, self._handed_out = run, students_files(homework)
        content, files = homework.key_notebook(), key_files(homework)
        file = depth_for(files) + homework.notebook.name
        self._key = KeyFiles(folder_of(run.scratch, file, content, files), file, seconds)
        digests = [hashlib.sha256(each).hexdigest() for each in [content, *files.values()]]
        self._version = key_for(digests, [*files], [*self._handed_out], seconds)
        self.items = self._items(homework)

    def _items(self, homework: Assignment) -> list[Item]:
        items: Any = self._run.result_cache.get(self._version)
        items = items or answer_to(partial(items_of, self._key), self._run.pool, homework.name)
        if hidden := [item.name for item in items if item.is_hidden]:
            raise ValueError(
                f"{homework.notebook} has no answer to {listed(hidden)}. "
                "Use your source notebook as the key, not the students' copy."
            )
        return list(items)

    def judge_all(self, students: Sequence[Student], progress: Progress) -> list[Chosen]:
        run, names = self._run, [item.name for item in self.items]
        run.keep(self._version, self.items)
        keys = [key_for(self._version, digest_of(student)) for student in students]
        done = {n: kept for n, kept in enumerate(map(run.result_cache.get, keys)) if kept}
        uploads: dict[int, list[Upload]] = {}
        for number, student in enumerate(students):
            try:
                uploads |= {} if number in done else {number: candidates(student, names)}
            except ValueError as error:
                done[number] = Chosen(Judged(trouble=str(error)))
        jobs = [self._job(number, students[number], each) for number, each in uploads.items()]
        for answer in run.pool.answers_to_all(jobs):
            if isinstance(answer, LostJob):
                done[[*uploads][answer.number]] = Chosen(Judged(), doubt=LOST)
                continue
            number, results = answer
            done[number] = choose(students[number], uploads[number], results, names)
            run.keep(keys[number], done[number])
            progress(len(done), len(students))
        return [done[number] for number in range(len(students))]

    def _job(self, number: int, student: Student, uploads: list[Upload]) -> Any:
        sandbox, seconds = self._run.sandbox, self._key.seconds
        attempts = attempts_of(student, uploads, self._handed_out, sandbox, seconds)
        return partial(judging_job, number, self._key, attempts)


def _marks(
    homework: Assignment,
    items: Sequence[Item],
    students: Sequence[Student],
    chosen: Sequence[Chosen],
    matching: RosterMatches | None,
    run: ClassRun,
) -> Iterator[Marked]:
    pairs = list(zip(students, chosen, strict=True))
    typed = {who.label: each.judged.student for who, each in pairs if not each.judged.is_blank}
    if not (homework.is_homework and "student(" in all_text(homework.book, "code")):
        typed = {label: given for label, given in typed.items() if given}  # None was demanded.
    needs_id = any(item.is_personal for item in items)
    doubts = id_doubts(students, typed, matching) if needs_id else {}
    for student, each in pairs:
        lateness = lateness_of(student, homework.due, homework.late)
        doubt = [doubts.get(student.label, "")]
        yield marked(student, each, items, doubt, lateness, run.adjustments)
