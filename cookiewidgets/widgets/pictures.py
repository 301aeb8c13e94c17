"""What a notebook is given to show a widget: the live one, and a picture for when it is not."""

from functools import cache
from typing import Any

import anywidget
import ipywidgets


def picture_of(widget: Any) -> str | None:
    """HTML for one of our widgets, or a box of them. Our lab extension looks for its class."""
    if isinstance(widget, ipywidgets.Box):
        return "".join(filter(None, map(picture_of, widget.children))) or None
    draw = getattr(widget, "_still_picture", None)
    return f'<div class="cookiewidgets-picture">{draw()}</div>' if draw else None


def live_bundle(widget: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """What shows a widget. ipywidgets 7 has no bundle, and no box has the metadata Colab needs."""
    if isinstance(widget, anywidget.AnyWidget):
        return widget._repr_mimebundle_() or ({}, {})
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    for_colab = getattr(getattr(anywidget, "_util", None), "get_repr_metadata", dict)
    return {"application/vnd.jupyter.widget-view+json": view}, for_colab()


@cache
def give_boxes_pictures(shell: Any) -> None:
    """A box has no HTML of its own, so tell IPython how to make some."""
    formatters = getattr(getattr(shell, "display_formatter", None), "formatters", {})
    if "text/html" in formatters and ipywidgets.Box not in formatters["text/html"]:
        formatters["text/html"].for_type(ipywidgets.Box, picture_of)
