"""Which of a file's statements a bot needs, and which are its author's experiments."""

import ast
import builtins
import re
from collections.abc import Iterable, Sequence

from .statements import DEFINITIONS, IMPORTS, Statement, imported

EXPERIMENTS = {
    *("simulate", "tournament", "check_bot", "chance", "Experiment", "Replay", "get_ipython"),
    *("CookieSwap", "CookieBox", "CookieSheet", "CookieStack", "TokenGrid", "display"),
}
FOR_SHOW = re.compile(r"cookiewidgets\.(lessons|embed)|matplotlib|IPython|ipywidgets|google\.colab")
ANY_NAME = {"globals", "eval", "exec"}


class Program:
    """A file's statements in sequence."""

    def __init__(self, statements: Sequence[Statement], *, from_notebook: bool) -> None:
        self.statements, self.from_notebook = statements, from_notebook
        self._touching: dict[str, list[int]] = {}
        self._mark_experiments()
        self._follow_changes()
        for index, statement in enumerate(statements):
            changes = () if isinstance(statement.node, DEFINITIONS) else statement.changes
            for name in {*statement.binds, *changes}:
                self._touching.setdefault(name, []).append(index)

    def _mark_experiments(self) -> None:
        """An experiment plays games or shows something, or uses what an experiment made."""
        showy = {*EXPERIMENTS, "__name__"}
        for statement in self.statements:
            if isinstance(statement.node, IMPORTS):
                for name, dotted in imported(statement.node):
                    if FOR_SHOW.match(dotted) or dotted.rpartition(".")[2] in EXPERIMENTS:
                        showy.add(name)
                continue
            names = statement.now | statement.later
            own = statement.changes if isinstance(statement.node, ast.Assign) else set()
            shows = bool((names - own) & showy or (statement.words - names) & EXPERIMENTS)
            statement.experiment = shows and not isinstance(statement.node, DEFINITIONS)
            showy = showy | statement.binds if shows else showy - statement.binds

    def _follow_changes(self) -> None:
        """Calling a function changes what its body changes. Calling a module's changes nothing."""
        functions = {
            n: s for s in self.statements if isinstance(s.node, DEFINITIONS) for n in s.binds
        }
        modules = {n for s in self.statements if isinstance(s.node, IMPORTS) for n in s.binds}
        for statement in self.statements:
            if not isinstance(statement.node, ast.Assign):
                statement.changes -= modules
            if isinstance(statement.node, DEFINITIONS) or statement.experiment:
                continue
            called, waiting = set[str](), _called(statement.node) & functions.keys()
            while waiting:
                called |= waiting
                waiting = {
                    n for f in waiting for n in functions[f].later & functions.keys()
                } - called
            if not any(functions[name].words & {"legal_moves", "matches"} for name in called):
                for name in called:  # Trying a bot out is no part of making it.
                    statement.changes |= functions[name].changes - modules

    def needed(self, names: Iterable[str], end: int, roots: Iterable[int] = ()) -> set[int]:
        """The statements before `end` that give these names their values, or that `roots` need."""
        kept, seen = set[int](), set[tuple[str, int]]()
        waiting = [(name, end) for name in names]

        def keep(index: int, at: int) -> None:
            kept.add(index)
            statement = self.statements[index]
            later = statement.later
            if statement.words & ANY_NAME:
                later = later | {n for s in self.statements if not s.experiment for n in s.binds}
            waiting.extend((name, index) for name in statement.now)
            waiting.extend((name, when) for name in later for when in (at, end))

        for index in roots:
            keep(index, index)
        while waiting:
            if (wanted := waiting.pop()) not in seen:
                seen.add(wanted)
                for index in self._makers(*wanted):
                    keep(index, wanted[1])
        return kept

    def _makers(self, name: str, before: int) -> list[int]:
        """The last statement to bind the name, and those since that change it."""
        makers, earlier = [], [index for index in self._touching.get(name, []) if index < before]
        for index in reversed(earlier):
            statement = self.statements[index]
            binds = name in statement.binds and statement.is_simple
            if binds or not statement.experiment:
                makers.append(index)
            if binds and not self._imports_a_submodule(index):
                return makers
        if any(name in self.statements[index].binds for index in makers):
            return makers
        makers += [index for index in earlier if name in self.statements[index].binds][-1:]
        stars = (i for i, s in enumerate(self.statements[:before]) if "*" in dict(imported(s.node)))
        return makers if hasattr(builtins, name) else [*makers, *stars]

    def _imports_a_submodule(self, index: int) -> bool:
        node = self.statements[index].node
        return isinstance(node, ast.Import) and any("." in alias.name for alias in node.names)

    def to_run(self, names: Iterable[str], end: int, *, bot: str = "") -> list[Statement]:
        """What the names need. A plain file runs all the rest too, but for its experiments."""
        used = {name for s in self.statements for name in s.now | s.later}
        roots, trying = [], {bot}
        for index, statement in enumerate(self.statements[:end]):
            if (statement.now | statement.later) & trying:
                trying |= statement.binds
            elif "setrecursionlimit" in statement.words and not statement.experiment:
                roots.append(index)
            elif not (self.from_notebook or statement.experiment or statement.binds & used):
                roots += [] if isinstance(statement.node, DEFINITIONS) else [index]
        return [self.statements[index] for index in sorted(self.needed(names, end, roots))]

    def skipped_changes(self, kept: Sequence[Statement]) -> list[str]:
        """A note for each experiment that would have changed a value that the bot reads."""
        values = {n for s in kept if isinstance(s.node, ast.Assign) for n in s.binds}
        values &= {name for statement in kept for name in statement.later}
        return [
            f"It is graded without {s.place}, an experiment that may change {min(touched)}."
            for s in self.statements
            if s.experiment and not s.is_simple and s not in kept
            if not isinstance(s.node, ast.Expr) and (touched := (s.changes | s.binds) & values)
        ]


def _called(node: ast.AST) -> set[str]:
    calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}
