"""A saved bot plays as it did in the notebook."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import cookiewidgets as cw
from cookiewidgets import box, swap
from cookiewidgets.cli import main
from course import LESSONS, Kernel

START = "import random\nimport cookiewidgets as cw\nfrom cookiewidgets import swap\n"
NOTEBOOKS = {
    "helpers and constants": [
        "from random import choice as pick\nBONUS = 1\nunused = cw.CookieSwap()",
        "def score(move, view): return 0",
        "def score(move, view):\n    return BONUS * swap.likeness(move.applied_to(view.hand))",
        "BONUS += 1",
        "def bot(view):\n    if view.hand is None: return pick(view.legal_moves)\n"
        "    return max(view.legal_moves, key=lambda move: score(move, view))",
    ],
    "a class": [
        "class Base:\n    def pick(self, moves): return moves[int(random.random() * len(moves))]",
        "class bot(Base):\n    def __call__(self, view): return self.pick(view.legal_moves)",
    ],
    "an instance, a decorator and a table": [
        "from collections import Counter\nfrom functools import cache\nfrom random import random",
        "weights = Counter({n: n % 5 for n in range(16)})",
        "@cache\ndef best(n): return max(range(n), key=weights.get)",
        "class Bot:\n    def __call__(self, view):\n"
        "        return view.legal_moves[best(len(view.legal_moves)) if random() < 0.5 else 0]",
        "bot = Bot()",
    ],
    "a closure and a lambda": [
        "def make(rate):\n    return lambda view: (a if random.random() < rate else b)(view)",
        "a, b = swap.bots.greedy_bot, lambda view: view.legal_moves[0]",
        "bot = make(0.8)",
    ],
    "a bot that builds on my_bot": [
        "def my_bot(view):\n    return view.legal_moves[0]  # Simple, for now.",
        "def bot(view): return my_bot(view) if view.hand else random.choice(view.legal_moves)",
    ],
    "a table that fills as it plays": [
        "seen = {}\ndef bot(view): return seen.setdefault(view.legal_moves, view.legal_moves[-1])",
        "cw.simulate(swap.Game, [bot, bot], seed=2, max_rounds=3)",
    ],
    "a cell that stopped before its def": [
        "def bot(view): return view.legal_moves[0]",
        "_ih.append('1 / 0\\ndef bot(view): return view.legal_moves[1]')",
    ],
    "another name": ["def first(view): return view.legal_moves[0]", "my_bot = bot = first"],
    "renamed under an if": [
        "def my_bot(view): return view.legal_moves[0]",
        "def bot(view): return view.legal_moves[1]\nif True:\n    my_bot = bot",
    ],
}


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kernel = Kernel()
    kernel.run(START + "from cookiewidgets.lessons import save_bot")
    return kernel


@pytest.mark.parametrize("kind", NOTEBOOKS)
def test_the_file_stands_alone_and_plays_the_same_game(kind, kernel):
    for cell in NOTEBOOKS[kind]:
        kernel.run(cell)
    assert kernel.run("save_bot(bot)")
    assert "unused" not in Path("my_bot.py").read_text()
    games = [
        cw.simulate(swap.Game, [bot, swap.bots.greedy_bot], seed=1, max_rounds=30).moves
        for bot in (kernel.names["bot"], runpy.run_path("my_bot.py")["my_bot"])
    ]
    assert games[0] == games[1]


@pytest.mark.slow
@pytest.mark.parametrize(("number", "game"), [(7, swap), (8, box)])
def test_a_lessons_bot_passes_the_hand_in_check(number, game, worked, tmp_path):
    path = str(tmp_path / "bot.py")
    Kernel(worked(LESSONS[number - 1])[0].names).run(f"save_bot(my_bot, {path!r})")
    assert main(["check", game.__name__.split(".")[1], path]) == 0


def test_nothing_is_overwritten(kernel):
    Path("my_bot.py").write_text("my essay")
    kernel.run("def my_bot(view): return view.legal_moves[0]")
    for _ in range(2):
        assert "in `my_bot_2.py`. `my_bot.py` holds" in repr(kernel.run("save_bot(my_bot)"))
    kernel.run("def my_bot(view): return view.legal_moves[1]")
    assert "my_bot_3.py" in repr(kernel.run("save_bot(my_bot)"))
    assert Path("my_bot.py").read_text() == "my essay"
    assert "[0]" in Path("my_bot_2.py").read_text()


@pytest.mark.parametrize(
    ("cell", "reply"),
    [
        ("save_bot('my_bot')", "no quotes"),
        ("save_bot(lambda view: 0)", "a name first"),
        ("def b(view): pass\nsave_bot(b, 'b.txt')", "ends in .py"),
    ],
)
def test_what_cannot_be_saved_is_explained(cell, reply, kernel):
    with pytest.raises(ValueError, match=reply):
        kernel.run(cell)
    assert not list(Path().iterdir())


FIRST = "def bot(view): return view.legal_moves[0]"
TABLE = "from collections import Counter\ntable = Counter()\n"
BY_TABLE = "def bot(view): return view.legal_moves[table[len(view.history)]]"
REFUSED = {
    "cannot be found": ["for looped in [object()]: pass\ndef bot(view): return looped"],
    "the same moves as": [TABLE + "table[0] = 1", BY_TABLE],
    "table was changed": [TABLE + "table[400] = 1", BY_TABLE],  # Too late in a game to be seen.
    "not make the same": ["rng = random.Random()\ndef bot(v): return rng.choice(v.legal_moves)"],
    "stop with NameError": [FIRST, "old = bot", "def bot(view): return old(view)"],
}


@pytest.mark.parametrize("why", REFUSED)
def test_a_file_that_would_play_differently_is_not_saved(why, kernel):
    for cell in REFUSED[why]:
        kernel.run(cell)
    with pytest.raises(ValueError, match=f"(?s)Nothing was saved.*{why}.*hand in the notebook"):
        kernel.run("save_bot(bot)")
    assert not list(Path().iterdir())


def test_a_bot_that_needs_another_file_is_not_saved(kernel, tmp_path, monkeypatch):
    Path("own_oven.py").write_text(FIRST)
    monkeypatch.syspath_prepend(tmp_path)
    kernel.run("import own_oven\ndef bot(view): return own_oven.bot(view)")
    try:
        with pytest.raises(ValueError, match="needs own_oven"):
            kernel.run("save_bot(bot)")
    finally:
        del sys.modules["own_oven"]


def test_in_ipython_the_code_is_found_in_the_cells(tmp_path):
    cells = [
        START + "from cookiewidgets.lessons import save_bot",
        "def broken(:",
        "from dataclasses import dataclass\n@dataclass\nclass Pick:\n    place: int = -1",
        "%config InteractiveShell.cache_size = 5\npick = Pick()",
        "def bot(view): return view.legal_moves[pick.place]",
        "save_bot(bot)",
    ]
    source = "import IPython\nshell = IPython.InteractiveShell.instance()\n" + "".join(
        f"shell.run_cell({cell!r}, store_history=True)\n" for cell in cells
    )
    home = os.environ | {"IPYTHONDIR": str(tmp_path)}
    subprocess.run([sys.executable, "-c", source], cwd=tmp_path, env=home, check=True)
    view = swap.Game(seed=1).view(0)
    assert runpy.run_path(str(tmp_path / "my_bot.py"))["my_bot"](view) == view.legal_moves[-1]
