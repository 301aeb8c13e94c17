"""What `cookiewidgets tournament` does, from the first file read to the last line printed."""

import io
import re
import secrets
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...engine.words import listed
from ..adjustments import TOTAL, Adjustments, ProposedMark, Settled
from ..adjustments.who_is_late import lateness_of
from ..console import say
from ..intake.downloads.students import digest_of
from ..intake.request import Request
from ..output.aliases import aliases_for, instructors_key
from ..run.class_run import class_run, troubles
from ..run.result_cache import ResultCache
from .conditions import Conditions
from .ranking import Entry, Ranking
from .result_files import Marks, status_of, write_results

EXAMPLE = "example"
SEED_BITS = 60  # Too many for a bot to try them all, and so find the hidden cards.
PERCENT = 100
BORROWED = "It calls the built-in {}, so it may not be the student's own work."


def grade_class(conditions: Conditions, request: Request, *, any_seed: bool) -> None:
    """With `any_seed`, it is drawn at random, unless this class has been run before."""
    with class_run(request, {conditions.settings.game.title}) as run:
        if str(request.source) == EXAMPLE and not request.source.exists():
            run.request = replace(request, source=run.draft / "example-class.zip")
            run.request.source.write_bytes(example_class(conditions.game))
        students, matching = run.read_class([])
        works = {repr(digest_of(student)) for student in students}
        seed = _seed_for(works, run.result_cache) if any_seed else conditions.settings.seed
        conditions = replace(conditions, settings=replace(conditions.settings, seed=seed))
        key, warnings = instructors_key()
        ranking = Ranking(conditions, students, [*aliases_for(students, key).values()], run)
        say(*warnings, *ranking.estimate())
        run.keep("seed", (seed, works))
        with run.working("games") as progress:
            ranking.play(progress)
        out_of = request.full_marks or PERCENT
        marks = {e.student.label: _mark(e, out_of, run.adjustments) for e in ranking.entries}
        said = run.finish(lambda draft: write_results(draft, ranking, marks, request, matching))
    say(*_summary(ranking, marks), *ranking.times(), *matching.lines() if matching else [], *said)
    say(f"\nThe results are in {request.out}: start with grades.csv and leaderboard.html.")
    say(f"To repeat these results, add --seed {seed}")


def _seed_for(works: set[str], result_cache: ResultCache) -> int:
    """Feedback gives the seed away, so a new round of hand-ins must get a new one."""
    seed, before = result_cache.get("seed") or (0, set())
    return int(seed) if 2 * len(works & before) > len(works) else secrets.randbits(SEED_BITS)


def _mark(entry: Entry, out_of: float, adjustments: Adjustments) -> Settled:
    grade = entry.grade
    reasons = [BORROWED.format(listed(grade.uses))] if grade.uses else []
    reasons += [lateness_of(entry.student, None, None).question, grade.doubt]
    question = ProposedMark(TOTAL, out_of, grade.share * out_of, " ".join(filter(None, reasons)))
    return adjustments.settle(entry.student, question)


def _summary(ranking: Ranking, marks: Marks) -> Iterator[str]:
    yield "\nThe top of the leaderboard: win rates against classmates, with 95% intervals."
    yield "These are not the grades, which are in grades.csv."
    for entry in ranking.entries[:5]:
        if entry.rank:
            line = entry.standing
            span = f"({line.low:.0%} to {line.high:.0%})"
            yield f"{entry.rank:>3}. {line.score:>6.1%} {span:<14} {entry.student.label}"
    statuses = {e.student.label: status_of(e, marks[e.student.label]) for e in ranking.entries}
    yield from troubles(statuses)


def example_class(game: str) -> bytes:
    """A zip like Canvas's, of invented bots. They are kept as text, as some are broken."""
    text = Path(__file__).with_name(f"example-{game}.txt").read_text(encoding="utf-8")
    _, *pieces = re.split(r"(?m)^==> (.+)\n", text)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, code in zip(pieces[::2], pieces[1::2], strict=True):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, code.strip() + "\n")
    return content.getvalue()
