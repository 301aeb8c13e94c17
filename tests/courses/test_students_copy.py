"""What is secret in a notebook, and what stands in its place."""

import json

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose
from nbformat.v4 import new_raw_cell as raw

from cookiewidgets.course.students_copy.making import stripped, students_book

SOLVED = {"nbgrader": {"solution": True, "grade_id": "a"}}


def copy_of(*cells, **metadata):
    copy = students_book(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata))
    nbformat.validate(nbformat.from_dict(json.loads(json.dumps(copy))))
    assert students_book(copy) == copy  # A copy may be given to `site` in its turn.
    return copy


def texts(*cells):
    found = ["".join(cell["source"]) for cell in copy_of(*cells)["cells"]]
    return [text.replace("  # Your answer here.", "") for text in found]


@pytest.mark.parametrize(
    "style",
    ["### {}", "#{}", "## {} ##", "# --- {} ---", "### {} (2 points)", "#\t{} "],
)
@pytest.mark.parametrize("region", ["SOLUTION", "HIDDEN TESTS", "MARK SCHEME"])
def test_a_marker_in_code_may_be_decorated(style, region):
    begin, end = (style.format(f"{edge} {region}") for edge in ("BEGIN", "END"))
    blank = "x = ...\n" if region == "SOLUTION" else ""
    assert texts(code(f"a\n{begin}\nx = 'secret'\n{end}\nb")) == [f"a\n{blank}b"]


@pytest.mark.parametrize("style", ["**{}**", "=== {} ===", "<!-- {} -->", "<b>{}</b>", "> _{}_"])
@pytest.mark.parametrize(
    "region", ["SOLUTION", "solution", "Solutions", "Mark Scheme", "marking_scheme", "hidden test"]
)
def test_a_marker_in_prose_may_be_decorated_and_spelled_otherwise(style, region):
    begin, end = (style.format(f"{edge}  {region}") for edge in ("Begin", "end"))
    (text,) = texts(prose(f"Why?\r\n{begin}\r\nsecret\r\n{end}\r\nThanks."))
    assert text in ("Why?\nThanks.", "Why?\n*Your answer here.*\nThanks.")


@pytest.mark.parametrize(
    "cell",
    [
        code("### BEGIN SOLUTION\nx = 1"),
        code("### END HIDDEN TESTS"),
        code("### BEGIN SOLUTION\n### BEGIN HIDDEN TESTS\n### END HIDDEN TESTS\n### END SOLUTION"),
        code("### BEGIN SOLUTON\nx = 1\n### END SOLUTON"),
        code("### BEGINSOLUTION\nx = 1\n### ENDSOLUTION"),
        code("# START SOLUTION\nx = 1\n# STOP SOLUTION"),
        code("# solution start\nx = 1\n# solution end"),
        code("# begin solution for part b\nx = 1"),
        code("### BEGIN ANSWER\nx = 1\n### END ANSWER"),
        code("# SOLUTION\nx = 1"),
        code("x = 1\nassert x == 1  # HIDDEN"),
        prose("**SOLUTION:** It is 1."),
        prose("BEGIN SOLUTION It is 1. END SOLUTION"),
        prose("=== BEGIN RUBRIC ===\nOne point.\n=== END RUBRIC ==="),
        raw("# BEGIN SOLUTION"),
        raw("# END TESTS"),
    ],
    ids=lambda cell: cell.source[:24],
)
def test_what_is_not_understood_is_refused_with_its_cell(cell):
    with pytest.raises(ValueError, match=r"^Cell 2 has "):
        copy_of(prose("# Title"), cell)


def test_ordinary_words_are_left_alone():
    cells = [
        prose("## Solution\n\nWe begin the solution with a tree. The hidden tests come later."),
        code("# Ignore warnings\nend_solution = 1  # type: ignore\nsolution = 2  # seed"),
        code("# Hidden cards are the rival's.\n### START CODE HERE ###\n# Find a solution."),
        code("def f():\n    # YOUR CODE HERE\n    raise NotImplementedError()", metadata=SOLVED),
    ]
    assert texts(*cells) == [cell.source for cell in cells]


