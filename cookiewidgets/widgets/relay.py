"""A second way to reach a view whose model has gone deaf. See frontend/core/relay.js."""

from typing import Any

from ..screens.screen import Data
from .jupyterlite_nulls import for_browser


class Relay:
    """Sends a widget's state through its layout too, once a view has asked for that."""

    def __init__(self, widget: Any) -> None:
        self._widget = widget
        self._sent: Data | None = None

    def handles(self, action: object) -> bool:
        """Answer a message if it is about the connection, and say whether it was."""
        if action == {"type": "ping"}:
            self._widget.send("heard")
            self._tell_layout()
        elif action == {"type": "relay"}:
            self._sent = {}
            self.send()
        else:
            return False
        return True

    def send(self) -> None:
        """Pass on the values that have changed. With none, it still shows that Python is there."""
        if self._sent is not None:
            state = {name: getattr(self._widget, name) for name in ("_fixed", "_snapshot")}
            sent, self._sent = self._sent, state
            changes = {name: value for name, value in state.items() if sent.get(name) != value}
            self._tell_layout(changes=for_browser(changes))

    def _tell_layout(self, **message: object) -> None:
        """Widgets may share a layout, so the message says which one it is for."""
        self._widget.layout.send({"to": self._widget._relay_id, **message})
