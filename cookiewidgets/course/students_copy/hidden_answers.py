"""Mending a definition whose answer has been cut out, for the students' copy."""

import ast
import re
from collections.abc import Iterator, Mapping

from ...lessons.define.exercise import Exercise

TELLTALES = ("answer", "judge", "mistakes", "praise", "otherwise")
"""The arguments that hold the key, or give it away."""
Edit = tuple[int, int, str]
"""From this byte to that, put this."""


def with_stand_ins(source: str, key: Mapping[str, Exercise]) -> str:
    """A cell in which each definition with no answer is `marked_later`, and has nothing that hints.

    Such an exercise still needs to know its kind, which comes from the key.
    """
    try:  # A magic becomes a comment of the same length.
        tree = ast.parse(re.sub(r"(?m)^([ \t]*)[%!](?=[%A-Za-z])", r"\1#", source))
    except SyntaxError:
        try:
            tree = ast.parse(source)
        except SyntaxError:
            return source
    cell = _Cell(source)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and _lacks_answer(node)]
    text = cell.bytes
    for start, end, new in sorted((e for c in calls for e in cell.edits(c, key)), reverse=True):
        text = text[:start] + new.encode() + text[end:]
    return text.decode()


def _lacks_answer(call: ast.Call) -> bool:
    defines = ast.unparse(call.func).rpartition(".")[2] in ("exercise", "question")
    given = {keyword.arg for keyword in call.keywords}
    return defines and bool(call.args) and not given & {"answer", "judge", "marked_later", None}


class _Cell:
    def __init__(self, source: str) -> None:
        self.bytes = source.encode()
        self._lines = self.bytes.splitlines(keepends=True)

    def _span(self, node: ast.expr | ast.keyword) -> tuple[int, int]:
        start = sum(map(len, self._lines[: node.lineno - 1])) + node.col_offset
        end = sum(map(len, self._lines[: (node.end_lineno or 1) - 1])) + (node.end_col_offset or 0)
        return start, end

    def edits(self, call: ast.Call, key: Mapping[str, Exercise]) -> Iterator[Edit]:
        name = call.args[0]
        exercise = key.get(str(name.value)) if isinstance(name, ast.Constant) else None
        added = ["marked_later=True"]
        if exercise and exercise.kind not in ("choice", "puzzle"):
            given = {keyword.arg for keyword in call.keywords}
            added += [] if "kind" in given else [f'kind="{exercise.kind}"']
        if exercise and exercise.several and "several" not in {k.arg for k in call.keywords}:
            added.append("several=True")
        start, end = self._span(name)
        before = self._lines[name.lineno - 1][: name.col_offset].decode()
        gap = f",\n{before}" if before.isspace() else ", "
        yield end, end, "".join(gap + each for each in added)
        for keyword in call.keywords:
            start, end = self._span(keyword)
            if keyword.arg in TELLTALES:
                yield self._whole_argument(start, end)
            elif keyword.arg == "options" and isinstance(keyword.value, ast.Dict):
                options = (self._text(option) for option in keyword.value.keys if option)
                yield start, end, f"options=[{', '.join(options)}]"

    def _text(self, node: ast.expr) -> str:
        return self.bytes[slice(*self._span(node))].decode()

    def _whole_argument(self, start: int, end: int) -> Edit:
        """An argument goes with its comma, and with its lines if it has them to itself."""
        comma = re.match(rb"\s*,[ \t]*", self.bytes[end:])
        end += comma.end() if comma else 0
        indent = re.search(rb"\n[ \t]*\Z", self.bytes[:start])
        alone = indent and self.bytes[end : end + 1] == b"\n"
        return indent.start() if indent and alone else start, end, ""
