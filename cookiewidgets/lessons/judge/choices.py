"""Judging the option, or the options, that were chosen."""

from ...engine.words import brief
from ..answers.values import plain
from ..variant import Variant
from ..verdicts import CHOOSE_AGAIN, Broken, Near, NotYet, Wrong
from .value_answers import WRONG_KIND

SOME_LEFT = "A right option is left out"


def blank(variant: Variant) -> str:
    return "Choose all that apply." if variant.definition.several else "Choose an answer."


def chosen(variant: Variant, answer: object) -> list[str]:
    """The options that an answer names, in the question's order."""
    given = plain(answer)
    is_many = variant.definition.several and isinstance(given, list | tuple | set | frozenset)
    named = {_option(variant, each) for each in (given if is_many else [answer])}
    if not named:
        raise NotYet(blank(variant))
    return [option for option in variant.options if option in named]


def _option(variant: Variant, answer: object) -> str:
    options, text = variant.options, str(answer)
    alike = [option for option in options if option.casefold() == text.strip().casefold()]
    if text not in options and len(alike) != 1:
        raise Wrong(f"Choose one of the options, not {brief(answer)}.", mistake=WRONG_KIND)
    return text if text in options else alike[0]


def judge_choice(variant: Variant, answer: object) -> str:
    """The author's reply to a right answer. Any other raises Wrong."""
    exercise, picked, rights = variant.definition, chosen(variant, answer), variant.right_options
    if strays := [each for each in rights if each not in variant.options]:
        raise Broken(f"The answer, {brief(strays[0])}, is not one of the options.")
    wrong = [each for each in picked if each not in rights]
    if not wrong and not (exercise.several and len(picked) < len(rights)):
        return variant.filled(exercise.praise if picked[1:] else variant.as_written(picked[0])[1])
    for reply in variant.mistakes:
        if variant.names_choice(reply, picked) and (exercise.several or variant.share_for(reply)):
            raise variant.slip(reply)
    if not wrong:
        raise Near("That is right so far, but another option is right too.", mistake=SOME_LEFT)
    option, reply = variant.as_written(wrong[0])
    raise Wrong(variant.filled(reply) or CHOOSE_AGAIN, mistake=reply or f"Chose: {option}")
