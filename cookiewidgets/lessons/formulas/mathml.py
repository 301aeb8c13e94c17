"""A LaTeX formula as MathML, which browsers draw with no script and nothing fetched."""

import re
from functools import lru_cache
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

Node = str | list[Any]
"""Text, or [tag, attributes, *children]."""
LONGEST = 4000
ATTRIBUTES = {
    "accent", "depth", "display", "displaystyle", "fence", "form", "height", "largeop",
    "linethickness", "lspace", "mathcolor", "mathsize", "mathvariant", "maxsize", "minsize",
    "movablelimits", "rspace", "scriptlevel", "stretchy", "voffset", "width",
}  # fmt: skip
"""None of these can hold an address or a script."""
_CHILDREN = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "mover", "munder"), 2)
_ENVIRONMENTS = r"[pbBvV]?matrix\*?|smallmatrix|array|cases|split|align\*?|equation\*?"
_SPELLINGS = {
    r"\{aligned\}": "{align*}",
    r"\\sim(?![A-Za-z])": "\N{TILDE OPERATOR}",
    r"\\not *=": r"\\neq ",
}
_OPERATORS = ":\N{TILDE OPERATOR}"
_BREAK_BEFORE = "=<>+\N{MINUS SIGN}≤≥≈"
_LINE = "1px solid currentColor"


class BadFormula(ValueError):
    """It says what is wrong with the LaTeX."""


@lru_cache(maxsize=1024)
def formula(latex: str, *, is_block: bool = False) -> list[Any]:
    from latex2mathml.converter import convert_to_element  # Its tables take a moment to load.

    _check_source(latex := _respelled(latex))
    try:
        math = convert_to_element(latex, display="block" if is_block else "inline")
    except Exception as error:  # Its errors share no class, and have no words but their names.
        words = re.sub(r"(?<=.)(?=[A-Z])", " ", type(error).__name__.removesuffix("Error"))
        raise BadFormula(f"it is not whole ({words.lower()})") from None
    for element in math.iter():
        _check_element(element)
        _for_browsers(element)
    math[:] = _runs(math[0])
    return _node(math)


def _respelled(latex: str) -> str:
    for usual, known in _SPELLINGS.items():
        latex = re.sub(usual, known, latex)
    return latex


def _check_source(latex: str) -> None:
    if len(latex) > LONGEST:
        raise BadFormula(f"it has more than {LONGEST:,} characters")
    if re.search(r"[\a\b\f\v\r]|\t[a-z]|\n(eq?|u|ot|otin)\b", latex):
        raise BadFormula(
            'Python took a backslash as an escape. Put r before the quotes, as in r"..."'
        )
    if re.search(r"\\(def|(re)?new(command|environment)|DeclareMath)", latex):
        raise BadFormula("it defines a command, which a formula cannot do here")
    bare = re.sub(r"\\[^A-Za-z]", "", latex)
    if bare.count("{") != bare.count("}"):
        raise BadFormula("its braces do not pair up")
    if "%" in bare:
        raise BadFormula(r"% starts a comment in LaTeX. Write \% for a percent")
    for name in re.findall(r"\\begin\{(.*?)\}", latex):
        if not re.fullmatch(_ENVIRONMENTS, name):
            raise BadFormula(f"there is no environment {name}")


def _check_element(element: Element) -> None:
    if element.tag == "mi" and (element.text or "").startswith("\\"):
        advice = ", since this exercise has no `numbers`" if element.text == r"\var" else ""
        raise BadFormula(f"there is no command {element.text}{advice}")
    if len(element) != _CHILDREN.get(element.tag, len(element)):
        raise BadFormula("a fraction, a root or a power lacks one of its parts")


def _for_browsers(element: Element) -> None:
    """Chromium knows only the core of MathML, and leaves lines, alignment and spacing to CSS."""
    if element.tag == "mi" and element.text and element.text in _OPERATORS:
        element.tag = "mo"
    elif element.tag in ("mi", "mo") and re.fullmatch(r"[A-Za-z]{2,}", element.text or ""):
        element.tag = "mo"  # A name such as log or Var.
        element.attrib |= {"lspace": "0.1em", "rspace": "0.1em"}
    elif element.tag == "menclose" and element.get("notation") == "box":
        element.set("css", f"border:{_LINE};padding:.2em")
    elif element.tag == "mtable":
        _rule_table(element)


def _runs(row: Element) -> list[Element]:
    """A formula in runs, between which a narrow screen may start a new line."""
    runs, depth, follows_a_term = [Element("mrow")], 0, False
    for part in row:
        sign = unescape(part.text or "?") if part.tag == "mo" else "?"
        if sign in _BREAK_BEFORE and not depth and follows_a_term:
            runs.append(Element("mrow"))
            part.set("form", "infix")
        runs[-1].append(part)
        depth += (sign in "([{") - (sign in ")]}")
        follows_a_term = sign in "?)]}"
    return runs


def _rule_table(table: Element) -> None:
    below, after = (dict(enumerate(table.get(x, "").split())) for x in ("rowlines", "columnlines"))
    for down, row in enumerate(table):
        for across, cell in enumerate(row):
            side = {"left": "left", "right": "right"}.get(cell.get("columnalign", ""), "center")
            styles = [f"text-align:{side};text-align:-webkit-{side}"]
            styles += [f"border-bottom:{_LINE}"] * (below.get(down) == "solid")
            styles += [f"border-right:{_LINE}"] * (after.get(across) == "solid")
            styles += ["padding-inline:0"] * ("columnspacing" in table.attrib)
            cell.set("css", ";".join(styles))


def _node(element: Element) -> list[Any]:
    attributes = {name: value for name, value in element.items() if name in ATTRIBUTES}
    attributes |= {"style": element.attrib["css"]} if "css" in element.attrib else {}
    text = [unescape(element.text)] if element.text else []
    return [element.tag, attributes, *text, *map(_node, element)]
