"""The manual's Python examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from textwrap import dedent

import pytest

from cookiewidgets.cli import parse
from cookiewidgets.course import load
from cookiewidgets.course.new_course import start_course
from manual import PAGES, ROOT, blocks

IMPORTS = """
import cookiewidgets as cw
from cookiewidgets import box, room, swap
from cookiewidgets.lessons import *
from cookiewidgets.lessons import plots
from cookiewidgets.room import same_deal
"""


def run_python(examples, folder):
    (folder / "examples.py").write_text("\n".join(examples), "utf-8")
    run = subprocess.run(
        [sys.executable, "examples.py"], cwd=folder, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@each([page for page in PAGES if blocks(page, "python")])
def test_the_examples_run_from_top_to_bottom(page, tmp_path):
    run_python(blocks(page, "python"), tmp_path)


def test_the_examples_in_docstrings_run(tmp_path):
    page = (ROOT / "docs/reference/api.md").read_text("utf-8")
    examples = [dedent(block) for block in re.findall(r"\n\n((?: {4}.*\n)+)", page)]
    assert len(examples) > 25
    (tmp_path / "draws.csv").write_text("draw,outcome\n1,3\n", "utf-8")
    run_python([IMPORTS, *examples], tmp_path)


@each([page for page in PAGES if blocks(page, "toml")])
def test_the_course_files_load(page, tmp_path):
    start_course(tmp_path, ["1", "3"])
    (tmp_path / "data").mkdir()
    for name in "dice.ipynb", "syllabus.pdf", "data/rolls.csv":
        (tmp_path / name).write_bytes((ROOT / "examples/homework.ipynb").read_bytes())
    for text in blocks(page, "toml"):
        (tmp_path / "course.toml").write_text(f'{text}[[week]]\nlessons = ["2"]', "utf-8")
        assert len(load(tmp_path / "course.toml").weeks) == text.count("[[week]]") + 1


@each(PAGES)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
            assert anchor in anchors, link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_commands_shown_are_real():
    lines = "".join(block for page in PAGES for block in blocks(page, "sh"))
    prose = "".join(page.read_text("utf-8") for page in PAGES if page.name != "commands.md")
    commands = re.findall(r"(?m)^cookiewidgets (.+)", lines)
    commands += re.findall(r"`cookiewidgets (\w+ [^`\n]+)", prose)
    assert len(commands) > 40
    for command in commands:
        assert callable(parse(shlex.split(command, comments=True)).run)
