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
    "an instance, a decorator and a filled table": [
        "from collections import Counter\nfrom functools import cache\nfrom random import random",
        "weights = Counter()\nfor n in range(16):\n    weights[n] = n % 5",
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
    "another name": ["def first(view): return view.legal_moves[0]", "my_bot = bot = first"],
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
        ("for x in [object()]: pass\ndef b(view): return x\nsave_bot(b)", "cannot be found"),
    ],
)
def test_what_cannot_be_saved_is_explained(cell, reply, kernel):
    with pytest.raises(ValueError, match=reply):
        kernel.run(cell)
    assert not list(Path().iterdir())


def choosing_by(score):
    return (
        "def bot(view):\n    if view.hand is None: return random.choice(view.legal_moves)\n"
        "    likeness = lambda move: swap.likeness(move.applied_to(view.hand))\n"
        f"    return max(view.legal_moves, key=lambda move: {score})"
    )


FILL = "def fill(table):\n    for n in range(7): table[n] = n\n    return 7"
WEIGHTS = "from collections import Counter\nWEIGHTS = Counter()"
WEIGHED = choosing_by("WEIGHTS[likeness(move)]")
IN_IPYTHON = {
    "filled by a call": [WEIGHTS, FILL, "print(fill(WEIGHTS))", WEIGHED],
    "filled out of sight": [WEIGHTS, FILL, "def train(): fill(WEIGHTS)", "%time train()", WEIGHED],
    "fitted": [
        "class Model(dict):\n    def fit(self): self.update({n: n for n in range(7)})",
        "WEIGHTS = Model()\nloss = WEIGHTS.fit()",
        WEIGHED,
    ],
    "timed": ["%%time\ndef one(): return 1\n" + choosing_by("one() * likeness(move)")],
    "wraps ours": [
        "import functools\nfrom cookiewidgets.swap.bots import memory_bot",
        "@functools.wraps(memory_bot)\ndef bot(view): return memory_bot(view)",
    ],
    "wraps a file's": [
        "%%writefile oven.py\ndef my_bot(view): return view.legal_moves[-1]",
        "import sys; sys.path.insert(0, '')\nfrom oven import my_bot\nimport oven",
        "def bot(view): return (my_bot if view.hand else oven.my_bot)(view)",
    ],
    "wraps its older self": [
        choosing_by("likeness(move)"),
        "old = bot",
        "def bot(v): return old(v)",
    ],
}
COMPARE = """
import runpy
note = save_bot(bot)
saved = runpy.run_path("my_bot.py")["my_bot"]
games = [cw.simulate(swap.Game, [b, swap.bots.greedy_bot], seed=9).moves for b in (bot, saved)]
assert note and games[0] == games[1] and "could not be compared" not in repr(note)
assert ("`oven.py` too" in repr(note)) == ("oven" in globals())
"""


def run_in_ipython(folder, cells):
    source = "import sys, IPython\nshell = IPython.InteractiveShell.instance()\n" + "".join(
        f"shell.run_cell({cell!r}, store_history=True).raise_error()\n" for cell in cells
    )
    command, home = [sys.executable, "-c", source], {"IPYTHONDIR": str(folder)}
    return subprocess.run(
        command, cwd=folder, env=os.environ | home, capture_output=True, text=True, check=False
    )


def test_in_ipython_a_saved_bot_keeps_all_that_made_it(tmp_path):
    start = ["%reset -f", START + "from cookiewidgets.lessons import save_bot"]
    forget = "import os; os.remove('my_bot.py')"
    cells = [cell for own in IN_IPYTHON.values() for cell in (*start, *own, COMPARE, forget)]
    run = run_in_ipython(tmp_path, cells)
    assert run.returncode == 0, run.stdout[-3000:]


def test_a_file_that_would_play_differently_is_not_saved(kernel):
    for cell in (WEIGHTS, WEIGHED):
        kernel.run(cell)
    kernel.names["WEIGHTS"].update({n: n for n in range(7)})  # As a cell since deleted might have.
    with pytest.raises(ValueError, match=r"Nothing was saved.*Hand in the notebook"):
        kernel.run("save_bot(bot)")
    assert not list(Path().iterdir())


def test_a_bot_with_chance_of_its_own_is_saved_with_a_word_on_that(kernel):
    kernel.run("rng = random.Random()\ndef bot(view): return rng.choice(view.legal_moves)")
    assert "could not be compared" in repr(kernel.run("save_bot(bot)"))
