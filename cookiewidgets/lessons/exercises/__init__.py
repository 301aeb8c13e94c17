"""The course's exercises, a module for each lesson. They use the calls that any author does."""

from ..defining import loading_course

with loading_course():
    from . import (  # noqa: F401
        bayes,
        better_or_lucky,
        binomial,
        box_bot,
        cookie_box,
        cookie_swap,
        events,
        every_order,
        expectation,
        lucky_deal,
        missing_card,
        problems_by_counting,
        problems_with_spread,
        search,
        swap_bot,
        waiting,
        warm_up,
    )
