"""What a site publishes, and what it refuses, before anything is built."""

import json
import sys

import nbformat
import pytest

from cookiewidgets.cli import main
from cookiewidgets.site import build, wheels
from cookiewidgets.site.contents import publish
from course import LESSONS
from jupyter_lab import write_notebook


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_lesson_is_listed_with_its_title_and_exercises():
    (lesson,) = publish([LESSONS[2]])[1]
    assert (lesson.title, len(lesson.exercises)) == ("3. How lucky is your deal?", 9)


def test_the_author_s_outputs_and_answers_are_left_out_and_old_cells_get_steady_ids(tmp_path):
    cell = {"cell_type": "code", "source": "check('a')", "execution_count": 1}
    cell |= {"metadata": {"cookiewidgets": {"answers": {"a": {"choice": "secret"}}}}}
    cell |= {"outputs": [{"output_type": "stream", "name": "stdout", "text": "secret"}]}
    notebook = {"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": [cell, cell]}
    (tmp_path / "old.ipynb").write_text(json.dumps(notebook), "utf-16")
    first, again = (publish([tmp_path / "old.ipynb"])[0]["old.ipynb"] for _ in range(2))
    assert first == again
    assert b"secret" not in first
    nbformat.validate(json.loads(first))


@pytest.mark.skipif(sys.version_info < (3, 11), reason="JupyterLite's kernel needs Python 3.11")
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["site", "missing.ipynb"], "missing.ipynb: No such file"),
        (["site", "notes.txt"], "None of these files is a notebook"),
        (["site", "broken.ipynb"], "not a notebook that Jupyter can open"),
        (["site", "key.ipynb"], "holds solutions"),
        (["site", "good.ipynb", "good.ipynb"], "Two files are called good.ipynb"),
        (["site", "."], "is a folder"),
        (["good.ipynb"], "The site's folder comes first"),
        (["."], "holds other files"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(tmp_path, capsys, arguments, message):
    write_notebook(tmp_path / "good.ipynb", ["1"])
    write_notebook(tmp_path / "key.ipynb", ["### BEGIN SOLUTION\n1\n### END SOLUTION"])
    (tmp_path / "broken.ipynb").write_text("[1]")
    (tmp_path / "notes.txt").touch()
    assert main(["site", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert len(list(tmp_path.iterdir())) == 4


def test_a_new_build_replaces_only_the_site_s_own_files(tmp_path):
    site = tmp_path / "site"
    for name in ("first", "second"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.html").touch()
        build._replace(site, build._written_before(site), tmp_path / name)
        (site / "CNAME").touch()
    assert {path.name for path in site.iterdir()} == {"CNAME", "second.html", build.MANIFEST}


def test_a_wheel_with_the_wrong_hash_is_never_used(tmp_path, monkeypatch):
    name = "comm-0.2.3-py3-none-any.whl"
    for folder in (tmp_path / "cookiewidgets" / "wheels", tmp_path / "index"):
        folder.mkdir(parents=True)
        (folder / name).write_bytes(b"not the real one")
    settings = {"XDG_CACHE_HOME": tmp_path, "PIP_FIND_LINKS": tmp_path / "index", "PIP_NO_INDEX": 1}
    for setting, value in settings.items():
        monkeypatch.setenv(setting, str(value))
    with pytest.raises(OSError, match="Connect to the internet"):
        wheels.pinned_wheels()
