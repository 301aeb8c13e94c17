"""A saved bot plays as it did in the notebook."""

import runpy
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
