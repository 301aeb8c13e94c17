"""A question as a poll. No vote leaves the server until Reveal."""

from collections import Counter

from ..arena.spreadsheet import as_csv
from ..lessons.defining import Exercise
from ..lessons.judging import as_reply, judge
from ..lessons.variant import Variant
from ..screens.question import QuestionScreen, Reply
from ..screens.screen import Data
from .activity import Activity, Files
from .people import Person

NO_VOTE_YET = Reply("calm", "Choose one.", "The votes stay hidden until the reveal.")
VOTED = Reply("calm", "Your vote is in.", "You can change it until the reveal.")
MISSED = Reply("calm", "The vote is over.", "The answers are on the big screen.")
NO_RIGHT_ANSWER = Reply("calm", "Thank you.", "The answers are on the big screen.")


def _reply(variant: Variant, option: str) -> Reply:
    """Only the author's own words, since the usual ones ask for another try."""
    if variant.definition.is_hidden:
        return NO_RIGHT_ANSWER
    reply = as_reply(variant, judge(variant, option))
    words = variant.filled(variant.as_written(option)[1])
    answer = "" if reply.tone == "right" else f"The answer: {variant.right}"
    return Reply(reply.tone, reply.title, f"{words} {answer}".strip())


class Poll(Activity):
    kind = "poll"

    def __init__(self, question: Exercise) -> None:
        variant = question.variant(None)
        self.title, self._options = variant.prompt or question.title, variant.options
        self._prompt = variant.prompt
        self._replies = {option: _reply(variant, option) for option in self._options}
        self._votes: dict[Person, str] = {}

    def identity(self) -> Data:
        right = [option for option in self._options if self._is_right(option)]
        return {"prompt": self._prompt, "options": self._options, "right": right}

    def act(self, person: Person, action: Data, now: float) -> None:
        option = action.get("option")
        if self.phase == "open" and option in self._options and option != self._votes.get(person):
            self.do("vote", person=person.number, option=option)

    def on_vote(self, person: int, option: str) -> None:
        self._votes[self.people[person]] = option

    def screen_for(self, person: Person) -> Data | None:
        if self.phase == "waiting":
            return None
        vote = self._votes.get(person)
        if self.phase == "open":
            reply = NO_VOTE_YET if vote is None else VOTED
        else:
            reply = MISSED if vote is None else self._replies[vote]
        screen = QuestionScreen(self._options, self._replies.__getitem__, reply, self.title)
        return {**screen.snapshot(), "choice": vote}

    def board(self) -> Data:
        votes = Counter(vote for person, vote in self._votes.items() if not person.removed)
        board: Data = {"options": self._options, "voted": votes.total()}
        if self.phase == "revealed":
            right = next((each for each in self._options if self._is_right(each)), None)
            why = right and self._replies[right].message
            board |= {"votes": [votes[each] for each in self._options], "right": right, "why": why}
        return board

    def _is_right(self, option: str) -> bool | None:
        return {"right": True, "wrong": False}.get(self._replies[option].tone)

    def files(self) -> Files:
        return {"votes.csv": self._votes_csv}

    def _votes_csv(self) -> bytes:
        votes = self._votes
        rows = [
            (person.number, person.name, votes[person], self._is_right(votes[person]))
            for person in self.people
            if person in votes
        ]
        return as_csv(["player", "name", "vote", "right"], rows)
