"""The pinned npm packages of gin/site/npm, and the scripts that run on them under Node."""

import functools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from gin.site import SiteError, cache

PINS = Path(__file__).parent / "npm"
SCRIPTS = Path(__file__).parent / "scripts"
OLDEST = 20
_NEEDED = f"Building the page needs Node.js {OLDEST} or later"


def program(name: str) -> str:
    found = shutil.which(name)
    if not found:
        raise SiteError(f"{_NEEDED}, and {name} is not on PATH.")
    return found


@functools.cache
def checked_node() -> str:
    """The path of Node.js. An old one is refused, as it can give a wrong result with no error."""
    found = program("node")
    version = subprocess.run([found, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)\.", version)
    if not major or int(major[1]) < OLDEST:
        raise SiteError(f"{_NEEDED}, and {found} is {version or 'not working'}.")
    return found


@functools.cache
def pins() -> str:
    """A digest that changes whenever any pinned package does."""
    return cache.digest((PINS / "package-lock.json").read_bytes(), sys.platform)


@functools.cache  # checking an entry reads all of it
def modules() -> Path:
    """The node_modules folder that holds the pinned packages, installed on first use."""
    name = f"npm/{pins()}"
    cache.entry(name, _install)
    return cache.root() / name / "node_modules"


def _install(into: Path) -> None:
    checked_node()
    print("Installing the pinned npm packages (once)...", file=sys.stderr, flush=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(PINS / name, into)
    options = ["--ignore-scripts", "--legacy-peer-deps", "--prefer-offline", "--no-audit"]
    _run([program("npm"), "ci", *options], into, "npm could not install the packages. Offline?")


def command(script: str, *arguments: str | Path) -> list[str]:
    """The command line of a script in gin/site/scripts; it needs `environment()`."""
    return [checked_node(), str(SCRIPTS / script), *map(str, arguments)]


def environment() -> dict[str, str]:
    return {**os.environ, "NODE_PATH": str(modules())}


def transform(script: str, files: cache.Files) -> cache.Files:
    """What `script IN OUT` writes to OUT when IN holds `files`. Cached by content."""

    def make(out: Path) -> None:
        given = out.with_name("given")
        given.mkdir()
        cache.write_tree(given, files)
        _run(command(script, given, out), given, f"{script} failed.", environment())

    key = cache.digest(pins(), (SCRIPTS / script).read_bytes(), cache.digest_files(files))
    return cache.entry(f"{Path(script).stem}/{key}", make)


def _run(line: list[str], cwd: Path, failure: str, env: dict[str, str] | None = None) -> None:
    done = subprocess.run(line, cwd=cwd, env=env, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SiteError(f"{failure}\n{done.stderr.strip()[-2000:]}")
