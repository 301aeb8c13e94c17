"""The course's exercises, a module for each lesson. They use the calls that any author does."""

from ..defining import loading_course

with loading_course():
    from . import (  # noqa: F401
        bayes,
        better_or_lucky,
        box_bot,
        cookie_box,
        cookie_swap,
        every_order,
        lucky_deal,
        missing_card,
        swap_bot,
        waiting,
    )
