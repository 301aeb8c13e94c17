"""What `cookiewidgets tournament` does, from the first file read to the last line printed."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from ..arena.progress import progress_bar
from .aliases import aliases_for, instructors_key
from .conditions import Conditions
from .console import say, scratch_folder
from .downloads import Download, Student, find_students
from .journal import Journal, key_for
from .marking import Marking
from .output_folder import draft_in, publish
from .result_files import write_all
from .rosters import Roster, match

EXAMPLE = "example"


@dataclass(frozen=True)
class Request:
    """What the instructor asked for. With `any_seed`, a run that was stopped keeps its own."""

    source: Path
    out: Path
    workers: int
    any_seed: bool
    layout: str = ""
    encoding: str = ""
    roster: Roster | None = None
    points: float | None = None


def grade_class(conditions: Conditions, request: Request) -> None:
    out, roster = request.out, request.roster
    if request.source.is_dir() and request.source.resolve() == out.resolve():
        another = out / "results"
        raise ValueError(f"{out} holds the hand-ins. Give --out another, such as {another}.")
    with scratch_folder() as scratch, draft_in(out) as draft, ExitStack() as opened:
        journal = opened.enter_context(Journal(out))
        if request.any_seed and (seed := journal.get(key_for("seed"))) is not None:
            conditions = replace(conditions, settings=replace(conditions.settings, seed=seed))
        if str(request.source) == EXAMPLE and not request.source.exists():
            request = replace(request, source=draft / "example-class.zip")
            request.source.write_bytes(example_class(conditions.game))
        students = _students(request, scratch, opened)
        matching = match(roster, students) if roster else None
        unmatched = list(matching.lines()) if matching else []
        key, warnings = instructors_key()
        marking = Marking(conditions, students, aliases_for(students, key), scratch, journal)
        say(*roster.lines() if roster else [], *unmatched, *warnings)
        say(*marking.estimate(request.workers))
        journal.put(key_for("seed"), conditions.settings.seed)
        try:
            with progress_bar(logged=True) as progress:
                marking.play(request.workers, progress)
            opened.close()
            said = write_all(marking, draft, request.points, roster, matching)
        except (KeyboardInterrupt, OSError):
            say("The run has stopped. Give the same command again, and it will go on from here.")
            raise
        said += publish(draft, out)
        journal.discard()
    say(*_summary(marking), *marking.slowest(), *unmatched, *said)
    say(f"\nThe results are in {out}: start with grades.csv and leaderboard.html.")
    say(f"To get the same again, add --seed {conditions.settings.seed}")


def _students(request: Request, scratch: Path, opened: ExitStack) -> list[Student]:
    download = Download(request.source, request.out, scratch, opened, encoding=request.encoding)
    found = find_students(download.files, request.layout)
    if not found.students:
        raise ValueError(
            f"There are no hand-ins in {request.source}. Give the course site's download, or a "
            "folder with a file or a folder for each student."
        )
    say(*found.lines(), *download.notes[:10])
    return found.students


def _summary(marking: Marking) -> Iterator[str]:
    yield ""
    for mark in marking.marks[:5]:
        if mark.rank:
            line = mark.standing
            span = f"({line.low:.0%} to {line.high:.0%})"
            yield f"{mark.rank:>3}. {line.score:>6.1%} {span:<14} {mark.student.label}"
    troubled = [mark for mark in marking.marks if mark.status != "ok"]
    yield f"\n{len(marking.marks) - len(troubled)} of {len(marking.marks)} played without a fault."
    yield from (f"  {mark.student.label}: {mark.status[:200]}" for mark in troubled[:30])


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
