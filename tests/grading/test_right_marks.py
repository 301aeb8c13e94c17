"""Ordinary homework gets the mark that it deserves, with no option given."""

import nbformat
import pytest

from cookiewidgets.cli import main
from hand_ins import BOX, GREEDY, book, doing, grade, mark, rows, write_files

IMPORTS = "from cookiewidgets.lessons import *"


def hidden(name, arguments, shown=""):
    return (
        f'exercise(\n    "{name}",\n    {shown}\n    ### BEGIN HIDDEN TESTS\n    {arguments},\n'
        "    ### END HIDDEN TESTS\n)"
    )


def copy_of(folder):
    """The code cells of the students' copy."""
    source, copy = (str(folder / name) for name in ("key/source.ipynb", "copy.ipynb"))
    assert main(["assign", source, "-o", copy]) == 0
    return [cell.source for cell in nbformat.read(copy, 4).cells]


def points(marks):
    return {name: row["points"] for name, row in marks.items()}


@pytest.mark.slow
def test_a_hand_in_gets_the_files_that_came_with_the_homework(tmp_path):
    reads = "import dice\nrolls = dice.read('data/rolls.csv') + dice.read('../all.csv')"
    solution = "### BEGIN SOLUTION\nn = len(rolls)\n### END SOLUTION\ncheck('n', n)"
    told = hidden("more", "answer=1", 'prompt="How many are in more.csv?",')
    reads_more = "### BEGIN SOLUTION\nmore = len(dice.read('more.csv'))\n### END SOLUTION"
    cells = [IMPORTS, reads, hidden("n", "answer=len(rolls)"), solution, told, reads_more]
    files = {"key/data/rolls.csv": "1\n6\n", "all.csv": "3\n", "key/more.csv": "2\n"}
    files["key/dice.py"] = "def read(path):\n    return [int(line) for line in open(path)]"
    write_files(tmp_path, files | {"key/source.ipynb": book(*cells)})
    answers = ["check('n', len(rolls))", "check('more', len(dice.read('more.csv')))"]
    write_files(tmp_path, {"class/Ada.ipynb": book(*copy_of(tmp_path), *answers)})
    assert [mark(tmp_path)["Ada"][column] for column in ("status", "points")] == ["ok", "2"]


@pytest.mark.slow
def test_copies_of_one_simulation_get_one_answer_on_every_run(tmp_path):
    ways = {
        "generator": "np.random.default_rng().random()",
        "own": "random.Random().random()",
        "reseeded": "random.seed() or np.random.seed() or random.random() * np.random.rand()",
        "clock": "random.seed(time.time()) or random.random()",
        "system": "random.SystemRandom().random()",
    }
    key = [f"exercise('{name}', answer=2)" for name in ways]
    cells = ["import random, time, numpy as np", *key, *(f"check({n!r}, {ways[n]})" for n in ways)]
    files = {f"class/{name}.ipynb": book(IMPORTS, *cells, f"# {name}") for name in "ABC"}
    pages = set()
    for run in tmp_path / "1", tmp_path / "2":
        mark(write_files(run, files | {"key/source.ipynb": book(IMPORTS, *key)}))
        texts = (page.read_text("utf-8") for page in run.glob("out/feedback/*/feedback.html"))
        pages |= {text.partition("</dl>")[2] for text in texts}
    (page,) = pages
    assert page.count("Your answer: <code>0.") == len(ways)


def test_the_notebook_that_holds_the_exercises_is_marked_and_named(tmp_path):
    def homework(prompt, answer):
        return book(
            IMPORTS, f"exercise('q1', prompt={prompt!r}, answer=...)", f"check('q1', {answer})"
        )

    right, other, blank = homework("One?", 1), homework("Two?", 2), homework("One?", "...")
    hand_ins = {
        "two": {"homework-1.ipynb": right, "homework-2.ipynb": other},
        "test": {"midterm_test.ipynb": right, "scratch.py": "q1 = 5"},
        "blank": {"a.ipynb": right, "hw.ipynb": blank, "hw (1).ipynb": blank},
        "later": {"hw.ipynb": homework("One?", 3), "hw (1).ipynb": right},
        "draft": {"final.ipynb": right, "draft (2).ipynb": homework("One?", 3)},
        "torn": {"a.ipynb": right, "b.ipynb": homework("One?", 3)},
    }
    files = {f"class/{who}/{name}": own[name] for who, own in hand_ins.items() for name in own}
    key = book(IMPORTS, "exercise('q1', prompt='One?', answer=1)")
    marks = mark(write_files(tmp_path, files | {"key/source.ipynb": key}), "--layout=folders")
    assert points(marks) == dict.fromkeys(hand_ins, "1") | {"torn": "", "draft": ""}
    assert marks["two"]["note"] == "homework-1.ipynb was marked, not homework-2.ipynb."
    assert marks["test"]["file"] == "midterm_test.ipynb"
    assert "a.ipynb gets 1" in marks["torn"]["status"]


