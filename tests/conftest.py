"""Settings for every test."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["COOKIEWIDGETS_ALIAS_KEY"] = "for tests"  # Or grading would keep one in your home.

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


collect_ignore = ["fixtures"]  # nbval would run the notebooks there as tests.

LESSON_TESTS = "tests/lessons/"
# These go first, in this order, so that neither worker is left with a long file at the end.
LONGEST = (
    "tests/browser/test_site.py",
    LESSON_TESTS,
    "tests/test_install.py",
    "tests/test_docs_commands.py",
    "tests/browser/",
    "tests/grading/",
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [*map(item.nodeid.startswith, LONGEST), True].index(True))


def pytest_collection_finish():
    gc.freeze()  # Or every full garbage collection would search all the modules and tests.


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    """A file's tests stay on one worker. So do all the lessons' tests, which share `worked`."""
    from xdist.scheduler import LoadFileScheduling

    class Scheduling(LoadFileScheduling):
        def _split_scope(self, nodeid):
            return LESSON_TESTS if nodeid.startswith(LESSON_TESTS) else super()._split_scope(nodeid)

    return Scheduling(config, log)


@pytest.fixture(scope="session")
def browser():
    """One for every test, as a process can run only one Playwright at a time."""
    from chromium import launch_browser  # Colab's environment has no Playwright.

    with launch_browser() as browser:
        yield browser
