"""The site's settings for online play, which the build puts into the page."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from gin.engine.errors import GinError, Malformed, quote
from gin.engine.fields import decode, field, load_json
from gin.site import SiteError
from gin.site.cache import Files

SOURCE = "static/online.json"  # optional: whichever settings differ from the defaults

# The servers are PeerJS's own defaults, spelt out so that an owner can see and replace them.
DEFAULTS: dict[str, Any] = {
    "online": True,
    "coins": True,
    "lobby": "gin-rummy",
    "broker": "https://0.peerjs.com/",
    "broker_key": "peerjs",
    "stun": ["stun:stun.l.google.com:19302"],
    "turn": [
        {
            "urls": f"turn:{region}-0.turn.peerjs.com:3478",
            "username": "peerjs",
            "credential": "peerjsp",
        }
        for region in ("eu", "us")
    ],
}
_KINDS = {bool: "true or false", str: "text", list: "a list"}
HIDE = '<style>[data-action^="online."]{display:none!important}</style>'


def settings(content: bytes = b"{}", name: str = SOURCE) -> dict[str, Any]:
    try:
        return _checked(load_json(decode(content), "the file"))
    except GinError as error:
        raise SiteError(f"{name}: {error}.") from None


def from_file(path: Path | None) -> dict[str, Any]:
    if path is None:
        return {}
    try:
        return settings(path.read_bytes(), str(path))
    except OSError as error:
        raise SiteError(f"Cannot read {path}: {error.strerror}.") from None


def as_source(chosen: dict[str, Any]) -> Files:
    """What to pass to `build`."""
    return {SOURCE: json.dumps(chosen).encode()} if chosen else {}


def _checked(given: object) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise Malformed('the settings must be an object such as {"coins": false}')
    for key, value in given.items():
        if key not in DEFAULTS:
            raise Malformed(f"unknown setting {quote(key)}; the settings are {', '.join(DEFAULTS)}")
        kind = type(DEFAULTS[key])
        if type(value) is not kind:
            raise Malformed(f'"{key}" must be {_KINDS[kind]}, not {quote(value)}')
    chosen = DEFAULTS | given
    _check_broker(chosen["broker"])
    for url in chosen["stun"]:
        _check_server(url, "stun")
    for server in chosen["turn"]:
        _check_server(field(server, "urls", str), "turn")
        field(server, "username", str)
        field(server, "credential", str)
    return chosen


def _check_broker(address: str) -> None:
    try:
        url = urlsplit(address)
        fine = url.scheme in ("http", "https") and bool(url.hostname) and url.port != 0
    except ValueError:
        fine = False
    if not fine:
        raise Malformed(f'"broker" must be an https:// or http:// address, not {quote(address)}')


def _check_server(url: object, scheme: str) -> None:
    parts = url.partition(":") if isinstance(url, str) else ("", "", "")
    if parts[0] not in (scheme, scheme + "s") or not parts[2] or parts[2].startswith("/"):
        raise Malformed(
            f'a {scheme.upper()} server is written "{scheme}:HOST:PORT", not {quote(url)}'
        )