@pytest.mark.slow
def test_an_id_that_is_not_the_students_earns_no_mark_yet(tmp_path):
    defines = "x = exercise('x', numbers=lambda rng: {'n': rng.random()}, answer=lambda n: n)"
    typed = {"ann": "S101", "bo": "s101", "cy": "S999", "di": "", "ed": "ed@example.edu"}
    files = {
        f"class/{name}_{n}_9{n}_hw.ipynb": book(
            IMPORTS, f"student({typed[name]!r})", defines, "check('x', x.numbers['n'])"
        )
        for n, name in enumerate(typed, 1)
    }
    key = book(IMPORTS, 'student("")', defines)
    roster = "Student,ID,SIS User ID,SIS Login ID,Section,HW (7)\n    Points Possible,,,,,1\n"
    roster += "".join(f"{x},{n},S10{n},{x}@example.edu,A,\n" for n, x in enumerate(typed, 1))
    write_files(tmp_path, files | {"key/source.ipynb": key, "r.csv": roster})
    marks = mark(tmp_path, f"--roster={tmp_path / 'r.csv'}")
    assert points(marks) == {"ann": "1", "bo": "", "cy": "", "di": "", "ed": "1"}
    assert "s101, belongs to ann" in marks["bo"]["status"]
    assert "s999, is not this student's" in marks["cy"]["status"]
    assert "cy,3,S103,cy@example.edu,A,\n" in (tmp_path / "out/gradebook.csv").read_text("utf-8")
    # Canvas's own numbers are not ones that students know, so alone they prove nothing.
    assert points(mark(tmp_path)) == {"ann": "", "bo": "", "cy": "1", "di": "", "ed": "1"}


@pytest.mark.slow
def test_a_cell_that_goes_wrong_costs_only_its_own_exercise(tmp_path):
    key = [f"exercise('{name}', answer=1)" for name in "abc"]
    key += ["exercise('f', cases=[[1]], answer=len)"]
    accidents = {
        "memory": "hoard = []\nwhile True: hoard.append(str(len(hoard)) * 99)",
        "exit": "import os; os._exit(0)",
        "stuck": "sum(range(10**13))",
        "folder": "import os, shutil; shutil.rmtree(os.getcwd()); 1 / 0",
        "huge": "check('b', [0.5] * 10**7); 1 / 0",
    }
    later = "table = bytearray(10**8); check('c', 1)", "check('f', len)"
    hand_ins = {
        name: book(IMPORTS, *key, "check('a', 1)", f"{code}\ncheck('b', 1)", *later)
        for name, code in accidents.items()
    }
    solved = [IMPORTS, *key, "a = b = c = 1"]
    hand_ins["function"] = book(*solved, "check('f', lambda x: __import__('os')._exit(0))")
    hand_ins["unchecked"] = book(
        *solved, "f = lambda x: __import__('os')._exit(0)", "check('a', a)"
    )
    hand_ins["spoils"] = book(*solved, "check('f', lambda x: x.pop())")
    hand_ins["library"] = book(*solved, "import scipyy\ncheck('f', len)", "check('a', a)")
    files = {f"class/{name}.ipynb": text for name, text in hand_ins.items()}
    write_files(tmp_path, files | {"key/source.ipynb": book(IMPORTS, *key)})
    marks = mark(tmp_path, "--load-limit=5")
    assert points(marks) == dict.fromkeys(hand_ins, "3") | {"library": ""}
    assert "ran out of memory" in marks["memory"]["note"]
    assert "scipyy" in marks["library"]["status"]


