"""How each LMS names the files of its download. Each reader claims those that it can."""

from collections.abc import Callable, Sequence

from ..files import File
from ..students import Claim
from . import blackboard, brightspace, canvas, gradescope, moodle

Reader = Callable[[Sequence[File]], dict[File, Claim]]

LMS_READERS: dict[str, Reader] = {  # Canvas is last, because other names can look like its own.
    "gradescope": gradescope.claims,
    "moodle": moodle.claims,
    "blackboard": blackboard.claims,
    "brightspace": brightspace.claims,
    "canvas": canvas.claims,
}
