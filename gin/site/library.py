"""The sources of the page's Python library: the standard one, pyodide and pyscript.

As it starts, Pyodide imports much that a page has no use for: sockets, subprocesses, archives,
logging. Cutting those imports saves half of the library's download and start-up time.
The modules themselves stay, and ship if the app imports them.
"""

import json
import zipfile

from gin.site import node, runtime
from gin.site.cache import Files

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

_UNUSED_ASYNCIO = rb"(?:base_events|graph|protocols|streams|subprocess|transports)"

EDITS = {
    "asyncio/__init__.py": [
        (rb"^from \.%b import \*$" % _UNUSED_ASYNCIO, b""),
        (rb"\b%b\.__all__" % _UNUSED_ASYNCIO, b"()"),
        (rb"^if sys.platform == 'win32':[\s\S]*", b""),
    ],
    "asyncio/events.py": [
        (rb"^import (?:socket|subprocess)$", b""),
        (rb"=(?:socket\.A|subprocess\.P)[A-Z_]+", b"=None"),  # defaults of abstract methods
    ],
    "asyncio/futures.py": [(rb"^import logging$", b""), (rb"logging\.DEBUG", b"10")],
    "concurrent/futures/_base.py": [(rb"^import logging$|^LOGGER = .*", b"")],  # for threads
    "hashlib.py": [(rb"import logging\s+logging\.\w+\(", b"print(")],
    "pyodide/webloop.py": [(rb"asyncio\.(DefaultEventLoopPolicy)", rb"asyncio.events._Base\1")],
}

STAND_INS = {
    # Imports make many objects and no garbage. The page's first lines turn collection on again.
    "sitecustomize.py": b"import gc; gc.disable()",
    # Colours for tracebacks in a terminal.
    "_colorize.py": b"""
class _Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def can_colorize(**options): return False
def get_theme(**options): return _Plain()
""",
    # Signatures for help().
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
    # The installer of wheels.
    "pyodide/_package_loader.py": b"""
import collections, site
SITE_PACKAGES = DSO_DIR = collections.UserString(site.getsitepackages()[0])
def init_loaded_packages(): pass
""",
}


def sources() -> Files:
    with zipfile.ZipFile(node.modules() / "pyodide/python_stdlib.zip") as archive:
        names = [n for n in archive.namelist() if n.endswith(".py") and n[:-3] not in FROZEN]
        files = {name: runtime.edited(archive.read(name), EDITS.get(name, [])) for name in names}
    module = (node.modules() / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    package = json.loads(module.partition("export default")[2].strip().rstrip(";"))["pyscript"]
    return files | STAND_INS | {f"pyscript/{name}": text.encode() for name, text in package.items()}
