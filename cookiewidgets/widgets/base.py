"""Puts a screen in a notebook."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

import traitlets

from .. import frontend
from ..play.record import Record
from ..screens.screen import Screen
from ..screens.tables.table import Table
from .cells import current_shell
from .jupyterlite_nulls import for_browser
from .lifetime import CellBoundWidget
from .pictures import give_boxes_pictures, picture_of
from .relay import Relay

S = TypeVar("S", bound=Screen)


class ScreenWidget(CellBoundWidget, Generic[S]):
    """State goes down as whole snapshots in one trait, and actions come up as messages.

    Traits that sync both ways would cross, and undo each other, under quick clicks.
    """

    _esm = "export default {};\n"  # Each widget is given only the modules that it uses.
    _css = "\n"
    _fixed = traitlets.Dict().tag(sync=True)
    _snapshot = traitlets.Dict().tag(sync=True, to_json=for_browser)
    _relay_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: S, **traits: Any) -> None:
        for name in traits.keys() - self.class_trait_names():  # traitlets would ignore a slip.
            raise TypeError(f"{type(self).__name__}() got an unexpected keyword argument {name!r}")
        self._screen = screen
        self._lock = threading.RLock()  # A kernel may handle a click while a cell is running.
        self._relay = Relay(self)
        super().__init__(
            _esm=frontend.script(screen.modules),
            _css=frontend.styles(screen.modules),
            _anywidget_id=f"cookiewidgets-{'-'.join(screen.modules)}",  # Names the style sheet.
            _relay_id=uuid.uuid4().hex,
            **screen.state(),
            **traits,
        )
        self.on_msg(self._on_action)
        give_boxes_pictures(current_shell())

    def _on_action(self, _widget: object, action: object, _buffers: object) -> None:
        with self._lock:
            if self._relay.handles(action):
                return
            before = self._snapshot
            self._receive(action)
            self._show()
            if self._snapshot == before:
                self.send("heard")  # Silence would look like a dead kernel.

    def _receive(self, action: object) -> None:
        self._screen.receive(action)

    def _show(self) -> None:
        with self.hold_sync():
            for name, value in self._screen.state().items():
                setattr(self, name, value)
        self._relay.send()

    @contextmanager
    def _changing(self) -> Iterator[S]:
        """The screen, to change from Python. It is drawn again afterwards."""
        with self._lock:
            try:
                yield self._screen
            finally:
                self._show()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/html"] = picture_of(self)
        return bundle

    def _still_picture(self) -> str:
        with self._lock:
            return self._screen.picture()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class TableWidget(ScreenWidget[Table]):
    """A table that can be read, and played, from Python too."""

    @property
    def game(self) -> Any:
        """The `swap.Game` or `box.Game` on the table now.

        Read it freely, but make moves with `play`, so that the screen is redrawn.
        """
        return self._screen.game

    @property
    def record(self) -> Record:
        """A `Record` of the game so far, which you can save or pass to `cw.Replay`."""
        with self._lock:
            return self._screen.record

    def play(self, move: Any, seat: int | None = None) -> None:
        """Make a move from Python, and redraw the table.

        This also presses Start or turns the next order, if the table is waiting for that. Bots
        answer at once, except in a timed race. An illegal move raises `IllegalMove`.

        Arguments:

        - `move`: the move, such as `swap.Look(0)` or `box.Flip(4)`.
        - `seat`: the seat that moves. The default is the person whose turn it is.
        """
        with self._changing() as table:
            table.play(move, seat)
