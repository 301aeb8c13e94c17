"""Whose file is whose: the layouts of Canvas, of Moodle, and of a folder made by hand."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import NamedTuple

from ..play.files import decoded
from .download import File, Parts

CANVAS = re.compile(
    r"(?P<name>.+?)_(?P<late>(?:LATE|late)_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
CODE = re.compile(r"(?i)(\.(py|ipynb))+(\.txt|\.json)?$")
NOBODYS = re.compile(
    r"(?i)(readme|licen[cs]e|requirements|instructions|rubric|syllabus|notes|__init__)(\.\w+)?"
    r"|.*\.(csv|tsv|xlsx?|ods|md|json|toml|ya?ml|log|html?)"
)
DEFINES_A_BOT = re.compile(r"(?i)(def|class) \w*bot\b")
NO_PERSONS_NAME = re.compile(r"(?i)((my|swap|box)_)*bot(-\d)?\.(py|ipynb)|\d\d-\D.*\.ipynb")


class Upload(NamedTuple):
    """A file under the name that its author gave it. A later upload has a higher `number`."""

    file: File
    number: int = 0

    @property
    def path(self) -> str:
        return "/".join(self.file.parts)


@dataclass
class Student:
    """`label` tells two students of one name apart. `shared` are files that anyone may import."""

    name: str
    id: str = ""
    late: bool = False
    label: str = ""
    uploads: list[Upload] = field(default_factory=list)
    shared: Sequence[Upload] = ()


class _Claim(NamedTuple):
    key: tuple[str, str]
    student: Student
    upload: Upload


def roster(files: Sequence[File]) -> tuple[list[Student], list[str]]:
    """The students in order of name, and the files that are nobody's."""
    files = _unwrapped(files)
    sections = _canvas_folders(files)
    claims, others = [], []
    for file in files:
        if claim := _from_a_site(file, sections):
            claims.append(claim)
        else:
            others.append(file)
    around = {f.parts[0] for f in files if len(f.parts) > 2 or f.parts[:1] in sections}
    around &= {f.parts[0] for f in files if _from_a_site(f, sections)}
    shared = _shared_helpers(others)
    left_out = [upload.path for upload in shared]
    for file in others:
        loose = len(file.parts) == 1
        if file.parts[0] in around or (
            loose and _is_nobodys(file, alone=len(others) == len(files))
        ):
            left_out += ["/".join(file.parts)] if file.parts[-1] else []
        elif Upload(file) not in shared:
            claims.append(_by_hand(file))
    return _gathered(claims, shared), left_out


def _unwrapped(files: Sequence[File]) -> list[File]:
    """Go into a folder that holds everything, unless it is the only student's own."""
    while True:
        files = [file for file in files if file.parts != ("",)]
        kept = [file for file in files if len(file.parts) > 1 or not _is_nobodys(file, alone=True)]
        tops = {file.parts[0] for file in kept}
        if len(tops) != 1 or any(len(file.parts) == 1 for file in kept):
            return files
        top, names = tops.pop(), [file.parts[1] for file in kept if len(file.parts) == 2]
        from_a_site = any(CANVAS.fullmatch(f.parts[1]) or MOODLE.match(f.parts[1]) for f in kept)
        personal = any(map(NO_PERSONS_NAME.match, names)) and not _holds_a_class(kept)
        if (personal or MOODLE.match(top) or CANVAS.fullmatch(top)) and not from_a_site:
            return files
        files = [replace(file, parts=file.parts[1:]) for file in kept]


def _holds_a_class(files: Sequence[File]) -> bool:
    """Whether, besides a stray bot.py, the outer folder has two more files or folders with bots."""
    owners = set()
    for file in files:
        if CODE.search(file.parts[-1]) and not NO_PERSONS_NAME.match(file.parts[1]):
            with suppress(ValueError):
                owners |= {file.parts[1]} if DEFINES_A_BOT.search(decoded(file.read())) else set()
        if len(owners) > 1:
            return True
    return False


def _canvas_folders(files: Sequence[File]) -> set[Parts]:
    """Where a name like Canvas's is Canvas's: at the top, or beside another student's."""
    ids: dict[Parts, set[str]] = defaultdict(set)
    for file in files:
        if len(file.parts) > 1 and (match := CANVAS.fullmatch(file.parts[1])):
            ids[file.parts[:1]].add(match["id"])
    return {(), *(folder for folder in ids if len(ids[folder]) > 1)}


def _from_a_site(file: File, canvas_folders: set[Parts]) -> _Claim | None:
    for depth, part in enumerate(file.parts):
        rest = file.parts[depth + 1 :]
        if match := MOODLE.fullmatch(part):
            parts = (match["file"], *rest) if match["file"] else rest or ("",)
            student = Student(match["name"], match["id"])
            return _Claim((student.name, student.id), student, Upload(replace(file, parts=parts)))
        if file.parts[:depth] in canvas_folders and (match := CANVAS.fullmatch(part)):
            own = replace(file, parts=(match["file"] or match["typed"], *rest))
            student = Student(match["name"], match["id"], bool(match["late"]))
            return _Claim(("", student.id), student, Upload(own, int(match["upload"] or 0)))
    return None


def _by_hand(file: File) -> _Claim:
    top, *rest = file.parts
    if rest:
        name, file = re.sub(r"(?i)\.zip$", "", top), replace(file, parts=tuple(rest))
    else:
        name = CODE.sub("", top) if CODE.search(top) else PurePosixPath(top).stem
    return _Claim((name, ""), Student(name), Upload(file))


def _is_nobodys(file: File, *, alone: bool) -> bool:
    """A PDF at the top is a hand-in only where no course site has named the files."""
    name = file.parts[0]
    if CODE.search(name):
        return name == "__init__.py"
    return not alone or bool(NOBODYS.fullmatch(name) and not CANVAS.fullmatch(name))


def _shared_helpers(files: Sequence[File]) -> list[Upload]:
    """Files at the top that others there import, and that have no bot of their own."""
    imported, helpers = set(), []
    for file in files:
        if len(file.parts) == 1 and CODE.search(file.parts[0]):
            with suppress(ValueError):
                text = decoded(file.read())
                names = re.findall(r'(?m)^[ \t"]*(?:from|import) +(\w+)', text)
                imported |= {f"{name}.py" for name in names} - {file.parts[0]}
                helpers += [] if DEFINES_A_BOT.search(text) else [file]
    return [Upload(file) for file in helpers if file.parts[0] in imported]


def _gathered(claims: Sequence[_Claim], shared: Sequence[Upload]) -> list[Student]:
    found: dict[tuple[str, str], Student] = {}
    for key, claimed, upload in claims:
        student = found.setdefault(key, claimed)
        student.late |= claimed.late
        student.uploads += [upload] if upload.file.parts[-1] else []
    students = sorted(found.values(), key=lambda each: (each.name.casefold(), each.name, each.id))
    namesakes = Counter(student.name for student in students)
    for student in students:
        twin = namesakes[student.name] > 1 and student.id
        student.label = f"{student.name} ({student.id})" if twin else student.name
        student.shared = shared
    return students
