"""Students see a problem, and not the call that defines it."""

import nbformat
import pytest

from cookiewidgets.course.students_copy.folding import LABEL, portions
from cookiewidgets.course.students_copy.making import students_book

CALL = 'exercise(\n    "x", marked_later=True\n)'


@pytest.mark.parametrize(
    "expected",
    [
        [(CALL, True)],
        [('q = question("q", options=[1, 2])\nq\ncheck("q")', True)],
        [('def table():\n    return 1\nexercise("x", table=table)\ncheck("x")', True)],
        [
            ('import math\nstudent("")', False),
            (CALL, True),
            ('# Yours.\nx = ...\ncheck("x", x)', False),
        ],
        [(CALL, True), ("def f():\n    ...", False), ('written("why")', True)],
        [('written("why")', True), ('check("why", "...")', False)],
        [("def f():\n    ...", False), ('exercise("x", describe=f)', True)],
        [('x = ...; exercise("x")', False)],
        [(f"%time 1\n{CALL}", False)],
        [("progress()\n", False)],
    ],
)
def test_definitions_are_folded_and_nothing_that_a_student_fills_in(expected):
    found = portions("\n".join(text for text, _ in expected))
    assert [(text.removeprefix(f"{LABEL}\n"), folded) for text, folded in found] == expected
    assert all(portions(text) == [(text, False)] for text, _ in found)


def test_a_cell_with_a_definition_and_its_answer_becomes_two_in_the_students_copy():
    solution = '### BEGIN SOLUTION\nx = 1\n### END SOLUTION\ncheck("x", x)'
    cell = nbformat.v4.new_code_cell(f"{CALL}\n{solution}", id="one")
    copy = students_book(nbformat.v4.new_notebook(cells=[cell]))
    nbformat.validate(copy)
    definition, answer = copy["cells"]
    assert definition["metadata"]["jupyter"] == {"source_hidden": True}
    assert (answer["id"], answer["metadata"], answer["source"][0][:7]) == ("one", {}, "x = ...")
    assert students_book(copy) == copy
