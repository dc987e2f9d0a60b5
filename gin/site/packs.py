"""Splits the page's Python into packs by following its imports.

The core pack is what Python needs to start. The game pack is all else that the page's first
modules import at module level, standard library included. Each bundle has its own modules, with
what they import beyond those two.
"""

import fnmatch
import gzip
import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from gin.site import SiteError, cache
from gin.site.cache import Files
from gin.site.compiler import Compiled

CORE, GAME = "core", "game"

# Imports inside the library's own functions are not followed, or nearly all of it would ship.
# These are the ones that the page can reach, by the module that makes them.
LIBRARY_LATE_IMPORTS = {
    "encodings": [f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig", "cp1252")]
    + [f"encodings.utf_{name}" for name in ("16", "16_be", "16_le", "32", "32_be", "32_le")],
    "collections": ["copy", "heapq"],
    "datetime": ["_strptime"],
}
# Our one module that finds what it imports by looking in folders, and the modules that it finds.
SEARCHED_IMPORTS = {"gin.web.features.stats.declared": "gin.web.features.*.documents"}


class Pack(NamedTuple):
    files: Files  # by path in the library folder
    needs: list[str]  # the other bundles that it imports, directly or not


def encode(files: Files, level: int) -> bytes:
    """Gzip of a line of JSON, {path: size}, followed by the files. static/python.js reads it."""
    index = json.dumps({name: len(content) for name, content in files.items()})
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), level, mtime=0)


def uncompressed(files: Files) -> bytes:
    """A pack that is quick to make, for `serve --dev`."""
    return encode(files, 0)


def compressed(files: Files) -> bytes:
    """A pack to publish. It is cached, as compressing would take half of a build's time."""
    key = cache.digest(uncompressed(files))
    return cache.made("packs", key, lambda: {"pack": encode(files, 9)})["pack"]


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _within(module: str, package: str) -> bool:
    return f"{module}.".startswith(f"{package}.")


class Splitter:
    def __init__(self, sources: Files, compile: Callable[[str, bytes], Compiled]) -> None:
        self._sources = sources
        self._paths = {_module_name(path): path for path in sources if path.endswith(".py")}
        self._compile = compile
        self._compiled: dict[str, Compiled] = {}

    def split(self, first_modules: list[str], members: dict[str, list[str]]) -> dict[str, Pack]:
        """`members` has the source files of each bundle."""
        boot = self._closure([name for name in first_modules if not _within(name, "gin")], set())
        core = self._closure(first_modules, set())
        roots = {
            name: {_module_name(path) for path in paths if path.endswith(".py")}
            for name, paths in members.items()
        }
        for name, modules in roots.items():
            if early := sorted(modules & core):
                raise SiteError(f"The first move imports {early[0]}, of the bundle {name}.")
        bundled = set().union(*roots.values())
        # An import inside one of our functions is followed too, unless it would bring a bundle
        # into the core or names a bundle: then the function has loaded that bundle first.
        core = self._closure(core, set(), lambda name: not self._closure([name], core) & bundled)
        whole = {
            name: self._closure(modules, core, lambda name: not self._resolve(name) & bundled)
            for name, modules in roots.items()
        }
        packs = {CORE: Pack(self._files(boot), []), GAME: Pack(self._files(core - boot), [])}
        for name, modules in whole.items():
            needs = [other for other in roots if other != name and modules & roots[other]]
            # Two bundles that import each other both keep what they share.
            theirs = [whole[other] for other in needs if not whole[other] & roots[name]]
            packs[name] = Pack(self._files(modules.difference(*theirs)), needs)
        return packs

    def _closure(
        self, names: Iterable[str], loaded: set[str], follow: Callable[[str], bool] | None = None
    ) -> set[str]:
        """The modules that importing `names` needs, beyond those `loaded` already.

        `follow` picks which of the imports inside our own functions count.
        """
        found: set[str] = set()
        queue = list(names)
        while queue:
            for module in self._resolve(queue.pop()) - found - loaded:
                found.add(module)
                compiled = self._module(module)
                queue += compiled.eager + LIBRARY_LATE_IMPORTS.get(module, [])
                if module in SEARCHED_IMPORTS:
                    queue += fnmatch.filter(self._paths, SEARCHED_IMPORTS[module])
                if follow and _within(module, "gin"):
                    queue += filter(follow, compiled.lazy)
        return found

    def _resolve(self, name: str) -> set[str]:
        """The modules with a source file among a dotted name and its parents."""
        parts = name.split(".")
        return {".".join(parts[: n + 1]) for n in range(len(parts))} & self._paths.keys()

    def _module(self, module: str) -> Compiled:
        if module not in self._compiled:
            path = self._paths[module]
            self._compiled[module] = self._compile(path, self._sources[path])
        return self._compiled[module]

    def _files(self, modules: set[str]) -> Files:
        """The modules' bytecode, and each of our data files that one of them names."""
        files = {self._paths[m] + "c": self._module(m).pyc for m in sorted(modules)}
        ours = b"".join(content for path, content in files.items() if path.startswith("gin/"))
        for path, content in self._sources.items():
            if not path.endswith(".py") and path.rpartition("/")[2].encode() in ours:
                files[path] = content
        return files
