"""Make the students' copy of a homework notebook, with no solutions or hidden answers."""

import argparse

from .check import add_load_limit, load_seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE.ipynb")
    parser.add_argument("-o", "--output", required=True, metavar="STUDENT.ipynb")
    add_load_limit(parser)


def run(options: argparse.Namespace) -> int:
    from pathlib import Path

    from ..grading.homework.assign import assign

    source, target = (Path(each).expanduser() for each in (options.source, options.output))
    assign(source, target, load_seconds(options))
    return 0
