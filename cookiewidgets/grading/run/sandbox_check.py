"""Deciding whether students' code may run on this computer."""

from collections.abc import Sequence
from pathlib import Path

from ...workers.confined.process import Sandbox
from ...workers.confined.self_test import why_not_confined
from ..console import say

WAYS_ON = (
    "Run this on Linux or macOS (on Windows, in WSL), or in a container. If you trust every "
    "hand-in with your files and your network, add --unconfined."
)
UNCONFINED = "The sandbox is off. Students' code can read and change any file that you can."


def sandbox_for_a_class(scratch: Path, private: Sequence[Path], *, unconfined: bool) -> Sandbox:
    """It must pass its self-test, in which it tries to read each of the `private` paths."""
    if unconfined:
        say(UNCONFINED)
    elif why := why_not_confined(scratch, private):
        raise ValueError(
            f"No hand-in was run, because the sandbox does not work here: {why}. {WAYS_ON}"
        )
    return Sandbox(scratch, confined=not unconfined)


def best_sandbox(scratch: Path) -> Sandbox:
    """For your own file: confined as a hand-in will be, wherever that is possible."""
    return Sandbox(scratch, confined=not why_not_confined(scratch, []))
