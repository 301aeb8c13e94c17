"""Try a bot's file or notebook, loading it just as a class's tournament will."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=["swap", "box"])
    parser.add_argument("file", metavar="FILE", help="a .py file or a notebook, or a zip or folder")
    add_time_limit(parser)
    parser.epilog = "The exit status is 0 if the bot is ready to play, and 1 if it is not."


def add_time_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--time-limit", type=float, default=1.0, metavar="SECONDS", help="for one move (default: 1)"
    )


def run(options: argparse.Namespace) -> int:
    from pathlib import Path

    from ..arena.settings import settings_for
    from ..grading.command import check_file
    from ..play.files import as_path
    from ..play.games import GAMES

    settings = settings_for(GAMES[options.game], players=2, seed=0, time_limit=options.time_limit)
    return 0 if check_file(settings, Path(as_path(options.file))) else 1
