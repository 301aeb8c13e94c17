"""The class's pages, and the arena's cards in a notebook, in a real browser."""

import pytest
from playwright.sync_api import expect

from axe import violations
from chromium import open_page
from cookiewidgets.cli import main

CARDS = """
import cookiewidgets as cw
from cookiewidgets import swap

def my_bot(view):
    print("Thinking")
    return view.legal_moves[99]

def stuck_bot(view):
    return view.legal_moves[0]

bots = {"mine": my_bot, "greedy": swap.bots.greedy_bot}
display(*(cw.check_bot(swap.Game, bot) for bot in [stuck_bot, *bots.values()]))
cw.tournament(swap.Game, bots, deals=3, seed=1)
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    out = tmp_path_factory.mktemp("results")
    options = [f"--out={out}", "--deals=3", "--seed=1", "--time-limit=0.3"]
    assert main(["tournament", "swap", "example", *options]) == 0
    return out


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
def test_every_kind_of_page_fits_is_accessible_and_fetches_nothing(browser, out, scheme, width):
    kinds = ["stuck", "typo", "no-return", "borrower"]
    paths = [*out.glob("*.html"), *(next(out.glob(f"feedback/*{k}*/*.html")) for k in kinds)]
    with open_page(browser, viewport=(width, 800), color_scheme=scheme) as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        for path in paths:
            page.goto(path.as_uri())
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            assert violations(page) == []
    assert [url for url in asked if not url.startswith("data:")] == [p.as_uri() for p in paths]


def test_a_student_finds_their_row_on_the_page_without_names(page, out):
    page.goto((out / "leaderboard.html").as_uri())
    score = page.get_by_role("row", name="example-greedy").locator(".score").inner_text()
    page.get_by_role("link", name="example-greedy").click()
    alias = page.locator("dd").last.inner_text()
    page.goto((out / "leaderboard-anonymous.html").as_uri())
    row = page.get_by_role("row", name=alias)
    assert row.locator(".score").inner_text() == score
    expect(row.get_by_role("img", name="Interval")).to_be_visible()
    assert "example" not in page.content()


@pytest.mark.parametrize(("theme", "width"), [("light", 1366), ("dark", 600)])
def test_reports_and_standings_are_accessible_in_a_notebook(notebook, theme, width):
    page = notebook(CARDS, theme=theme, viewport=(width, 2600)).page
    expect(page.locator(".cookiewidgets-arena")).to_have_count(4)
    assert violations(page, ".cookiewidgets-arena") == []
