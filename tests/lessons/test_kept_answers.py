"""Clicked answers, solved puzzles and predictions are kept in the notebook, and come back."""

import json
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cookiewidgets as cw
from cookiewidgets import box, swap
from cookiewidgets.lessons import check, covered, progress, ready, session
from cookiewidgets.screens.kept_answers import answers_in, stored
from cookiewidgets.widgets import cells, kept_answers, kept_in_outputs
from course import LESSONS, Kernel, answers
from course import cells as cells_of

FIXTURE = Path(__file__).parent.parent / "fixtures" / "answers-format-1.ipynb"


class Host:
    """Runs one cell as JupyterLab would, each time in what could be a new kernel."""

    def __init__(self, patch):
        self.metadata, self.runs, self.user_ns = {}, 0, {}
        self.events = SimpleNamespace(register=lambda *_: None)
        patch.setattr(cells.IPython, "get_ipython", lambda: self)
        patch.setattr(session, "SESSIONS", [session.Session()])

    def get_parent(self):
        return {"header": {"msg_id": self.runs}, "metadata": {**self.metadata, "cellId": "a"}}

    def save_and_restart(self, widget=None):
        if widget:
            self.metadata = json.loads(json.dumps(widget._snapshot["keep"]))
        self.runs += 1
        kept_answers._in_this_kernel.clear()
        session.current().verdicts.clear()


@pytest.fixture
def host(monkeypatch):
    host = Host(monkeypatch)
    host.save_and_restart()
    return host


def press(widget, kind, **fields):
    widget._on_action(widget, {"type": kind, **fields}, [])


def test_a_clicked_answer_comes_back_and_is_judged_afresh(host):
    question = check("two_owls").widget
    press(question, "choose", option="6")
    assert check("two_owls")  # Run All, with nothing written to the notebook yet.
    host.save_and_restart(question)
    assert not ready("two_owls")
    assert check("two_owls")
    assert ready("two_owls")
    host.metadata["cookiewidgets"]["answers"]["two_owls"]["choice"] = "4"
    assert not check("two_owls")


@pytest.mark.parametrize(("lesson", "name"), [(0, "three_turns"), (1, "one_cell_wrong")])
def test_a_solved_puzzle_comes_back_even_after_starting_over(host, lesson, name):
    cell = cells_of(LESSONS[lesson].read_text("utf-8"), "code")[name]
    kernel = Kernel({"cw": cw, "swap": swap, "box": box, "check": check})
    assert not kernel.run(cell)
    kernel.run(answers(LESSONS[lesson])[name])
    puzzle = kernel.names["puzzle"]
    for kind in ("reset", "new"):
        press(puzzle, kind, stamp=puzzle._snapshot.get("stamp"))
    assert not ready(name)
    host.save_and_restart(puzzle)
    assert kernel.run(cell)


def test_a_solution_to_another_puzzle_is_left_off(host):
    puzzle = cw.TokenGrid("BA EF DA BC DE EB AC FC DF", order="BED BDE AFC")
    check("one_cell_wrong", puzzle)
    for move in box.solve(puzzle.grid, puzzle.order):
        puzzle.play(move)
    host.save_and_restart(puzzle)
    other = cw.TokenGrid(box.TOKENS, order="BED BDE AFC")
    assert not check("one_cell_wrong", other)
    assert other.moves == ()


def test_each_of_a_cell_s_experiments_gets_its_own_prediction_back(host):
    def cell():
        return [cw.Experiment(swap.deal_stack, swap.shape, seed=1) for _ in range(2)]

    second = cell()[1]
    press(second, "predict", on=True)
    press(second, "guess", bar="(2, 2)", to=30)
    host.save_and_restart(second)
    assert [each.prediction for each in cell()] == [{}, {(2, 2): 0.3}]


def test_format_1_opens(host):
    for cell in json.loads(FIXTURE.read_bytes())["cells"]:
        host.metadata = cell["metadata"]
        kernel = Kernel({"cw": cw, "swap": swap, "box": box, "check": check})
        shown = kernel.run("".join(cell["source"]))
        assert shown.prediction == {(2, 1, 1): 0.4} if cell["id"] == "guess" else shown


def test_a_later_format_is_refused_and_not_overwritten():
    with pytest.raises(ValueError, match="format 2"):
        answers_in({"metadata": {"cookiewidgets": {"format": 2}}})


