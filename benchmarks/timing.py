"""What the benchmarks share: a stopwatch, and a table of figures beside their targets."""

import platform
import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    """A measured time in seconds, and the most that it should be, if there is a target."""

    what: str
    seconds: float
    target: float | None = None


def cpu_seconds(
    work: Callable[[], object], *, runs: int = 5, before: Callable[[], object] | None = None
) -> float:
    """The median CPU time of some runs. `before` is called ahead of each, and is not timed."""
    times = []
    for _ in range(runs):
        if before:
            before()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return median(times)


def report(figures: Iterable[Figure]) -> int:
    """Print a Markdown table, and return an exit status: 1 if a target was missed."""
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| What | CPU time | Target |\n|---|---|---|")
    missed = False
    for what, seconds, target in figures:
        goal = "" if target is None else f"{1000 * target:,g} ms"
        if target is not None and seconds > target:
            goal, missed = f"{goal}: MISSED", True
        print(f"| {what} | {1000 * seconds:,.2f} ms | {goal} |")
    return int(missed)
