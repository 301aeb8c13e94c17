"""Time to mark a class's copies of a solved lesson. With fewer, the target is in proportion."""

import argparse
import csv
import runpy
import tempfile
import time
from pathlib import Path

from cookiewidgets import cli

COURSE = Path(__file__).parent.parent / "notebooks"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", nargs="?", type=int, default=3)
    parser.add_argument("--students", type=int, default=150)
    options = parser.parse_args()
    solved = runpy.run_path(str(COURSE / "instructor" / "solve.py"))["solved"]
    lesson = solved(next(COURSE.glob(f"{options.lesson:02}-*.ipynb")))
    with tempfile.TemporaryDirectory() as folder:
        for n in range(options.students):  # Each differs, or one result would serve for all.
            own = lesson + "\n" * n
            Path(folder, f"student{n}_{1000 + n}_{9000 + n}_lesson.ipynb").write_text(own, "utf-8")
        out, start = Path(folder, "marks"), time.perf_counter()
        assert cli.main(["mark", str(options.lesson), folder, f"--out={out}", "--workers=2"]) == 0
        seconds, target = time.perf_counter() - start, 600 * options.students / 150
        with (out / "marks.csv").open(encoding="utf-8-sig") as file:
            assert all(row["points"] == row["out_of"] for row in csv.DictReader(file))
    print("\n| What | Wall time | Target |\n|---|---|---|")
    what = f"{options.students} hand-ins of lesson {options.lesson}"
    print(f"| {what} | {seconds:.0f} s | under {target:g}{': MISSED' * (seconds >= target)} |")
    return int(seconds >= target)


if __name__ == "__main__":
    raise SystemExit(main())
