"""The per-user cache of build products, shared by every checkout.

An entry is a folder KIND/KEY, where KEY is a digest of all that it is made from. It appears and
disappears by an atomic rename, so builds may run side by side, and one that is interrupted leaves
nothing half made. It lists its files with their hashes, and is made again if they no longer agree.
"""

import contextlib
import hashlib
import json
import os
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

from gin.site import SiteError

Files = dict[str, bytes]  # relative POSIX path -> content
CONTENTS = ".contents.json"
KEEP_SECONDS = 14 * 24 * 3600  # after an entry was last used
_SCRATCH = "unfinished-"


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


def digest_files(files: Files) -> str:
    return digest(*(part for item in sorted(files.items()) for part in item))


def digest_code(*paths: str) -> str:
    """A digest of modules, for the key of what they make.

    Call it on import: `serve --dev` goes on running the old code after a module is edited.
    """
    return digest(*(Path(path).read_bytes() for path in paths))


def root() -> Path:
    if chosen := os.environ.get("GIN_RUMMY_CACHE"):
        return Path(chosen).resolve()
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    return Path(os.environ.get(variable) or Path.home() / ".cache") / "gin-rummy"


def entry(name: str, fill: Callable[[Path], None]) -> Files:
    """The files of the entry `name`. If it is missing or damaged, `fill` writes it to a folder."""
    final = root() / name
    with contextlib.suppress(OSError):
        os.utime(final)  # first, so that `prune` in another build leaves it alone
    if (files := _read(final)) is not None:
        return files
    # Not a TemporaryDirectory, which stays behind if Ctrl-C comes while it is made or removed.
    scratch = _scratch_beside(final)
    try:
        files = _create(final, scratch / "entry", fill)
        shutil.rmtree(scratch)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    return files


def made(kind: str, key: str, make: Callable[[], Files]) -> Files:
    """What `make` returns, or returned for this key before."""
    return entry(f"{kind}/{key}", lambda into: write_tree(into, make()))


def prune() -> None:
    """Deletes the entries that no build has used for KEEP_SECONDS, and nothing that is not ours."""
    for path in list(root().glob("*/*")):
        with contextlib.suppress(OSError):  # another build may be pruning too
            ours = path.name.startswith(_SCRATCH) or (path / CONTENTS).exists()
            if ours and path.stat().st_mtime < time.time() - KEEP_SECONDS:
                shutil.rmtree(path.rename(_scratch_beside(path)))


def _scratch_beside(path: Path) -> Path:
    return path.with_name(_SCRATCH + secrets.token_hex(8))


def _create(final: Path, draft: Path, fill: Callable[[Path], None]) -> Files:
    try:
        draft.mkdir(parents=True)
    except OSError as error:
        raise SiteError(
            f"Cannot write to the cache in {root()}: {error.strerror}. "
            "Set GIN_RUMMY_CACHE to a folder that you may write to."
        ) from error
    fill(draft)
    paths = sorted(path for path in draft.rglob("*") if path.is_file())
    files = {path.relative_to(draft).as_posix(): path.read_bytes() for path in paths}
    (draft / CONTENTS).write_text(json.dumps(_hashes(files)), "utf-8")
    if _read(final) is None:
        with contextlib.suppress(FileNotFoundError):
            final.rename(draft.with_name("damaged"))
    try:
        draft.rename(final)
    except OSError:
        if not final.is_dir():  # otherwise another build made the same thing first
            raise
    return files


def _hashes(files: Files) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def _read(folder: Path) -> Files | None:
    """An entry's files, or None if any is missing or has changed."""
    try:
        hashes = json.loads((folder / CONTENTS).read_bytes())
        files = {name: (folder / name).read_bytes() for name in hashes}
    except (OSError, ValueError):
        return None
    return files if _hashes(files) == hashes else None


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
