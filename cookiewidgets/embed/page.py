"""Writing a table, a replay or an experiment as one HTML file."""

import base64
import gzip
import json
import sys
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote, urlsplit

from .. import frontend
from ..course.students_copy.markers import stretches
from ..engine.words import brief, listed
from ..play.files import PathLike, as_path, decoded, write_whole
from ..play.record import Record
from .runtime import SHA256, VERSION, runtime_files
from .script import DryRun, Script, as_script, core_files, dry_run, zipped
from .snapshot import WarmStart

HERE = Path(__file__).parent
HEIGHT = 640  # Pixels for the frame, or less in a small window. The page fits any.
HOME = "/home/pyodide"
IMPORTS = """
from importlib import import_module
from cookiewidgets.embed import host
for module, _ in host.SCREENS.values():
    import_module(f"cookiewidgets.screens.{module}")
"""


def write_page(
    source: PathLike | Record,
    path: PathLike,
    *,
    title: str | None = None,
    runtime: str | None = None,
) -> str:
    """Write a page that plays with no kernel and no server, and return the `<iframe>` line for it.

    `source` is "swap", "box", a record, the name of a saved game (.json) or of a script (.py), or
    the text of a script. A script's last line is a table, a replay or an experiment.
    `runtime` is the address of a folder that holds Pyodide. By default the page has its own copy.
    """
    target = page_path(path)
    address = None if runtime is None else _folder_address(runtime)
    if address:
        _check_runtime_is_beside(target, address)
    script = as_script(source)
    tried = dry_run(script)
    _refuse_secrets(script, tried)
    title = tried.title if title is None else str(title)
    write_whole(target, _html(script, tried, title, address).encode("utf-8", "replace"))
    if tried.files and not script.record:
        print(f"The page carries a copy of {listed(tried.files)}.", file=sys.stderr)
    return _iframe(target, title, address)


def page_path(path: PathLike) -> Path:
    """Where to write a page. Any other ending is refused, so that a slip overwrites no script."""
    target = Path(as_path(path))
    if target.suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"A page's name ends in .html, and {target} does not. "
            "For a PDF, print the page from a browser."
        )
    return target


def _refuse_secrets(script: Script, tried: DryRun) -> None:
    """A page cannot run without its code, so what is marked secret cannot just be left out."""
    modules = {name: decoded(x) for name, x in tried.files.items() if name.endswith(".py")}
    for name, code in {script.filename: script.source, **modules}.items():
        try:
            has_secrets = any(part.fate != "shown" for part in stretches(code, is_code=True))
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
        if has_secrets:
            raise ValueError(
                f"{name} has a part that is marked as a solution or as hidden, and anyone can read "
                "a page's code. Delete that part or, if it may be public, only its markers."
            )


def _folder_address(runtime: object) -> str:
    if not isinstance(runtime, str) or urlsplit(runtime).scheme not in ("http", "https", ""):
        raise ValueError(
            "runtime is the web address of a folder that holds Pyodide, such as pyodide/ for one "
            f"beside the page, not {brief(runtime)}. `cookiewidgets runtime FOLDER` makes one."
        )
    return (runtime.removesuffix("pyodide.mjs").removesuffix("pyodide.js") or ".").rstrip("/") + "/"


def _check_runtime_is_beside(page: Path, address: str) -> None:
    """A browser looks for a relative address from the page's folder, not from this one."""
    if urlsplit(address).netloc or (page.parent / address.lstrip("/")).is_dir():
        return
    here, folder = Path(address).resolve(), page.parent.resolve()
    if here != folder and here.is_dir() and here.is_relative_to(folder):
        raise ValueError(
            f"The page would look for Pyodide at {address} from its own folder, {page.parent}, "
            f"where there is none. Give the path from the page's folder: --runtime "
            f"{here.relative_to(folder).as_posix()}/"
        )


def page_start() -> WarmStart:
    """What every page has in common. Its own script runs only in the reader's browser."""
    return WarmStart(zipped(core_files()), HOME, IMPORTS)


def _html(script: Script, tried: DryRun, title: str, runtime: str | None) -> str:
    start = page_start()
    files = {
        "package.zip": zipped({**tried.files, **core_files()}),
        "widget.js": frontend.script(tried.modules).encode(),
        **{name: (HERE / name).read_bytes() for name in ("worker.js", "start.js")},
        **({} if runtime else runtime_files()),
    }
    packed = {name: gzip.compress(content, 6, mtime=0) for name, content in files.items()}
    # In a snapshot, Python's own module of that name may have been imported already.
    modules = {Path(name).parts[0].removesuffix(".py") for name in tried.files if ".py" in name}
    may_be_warm = modules.isdisjoint(sys.stdlib_module_names)
    packed |= start.files() if may_be_warm and not runtime else {}
    job = {
        "source": script.source,
        "filename": script.filename,
        "runtime": runtime,
        "files": [*SHA256, "start.js", "package.zip"],
        "folder": start.folder,
        "snapshot": start.name if start.name in packed or (may_be_warm and runtime) else None,
    }
    return Template(_read("page.html")).substitute(
        title=escape(title),
        styles=_read("page.css") + frontend.styles(tried.modules),
        picture=tried.picture,
        notices=escape(notices()),
        job=json.dumps(job).replace("<", "\\u003c"),  # So that no text can close the element.
        files="\n".join(_inline(name, content) for name, content in packed.items()),
        script=_read("page.js"),
    )


def notices() -> str:
    """The licenses of what a page carries."""
    return Template(_read("NOTICES.txt")).substitute(version=VERSION)


def _read(name: str) -> str:
    return (HERE / name).read_text("utf-8")


def _inline(name: str, gzipped: bytes) -> str:
    text = base64.b64encode(gzipped).decode()
    return f'<script type="text/plain" data-file="{name}">{text}</script>'


def _iframe(page: Path, title: str, runtime: str | None) -> str:
    style = "border:0;max-height:max(94vh,340px)"
    # A sandboxed frame counts as another site, and could not read a runtime that lies beside it.
    beside = runtime is not None and not urlsplit(runtime).netloc
    sandbox = "" if beside else ' sandbox="allow-scripts"'
    return (
        f'<iframe src="{quote(page.name)}" title="{escape(title)}" width="100%" height="{HEIGHT}" '
        f'style="{style}" loading="lazy"{sandbox}></iframe>'
    )
