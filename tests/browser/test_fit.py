"""All that a move needs is in view, for any table, in any room, through a whole game."""

import random
from functools import cache

import pytest
from playwright.sync_api import expect

from bare_page import resize, show
from chromium import open_page
from clicks import click, shown
from cookiewidgets import box, swap
from player import button, token
from scenes import BOXER, SCENES, SWAPPER, BoxTable, SwapTable

pytestmark = pytest.mark.slow

ROOMS = {
    "a notebook on a laptop": (940, 536),
    "a column of a manual": (650, 640),
    "a phone": (390, 664),
    "a notebook on a phone": (310, 560),
    "a phone on its side": (800, 360),
}
TABLES = {
    "swap": lambda: SwapTable(seed=1, pace=None),
    "swap, one stack": lambda: SwapTable(seed=1, pace=None, stacks=1),
    "swap, three people": lambda: SwapTable(
        ["Ada", "Bo", SWAPPER], seed=1, pace=None, stacks=[3, 4, 3], memory_aid=True
    ),
    "swap, five with odds": lambda: SwapTable(
        ["You", *[SWAPPER] * 4], seed=1, pace=None, odds=True, memory_aid=True
    ),
    "swap, seven stacks": lambda: SwapTable(seed=1, pace=None, stacks=7, reveal=True),
    "hot hands": lambda: SwapTable(["You", SWAPPER, SWAPPER], seed=1, pace=None, hot_hands=True),
    "box": lambda: BoxTable(seed=4, pace=None, memory_aid=True),
    "box, practice": lambda: BoxTable(["You"], seed=4),
    "box, three rivals": lambda: BoxTable(["You", *[BOXER] * 3], seed=4, pace=None),
    "box, two people and a bot": lambda: BoxTable(["Ada", "Bo", BOXER], seed=4, pace=None),
    "box, three people": lambda: BoxTable(["Ada", "Bo", "Cy"], seed=4),
    "box, four people": lambda: BoxTable(["Ada", "Bo", "Cy", "Di"], seed=4),
}
CANNOT_FIT = {
    "a phone": {"box, three people", "box, four people"},
    "a column of a manual": {"box, four people"},
    "a notebook on a phone": {"box, two people and a bot", "box, three people", "box, four people"},
    "a phone on its side": {"swap, five with odds", "box, three people", "box, four people"},
}
NEEDED = ".cw-prompt, .cw-tray, .cw-front .cw-place, .cw-ticket, .cw-bell, button"
PROBLEMS = """async ([snapshots, needed]) => {
  const problems = new Set();
  for (const snapshot of snapshots) {
    await showSnapshot(snapshot);
    if (document.querySelector(".cw-cramped").checkVisibility()) problems.add("says so");
    const parts = [...document.querySelectorAll(needed)].filter((each) => each.checkVisibility());
    const areas = parts.map((each) => each.getBoundingClientRect());
    parts.forEach((part, i) => {
      const { left, right, bottom, width, height, x, y } = areas[i];
      const name = part.ariaLabel ?? part.className;
      if (left < -1 || right > innerWidth + 1) problems.add(`too wide: ${name}`);
      if (bottom > innerHeight) return problems.add("too tall");
      if (!part.matches("button") || part.closest(".cw-odds")) return;
      if (Math.min(width, height) < 43.5) problems.add(`too small: ${name}`);
      if (!part.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        problems.add(`covered: ${name}`);
    });
  }
  return [...problems].sort();
}"""


@pytest.fixture(scope="module")
def page(browser):
    with open_page(browser, reduced_motion="reduce", has_touch=True) as page:
        yield page


@cache
def whole_game(name):
    """Snapshots from the deal to the end: the first few, and then a sample."""
    table, rng = TABLES[name](), random.Random(1)
    snapshots = [shown(table)]
    random.seed(1)
    while not table.game.over:
        seat = rng.choice([s for s in table.game.to_move if s in table.controller.people])
        bot = swap.bots.memory_bot if isinstance(table, SwapTable) else box.bots.shortest_bot
        table.play(bot(table.game.view(seat)), seat)
        snapshots.append(shown(table))
    held_up = [each for each in snapshots if each["prompt"].get("button")]
    return [*snapshots[:3], *rng.sample(snapshots, min(5, len(snapshots))), *held_up[-3:]]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("name", TABLES)
