"""What `check_bot` knows about each game. Nothing else in the arena asks which game it holds."""

from . import cookie_box, cookie_swap
from .teacher import Teacher

TEACHERS: dict[str, Teacher] = {"swap": cookie_swap, "box": cookie_box}
