"""What stands in a solution's place, so that the code after it still runs."""

import ast
import re
import textwrap
from collections.abc import Iterator

YOUR_ANSWER = "*Your answer here.*"
NOTE = "  # Your answer here."
_NOT_CODE = re.compile(r"""([fF][rR]?)?("[^"\n]*"|'[^'\n]*')|#.*""")
_SCOPES = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def parsed(code: str) -> ast.Module | None:
    """A cell's tree, in which a magic does nothing. None if it is not Python."""
    for text in (code, re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", code)):
        try:
            return ast.parse(text)
        except (SyntaxError, ValueError):
            continue
    return None


def blank(solution: list[str], indent: str, later: str) -> list[str]:
    """A blank for each name that the `later` code reads, and for the solution's last statement."""
    tree = parsed(textwrap.dedent("\n".join(solution)))
    shapes = list(_shapes(tree.body, _names_read(later))) if tree and tree.body else []
    noted = [each + NOTE if each.endswith("...") else each for each in shapes or ["..."]]
    return [indent + line for each in noted for line in each.split("\n")]


def last_checks(code: str) -> list[str]:
    """The `check("name", name)` calls that end a cell. They give nothing away."""
    lines, kept = code.rstrip().split("\n"), list[str]()
    while lines and re.fullmatch(r"""check\(["'][\w.-]+["'](, *[A-Za-z_]\w*)?\)""", lines[-1]):
        if re.search(r", *(True|False|None)\)", lines[-1]):
            break
        kept.insert(0, lines.pop())
    return kept


def _names_read(code: str) -> set[str]:
    plain = _NOT_CODE.sub(lambda found: found[2] if found[1] else " ", code)
    return set(re.findall(r"(?<![\w.])\w+\b(?!\s*=[^=])", plain))


def _shapes(body: list[ast.stmt], read: set[str]) -> Iterator[str]:
    nodes = [node for statement in body for node in _in_one_scope(statement)]
    bound = dict(pair for node in nodes for pair in _bindings(node))
    if isinstance(last := body[-1], ast.Assign | ast.AnnAssign | _SCOPES):
        read = read | {name for node in _in_one_scope(last) for name, _ in _bindings(node)}
    if not isinstance(last, ast.Return):
        yield from (shape for name, shape in bound.items() if name in read or "." in name)
    if any(isinstance(node, ast.Return) for node in nodes):
        yield "return ..."


def _in_one_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _SCOPES | ast.Lambda | ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from _in_one_scope(child)


def _bindings(node: ast.AST) -> Iterator[tuple[str, str]]:
    """Each name that this node gives a value, with its blank."""
    match node:
        case ast.Name(id=name, ctx=ast.Store()):
            yield name, f"{name} = ..."
        case ast.Attribute(value=ast.Name(id="self"), attr=name, ctx=ast.Store()):
            yield f"self.{name}", f"self.{name} = ..."
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            word = "def" if isinstance(node, ast.FunctionDef) else "async def"
            yield name, f"{word} {name}({ast.unparse(node.args)}):\n    return ..."
        case ast.ClassDef(name=name):
            yield name, f"class {name}:\n    ..."
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            origin = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            for alias in aliases:
                name = (alias.asname or alias.name).partition(".")[0]
                yield name, f"{origin}import {ast.unparse(alias)}"
