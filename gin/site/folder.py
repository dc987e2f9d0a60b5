"""Writes a built site into a folder, touching nothing there that an earlier build did not write."""

import contextlib
import json
import re
import sys
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

from gin.site import SiteError
from gin.site.cache import Files

LEDGER = "gin-rummy-files.json"  # lists the files of this release and of the one before
_OF_ONE_RELEASE = re.compile(r"(app|runtime)/[0-9a-f]{16}(/\w[\w .-]*)+")


def write(site: Files, top: Path) -> None:
    """Writes `site` to `top`. The release before it stays, for tabs that still have it open."""
    try:
        _write(site, top)
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename or top}: {error.strerror}.") from error


def _write(site: Files, top: Path) -> None:
    current, previous = _read_ledger(top)
    ours = {*current, *previous}
    for name, content in site.items():
        path = top / name
        if name not in ours and path.exists() and path.read_bytes() != content:
            raise SiteError(
                f"{path} is not from an earlier build and would be overwritten. "
                "Move it, or choose another folder."
            )
    kept = previous if set(current) == site.keys() else current

    # Listed before they are written, so that a build that is cut short can be run again.
    _write_ledger(top, current, sorted({*previous, *site}))
    # The top-level files come last: they must never name files that are not there yet.
    for name in sorted(site, key=lambda name: ("/" not in name, name)):
        _replace(top / name, site[name])
    for name in ours - {*site, *kept}:
        _remove(top, name)
    _write_ledger(top, sorted(site), kept)


def _read_ledger(top: Path) -> tuple[list[str], list[str]]:
    if not (top / LEDGER).exists():
        return [], []
    try:
        ledger = json.loads((top / LEDGER).read_bytes())
        current, previous = ledger["current"], ledger["previous"]
        if all((top / n).resolve().is_relative_to(top.resolve()) for n in current + previous):
            return current, previous
    except (ValueError, KeyError, TypeError):
        pass
    raise SiteError(f"{top / LEDGER} is damaged. Build into an empty folder instead.")


def _write_ledger(top: Path, current: list[str], previous: list[str]) -> None:
    ledger = {"version": 1, "current": current, "previous": previous}
    _replace(top / LEDGER, json.dumps(ledger, indent=0).encode())


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.unfinished")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove(top: Path, name: str) -> None:
    (top / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # stops at the first folder that is not empty
        for parent in Path(name).parents[:-1]:
            (top / parent).rmdir()


def earlier_release(url: str, site: Files) -> Files:
    """Downloads the last release at `url` that is not `site` itself.

    This is for a host that replaces the whole site each time, and so has no folder to build into.
    """
    top = url.rstrip("/") + "/"
    try:
        ledger = json.loads(_download(top + LEDGER) or b"")
        names = ledger["previous" if set(ledger["current"]) == site.keys() else "current"]
        wanted = list(filter(_OF_ONE_RELEASE.fullmatch, names))
    except (ValueError, KeyError, TypeError):
        print(f"No release is published at {top}, so none is kept.", file=sys.stderr)
        return {}
    files = {name: site.get(name) or _download(top + quote(name)) for name in wanted}
    return {name: content for name, content in files.items() if content is not None}


def _download(url: str) -> bytes | None:
    """None if the host has no such file."""
    try:
        with urlopen(url, timeout=60) as response:
            return bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        if isinstance(error, HTTPError) and error.code == HTTPStatus.NOT_FOUND:
            return None
        raise SiteError(f"Cannot fetch {url}, to keep the published release: {error}.") from error
