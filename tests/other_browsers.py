"""Real Firefox and WebKit, through Selenium, and a player for them. They reach only loopback."""

import os
import random
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from cookiewidgets import box
from cookiewidgets.box.moves import PLACES
from player import COOKIE, OVER, best_swap, cards_in

SELENIUM = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def _selenium(found, how_to_get):
    if not os.environ.get("CI"):
        pytest.importorskip("selenium", reason="To play in other browsers too, run: make hosts")
        if not found:
            pytest.skip(how_to_get)
    os.environ.update(SELENIUM)
    from selenium import webdriver

    return webdriver


@contextmanager
def _refusing_port():
    """For a proxy that refuses everything."""
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        yield nowhere.getsockname()[1]


@contextmanager
def firefox():
    program, gecko = shutil.which("firefox-esr") or shutil.which("firefox"), "geckodriver"
    webdriver = _selenium(program and shutil.which(gecko), "This needs Firefox and geckodriver.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with _refusing_port() as port:
        proxy = {"type": 1, "failover_direct": False, "allow_bypass": False}
        for scheme in ("http", "ssl"):
            proxy |= {scheme: "127.0.0.1", f"{scheme}_port": port}
        for name, value in proxy.items():
            options.set_preference(f"network.proxy.{name}", value)
        options.set_preference("ui.prefersReducedMotion", 1)
        service = webdriver.FirefoxService(executable_path=shutil.which(gecko))
        with webdriver.Firefox(options=options, service=service) as driver:
            driver.set_window_size(1200, 1500)
            driver.implicitly_wait(60)
            yield driver


@contextmanager
def _display():
    """A screen in memory, since WebKit has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1500x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(*, waits_for_pages=True):
    """A JupyterLite page never seems to it to finish loading."""
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    driver_path = shutil.which("WebKitWebDriver")
    webdriver = _selenium(
        program and driver_path and shutil.which("Xvfb"),
        "This needs WebKit. On Debian: apt-get install webkit2gtk-driver xvfb",
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    options.page_load_strategy = "normal" if waits_for_pages else "none"
    with _display() as display, _refusing_port() as port:
        options.add_argument(f"--proxy=http://127.0.0.1:{port}")
        options.add_argument("--ignore-host=127.0.0.1")
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            driver.set_window_rect(0, 0, 1200, 1400)
            driver.implicitly_wait(120)
            yield driver


class Table:
    """One table in the driver's page or frame."""

    def __init__(self, driver, title):
        self.root = driver.find_element("css selector", f'.cw-frame[aria-label="{title}"]')

    def all(self, selector):
        return self.root.find_elements("css selector", selector)

    def names(self, selector):
        return [each.get_attribute("aria-label") for each in self.all(selector)]

    def click(self, name):
        self.all(f'button[aria-label^="{name}"], button[data-key="{name}"]')[0].click()

    @property
    def line(self):
        return self.all(".cw-line")[0].text

    def goes_on(self, awaited):
        """Wait until the table says this or the game is over, and say which."""
        for _ in range(600):
            said = self.line
            if re.search(f"{awaited}|{OVER.pattern}", said):
                return not OVER.search(said)
            time.sleep(0.05)
        raise AssertionError(f"The table still says: {said}")


def play_swap(driver):
    """Play greedily to the end, and return the last line on the table."""
    table, rng = Table(driver, "Cookie Swap"), random.Random(1)
    while table.goes_on("Pick up"):
        rng.choice(table.all("button.cw-stack")).click()
        table.goes_on("Swap a card")
        hand, sheet = (cards_in(" ".join(table.names(f".cw-{w} button"))) for w in ("hand", "tray"))
        move = best_swap(hand, sheet, rng)
        table.click(move.give)
        table.click(move.take)
    return table.line


def play_box(driver):
    """Play by the shortest way, with the memory aid on, and return the last line."""
    table = Table(driver, "Cookie Box")
    while table.goes_on("Press Start|next order"):
        table.all("[data-loud]")[0].click()
        table.goes_on("Match")
        grid = [box.Token(*COOKIE.findall(name)) for name in table.names("button.cw-token")]
        for move in box.solve(grid, COOKIE.findall(table.names(".cw-ticket")[0])):
            for cell in [move.cell] * 2 if isinstance(move, box.Flip) else [move.a, move.b]:
                table.click(f"Your {PLACES[cell]} token")
        table.click("Ring the bell")
    return table.line
