"""Click to repaint in JupyterLab, beside a bare anywidget counter, and the bytes that a move sends.

python benchmarks/repaint.py
"""

import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from chromium import launch_browser
from jupyter_lab import open_notebook, start_lab

TARGET_RATIO, TARGET_BYTES = 1.5, 4000
ROUNDS, CLICKS = 6, 8

COUNTER = '''
import anywidget, traitlets, cookiewidgets as cw

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
      const button = el.appendChild(document.createElement("button"));
      const show = () => { button.textContent = model.get("count"); };
      button.onclick = () => model.send("click");
      model.on("change:count", show);
      show();
    } };"""
    count = traitlets.Int(0).tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
CELLS = {
    "A bare anywidget counter": COUNTER,
    "Cookie Swap": "cw.CookieSwap(seed=1, pace=600, hot_hands=True)",
    "Cookie Box": "cw.CookieBox(seed=1, pace=600)",
}

# Makes one move, and times it from the last click until the frame that shows Python's answer.
TIME_A_MOVE = """async (output) => {
  const all = (selector) => [...output.querySelectorAll(selector)];
  const rest = (ms) => new Promise((done) => setTimeout(done, ms));
  const first = all(".cw-hand button")[0] ?? all("button.cw-token")[4];
  first?.click();
  await rest(500 + 17 * Math.random());
  const last = all(".cw-hand").length
    ? all(".cw-tray button")[0]
    : (first ?? all("button.cw-stack")[0] ?? all("button")[0]);
  const sign = all(".cw-news")[0] ?? last;
  const [before, start] = [sign.textContent, performance.now()];
  await new Promise((done, fail) => {
    setTimeout(fail, 20000, new Error("The click got no answer."));
    const watcher = new MutationObserver(() => {
      if (sign.textContent === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(done));
    });
    watcher.observe(output, { subtree: true, childList: true, characterData: true });
    last.click();
  });
  return performance.now() - start;
}"""
NOTE_SIZES = """() => {
  window.sizes = [];
  const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
  kernel._ws.addEventListener("message", ({ data }) => sizes.push(data.byteLength ?? data.length));
}"""


def main() -> int:
    times: dict[str, list[float]] = {name: [] for name in CELLS}
    sizes = dict.fromkeys(CELLS, 0)
    with (
        start_lab() as lab,
        launch_browser() as browser,
        open_notebook(browser, lab, *CELLS.values()) as nb,
    ):
        for index in (1, 2):
            nb.output(index).get_by_role("button", name="Start").click()
            nb.output(index).get_by_role("button", name="Pause").wait_for()
        nb.page.evaluate(NOTE_SIZES)
        for _ in range(ROUNDS):
            for index, name in enumerate(CELLS):
                nb.output(index).scroll_into_view_if_needed()
                times[name] += [nb.output(index).evaluate(TIME_A_MOVE) for _ in range(CLICKS)]
                sizes[name] = max(sizes[name], *nb.page.evaluate("sizes.splice(0)"))
    bare = median(next(iter(times.values())))
    print("| Widget | Click to repaint | Ratio | Largest message |\n|---|---|---|---|")
    for name, each in times.items():
        print(f"| {name} | {median(each):.1f} ms | {median(each) / bare:.2f} | {sizes[name]:,} B |")
    slow = any(median(each) > TARGET_RATIO * bare for each in times.values())
    return int(slow or max(sizes.values()) > TARGET_BYTES)


if __name__ == "__main__":
    sys.exit(main())
