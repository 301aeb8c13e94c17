"""Which of all that a file defines is its author's bot for this game."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.words import listed
from .needs import Program
from .statements import IMPORTS, Statement, imported

USUAL_NAMES = ("my_bot", "bot", "mybot")
VIEW_WORDS = {
    "swap": {"hand", "holding", "sheet", "stacks", "known", "unseen", "Look", "Swap", "swap"},
    "box": {"grid", "order", "matches", "faces", "orders_left", "Flip", "Switch", "Ring", "box"},
}
OURS = re.compile(r"cookiewidgets\.((swap|box)\.(bots|champion|solver|solve)\b(\.\w+)?)")


class Choice(NamedTuple):
    """A bot, as it stands just before statement number `end`."""

    name: str
    end: int
    needs: list[Statement]
    fits: bool  # False if it is plainly for another game.
    place: str

    @property
    def is_finished(self) -> bool:
        return not any(statement.is_unfinished for statement in self.needs)


class NoBotError(ValueError):
    """A file has nothing like a bot in it."""


def choose(script: Program, game: str, filename: str) -> tuple[Choice, list[str]]:
    """The bot, and notes on how it was chosen."""
    versions = [v for name in _candidates(script) for v in _versions(script, name, game)]
    if not versions:
        raise NoBotError(f"{filename} has no bot. Define one with: def my_bot(view):")
    versions = _for_this_game(versions)
    names = list(dict.fromkeys(version.name for version in versions))
    usual = [
        n for u in (f"my_{game}_bot", *USUAL_NAMES, f"{game}_bot") for n in names if n.lower() == u
    ]
    names = usual[:1] or _likeliest(script, versions)
    if len(names) > 1:
        raise ValueError(
            f"{filename} has more than one bot: {listed(names[:8])}. "
            f"Say which one plays, with a last line such as: my_bot = {names[-1]}"
        )
    own = [version for version in versions if version.name == names[0]]
    best = next((version for version in reversed(own) if version.is_finished), own[-1])
    note = f"The {best.name} at {own[-1].place} is unfinished, so the one at {best.place} plays."
    return best, [] if best is own[-1] else [note]


def _for_this_game(versions: list[Choice]) -> list[Choice]:
    """Pass over another game's bot, but only for another bot, and never for a mere helper."""
    fitting = [version for version in versions if version.fits]
    named = [version for version in versions if "bot" in version.name.lower()]
    return fitting if any(version.fits for version in named or versions) else versions


def _candidates(script: Program) -> list[str]:
    names: dict[str, None] = {}
    for statement in script.statements:
        for name in sorted(statement.binds):
            if _may_be_a_bot(statement, name):
                names[name] = None
    return list(names)


def _may_be_a_bot(statement: Statement, name: str) -> bool:
    node, named = statement.node, name.lower().endswith("bot")
    if name == "my_bot":
        return True
    if isinstance(node, ast.FunctionDef):
        given = [*node.args.posonlyargs, *node.args.args]
        return name == "bot" or (bool(given) and len(given) - len(node.args.defaults) <= 1)
    if isinstance(node, ast.ClassDef):
        return any(getattr(each, "name", "") == "__call__" for each in node.body) or (
            named and bool(node.bases)
        )
    if isinstance(node, ast.Assign) and not statement.experiment:
        makes = isinstance(node.value, ast.Call | ast.Name | ast.Attribute)
        return isinstance(node.value, ast.Lambda) or (named and makes)
    return named and bool(statement.error or (name == "bot" and isinstance(node, IMPORTS)))


def _versions(script: Program, name: str, game: str) -> Iterator[Choice]:
    """One for each time that the name is defined. A loop over bots defines none."""
    starts = [
        index
        for index, statement in enumerate(script.statements)
        if name in statement.binds and not isinstance(statement.node, ast.For)
    ]
    for start, end in zip(starts, [*starts[1:], len(script.statements)], strict=False):
        needs = [script.statements[index] for index in sorted(script.needed([name], end))]
        words = {word for statement in needs for word in statement.words} | {*name.split("_")}
        signs = {each: len(words & VIEW_WORDS[each]) for each in VIEW_WORDS}
        fits = signs[game] == max(signs.values())
        yield Choice(name, end, needs, fits, script.statements[start].place)


def _likeliest(script: Program, versions: Sequence[Choice]) -> list[str]:
    """Leave out helpers: what another candidate uses, and what never looks at a view."""
    last = {version.name: version for version in versions}
    uses = {n: {m for s in v.needs for m in s.binds} - {n} for n, v in last.items()}
    moves = {"legal_moves", "Look", "Swap", "Flip", "Switch", "Ring", "bots", "solve"}

    def looks_like_one(name: str) -> bool:
        words = {word for statement in last[name].needs for word in statement.words}
        return bool(words & moves) and not words & {"tournament", "check_bot"}

    names = plausible = [n for n in last if n.lower().endswith("bot") or looks_like_one(n)] or [
        *last
    ]
    for test in (
        lambda name: not any(name in uses[o] and o not in uses[name] for o in plausible),
        lambda name: "bot" in name.lower(),
        lambda name: last[name].is_finished,
    ):
        names = list(filter(test, names)) or names
    return names


def uses(needs: Sequence[Statement]) -> set[str]:
    """Our bots and solver, where this code names them. It is a reading, and can be fooled."""
    imports = [pair for statement in needs for pair in imported(statement.node)]
    meaning = dict(imports)
    stars = [dotted[:-1] for name, dotted in imports if name == "*"]
    own = {name for statement in needs for name in statement.binds}

    def spelled(node: ast.AST) -> list[str]:
        match node:
            case ast.Name(name) if name in meaning:
                return [meaning[name]]
            case ast.Name(name) if name not in own and re.search(
                r"_bot$|^(solve|bots|box|swap)$", name
            ):
                return [star + name for star in stars]
            case ast.Attribute(base, name) | ast.Call(
                ast.Name("getattr"), [base, ast.Constant(str(name))]
            ):
                return [f"{dotted}.{name}" for dotted in spelled(base)]
        return []

    named = [d for statement in needs for node in ast.walk(statement.node) for d in spelled(node)]
    named += [meaning[name] for name in USUAL_NAMES if name in meaning]
    found = {match[1] for dotted in named if (match := OURS.match(dotted))}
    return {name for name in found if not any(other.startswith(f"{name}.") for other in found)}
