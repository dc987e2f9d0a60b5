"""Write the whole static site to a folder."""

import argparse
import sys
from pathlib import Path

from gin.site import SiteError, folder, online
from gin.site.build import build


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("build", metavar="DIR", type=Path, help="the folder to write")
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--online", type=Path, metavar="FILE", help="settings for online play (docs/online.md)"
    )
    parser.add_argument(
        "--keep-from",
        metavar="URL",
        help="also put in DIR the release that is published at URL, for tabs that have it open",
    )


def run(args: argparse.Namespace) -> int:
    try:
        site = build(online.as_source(online.from_file(args.online)))
        if args.keep_from and (earlier := folder.earlier_release(args.keep_from, site)):
            folder.write(earlier, args.build)
        folder.write(site, args.build)
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The site is in {args.build}. Copy that folder to any static host.")
    return 0
