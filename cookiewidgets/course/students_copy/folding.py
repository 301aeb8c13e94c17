"""Parting a cell's definitions from the student's own code, so that they can be folded away."""

import ast
from itertools import groupby
from typing import NamedTuple

LABEL = "# (Run this cell to see the problem.)"
DEFINERS = ("exercise", "problem", "question", "written")


class Portion(NamedTuple):
    """Some lines of a cell, which become a cell of their own."""

    text: str
    is_folded: bool


def portions(source: str) -> list[Portion]:
    """The cell in order. One that defines nothing, or is already folded, stays whole."""
    try:
        statements = [] if source.startswith(LABEL) else ast.parse(source).body
    except (SyntaxError, ValueError):
        statements = []
    folded = _to_fold(statements)
    shares_a_line = len({each.lineno for each in statements}) < len(statements)
    if not folded or shares_a_line:
        return [Portion(source, False)]
    lines, found, start = source.split("\n"), [], 0
    for is_folded, run in groupby(statements, folded.__contains__):
        *_, last = run
        end = len(lines) if last is statements[-1] else last.end_lineno or 0
        text, start = "\n".join(lines[start:end]).strip("\n"), end
        found.append(Portion(f"{LABEL}\n{text}" if is_folded else text, is_folded))
    return found


def _to_fold(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Each definition, the functions that it names, and the line after it that only shows it."""
    definitions = [each for each in statements if _called(each) in DEFINERS]
    used = {n.id for each in definitions for n in ast.walk(each) if isinstance(n, ast.Name)}
    folded: list[ast.stmt] = []
    for before, each in zip([None, *statements], statements, strict=False):
        is_helper = isinstance(each, ast.FunctionDef) and each.name in used and not _has_blank(each)
        if each in definitions or is_helper or (before in folded and _only_shows(each)):
            folded.append(each)
    return folded


def _called(statement: ast.stmt) -> str:
    value = statement.value if isinstance(statement, ast.Expr | ast.Assign) else None
    return ast.unparse(value.func).rpartition(".")[2] if isinstance(value, ast.Call) else ""


def _only_shows(statement: ast.stmt) -> bool:
    """A name alone, or a check that takes its answer from a click or a box."""
    value = statement.value if isinstance(statement, ast.Expr) else None
    if isinstance(value, ast.Call):
        return _called(statement) == "check" and len(value.args) + len(value.keywords) == 1
    return isinstance(value, ast.Name)


def _has_blank(function: ast.stmt) -> bool:
    return any(isinstance(n, ast.Constant) and n.value is ... for n in ast.walk(function))
