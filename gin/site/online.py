"""The site's settings, which the build puts into the page: for online play, and the club's."""

import json
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from gin.engine.decoding import decode
from gin.engine.errors import GinError, Malformed, quote
from gin.engine.fields import field, load_json
from gin.site import SiteError, club
from gin.site.cache import Files

SOURCE = "static/online.json"  # optional: whichever settings differ from the defaults

# The broker and the STUN server are PeerJS's defaults, spelt out for an owner to see and replace.
DEFAULTS: dict[str, Any] = {
    "online": True,
    "coins": True,
    "lobby": "",  # the site's own address
    "broker": "https://0.peerjs.com/",
    "broker_key": "peerjs",
    "stun": ["stun:stun.l.google.com:19302"],
    "turn": [],
    "relay": None,
    **club.DEFAULTS,
}
# The servers that a site can do without: how each is written, and the scripts that only it needs.
_SCHEMES = {"broker": ("https", "http"), "relay": ("wss", "ws")}
_SCRIPTS = {"broker": ["peer.js"], "relay": ["mqtt.js", "cipher.js"]}
_KINDS = {bool: "true or false", str: "text", list: "a list"}
_ONLINE_BUTTON = '[data-action^="online."]'
HIDE = f"<style>{_ONLINE_BUTTON},.entry:has({_ONLINE_BUTTON}){{display:none!important}}</style>"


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


def unused(chosen: dict[str, Any]) -> list[str]:
    """The scripts that a site with these settings never loads, and so need not store offline."""
    return [f"static/lib/{name}" for key in _SCRIPTS if not chosen[key] for name in _SCRIPTS[key]]


def _checked(given: object) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise Malformed('the settings must be an object such as {"coins": false}')
    for key, value in given.items():
        if key not in DEFAULTS:
            raise Malformed(f"unknown setting {quote(key)}; the settings are {', '.join(DEFAULTS)}")
        kind = type(DEFAULTS[key])
        if key not in _SCHEMES and kind in _KINDS and type(value) is not kind:
            raise Malformed(f'"{key}" must be {_KINDS[kind]}, not {quote(value)}')
    chosen = DEFAULTS | given
    for key in _SCHEMES:
        chosen[key] = _address(key, chosen[key])
    if chosen["online"] and not (chosen["broker"] or chosen["relay"]):
        raise Malformed('online play needs a "broker" or a "relay"')
    for url in chosen["stun"]:
        _check_server(url, "stun")
    for server in chosen["turn"]:
        _check_server(field(server, "urls", str), "turn")
        field(server, "username", str)
        field(server, "credential", str)
    return chosen | club.checked(chosen)


def _address(key: str, given: object) -> str | None:
    if given is None or given is False or given == "":
        return None
    try:
        url = urlsplit(given.strip() if isinstance(given, str) else "")
        if url.scheme in _SCHEMES[key] and url.hostname and url.port != 0:
            return url.geturl()
    except ValueError:
        pass
    secure, plain = _SCHEMES[key]
    raise Malformed(f'"{key}" must start with {secure}:// or {plain}://, not {quote(given)}')


def _check_server(url: object, scheme: str) -> None:
    parts = url.partition(":") if isinstance(url, str) else ("", "", "")
    if parts[0] not in (scheme, scheme + "s") or not parts[2] or parts[2].startswith("/"):
        raise Malformed(
            f'a {scheme.upper()} server is written "{scheme}:HOST:PORT", not {quote(url)}'
        )
