"""Whatever form a right answer takes, the rest of its lesson still runs."""

import ast
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from cookiewidgets.lessons.session import COURSE
from course import LESSONS, Kernel, answers, cells, solved

FORMS = {
    "fraction": lambda x: Fraction(x).limit_denominator(10**12),
    "decimal": lambda x: Decimal(str(x)),
    "numpy": lambda x: np.array(x)[()],
    "percent": lambda x: f"{100 * x:.12g}%",
}
LONG_RUNS = re.compile(r"(?<=deals=)\d+|(?<=range\()(2_000|200)|(?<=rounds\[:)200")
WITH_NUMBERS = [
    lesson
    for lesson in LESSONS
    if any(COURSE[name].mistakes or name == "risk" for name in answers(lesson))
]


def in_form(form, value):
    if callable(value):  # A function that returns text is told to return a number.
        return value if form == "percent" else lambda *given: in_form(form, value(*given))
    if isinstance(value, dict):
        return {key: in_form(form, each) for key, each in value.items()}
    if isinstance(value, bool):
        return np.any([value]) if form == "numpy" else value
    return FORMS[form](value) if isinstance(value, int | float) else value


def needs(cell, names):
    return any(isinstance(n, ast.Name) and n.id in names for n in ast.walk(ast.parse(cell)))


@pytest.mark.slow
@pytest.mark.usefixtures("no_matplotlib")
@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("lesson", WITH_NUMBERS, ids=lambda lesson: lesson.stem)
def test_the_cells_that_use_an_answer_take_it_in_any_form(
    lesson, form, worked, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    before = worked(lesson)[0].names
    kernel, changed = Kernel({**before, "ready": bool}), set()
    for name, cell in cells(solved(lesson), "code").items():
        if name in COURSE and name in before:
            kernel.names[name] = in_form(form, before[name])
            if form != "percent" or not callable(before[name]):
                assert kernel.run(f"check({name!r}, {name})"), name
                changed.add(name)
        elif name in COURSE:
            continue
        elif needs(cell, changed):
            kernel.run(LONG_RUNS.sub("4", cell))
            changed |= {
                node.name for node in ast.parse(cell).body if isinstance(node, ast.FunctionDef)
            }
