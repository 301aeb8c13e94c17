"""A question as a widget. `lessons.check` makes them."""

from ..screens.question import QuestionScreen
from .base import ScreenWidget


class Question(ScreenWidget[QuestionScreen]):
    """A button for each option, and the reply to the one that was chosen."""
