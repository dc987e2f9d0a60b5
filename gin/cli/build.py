"""Write the whole static site to a folder."""

import argparse
import sys
from pathlib import Path

from gin.site import SiteError, folder
from gin.site.build import build


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("build", metavar="DIR", type=Path, help="the folder to write")


def run(args: argparse.Namespace) -> int:
    try:
        folder.write(build(), args.build)
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The site is in {args.build}. Copy that folder to any static host.")
    return 0
