"""Whole games in JupyterLab, by each way of playing."""

import re

import pytest
from playwright.sync_api import expect

from player import (
    QUICK_SEED,
    button,
    by_dragging,
    by_keyboard,
    by_mouse_in_view,
    hear_cards,
    line,
    play_box,
    play_swap,
    read_grid,
    read_order,
    token,
)

IMPORTS = "import cookiewidgets as cw\nfrom cookiewidgets import box, swap\n"
SWAP = IMPORTS + (
    f"table = cw.CookieSwap(['You', swap.bots.random_bot], seed={QUICK_SEED}, pace=0.05)\ntable"
)
BOX = IMPORTS + "table = cw.CookieBox(seed=4, pace=20)\ntable"
WAYS = {
    "tapping": {"press": by_mouse_in_view},
    "dragging": {"drag": by_dragging},
    "keyboard": {"press": by_keyboard},
}
slow = pytest.mark.slow
each_way = pytest.mark.parametrize(
    "way", [pytest.param(way, marks=() if way == "tapping" else slow) for way in WAYS]
)


def on_a_laptop(notebook, source, way):
    """The window that a 1366 x 768 screen leaves, scrolled once to the table."""
    motion = "no-preference" if way == "tapping" else "reduce"
    nb = notebook(source, viewport=(1366, 657), reduced_motion=motion)
    nb.output(0).locator("[data-layout]").wait_for()
    nb.output(0).locator(".cw-frame").evaluate("(frame) => frame.scrollIntoView({block: 'end'})")
    return nb


@each_way
def test_cookie_swap_is_won(notebook, way):
    nb = on_a_laptop(notebook, SWAP, way)
    table = nb.output(0)
    button(table, "Rules").focus()
    listening = {"learn": hear_cards} if way == "keyboard" else {}
    assert play_swap(table, **WAYS[way], **listening) == "You win! Every stack is a set."
    assert nb.run("print(table.game.winner)") == "0\n"
    expect(table.get_by_role("log")).to_contain_text(re.compile("Ding!.*You win!"))
    expect(table.get_by_role("img", name=re.compile("^Your stack .* finished"))).to_have_count(3)


@each_way
def test_cookie_box_is_won(notebook, way):
    nb = on_a_laptop(notebook, BOX, way)
    table = nb.output(0)
    button(table, "Start").focus()
    nb.page.keyboard.press("Enter")
    assert play_box(table, **WAYS[way]) == "You win with four cards!"
    assert nb.run("print(table.game.won)") == "(4, 0)\n"
    expect(table.get_by_role("log")).to_contain_text(re.compile("every token matches.*You win"))


@slow
def test_cookie_box_is_followed_from_the_live_region(notebook):
    nb = notebook(BOX)
    table = nb.output(0)
    button(table, "Start").click()
    said = table.get_by_role("log").locator("p")
    expect(said.last).to_contain_text("Match the order")
    wrong = re.findall(r"needs (\w+)", said.last.text_content())
    shown = [
        name.split(", ")[1]
        for name in (token(table, i).get_attribute("aria-label") for i in range(9))
    ]
    assert wrong == [need for up, need in zip(shown, read_order(table), strict=True) if up != need]
    token(table, 4).press("f")
    expect(said.nth(1)).to_contain_text("You flipped the center token to")


@slow
def test_arrow_keys_stay_on_the_table_and_escape_puts_a_token_back(notebook):
    nb = notebook(BOX, "1")
    table, keys = nb.output(0), nb.page.keyboard
    button(table, "Start").press("Enter")
    expect(token(table, 0)).to_be_focused()
    for key in ("ArrowRight", "ArrowDown", "a", "d", "d", "Space"):
        keys.press(key)
    expect(token(table, 4)).to_have_attribute("aria-pressed", "true")
    keys.press("Escape")
    expect(token(table, 4)).to_have_attribute("aria-pressed", "false")
    expect(nb.page.locator(".jp-Cell")).to_have_count(2)
    keys.press("Control+s")
    nb.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")


