"""Gather the symbols that a picture needs, and nothing else."""

import re
from collections.abc import Iterable

from .cards import CARDS, PARTS
from .cookies import BELL, COOKIES

SYMBOLS = {**CARDS, **COOKIES, "bell": BELL}
_REFERENCE = re.compile(r'(?:href="|url\()#cw-([\w-]+)')


def references(markup: str) -> list[str]:
    """The names that this markup draws from a sprite."""
    return _REFERENCE.findall(markup)


def sprite(names: Iterable[str]) -> str:
    """The inside of a `<defs>`: a `<symbol id="cw-NAME">` for each name, and the parts they share.

    Names are "red-Bear" and the like, "back", "Acorn" to "Flower", and "bell". Every id and
    reference starts with "cw-", which occurs nowhere else. The result does not depend on the
    sequence of the names. Hide its `<svg>` with a size of zero: `display: none` blanks patterns.
    """
    symbols = [SYMBOLS[name] for name in sorted({known(name) for name in names})]
    parts: set[str] = set()
    wanted = references("".join(symbols))
    while wanted:
        if (part := wanted.pop()) not in parts:
            parts.add(part)
            wanted += references(PARTS[part])
    return "".join([PARTS[part] for part in sorted(parts)] + symbols)


def known(name: str) -> str:
    """The name itself, if there is a picture of it."""
    if name not in SYMBOLS:
        raise ValueError(
            f"There is no picture of {name!r}. Name a card such as 'red-Bear', 'back', 'bell' "
            f"or one of {', '.join(COOKIES)}."
        )
    return name
