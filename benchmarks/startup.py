"""How long a fresh Python takes to reach its first finished game, beside a bare start.

Run it with `python benchmarks/startup.py`.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from statistics import median

RUNS = 41
MOST_RATIO = 2.0

BARE = "import dataclasses, random, json, fractions"
FIRST_GAME = (
    "import cookiewidgets as cw; cw.simulate(cw.{0}.Game, [cw.{0}.bots.random_bot] * 2, seed=1)"
)
PROGRAMS = {
    f"`{BARE}`": BARE,
    "`import cookiewidgets` and a game of Cookie Swap": FIRST_GAME.format("swap"),
    "`import cookiewidgets` and a game of Cookie Box": FIRST_GAME.format("box"),
}


def seconds(program: str, cache: str) -> float:
    """The time from starting Python to its exit, with bytecode cached as after an install."""
    environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", program], check=True, env=environment)
    return time.perf_counter() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as cache:
        runs = [[seconds(program, cache) for program in PROGRAMS.values()] for _ in range(RUNS + 1)]
    del runs[0]  # It filled the cache.
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| Starting Python, then | Time | Ratio |\n|---|---|---|")
    ratios = [median(run[column] / run[0] for run in runs) for column in range(len(PROGRAMS))]
    for column, (what, ratio) in enumerate(zip(PROGRAMS, ratios, strict=True)):
        taken = 1000 * median(run[column] for run in runs)
        print(f"| {what} | {taken:.1f} ms | {ratio:.2f}{': MISSED' * (ratio >= MOST_RATIO)} |")
    return int(max(ratios) >= MOST_RATIO)


if __name__ == "__main__":
    raise SystemExit(main())
