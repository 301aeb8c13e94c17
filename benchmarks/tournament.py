"""How a tournament scales with workers, deals and rounds: python benchmarks/tournament.py"""

import os
import platform
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from cookiewidgets import swap
from cookiewidgets.arena.tournament import tournament

RUNS = 2


class Cost(NamedTuple):
    """Seconds, and the peak MB of the largest process. `cpu` counts the parent and its workers."""

    wall: float
    cpu: float
    parent: float
    megabytes: float


def stuck_bot(view: swap.View) -> swap.Move:
    return view.legal_moves[0]


def measure(bot_name: str, settings: dict[str, int]) -> Cost:
    bot = stuck_bot if bot_name == "stuck" else swap.bots.greedy_bot
    start, cpu, parent = time.perf_counter(), sum(os.times()[:4]), time.process_time()
    tournament(swap.Game, {"a": bot, "b": bot}, seed=1, **settings)
    wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
    both = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    peak = max(resource.getrusage(who).ru_maxrss for who in both)
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(wall, cpu, time.process_time() - parent, megabytes)


def afresh(bot_name: str, **settings: int) -> Cost:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process:
        return process.submit(measure, bot_name, settings).result()


def every_case() -> list[Cost]:
    return [
        *(afresh("greedy", deals=deals, workers=1) for deals in (200, 2000)),
        afresh("greedy", deals=2000, workers=2),
        *(afresh("stuck", deals=10, workers=1, max_rounds=n) for n in (200, 2000)),
    ]


def main() -> int:
    runs = [every_case() for _ in range(RUNS)]  # Other work only slows a run, so take the best.
    short, one, two, brief, long = map(min, zip(*runs, strict=True))
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores\n")
    print("| What | Figures | Ratio | Target |\n|---|---|---|---|")
    missed = False
    for what, above, below, unit, least, most in [
        ("Wall time, one worker over two", one.wall, two.wall, "s", 1.6, None),
        ("CPU time with two workers, the parent's over all", two.parent, two.cpu, "s", None, 0.1),
        ("CPU time, 2,000 deals over 200", one.cpu, short.cpu, "s", None, 11),
        ("Peak memory, 2,000 deals over 200", one.megabytes, short.megabytes, "MB", None, 10),
        ("CPU time, 2,000 rounds over 200", long.cpu, brief.cpu, "s", None, 11),
        ("Peak memory, 2,000 rounds over 200", long.megabytes, brief.megabytes, "MB", None, 10),
    ]:
        ratio = above / below
        met = ratio >= least if least else ratio <= most
        goal = (f"at least {least}" if least else f"at most {most}") + ("" if met else ": MISSED")
        print(f"| {what} | {above:.1f} / {below:.1f} {unit} | {ratio:.2f} | {goal} |")
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
