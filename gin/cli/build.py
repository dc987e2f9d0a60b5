"""Write the whole static site to a folder."""

import argparse
import sys
from pathlib import Path

from gin.site import SiteError, club, folder, online
from gin.site.build import build, sources


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("build", metavar="DIR", type=Path, help="the folder to write")
    add_options(parser)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--online",
        type=Path,
        metavar="FILE",
        help="the site's settings: a club's name and rules, and servers for online play",
    )
    parser.add_argument(
        "--keep-from",
        metavar="URL",
        help="also put in DIR the release that is published at URL, for tabs that have it open",
    )


def run(args: argparse.Namespace) -> int:
    try:
        settings = online.from_file(args.online)
        settings = settings or online.settings(sources().get(online.SOURCE, b"{}"))
        if not settings["address"] and club.ADDRESS.fullmatch(args.keep_from or ""):
            settings["address"] = args.keep_from
        site = build(online.as_source(settings))
        if args.keep_from and (earlier := folder.earlier_release(args.keep_from, site)):
            folder.write(earlier, args.build)
        folder.write(site, args.build)
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The site is in {args.build}. Copy that folder to any static host.")
    if not settings["address"]:
        print('To have a picture in previews of its links, give its "address" in the settings.')
    return 0