def test_all_that_a_move_needs_is_in_view_or_the_table_says_so(page, name, room):
    page.set_viewport_size(dict(zip(("width", "height"), ROOMS[room], strict=True)))
    show(page, TABLES[name]())
    expected = ["says so", "too tall"] if name in CANNOT_FIT.get(room, ()) else []
    assert page.evaluate(PROBLEMS, [whole_game(name), NEEDED]) == expected


def test_rivals_shrink_before_your_own_cards(page):
    table = show(page, SCENES["swap-five"]())
    sizes = []
    for height in (560, 440):
        resize(page, 940, height)
        parts = (".cw-rivals .cw-stack", ".cw-hand .cw-card")
        sizes.append([table.locator(part).first.bounding_box()["width"] for part in parts])
    assert sizes[1][0] / sizes[0][0] < sizes[1][1] / sizes[0][1]


@pytest.mark.parametrize("scene", [s for s in SCENES if s.startswith(("experiment", "replay"))])
def test_experiments_and_replays_fit_too_and_no_bar_is_hidden(page, scene):
    screen = show(page, SCENES[scene]())
    for width, height in list(ROOMS.values())[:3]:
        resize(page, width, height)
        assert screen.bounding_box()["height"] <= height
        for bar in screen.locator(".cw-column").all():
            area = bar.bounding_box()
            assert area["x"] + area["width"] <= width


def test_the_odds_are_large_enough_to_read_and_open_over_a_narrow_table(page):
    table = show(page, SCENES["swap-odds-five"]())
    resize(page, 940, 536)
    panel = table.get_by_role("group", name="Live odds")
    sizes = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    assert min(panel.locator("td, th, b, p, small").evaluate_all(sizes)) >= 13
    assert panel.evaluate("(panel) => panel.scrollHeight <= panel.clientHeight")
    resize(page, 390, 664)
    expect(panel).to_be_hidden()
    button(table, "Show odds").tap()
    expect(panel.locator("table")).to_be_in_viewport(ratio=1)


def swipe(page, start, end):
    touch = page.context.new_cdp_session(page)
    (x, top), (_, bottom) = (
        (area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)
        for area in (start.bounding_box(), end.bounding_box())
    )
    for step in range(9):
        point = {"x": x, "y": top + (bottom - top) * step / 8}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("settled()")


@pytest.mark.parametrize(("above", "moves"), [(0, [["switch", 3, 0]]), (200, [])])
def test_a_swipe_moves_a_token_only_when_the_whole_table_is_in_view(page, above, moves):
    page.set_viewport_size({"width": 390, "height": 664})
    table = show(page, TABLES["box"]())
    page.evaluate(f"document.body.style.paddingTop = '{above}px'; settled()")
    swipe(page, token(table, 3), token(table, 0))
    assert page.evaluate("sent.map((action) => action.move)") == moves
    assert page.evaluate("scrollY > 0") == (not moves)


def test_a_phone_is_told_of_no_keys_and_its_buttons_have_words(page):
    page.set_viewport_size({"width": 390, "height": 664})
    table = show(page, SCENES["box-opening"]())
    assert button(table, "New game").inner_text() == "New game"
    button(table, "Rules").tap()
    assert not {"F", "F,", "Enter"} & set(table.inner_text().split())


def test_no_bot_moves_behind_the_rules_card(page):
    race = BoxTable(seed=4, pace=0.3)
    table = show(page, race)
    button(table, "Rules").click()
    page.evaluate("(now) => showSnapshot(now)", click(race, "start"))
    page.wait_for_timeout(800)
    assert page.evaluate("sent") == []
    button(table, "Got it").click()
    page.wait_for_function("sent[0]?.type === 'tick'")


def test_a_hint_stays_until_the_move_is_made(page):
    practice = TABLES["box, practice"]()
    hint = click(practice, "hint")["prompt"]["line"]
    table = show(page, practice)
    table.locator("[data-hinted]").first.click()
    expect(table.locator(".cw-line")).to_have_text(hint)
    expect(table.locator(".cw-news")).to_contain_text("Tap it again")


def test_advice_is_set_as_code_and_the_tray_has_its_name(page):
    table = show(page, SCENES["swap-fault"]())
    expect(table.get_by_role("alert").locator("code").first).to_have_text("view.hand")
    assert "`" not in table.inner_text()
    expect(table.locator(".cw-tray > b")).to_have_text("Cookie Sheet")
