"""Write the course, or your own notebooks, as a web site that learners need nothing to use."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from .lab import find_course

TITLE = "Probability and programming, with cookies"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where the site goes")
    parser.add_argument(
        "notebooks",
        metavar="NOTEBOOK",
        nargs="*",
        type=Path,
        help="your notebooks, in order, and any files that they read (default: the course)",
    )
    parser.add_argument("--title", default=TITLE, help="the front page's heading")
    parser.add_argument("--serve", action="store_true", help="then preview it on this computer")


def run(options: argparse.Namespace) -> int:
    if not all(map(find_spec, ["jupyterlite_core", "jupyterlite_pyodide_kernel"])):
        raise ValueError(
            "Building a site needs Python 3.11 or later, and this project's site extra. "
            f'In its folder, run: "{sys.executable}" -m pip install ".[site]"'
        )
    from ..lessons.outline import PATHS
    from ..site.build import build_site
    from ..site.preview import serve

    folder, own = options.folder.expanduser(), [path.expanduser() for path in options.notebooks]
    course = sorted(find_course().glob("*.ipynb"))
    build_site(folder, own or course, options.title, {} if own else PATHS)
    print(f"Wrote the site to {folder}. Put that folder on any web host.")
    if options.serve:
        serve(folder)
    return 0
