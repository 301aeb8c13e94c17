"""Every kind of file that a student hands in: the ordinary ones play, and the broken say why."""

import csv
import io
import json
import runpy
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbconvert import PythonExporter

from cookiewidgets import Record
from cookiewidgets.cli import main

GREEDY = """\
import random
from cookiewidgets import swap

def my_bot(view):  # Très simple
    if view.hand is None:
        return random.choice(view.legal_moves)
    return max(view.legal_moves, key=lambda move: swap.likeness(move.applied_to(view.hand)))
"""
INNER = GREEDY.replace("my_bot", "choose")
BOX = """\
from cookiewidgets import box
def my_bot(view):
    return box.Ring() if view.matches else box.solve(view.grid, view.order)[0]
"""
CLASS = """\
import dataclasses
@dataclasses.dataclass
class Player:
    turns: "int" = 0
    def __call__(self, view):
        self.turns += 1
        return choose(view)
"""
LESSON = [
    "!pip install cookiewidgets\n%matplotlib inline\nimport cookiewidgets as cw\nswap.Look?",
    "table = cw.CookieSwap()\ntable",
    "def my_bot(view):\n    return None",
    "answer = ...\ncheck(answer)\nfor x in ___ :",
    "1 / 0",
    "%%bash\necho 'def my_bot(view):'",
    "%%time\n" + GREEDY,
    "result = cw.tournament(swap.Game, {'a': my_bot, 'b': my_bot}, deals=10**6)\nresult",
    "def other_bot(view):\n    return view.legal_moves[0]\nwhile True:\n    pass",
    "for bot in [my_bot, other_bot]:\n    cw.simulate(swap.Game, [bot, bot])",
]
EXPORTED = "\n\n# In[ ]:\n\n".join(
    [
        "#!/usr/bin/env python",
        "get_ipython().system('pip install cookiewidgets')\nimport cookiewidgets as cw",
        LESSON[3],
        f"get_ipython().run_cell_magic('time', '', {GREEDY!r})",
        *LESSON[-3:],
    ]
)
TABLE = """\
WORTH = {}
def fill(table):
    for n in range(7):
        table[n] = n
def top_up():
    WORTH["bonus"] = (7
        % 7)
fill(WORTH)
top_up()
"""


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "def bot("}, *code]})


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def doing(line, top=""):
    return f"{top}\n{INNER}\ndef my_bot(view):\n    {line}\n    return choose(view)\n"