ANYTHING = st.recursive(
    st.none() | st.integers(-2, 12) | st.sampled_from(["flip", "look", "swap", "6", "(2, 2)"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=8,
)


@given(ANYTHING)
def test_damaged_work_breaks_no_screen(damage):
    screens = [cw.TokenGrid(box.TOKENS), cw.CookieSwap(seed=1), cw.CookieBox(seed=1)]
    screens += [check("two_owls").widget, cw.Experiment(int, exact={0: 1})]
    for screen in (widget._screen for widget in screens):
        parts = dict.fromkeys(["moves", "choice", "prediction"], damage)
        screen.restore({**(screen.work() or {}), **parts})
        assert screen.state()["_snapshot"]["error"] is None


def test_a_copy_of_a_lesson_from_before_its_quick_checks_loses_nothing(host):
    check("two_owls")
    assert "Quick check" not in repr(progress())
    assert check("permutations", "24").points == 0
    assert repr(progress()).startswith("1 of 10 solved.")


def test_a_waiting_cell_says_when_it_can_be_run(host, monkeypatch):
    shown = []
    monkeypatch.setattr("cookiewidgets.lessons.checking.display", shown.append)
    assert not ready("two_owls")
    assert "Waiting." in shown[0].widget.value
    check("two_owls", "6")
    assert "Ready." in shown[0].widget.value


def test_progress_lists_the_whole_lesson_and_follows_each_click(host):
    assert repr(progress()).startswith("Nothing yet.")
    question = check("two_owls").widget
    card = progress()
    assert repr(card).startswith("0 of 9 solved.")
    press(question, "choose", option="6")
    assert "1 of 9 solved." in card.widget.value
    assert "Left: Exercise 2" not in repr(progress())
    assert "Left: Challenge: Two pairs" in repr(progress())


@pytest.mark.parametrize("name", ["VS Code", "Colab", "remote VS Code"])
def test_other_hosts_keep_an_answer_in_an_output(name, tmp_path, monkeypatch):
    """A real kernel, with what those hosts put in it, and a client that does as they do."""
    from jupyter_client.manager import run_kernel

    monkeypatch.setenv("HOME", str(tmp_path))
    path = tmp_path / "mine.ipynb"
    path.write_text('{"cells": []}')
    set_up = f"__vsc_ipynb_file__ = {str(path)!r}" if name == "VS Code" else ""
    if name == "Colab":
        set_up = (
            "import json, sys, types; space = types.SimpleNamespace\n"
            f"read = lambda _: {{'ipynb': json.load(open({str(path)!r}))}}\n"
            "sys.modules['google.colab'] = space(_message=space(blocking_request=read))\n"
            "import anywidget.widget; anywidget.widget.in_colab = lambda: False\n"
            "anywidget._util.in_colab = lambda: False"
        )
    where = (
        {"colab": {"cell_id": "a"}} if name == "Colab" else {"cellId": "vscode-notebook-cell:/a#1"}
    )
    asking = "from cookiewidgets.lessons import ready, check\nnote = check('two_owls')\n"
    clicking = "note.widget._on_action(None, {'type': 'choose', 'option': '6'}, [])"
    for code in (f"{asking}assert not note\n{clicking}", f"{asking}assert note"):
        with run_kernel() as client:
            request = client.session.msg("execute_request", metadata=where)
            request["content"] = {"code": f"{set_up}\n{code}", "silent": False}
            client.shell_channel.send(request)
            seen = []
            while not seen or seen[-1]["content"].get("execution_state") != "idle":
                message = client.get_iopub_msg(timeout=60)
                seen += [message] * (message["parent_header"].get("msg_id") == request["msg_id"])
        assert not [each["content"] for each in seen if each["msg_type"] == "error"]
        outputs = [each["content"] for each in seen if each["msg_type"].endswith("display_data")]
        path.write_text(json.dumps({"cells": [{"metadata": {}, "outputs": outputs[-1:]}]}))
        assert answers_in({"outputs": outputs[-1:]})["two_owls"]["choice"] == "6"


def test_answers_outlast_a_run_that_clears_every_output_and_saves(host, tmp_path, monkeypatch):
    monkeypatch.setattr(kept_in_outputs, "_read_before", {})
    monkeypatch.setattr(kept_answers, "DisplayHandle", Mock)
    path = host.user_ns["__vsc_ipynb_file__"] = tmp_path / "mine.ipynb"
    clicked = stored({"two_owls": {"choice": "6"}, "complete_sets": {"choice": "7"}})
    path.write_text(json.dumps({"cells": [{"outputs": [{"metadata": clicked}]}]}))
    assert check("two_owls")
    path.write_text('{"cells": []}')
    assert check("complete_sets")


def test_a_result_is_covered_until_its_exercise_is_solved_or_it_is_asked_for(host):
    question = check("two_owls").widget
    for until, opens in (None, False), ("two_owls", True):
        press(question, "choose", option="4")
        cover = covered("<six>", until=until)
        assert cover._repr_mimebundle_()[0]["text/html"].startswith("<details")
        press(question, "choose", option="6")
        html = cover._repr_mimebundle_()[0]["text/html"]
        assert ("<details" not in html, "&lt;six&gt;" in html) == (opens, True)
