"""A real JupyterLab, driven through Chromium, for tests and for plain scripts.

With this folder on PYTHONPATH:

    from chromium import launch_browser
    from jupyter_lab import open_notebook, start_lab

    with start_lab() as lab, launch_browser() as browser:
        with open_notebook(browser, lab, "print('Ding!')", theme="dark") as nb:
            nb.output(0).screenshot(path="ding.png")
"""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat

from chromium import LAPTOP, failing_on_errors, open_page

PATIENCE = 90  # seconds, for a busy machine
THEMES = {"light": "JupyterLab Light", "dark": "JupyterLab Dark"}
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # draw cells that are off screen
    "docmanager-extension/plugin": {"autosave": False},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
OPTIONS = [
    "--no-browser",
    "--ip=127.0.0.1",
    "--port=0",
    "--expose-app-in-browser",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]

KERNEL_IS_IDLE = """() => {
  const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
  return kernel?.status === "idle" && kernel.connectionStatus === "connected";
}"""
IS_IN_FRONT = "(path) => window.jupyterapp?.shell.currentWidget?.context?.path === path"
OPEN = "async (path) => { await jupyterapp.commands.execute('docmanager:open', { path }); }"
CLOSE = """(path) => {
  const panels = [...(window.jupyterapp?.shell.widgets() ?? [])];
  panels.find((each) => each.context?.path === path)?.dispose();
}"""
RUN_CODE = """
  const { kernel } = panel.sessionContext.session;
  const future = kernel.requestExecute({ code: arg, store_history: false, stop_on_error: false });
  let printed = "";
  future.onIOPub = ({ content }) => { if (content.name === "stdout") printed += content.text; };
  const { content } = await future.done;
  return { printed, status: content.status, traceback: content.traceback ?? [] };
"""
CELL_ERRORS = """
  return panel.content.widgets
    .filter((_, index) => arg === null || index === arg)
    .flatMap((cell) => cell.model.outputs?.toJSON() ?? [])
    .flatMap((output) => output.traceback ?? []);
"""


class KernelError(Exception):
    """Code raised an exception in the notebook's kernel."""

    def __init__(self, traceback):
        super().__init__(re.sub(r"\x1b\[[\d;]*m", "", "\n".join(traceback)))


@dataclass(frozen=True)
class Lab:
    """A running server. Its notebooks are in `folder`."""

    url: str
    token: str
    folder: Path

    def ask(self, path, *, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.url}/api/{path}", headers=headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernel(self, notebook_name):
        for session in self.ask("sessions"):
            if session["path"] == notebook_name:
                self.ask(f"sessions/{session['id']}", method="DELETE")


@contextmanager
def start_lab():
    """A JupyterLab that neither reads nor changes the user's own settings."""
    with tempfile.TemporaryDirectory(prefix="lab-", ignore_cleanup_errors=True) as name:
        home = Path(name)
        folder = home / "notebooks"
        folder.mkdir()
        for plugin, values in SETTINGS.items():
            path = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        command = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={folder}", *OPTIONS]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--allow-root")
        with serving(command, home) as server:
            yield Lab(f"http://127.0.0.1:{server['port']}", server["token"], folder)


@contextmanager
def serving(command, home):
    """Run a command that starts JupyterLab, and yield what the server says of itself."""
    environment = os.environ | {
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_TOKEN": secrets.token_hex(16),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    with (home / "lab.log").open("wb") as log:
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        yield wait_for_server(process, home)
    finally:
        process.terminate()
        try:
            process.wait(timeout=20)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def wait_for_server(process, home):
    deadline = time.monotonic() + PATIENCE
    log = home / "lab.log"
    while process.poll() is None and time.monotonic() < deadline:
        # It says that it is running a moment before it fills this file, and before it listens.
        if b"is running at" in log.read_bytes():
            with suppress(StopIteration, json.JSONDecodeError, OSError):
                server = json.loads(next(home.glob("runtime/jpserver-*.json")).read_bytes())
                socket.create_connection(("127.0.0.1", server["port"])).close()
                return server
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text(errors='replace')}")


