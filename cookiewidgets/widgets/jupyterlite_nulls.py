"""JupyterLite turns None into JavaScript's undefined, and then drops it from the message."""

import sys
from typing import Any

NULL = getattr(sys.modules.get("pyodide.ffi"), "jsnull", None)


def for_browser(data: Any, _widget: object = None) -> Any:
    """The same data, with each None in a form that arrives as null."""
    if NULL is None:
        return data
    if isinstance(data, dict):
        return {key: for_browser(value) for key, value in data.items()}
    if isinstance(data, list):
        return [for_browser(item) for item in data]
    return NULL if data is None else data
