"""A real Chromium that can reach only this machine, for tests and for plain scripts."""

import os
import re
import shutil
from contextlib import contextmanager, nullcontext
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

LAPTOP = (1366, 768)
# The shell is the same browser with no window around it, and opens a page far sooner.
NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Playwright's routes would do the same, but they turn off the browser's cache.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
ELSEWHERE = re.compile(r"^https?://(?!(127\.0\.0\.1|localhost|\[::1\])(:\d+)?/)")
HOW_TO_GET = (
    "The browser tests need Chromium. Install it (on Debian: apt-get install chromium), "
    "or set COOKIEWIDGETS_CHROMIUM to the path of Chromium or Chrome."
)


def find_chromium():
    """The path of the browser, or None."""
    setting = os.environ.get("COOKIEWIDGETS_CHROMIUM")
    return next(filter(None, map(shutil.which, [setting] if setting else NAMES)), None)


@contextmanager
def launch_browser():
    path = find_chromium()
    if path is None:
        raise FileNotFoundError(HOW_TO_GET)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=FLAGS) as browser,
    ):
        yield browser


@contextmanager
def open_page(browser, *, viewport=LAPTOP, watched=True, **context_options):
    """A page with a profile of its own. Leaving it raises if our code threw an uncaught error.

    Other options, such as `has_touch` or `device_scale_factor`, go to Playwright's `new_context`.
    """
    width, height = viewport
    size = {"width": width, "height": height}
    with browser.new_context(viewport=size, **context_options) as context:
        page = context.new_page()
        with failing_on_errors(page) if watched else nullcontext():
            yield page


@contextmanager
def failing_on_errors(page):
    """Leaving it raises if our code threw an uncaught error in the page meanwhile."""
    errors = []

    def note(error):
        errors.append(error.stack or error.message)

    page.on("pageerror", note)
    try:
        yield
        if not page.is_closed():
            page.evaluate("new Promise((resolve) => setTimeout(resolve))")  # collect late errors
    finally:
        page.remove_listener("pageerror", note)
    ours = [error for error in errors if is_ours(error, page.url)]
    if ours:
        raise AssertionError("Uncaught errors in the page:\n" + "\n".join(ours))


def is_ours(stack, url):
    """In Jupyter a widget's code runs from a blob. On any other page it is all ours."""
    in_jupyter = re.search("/(lab|notebooks)", urlsplit(url).path)
    return "blob:" in stack or "extensions/cookiewidgets" in stack or not in_jupyter
