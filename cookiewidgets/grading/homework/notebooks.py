"""Which of a student's files is the homework."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ...engine.words import listed
from ...screens.kept_answers import answers_in
from ...workers.confined.process import Sandbox
from ...workers.notebook.cells import notebook_in, source_text
from ...workers.notebook.program import Program
from ..intake.downloads import Student, Upload
from ..intake.uploads import COPY, SourceFile, Uploads, code_files, recency
from .folders import Files, add_files, depth_for
from .judging import Attempt, Judged

MOST_TRIED = 5
TIED = "It has several notebooks for this homework, with different marks: {}. Type ok for {}."


class Chosen(NamedTuple):
    """The notebook that counts, what to say about the choice, and why it needs a decision."""

    judged: Judged
    note: str = ""
    doubt: str = ""


def candidates(student: Student, names: Sequence[str]) -> list[Upload]:
    """The files that have any of the key's exercises, latest first. It raises ValueError."""
    latest = {upload.path: upload for upload in sorted(student.uploads, key=recency)}
    files = {upload: SourceFile(upload) for upload in code_files(student, latest.values())}
    scores = {upload: _score(source.code, names) for upload, source in files.items()}
    best = [upload for upload in files if scores[upload] == max(scores.values())]
    if not any(scores.values()):
        if trouble := next((source.trouble for source in files.values() if source.trouble), ""):
            raise ValueError(trouble)
        best = [upload for upload in best if upload.path.lower().endswith(".ipynb")] or best
    return sorted(best, key=recency, reverse=True)[:MOST_TRIED]


def _score(code: str, names: Sequence[str]) -> int:
    """A file that checks any exercise comes before one that only has its variables."""
    checked = set(re.findall(r"""\bcheck\(\s*(?:name\s*=\s*)?["']([^"'\n]+)""", code))
    assigned = set(re.findall(r"(?m)^(?:def +)?(\w+) *[=(]", code))
    return 2 if checked & {*names} else bool(assigned & {*names})


def attempts_of(
    student: Student,
    uploads: Sequence[Upload],
    handed_out: Files,
    sandbox: Sandbox,
    seconds: float,
) -> list[Attempt]:
    """Each runs among the student's own files, and those that came with the homework."""
    within = depth_for(handed_out)
    top = Uploads(student, "").lay_out(sandbox.scratch, within, keep=uploads)
    for upload in uploads:
        add_files(top, within + upload.path, handed_out)
    return [
        Attempt(Program(sandbox, top, within + upload.path, seconds), kept_answers(upload))
        for upload in uploads
    ]


def kept_answers(upload: Upload) -> dict[str, Any]:
    with suppress(ValueError):
        cells = notebook_in(upload.path, source_text(upload.file.read()))["cells"]
        return {name: work for cell in cells for name, work in answers_in(cell).items()}
    return {}


def choose(
    student: Student, uploads: Sequence[Upload], results: Sequence[Judged], names: Sequence[str]
) -> Chosen:
    """Of those that are most like the key, the one with most answers, and then the later."""
    for upload, result in zip(uploads, results, strict=True):
        result.file = upload.path
    rivals = _rivals(dict(zip(uploads, results, strict=True)), names)
    upload = max(rivals, key=lambda each: (rivals[each].answered, recency(each)))
    best, doubt = rivals[upload], _doubt(upload, rivals)
    if not best.trouble and not best.checked and best.is_blank:
        none = listed(names[:3], "or")
        best = Judged(
            best.file,
            f"{best.file} is the wrong notebook: it has none of the exercises, such as {none}.",
        )
    others = [each.path for each in code_files(student, student.uploads) if each.path != best.file]
    others = [path for path in others if path.lower().endswith(".ipynb")]
    note = f"{best.file} was marked, not {listed(others[:5], 'or')}." if others else ""
    return Chosen(best, note, doubt)


def _rivals(results: dict[Upload, Judged], names: Sequence[str]) -> dict[Upload, Judged]:
    """Those that fit best. A numbered copy, such as hw-1 or hw (1), replaces its original."""
    best_fit = max(_fit(result, names) for result in results.values())
    fitting = [upload for upload, result in results.items() if _fit(result, names) == best_fit]
    latest = {COPY.sub("", upload.path): upload for upload in sorted(fitting, key=recency)}
    return {upload: results[upload] for upload in fitting if upload in latest.values()}


def _doubt(chosen: Upload, rivals: dict[Upload, Judged]) -> str:
    """There is none if each of the others is as good, or is both earlier and no better."""
    best = rivals[chosen]
    if all(
        (other.points, other.answered) == (best.points, best.answered)
        or (recency(upload) < recency(chosen) and other.points <= best.points)
        for upload, other in rivals.items()
    ):
        return ""
    marks = listed(f"{each.file} gets {each.points:g}" for each in rivals.values())
    return TIED.format(marks, best.file)


def _fit(result: Judged, names: Sequence[str]) -> tuple[object, ...]:
    checks_most = 2 * result.checked > len(names)
    return not result.trouble, not result.is_blank, result.same_prompts, checks_most
