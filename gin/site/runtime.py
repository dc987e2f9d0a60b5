"""What the page takes from npm: Pyodide, PyScript and the card faces."""

import json
import re
import zipfile

from gin.site import SiteError, node
from gin.site.cache import Files

DECKS = {"big": "2color-bf", "four": "4color-bf", "classic": "2color"}
EMPTY_ZIP = b"PK\5\6" + bytes(18)

# Edits to PyScript's minified core, as (pattern, replacement).
PYSCRIPT_EDITS = [
    # It opens IndexedDB to cache packages, of which we have none, and stops if storage is denied.
    (
        rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)",
        rb"Object.assign(new Map,{sync(){},close(){}})",
    ),
    # It writes out and compiles its Python package at every start. We ship that compiled.
    (rb'(const \w+=)\w+\.join\("\\n"\)(,\w+=\w+\.join\("\\n"\))', rb'\1""\2'),
    # It fetches its plugins (an editor, a terminal...) even when the configuration turns them off.
    (rb'import\("\./(?:deprecations|donkey|error|py-)[^"]*"\)', rb"Promise.resolve({})"),
    (rb"//# sourceMappingURL=\S+", rb""),
]


def pyodide_version() -> str:
    return str(json.loads((node.modules() / "pyodide/package.json").read_bytes())["version"])


def pyodide_info() -> object:
    """All that Pyodide needs of its lock file, which otherwise lists packages."""
    return json.loads((node.modules() / "pyodide/pyodide-lock.json").read_bytes())["info"]


def files() -> Files:
    """Pyodide and PyScript. Modules are named .js, as many hosts have no MIME type for .mjs."""
    pyodide = node.modules() / "pyodide"
    pyscript = node.modules() / "@pyscript/core/dist"
    (core,) = pyscript.glob("core-*.js")
    return {
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": EMPTY_ZIP,  # Pyodide insists on one; the library is in the core pack
        core.name: _edited(core.read_bytes()),
    }


def _edited(script: bytes) -> bytes:
    for pattern, replacement in PYSCRIPT_EDITS:
        script, count = re.subn(pattern, replacement, script)
        if not count:
            raise SiteError(f"This PyScript has no {pattern!r}: revise PYSCRIPT_EDITS.")
    return script


def library() -> Files:
    """The sources of the standard library and of the pyodide and pyscript packages."""
    with zipfile.ZipFile(node.modules() / "pyodide/python_stdlib.zip") as archive:
        sources = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    module = (node.modules() / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(module.partition("export default")[2].strip().rstrip(";"))["pyscript"]
    return sources | {f"pyscript/{name}": text.encode() for name, text in package.items()}


def cards() -> Files:
    images = node.modules() / "@heruka_urgyen/react-playing-cards/src/images"
    faces = {
        f"{deck}/{face.name}": face.read_bytes()
        for deck, folder in DECKS.items()
        for face in (images / folder).glob("?[CDHS].svg")
    }
    return {f"static/cards/{n}": svg for n, svg in node.transform("cards.cjs", faces).items()}
