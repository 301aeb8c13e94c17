"""What a room of beginners does. The screen must always end equal to the engine."""

import random
import re
import time

import pytest
from playwright.sync_api import expect

from player import button, labels, line, play_swap, token

pytestmark = pytest.mark.slow

PATIENCE = 20  # Seconds.
IMPORTS = "import time, cookiewidgets as cw\nfrom cookiewidgets import box, swap\n"
SLOW_RIVAL = "['You', lambda view: box.Flip(0)]"
ENDLESS_RACE = IMPORTS + f"table = cw.CookieBox({SLOW_RIVAL}, seed=4, pace=0.2, patience=9999)\n"
COUNT_MESSAGES = "heard = []\ntable.on_msg(lambda _, action, __: heard.append(action))\n"


def expect_soon(nb, read, wanted):
    """Read both again until they agree, as a message between page and kernel may be on its way."""
    deadline = time.monotonic() + PATIENCE
    while (found := read()) != (expected := wanted()) and time.monotonic() < deadline:
        nb.page.wait_for_timeout(100)
    assert found == expected


def expect_swap_equal(nb, table):
    code = "for card in table.game.sheet: print(f'{card}, on the Cookie Sheet')"
    cards = table.locator(".cw-tray .cw-card")
    expect_soon(nb, lambda: labels(cards), lambda: nb.run(code).splitlines())


def expect_box_equal(nb, table):
    def faces():
        names = labels(button(table, re.compile("^Your .* token")))
        return re.findall(r"token, (\w+)", " ".join(names))

    expect_soon(nb, faces, lambda: nb.run("for t in table.game.grids[0]: print(t.up)").split())


def expect_number(nb, expression, number):
    expect_soon(nb, lambda: int(nb.run(f"print({expression})")), lambda: number)


def expect_moves(nb, count):
    expect_number(nb, "len(table.game.moves)", count)


def expect_one_open_table(nb):
    """A page that reloaded now would be sent two widgets: the table and its layout."""
    expect_number(nb, "len(__import__('comm').get_comm_manager().comms)", 2)


def expect_silence(nb):
    """A table's last messages may come late, but a clock that ran on would be heard every time."""
    for _ in range(4):
        nb.run("heard.clear()")
        nb.page.wait_for_timeout(1500)
        if (heard := nb.run("print(heard)")) == "[]\n":
            return
    pytest.fail(f"The page is still sending: {heard}")


