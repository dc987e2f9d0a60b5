"""`bot`: reads views, and answers each with a move."""

import argparse

from gin.api import bot_move
from gin.bots import LEVELS
from gin.cli.files import answer_each


def configure(parser: argparse.ArgumentParser) -> None:
    levels = (*LEVELS, "student")
    parser.add_argument("--level", choices=levels, default=LEVELS[-1], help="default: %(default)s")


def run(args: argparse.Namespace) -> int:
    return answer_each("the view", lambda view: bot_move(view, args.level))
