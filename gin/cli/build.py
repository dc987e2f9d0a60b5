"""Write the whole static site to a folder."""

import argparse
import sys
from pathlib import Path

from gin.site import SiteError, folder, online
from gin.site.build import build


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("build", metavar="DIR", type=Path, help="the folder to write")
    add_online_option(parser)


def add_online_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--online", type=Path, metavar="FILE", help="settings for online play (docs/online.md)"
    )


def run(args: argparse.Namespace) -> int:
    try:
        folder.write(build(online.as_source(online.from_file(args.online))), args.build)
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The site is in {args.build}. Copy that folder to any static host.")
    return 0
