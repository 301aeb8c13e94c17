"""The judge and the hints of every exercise, a module for each lesson."""

from . import (  # noqa: F401 (importing them is what registers them)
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
