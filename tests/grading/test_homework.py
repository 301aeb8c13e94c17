"""The example homework, from its source to a gradebook."""

import json
import os
import random
import re
import subprocess
import sys
import sysconfig

import nbformat
import pytest

from cookiewidgets.cli import main
from cookiewidgets.screens.kept_answers import FORMAT, KEY
from course import LESSONS, solved
from hand_ins import notebook, rows, zipped
from manual import ROOT, blocks

SOURCE = ROOT / "tests" / "fixtures" / "homework.ipynb"
PLAY = """\
from cookiewidgets.lessons.session import current
puzzle = current().find("two_moves").table()
for move in box.solve(puzzle.grid, puzzle.order):
    puzzle.play(move)
check("two_moves", puzzle)"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    path = tmp_path_factory.mktemp("assigned") / "homework.ipynb"
    assert main(["assign", str(SOURCE), "-o", str(path)]) == 0
    return path.read_text("utf-8")


def filled_in(copy, who, *, choice="The same", **changes):
    """The copy with the source's solutions in it. `changes` are {old: new} in its code."""
    book, source = json.loads(copy), json.loads(SOURCE.read_text("utf-8"))
    for cell, original in zip(book["cells"], source["cells"], strict=True):
        text = "".join((original if "SOLUTION" in "".join(original["source"]) else cell)["source"])
        text = text.replace('student("")', f"student({who!r})").replace('check("two_moves")', PLAY)
        for old, new in changes.items():
            text = text.replace(old, new)
        cell["source"] = text
        if 'check("due")' in text:
            cell["metadata"][KEY] = {"format": FORMAT, "answers": {"due": {"choice": choice}}}
    return json.dumps(book)


def test_the_students_copy_holds_no_answer(copy):
    nbformat.validate(nbformat.reads(copy, 4))
    for secret in ("BEGIN", "stack_shapes", "1 / p", "no memory", "chance of no match", "4**4"):
        assert secret not in copy
    assert all(blank in copy for blank in ("pair_on_sheet = ...", "return ...", "marked_later"))


def test_the_copy_replaces_no_notebook_that_holds_solutions(tmp_path, capsys):
    (tmp_path / "hw2.ipynb").write_bytes(SOURCE.read_bytes())
    assert main(["assign", str(SOURCE), "-o", str(tmp_path / "hw2.ipynb")]) == 2
    assert "holds solutions" in capsys.readouterr().err
    assert (tmp_path / "hw2.ipynb").read_bytes() == SOURCE.read_bytes()


def test_a_class_goes_from_the_download_to_the_gradebook(copy, tmp_path):
    boasting = json.loads(copy.replace('student(\\"\\")', 'student(\\"6\\")'))
    boasting["cells"][4]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "Ding!"}]
    check = 'check("within", within)'
    hand_ins = {
        "right": filled_in(copy, "1"),
        "wrong": filled_in(copy, "2", choice="More likely", **{"sheet = 1 - ": "sheet = "}),
        "copied": filled_in(copy, "3"),
        "lender": filled_in(copy, "3"),
        "broken": filled_in(copy, "5", **{"within = 1": "within = = 1"}),
        "boasting": json.dumps(boasting),
        "nameless": filled_in(copy, ""),
        "lost": notebook("print('Ding!')"),
        "undone": filled_in(copy, "9", **{check: f'{check}\ncheck("within", 0.5)'}),
        "renamed": filled_in(copy, "early", **{"progress()": 'student("10")'}),
    }
    files = {
        f"{name}_{n}_9{n}_hw.ipynb": text for n, (name, text) in enumerate(hand_ins.items(), 1)
    }
    (tmp_path / "class.zip").write_bytes(zipped(files))
    roster = "Student,ID,Section,Homework (31)\n    Points Possible,,,20\n"
    roster += "".join(f"{name},{n},A,\n" for n, name in enumerate([*hand_ins, "missing"], 1))
    (tmp_path / "roster.csv").write_text(roster, "utf-8")
    options = [f"--out={tmp_path / 'out'}", f"--roster={tmp_path / 'roster.csv'}"]
    assert main(["mark", str(SOURCE), str(tmp_path / "class.zip"), *options]) == 0

    marks = rows(tmp_path / "out" / "marks.csv")
    points = ["10", "7", "10", "", "8", "0", "", "0", "", ""]
    assert [marks[name]["points"] for name in hand_ins] == points
    assert (marks["broken"]["within"], marks["broken"]["mean_wait"]) == ("0", "2")
    statuses = {
        "lender": "belongs to copied",
        "nameless": "No student",
        "lost": "wrong notebook",
        "undone": "was right earlier",
        "renamed": "was right earlier",
    }
    assert {name for name in marks if marks[name]["status"] != "ok"} == {*statuses}
    assert all(words in marks[name]["status"] for name, words in statuses.items())
    for name in "undone", "renamed":
        assert re.match(r"The answer to .* was right earlier", marks[name]["status"])
    gradebook = (tmp_path / "out" / "gradebook.csv").read_text("utf-8").splitlines()
    assert {"right,1,A,20", "wrong,2,A,14", "lost,8,A,0", "missing,11,A,"} <= set(gradebook)
    assert "chance of no match" in (tmp_path / "out" / "summary.html").read_text("utf-8")
    assert "copied" not in (tmp_path / "out" / marks["lender"]["feedback"]).read_text("utf-8")
    for name, who in ("right", "1"), ("wrong", "2"), ("nameless", None):
        stacks = random.Random(f"pair_on_sheet\n{who or ''}\n0\n").randint(2, 7)
        page = (tmp_path / "out" / marks[name]["feedback"]).read_text("utf-8")
        assert f"{stacks} stacks each" in page


