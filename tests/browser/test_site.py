"""The course as a web site: real JupyterLite, under a sub-path, with every other host refused."""

import gzip
import io
import json
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

import other_browsers
from axe import violations
from chromium import ELSEWHERE, FLAGS, find_chromium, open_page
from cookiewidgets.embed.runtime import SETTING
from course import LESSONS, ROOT, answers, copy_data, solved
from jupyter_lab import write_notebook
from lite_site import (
    PATIENCE,
    build,
    lesson_address,
    outputs,
    run_in_its_place,
    saved,
    wait_until_run,
)
from player import button, line, play_swap
from web import serving_folder

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("pyodide"), pytest.mark.timeout(600)]
LUCKY = "03-lucky-deal.ipynb"
SHORT = "03b-events.ipynb"
STUCK = ["six = 6; print('Hello')", "while True: pass", "six * 7"]
BOTS = [
    "import cookiewidgets as cw\nfrom cookiewidgets import swap\n"
    "from cookiewidgets.lessons import save_bot\n"
    "def mine(view):\n    return swap.bots.greedy_bot(view)\n"
    "def endless(view):\n    while True:\n        pass",
    "cw.tournament(swap.Game, {'mine': mine, 'greedy': swap.bots.greedy_bot}, deals=3)",
    "save_bot(mine)",
    "cw.simulate(swap.Game, [endless, mine])",
    "cw.check_bot(swap.Game, endless)",
]
LIBRARIES = [
    "import random, sys\n"
    "print('cookiewidgets.widgets.replay' in sys.modules, random.random(), end=' ')\n"
    "import pyodide_js\nprint(list(pyodide_js.loadedPackages.to_py()))",
    "%time from dice import total\nfrom dice import total\nprint('Total', total)",
    "import numpy as np\nprint(np.linalg.det(np.eye(2) * 2), np.random.default_rng(1).integers(9))",
    "import toml\nprint(toml.dumps({'pure': 1}))",
]


@pytest.fixture(scope="module")
def host(tmp_path_factory, pyodide):
    """A folder with the course at stats/101, and an instructor's notebooks at stats/own."""
    folder, own = tmp_path_factory.mktemp("host"), tmp_path_factory.mktemp("own")
    for lesson in LESSONS:
        (own / lesson.name).write_text(solved(lesson), "utf-8")
    copy_data(own)
    write_notebook(own / "stuck.ipynb", STUCK + BOTS)
    write_notebook(own / "libraries.ipynb", LIBRARIES)
    (own / "dice.py").write_text("import numpy\ntotal = numpy.arange(7).sum()")
    build(folder / "stats" / "101")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SETTING, str(own))  # A distribution with no NumPy, so that pip is asked.
        build(folder / "stats" / "own", *sorted(own.iterdir()))
    with serving_folder(folder) as address:
        yield folder / "stats", f"{address}/stats"


@contextmanager
def page_that_stays_home(browser):
    asked = []
    with open_page(browser, viewport=(1366, 657), reduced_motion="reduce") as page:
        page.context.on("request", lambda request: asked.append(request.url))
        yield page
    assert not list(filter(ELSEWHERE.match, asked))


@pytest.fixture
def page(browser):
    with page_that_stays_home(browser) as page:
        yield page


@contextmanager
def on_a_computer(browser, profile):
    """A whole browser, whose profile is still there after it is closed."""
    options = {"executable_path": find_chromium(), "args": FLAGS, "reduced_motion": "reduce"}
    with browser.browser_type.launch_persistent_context(profile, **options) as context:
        yield context.new_page()


