"""Mark a class's homework, from the course site's download to a gradebook."""

import argparse

from .check import add_load_limit, load_seconds
from .tournament import add_class_options, request_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", metavar="KEY", help="a lesson's number, or the source notebook")
    parser.add_argument("source", metavar="DOWNLOAD", help="the hand-ins, as a zip or a folder")
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where the results go")
    parser.add_argument("--workers", type=int, metavar="N", help="default: one a core, up to 4")
    add_load_limit(parser)
    add_class_options(parser)


def run(options: argparse.Namespace) -> int:
    from ..grading.homework.mark import mark

    mark(options.key, request_from(options), load_seconds(options))
    return 0
