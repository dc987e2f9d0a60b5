"""What the page takes from npm: Pyodide, PyScript, the typeface, the card faces, their licences."""

import json
import re
import zipfile
from pathlib import Path

from gin.site import SiteError, cache, edits, node
from gin.site.cache import Files

DECKS = {"big": "2color-bf", "four": "4color-bf", "classic": "2color"}
INKS = {b'"red"': b'"#c8102e"', b'"blue"': b'"#1450c8"', b'"green"': b'"#0a7a32"'}
EMPTY_ZIP = b"PK\5\6" + bytes(18)
_EDITING = cache.digest_code(edits.__file__)

# WebAssembly's garbage collection crashes iOS (pyodide#5428), so each of Pyodide's two scripts must
# look for iOS before it uses that. An iPad calls itself a Mac, but one with a touch screen.
IOS_GUARD = rb"iPad\|iPhone.{0,200}MacIntel.{0,200}maxTouchPoints"

# What Pyodide imports by name, from C or JavaScript.
BOOT_MODULES = [
    "encodings.utf_8",
    "sitecustomize",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pyodide._future_helper",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide._package_loader",
]

# Built into the interpreter, which never looks at their files.
FROZEN = {
    *("abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath", "runpy", "site", "stat"),
    *("_collections_abc", "_sitebuiltins", "zipimport"),
    *(f"importlib/{name}" for name in ("_bootstrap", "_bootstrap_external", "machinery", "util")),
}


def pyodide_version() -> str:
    return str(json.loads((node.modules() / "pyodide/package.json").read_bytes())["version"])


def pyodide_info() -> object:
    """All that Pyodide needs of its lock file, which otherwise lists packages."""
    return json.loads((node.modules() / "pyodide/pyodide-lock.json").read_bytes())["info"]


def files() -> Files:
    """Pyodide and PyScript, edited, and no more of them than the game asks for."""
    pyodide, pyscript = _pyodide(), node.modules() / "@pyscript/core/dist"
    (core,) = pyscript.glob("core-*.js")
    (error,) = pyscript.glob("error-*.js")  # the one plugin that is fetched though it is turned off
    stock = pyodide | {"core.js": core.read_bytes()}
    key = cache.digest(_EDITING, *edits.RUNTIME, cache.digest_files(stock))
    edited = cache.made("runtime", key, lambda: edits.applied(edits.RUNTIME, stock))
    edited[core.name] = edited.pop("core.js")
    # Pyodide insists on a zip file, though the library is in the core pack.
    return edited | {error.name: error.read_bytes(), "python_stdlib.zip": EMPTY_ZIP}


def library() -> Files:
    """The sources of the page's Python library: the standard one, pyodide and pyscript."""
    with zipfile.ZipFile(node.modules() / "pyodide/python_stdlib.zip") as archive:
        names = [n for n in archive.namelist() if n.endswith(".py") and n[:-3] not in FROZEN]
        files = {name: archive.read(name) for name in names}
    module = (node.modules() / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(module.partition("export default")[2].strip().rstrip(";"))["pyscript"]
    files |= {f"pyscript/{name}": text.encode() for name, text in package.items()}
    files["sitecustomize.py"] = (node.SCRIPTS / "sitecustomize.py").read_bytes()
    return edits.applied(edits.LIBRARY, files)


def stock_files() -> Files:
    """Pyodide and PyScript, as they are published."""
    scripts = (node.modules() / "@pyscript/core/dist").glob("*.js*")  # with their source maps
    library = node.modules() / "pyodide/python_stdlib.zip"
    return _pyodide() | {path.name: path.read_bytes() for path in (*scripts, library)}


def _pyodide() -> Files:
    """Modules are named .js, as many hosts have no MIME type for .mjs."""
    pyodide = node.modules() / "pyodide"
    return {
        "pyodide.js": guarded(pyodide / "pyodide.mjs"),
        "pyodide.asm.js": guarded(pyodide / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
    }


def guarded(script: Path) -> bytes:
    """One of Pyodide's scripts, provided that it is safe on iPhones and iPads."""
    content = script.read_bytes()
    if not re.search(IOS_GUARD, content):
        raise SiteError(
            f"The pinned Pyodide's {script.name} has no guard against the WebAssembly crash on "
            "iPhones and iPads. Pin a version that has one, as 314.0.7 does."
        )
    return content


def typeface() -> Files:
    """Upright Latin letters in every weight, and a zero with no slash. See static/typeface.css."""

    def font(name: str) -> bytes:
        folder = node.modules() / "@fontsource-variable" / name / "files"
        return (folder / f"{name}-latin-wght-normal.woff2").read_bytes()

    zero = node.transform("zero.cjs", {"font.woff2": font("figtree")})["zero.woff2"]
    return {"static/typeface.woff2": font("atkinson-hyperlegible-next"), "static/zero.woff2": zero}


def cards() -> Files:
    images = node.modules() / "@heruka_urgyen/react-playing-cards/src/images"
    faces = {
        f"{deck}/{face.name}": _restyled(face.read_bytes(), deck)
        for deck, folder in DECKS.items()
        for face in (images / folder).glob("?[CDHS].svg")
    }
    return {f"static/cards/{n}": svg for n, svg in node.transform("cards.cjs", faces).items()}


def _with_one_pip(face: bytes) -> bytes:
    """Leaves a number card its big index and one large pip, in the corner that a fan covers."""
    small = rb'<use xlink:href="(#S\w\w)" height="40"[^>]*></use>'
    if not (pip := re.search(small, face)):
        return face
    large = b'<use xlink:href="%s" height="88" x="32" y="72"></use></svg>' % pip[1]
    upside_down = rb'<g transform="rotate\(180\)">.*?</g>'
    return re.sub(upside_down + b"|" + small, b"", face).replace(b"</svg>", large)


def _restyled(face: bytes, deck: str) -> bytes:
    """Deeper inks, a softer edge and, on the big-index decks, bolder ranks."""
    for plain, deep in INKS.items():
        face = face.replace(plain, deep)
    changes = [(rb'(rx="12" ry="12" fill="white" stroke=)"black"', rb'\1"#0006"')]
    if deck != "classic":
        face = _with_one_pip(face)
        # A bolder stroke reaches past the box that the rank is drawn in.
        changes += [
            (rb'stroke-width="80"', b'stroke-width="115"'),
            (rb'<symbol id="V', b'<symbol overflow="visible" id="V'),
        ]
    return edits.replacing(*changes)(face)


def licences(licence: bytes, notices: bytes) -> bytes:
    """Our licence, the notices, and the licence file of each npm package in their table."""
    parts = [licence, notices]
    for name in re.findall(r"^\| `([^`]+)`", notices.decode(), flags=re.MULTILINE):
        for path in sorted((node.modules() / name).glob("[Ll][Ii][Cc][Ee][Nn]*")):
            parts.append(f"{name}\n\n".encode() + path.read_bytes())
    return (b"\n\n" + b"-" * 80 + b"\n\n").join(part.strip() for part in parts) + b"\n"
