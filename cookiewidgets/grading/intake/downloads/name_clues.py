"""What the names of files and folders suggest, where no LMS has chosen them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile

from .files import File

CODE = re.compile(r"(?i)(\.(py|ipynb))+(\.txt|\.json)?$")
NOBODYS = re.compile(
    r"(?i)(readme|licen[cs]e|requirements|instructions|rubric|syllabus|notes|__init__)(\.\w+)?"
    r"|.*\.(csv|tsv|xlsx?|ods|md|json|toml|ya?ml|log|html?)"
)
ASKED_FOR = re.compile(r"(?i)((my|swap|box)_)*bot(-\d)?\.(py|ipynb)|\d\d-\D.*\.ipynb")
SAVED_AGAIN = re.compile(r"(?i)( ?\(\d{1,3}\)| - copy| copy( \d+)?|-copy\d+)+$")
FULL_NAME = re.compile(r"[A-ZÀ-Ý][^\W\d_]+,?([ _-][^\W\d_]+)*[ _][A-ZÀ-Ý]\w+|\d{5,}|[^\0-\u2e7f]+")
TEST = re.compile(r"(?i)(tests?|conftest|setup|__init__)([_.].*)?|.*_tests?\.py")


def stem(name: str) -> str:
    """A file's name without its ending."""
    return CODE.sub("", name) if CODE.search(name) else re.sub(r"(?<=.)\.\w{1,7}$", "", name)


def is_code(file: File) -> bool:
    return bool(CODE.search(file.parts[-1]))


def is_nobodys(name: str) -> bool:
    """Such as a README, which comes with a download."""
    return name == "__init__.py" or bool(NOBODYS.fullmatch(name) and not CODE.search(name))


def handed_in(files: Iterable[File]) -> list[File]:
    return [file for file in files if not (file.is_folder or is_nobodys(file.parts[-1]))]


def words_of(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", name.casefold())


def common_start(rows: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """The parts that all of these begin with."""
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*rows, strict=False))
    return tuple(column[0] for column in columns)


def entries(files: Iterable[File]) -> dict[str, list[File]]:
    """What is at the top: for each file or folder there, all its files."""
    found = defaultdict(list)
    for file in files:
        if file.parts[0]:
            found[file.parts[0]].append(file)
    return dict(found)


def inside(files: Iterable[File]) -> list[File]:
    """The files of one folder, by their paths from there."""
    return [file.at(file.parts[1:]) for file in files if len(file.parts) > 1 and file.parts[1]]


def imported(files: Iterable[File]) -> set[str]:
    """The names of the modules that the code at the top imports, other than itself."""
    return {
        name
        for file in files
        if is_code(file) and not file.parts[1:]
        for name in re.findall(r'(?m)^[ \t"]*(?:from|import|%run) +(\w+)', file.text())
        if name != stem(file.path)
    }


def separate_works(files: Sequence[File]) -> list[str]:
    """The files and folders of code at the top, but for tests and for what the others import."""
    names = [
        name
        for name, own in entries(files).items()
        if any(map(is_code, own)) and not TEST.fullmatch(name)
    ]
    helpers = imported(files) if len(names) > 1 else set()
    return [name for name in names if name.removesuffix(".py") not in helpers]


def is_one_hand_in(files: Sequence[File]) -> bool:
    """Whether these are the file that was asked for, such as bot.py, and nobody else's work."""
    works = separate_works(files)
    others = [stem(work) for work in works if not ASKED_FOR.fullmatch(work)]
    is_anothers = others[1:] or any(map(FULL_NAME.fullmatch, others))
    is_saved_again = works[1:] and any(SAVED_AGAIN.search(stem(work)) for work in works)
    return len(others) < len(works) and not (is_anothers or is_saved_again)
