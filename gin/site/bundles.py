"""Reads what the features declare: the files that the page loads for each, and the ways in."""

import functools
import tomllib
from posixpath import splitext
from typing import Any

from gin.site import SiteError
from gin.site.cache import Files

SHARED = "gin/web/bundles.toml"
MARKUP = (".html", ".css")


@functools.cache
def _parsed(toml: bytes) -> dict[str, Any]:
    return tomllib.loads(toml.decode())


def _features(sources: Files) -> dict[str, dict[str, Any]]:
    """Each feature.toml, by the name of its folder."""
    paths = sorted(path for path in sources if path.endswith("/feature.toml"))
    return {path.split("/")[-2]: _parsed(sources[path]) for path in paths}


def members(sources: Files) -> dict[str, list[str]]:
    """The source files of each bundle: one for each feature, and those that features share."""
    features = _features(sources).items()
    own = {name: [f"web/features/{name}", *feature.get("also", [])] for name, feature in features}
    stems = {path: f"{splitext(path)[0]}/" for path in sources if not path.endswith(".toml")}
    found = {}
    for name, places in (own | _parsed(sources[SHARED])).items():
        starts = tuple(f"gin/{place}/" for place in places)
        found[name] = sorted(path for path, stem in stems.items() if stem.startswith(starts))
        if not found[name]:
            raise SiteError(f"The bundle {name} has no files.")
    return found


def declared(sources: Files, table: str) -> dict[str, Any]:
    """One table of every feature.toml, such as `links`, joined."""
    found: dict[str, Any] = {}
    for feature in _features(sources).values():
        if twice := found.keys() & feature.get(table, {}).keys():
            raise SiteError(f"Two features have {min(twice)} under [{table}].")
        found |= feature.get(table, {})
    return found


def routes(sources: Files) -> dict[str, dict[str, str]]:
    """The fields of each `Route` of gin/web/play/navigation.py, by its name in an address."""
    return declared(sources, "routes")
