"""Turns the source index.html into the one that is served."""

import html
import json
import posixpath
import re
from collections.abc import Mapping

from gin.site import SiteError
from gin.site.cache import Files

HEAD_MARK = "<!-- build:head -->"
APP_LINKS = [
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="icon" href="icons/icon.svg" type="image/svg+xml">',
    '<link rel="apple-touch-icon" href="icons/icon-192.png">',
]
PYTHON = """
try:
    import gc
    from gin.web.main import start
    gc.freeze()
    gc.enable()
    start()
except Exception as error:
    from js import ginSite
    ginSite.failed(f"{type(error).__name__}: {error}")
    raise
"""


def link_assets(markup: str, app: str) -> str:
    """Points the static/... paths in `markup` at the release's own folder, `app`."""
    return re.sub(r"""(?<=["'(])(?:\./)?static/""", f"{app}static/", markup)


def index(source: str, assets: Files, site: Mapping[str, object], config: object) -> str:
    """The page, with its styles inlined and all that starts Python in place of the mark."""
    if HEAD_MARK not in source:
        raise SiteError(f"index.html needs {HEAD_MARK} in its head.")

    def inline_style(tag: re.Match[str]) -> str:
        path = re.search(r'href="(static/[^"]+)"', tag[0])
        if not path or path[1] not in assets:
            raise SiteError(f"index.html links a stylesheet that is not in static/: {tag[0]}")
        return f"<style>{_rebased(assets[path[1]].decode(), path[1])}</style>"

    source = re.sub(r'<link\b[^>]*\brel="stylesheet"[^>]*>', inline_style, source)
    return link_assets(source, str(site["app"])).replace(HEAD_MARK, _head(assets, site, config))


def _rebased(css: str, path: str) -> str:
    """`css` with its relative URLs, which start from `path`, starting from the page."""

    def rebase(url: re.Match[str]) -> str:
        return url[1] + posixpath.normpath(posixpath.join(posixpath.dirname(path), url[2]))

    # Strings are matched too, so that a url(...) inside an inline image is passed over.
    pattern = r"""(url\(["']?)(?![\w+-]+:|[#/"'])([^"')]+)|"data:[^"]*"|'data:[^']*'"""
    return re.sub(pattern, lambda found: rebase(found) if found[1] else found[0], css)


def _head(assets: Files, site: Mapping[str, object], config: object) -> str:
    app, runtime = site["app"], site["runtime"]
    scripts = site["scripts"]
    assert isinstance(scripts, list)
    fetched = [f"{runtime}pyodide.asm.wasm", f"{app}core.pack", f"{runtime}python_stdlib.zip"]
    facts = json.dumps({key: value for key, value in site.items() if key != "scripts"})
    facts = facts.replace("<", "\\u003c")  # an owner's settings could hold "</script>"
    boot = assets["static/boot.js"].decode().strip()
    return "\n".join(
        [
            f'<script>window.ginSite={facts};(()=>{{"use strict";{boot}}})()</script>',
            *(f'<link rel="modulepreload" href="{runtime}{name}">' for name in scripts),
            *(f'<link rel="preload" as="fetch" crossorigin href="{url}">' for url in fetched),
            f'<script type="module" src="{app}static/python.js"></script>',
            *(
                f'<script type="module" src="{runtime}{n}"></script>'
                for n in scripts
                if "core" in n
            ),
            f'<script type="py" config="{html.escape(json.dumps(config))}">{PYTHON}</script>',
            *APP_LINKS,
        ]
    )