class Notebook:
    """An open notebook. Cells count from 0."""

    def __init__(self, page):
        self.page = page

    def output(self, index):
        """A locator for all that a cell shows."""
        cell = self.page.locator(".jp-NotebookPanel:visible .jp-Cell").nth(index)
        return cell.locator(".jp-Cell-outputArea")

    def scroll_to(self, index):
        """A cell's output, brought into view. It works where only some cells are drawn."""
        self._script("await panel.content.scrollToItem(arg, 'start');", index)
        cell = self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
        return cell.locator(".jp-Cell-outputArea")

    def run(self, code, *, timeout=PATIENCE):
        """Run code in the notebook's kernel, outside any cell, and return what it printed."""
        reply = self._script(RUN_CODE, code, timeout=timeout)
        if reply["status"] != "ok":
            raise KernelError(reply["traceback"] or [reply["status"]])
        return reply["printed"]

    def run_all(self):
        self.command("notebook:run-all-cells")
        self._script("panel.content.activeCellIndex = 0; await panel.content.scrollToItem(0);")
        self._check_cells()

    def rerun(self, index):
        self._script("panel.content.deselectAll(); panel.content.activeCellIndex = arg;", index)
        self.command("notebook:run-cell")
        self._check_cells(index)

    def restart_kernel(self):
        """Restart, and run nothing: the old outputs stay on the page."""
        self._script("await panel.sessionContext.restartKernel();")
        self.wait_until_ready()

    def reload(self):
        """Save, then load the page again. The kernel lives on."""
        self._script("await panel.context.save();")
        self.page.reload()
        self.wait_until_ready()

    def set_theme(self, name):
        """Change to "light" or "dark"."""
        body = self.page.locator(f'body[data-jp-theme-name="{THEMES[name]}"]')
        if not body.count():
            self.command("apputils:change-theme", theme=THEMES[name])
        body.wait_for(state="attached", timeout=PATIENCE * 1000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached", timeout=PATIENCE * 1000)

    def command(self, name, **arguments):
        """Run one of JupyterLab's own commands, such as "notebook:clear-all-cell-outputs"."""
        self._script("await jupyterapp.commands.execute(...arg);", [name, arguments])

    def wait_until_ready(self):
        self.page.wait_for_function(KERNEL_IS_IDLE, timeout=PATIENCE * 1000)
        self._script("await jupyterapp.restored; await panel.revealed;")
        self.page.locator("#jupyterlab-splash").wait_for(state="detached", timeout=PATIENCE * 1000)

    def _check_cells(self, index=None):
        if traceback := self._script(CELL_ERRORS, index):
            raise KernelError(traceback)

    def _script(self, body, arg=None, *, timeout=PATIENCE):
        """Run JavaScript that may use `panel` and `arg`, with a time limit."""
        script = f"""([arg, limit]) => Promise.race([
          (async (panel) => {{ {body} }})(jupyterapp.shell.currentWidget).then((v) => [v]),
          new Promise((resolve) => setTimeout(resolve, limit, null)),
        ])"""
        answer = self.page.evaluate(script, [arg, timeout * 1000])
        if answer is None:
            raise TimeoutError(f"JupyterLab gave no answer in {timeout} s to: {arg or body}")
        return answer[0]


class Tab:
    """JupyterLab in a page, with one notebook open at a time.

    Loading JupyterLab takes three times as long as opening a notebook with a kernel of its own.
    """

    def __init__(self, page, lab):
        self.page, self.lab = page, lab

    @contextmanager
    def open(self, *cells, theme="light", viewport=LAPTOP, reduced_motion="null", run=True):
        """Write a notebook, open it and run every cell. A cell is source, or an nbformat cell."""
        page, notebook = self.page, Notebook(self.page)
        file = f"table-{secrets.token_hex(4)}.ipynb"
        write_notebook(self.lab.folder / file, cells)
        page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        page.emulate_media(reduced_motion=reduced_motion)
        try:
            with failing_on_errors(page):
                self._show(file)
                notebook.wait_until_ready()
                notebook.set_theme(theme)
                side_bar = "collapseLeft" if viewport[0] < 1000 else "expandLeft"
                page.evaluate(f"jupyterapp.shell.{side_bar}()")  # The file list would fill a phone.
                if run:
                    notebook.run_all()
                yield notebook
        finally:
            page.evaluate(CLOSE, file)
            self.lab.stop_kernel(file)

    def _show(self, file):
        if self.page.url == "about:blank":
            path = f"lab/workspaces/{Path(file).stem}/tree/{file}"
            self.page.goto(f"{self.lab.url}/{path}?token={self.lab.token}", timeout=PATIENCE * 1000)
        else:
            self.page.evaluate(OPEN, file)
        self.page.wait_for_function(IS_IN_FRONT, arg=file, timeout=PATIENCE * 1000)


@contextmanager
def open_tab(browser, lab):
    with open_page(browser, watched=False) as page:  # Each notebook watches for its own errors.
        yield Tab(page, lab)


@contextmanager
def open_notebook(browser, lab, *cells, **options):
    """A notebook in a tab of its own. The options are those of `Tab.open`."""
    with open_tab(browser, lab) as tab, tab.open(*cells, **options) as notebook:
        yield notebook


def write_notebook(path, cells):
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    nbformat.write(notebook, path)
