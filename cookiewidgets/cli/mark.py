"""Mark a class's homework, from the zip that your LMS gives you to a gradebook."""

import argparse

from .check import add_load_limit, load_seconds
from .courses import add_course_option
from .tournament import add_class_options, request_from


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "key", metavar="KEY", help="your source notebook, a homework's name, or a lesson's number"
    )
    parser.add_argument("source", metavar="DOWNLOAD", help="the hand-ins, as a zip or a folder")
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where the results go")
    parser.add_argument(
        "--workers",
        type=int,
        metavar="N",
        help="hand-ins to run at once (default: one for each core, up to 4)",
    )
    parser.add_argument(
        "--no-answers", action="store_true", help="leave the right answers out of the feedback"
    )
    add_load_limit(parser)
    add_class_options(parser)
    add_course_option(parser)


def run(options: argparse.Namespace) -> int:
    from ..course import load
    from ..grading.homework.command import mark

    homework = load(options.course).find(options.key)
    request, seconds = request_from(options), load_seconds(options)
    mark(homework, request, seconds, show_answers=not options.no_answers)
    return 0
