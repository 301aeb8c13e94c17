"""The notebooks and files that a site publishes, and what its front page says of them."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat

from ..embed.runtime import Files
from ..engine.words import listed
from ..play.files import decoded
from ..screens.kept import FORMAT, KEY

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
MOST_BYTES = 20_000_000  # For one file.
SECRETS = re.compile(r"BEGIN (SOLUTION|HIDDEN)")
CHECK = re.compile(r"""^[^#\n]*\bcheck\(\s*["']([^"'\n]+)["']""", re.MULTILINE)


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    exercises: list[str]


def publish(paths: Sequence[Path]) -> tuple[Files, list[Lesson]]:
    """Each file as learners get it, and a lesson for each notebook, in the order given."""
    names = Counter(path.name.casefold() for path in paths)
    if twice := [name for name, uses in names.items() if uses > 1]:
        raise ValueError(f"Two files are called {listed(twice)}. Rename one.")
    files, lessons = {}, []
    for path in paths:
        files[path.name] = _read(path)
        if path.suffix.lower() == ".ipynb":
            notebook = _for_learners(_parse(path, files[path.name]))
            files[path.name] = json.dumps(notebook, indent=1).encode()
            lessons.append(_lesson(path, notebook))
    if not lessons:
        raise ValueError("None of these files is a notebook. Name at least one .ipynb file.")
    return files, lessons


def _read(path: Path) -> bytes:
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Name its files, as in {path / '*.ipynb'}")
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"{path} is over {MOST_BYTES // 10**6} MB. Clear its outputs, or cut it.")
    if path.name.startswith(".") or set(path.name) & set("%#?:"):
        raise ValueError(
            f"A site cannot serve {path.name}: rename it with no % # ? : or first dot."
        )
    return path.read_bytes()


def _parse(path: Path, content: bytes) -> nbformat.NotebookNode:
    try:
        notebook: nbformat.NotebookNode = nbformat.reads(decoded(content), as_version=4)  # type: ignore[no-untyped-call]
        sources = [str(cell["source"]) for cell in notebook["cells"]]
    except (ValueError, LookupError, AttributeError, TypeError, nbformat.ValidationError):
        raise ValueError(
            f"{path} is not a notebook that Jupyter can open. Save it again."
        ) from None
    if any(map(SECRETS.search, sources)):
        raise ValueError(
            f"{path} holds solutions, which anyone could read on a site. Publish the students' "
            f"copy: cookiewidgets assign {path} -o STUDENT.ipynb"
        )
    return notebook


def _for_learners(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """With no outputs and none of its author's answers, and a note of what was published."""
    seen: set[str] = set()
    for number, cell in enumerate(notebook.cells):
        if not cell.get("id") or cell.id in seen or notebook.nbformat_minor < 5:
            cell.id = f"cell-{_checksum(cell.source)}"  # The same from one edition to the next.
        cell.id += f"-{number}" if cell.id in seen else ""
        seen.add(cell.id)
        cell.setdefault("metadata", {}).pop(KEY, None)
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    edition = [[cell.id, _checksum(cell.source)] for cell in notebook.cells]
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update({"kernelspec": KERNEL, KEY: {"format": FORMAT, "edition": edition}})
    notebook.nbformat_minor = 5
    return notebook


def _checksum(source: str) -> int:
    return zlib.crc32(source.encode("utf-8", "replace"))


def _lesson(path: Path, notebook: nbformat.NotebookNode) -> Lesson:
    prose, code = (
        "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)
        for kind in ("markdown", "code")
    )
    heading = re.search(r"^#+ +(.+)", prose, re.MULTILINE)
    exercises = list(dict.fromkeys(CHECK.findall(code)))
    return Lesson(path.name, heading[1].strip() if heading else path.stem, exercises)
