"""What a judge is given in place of a student's function or object, which stays confined."""

import operator
from collections.abc import Iterator
from typing import Any

import cloudpickle
from pydantic import TypeAdapter

from ...lessons.answers.function_calls import SECONDS_FOR_A_CALL, RemoteFunction
from ...lessons.verdicts import Wrong
from ...workers.confined.process import ConfinedProcess, ProcessEnded
from ..in_sandbox.our_bot_calls import Borrowing
from . import answering
from .answering import Held
from .plain_data import decoded

_as_held = TypeAdapter(Held).validate_python


class Caller:
    """Calls what one process holds. Only a call's arguments are ever sent to it."""

    def __init__(self, process: ConfinedProcess) -> None:
        self._process = process
        self.borrowed: set[Borrowing] = set()

    def value_of(self, data: Any) -> Any:
        return decoded(data, self._stand_in)

    def call(self, function: Any, arguments: Any, named: Any = (), shown: str | None = None) -> Any:
        request = cloudpickle.dumps((function, arguments, dict(named)))
        try:
            said = self._process.call(answering.invoke, request, shown, seconds=SECONDS_FOR_A_CALL)
        except ProcessEnded as ended:
            what, mistake = f"Your code {ended.fault.what}", "Code that stops Python"
            raise Wrong(what, mistake=mistake, fault=ended.fault) from None
        if said.wrong:
            message, details, mistake, fault = said.wrong
            raise Wrong(message[:1000], details[:2000], mistake=mistake[:200], fault=fault)
        self.borrowed.update(said.borrowed)
        for number, value in said.changed.items():
            _refill(arguments[number], self.value_of(value))
        return self.value_of(said.value)

    def _stand_in(self, description: Any) -> Any:
        held = _as_held(description)
        if held.kind == "class":
            maker = RemoteCallable(self, held)
            return type(
                held.name, (), {"__new__": lambda _, *given, **named: maker(*given, **named)}
            )
        return (RemoteObject if held.kind == "object" else RemoteCallable)(self, held)


class RemoteObject:
    """Its attributes, items and length can be read. It equals nothing but itself."""

    def __init__(self, caller: Caller, held: Held) -> None:
        self._caller, self._held, self.__name__ = caller, held, held.name[:100]

    def __repr__(self) -> str:
        return self._held.text[:200]

    def __reduce__(self) -> tuple[Any, ...]:
        return answering.held, (self._held.number,)

    def __getattr__(self, name: str) -> Any:
        if name not in self._held.attributes or name.startswith("_"):
            raise AttributeError(name)
        return self._caller.call(getattr, (self, name))

    def __getitem__(self, key: Any) -> Any:
        return self._caller.call(operator.getitem, (self, key))

    def __iter__(self) -> Iterator[Any]:
        yield from self._caller.call(list, (self,))

    def __len__(self) -> int:
        return int(self._caller.call(len, (self,)))

    def __bool__(self) -> bool:
        return True


class RemoteCallable(RemoteObject, RemoteFunction):
    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self._caller.call(self, arguments, named)

    def call_there(self, arguments: tuple[Any, ...], shown: str) -> Any:
        return self._caller.call(self, arguments, shown=shown)


def _refill(argument: Any, value: Any) -> None:
    """The student's function changed its copy of this argument, and the judge should see that."""
    if isinstance(argument, list | dict | set):
        argument.clear()
        argument.extend(value) if isinstance(argument, list) else argument.update(value)
