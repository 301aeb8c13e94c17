"""The same tables as self-contained web pages, and both games as sheets to print."""

from .page import write_page

__all__ = ["write_page"]
