"""A whole game of each in the other places where widgets are shown."""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import pytest

import other_browsers
from chromium import open_page
from jupyter_lab import KERNEL_IS_IDLE, OPTIONS, serving, write_notebook
from player import QUICK_SEED, button, play_box, play_swap

pytestmark = pytest.mark.slow

IMPORTS = "import cookiewidgets as cw"
SWAP = f"cw.CookieSwap(['You', cw.swap.bots.random_bot], seed={QUICK_SEED}, pace=0.05)"
BOX = "cw.CookieBox(seed=4, pace=60, memory_aid=True)"
MARIMO = f"""
import marimo

app = marimo.App()

@app.cell
def _():
    {IMPORTS}
    return (cw,)

@app.cell
def _(cw):
    {SWAP}

@app.cell
def _(cw):
    {BOX}
"""


def needs(*modules):
    missing = not os.environ.get("CI") and not all(map(find_spec, modules))
    return pytest.mark.skipif(missing, reason="To play in other hosts too, run: make hosts")


@pytest.fixture
def page(browser):
    with open_page(browser, viewport=(1200, 1400), reduced_motion="reduce") as page:
        yield page


@pytest.fixture
def games(tmp_path):
    write_notebook(tmp_path / "games.ipynb", [IMPORTS, SWAP, BOX])
    return tmp_path / "games.ipynb"


@contextmanager
def running(home, *arguments):
    """Run `python -m ...` as a server on a free port, and yield its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    private = {name: str(home) for name in ("JUPYTER_RUNTIME_DIR", "XDG_CONFIG_HOME", "IPYTHONDIR")}
    environment = os.environ | private | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    command = [sys.executable, "-m", *arguments, f"--port={port}"]
    with subprocess.Popen(command, cwd=home, env=environment, stdin=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(20)
            server.kill()


def voila(games):
    return running(games.parent, "voila", games, "--no-browser", "--Voila.ip=127.0.0.1")


def win_both(page):
    cards, tokens = page.locator(".cw").nth(0), page.locator(".cw").nth(1)
    tokens.wait_for(timeout=90_000)
    assert play_swap(cards).startswith("You win")
    button(tokens, "Start").click()
    assert play_box(tokens).startswith("You win")


@needs("notebook")
def test_notebook_7(page, games, tmp_path):
    options = [*OPTIONS, "--allow-root", "--JupyterNotebookApp.expose_app_in_browser=True"]
    command = [sys.executable, "-m", "notebook", f"--ServerApp.root_dir={tmp_path}", *options]
    with serving(command, tmp_path) as server:
        page.goto(f"{server['url']}notebooks/{games.name}?token={server['token']}")
        page.wait_for_function(KERNEL_IS_IDLE, timeout=90_000)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        win_both(page)


@needs("voila")
def test_voila(page, games):
    with voila(games) as address:
        page.goto(address, timeout=90_000)
        win_both(page)


@needs("marimo")
def test_marimo(page, tmp_path):
    (tmp_path / "games.py").write_text(MARIMO)
    token = secrets.token_hex(8)
    options = ["--headless", "--host=127.0.0.1", "--token", f"--token-password={token}"]
    with running(tmp_path, "marimo", "run", "games.py", *options) as address:
        page.goto(f"{address}?access_token={token}")
        win_both(page)


@needs("voila")
def test_firefox(games):
    with other_browsers.firefox() as firefox, voila(games) as address:
        firefox.get(address)
        assert other_browsers.play_swap(firefox).startswith("You win")
        assert other_browsers.play_box(firefox).startswith("You win")