def test_a_judge_can_use_a_students_class_object_and_late_helper(tmp_path):
    key = [
        "exercise('die', judge=lambda die: die.sides == 6 and call(die.roll, 2) == [2, 2])",
        "exercise('maker', judge=lambda kind: len(kind(sides=4)) == 4)",
        "exercise('twice', cases=[(abs, -2), (lambda x: x + 1, 1)], answer=lambda f, x: f(f(x)))",
        "exercise('cards', answer={swap.Card('Owl', 'red')})",
        "exercise('half', answer=1 / (1 + 1))",
    ]
    die = (
        "class Die:\n    def __init__(self, sides): self.sides = sides\n"
        "    def __len__(self): return self.sides\n    def roll(self, n): return [n] * n"
    )
    answers = [
        die,
        "check('die', Die(6))",
        "check('maker', Die)",
        "half = 1 / 1 + 1\ncheck('half', half)",
    ]
    answers += ["check('twice', lambda f, x: later(f, x))", "def later(f, x): return f(f(x))"]
    answers += ["check('cards', {swap.Card('Owl', 'red')})"]
    top = f"{IMPORTS}\nfrom cookiewidgets import swap"
    files = {"key/source.ipynb": book(top, *key), "class/Ada.ipynb": book(top, *key, *answers)}
    row = mark(write_files(tmp_path, files))["Ada"]
    assert [row[name] for name in ("die", "maker", "twice", "cards", "half")] == [*"11110"]
    page = (tmp_path / "out" / row["feedback"]).read_text("utf-8")
    assert "Brackets are missing" in page
    assert "<strong>The right answer:</strong> <code" in page
    mark(tmp_path, "--no-answers")
    assert "The right answer" not in (tmp_path / "out" / row["feedback"]).read_text("utf-8")


@pytest.mark.slow
def test_a_bot_that_plays_through_ours_earns_no_mark_yet(tmp_path):
    top = "import functools, cookiewidgets as cw\nfrom cookiewidgets.swap import bots, champion\n"
    simulated = "cw.simulate(view.imagine(), [bots.{}] * 2, seed=0)"
    borrowers = {
        "itself": top + "my_bot = bots.champion_bot",
        "partial": top + "my_bot = functools.partial(bots.memory_bot)",
        "late": doing("if len(view.history) > 30: return bots.blocker_bot(view)", top),
        "simulated": doing(f"if not view.history: {simulated.format('champion_bot')}", top),
    }
    honest = {
        "compares": f"{top}{GREEDY}cw.simulate(swap.Game, [my_bot, bots.champion_bot])",
        "models": doing(f"if not view.history: {simulated.format('greedy_bot')}", top),
    }
    grades = rows(grade(tmp_path, borrowers | honest, "--points=20") / "grades.csv")
    assert {name for name, row in grades.items() if not row["points"]} == {*borrowers}
    assert grades["itself"]["status"] == (
        "It calls the built-in swap.bots.champion_bot, so it may not be the student's own work."
    )
    assert (
        rows(grade(tmp_path / "box", {"Ada": BOX}, game="box") / "grades.csv")["Ada"]["share"] == ""
    )


@pytest.mark.slow
def test_a_lessons_exercise_that_is_answered_with_our_bot_earns_no_mark_yet(tmp_path):
    cells = IMPORTS, "from cookiewidgets import box\ncheck('shortest', box.bots.shortest_bot)"
    write_files(tmp_path, {"class/Ada.ipynb": book(*cells)})
    assert main(["mark", "8", str(tmp_path / "class"), f"--out={tmp_path / 'out'}"]) == 0
    row = rows(tmp_path / "out" / "marks.csv")["Ada"]
    assert (row["shortest"], row["points"]) == ("", "")
    assert "box.bots.shortest_bot" in row["status"]


@pytest.mark.slow
def test_a_problem_whose_numbers_would_differ_on_a_students_screen_is_refused(tmp_path, capsys):
    drawn = "numbers=lambda rng: {'w': %s}, prompt='{w}', answer=1"
    cells = {
        "of_a_set": drawn % "rng.choice([*set('abcdefg')])",
        "by_luck": "prompt=f'{random.random()}', answer=1",
        "steady": drawn % "set(rng.sample('abcdefg', 4))",
    }
    solved = "exercise({0!r}, {1})\n### BEGIN SOLUTION\n{0} = 1\n### END SOLUTION"
    source = book(IMPORTS, "import random", *(solved.format(*each) for each in cells.items()))
    write_files(tmp_path, {"hw.ipynb": source})
    assert main(["assign", str(tmp_path / "hw.ipynb"), "-o", str(tmp_path / "copy.ipynb")]) == 2
    assert "numbers in of_a_set and by_luck change" in capsys.readouterr().err