def hammer(page, table, rng, times):
    keys = ["Enter", "Space", "f", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
    spots = """(output) => [...output.querySelectorAll(".cw-under button, .cw-prompt button")]
        .map((each) => each.getBoundingClientRect())
        .map(({x, y, width, height}) => [x + width / 2, y + height / 2])"""
    table.locator(".cw-under button").first.wait_for()
    table.scroll_into_view_if_needed()
    output = table.element_handle()  # A locator would search all of JupyterLab at each step.
    for _ in range(times):
        page.mouse.click(*rng.choice(output.evaluate(spots)))
        if rng.random() < 0.4 and page.evaluate("!!document.activeElement.closest('.cw')"):
            page.keyboard.press(rng.choice(keys))
        if output.evaluate("(output) => !!output.querySelector('.cw-rules')"):
            button(table, "Got it").click()


def test_hundreds_of_random_clicks_and_keys(notebook):
    for source, expect_equal in [
        (
            IMPORTS + "table = cw.CookieSwap(seed=1, hot_hands=True, pace=0.3, odds=True)\n",
            expect_swap_equal,
        ),
        (IMPORTS + "table = cw.CookieBox(seed=1, pace=0.3)\n", expect_box_equal),
    ]:
        nb = notebook(source + COUNT_MESSAGES + "table", viewport=(1366, 1100))
        table = nb.output(0)
        hammer(nb.page, table, random.Random(1), 250)
        nb.run("with table._changing() as screen: screen.controller.set_running(False)")
        nb.page.wait_for_timeout(500)
        expect_equal(nb, table)
        assert int(nb.run("print(len(heard))")) > 50
        expect(table.get_by_role("alert")).to_have_count(0)
        expect(table.locator(".cw-ghost, [data-carried]")).to_have_count(0)


def test_one_table_shown_twice_keeps_one_clock(notebook):
    nb = notebook(
        IMPORTS + "table = cw.CookieSwap(seed=4, pace=0.1)\ndisplay(table)", "table",
        viewport=(1366, 1700),
    )  # fmt: skip
    play_swap(nb.output(0), turns=2)
    play_swap(nb.output(1), turns=2)
    expect(line(nb.output(0))).to_contain_text("Pick up")
    expect_moves(nb, 16)
    expect_swap_equal(nb, nb.output(0))
    expect(nb.page.locator(".cw [id]")).to_have_count(0)  # So none can clash between the two.


def test_twenty_tables_sit_idle_and_each_can_be_played(notebook):
    listen = "\ntable.on_msg(lambda *message: heard.append(message))\ntable"
    races = ["table = cw.CookieBox()" + listen] * 10
    swaps = ["table = cw.CookieSwap(seed=1, pace=None)" + listen] * 10
    nb = notebook(IMPORTS + "heard = []", *races, *swaps)
    expect(nb.page.locator(".cw-frame")).to_have_count(20)
    expect_silence(nb)
    play_swap(nb.output(20), turns=1)
    expect_swap_equal(nb, nb.output(20))


def test_a_restart_says_what_to_do(notebook):
    nb = notebook(IMPORTS + "table = cw.CookieSwap(seed=4, pace=None)\ntable")
    play_swap(nb.output(0), turns=1)
    nb.restart_kernel()
    button(nb.output(0), "Your stack 1, face down").click()
    expect(nb.output(0).get_by_role("alert")).to_contain_text("Run this cell again")
    nb.rerun(0)
    play_swap(nb.output(0), turns=1)
    expect_moves(nb, 4)


def test_a_cell_run_again_and_again_leaves_no_timer_no_view_and_no_table(notebook):
    counting = "table.on_msg(lambda _, action, __: heard.append(action))\n"
    running = ENDLESS_RACE + counting + "table.play(box.Flip(0))\ntable"
    nb = notebook("heard = []", running, reduced_motion="reduce")
    for _ in range(10):
        nb.rerun(1)
    expect(nb.page.locator(".cw")).to_have_count(1)
    expect_one_open_table(nb)
    nb.command("notebook:clear-all-cell-outputs")
    expect(nb.page.locator(".cw")).to_have_count(0)
    expect_silence(nb)


def test_a_table_that_was_put_away_comes_back_with_its_game_and_outlives_a_reload(notebook):
    making = "tables.append(cw.CookieSwap(seed=4, pace=None))\ntables[-1]"
    nb = notebook(IMPORTS + "import ipywidgets\ntables = []\nagain = None", making, "again")
    play_swap(nb.output(1), turns=1)
    for turns, again in enumerate(["tables[0]", "ipywidgets.VBox(tables[:1])"], start=2):
        nb.rerun(1)
        nb.run("again = None")
        nb.rerun(2)
        expect_one_open_table(nb)
        nb.run(f"again, table = {again}, tables[0]")
        nb.rerun(2)
        play_swap(nb.output(2), turns=1)
        expect_moves(nb, 4 * turns)
    nb.reload()
    expect_swap_equal(nb, nb.output(2))
    play_swap(nb.output(2), turns=1)
    expect_moves(nb, 16)


def test_a_table_that_another_cell_or_a_box_shows_outlives_its_own_cell(notebook):
    nb = notebook(
        IMPORTS + "import ipywidgets\nout = ipywidgets.Output()",
        "a, b, c = (cw.CookieSwap(seed=4, pace=None) for _ in range(3))\nwith out: display(c)",
        "a", "boxed = ipywidgets.VBox([b])", "out", "globals().get('later')",
    )  # fmt: skip
    expect(nb.output(4).locator(".cw")).to_have_count(1)
    nb.rerun(1)
    nb.run("later = boxed")
    nb.rerun(5)
    for shown in (nb.output(2), nb.output(4).locator(".cw").first, nb.output(5)):
        play_swap(shown, turns=1)
        expect(shown.locator(".cw-news")).to_contain_text("greedy_bot")


def test_a_race_waits_while_it_is_out_of_sight(notebook):
    nb = notebook(ENDLESS_RACE + COUNT_MESSAGES + "table", "print('\\n' * 60)", "'end'")
    button(nb.output(0), "Start").click()
    nb.output(2).scroll_into_view_if_needed()
    expect_silence(nb)
    rival = nb.output(0).get_by_role("img", name="bot's grid")
    before = rival.get_attribute("aria-label")
    rival.scroll_into_view_if_needed()
    expect(rival).not_to_have_attribute("aria-label", before)


def test_a_busy_kernel_neither_loses_clicks_nor_lets_the_bots_catch_up_in_a_burst(notebook):
    nb = notebook(ENDLESS_RACE + "table", "1")
    table = nb.output(0)
    button(table, "Start").click()
    expect(line(table)).to_contain_text("Match")
    nb.run("began, before = time.monotonic(), len(table.game.moves)")
    nb.page.evaluate(
        """(code) => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({ code }) }""",
        "while time.monotonic() < began + 3: cw.simulate(swap.Game, [swap.bots.random_bot] * 2)",
    )
    for cell in range(3):
        token(table, cell).dblclick()
    nb.run("pass")
    button(table, "Pause").click()
    expect(line(table)).to_contain_text("Paused")
    assert (
        nb.run("print([m for s, m in table.game.moves if s == 0])")
        == "[Flip(0), Flip(1), Flip(2)]\n"
    )
    nb.run("assert len(table.game.moves) - before - 4 <= (time.monotonic() - began) / 0.16")
    expect_box_equal(nb, table)


def test_on_a_slow_connection_quick_clicks_all_arrive_in_order(notebook_alone):
    nb = notebook_alone(IMPORTS + "table = cw.CookieBox(['You'], seed=4)\ntable")
    nb.page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 700); };
    }""")
    table = nb.output(0)
    for cell in (0, 1, 2, 2, 3, 8):
        token(table, cell).click()
    button(table, "Ring the bell").dblclick()
    expect(line(table)).to_contain_text("next order")
    moves = nb.run("print([move for _, move in table.game.moves])")
    assert moves == "[Switch(0, 1), Flip(2), Switch(3, 8), Ring()]\n"
    expect_box_equal(nb, table)


def test_an_illegal_click_and_a_bot_s_error_are_explained(notebook):
    nb = notebook(
        IMPORTS + "def mine(view):\n    return view.hand[0]\ncw.CookieSwap(['You', mine], seed=1)"
    )
    table = nb.output(0)
    expect(line(table)).to_contain_text("Pick up")
    before = labels(table.locator(".cw-under button"))
    table.locator(".cw-tray button").first.click()
    expect(table.locator(".cw-refusal")).to_have_text("Pick up one of your stacks before you swap.")
    assert labels(table.locator(".cw-under button")) == before
    play_swap(table, turns=1)
    expect(table.get_by_role("alert")).to_contain_text("Line 4, in mine: return view.hand[0]")
