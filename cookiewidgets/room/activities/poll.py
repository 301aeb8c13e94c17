"""A question as a poll. No vote leaves the server until Reveal."""

from collections import Counter
from functools import cache, partial

from ...arena.spreadsheet import as_csv
from ...lessons.define.exercise import Exercise
from ...lessons.formulas.typeset import as_tree
from ...lessons.judge.judging import RIGHT, judge
from ...lessons.show.solutions import right_answer
from ...lessons.variant import Variant
from ...lessons.verdicts import CHOOSE_AGAIN
from ...screens.question import QuestionScreen, Reply, toggled, trees
from ...screens.screen import Data
from ..people import Participant
from .activity import Activity, Files

NO_VOTE_YET = Reply("calm", "Choose one.", "The votes stay hidden until the reveal.")
CHOOSE_SEVERAL = Reply("calm", "Choose all that apply.", NO_VOTE_YET.message)
VOTED = Reply("calm", "Your vote is in.", "You can change it until the reveal.")
MISSED = Reply("calm", "The vote is over.", "The answers are on the big screen.")
NO_RIGHT_ANSWER = Reply("calm", "Thank you.", "The answers are on the big screen.")


class Poll(Activity):
    kind = "poll"

    def __init__(self, question: Exercise) -> None:
        self._variant = variant = question.variant(None)
        self.title, self._options = variant.prompt or question.title, variant.options
        self._several = question.several
        rights = [] if question.is_hidden else variant.right_options
        self._rights = [option for option in self._options if option in rights]
        self._reply_to = cache(partial(_reply, variant))
        self._votes: dict[Participant, tuple[str, ...]] = {}

    def identity(self) -> Data:
        return {"prompt": self._variant.prompt, "options": self._options, "right": self._rights}

    def act(self, person: Participant, action: Data, now: float) -> None:
        option = action.get("option")
        is_news = self._several or (option,) != self._votes.get(person)
        if self.phase == "open" and option in self._options and is_news:
            self.do("vote", person=person.number, option=option)

    def on_vote(self, person: int, option: str) -> None:
        """Where several options may be chosen, a second click takes one back."""
        before = self._votes.pop(self.people[person], ()) if self._several else ()
        if vote := toggled(before, option, self._options):
            self._votes[self.people[person]] = tuple(vote)

    def has_results_of(self, person: Participant) -> bool:
        return person in self._votes

    def screen_for(self, person: Participant) -> Data | None:
        if self.phase == "waiting":
            return None
        vote = self._votes.get(person)
        if self.phase == "open":
            reply = VOTED if vote else CHOOSE_SEVERAL if self._several else NO_VOTE_YET
        else:
            reply = self._reply_to(vote) if vote else MISSED
        screen = QuestionScreen(
            self._options, self._reply_to, reply, self.title, several=self._several, typeset=as_tree
        )
        return {**screen.snapshot(), "choice": vote and (list(vote) if self._several else vote[0])}

    def board(self) -> Data:
        cast = [vote for person, vote in self._votes.items() if not person.removed]
        board: Data = {"options": self._options, "voted": len(cast)}
        if self.phase == "revealed":
            counts = Counter(option for vote in cast for option in vote)
            best = tuple(self._rights if self._several else self._rights[:1])
            board["votes"] = [counts[each] for each in self._options]
            board |= {"right": self._rights, "why": self._reply_to(best).message if best else ""}
        texts = [self.title, *self._options, board.get("why", "")]
        return board | {"typeset": trees(texts, as_tree)}

    def files(self) -> Files:
        return {"votes.csv": self._votes_csv}

    def _votes_csv(self) -> bytes:
        rows = [
            (person.number, person.name, "; ".join(vote), self._is_right(vote))
            for person in self.people
            if (vote := self._votes.get(person))
        ]
        return as_csv(["player", "name", "vote", "right"], rows)

    def _is_right(self, vote: tuple[str, ...]) -> bool | None:
        return self._reply_to(vote).tone == "right" if self._rights else None


def _reply(variant: Variant, vote: tuple[str, ...]) -> Reply:
    """Only the author's own words, since the usual ones ask for another try."""
    question = variant.definition
    if question.is_hidden:
        return NO_RIGHT_ANSWER
    verdict = judge(variant, vote if question.several else vote[0])
    words = "" if verdict.message in (CHOOSE_AGAIN, RIGHT) else verdict.message
    answer = "" if verdict else f"The answer: {right_answer(variant)}"
    return Reply("right" if verdict else "wrong", verdict.title, f"{words} {answer}".strip())