# Each of these is the same strategy, so each must get the very same grade.
ORDINARY = {
    "plain": GREEDY,
    "bom": GREEDY.encode("utf-8-sig"),
    "utf-16": GREEDY.encode("utf-16"),
    "utf-16-be": GREEDY.encode("utf-16-be"),
    "windows": GREEDY.replace("\n", "\r\n").encode("cp1252"),
    "old mac": GREEDY.replace("\n", "\r"),
    "text file": {"bot.py.txt": GREEDY},
    "notebook": {"lesson.ipynb": notebook(*LESSON)},
    "blank after": {"a.ipynb": notebook(GREEDY, "def my_bot(view):\n    return ...")},
    "exported": EXPORTED,
    "named bot": GREEDY.replace("my_bot", "bot"),
    "named anything": INNER,
    "class": INNER + CLASS,
    "helpers": INNER
    + "LIMIT = 3\ndef half(n):\n    return n / 2\ndef go(v):\n    return choose(v)",
    "table": {"a.ipynb": notebook(TABLE, doing("assert WORTH[6] + WORTH['bonus'] == 6"))},
    "failing use": {"a.ipynb": notebook(TABLE, "fill(WORTH, oops)", doing("WORTH[1]"))},
    "wraps itself": {"a.ipynb": notebook(GREEDY, "old = my_bot", "my_bot = lambda v: old(v)")},
    "prints": doing("print(view, object())"),
    "global": doing("global n; n += 1; assert n <= len(view.history) + 1", "n = 0"),
    "writes": doing("open('mark', 'a').close()", "open('mark', 'x').close()"),
    "experiments": GREEDY
    + "import cookiewidgets as cw\nr = cw.tournament(swap.Game, {}, deals=10**6)\nprint(r)\n"
    + "if __name__ == '__main__':\n    input()",
    "both games": GREEDY + BOX,
    "both named": GREEDY.replace("my_bot", "swap_bot") + BOX.replace("my_bot", "box_bot"),
    "a file each": {"07.py": GREEDY, "08.py": BOX},
    "helper file": {"bot.py": "import aid\nmy_bot = lambda v: aid.choose(v)", "aid.py": INNER},
    "same helper name": {"bot.py": doing("import aid; aid.only_mine"), "aid.py": "only_mine = 1"},
    "package": {
        "bot.py": "from kit.best import choose as my_bot",
        "kit/best.py": "from .base import *",
        "kit/base.py": INNER,
    },
    "data": {"bot.py": doing("assert open('w.txt').read() == '1'"), "w.txt": "1"},
    "own zip": {"work.zip": zipped({"work/bot.py": GREEDY, "__MACOSX/._bot.py": "\0"})},
    "with papers": {"bot.py": GREEDY, "README.md": "Hello", "essay.pdf": "%PDF-1.4"},
    "twice": {"bot.py": "def my_bot(view): 1 / 0", "bot-2.py": GREEDY},
}
SEEDS = {"seeds": doing("random.seed(len(view.history))")}
SWALLOWS = (
    "while True:\n        try:\n            while True: pass\n        except BaseException: pass"
)
BROKEN = {
    "syntax": ("x = 1\ndef my_bot(view)\n    pass", "SyntaxError: expected ':'. Line 2"),
    "cell syntax": ({"a.ipynb": notebook("1", "def my_bot(view:")}, "Line 1, in code cell 2"),
    "import": ("import nowhere\n" + GREEDY, "No module named 'nowhere'. Line 1"),
    "no bot": ("x = 1", "has no bot"),
    "two": (GREEDY.replace("my_", "a_") + GREEDY.replace("my_", "b_"), "a_bot and b_bot"),
    "empty": ("", "is empty"),
    "pdf": ({"bot.pdf": "%PDF-1.4"}, "only bot.pdf"),
    "renamed pdf": ("%PDF-1.4", "is a PDF"),
    "cut notebook": ({"a.ipynb": notebook(GREEDY)[:-9]}, "cut short"),
    "cut zip": ({"a.zip": zipped({"bot.py": GREEDY})[:-30]}, "cut short"),
    "nested": ("x = " + "-" * 100_000 + "1", "too deeply nested"),
    "nothing": ({"": ""}, "Nothing was handed in"),
    "raises": (doing("1 / 0"), "ZeroDivisionError: division by zero. Line 11, in my_bot: 1 / 0"),
    "in a cell": ({"a.ipynb": notebook("1", doing("1 / 0"))}, "Line 11, in my_bot (code cell 2)"),
    "in a helper": ({"bot.py": doing("import aid"), "aid.py": "1 / 0"}, "Line 1, in aid.py"),
    "overwrites ours": (doing("swap.likeness = None"), "'NoneType' object is not callable"),
    "none": (doing("return"), "returned None instead of a move. Line 11"),
    "illegal": (doing("return swap.Look(9)"), "breaks a rule"),
    "other game": (doing("return box.Ring()", "from cookiewidgets import box"), "from Cookie Box"),
    "loop": (doing("while True: pass"), "still going after 0.3 seconds. Line 11"),
    "swallows": (doing(SWALLOWS), "still going after 0.3 seconds. Line 11"),
    "import loop": ("while True:\n    x = 1\n" + GREEDY, "still going after 10 seconds. Line 1"),
    "input": (doing("input()"), "waited for someone to type. Line 11"),
    "import input": ("input()\n" + GREEDY, "waited for someone to type. Line 1"),
    "exit": (doing("sys.exit()", "import sys"), "SystemExit. Line 11"),
    "hard exit": (doing("os._exit(0)", "import os"), "shut down"),
    "import exit": ("import os\nos._exit(0)\n" + GREEDY, "shut down"),
    "recursion": (doing("my_bot(view)"), "RecursionError"),
    "memory": (doing("bytearray(10**9)"), "ran out of memory. Line 11"),
    "disk": (doing("open('big', 'wb').truncate(10**9)"), "too large"),
}


def grade(folder, hand_ins, workers):
    files = {
        f"{name}/{path}": content
        for name, given in hand_ins.items()
        for path, content in (given if isinstance(given, dict) else {"bot.py": given}).items()
    }
    (folder / "class.zip").write_bytes(zipped(files))
    options = ["--deals=3", "--seed=1", f"--workers={workers}", "--time-limit=0.3"]
    assert main(["tournament", "swap", str(folder / "class.zip"), f"--out={folder}", *options]) == 0
    return folder


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    broken = {name: given for name, (given, _) in BROKEN.items()}
    return grade(tmp_path_factory.mktemp("all"), ORDINARY | SEEDS | broken, 2)


