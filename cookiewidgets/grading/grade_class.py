"""What `cookiewidgets tournament` does, from the first file read to the last line printed."""

import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from .aliases import aliases_for, instructors_key
from .class_run import class_run, troubles
from .conditions import Conditions
from .console import say
from .journal import key_for
from .marking import Marking
from .request import Request
from .result_files import write_all

EXAMPLE = "example"


def grade_class(conditions: Conditions, request: Request, *, any_seed: bool) -> None:
    """With `any_seed`, a run that was stopped keeps the one that it had."""
    with class_run(request.out) as run:
        if any_seed and (seed := run.journal.get(key_for("seed"))) is not None:
            conditions = replace(conditions, settings=replace(conditions.settings, seed=seed))
        if str(request.source) == EXAMPLE and not request.source.exists():
            request = replace(request, source=run.draft / "example-class.zip")
            request.source.write_bytes(example_class(conditions.game))
        students, matching = request.read(run.scratch, run.opened)
        key, warnings = instructors_key()
        aliases = aliases_for(students, key)
        marking = Marking(conditions, students, aliases, run.scratch, run.journal)
        say(*warnings, *marking.estimate(request.workers))
        run.journal.put(key_for("seed"), conditions.settings.seed)
        with run.working("games") as progress:
            marking.play(request.workers, progress)
        said = run.finish(
            lambda draft: write_all(marking, draft, request.points, request.roster, matching)
        )
    say(*_summary(marking), *marking.slowest(), *matching.lines() if matching else [], *said)
    say(f"\nThe results are in {request.out}: start with grades.csv and leaderboard.html.")
    say(f"To get the same again, add --seed {conditions.settings.seed}")


def _summary(marking: Marking) -> Iterator[str]:
    yield ""
    for mark in marking.marks[:5]:
        if mark.rank:
            line = mark.standing
            span = f"({line.low:.0%} to {line.high:.0%})"
            yield f"{mark.rank:>3}. {line.score:>6.1%} {span:<14} {mark.student.label}"
    statuses = {mark.student.label: mark.status for mark in marking.marks}
    yield from troubles(statuses, "played without a fault")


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
