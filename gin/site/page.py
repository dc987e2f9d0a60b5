"""Turns the source index.html into the one that is served."""

import html
import json
import posixpath
import re
from collections.abc import Mapping
from typing import Any

from gin.site import SiteError, club
from gin.site.cache import Files

HEAD_MARK = "<!-- build:head -->"
_INCLUDE = re.compile(r"<!-- build:include (\S+) -->")
# By these static/download.js tells a screen's file from a host's error page, or from half a file.
ENDINGS = {".html": "<template data-whole-file></template>", ".css": "[data-whole-file]{order:0}"}
APP_LINKS = [
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="icons/icon-192.png">',
]
TYPEFACE = "static/typeface.css"
ENTRY_MODULES = ["gin.web.main", "gin.web.browser.parts"]
PYTHON = """
try:
    import gc
    from gin.web.browser.parts import Browser
    from gin.web.main import start
    gc.freeze()
    gc.enable()
    app = start(Browser())
except Exception as error:
    from js import ginSite
    ginSite.failed(f"{type(error).__name__}: {error}")
    raise
"""


def assembled(sources: Files, path: str = "index.html") -> str:
    """The markup at `path`, with each file that it includes in its place."""
    if path not in sources:
        raise SiteError(f"The page includes {path}, which does not exist.")
    return _INCLUDE.sub(lambda mark: assembled(sources, mark[1]).strip(), sources[path].decode())


def link_assets(markup: str, app: str) -> str:
    """Points the static/... paths in `markup` at the release's own folder, `app`."""
    return re.sub(r"""(?<=["'(])(?:\./)?static/""", f"{app}static/", markup)


def screen_file(path: str, content: bytes, app: str) -> bytes:
    """A lazy screen's markup or styles, ready to be put into the page as they are."""
    suffix = posixpath.splitext(path)[1]
    text = _rebased(content.decode(), path) if suffix == ".css" else content.decode()
    return (link_assets(text, app) + ENDINGS[suffix]).encode()


def index(source: str, assets: Files, site: Mapping[str, Any], config: Mapping[str, object]) -> str:
    """The page, with its styles inlined and all that starts Python in place of the mark."""
    if HEAD_MARK not in source:
        raise SiteError(f"index.html needs {HEAD_MARK} in its head.")

    def inline_style(tag: re.Match[str]) -> str:
        path = re.search(r'href="([^"]+)"', tag[0])
        if not path or path[1] not in assets:
            raise SiteError(f"index.html links a stylesheet that does not exist: {tag[0]}")
        return f"<style>{_rebased(assets[path[1]].decode(), path[1])}</style>"

    source = re.sub(r'<link\b[^>]*\brel="stylesheet"[^>]*>', inline_style, source)
    # A player who goes straight to the table should not wait for the pictures of Home.
    source = re.sub(r"<img (?![^>]*loading=)(?=[^>]*src=)", '<img loading="lazy" ', source)
    # PyScript has a second configuration, for MicroPython, and loads the plugins of both.
    plugins = json.dumps({"plugins": config.get("plugins", [])})
    source = source.replace("</body>", f"<mpy-config hidden>{plugins}</mpy-config></body>")
    source = club.with_preview(link_assets(source, site["app"]), site["online"])
    return source.replace(HEAD_MARK, _head(assets, site, config))


def _rebased(css: str, path: str) -> str:
    """`css` with its relative URLs, which start from `path`, starting from the page."""

    def rebase(url: re.Match[str]) -> str:
        return url[1] + posixpath.normpath(posixpath.join(posixpath.dirname(path), url[2]))

    # Strings are matched too, so that a url(...) inside an inline image is passed over.
    pattern = r"""(url\(["']?)(?![\w+-]+:|[#/"'])([^"')]+)|"data:[^"]*"|'data:[^']*'"""
    return re.sub(pattern, lambda found: rebase(found) if found[1] else found[0], css)


def _head(assets: Files, site: Mapping[str, object], config: Mapping[str, object]) -> str:
    """The tags that start the game.

    The one inline script is the same on every site, so a host's policy can allow it by its hash.
    """
    app = site["app"]
    facts = json.dumps(site).replace("<", "\\u003c")  # an owner's settings could hold "</script>"
    typeface = link_assets(_rebased(assets[TYPEFACE].decode().strip(), TYPEFACE), str(app))
    return "\n".join(
        [
            f'<link rel="preload" as="font" crossorigin href="{app}static/typeface.woff2">',
            f'<link rel="preload" as="font" crossorigin href="{app}static/zero.woff2">',
            f'<script type="module" fetchpriority="high" src="{app}static/boot.js"></script>',
            f'<script type="application/json" id="site-facts">{facts}</script>',
            f"<script>{assets['static/gate.js'].decode().strip()}</script>",
            f'<style id="boot-style">{assets["static/boot.css"].decode().strip()}</style>',
            f"<style>{typeface}</style>",
            f'<script type="py" config="{html.escape(json.dumps(config))}">{PYTHON}</script>',
            *APP_LINKS,
        ]
    )


def downloads(app: str, runtime: str, runtime_files: Files) -> dict[str, object]:
    """The `links` that static/gate.js adds, all at once, and the `entries` that boot.js runs."""
    pyscript = [name for name in runtime_files if re.fullmatch(r"(core|error)-.*\.js", name)]
    entries = [f"{app}static/python.js", *(runtime + name for name in sorted(pyscript))]
    modules = [f"{runtime}pyodide.js", f"{runtime}pyodide.asm.js", *entries]
    large = [f"{runtime}pyodide.asm.wasm", f"{app}core.pack"]
    fetch = {"rel": "preload", "as": "fetch", "crossOrigin": ""}
    links = [
        *(fetch | {"href": url} for url in large),
        *({"rel": "modulepreload", "href": url} for url in modules),
        fetch | {"href": f"{runtime}python_stdlib.zip"},
    ]
    return {"links": links, "entries": entries}
