"""A dry run of a script, in a process that has only what a page has. See `script.dry_run`."""

import json
import os
import sys
import time
from collections.abc import Iterator
from typing import Any

from ..learner.tracebacks import PACKAGE, STANDARD_LIBRARY, learners_line, what_happened
from ..play.games import house_bot
from ..play.seat import BotError
from ..screens.experiments.experiment import ExperimentScreen
from ..screens.screen import Screen
from ..screens.tables.controller import GameController
from ..screens.tables.table import Table
from .host import run_script

GAMES, DRAWS, SECONDS_OF_PLAY = 3, 200, 5
CONVERTER = os.path.join(os.path.dirname(os.path.normpath(PACKAGE)), "latex2mathml")


def main(job_path: str) -> None:
    """Read the script from the job's file, and write what happened over it."""
    with open(job_path, encoding="utf-8") as file:
        job = json.load(file)
    opened: set[str] = set()
    sys.addaudithook(lambda event, details: _note_reading(opened, event, details))
    try:
        report = _try(job["source"], job["filename"])
        report["files"] = _files_needed(opened)
        report["by_full_path"] = any(_is_full_path(path) for path in opened)
    except BaseException as error:
        report = {"error": _explain(error)}
    with open(job_path, "w", encoding="utf-8") as file:
        json.dump(report, file)


def _try(source: str, filename: str) -> dict[str, Any]:
    screen = run_script(source, filename)
    snapshot, picture = screen.snapshot(), screen.picture()
    deadline = time.monotonic() + SECONDS_OF_PLAY
    for _ in _using(screen):
        if time.monotonic() > deadline:
            break
    return {"modules": screen.modules, "picture": picture, "title": snapshot["title"]}


def _using(screen: Screen) -> Iterator[None]:
    """Use it as a reader would, a step at a time, and raise whatever goes wrong."""
    if isinstance(screen, Table):
        for _ in range(GAMES):
            yield from _playing(screen.controller)
            screen.click({"type": "new"})
    elif isinstance(screen, ExperimentScreen):
        for _ in range(DRAWS):
            screen.run(1)
            yield
    else:
        yield from _coaching(screen)


def _playing(controller: GameController[Any]) -> Iterator[None]:
    """One game, in which our greedy bot stands in for the people."""
    game, stand_in = controller.game, house_bot(controller.game, "greedy_bot")
    controller.set_running(True)
    while not game.over and not controller.fault:
        controller.carry_on()
        if controller.wait() is not None:
            controller.tick()
        for seat in controller.people:
            if seat in game.to_move and not controller.fault:
                controller.person_moves(seat, stand_in(game.view(seat)))
        yield
    if controller.fault:
        raise controller.fault


def _coaching(replay: Screen) -> Iterator[None]:
    while timer := replay.snapshot()["timers"].get("think"):
        replay.handle({"type": "think", "id": timer[0]})
        yield
    if fault := (replay.snapshot().get("coach") or {}).get("fault"):
        raise ValueError(fault)


def _note_reading(opened: set[str], event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and not isinstance(details[0], int) and "r" in (details[1] or ""):
        opened.add(os.fsdecode(details[0]))


def _is_users(path: str) -> bool:
    return not path.startswith((PACKAGE, CONVERTER, STANDARD_LIBRARY)) and os.path.isfile(path)


def _is_full_path(path: str) -> bool:
    """Whether a file was opened by a path that may exist on this computer alone."""
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    return _is_users(path) and os.path.isabs(path) and path not in imported


def _files_needed(opened: set[str]) -> list[str]:
    """The files beside the script that it read or imported. They travel with the page."""
    needed = {path: os.path.relpath(path) for path in sorted(opened) if _is_users(path)}
    for path, name in needed.items():
        if name.startswith(".."):
            raise ValueError(
                f"It reads {path}, which a page cannot reach. "
                "Put that file beside the script, and open it by its name alone."
            )
    return sorted({name.replace(os.sep, "/") for name in needed.values()})


def _explain(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        line = (error.text or "").strip()[:200]
        magic = " A page has no % or ! commands." if line.startswith(("%", "!")) else ""
        return f"{type(error).__name__}: {error.msg}.{magic}\nLine {error.lineno}: {line}"
    if isinstance(error, BotError):
        cause = error.__cause__
        return _explain(cause) if isinstance(cause, ImportError) else f"In a trial game, {error}"
    if isinstance(error, ImportError):
        only = "A page has the standard library, the games, and the files beside the script."
        return f"{what_happened(error)}. {only}{learners_line(error)}"
    return what_happened(error).removeprefix("ValueError: ") + learners_line(error)
