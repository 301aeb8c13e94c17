"""What the host says about the cell that is running."""

from typing import Any

import IPython


def current_shell() -> Any:
    """IPython's shell, or None."""
    return IPython.get_ipython()  # type: ignore[attr-defined,no-untyped-call,unused-ignore]


def request() -> dict[str, Any]:
    """The message that asked for this cell to be run. Its metadata includes the cell's own."""
    shell = current_shell()
    holder: Any = shell if hasattr(shell, "get_parent") else getattr(shell, "kernel", None)
    message: dict[str, Any] = holder.get_parent() if hasattr(holder, "get_parent") else {}
    return message


def running_cell() -> str | None:
    """The cell's id, where the host says it."""
    metadata = request().get("metadata") or {}
    cell: str | None = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    return cell
