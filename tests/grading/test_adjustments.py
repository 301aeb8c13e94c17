"""The instructor has the last word, and nothing that they type is lost."""

import csv
import io
import shutil
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from cookiewidgets.cli import main
from cookiewidgets.course import LateRule
from cookiewidgets.grading.adjustments import Adjustments, ProposedMark
from cookiewidgets.grading.adjustments.who_is_late import lateness_of
from cookiewidgets.grading.intake.downloads import File, Student, Upload
from cookiewidgets.workers.pool import Pool
from hand_ins import GREEDY, book, grade, mark, rows, write_files

FIXTURE = Path(__file__).parents[1] / "fixtures" / "adjustments-format-1.csv"
ESSAY = ProposedMark("why", 3, None, "A written answer is waiting.", "=Because.")
TOTAL = ProposedMark("total", 10, 7)


def student(name, number, work=b"work"):
    return Student(name, number, label=name, uploads=[Upload(File(("hw",), 1, lambda: work))])


ANN, ZOE = student("Ann Lee", "007"), student("Zoë Ng", "12")


def opened(folder, text=None, encoding="utf-8", students=(ANN, ZOE)):
    if text is not None:
        (folder / "adjustments.csv").write_bytes(text.encode(encoding))
    return Adjustments(folder, students, None, ["why"])


def lines(folder):
    return list(csv.DictReader(io.StringIO((folder / "adjustments.csv").read_text("utf-8-sig"))))


def type_in(folder, changes, more=()):
    """`changes` are by name and item."""
    found = [row | changes.get((row["name"], row["item"]), {}) for row in lines(folder)]
    with (folder / "adjustments.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*found[0]])
        writer.writeheader()
        writer.writerows([*found, *more])


@pytest.mark.slow
def test_an_essay_a_late_hand_in_and_an_override_reach_the_gradebook(tmp_path, monkeypatch):
    top = "from cookiewidgets.lessons import *"
    key = "exercise('x', answer=1, points=7)", r"written('why', prompt=r'Why $\frac12$?', points=3)"
    essay = "check('why', '<b>Because</b> it is.')"
    files = {
        "class/ann_1_91_hw.ipynb": book(top, *key, "check('x', 1)", essay),
        "class/bo_LATE_2_92_hw.ipynb": book(top, *key, "check('x', 1)", essay),
        "class/cy_3_93_hw.ipynb": book(top, *key, "check('x', 2)", "check('why')"),
        "r.csv": "Student,ID,Section,HW (7)\nPoints Possible,,,20\nann,1,A,\nbo,2,A,\ncy,3,A,\n",
    }
    write_files(tmp_path, files | {"key/source.ipynb": book(top, *key)})
    out, roster = tmp_path / "out", f"--roster={tmp_path / 'r.csv'}"
    marks = mark(tmp_path, roster)
    assert [(row["points"], row["out_of"]) for row in marks.values()] == [
        ("", "10"),
        ("", "10"),
        ("0", "10"),
    ]
    assert (out / "gradebook.csv").read_text("utf-8").endswith("ann,1,A,\nbo,2,A,\ncy,3,A,0\n")
    gathered = (out / "written.html").read_text("utf-8")
    assert (gathered.count("&lt;b&gt;Because"), gathered.count("<mfrac")) == (2, 1)

    typed = {
        ("ann", "why"): {"points": "2.5", "comment": "Say <more>."},
        ("bo", "total"): {"points": "OK"},
    }
    typed["bo", "why"] = {"points": "1"}
    type_in(out, typed, [{"name": "CY", "item": "x", "points": "3.5", "comment": "A slip."}])
    monkeypatch.setattr(Pool, "start", None)  # No code is run again, not even the key's.
    for _ in range(2):
        marks = mark(tmp_path, roster)
        assert {row["status"] for row in marks.values()} == {"ok"}
        assert (out / "gradebook.csv").read_text("utf-8").endswith(",19\nbo,2,A,16\ncy,3,A,7\n")
    assert "Say &lt;more&gt;." in (out / marks["ann"]["feedback"]).read_text("utf-8")
    assert "A slip." in (out / marks["cy"]["feedback"]).read_text("utf-8")
    assert not [*out.glob("*kept*")]


def test_a_borrowed_bot_gets_the_mark_that_the_instructor_gives(tmp_path, monkeypatch):
    hand_ins = {"Ada": GREEDY, "Bo": "from cookiewidgets.swap.bots import memory_bot as my_bot"}
    grade(tmp_path, hand_ins, "--points=20")
    type_in(tmp_path, {("Bo", "total"): {"points": "5", "comment": "Write your own."}})
    monkeypatch.setattr(Pool, "start", None)
    row = rows(grade(tmp_path, hand_ins, "--points=20") / "grades.csv")["Bo"]
    assert (row["status"], row["share"], row["points"]) == ("ok", "0.25", "5")
    assert "Write your own." in (tmp_path / row["feedback"]).read_text("utf-8")
    assert rows(grade(tmp_path, hand_ins, "--points=40") / "grades.csv")["Bo"]["points"] == "10"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,id,item,points,comment\nZoë Ng,12,total,8.5,Good\n", "utf-8"),
        ("Name;ID;Item;Points;Comment\r\nZoë Ng;;Total;8,5;Good\r\n;;;;\r\n", "cp1252"),
        ("Week 1\n\nitem\tpoints\tname\tcomment\ntotal \t85%\tng, zoë\tGood\n", "utf-16"),
        ("sep=;\nid;item;points;comment;mine\n012;total;8.50;Good;=1+1\n", "utf-8-sig"),
    ],
)
def test_a_file_is_read_as_a_spreadsheet_saved_it_and_written_back_whole(tmp_path, text, encoding):
    for given in text, None:
        adjustments = opened(tmp_path, given, encoding)
        assert adjustments.settle(ZOE, TOTAL) == (8.5, 10, "", "Good", True)
        assert adjustments.settle(ANN, TOTAL) == (7, 10, "", "", False)
        assert [*adjustments.save()] == []
    saved = (tmp_path / "adjustments.csv").read_text("utf-8")
    assert all(word in saved for word in text.replace(";", " ").replace(",", " ").split())


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Anne Lee,,total,5", "Line 2 .* matches no hand-in"),
        ("Ann Lee,12,total,5", "could be Ann Lee or Zoë Ng"),
        ("Ann Lee,,wy,5", "must be why or total"),
        ("Ann Lee,,total,+2", "Give the points that the student gets"),
        ("Ann Lee,,total,2-Mar", '"2-Mar" as its points'),
        ("Ann Lee,,total,85", "85 points out of 10"),
        ("Ann Lee,,total,5\n,7,total,6", "different points from line 3"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, row, words):
    with pytest.raises(ValueError, match=words):
        opened(tmp_path, f"name,id,item,points\n{row}").settle(ANN, TOTAL)


