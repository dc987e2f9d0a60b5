"""Set up, build and serve the page on 127.0.0.1."""

import argparse
import contextlib
import sys
import threading
import webbrowser
from pathlib import Path

from gin.cli import build as build_command
from gin.site import SiteError, broker, online
from gin.site.build import build, sources
from gin.site.cache import Files
from gin.site.dev import DevServer
from gin.site.server import Server

# Not 8000: the game's service worker would answer for whatever is served there next.
DEFAULT_PORT = 8452


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="default: %(default)s; 0 picks a free one",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--dev",
        action="store_true",
        help="stock PyScript, plain sources, full tracebacks, and a rebuild on save",
    )
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--build", type=Path, metavar="DIR", help="write the site to DIR instead")
    either.add_argument(
        "--broker", action="store_true", help="play online through servers on this machine"
    )
    build_command.add_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.build and not args.dev:
        return build_command.run(args)
    try:
        if args.build:
            raise SiteError("--dev serves the page, so it does not go with --build.")
        if args.keep_from:
            raise SiteError("--keep-from goes with --build.")
        with contextlib.ExitStack() as stack:
            settings = online.from_file(args.online)
            if args.broker:
                settings = settings or online.settings(sources().get(online.SOURCE, b"{}"))
                # The next ports, so that the page which a browser has stored still finds them.
                first, second = (args.port and (args.port + step) % 65536 for step in (1, 2))
                settings |= broker.settings(
                    stack.enter_context(broker.running(first)),
                    stack.enter_context(broker.relaying(second)),
                )
            _serve(args, online.as_source(settings))
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _serve(args: argparse.Namespace, changes: Files) -> None:
    try:
        server = DevServer(changes, args.port) if args.dev else Server({}, args.port)
    except OSError as error:
        # No silent move to another port: a browser keeps saved matches by port.
        raise SiteError(
            f"Cannot serve on port {args.port}: {error.strerror}. Choose another with --port."
        ) from error
    with server:
        if not args.dev:  # after the port is had, as a first build takes a minute
            server.files = build(changes)
        with contextlib.suppress(KeyboardInterrupt):
            print(f"Gin Rummy is at {server.url} (Ctrl+C stops it)", flush=True)
            if not args.no_open:
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