@slow
def test_two_people_pass_the_screen_or_race_side_by_side(notebook):
    nb = notebook(
        IMPORTS + "cw.CookieSwap(['Ada', '<b>Bo</b>'], seed=4)",
        "table = cw.CookieBox(['Ada', 'Bo'], seed=4)\ntable",
    )
    cards, tokens = nb.output(0), nb.output(1)
    button(cards, "Ada is ready").click()
    play_swap(cards, turns=1)
    expect(line(cards)).to_have_text("Pass to <b>Bo</b>.")
    expect(cards.get_by_role("log")).not_to_contain_text("You hold")
    button(cards, "<b>Bo</b> is ready").click()
    expect(line(cards)).to_have_text("<b>Bo</b>, pick up one of your stacks.")
    button(tokens, "Start").click()
    expect(line(tokens)).to_contain_text("Match")
    for name in ("Ada's top left", "Bo's center", "Ada's top right", "Bo's center"):
        button(tokens, re.compile(name)).click()
    button(tokens, "Ring Bo's bell").click()
    expect(line(tokens)).to_have_text("Bo, turn the next order.")
    assert nb.run("print(table.game.moves)") == "((0, Switch(0, 2)), (1, Flip(4)), (1, Ring()))\n"


@slow
def test_widgets_work_in_boxes_with_layouts_and_links(notebook):
    nb = notebook(
        IMPORTS + "import ipywidgets\ngame = swap.Game(seed=1)\n"
        "sheet, stack = cw.CookieSheet(game.sheet), cw.CookieStack(game.stacks[0][0])\n"
        "grid = cw.TokenGrid(box.TOKENS, memory_aid=True)\n"
        "ipywidgets.VBox([ipywidgets.HBox([sheet, stack]), grid])",
        "names = ipywidgets.Dropdown(options=[str(card) for card in game.sheet])\n"
        "ipywidgets.link((names, 'value'), (sheet, 'selected'))\nnames",
        "table = cw.CookieBox(['You'], seed=4)\n"
        "ipywidgets.HBox([table, ipywidgets.VBox([cw.Experiment(int)])])",
        "cw.CookieSwap(layout={'width': '500px'})",
    )
    shown = nb.output(0)
    button(shown, "Stack, face down").click()
    for where in (", in hand", ", on the Cookie Sheet"):
        card = button(shown, re.compile(where)).nth(1)
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")
    token(shown, 0).dblclick()
    expect(shown.locator(".cw-note")).to_have_text("1 move so far.")
    nb.run("assert (sheet.selected, stack.selected) == (game.sheet[1], game.stacks[0][0][1])")
    assert nb.run("print(list(grid.grid))") == f"{read_grid(shown)}\n"
    nb.run("stack.face_up = False")
    expect(button(shown, "Stack, face down")).to_be_visible()
    nb.run("assert stack.selected is None")
    cards, names = (
        button(shown, re.compile(", on the Cookie Sheet")),
        nb.output(1).locator("select"),
    )
    expect(names).to_have_js_property("selectedIndex", 1)
    names.select_option(index=3)
    expect(cards.nth(3)).to_have_attribute("aria-pressed", "true")

    row = nb.output(2).locator(".widget-hbox").bounding_box()["width"]
    frames = [*nb.output(2).locator(".cw-frame").all(), nb.output(3).locator(".cw-frame")]
    widths = [frame.bounding_box()["width"] for frame in frames]
    assert widths == pytest.approx([row / 2, row / 2, 500], abs=10)

    button(nb.output(2), "Ring the bell").click()
    spot = button(nb.output(2), "Next order").bounding_box()
    for label in ("Next order", "Hint"):  # A double click, whose halves meet two buttons.
        button(nb.output(2), label).wait_for()
        nb.page.mouse.click(spot["x"] + spot["width"] - 20, spot["y"] + 20)
    nb.run("assert table._screen.controller.hint is None")
