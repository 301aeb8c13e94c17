"""SVG cookies, cards and tokens, drawn from plain names. The art knows no rules."""

from .layout import image_tag
from .pictures import box_picture, cards_picture, grid_picture, swap_picture, token_picture
from .pieces import RIMS
from .sprites import sprite

__all__ = [
    "RIMS",
    "box_picture",
    "cards_picture",
    "grid_picture",
    "image_tag",
    "sprite",
    "swap_picture",
    "token_picture",
]
