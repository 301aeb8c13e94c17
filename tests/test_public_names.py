"""What is public is a promise. To list it afresh: python tests/test_public_names.py"""

import inspect
from importlib import import_module
from pathlib import Path

import cookiewidgets as cw
from cookiewidgets.cli import make_parser

MODULES = ["", ".swap", ".swap.bots", ".swap.odds", ".box", ".box.bots", ".box.odds"]
MODULES += [".embed", ".lessons", ".lessons.plots", ".pettingzoo", ".room"]
PROMISED = Path(__file__).with_name("public_names.txt")


def signature(function):
    """Names, kinds and defaults. Annotations are left out, as each Python prints them its way."""
    parameters = inspect.signature(function).parameters.values()
    plain = [p.replace(annotation=p.empty) for p in parameters if p.name not in ("self", "cls")]
    return str(inspect.Signature(plain))


def members(name, thing):
    """What our own classes give an object, leaving out what it inherits from libraries."""
    kind = thing if isinstance(thing, type) else type(thing)
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cookiewidgets")]
    found = {key for base in ours for key in [*vars(base), *inspect.get_annotations(base)]}
    for key in sorted(found if thing is kind else found | set(vars(thing))):
        if not key.startswith("_") and key != "model_id":  # That one is ipywidgets' to promise.
            value = getattr(kind, key, None)
            yield f"{name}.{key}{signature(value) if inspect.isroutine(value) else ''}"


def exported(module):
    for key in module.__all__:
        name, thing = f"{module.__name__}.{key}", getattr(module, key)
        if inspect.isclass(thing):
            makers = [base for base in thing.__mro__ if {"__init__", "__new__"} & set(vars(base))]
            made = vars(makers[0]).get("__init__") or makers[0].__new__
            ours_to_make = key == "View" or not inspect.isfunction(made)
            yield name + ("" if ours_to_make else signature(made))
            yield from members(name, thing)
        else:
            yield name + (signature(thing) if inspect.isfunction(thing) else "")


def returned():
    """Objects that are handed out, though their classes are not."""
    bots = {"a": cw.swap.bots.greedy_bot, "b": cw.swap.bots.random_bot}
    result = cw.tournament(cw.swap.Game, bots, deals=1, workers=1)
    yield from members("tournament()", result)
    yield from members("tournament().standings[0]", type(result.standings[0]))
    yield from members("check_bot()", cw.check_bot(cw.swap.Game, bots["a"]))
    yield from members("chance()", cw.chance(bool, cw.swap.Game().view(0), trials=1))
    yield from members("swap_env()", type(import_module("cookiewidgets.pettingzoo").swap_env()))


def commands():
    subcommands = make_parser()._subparsers._group_actions[0].choices
    for name, parser in subcommands.items():
        words = ["/".join(action.option_strings) or action.dest for action in parser._actions[1:]]
        yield f"$ cookiewidgets {name} {' '.join(words)}"


def public_names():
    modules = [import_module(f"cookiewidgets{name}") for name in MODULES]
    return [*(line for module in modules for line in exported(module)), *returned(), *commands()]


def test_the_public_names_are_those_promised():
    assert public_names() == PROMISED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    print("\n".join(public_names()))
