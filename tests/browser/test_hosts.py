"""A whole game of each in the other places where widgets are shown."""

import os
import random
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import pytest

from chromium import open_page
from cookiewidgets import box
from cookiewidgets.box.moves import PLACES
from jupyter_lab import KERNEL_IS_IDLE, OPTIONS, serving, write_notebook
from player import COOKIE, OVER, QUICK_SEED, best_swap, button, cards_in, play_box, play_swap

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


@pytest.fixture
def firefox(monkeypatch):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and shutil.which("geckodriver")) and not os.environ.get("CI"):
        pytest.skip("This test needs Firefox and geckodriver on PATH.")
    from selenium import webdriver

    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # A proxy that refuses everything, so that Firefox reaches nothing but loopback.
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": nowhere.getsockname()[1]}
        for name, value in proxy.items():
            options.set_preference(f"network.proxy.{name}", value)
        options.set_preference("ui.prefersReducedMotion", 1)
        service = webdriver.FirefoxService(executable_path=shutil.which("geckodriver"))
        with webdriver.Firefox(options=options, service=service) as driver:
            driver.set_window_size(1200, 1500)
            driver.implicitly_wait(60)
            yield driver


class InFirefox:
    """One table, through Selenium."""

    def __init__(self, driver, title):
        self.root = driver.find_element("css selector", f'[aria-label="{title}"]')

    def all(self, selector):
        return self.root.find_elements("css selector", selector)

    def names(self, selector):
        return [each.get_attribute("aria-label") for each in self.all(selector)]

    def click(self, name):
        self.all(f'button[aria-label^="{name}"], button[data-key="{name}"]')[0].click()

    def goes_on(self, awaited):
        """Wait until the table says this or the game is over, and say which."""
        for _ in range(600):
            said = self.all(".cw-line")[0].text
            if re.search(f"{awaited}|{OVER.pattern}", said):
                return not OVER.search(said)
            time.sleep(0.05)
        raise AssertionError(f"The table still says: {said}")


@needs("voila", "selenium")
def test_firefox(firefox, games):
    with voila(games) as address:
        firefox.get(address)
        cards, rng = InFirefox(firefox, "Cookie Swap"), random.Random(1)
        while cards.goes_on("Pick up"):
            rng.choice(cards.all("button.cw-stack")).click()
            cards.goes_on("Swap a card")
            hand, sheet = (
                cards_in(" ".join(cards.names(f".cw-{w} button"))) for w in ("hand", "tray")
            )
            move = best_swap(hand, sheet, rng)
            cards.click(move.give)
            cards.click(move.take)

        tokens = InFirefox(firefox, "Cookie Box")
        while tokens.goes_on("Press Start|next order"):
            tokens.all("[data-loud]")[0].click()
            tokens.goes_on("Match")
            grid = [box.Token(*COOKIE.findall(name)) for name in tokens.names("button.cw-token")]
            for move in box.solve(grid, COOKIE.findall(tokens.names(".cw-ticket")[0])):
                for cell in [move.cell] * 2 if isinstance(move, box.Flip) else [move.a, move.b]:
                    tokens.click(f"Your {PLACES[cell]} token")
            tokens.click("Ring the bell")
        assert all(table.all(".cw-line")[0].text.startswith("You win") for table in (cards, tokens))