@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_file_plays_as_the_plain_one_does(out, name):
    grades = rows(out / "grades.csv")
    assert grades[name]["status"] == "ok"
    for column in ("wins_vs_greedy_bot", "wins_vs_memory_bot", "wins_vs_blocker_bot"):
        assert grades[name][column] == grades["plain"][column]
    assert int(grades[name]["wins"]) > 0


def test_a_bot_may_seed_random(out):
    assert rows(out / "standings.csv")["seeds"]["status"] == "ok"


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_gets_a_line_on_what_happened_and_where(out, name):
    row = rows(out / "standings.csv")[name]
    assert BROKEN[name][1] in row["status"]
    assert (row["score"], row["wins"], row["faults"]) == ("0.0", "0", "6")
    assert "What to fix" in (out / rows(out / "grades.csv")[name]["feedback"]).read_text("utf-8")


def test_broken_files_and_the_number_of_workers_change_nothing_for_the_rest(out, tmp_path):
    alone = grade(tmp_path, ORDINARY | SEEDS, 1)
    assert rows(alone / "standings.csv").items() <= rows(out / "standings.csv").items()
    for path in alone.glob("feedback/*/*"):
        assert path.read_bytes() == (out / path.relative_to(alone)).read_bytes()


def test_choices_made_for_a_student_are_noted(out):
    notes = {name: row["note"] for name, row in rows(out / "grades.csv").items()}
    assert "the later file, bot-2.py" in notes["twice"]
    assert "code cell 2 is unfinished" in notes["blank after"]
    assert notes["both games"] == notes["notebook"] == notes["helper file"] == ""


def test_the_lost_game_opens_and_shows_the_fault(out):
    assert Record.load(out / "feedback/plain/lost-game.json").ending == "won"
    assert "ZeroDivisionError" in Record.load(out / "feedback/raises/lost-game.json").fault


def check(tmp_path, game, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return main(["check", game, str(tmp_path / next(iter(files)))])


@pytest.mark.parametrize(
    ("game", "files", "status", "words"),
    [
        ("swap", {"a.ipynb": notebook(*LESSON)}, 0, "my_bot is ready to play"),
        ("box", {"a.py": GREEDY + BOX}, 0, "It uses box.solve"),
        ("box", {"a.py": GREEDY}, 1, "is not ready yet"),
        ("swap", ORDINARY["helper file"], 0, "It needs aid.py too"),
        ("swap", ORDINARY["data"], 0, "It needs w.txt too"),
        ("swap", {"a.py": "def my_bot(view):\n    return view.legal_moves[0]"}, 1, "gets stuck"),
        ("swap", {"a.py": "def my_bot(view)"}, 1, "What to change: Python cannot read"),
        (
            "swap",
            {"a.py": "from cookiewidgets.swap.bots import *\nbot = memory_bot"},
            0,
            "uses swap",
        ),
        (
            "swap",
            {"a.py": doing("numpy.ones(3)", "import numpy, matplotlib.pyplot")},
            0,
            "is ready",
        ),
    ],
)
def test_check_gives_a_report_and_a_status(tmp_path, capsys, game, files, status, words):
    assert check(tmp_path, game, files) == status
    assert words in capsys.readouterr().out


def test_check_refuses_a_missing_file(tmp_path, capsys):
    assert main(["check", "swap", str(tmp_path / "bot.py")]) == 2
    assert "There is no file" in capsys.readouterr().err


COURSE = Path(__file__).parents[2] / "notebooks"


@pytest.mark.parametrize("suffix", [".ipynb", ".py"])
@pytest.mark.parametrize(("game", "number"), [("swap", "07"), ("box", "08"), ("swap", "09")])
def test_a_solved_lesson_is_a_hand_in(tmp_path, capsys, game, number, suffix):
    solved = runpy.run_path(str(COURSE / "instructor" / "solve.py"))["solved"]
    text = solved(next(COURSE.glob(f"{number}-*.ipynb")))
    if suffix == ".py":
        text, _ = PythonExporter().from_notebook_node(nbformat.reads(text, 4))
    assert check(tmp_path, game, {f"lesson{suffix}": text}) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("my_bot is ready to play")
    assert "It uses" not in printed  # The lesson only compares itself with our bots.
    assert "graded without" not in printed


@pytest.mark.parametrize(("game", "number"), [("swap", "07"), ("box", "08"), ("swap", "09")])
def test_an_untouched_lesson_is_shown_its_blank(capsys, game, number):
    assert main(["check", game, str(next(COURSE.glob(f"{number}-*.ipynb")))]) == 1
    assert "return ..." in capsys.readouterr().out
