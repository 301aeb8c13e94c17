"""A dry run of a script, in a process that has only what a page has. See `script.dry_run`."""

import json
import os
import sys
from typing import Any

from ..learner.tracebacks import PACKAGE, STANDARD_LIBRARY, learners_line, what_happened
from ..screens.experiments.experiment import ExperimentScreen
from .host import run_script


def main(job_path: str) -> None:
    """Read the script from the job's file, and write what happened over it."""
    with open(job_path, encoding="utf-8") as file:
        job = json.load(file)
    opened: set[str] = set()
    sys.addaudithook(lambda event, details: _note_reading(opened, event, details))
    try:
        report = _try(job["source"], job["filename"])
        report["files"] = _files_needed(opened)
    except BaseException as error:
        report = {"error": _explain(error)}
    with open(job_path, "w", encoding="utf-8") as file:
        json.dump(report, file)


def _try(source: str, filename: str) -> dict[str, Any]:
    screen = run_script(source, filename)
    snapshot, picture = screen.snapshot(), screen.picture()
    if isinstance(screen, ExperimentScreen):
        screen.run(1)
    return {"modules": screen.modules, "picture": picture, "title": snapshot["title"]}


def _note_reading(opened: set[str], event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(details[0], int) and "r" in (details[1] or ""):
        opened.add(os.fsdecode(details[0]))


def _files_needed(opened: set[str]) -> list[str]:
    """The files beside the script that it read or imported. They travel with the page."""
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    needed = set()
    for path in sorted(opened):
        if path.startswith((PACKAGE, STANDARD_LIBRARY)) or not os.path.isfile(path):
            continue
        if (os.path.isabs(path) and path not in imported) or os.path.relpath(path)[:2] == "..":
            raise ValueError(
                f"It reads {path}, which a page cannot reach. "
                "Put that file beside the script, and open it by its name alone."
            )
        needed.add(os.path.relpath(path).replace(os.sep, "/"))
    return sorted(needed)


def _explain(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        line = (error.text or "").strip()[:200]
        magic = " A page has no % or ! commands." if line.startswith(("%", "!")) else ""
        return f"{type(error).__name__}: {error.msg}.{magic}\nLine {error.lineno}: {line}"
    if isinstance(error, ImportError):
        only = "A page has the standard library, the games, and the files beside the script."
        return f"{what_happened(error)}. {only}{learners_line(error)}"
    return what_happened(error).removeprefix("ValueError: ") + learners_line(error)