def test_the_site_is_small_and_holds_no_answer_key(host):
    files = [path for path in (host[0] / "101").rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 66_000_000
    assert not (host[0] / "101" / "static" / "pyodide" / "libraries").exists()
    (archive,) = (path for path in files if path.name.startswith("packages-"))
    packed = zipfile.ZipFile(io.BytesIO(gzip.decompress(archive.read_bytes()))).namelist()
    names = [*map(str, files), *(name for name in packed if name.startswith("cookiewidgets"))]
    assert not [name for name in names if re.search("instructor|solve.py|guide.md|opener", name)]


def test_the_front_page_has_a_game_and_the_paths(host, page):
    page.goto(f"{host[1]}/101/")
    page.frame_locator("iframe").locator(".cw-frame").wait_for(timeout=PATIENCE)
    table = page.frame_locator("iframe").locator("#table")
    play_swap(table, turns=1)
    expect(page.locator("#lessons a")).to_have_count(len(LESSONS))
    expect(page.locator("#lessons li").nth(4)).to_contain_text(re.compile("Week 5 .*An Owl"))
    assert violations(page) == []
    button(page, "Programming").click()
    expect(page.locator("#lessons a").nth(3)).to_contain_text("ten lines")
    button(page, "Cookie Box").click()
    expect(line(table)).to_contain_text("Press Start", timeout=PATIENCE)
    page.set_viewport_size({"width": 360, "height": 664})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.fixture(scope="class")
def started(host, browser):
    with page_that_stays_home(browser) as page:
        page.goto(lesson_address(f"{host[1]}/own", LESSONS[0].name))
        wait_until_run(page)
        yield page


class TestSolvedLessons:
    """They share one Python, which takes several times longer to start than most take to run."""

    def test_the_first_runs_by_itself_and_stays_at_its_top(self, started):
        expect_solved(started, LESSONS[0])
        expect(started.locator(".jp-Notebook h1").first).to_be_in_viewport()

    @pytest.mark.parametrize(
        "lesson", [each for each in LESSONS[1:] if each.name != SHORT], ids=lambda each: each.stem
    )
    def test_each_of_the_others_runs(self, started, lesson):
        """The short lesson runs in the test with no network."""
        run_in_its_place(started, json.loads(solved(lesson)))
        expect_solved(started, lesson)


def expect_solved(page, lesson):
    shown, title = outputs(page), nbformat.read(lesson, 4).cells[0].source.splitlines()[0]
    expect(page.locator(".jp-Notebook h1").first).to_contain_text(title.split()[1])
    assert not [each for each in shown if "traceback" in each or each.get("name") == "stderr"]
    assert re.match(r"(\d+) of \1 solved", "".join(shown[-1]["data"]["text/plain"]))
    expect(page.locator(".cw-stage").first).to_be_attached()
    expect(page.locator(".cw-stage:empty")).to_have_count(0)


@pytest.mark.parametrize("name", ["webkit", "firefox"])
def test_a_solved_lesson_runs_in_other_browsers(host, name):
    options = {"waits_for_pages": False} if name == "webkit" else {}
    with getattr(other_browsers, name)(**options) as driver:
        from selenium.common import WebDriverException
        from selenium.webdriver.support.wait import WebDriverWait

        driver.get(lesson_address(f"{host[1]}/own", SHORT))
        driver.implicitly_wait(0)
        waiting = WebDriverWait(driver, PATIENCE / 1000, 2, [WebDriverException])
        count = len(answers(ROOT / "notebooks" / SHORT))
        all_solved = f"//b[text()='{count} of {count} solved.']"
        waiting.until(lambda _: driver.find_element("xpath", all_solved))
        draws = other_browsers.Table(driver, "An Owl, or something red?")
        draws.click("100")
        assert draws.goes_on("100 draws")


def test_an_endless_cell_is_stopped_and_then_bots_play_are_downloaded_and_are_stopped(host, page):
    page.goto(lesson_address(f"{host[1]}/own", "stuck.ipynb"))
    button(page, "Stop it").click(timeout=PATIENCE)
    wait_until_run(page)
    shown = [each for each in outputs(page) if each.get("data") != {}]  # Not the progress bar.
    hello, stopped, product, standings, _, error, report = shown
    assert (hello["text"], product["data"]["text/plain"]) == ("Hello\n", "42")
    assert stopped["text"].startswith("Stopped")
    assert "mine" in standings["data"]["text/plain"]
    assert "while True" in str(error["traceback"])
    assert "while True" in report["data"]["text/plain"]
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my_bot.py").click()
    assert "def mine(view)" in download.value.path().read_text()


def test_libraries_load_when_imported_and_all_works_again_with_no_network(host, page):
    def run_libraries():
        page.goto(lesson_address(site, "libraries.ipynb"))
        wait_until_run(page)
        printed = "".join(each["text"] for each in outputs(page))
        assert re.search(r"Total 21\n4.0 4\npure = 1", printed)
        is_from_snapshot, luck, loaded = printed.split()[:3]
        assert (is_from_snapshot, loaded) == ("True", "[]")
        return luck

    with serving_folder(host[0]) as address:
        site = f"{address}/own"
        luck = run_libraries()
        page.wait_for_function("document.body.dataset.kept === 'true'", timeout=PATIENCE)
        assert page.request.get(page.locator("link[rel=icon]").evaluate("link => link.href")).ok
    assert run_libraries() != luck
    page.goto(f"{site}/")
    page.locator("#lessons a:has-text('An Owl, or')").click()
    text = page.frame_locator("#cookiewidgets-text")
    expect(text.locator("h1")).to_have_text("An Owl, or something red?", timeout=PATIENCE)
    wait_until_run(page)
    expect(page.locator("#cookiewidgets-text")).to_have_count(0)
    expect_solved(page, ROOT / "notebooks" / SHORT)


def test_half_of_lesson_3_is_there_on_return_on_another_computer_and_after_a_correction(
    host, browser, tmp_path
):
    shutil.copytree(host[0] / "101", host[0] / "102")
    site, row = f"{host[1]}/102", "#lessons a:has-text('How lucky')"
    with on_a_computer(browser, tmp_path / "school") as page:
        page.goto(site)
        page.locator(row).click()
        wait_until_run(page)
        page.get_by_role("slider", name="Your prediction for (2, 1, 1)").first.click()
        for number, option in enumerate(["The same as ever", "10 stacks", "6"]):
            question = page.locator(".cw-question").nth(number)
            button(question, option).click()
            expect(question).to_contain_text("Ding!")
        page.evaluate(TYPE, ["two_pairs", "mine = 'kept'"])
        saved(page)

    with on_a_computer(browser, tmp_path / "school") as page:
        page.goto(f"{host[1]}/101/")
        expect(page.locator("#continue")).to_contain_text("Start: Enough Python")
        page.goto(site)
        expect(page.locator(row)).to_contain_text("3 of 11")
        with page.expect_download() as download:
            button(page, "Download all my work").click()
        download.value.save_as(tmp_path / "work.zip")
        page.get_by_role("link", name="Continue: How lucky").click()
        expect_half_of_lesson_3(page)
        expect_a_reload_to_keep_the_place(page)
    assert zipfile.ZipFile(tmp_path / "work.zip").namelist() == [LUCKY]

    corrected = nbformat.read(LESSONS[2], as_version=4)
    corrected.cells[0].source += "\n\nA corrected line."
    nbformat.write(corrected, tmp_path / LUCKY)
    build(host[0] / "102", tmp_path / LUCKY)
    with on_a_computer(browser, tmp_path / "home") as page:
        page.goto(site)
        page.locator("#chosen").set_input_files(tmp_path / "work.zip")
        expect(page.locator(row)).to_contain_text("3 of 11")
        page.locator(row).click()
        button(page, "Get the new version").click(timeout=PATIENCE)
        expect(page.get_by_text("A corrected line.").last).to_be_visible(timeout=PATIENCE)
        expect_half_of_lesson_3(page)
        expect(button(page, "Get the new version")).to_have_count(0)
        page.get_by_role("link", name="An Owl, or").click()
        page.wait_for_url(re.compile("03b-events"))
        page.goto(site)
        with page.expect_download() as download:
            button(page, "Download all my work").click()
        assert "03-lucky-deal (earlier).ipynb" in zipfile.ZipFile(download.value.path()).namelist()


TYPE = """([id, line]) => {
  const cells = [...jupyterapp.shell.currentWidget.context.model.cells];
  const { sharedModel } = cells.find((cell) => cell.id === id);
  sharedModel.setSource(`${line}\n${sharedModel.getSource()}`);
}"""


def expect_a_reload_to_keep_the_place(page):
    cell = page.locator(".jp-Cell", has_text="'kept'")
    cell.evaluate("(cell) => cell.scrollIntoView()")
    expect(page.locator(".jp-Cell").first).not_to_be_in_viewport()
    page.reload()
    wait_until_run(page)
    expect(cell).to_be_in_viewport()


def expect_half_of_lesson_3(page):
    wait_until_run(page)
    expect(page.locator(".cw-question[data-tone=right]")).to_have_count(3)
    expect(page.get_by_text("3 of 11 solved.")).to_be_attached()
    pair = page.get_by_role("slider", name="Your prediction for (2, 1, 1)").first
    expect(pair).to_have_attribute("aria-valuenow", "50")
    expect(page.locator(".cm-line", has_text="'kept'")).to_have_count(1)


def test_bringing_work_back_overwrites_nothing_and_a_bad_file_changes_nothing(host, page, tmp_path):
    page.goto(f"{host[1]}/101/")
    said, bot = page.locator("#said"), tmp_path / "my_bot.py"
    for text, message in [("one", "Brought back 1 file."), ("two", "my_bot (earlier).py")]:
        bot.write_text(text)
        with zipfile.ZipFile(tmp_path / f"{text}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(bot, "bots/my_bot.py")
            archive.writestr("__MACOSX/._my_bot.py", "")
        page.locator("#chosen").set_input_files(tmp_path / f"{text}.zip")
        expect(said).to_contain_text(message)
    for name in ("cut.zip", "empty.ipynb"):
        (tmp_path / name).write_bytes((tmp_path / "two.zip").read_bytes()[:40])
        page.locator("#chosen").set_input_files(tmp_path / name)
        expect(said).to_contain_text(f"Nothing was changed: {name}")
    with page.expect_download() as download:
        button(page, "Download all my work").click()
    archive = zipfile.ZipFile(download.value.path())
    files = {name: archive.read(name) for name in archive.namelist()}
    assert files == {"bots/my_bot.py": b"two", "bots/my_bot (earlier).py": b"one"}


MERGE = """async ([old, mine, now]) => {
  const folder = new URL("extensions/cookiewidgets-site/static/", location.href);
  const { merged } = await import(`${folder}editions.js`);
  const { combined } = await import(`${folder}tabs.js`);
  const { crc32 } = await import(`${folder}zip.js`);
  const edition = old.map((text) => [text[0], crc32(new TextEncoder().encode(text)), text]);
  const cell = (source) => ({ id: source[0], cell_type: "code", source, metadata: {} });
  const book = (texts) => ({ cells: texts.map(cell), metadata: { cookiewidgets: { edition } } });
  const shown = ({ cell_type, source }) =>
    cell_type === "code" ? source : `set aside: ${source.split("\\n").slice(3, -1).join("\\n")}`;
  const results = [merged(book(mine), book(now)), combined(book(old), book(mine), book(now))];
  return results.map(({ cells }) => cells.map(shown));
}"""


def test_two_edits_of_a_notebook_lose_nothing_and_leave_one_answer_to_run(host, page):
    page.goto(f"{host[1]}/101/")
    old = ["a", "b", "c", "d", "e", "f\n...\nend"]
    mine = ["a", "b mine", "x mine", "c mine", "d", "e mine", "f\nmine\nend"]
    now = ["a new", "n", "b", "c new", "f new\n...\nend"]
    start, both = ["a new", "n", "b mine", "x mine"], "f new\nmine\nend"
    assert page.evaluate(MERGE, [old, mine, now]) == [
        [*start, "c new", "set aside: c mine", "set aside: e mine", both],  # A correction.
        [*start, "c mine", "set aside: c new", "e mine", both],  # Another tab.
    ]
    with_new_ids = [["1 ...; check('p')"], ["1 = 5; check('p')"], ["2 ...; check('p')"]]
    corrected, _ = page.evaluate(MERGE, with_new_ids)
    assert corrected == ["2 ...; check('p')", "set aside: 1 = 5; check('p')"]


def test_an_own_course_with_its_files_in_two_tabs_and_corrected(host, browser, tmp_path):
    files = {
        "course.toml": '[[week]]\nlessons = ["week 2"]',
        "data/rolls.csv": "six and six",
        "week 2/images/die.svg": DIE,
        "week 2/exercises.py": "from cookiewidgets.lessons import question\n"
        "question('two_owls', options=['6', '12'], answer='12')",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def publish(blank):
        cells = [
            nbformat.v4.new_markdown_cell("# Dice\n![A die](images/die.svg)", id="title"),
            "from cookiewidgets.lessons import check\nprint(open('../data/rolls.csv').read())",
            nbformat.v4.new_code_cell("check('due_a_pair')", id="due"),
            nbformat.v4.new_code_cell("check('two_owls')", id="owls"),
            nbformat.v4.new_code_cell(blank, id="blank"),
        ]
        write_notebook(tmp_path / "week 2" / "dice.ipynb", cells)
        build(host[0] / "dice", "--course", tmp_path)

    publish("total = ...")
    site = f"{host[1]}/dice"
    with on_a_computer(browser, tmp_path / "profile") as one:
        two = one.context.new_page()
        for tab in one, two:
            tab.goto(lesson_address(site, "week 2/dice.ipynb"))
            wait_until_run(tab)
        expect(one.get_by_text("six and six")).to_be_attached()
        one.wait_for_function("document.querySelector('img[alt=\"A die\"]').naturalWidth")
        for tab, option in (one, "The same as ever"), (two, "12"):
            button(tab, option).click()
            expect(tab.locator(".cw-question[data-tone=right]").first).to_be_attached()
        two.evaluate(SET, ["blank", "total = 12"])
        saved(two)
        one.evaluate("jupyterapp.commands.execute('docmanager:save')")
        for tab in one, two:
            tab.evaluate("dispatchEvent(new Event('focus'))")
            expect(tab.locator(".cw-question[data-tone=right]")).to_have_count(2, timeout=30_000)
            expect(tab.locator(".cm-line", has_text="total = 12")).to_have_count(1)
            expect(tab.locator(".jp-Dialog, .cookiewidgets-bar [role=alert]")).to_have_count(0)
            saved(tab)
        with two.expect_download() as download:
            button(two, "Download").click()
        download.value.save_as(tmp_path / "dice (1).ipynb")

    publish("total_of_three = ...")
    with on_a_computer(browser, tmp_path / "another") as page:
        page.goto(site)
        page.locator("#chosen").set_input_files(tmp_path / "dice (1).ipynb")
        expect(page.locator("#lessons a", has_text="Dice")).to_contain_text("2 of 2")
        page.locator("#lessons a", has_text="Dice").click()
        with page.expect_event("load", timeout=PATIENCE):
            button(page, "Get the new version").click(timeout=PATIENCE)
        wait_until_run(page)
        button(page, "Show me").click()
        expect(page.locator(".cm-line", has_text="total_of_three")).to_be_in_viewport()
        expect(page.locator(".cw-question[data-tone=right]")).to_have_count(2)
        expect(page.locator(".jp-RenderedMarkdown", has_text="before this")).to_contain_text("= 12")
        expect(page.locator(".jp-CodeCell", has_text="total = 12")).to_have_count(0)
        page.evaluate(SET, ["blank", "total_of_three = 18"])
        expect(button(page, "Show me")).to_have_count(0)


def test_a_text_file_is_saved_as_it_changes_in_either_tab(host, page, tmp_path):
    (tmp_path / "bot.py").write_text("one\ntwo\nthree")
    page.goto(f"{host[1]}/101/")
    page.locator("#chosen").set_input_files(tmp_path / "bot.py")
    expect(page.locator("#said")).to_contain_text("Brought back")
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"{host[1]}/101/edit/index.html?path=bot.py")
        expect(tab.locator(".cm-line")).to_have_count(3, timeout=PATIENCE)
    for tab, old in zip(tabs, ["one", "three"], strict=True):
        tab.locator(".cm-line", has_text=old).click()
        tab.keyboard.type("!")
        saved(tab)
    page.reload()
    expect(page.locator(".cm-line")).to_have_text(["one!", "two", "three!"], timeout=PATIENCE)


DIE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="9"/></svg>'
SET = """([id, text]) => [...jupyterapp.shell.currentWidget.context.model.cells]
  .find((cell) => cell.id === id).sharedModel.setSource(text)"""


def test_a_browser_that_keeps_nothing_says_so(host, page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('Refused') }")
    page.goto(f"{host[1]}/101/")
    expect(page.get_by_role("alert")).to_contain_text("will not keep your work")
    page.get_by_role("link", name="Start: Enough Python").click()
    bar = page.locator(".cookiewidgets-bar")
    expect(bar).to_contain_text("will not keep your work", timeout=PATIENCE)
    with page.expect_download() as download:
        button(bar, "Download").click()
    assert json.loads(download.value.path().read_bytes())["cells"]


def test_serve_previews_on_this_computer_alone(page, tmp_path):
    write_notebook(tmp_path / "one.ipynb", ["1"])
    arguments = ["site", "site", "one.ipynb", "--serve", "--title", "<b>Stats</b>"]
    command = [sys.executable, "-m", "cookiewidgets", *arguments]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            said = next(each for each in server.stdout if each.startswith("Open"))
            page.goto(re.search(r"http://127\.0\.0\.1:\d+/", said)[0])
            expect(page.locator("h1")).to_have_text("<b>Stats</b>")
            expect(page.locator("#lessons a")).to_have_text(["one"])
        finally:
            server.terminate()