@pytest.mark.slow
def test_a_lesson_is_marked_by_its_number(tmp_path):
    """The manual's commands mark lesson 3."""
    (lesson,) = (each for each in LESSONS if each.name.startswith("00b"))
    files = {"Ada.ipynb": solved(lesson), "Bo.ipynb": lesson.read_text("utf-8")}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    assert main(["mark", "00B", str(tmp_path / "class.zip"), f"--out={tmp_path}"]) == 0
    ada, bo = rows(tmp_path / "marks.csv").values()
    assert (ada["points"], bo["points"]) == (ada["out_of"], "0")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    return 1 / p", "    return p", "the solution to mean_wait does not pass"),
        (
            '"### BEGIN SOLUTION\\n",\n    "stacks = comb(28, 4)\\n",\n    "### END SOLUTION',
            '"stacks = 20475',
            "still hold the solution to stacks",
        ),
        ("## 5. Is it due?", "A shuffled deck has no memory.", "would give away due"),
        ("progress()", "1 / 0", "does not run"),
    ],
)
def test_a_faulty_source_is_refused(tmp_path, capsys, old, new, words):
    text = SOURCE.read_text("utf-8")
    assert old in text
    (tmp_path / "source.ipynb").write_text(text.replace(old, new), "utf-8")
    assert main(["assign", str(tmp_path / "source.ipynb"), "-o", str(tmp_path / "hw.ipynb")]) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "hw.ipynb").exists()


@pytest.mark.slow
def test_the_manual_s_example_is_graded_by_nbgrader(tmp_path):
    """It is installed apart, because it would add its own menus to JupyterLab."""
    tools, page = tmp_path / "tools", ROOT / "docs/how-to/homework.md"
    install = ["install", "--quiet", "--no-deps", f"--target={tools}", "nbgrader", "rapidfuzz"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    imports, answer, test = blocks(page, "python")[-1].split("\n\n")
    flags = {"schema_version": 3, "locked": False, "task": False}
    roles = {"solution": True, "grade": False}, {"solution": False, "grade": True, "points": 2}
    cells = [nbformat.v4.new_code_cell(imports)] + [
        nbformat.v4.new_code_cell(code, metadata={"nbgrader": flags | role | {"grade_id": f"c{n}"}})
        for n, (code, role) in enumerate(zip([answer, test], roles, strict=True))
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}

    def write(folder, book):
        (tmp_path / folder / "hw").mkdir(parents=True)
        nbformat.write(book, tmp_path / folder / "hw" / "hw.ipynb")

    def nbgrader(*arguments):
        path = os.pathsep.join(filter(None, [str(tools), os.environ.get("PYTHONPATH")]))
        programs = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])  # alembic
        environment = os.environ | {"PYTHONPATH": path, "PATH": programs}
        command = [sys.executable, "-m", "nbgrader", *arguments]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    write("source", nbformat.v4.new_notebook(cells=cells, metadata=kernel))
    nbgrader("generate_assignment", "hw")
    for name, given in {"ada": '"25%"', "bo": "1 / 3"}.items():
        book = nbformat.read(tmp_path / "release" / "hw" / "hw.ipynb", 4)
        book.cells[1].source = f"two_heads = {given}"
        write(f"submitted/{name}", book)
    nbgrader("autograde", "hw")
    nbgrader("export")
    scores = re.findall(r"(?m)^hw,,,(\w+),.*,([\d.]+),2.0$", (tmp_path / "grades.csv").read_text())
    assert sorted(scores) == [("ada", "2.0"), ("bo", "0.0")]
