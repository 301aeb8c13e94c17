"""The judge and the hints of every exercise, a module for each lesson."""

from . import (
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

__all__ = [
    "bayes",
    "better_or_lucky",
    "box_bot",
    "cookie_box",
    "cookie_swap",
    "every_order",
    "lucky_deal",
    "missing_card",
    "swap_bot",
    "waiting",
]
