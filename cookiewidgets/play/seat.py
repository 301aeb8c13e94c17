"""The one step that asks a bot for a move and plays it, wherever the game is."""

from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from ..engine import AnyGame, Bot, IllegalMove
from ..learner.bots import bot_name, made_afresh
from ..learner.faults import Fault, in_position, raised, returned
from ..learner.return_line import NotingReturns, learners_code
from ..learner.time_limit import TimeLimit
from ..learner.tracebacks import Call, quoted, trail

if TYPE_CHECKING:
    from .record import Record


class BotError(Exception):
    """A bot raised an error, or did not return a legal move.

    `seat` is where it sat, and `record` is the game up to that moment, ready for `Replay`.
    """

    __module__ = "cookiewidgets"

    seat: int | None = None
    record: "Record | None" = None

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the learner's own lines, and none of ours."""
        callers = trail(self.__cause__)[:-1] if self.__cause__ else []
        return [f"BotError: {self}", *(f"Called from: {line}" for line in reversed(callers))]


def bot_error(message: str, seat: int) -> BotError:
    error = BotError(message)
    error.seat = seat
    return error


class Seat:
    """A bot for the length of one game. When it raises BotError, `fault` has the facts."""

    def __init__(self, bot: Bot, number: int, limit: TimeLimit | None = None) -> None:
        self.bot, self.number, self._limit = bot, number, limit
        self.fault: Fault | None = None
        self._ask: Bot | None = None
        self._noting: NotingReturns | None = None

    @property
    def left_by(self) -> Call | None:
        """The line that returned its last answer, if the bot is a learner's."""
        return self._noting.left_by if self._noting else None

    def sit_down(self, view: Any) -> Bot:
        """Make a bot that is a class. The first move does this, if nothing has before."""
        try:
            player: Bot = self._limited(made_afresh)(self.bot)
        except BaseException as error:
            self._blame(error, view)
        if code := learners_code(player):
            player = self._noting = NotingReturns(player, code)
        self._ask = self._limited(player)
        return self._ask

    def move(self, game: AnyGame) -> None:
        """Let the bot make its move, or raise BotError and change nothing."""
        answer = self.ask(game.view(self.number))
        try:
            game.apply(self.number, answer)
        except IllegalMove as refusal:
            self.refuse(game, answer, refusal)

    def ask(self, view: Any) -> Any:
        """Whatever the bot returns."""
        ask = self._ask or self.sit_down(view)
        try:
            return ask(view)
        except BaseException as error:
            self._blame(error, view)

    def refuse(self, game: AnyGame, answer: Any, refusal: IllegalMove) -> NoReturn:
        fault = returned(game, answer, refusal, quoted(self.left_by))
        raise self._error(fault, game.view(self.number), answer) from None

    def _blame(self, error: BaseException, view: Any) -> NoReturn:
        if not self._is_its_fault(error):
            raise error
        raise self._error(raised(error), view, error) from error

    def _limited(self, function: Bot) -> Bot:
        return partial(self._limit.call, function) if self._limit else function

    def _is_its_fault(self, error: BaseException) -> bool:
        """With no limit of our own, an OutOfTime is for whoever set one further out."""
        return (
            self._limit.blames(error) if self._limit else isinstance(error, Exception | SystemExit)
        )

    def _error(self, fault: Fault, view: Any, cause: Any) -> BotError:
        self.fault = fault = in_position(fault, view, cause)
        message = fault.message(bot_name(self.bot))
        return bot_error(f"{message}\nWhat to change: {fault.advice}", self.number)
