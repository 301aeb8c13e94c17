"""What a page is made from: a script, the files that it needs, and our engine."""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass, field
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from ..engine.words import brief, listed
from ..play.files import decoded
from ..play.record import Record
from ..play.record_format import to_text

PACKAGE = Path(__file__).parent.parent
CORE = ("engine", "art", "swap", "box", "learner", "play", "screens")
QUESTIONS = (
    *("*/__init__", "answers/*", "formulas/*", "judge/*", "session", "variant", "verdicts"),
    *("define/defining", "define/exercise", "define/validation", "define/variant_faults"),
    *("show/prompts", "show/solutions"),
)
"""The modules of `lessons` that a question needs. They use only the standard library, and the
converter of formulas."""
READY_MADE = {"swap": "cw.CookieSwap()", "box": "cw.CookieBox()"}
MOST_SCRIPT_BYTES = 200_000
MOST_FILE_BYTES = 1_000_000  # For all the files that a script reads, together.
SECONDS = 30

_DRY_RUN = (
    "import os, sys; sys.path[:0] = [sys.argv[1], os.getcwd()];"
    "from cookiewidgets.embed.dry_run import main; main(sys.argv[2])"
)


@dataclass(frozen=True)
class Script:
    """Python whose last line is the thing to show. It may read the files in `folder`."""

    source: str
    filename: str = "script.py"
    folder: Path | None = None
    record: Record | None = field(default=None, repr=False)


@dataclass(frozen=True)
class DryRun:
    """What a dry run of a script found."""

    title: str
    modules: tuple[str, ...]
    picture: str
    files: dict[str, bytes]


def as_script(source: object) -> Script:
    """A script from "swap", "box", a record, a file's name, or the text of a script."""
    if isinstance(source, Record):
        replay = 'import cookiewidgets as cw\ncw.Replay(cw.Record.load("game.json"))'
        return Script(replay, record=source)
    if isinstance(source, str) and source in READY_MADE:
        return Script(f"import cookiewidgets as cw\n{READY_MADE[source]}")
    if isinstance(source, str) and "\n" in source:
        return Script(_text(source.encode(), "The script"), folder=Path.cwd())
    if isinstance(source, str | os.PathLike):
        return _from_file(Path(source).expanduser())
    raise ValueError(
        'A page is made from "swap", "box", a record, a file\'s name or the text of a script, '
        f"not {brief(source)}. For a table, pass the code that makes it, in triple quotes."
    )


def _from_file(path: Path) -> Script:
    if path.suffix.lower() not in (".py", ".json"):
        raise ValueError(
            f"{path} is not swap, box, a saved game (.json) or a script (.py). "
            "From a notebook, copy the cell into a .py file."
        )
    if path.suffix.lower() == ".json":
        return as_script(Record.load(path))
    with path.open("rb") as file:
        source = _text(file.read(MOST_SCRIPT_BYTES + 1), str(path))
    return Script(source, path.name, path.parent)


def _text(content: bytes, name: str) -> str:
    if len(content) > MOST_SCRIPT_BYTES:
        raise ValueError(f"{name} is too long: a script is at most {MOST_SCRIPT_BYTES:,} bytes.")
    return decoded(content).replace("\r\n", "\n").replace("\r", "\n")


def core_files() -> dict[str, bytes]:
    """The part of this package that a page runs, by its path from the package's parent."""
    paths = [PACKAGE / "__init__.py", PACKAGE / "embed" / "host.py"]
    paths += sorted(path for name in CORE for path in (PACKAGE / name).rglob("*.py"))
    paths += [PACKAGE / "html.py"]
    paths += sorted(path for name in QUESTIONS for path in PACKAGE.glob(f"lessons/{name}.py"))
    files = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    files["cookiewidgets/lessons/__init__.py"] = (
        b"from .define.defining import problem, question\n"
        b"from .answers.values import AnyOf, PartialCredit\n"
    )
    return {**files, **_converter_files(), "cookiewidgets/embed/__init__.py": b""}


def _converter_files() -> dict[str, bytes]:
    """latex2mathml is pure Python. It reads its own version from its METADATA."""
    files = distribution("latex2mathml").files or []
    wanted = (x for x in files if x.parts[0] == "latex2mathml" or x.name == "METADATA")
    return {x.as_posix(): x.read_binary() for x in sorted(wanted) if x.suffix != ".pyc"}


def zipped(files: dict[str, bytes]) -> bytes:
    """The files as one archive, the same every time. The page compresses it whole."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, content in files.items():
            writer.writestr(zipfile.ZipInfo(name), content)
    return archive.getvalue()


def dry_run(script: Script) -> DryRun:
    """Run the script and play it, with no installed packages, so that it fails here and now."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        folder = script.folder or scratch
        if script.record:
            (folder / "game.json").write_bytes(to_text(script.record).encode("utf-8", "replace"))
        report = _run_alone(script, scratch, folder)
        paths = {name: folder / name for name in report["files"] if name != script.filename}
        if not script.record and sum(p.stat().st_size for p in paths.values()) > MOST_FILE_BYTES:
            raise ValueError(
                f"{script.filename} reads {listed(paths)}, more than the {MOST_FILE_BYTES:,} "
                "bytes that a page can carry. Use smaller files."
            )
        files = {name: path.read_bytes() for name, path in paths.items()}
        if report["by_full_path"]:  # That works in a page only if it works in any folder.
            zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(scratch / "moved")
            _run_alone(script, scratch, scratch / "moved")
    return DryRun(report["title"], tuple(report["modules"]), report["picture"], files)


def _run_alone(script: Script, scratch: Path, folder: Path) -> dict[str, Any]:
    runner = "cookiewidgets/embed/dry_run.py"
    files = {**core_files(), runner: (PACKAGE.parent / runner).read_bytes()}
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(scratch / "core")
    folder.mkdir(exist_ok=True)
    job = scratch / "job.json"
    job.write_text(json.dumps({"source": script.source, "filename": script.filename}))
    bare = ["-I", "-S", "-B", "-X", "utf8", "-X", f"pycache_prefix={scratch / 'none'}"]
    command = [sys.executable, *bare, "-c", _DRY_RUN, str(scratch / "core"), str(job)]
    quiet = subprocess.DEVNULL
    try:
        subprocess.run(
            command,
            cwd=folder,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            timeout=SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        report = {"error": f"It was still running after {SECONDS} seconds. Is a loop endless?"}
    else:
        report = json.loads(job.read_bytes())
    if "error" in report or "source" in report:
        why = report.get("error", "It stopped Python before its last line.")
        raise ValueError(f"{script.filename} failed, so no page was made. {why}")
    return report
