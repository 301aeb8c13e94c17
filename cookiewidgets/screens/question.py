"""A question with a few options, and a reply to each."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from html import escape
from typing import Literal

from .screen import Data, Screen


@dataclass(frozen=True)
class Reply:
    """What is said back to an answer, or to the lack of one."""

    tone: Literal["right", "wrong", "calm"]
    title: str
    message: str
    hints: tuple[str, ...] = ()


class QuestionScreen(Screen):
    """`judge` is asked about each option that is chosen. Until then, `reply` shows."""

    modules = ("question",)

    def __init__(
        self, options: Sequence[str], judge: Callable[[str], Reply], reply: Reply, prompt: str = ""
    ) -> None:
        self.options, self.reply, self.prompt = tuple(options), reply, prompt
        self.choice: str | None = None
        self._judge = judge

    def choose(self, option: object) -> None:
        """Answer, if this is one of the options."""
        if isinstance(option, str) and option in self.options:
            self.choice, self.reply = option, self._judge(option)

    def handle(self, action: Data) -> None:
        if action.get("type") == "choose":
            self.choose(action.get("option"))

    def work(self) -> Data | None:
        return None if self.choice is None else {"choice": self.choice}

    def restore(self, work: Data) -> None:
        self.choose(work.get("choice"))

    def snapshot(self) -> Data:
        return {
            "view": "question",
            "title": "A question",
            "prompt": self.prompt,
            "options": self.options,
            "choice": self.choice,
            "reply": asdict(self.reply),
            "timers": {},
        }

    def art_names(self) -> tuple[str, ...]:
        return ()

    def picture(self) -> str:
        options = "".join(f"<li>{escape(option)}</li>" for option in self.options)
        return f"<p>{escape(self.prompt)}</p><ul>{options}</ul>"
