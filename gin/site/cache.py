"""The per-user cache of build products, shared by every checkout.

An entry is named after a digest of all that it is made from and appears by an atomic rename,
so builds may run side by side, and one that is interrupted leaves nothing half made.
It lists its files with their hashes, and is made again if they no longer agree.
"""

import contextlib
import hashlib
import json
import os
import secrets
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from gin.site import SiteError

Files = dict[str, bytes]  # relative POSIX path -> content
LAYOUT = "v2"  # entries outside this folder are an older checkout's, which may be using them
CONTENTS = ".contents.json"


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def digest_files(files: Files) -> str:
    return digest(*(part for item in sorted(files.items()) for part in item))


def root() -> Path:
    if chosen := os.environ.get("GIN_RUMMY_CACHE"):
        return Path(chosen).resolve()
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return Path(os.environ.get(variable) or Path.home() / ".cache") / "gin-rummy"


def folder(name: str, make: Callable[[Path], None]) -> Path:
    """The cached folder `name`; `make` fills it unless it is there, and whole."""
    final = root() / LAYOUT / name
    if _is_whole(final):
        return final
    # Not a TemporaryDirectory, which stays behind if Ctrl-C comes while it is made or removed.
    scratch = final.with_name(f"unfinished-{secrets.token_hex(8)}")
    try:
        _fill(final, scratch / "entry", make)
        shutil.rmtree(scratch)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    return final


def made(kind: str, key: str, make: Callable[[], Files]) -> Files:
    """What `make` returns, or returned for this key before."""
    return read_tree(folder(f"{kind}/{key}", lambda into: write_tree(into, make())))


def code(*paths: str) -> str:
    """A digest of modules, for the key of what they make. Take it on import, before any save."""
    return digest(*(Path(path).read_bytes() for path in paths))


def _fill(final: Path, draft: Path, make: Callable[[Path], None]) -> None:
    try:
        draft.mkdir(parents=True)
    except OSError as error:
        raise SiteError(
            f"Cannot write to the cache in {root()}: {error.strerror}. "
            "Set GIN_RUMMY_CACHE to a folder that you may write to."
        ) from error
    make(draft)
    files = [path for path in draft.rglob("*") if path.is_file()]
    contents = {path.relative_to(draft).as_posix(): _hash(path) for path in files}
    (draft / CONTENTS).write_text(json.dumps(contents), "utf-8")
    if not _is_whole(final):
        with contextlib.suppress(FileNotFoundError):
            final.rename(draft.with_name("damaged"))
    try:
        draft.rename(final)
    except OSError:
        if not final.is_dir():  # otherwise another build made the same thing first
            raise


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _is_whole(entry: Path) -> bool:
    try:
        contents = json.loads((entry / CONTENTS).read_bytes())
        return all(_hash(entry / name) == known for name, known in contents.items())
    except (OSError, ValueError):
        return False


def read_tree(top: Path, prefix: str = "") -> Files:
    """Every file under `top`, but for hidden ones, editors' backups and bytecode caches."""
    files = {}
    for path in sorted(top.glob("*")):
        if path.name.startswith(".") or path.name.endswith("~") or path.name == "__pycache__":
            continue
        if path.is_file():
            files[prefix + path.name] = path.read_bytes()
        elif not path.is_symlink():
            files |= read_tree(path, f"{prefix}{path.name}/")
    return files


def write_tree(top: Path, files: Files) -> None:
    for name, content in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_bytes(content)
