"""A prediction as it is stored: the share for each outcome, by the outcome's repr."""

import ast
from collections.abc import Mapping, Sequence
from typing import Any

from .tally import as_outcome


def written(guesses: Mapping[Any, float]) -> dict[str, float]:
    return {repr(outcome): share for outcome, share in guesses.items()}


def read(stored: object, known: Sequence[Any]) -> dict[Any, float]:
    """The guesses that belong to an experiment with these outcomes, or ones of their kind."""
    by_text, kinds = {repr(outcome): outcome for outcome in known}, set(map(type, known))
    guesses = {}
    for text, share in stored.items() if isinstance(stored, dict) else ():
        outcome = by_text[text] if text in by_text else _literal(text)
        if type(outcome) in kinds and isinstance(share, int | float) and 0 <= share <= 1:
            guesses[outcome] = share
    return guesses


def _literal(text: str) -> Any:
    """A rare outcome may not have come up again yet."""
    try:
        return as_outcome(ast.literal_eval(text[:200]))
    except (ValueError, SyntaxError, TypeError):
        return None