def test_a_cell_that_nbgrader_s_metadata_calls_a_solution_is_blanked():
    assert texts(
        prose("They are independent.", metadata=SOLVED),
        code('half = 0.5\nboth = half**2\ncheck("both", both)', metadata=SOLVED),
        code('check("due", "The same")', metadata=SOLVED),
        code("n = 2\n### BEGIN SOLUTION\nm = 3\n### END SOLUTION", metadata=SOLVED),
        code("k = 4", metadata={"tags": ["solution"]}),
    ) == [
        "*Your answer here.*",
        'both = ...\ncheck("both", both)',
        "...",
        "n = 2\nm = ...",
        "k = ...",
    ]


def test_otter_s_markers():
    assert texts(
        raw("# ASSIGNMENT CONFIG\nname: secret"),
        raw("# BEGIN QUESTION\nname: q1"),
        prose("Why?\n\n```otter\n# BEGIN SOLUTION\n```\n\nA secret."),
        prose("Another secret."),
        code("a = max(  # SOLUTION\n    'secret'\n)\nb = 2 # SOLUTION NO PROMPT\nf(1) # SEED"),
        code(
            "# BEGIN SOLUTION NO PROMPT\nc = 3\n# END SOLUTION\n"
            '""" # BEGIN PROMPT\nc = ___\n"""; # END PROMPT'
        ),
        raw("# END SOLUTION"),
        raw("# BEGIN TESTS"),
        code("a == 'secret'"),
        raw("# END TESTS"),
        raw("# END QUESTION"),
        code("# HIDDEN\na == 'secret'"),
        code("## Hidden Test ##\na == 'secret'"),
        code('""" # BEGIN TEST CONFIG\nhidden: true\n""" # END TEST CONFIG\na == "secret"'),
        code("## Ignore ##\nsecret"),
        code("d = 1\nsecret # IGNORE\n# BEGIN IGNORE\nsecret\n# END IGNORE"),
    ) == ["Why?", "*Your answer here.*", "a = ...", "c = ___", "d = 1"]
    tests = {"tests": {"q1": {"cases": [{"code": "secret", "hidden": True}]}}}
    assert "secret" not in str(copy_of(otter=tests))


def test_a_picture_goes_with_the_text_that_showed_it():
    pictures = {name: {"image/png": "AAAA"} for name in ("a die.png", "tree.png", "unused.png")}
    text = (
        "![](attachment:a%20die.png)\nBEGIN MARK SCHEME\n![](attachment:tree.png)\nEND MARK SCHEME"
    )
    kept, whole = copy_of(
        prose(text, attachments=pictures),
        prose("![](attachment:tree.png)", attachments=pictures, metadata=SOLVED),
    )["cells"]
    assert (list(kept["attachments"]), whole.get("attachments", {})) == (["a die.png"], {})


@pytest.mark.parametrize(
    ("solution", "later", "blank"),
    [
        ("p = 0\nfor a in range(6):\n    p += a", "check('p', p)", "p = ..."),
        ("low, high = 1, 2\nstep = 3\nprint(step)", "low + high  # step", "low = ...\nhigh = ..."),
        ("if 1:\n    n = 2\nm = n", "print(f'{n}')", "n = ...\nm = ..."),
        ("def f(x):\n    y = 1\nz = f(1)", "f(y)", "def f(x):\n    return ...\nz = ..."),
        ("import math, os\n%time 1\nr = math.pi", "math.e", "import math\nr = ..."),
        ("class Die:\n    sides = 6", "Die()", "class Die:\n    ..."),
        ("for n in [1]:\n    if n:\n        return n", "", "return ..."),
    ],
)
def test_a_blank_has_each_name_that_a_later_cell_reads(solution, later, blank):
    cell = code(f"### BEGIN SOLUTION\n{solution}\n### END SOLUTION")
    assert texts(cell, code(later)) == [blank, later]


@given(st.lists(st.sampled_from(["### BEGIN SOLUTION", "# end solution", "x = 1", "", "if x:"])))
def test_nothing_inside_a_region_is_ever_shown(lines):
    inside, numbered = False, []
    for line in lines:
        inside = "BEGIN" in line or (inside and "end" not in line)
        numbered.append(line.replace("1", "'secret'") if inside else line)
    try:
        shown = stripped("\n".join(numbered), is_code=True)
    except ValueError:
        return
    assert "secret" not in shown
    assert shown.count("x = 1") == numbered.count("x = 1")
