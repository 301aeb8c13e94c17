"""What `cookiewidgets mark` does: each hand-in is run in a process of its own, and judged."""

import re
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from ...arena.progress import progress_bar
from ...engine.words import listed
from ..console import say, scratch_folder
from ..downloads import Student
from ..journal import Journal, check_disk, digest_of, key_for
from ..output_folder import draft_in, publish
from ..parallel import in_threads
from ..request import Request, lone_student, resumable
from ..uploads import Uploads
from .assign import read_notebook
from .results import Marked, write_results
from .running import Answers, Key, answers_of, key_from

NO_ID = "It has no id, so it is marked with the numbers that everyone gets."
UNDONE = "A check of {} passed, and then the answer or the id changed. The last one counts."


def mark(named: str, request: Request, seconds: float) -> None:
    """`named` is a lesson's number, or the source notebook."""
    with scratch_folder() as scratch, draft_in(request.out) as draft, ExitStack() as opened:
        key, version = _key(named, scratch, opened, seconds)
        exercises = key.exercises()
        students, matching = request.read(scratch, opened)
        journal = opened.enter_context(Journal(request.out))
        answers: dict[str, Answers] = {}
        stop = Event()

        def mark_one(number: int, student: Student) -> None:
            name = key_for(version, seconds, digest_of(student))
            if not (found := journal.get(name)):
                found = answers_of(student, key, scratch / f"bot{number}", seconds, stop)
                check_disk(scratch)
                journal.put(name, found)
            answers[student.label] = found

        with resumable(), progress_bar("students", logged=True) as progress:
            report = lambda: progress(len(answers), len(students))  # noqa: E731
            with in_threads(request.workers, stop, report) as in_parallel:
                in_parallel(partial(mark_one, n, each) for n, each in enumerate(students, 1))
            opened.close()
            needs_id = any(exercise.is_personal for exercise in exercises.values())
            marks = _with_statuses(students, answers, needs_id=needs_id)
            said = write_results(draft, key.title, exercises, marks, request, matching)
        said += publish(draft, request.out)
        journal.discard()
    troubled = [each for each in marks if each.status != "ok"]
    say(f"\n{len(marks) - len(troubled)} of {len(marks)} need no decision from you.")
    say(*(f"  {each.student.label}: {each.status[:200]}" for each in troubled[:30]))
    say(*matching.lines() if matching else [], *said)
    say(f"\nThe results are in {request.out}: start with marks.csv and summary.html.")


def _key(named: str, scratch: Path, opened: ExitStack, seconds: float) -> tuple[Key, object]:
    """The key, and something that changes when it does."""
    if lesson := re.fullmatch(r"0?(\d+[a-z]?)", named.lower()):
        return Key(f"Lesson {lesson[1]}", lesson=lesson[1]), lesson[1]
    read_notebook(source := Path(named).expanduser())
    author = lone_student(source, scratch, opened)
    key = key_from(author, scratch / "bot0", seconds)
    if hidden := [name for name, exercise in key.exercises().items() if exercise.is_hidden]:
        raise ValueError(
            f"{source} has no answer to {listed(hidden)}. Give the source, not the students' copy."
        )
    return key, digest_of(replace(author, shared=Uploads(author, "").shared))


def _with_statuses(
    students: list[Student], answers: dict[str, Answers], *, needs_id: bool
) -> list[Marked]:
    users = defaultdict(list)
    for student in students:
        users[answers[student.label].student].append(student.label)

    def status(student: Student, found: Answers) -> str:
        others = [label for label in users[found.student] if label != student.label]
        broken = [name for name, verdict in found.verdicts.items() if verdict.status == "broken"]
        doubts = [f"The key fails on their numbers for {listed(broken)}."] if broken else []
        doubts += [NO_ID] if needs_id and not found.student else []
        doubts += [UNDONE.format(listed(found.undone))] if found.undone else []
        if found.student and others:
            doubts.append(f"Its id, {found.student}, is also that of {listed(others[:5])}.")
        return found.trouble or " ".join(doubts) or "ok"

    return [
        Marked(each, answers[each.label], status(each, answers[each.label])) for each in students
    ]
