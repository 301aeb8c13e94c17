"""The manual's shell examples run, each page's in order, among the files that the page names."""

import re
import shutil

import pytest
import tomlkit

import cookiewidgets as cw
from course import LESSONS, solved
from hand_ins import GREEDY, rows, write_files, zipped
from jupyter_lab import write_notebook
from manual import PAGES, ROOT, blocks, in_shell

DOCS = ROOT / "docs"
INSTALL = r'pip install "\.\[(.+?)\]"'
RUN_ELSEWHERE = {
    "README.md": "test_install.py",
    "docs/tutorial.md": "test_install.py",
    "docs/how-to/hosting.md": "browser/test_hub.py",
    "docs/how-to/reinforcement-learning.md": "make test-learning",
    "docs/contributing/testing.md": ".ci/run",
}
NEEDS_DOCKER = "docs/reference/confinement.md"
RUN_HERE = set()


def follows(*pages):
    """Marks a slow test as the one that runs these pages' commands. It is given each page."""

    def mark(test):
        RUN_HERE.update(f"docs/{page}" for page in pages)
        paths = pytest.mark.parametrize("page", [DOCS / page for page in pages], ids=pages)
        return pytest.mark.slow(paths(test))

    return mark


def commands(page):
    """The tests' own environment has every extra installed already."""
    return re.sub(f"(?m)^{INSTALL}.*", "", "".join(blocks(page, "sh")))


def hand_in(folder, name, text, column):
    """Ada's work in a download from Canvas, and the gradebook that it belongs in."""
    (folder / "submissions.zip").write_bytes(zipped({f"ada_1_91_{name}": text}))
    roster = f"Student,ID,Section,{column}\n    Points Possible,,,20\nada,1,A,\n"
    (folder / "export.csv").write_text(roster)


def example_homework():
    return (ROOT / "examples/homework.ipynb").read_text().replace('student(\\"\\")', "student(1)")


def test_no_page_s_commands_are_left_out():
    with_commands = {page.relative_to(ROOT).as_posix() for page in PAGES if blocks(page, "sh")}
    assert with_commands == {*RUN_HERE, *RUN_ELSEWHERE, NEEDS_DOCKER}


def test_every_extra_that_the_manual_installs_exists():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(",".join(re.findall(INSTALL, text)).split(","))
    project = tomlkit.parse((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"lab", "site"} < named < {*project["optional-dependencies"]}


@follows("how-to/course.md")
def test_making_a_course(page, tmp_path):
    new, *uses = blocks(page, "sh")
    in_shell(new, tmp_path)
    course = tmp_path / "stats101"
    write_files(course, {"course.toml": blocks(page, "toml")[0], "data/rolls.csv": "6"})
    write_notebook(course / "dice.ipynb", ["open('data/rolls.csv').read()"])
    hand_in(course, "hw1.ipynb", example_homework(), "Homework 1 (31)")
    lessons = {"Ada.ipynb": solved(LESSONS[2]), "Bo.ipynb": LESSONS[2].read_text("utf-8")}
    (course / "lesson3.zip").write_bytes(zipped(lessons))
    in_shell("".join(uses), course)
    assert (course / "cookie-course/data/rolls.csv").is_file()
    assert (course / "public/files/data/rolls.csv").is_file()
    assert "SOLUTION" not in (course / "hw1-students.ipynb").read_text("utf-8")
    assert rows(course / "hw1-marks/marks.csv")["ada"]["points"] == "10"
    ada, bo = rows(course / "lesson3-marks/marks.csv").values()
    assert (ada["points"], bo["points"]) == (ada["out_of"], "0")


@follows("how-to/embedding.md")
def test_embedding_and_printing(page, tmp_path):
    cw.simulate(cw.swap.Game, [cw.swap.bots.greedy_bot] * 2).save(tmp_path / "lost-game.json")
    script = "import cookiewidgets as cw\ncw.CookieSwap(seed=7)"
    (tmp_path / "week3.py").write_text(script)
    write_notebook(tmp_path / "lesson.ipynb", [script])
    assert in_shell(commands(page), tmp_path).count("<iframe") == 4
    assert len([*tmp_path.glob("**/*.html")]) == 7


@follows("how-to/grade-bots.md")
def test_grading_bots(page, tmp_path):
    (tmp_path / "my_bot.py").write_text(GREEDY, "utf-8")
    hand_in(tmp_path, "bot.py", GREEDY, "Cookie Swap bot (31)")
    assert "my_bot is ready to play" in in_shell(commands(page), tmp_path)
    assert re.search(r"ada,1,A,\d", (tmp_path / "bot-marks/gradebook.csv").read_text("utf-8"))


@follows("how-to/gradebook.md")
def test_filling_in_a_gradebook(page, tmp_path):
    homework, bots = blocks(page, "sh")
    hand_in(tmp_path, "hw1.ipynb", example_homework(), "Homework 1 (31)")
    in_shell(f"cookiewidgets new mine --lessons 1; mv mine/* .\n{homework}", tmp_path)
    hand_in(tmp_path, "bot.py", GREEDY, "Lab 6 (32)")
    in_shell(bots, tmp_path)
    for out in "results", "bot-marks":
        assert re.search(r"ada,1,A,\d", (tmp_path / out / "gradebook.csv").read_text("utf-8"))


@follows("how-to/homework.md")
def test_assigning_and_marking(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    hand_in(tmp_path, "homework.ipynb", example_homework(), "Homework (31)")
    in_shell(commands(page), tmp_path)
    assert "SOLUTION" not in (tmp_path / "homework.ipynb").read_text("utf-8")
    assert rows(tmp_path / "homework-marks/marks.csv")["ada"]["points"] == "10"


@follows("how-to/room.md", "reference/room.md")
def test_opening_rooms(page, tmp_path):
    (tmp_path / "lecture.py").write_text(blocks(DOCS / "how-to/room.md", "python")[0], "utf-8")
    printed = in_shell(commands(page), tmp_path)
    assert printed.count("Join: ") == commands(page).count("cookiewidgets room") > 0


@follows("how-to/site.md")
def test_publishing(page, tmp_path):
    for name in "week1.ipynb", "week2.ipynb":
        write_notebook(tmp_path / name, ["1"])
    (tmp_path / "syllabus.pdf").write_text("%PDF-1.4")
    in_shell(commands(page), tmp_path)
    published = {path.name for path in (tmp_path / "public/files").iterdir()}
    assert {LESSONS[0].name, "week1.ipynb", "week2.ipynb", "syllabus.pdf"} < published


@follows("how-to/teaching.md")
def test_opening_and_solving_the_lessons(page, tmp_path):
    (tmp_path / "notebooks").symlink_to(ROOT / "notebooks")
    in_shell(commands(page), tmp_path)
    for folder in "cookie-course", "solved":
        assert all((tmp_path / folder / lesson.name).is_file() for lesson in LESSONS)


@follows("reference/textbooks.md")
def test_starting_a_term_s_course(page, tmp_path):
    in_shell(commands(page), tmp_path)
    assert (tmp_path / "stats101/course.toml").read_text("utf-8").count("\n[[week]]") == 11
