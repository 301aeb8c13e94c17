"""Invented hand-ins, and grading them, for the grader's tests."""

import csv
import io
import json
import zipfile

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


def write_class(folder, hand_ins):
    """Each hand-in is the text of bot.py, or a dict of files."""
    files = {
        f"{name}/{path}": content
        for name, given in hand_ins.items()
        for path, content in (given if isinstance(given, dict) else {"bot.py": given}).items()
    }
    folder.mkdir(exist_ok=True)
    (folder / "class.zip").write_bytes(zipped(files))
    return str(folder / "class.zip")


def grade(folder, hand_ins, *options, game="swap"):
    usual = ["--deals=2", "--seed=1", "--workers=2", "--layout=folders", f"--out={folder}"]
    assert main(["tournament", game, write_class(folder, hand_ins), *usual, *options]) == 0
    return folder


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def wins(row):
    return [count for column, count in row.items() if column.startswith("wins_vs_")]
