"""The frame of a command that goes through a class: it can be stopped, and it publishes once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ...arena.progress_bar import Progress, progress_bar
from ...engine.words import counted
from ...workers.confined.process import Sandbox
from ...workers.pool import Pool
from ..adjustments import Adjustments
from ..console import say, scratch_folder
from ..intake.downloads import Student
from ..intake.request import Request
from ..intake.rosters import RosterMatches
from ..output.folder import draft_in, publish
from .result_cache import ResultCache, check_disk
from .sandbox_check import sandbox_for_a_class

MOST_LISTED, MOST_CHARACTERS = 30, 200


@dataclass
class ClassRun:
    """`draft` holds the results until they go to the request's folder."""

    request: Request
    private: Sequence[Path]
    sandbox: Sandbox
    draft: Path
    result_cache: ResultCache
    pool: Pool
    opened: ExitStack
    names: set[str]
    """What the assignment is called. One may change, as when its file is renamed."""
    adjustments: Adjustments = field(init=False)
    _read_adjustments: Callable[[], Adjustments] = field(init=False)

    @property
    def scratch(self) -> Path:
        return self.sandbox.scratch

    def read_class(self, items: list[str]) -> tuple[list[Student], RosterMatches | None]:
        """`items` are the exercises that adjustments.csv may name."""
        students, matching = self.request.read(self.scratch, self.opened, self.private)
        self._read_adjustments = lambda: Adjustments(self.request.out, students, matching, items)
        self._read_adjustments()
        return students, matching

    @contextmanager
    def working(self, things: str) -> Iterator[Progress]:
        """Around the long part, which counts `things`. The instructor may be typing meanwhile."""
        with _resumable(), progress_bar(things, logged=True) as progress:
            yield progress
        self.pool.close()
        self.adjustments = self._read_adjustments()

    def keep(self, key: str, result: object) -> None:
        check_disk(self.scratch)
        self.result_cache.put(key, result)

    def finish(self, write: Callable[[Path], list[str]]) -> list[str]:
        """Have `write` fill the draft, and publish it. Both return what to tell the instructor."""
        with _resumable():
            said = write(self.draft)
        to_do = list(self.adjustments.save())
        self.opened.close()
        self.keep("names", self.names)
        return [*said, *publish(self.draft, self.request.out), *to_do]


@contextmanager
def class_run(
    request: Request, names: set[str], private: Sequence[Path] = ()
) -> Iterator[ClassRun]:
    """`private` are any more files that no hand-in may read."""
    private = [*private, *([request.roster_file] if request.roster_file else [])]
    with scratch_folder() as scratch, draft_in(request.out) as draft, ExitStack() as opened:
        out_of_reach = [*private, request.source, request.out]
        sandbox = sandbox_for_a_class(scratch, out_of_reach, unconfined=request.unconfined)
        with ResultCache(request.out) as result_cache, Pool(request.workers) as pool:
            if names.isdisjoint(earlier := result_cache.get("names") or names):
                raise ValueError(
                    f"{request.out} holds the results of {min(earlier)}, which these would "
                    "replace. Choose another folder with --out."
                )
            yield ClassRun(request, private, sandbox, draft, result_cache, pool, opened, names)


def troubles(statuses: Mapping[str, str]) -> Iterator[str]:
    """From statuses by student: how many hand-ins are not ok, and whose they are."""
    troubled = [(label, status) for label, status in statuses.items() if status != "ok"]
    checked = f"\nChecked {counted(len(statuses), 'hand-in')}."
    verb = "needs" if len(troubled) == 1 else "need"
    yield f"{checked} {len(troubled)} {verb} your attention:" if troubled else checked
    for label, status in troubled[:MOST_LISTED]:
        yield f"  {label}: {status[:MOST_CHARACTERS]}"
    if troubled[MOST_LISTED:]:
        yield f"  and {len(troubled) - MOST_LISTED} more."


@contextmanager
def _resumable() -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, OSError):
        say("The run has stopped. Run the same command again to continue from here.")
        raise