def test_a_decision_is_not_applied_to_other_work_and_is_not_lost(tmp_path):
    shutil.copy(FIXTURE, tmp_path / "adjustments.csv")
    adjustments = opened(tmp_path)
    assert adjustments.settle(ANN, ESSAY) == (2, 3, "", "- Clear.", False)
    assert adjustments.settle(ZOE, TOTAL).points == 9

    again = student("Zoë Ng", "12", b"new work")
    adjustments = opened(tmp_path, students=[ANN, again])
    assert adjustments.settle(ANN, ESSAY._replace(answer="Rewritten.")).is_waiting
    assert "changed since you gave it 9" in adjustments.settle(again, TOTAL).reason
    assert "2 decisions are waiting" in "".join(adjustments.save())
    assert "lines match no hand-in" in "".join(opened(tmp_path, students=[ZOE]).save())
    assert [row["points"] for row in lines(tmp_path)] == ["9", "2"]
    assert opened(tmp_path).settle(ANN, ESSAY).points == 2


def test_a_row_that_was_copied_from_another_means_what_is_typed_in_it(tmp_path):
    copied = FIXTURE.read_text("utf-8").replace("007,why,2,", "007,total,2,")
    assert opened(tmp_path, copied).settle(ANN, TOTAL).points == 2


def test_a_late_rule_is_applied_where_the_time_is_known():
    due, rule = datetime(2027, 1, 22, 17), LateRule(10, grace_minutes=5)

    def lost(late_by, rule=rule, due=due):
        return lateness_of(Student("Ann", handed_in=datetime(2027, 1, 22, 17) + late_by), due, rule)

    assert lost(timedelta(minutes=5)) == lost(timedelta(0), None) == ("", 0, "")
    assert lost(timedelta(hours=25)) == (
        "It was handed in 1 day 1 hour late, which costs 20% of full marks.",
        0.2,
        "",
    )
    assert lost(timedelta(hours=1), due=due.replace(tzinfo=timezone.utc)).lost == 0.1
    assert lost(timedelta(minutes=1), None)[:2] == ("It was handed in 1 minute late.", None)
    on_canvas = lateness_of(Student("Ann", late=True), due, rule)
    assert on_canvas.lost is None
    assert "your rule was not applied. Type -10% for one day late" in on_canvas.question


@pytest.mark.parametrize(
    ("question", "typed", "points"),
    [
        (TOTAL, "-10%", 6),
        (TOTAL, "-10.00%", 6),
        (TOTAL, "-1.5", 5.5),
        (TOTAL, "-100%", 0),
        (TOTAL._replace(suggested=None), "-1", None),
        (ESSAY, "-1", 2),
    ],
)
def test_a_deduction_comes_off_the_suggested_points(tmp_path, question, typed, points):
    for text in f"name,item,points\nAnn Lee,{question.item},{typed}", None:
        adjustments = opened(tmp_path, text)
        assert adjustments.settle(ANN, question).points == points
        assert [*adjustments.save()] == []


def test_one_assignments_results_do_not_replace_anothers(tmp_path, capsys):
    cells = "from cookiewidgets.lessons import *", "exercise('q1', answer=1)", "check('q1', 1)"
    write_files(
        tmp_path, dict.fromkeys(["hw1.ipynb", "hw2.ipynb", "class/Ann.ipynb"], book(*cells))
    )
    rest = [str(tmp_path / "class"), "--out", str(tmp_path / "out")]
    assert main(["mark", str(tmp_path / "hw1.ipynb"), *rest]) == 0
    assert main(["mark", str(tmp_path / "hw2.ipynb"), *rest]) != 0
    assert "holds the results of hw1" in capsys.readouterr().err
