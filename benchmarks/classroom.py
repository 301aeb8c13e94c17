"""Time and memory to grade a class: python benchmarks/classroom.py [swap|box] [--quick]

`--quick` leaves out the class of 120 at 100 deals, which takes minutes.
"""

import csv
import io
import os
import platform
import resource
import sys
import tempfile
import time
import zipfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from cookiewidgets import cli
from cookiewidgets.grading.command import example_class

WORKERS = 2
BROKEN = [
    "def my_bot(view)\n    pass",
    "def my_bot(view):\n    while True:\n        pass",
    "import no_such_module\ndef my_bot(view):\n    return no_such_module.move(view)",
    "def my_bot(view):\n    print(view)",
    "def my_bot(view):\n    return 1 / 0",
    "while True:\n    pass\ndef my_bot(view):\n    return view.legal_moves[0]",
    "import os\ndef my_bot(view):\n    os._exit(1)",
    "def my_bot(view):\n    return input()",
    "def my_bot(view):\n    return [bytearray(10**7) for _ in range(10**6)]",
    "",
]


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def write_class(path: Path, game: str, students: int, broken: list[str]) -> None:
    """One in twelve is broken, one in twelve is stuck, and the rest are lesson-sized bots."""
    example = zipfile.ZipFile(io.BytesIO(example_class(game)))
    files = {name.split("_")[0].removeprefix("example-"): name for name in example.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for n in range(students):
            name = files["stuck" if n % 12 == 1 else ["greedy", "notebook", "second-try"][n % 3]]
            content, suffix = example.read(name), Path(name).suffix
            if n % 12 == 0:
                content, suffix = broken[n // 12 % len(broken)].encode(), ".py"
            archive.writestr(f"student{n}_{1000 + n}_{9000 + n}_bot{suffix}", content)


def measure(game: str, students: int, deals: int, broken: list[str]) -> Cost:
    """Memory is an upper bound: the command's peak, and the largest worker's for each worker."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(sys.stderr):
        download, out = Path(folder, "class.zip"), Path(folder, "results")
        write_class(download, game, students, broken)
        options = [f"--out={out}", f"--deals={deals}", "--seed=1", f"--workers={WORKERS}"]
        start, cpu = time.perf_counter(), sum(os.times()[:4])
        assert cli.main(["tournament", game, str(download), *options]) == 0
        wall, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
        with (out / "standings.csv").open(encoding="utf-8-sig") as file:
            working = sum(row["status"] == "ok" for row in csv.DictReader(file))
        assert working == students - students // 12
    own = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    worker = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return Cost(wall, cpu, (own + WORKERS * worker) / (1e6 if sys.platform == "darwin" else 1e3))


def afresh(game: str, students: int, deals: int, broken: list[str]) -> Cost:
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as process:
        return process.submit(measure, game, students, deals, broken).result()


def main() -> int:
    game = "box" if "box" in sys.argv else "swap"
    small, large = (afresh(game, students, 2, BROKEN[:1]) for students in (24, 240))
    rows = [
        ("CPU time, 240 students over 24, at 2 deals", large.cpu / small.cpu, "times", 12),
        ("Memory, 240 students", large.megabytes, "MB", 1000),
    ]
    if "--quick" not in sys.argv:
        full = afresh(game, 120, 100, BROKEN)
        rows += [
            ("Wall time, 120 students at 100 deals", full.wall, "s", 600),
            ("CPU time of that run", full.cpu, "s", 600 * WORKERS),
            ("Memory in that run", full.megabytes, "MB", 1000),
        ]
    print(f"{game}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
    print("| What | Figure | Target |\n|---|---|---|")
    for what, figure, unit, most in rows:
        missed = ": MISSED" if figure >= most else ""
        print(f"| {what} | {figure:,.1f} {unit} | under {most:,}{missed} |")
    return int(any(figure >= most for _, figure, _, most in rows))


if __name__ == "__main__":
    raise SystemExit(main())
