"""Every change that the build makes to PyScript, Pyodide and Python's library.

An edit stays only if a player would feel its absence: it saves about a tenth of a second of a first
visit, or a test shows an error without it. To measure one, build the site into a folder, take the
edit out, and give that folder to `python -m tools.bench_start --against`.
"""

import hashlib
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable

from gin.site import SiteError
from gin.site.cache import Files

Change = Callable[[bytes], bytes]
_WASM_HEADER_SIZE, _DATA_SECTION = 8, 11


def replacing(*edits: tuple[bytes, bytes]) -> Change:
    """Applies each (pattern, replacement). A pattern that is not found is an error."""

    def change(text: bytes) -> bytes:
        for pattern, replacement in edits:
            text, count = re.subn(pattern, replacement, text, flags=re.MULTILINE)
            if not count:
                raise SiteError(f"The pinned packages do not hold {pattern!r}: revise that edit.")
        return text

    return change


def _without_linking(script: bytes) -> bytes:
    """Emscripten's script, less the C symbols that it names and its tables of them."""
    mentions = Counter(re.findall(rb"\b_\w+", script))
    export = rb'\b(_\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;'
    # Three mentions are the declaration and the two in the export itself.
    unused = {name for name in re.findall(export, script) if mentions[name] == 3}
    for pattern in (export, rb",(_\w+)(?=[,;])"):
        script = re.sub(pattern, lambda found: b"" if found[1] in unused else found[0], script)
    main = b"wasmImports.main=wasmExports.__main_argc_argv;"
    return replacing(
        (rb'mergeLibSymbols\(wasmExports,"main"\);', main),
        (rb"updateGOT\(origExports\);", b""),
        (rb";updateTableMap\(0,wasmTable\.length\)", b""),
    )(script)


# Where the pinned interpreter keeps tables that the page never reads. To find them in another,
# follow the `__map_*` capsules of `_codecs_cn` to `_codecs_tw`, and list the addresses that `iconv`
# and `unicodedata`'s name functions load in the output of Binaryen's `wasm-dis`.
_INTERPRETER = "cc36e3cab04fdfc9"  # the start of its SHA-256
_UNREAD = {
    "Python's Chinese, Japanese and Korean codecs": range(800_544, 1_389_872),
    "the names of Unicode's characters": range(1_574_128, 2_020_448),
    "the C library's iconv": range(2_828_064, 2_962_526),
}


def _without_unread_tables(module: bytes) -> bytes:
    if not hashlib.sha256(module).hexdigest().startswith(_INTERPRETER):
        raise SiteError("The pinned Pyodide keeps its tables in other places: revise that edit.")
    return with_zeros(module, _UNREAD.values())


def with_zeros(module: bytes, places: Iterable[range]) -> bytes:
    """A WebAssembly module with zeros, which compress well, at these addresses of its memory."""
    reader, changed = io.BytesIO(module), bytearray(module)
    reader.seek(_WASM_HEADER_SIZE)
    while reader.read(1)[0] != _DATA_SECTION:
        reader.seek(_leb128(reader), io.SEEK_CUR)
    _leb128(reader)  # the section's size
    for _ in range(_leb128(reader)):
        _, address, _ = reader.read(2), _leb128(reader), reader.read(1)  # i32.const N, end
        size = _leb128(reader)
        shift = reader.seek(size, io.SEEK_CUR) - size - address
        for place in places:
            start, stop = max(place.start, address), min(place.stop, address + size)
            if start < stop:
                changed[start + shift : stop + shift] = bytes(stop - start)
    return bytes(changed)


def _leb128(reader: io.BytesIO) -> int:
    """Reads a number that has seven bits in each byte, the lowest first."""
    (byte,) = reader.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_leb128(reader) << 7)


_NETWORKING = rb"(?:base_events|graph|protocols|streams|subprocess|transports)"
_NO_INSTALLER = b"""
import collections, site
SITE_PACKAGES = DSO_DIR = collections.UserString(site.getsitepackages()[0])
def init_loaded_packages(): pass
"""

# By name, the files that each edit changes. Changes that only work together have one name.
Edits = dict[str, dict[str, Change]]
RUNTIME: Edits = {
    # PyScript opens IndexedDB for its cache of packages, even with `packages_cache = "never"`,
    # and for the folders that it can mount. Where storage is denied, each raises an error.
    "package cache": {
        "core.js": replacing(
            (rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)", rb"Object.assign(new Map,{sync(){},close(){}})")
        )
    },
    "mounted folders": {
        "core.js": replacing(
            (rb'("storage permissions not granted",\w+=)new \w+\(\w+\)', rb"\1new Map")
        )
    },
    # It writes out and compiles its whole Python package at every start. The packs hold, compiled,
    # only those of its modules that the page imports.
    "compiled pyscript": {
        "core.js": replacing(
            (rb'(const \w+=)\w+\.join\("\\n"\)(,\w+=\w+\.join\("\\n"\))', rb'\1""\2')
        ),
    },
    "unread tables": {"pyodide.asm.wasm": _without_unread_tables},
    # Emscripten prepares each of 8,000 symbols for linking with C extensions, and we load none.
    "linking": {"pyodide.asm.js": _without_linking},
}
LIBRARY: Edits = {
    # Pyodide has an event loop of its own, so asyncio's is never used. The modules themselves
    # stay, and ship if the app imports them.
    "asyncio's own loop": {
        "asyncio/__init__.py": replacing(
            (rb"^from \.%b import \*$" % _NETWORKING, b""),
            (rb"\b%b\.__all__" % _NETWORKING, b"()"),
            (rb"^if sys.platform == 'win32':[\s\S]*", b""),
        ),
        "pyodide/webloop.py": replacing(
            (rb"asyncio\.(DefaultEventLoopPolicy)", rb"asyncio.events._Base\1")
        ),
    },
    # Pyodide imports it at every start, and with it shutil and zipfile. We install no packages.
    "wheel installer": {"pyodide/_package_loader.py": lambda _: _NO_INSTALLER},
}


def applied(edits: Edits, files: Files) -> Files:
    """`files` with the edits made. A file that is missing is an error."""
    edited = dict(files)
    for edit, changes in edits.items():
        for name, change in changes.items():
            if name not in edited:
                raise SiteError(f'The pinned packages have no {name}: revise the edit "{edit}".')
            edited[name] = change(edited[name])
    return edited
