"""How a tournament scales with workers, deals and rounds: python benchmarks/tournament.py"""

import os
import platform
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from cookiewidgets import swap
from cookiewidgets.arena.contest import tournament


def stuck_bot(view: swap.View) -> swap.Move:
    return view.legal_moves[0]


def measure(bot_name: str, settings: dict[str, int]) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds with the workers', and the peak MB of the largest process."""
    bot = stuck_bot if bot_name == "stuck" else swap.bots.greedy_bot
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    tournament(swap.Game, {"a": bot, "b": bot}, seed=1, **settings)
    wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
    both = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    peak = max(resource.getrusage(who).ru_maxrss for who in both)
    return wall, cpu, peak / (1e6 if sys.platform == "darwin" else 1e3)


def afresh(bot_name: str, **settings: int) -> tuple[float, float, float]:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process:
        return process.submit(measure, bot_name, settings).result()


def main() -> int:
    short, one = (afresh("greedy", deals=deals, workers=1) for deals in (200, 2000))
    two = afresh("greedy", deals=2000, workers=2)
    brief, long = (afresh("stuck", deals=20, workers=1, max_rounds=n) for n in (200, 2000))
    print(f"Python {platform.python_version()} on {platform.system()}, {os.cpu_count()} cores\n")
    print("| What | Figures | Ratio | Target |\n|---|---|---|---|")
    missed = False
    for what, above, below, unit, least, most in [
        ("Wall time, one worker over two", one[0], two[0], "s", 1.6, None),
        ("CPU time, 2,000 deals over 200", one[1], short[1], "s", None, 11),
        ("Peak memory, 2,000 deals over 200", one[2], short[2], "MB", None, 10),
        ("CPU time, 2,000 rounds over 200", long[1], brief[1], "s", None, 11),
        ("Peak memory, 2,000 rounds over 200", long[2], brief[2], "MB", None, 10),
    ]:
        ratio = above / below
        met = ratio >= least if least else ratio <= most
        goal = (f"at least {least}" if least else f"at most {most}") + ("" if met else ": MISSED")
        print(f"| {what} | {above:.1f} / {below:.1f} {unit} | {ratio:.2f} | {goal} |")
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
