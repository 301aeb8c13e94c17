"""What the instructor asked of a class's download, and who is in it."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..console import say
from .downloads import CODE, Download, File, Student, Upload, find_students, is_litter, on_disk
from .rosters import Roster, RosterMatches, match


@dataclass(frozen=True)
class Request:
    source: Path
    out: Path
    workers: int
    layout: str = ""
    encoding: str = ""
    roster: Roster | None = None
    points: float | None = None
    roster_file: Path | None = None
    unconfined: bool = False

    def __post_init__(self) -> None:
        if self.source.is_dir() and self.source.resolve() == self.out.resolve():
            another = self.out / "results"
            raise ValueError(
                f"{self.out} holds the hand-ins. Choose another --out, such as {another}."
            )

    @property
    def full_marks(self) -> float | None:
        return self.roster.points if self.roster else self.points

    def read(
        self, scratch: Path, opened: ExitStack, private: Sequence[Path] = ()
    ) -> tuple[list[Student], RosterMatches | None]:
        """The students, and their rows in the roster. It says what it found.

        The key and the roster are `private`. If they lie among the hand-ins, they are left out.
        """
        download = Download(self.source, self.out, scratch, opened, encoding=self.encoding)
        found = find_students(_without(download.files, self.source, private), self.layout)
        if not found.students:
            raise ValueError(
                f"There are no hand-ins in {self.source}. Give the download from your LMS, or a "
                "folder with a file or a folder for each student."
            )
        say(*found.lines(), *download.notes[:10])
        if not self.roster:
            return found.students, None
        matching = match(self.roster, found.students)
        say(*self.roster.lines(), *matching.lines())
        return found.students, matching


def _without(files: Sequence[File], source: Path, private: Sequence[Path]) -> list[File]:
    top, paths = source.resolve(), [path.resolve() for path in private]
    inside = [path for path in paths if path.is_relative_to(top)]
    contents = {(path.name, path.stat().st_size) for path in inside}
    return [file for file in files if (file.parts[-1], file.size) not in contents]


def lone_student(path: Path, scratch: Path, opened: ExitStack) -> Student:
    """A file may use those beside it. A zip or a folder is taken whole."""
    if path.is_dir() or path.suffix.lower() == ".zip":
        files = Download(path, scratch, scratch, opened).files
        return Student(path.name, uploads=[Upload(file) for file in files if not file.is_folder])
    student = Student(path.name, uploads=[Upload(on_disk(path))])
    beside = sorted(p for p in islice(path.parent.iterdir(), 10_000) if not is_litter(p.name))
    below = [p for folder in beside if folder.is_dir() for p in islice(folder.glob("*.*"), 50)]
    student.shared = [
        Upload(on_disk(each, each.relative_to(path.parent).parts[:-1]))
        for each in [*beside, *below]
        if each != path and each.is_file() and (each.suffix == ".py" or not CODE.search(each.name))
    ]
    return student
