"""Rank and grade a class's bots, from the zip that your LMS gives you to a gradebook."""

import argparse
from typing import TYPE_CHECKING

from .check import add_deals, add_other_limits, add_time_limit, conditions_from

if TYPE_CHECKING:
    from ..grading.intake.request import Request

LAYOUTS = "canvas, moodle, blackboard, brightspace, gradescope, github, sections or folders"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=["swap", "box"], help="Cookie Swap or Cookie Box")
    add(
        "source",
        metavar="ZIP_OR_FOLDER",
        help="the hand-ins, or the word example for a made-up class",
    )
    add("--out", required=True, metavar="FOLDER", help="where the results go")
    add_deals(parser, "deals against each of the three grading bots, and against classmates")
    add("--seed", type=int, metavar="N", help="the seed for the deals (default: random)")
    add(
        "--workers",
        type=int,
        metavar="N",
        help="hand-ins to run at once (default: one for each core, up to 4)",
    )
    add_time_limit(parser)
    add_other_limits(parser)
    add_class_options(parser)


def add_class_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--roster", metavar="FILE", help="your gradebook's export, to fill in with the marks")
    add(
        "--points",
        type=float,
        metavar="N",
        help="full marks in the gradebook (default: from the roster)",
    )
    add(
        "--column",
        default="",
        metavar="TITLE",
        help="the roster's column to fill in, replacing any marks in it",
    )
    add(
        "--layout",
        default="",
        metavar="NAME",
        help=f"how the files are named: {LAYOUTS} (default: detected)",
    )
    add(
        "--encoding",
        default="",
        metavar="NAME",
        help="the encoding of file names in the zip, such as gbk",
    )
    add(
        "--unconfined",
        action="store_true",
        help="run hand-ins without the sandbox; only for code you trust",
    )
    parser.epilog = (
        "Each hand-in runs in a sandbox, with no access to your files or the network. "
        "To change a mark, edit adjustments.csv in the results and run the same command again."
    )


def request_from(options: argparse.Namespace) -> "Request":
    from pathlib import Path

    from ..arena.tournament import worker_count
    from ..grading.intake.request import Request
    from ..grading.intake.rosters import check_points, read_roster
    from ..play.files import as_path

    points, roster = options.points, None
    check_points(points)
    if options.roster:
        work = Path(options.key).stem if "key" in options else options.game
        path = Path(as_path(options.roster))
        roster = read_roster(path, points=points, column=options.column, work=work)
    elif options.column:
        raise ValueError("--column is a column of the roster, so give --roster too.")
    return Request(
        Path(as_path(options.source)),
        Path(as_path(options.out)),
        worker_count("--workers", options.workers),
        layout=options.layout,
        encoding=options.encoding,
        roster=roster,
        points=points,
        roster_file=Path(as_path(options.roster)) if roster else None,
        unconfined=options.unconfined,
    )


def run(options: argparse.Namespace) -> int:
    from ..grading.bots.command import grade_class

    grade_class(conditions_from(options), request_from(options), any_seed=options.seed is None)
    return 0
