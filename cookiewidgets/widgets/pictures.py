"""The still pictures that a saved notebook shows where it has no kernel."""

from functools import cache
from typing import Any

import ipywidgets


def picture_of(widget: Any) -> str | None:
    """HTML for one of our widgets, or a box of them. Our lab extension looks for its class."""
    if isinstance(widget, ipywidgets.Box):
        return "".join(filter(None, map(picture_of, widget.children))) or None
    draw = getattr(widget, "_still_picture", None)
    return f'<div class="cookiewidgets-picture">{draw()}</div>' if draw else None


@cache
def give_boxes_pictures(shell: Any) -> None:
    """A box has no HTML of its own, so tell IPython how to make some."""
    formatters = getattr(getattr(shell, "display_formatter", None), "formatters", {})
    if "text/html" in formatters and ipywidgets.Box not in formatters["text/html"]:
        formatters["text/html"].for_type(ipywidgets.Box, picture_of)
