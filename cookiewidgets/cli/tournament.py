"""Rank and grade a class's bots, from the course site's download to a gradebook."""

import argparse

from .check import add_time_limit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=["swap", "box"])
    parser.add_argument(
        "source",
        metavar="ZIP_OR_FOLDER",
        help="the hand-ins, or the word example for an invented class",
    )
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where the results go")
    parser.add_argument(
        "--deals", type=int, default=100, metavar="N",
        help="against each rung of the ladder, and against the class (default: %(default)s)",
    )  # fmt: skip
    parser.add_argument("--seed", type=int, metavar="N", help="to repeat a run (default: random)")
    parser.add_argument("--workers", type=int, metavar="N", help="default: one a core, up to 4")
    add_time_limit(parser)
    parser.epilog = (
        "This runs the students' code as you. Its limits stop accidents, not attackers: "
        "for code that you do not trust, run it in a container, as docs/grading.md shows."
    )


def run(options: argparse.Namespace) -> int:
    from pathlib import Path

    from ..arena.settings import settings_for
    from ..grading.command import grade_class
    from ..play.files import as_path
    from ..play.games import GAMES

    game, seconds = GAMES[options.game], options.time_limit
    settings = settings_for(game, players=2, seed=options.seed, time_limit=seconds)
    source, out = Path(as_path(options.source)), Path(as_path(options.out))
    grade_class(settings, source, out, options.deals, options.workers)
    return 0
