"""How soon the site's lesson and game answer, beside a bare JupyterLite and a bare Pyodide.

python benchmarks/course_site.py
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from pages import BARE

from chromium import launch_browser, open_page
from jupyter_lab import write_notebook
from lite_site import PATIENCE, build, lesson_address
from web import serving_folder

LESSON_RUNS, GAME_RUNS = 3, 21  # A start varies by a fifth from one run to the next.
TARGET_RATIO, TARGET_BYTES = 1.3, 45_000_000
ADD = """async () => {
  const { sessionContext } = jupyterapp.shell.currentWidget;
  await sessionContext.ready;
  await sessionContext.session.kernel.requestExecute({ code: "1 + 1" }).done;
}"""
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
NOT_IN_BARE_LITE = {"cookiewidgets", "anywidget", "ipywidgets", "psygnal", "cloudpickle"}


def make_bare(site: Path) -> None:
    """The same JupyterLite and the same way of loading, with no widgets and nothing of ours."""
    config = json.loads((site / "jupyter-lite.json").read_bytes())
    data = config["jupyter-config-data"]
    extensions = data["federated_extensions"]
    data["federated_extensions"] = [each for each in extensions if "pyodide" in each["name"]]
    options = data["litePluginSettings"][KERNEL]["loadPyodideOptions"]
    options["packages"] = [name for name in options["packages"] if name not in NOT_IN_BARE_LITE]
    (site / "jupyter-lite.json").write_text(json.dumps(config))
    (site / "bare.html").write_text(BARE.replace("./pyodide/", "./static/pyodide/"))


def bare_lite(page, host: str) -> None:
    page.goto(lesson_address(f"{host}/bare", "empty.ipynb"))
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext")
    page.evaluate(ADD)


def lesson(page, host: str) -> None:
    page.goto(lesson_address(f"{host}/course", "03-lucky-deal.ipynb"))
    page.locator(".cw-draw button").first.dispatch_event("click", timeout=PATIENCE)
    page.wait_for_function("document.querySelector('.cw-line').textContent === '1 draw'")


def bare_pyodide(page, host: str) -> None:
    page.goto(f"{host}/bare/bare.html")
    page.wait_for_function("document.querySelector('.cw-frame')")


def front_page(page, host: str) -> None:
    page.goto(f"{host}/course/")
    page.wait_for_function("frames[0]?.document.querySelector('.cw-frame')")


def seconds(browser, visit, host: str) -> float:
    """In a fresh profile, so that nothing is cached."""
    with open_page(browser) as page:
        start = time.perf_counter()
        visit(page, host)
        return time.perf_counter() - start


def medians(browser, visits, host: str, runs: int) -> list[float]:
    times = [[seconds(browser, visit, host) for visit in visits] for _ in range(runs)]
    return [median(each) for each in zip(*times, strict=True)]


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_notebook(folder / "empty.ipynb", ["1 + 1"])
        build(folder / "bare", folder / "empty.ipynb")
        make_bare(folder / "bare")
        build(folder / "course")
        size = sum(p.stat().st_size for p in (folder / "course").rglob("*") if p.is_file())
        with serving_folder(folder) as host, launch_browser() as browser:
            lite, ours = medians(browser, [bare_lite, lesson], host, LESSON_RUNS)
            pyodide, game = medians(browser, [bare_pyodide, front_page], host, GAME_RUNS)
    print("| Until | Time | Peer | Its time | Ratio |\n|---|---|---|---|---|")
    rows = [
        ("Lesson 3's first widget answers a click", ours, "JupyterLite works out `1 + 1`", lite),
        ("The front page's game can be played", game, "Pyodide starts", pyodide),
    ]
    for what, took, peer, its in rows:
        print(f"| {what} | {took:.1f} s | {peer} | {its:.1f} s | {took / its:.2f} |")
    print(f"\nThe site is {size / 1e6:.1f} MB.")
    return int(size > TARGET_BYTES or any(row[1] > TARGET_RATIO * row[3] for row in rows))


if __name__ == "__main__":
    sys.exit(main())
