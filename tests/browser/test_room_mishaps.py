"""Hurried clicks, changes of mind and a bad network: none may spoil a class."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from bad_network import BadNetwork
from chromium import open_page
from cookiewidgets.embed.script import as_script
from cookiewidgets.room.plan import opener_or_script
from nginx import free_port, proxying
from player import A_MOMENT, button, calmly, labels, line, make_order, token
from room_in_memory import IMPORTS
from rooms import PHONE, SHORT_COUNTDOWNS, SKIPPING_TIME, join, running_room, student

pytestmark = pytest.mark.slow

LECTURE = """[
    cw.Experiment(lambda: random.randrange(15), exact=dict.fromkeys(range(15), 1 / 15)),
    question("q", prompt="Which? " * 40, options=[c + " word" * 12 for c in "ABCDEF"], answer=...),
    same_deal(cw.CookieSwap(seed=1)),
]"""
HOST_GOES_SOON = "import cookiewidgets.room.room as module\nmodule.HOST_GONE_AFTER = 1\n"
STOP_THE_CLOCK_AT_AN_ANSWER = """() => {
  const labels = () => [...document.querySelectorAll("button")].map((b) => b.textContent).join();
  const before = labels();
  const watcher = new MutationObserver(() => {
    if (labels() === before) return;
    const now = performance.now();
    performance.now = () => now;
    watcher.disconnect();
  });
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
IS_IN_VIEW = """(all) => all.every((each) => {
  const [own, list] = [each, each.parentElement].map((part) => part.getBoundingClientRect());
  return own.top >= list.top && own.bottom <= list.bottom;
})"""


@pytest.fixture
def opened(browser):
    """`opened(**options)` is a new page."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(open_page(browser, **options))


class Press:
    """A click on the spot where a button is now, or a key pressed with the focus on it."""

    def __init__(self, page, name, key=None):
        self.page, self._key, control = page, key, button(page, name)
        control.focus()
        self._spot = control.bounding_box()
        page.wait_for_timeout(A_MOMENT)

    def __call__(self):
        if self._key:
            return self.page.keyboard.press(self._key)
        x, y, width, height = self._spot.values()
        return self.page.mouse.click(x + width / 2, y + height / 2)


def twice(press):
    """By the page's clock, the second press comes just as the page answers the first."""
    press.page.evaluate(STOP_THE_CLOCK_AT_AN_ANSWER)
    press()
    press.page.wait_for_function("() => Object.hasOwn(performance, 'now')")
    press()
    press.page.evaluate("delete performance.now")


def expect_footer(projector, words):
    projector.wait_for_timeout(300)  # Long enough for a second press to have shown.
    expect(projector.locator("footer")).to_contain_text(words)


def test_a_hurried_host_can_take_back_every_step(opened, tmp_path):
    projector, phone = opened(viewport=(1280, 720), reduced_motion="reduce"), opened(**PHONE)
    with running_room(tmp_path, SHORT_COUNTDOWNS + IMPORTS + LECTURE) as server:
        projector.goto(server.host)
        join(phone, server.join, "Adda")
        calmly(button(phone, "Join as someone else"))
        calmly(button(phone, "Stay as Adda"))
        calmly(button(phone, "Join as someone else"))
        phone.get_by_label("Your name").fill("Ada")
        calmly(button(phone, "Join"))
        names = projector.locator(".room-wall li")
        expect(names).to_have_text(["Ada"])
        for n in range(40):
            student(server, f"Alexandria Wood {n}").close()
        expect(names.first).to_have_text("Alexandria Wood 39")
        assert names.evaluate_all(IS_IN_VIEW)

        twice(Press(projector, "Start"))
        expect_footer(projector, "Undo StartStart drawing")
        bar = phone.get_by_role("slider").first
        for share in ("40", "60", "80", "100"):
            bar.click(position={"x": 5, "y": 0.5})
            expect(bar).to_have_attribute("aria-valuenow", share)
        twice(Press(projector, "Start drawing", "Enter"))
        expect_footer(projector, "Undo Start drawingReveal")
        twice(Press(projector, "Reveal"))
        expect(projector.locator(".cw-row-name")).to_have_text("Exact")
        twice(Press(projector, "Undo Reveal"))
        expect_footer(projector, "Undo Start drawingReveal")
        expect(phone.locator(".cw-exactly")).to_have_count(0)

        twice(Press(projector, "Next"))
        expect_footer(projector, "2 of 3")
        phone.locator(".cw-option").first.tap()
        expect(phone.get_by_text("Your vote is in.", exact=True)).to_be_in_viewport(ratio=1)

        calmly(button(projector, "Next"))
        calmly(button(projector, "Start"))
        expect(line(phone)).to_contain_text("pick up")
        button(phone, "Your stack 1, face down").tap()
        holding = "Ada, swap a card with one on the Cookie Sheet."
        expect(line(phone)).to_have_text(holding)
        calmly(button(projector, "Undo Start"))
        expect(phone.get_by_text("It starts soon")).to_be_visible()
        calmly(button(projector, "Undone rounds"))
        calmly(button(projector, "Resume round 1"))
        expect(line(phone)).to_have_text(holding)
        calmly(button(projector, "Reveal"))
        calmly(button(projector, "Stop the games"))
        expect(phone.locator("h1")).to_have_text("Nobody scored")
        cards = projector.locator(".cw-stack .cw-face")
        expect(cards).to_have_count(24)
        for card in (cards.first, cards.last):
            expect(card).to_be_visible()
            expect(card).to_be_in_viewport(ratio=0.99)
            assert card.bounding_box()["width"] > 720 / 14

        twice(Press(projector, "New class", "Enter"))
        calmly(button(projector, "Start a new class"))
        expect(projector.get_by_text("Waiting for players")).to_be_visible()
        expect(phone.get_by_role("alert")).to_contain_text("That class is over")
        expect(phone.get_by_label("Code")).to_have_value("")
        phone.reload()
        phone.get_by_label("Your name").wait_for()
        calmly(button(projector, "Earlier classes"))
        calmly(button(projector, f"Back to class {server.code}"))
        expect(cards).to_have_count(24)
        expect(phone.locator("h1")).to_have_text("Nobody scored")


def flip(page):
    expect(line(page)).to_contain_text("Match the order")
    before = token(page, 0).get_attribute("aria-label")
    token(page, 0).press("f")
    expect(token(page, 0)).not_to_have_attribute("aria-label", before)


def test_a_game_waits_for_a_host_who_moves_on_and_a_bot_stands_in_for_a_sleeper(opened, tmp_path):
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    projector, ada, bo = opened(reduced_motion="reduce"), opened(**PHONE), opened(**PHONE)
    script = SHORT_COUNTDOWNS + SKIPPING_TIME + IMPORTS + "cw.CookieBox(seed=1)"
    with running_room(tmp_path, script) as server:
        projector.goto(server.host)
        for page in (ada, bo):
            join(page, server.join, "Sam")
        button(projector, "Start").click()
        flip(ada)
        flip(bo)
        before = [labels(page.locator("button.cw-token")) for page in (ada, bo)]
        twice(Press(projector, "Next", "Enter"))
        expect(projector.get_by_role("dialog")).to_contain_text("Pause 1 game")
        calmly(button(projector, "Pause the games"))
        expect(bo.get_by_text("That is all")).to_be_visible()
        server.skip(61)
        calmly(button(projector, "Back"))
        for page, tokens in zip((ada, bo), before, strict=True):
            expect(line(page)).to_contain_text("Match the order")
            assert labels(page.locator("button.cw-token")) == tokens
        flip(ada)
        expect(bo.locator(".cw-place b")).to_have_text(["Sam 2", "Sam"])

        bo.evaluate(hide, True)
        server.skip(10)
        rival = ada.locator(".cw-rivals .cw-plate b")
        expect(rival).to_have_text("Sam 2 (bot)", timeout=60_000)
        bo.evaluate(hide, False)
        expect(rival).to_have_text("Sam 2")
        expect(bo.locator("main:not([inert]) .cw-front .cw-plate b")).to_have_text("Sam 2")


def test_friends_leave_come_back_and_start_again_with_no_host(opened, tmp_path):
    """They play lesson 2's opener, where a wrong ring must not end the try."""
    ada, bo, curious = opened(**PHONE), opened(**PHONE), opened()
    opener = as_script(opener_or_script("2")).source
    with running_room(tmp_path, SHORT_COUNTDOWNS + HOST_GOES_SOON + opener) as server:
        assert "play without a host" in "".join(server.process.stdout.readline() for _ in range(3))
        curious.goto(server.host)
        expect(curious.get_by_text("Waiting for players")).to_be_visible()
        curious.close()
        for page, name in [(ada, "Ada"), (bo, "Bo")]:
            join(page, server.join, name)
        calmly(button(ada, "Start"))
        expect(line(ada)).to_contain_text("Match the order")
        button(ada, "Ring the bell").tap()
        expect(ada.locator(".cw-refusal")).to_contain_text("Not yet")
        make_order(ada)
        button(ada, "Ring the bell").tap()
        expect(line(ada)).to_contain_text("Ada wins")

        button(bo, "Leave").tap()
        calmly(button(bo, "Back to my game"))
        button(ada, "Leave the table").tap()
        twice(Press(ada, "End everyone's round"))
        expect(token(bo, 0)).to_be_visible()
        calmly(button(ada, "Yes, end it"))
        expect(bo.locator("tbody tr")).to_have_text(["1Ada11", "2Bo00"])
        calmly(button(bo, "Resume the last round"))
        expect(token(bo, 0)).to_be_visible()


def test_a_vote_survives_a_slow_network_that_drops_behind_an_https_proxy(opened, tmp_path):
    projector, phone = (opened(ignore_https_errors=True, **more) for more in ({}, PHONE))
    script = IMPORTS + "question('q', options=['A', 'B'], answer='B')"
    proxy_port, room_port = free_port(), free_port()
    with closing(BadNetwork(proxy_port)) as network, proxying(tmp_path, proxy_port, room_port):
        flags = ["--port", str(room_port), "--url", f"https://127.0.0.1:{network.port}/room"]
        with running_room(tmp_path, script, *flags) as server:
            projector.goto(server.host)
            join(phone, server.join, "Ada")
            network.delay = 0.4
            twice(Press(projector, "Start"))  # The answer to the first takes almost a second.
            button(phone, "A").tap()
            expect(projector.get_by_text("1 of 1 have voted")).to_be_visible()

            network.delay = 0.05
            for mishap, option in [(network.drop, "B"), (network.silence, "A")]:
                mishap()
                expect(phone.get_by_text("No connection")).to_be_visible()
                expect(phone.locator("[aria-pressed=true]")).not_to_contain_text(option)
                button(phone, option).click()
                expect(button(phone, option)).to_have_attribute("aria-pressed", "true")
            expect(projector.get_by_role("alert")).to_have_count(0)
            button(projector, "Download").click()
            with projector.expect_download() as download:
                button(projector, "1-votes.csv").click()
            assert download.value.path().read_text("utf-8-sig").split()[1:] == ["1,Ada,A,False"]
