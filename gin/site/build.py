"""Builds the whole static site, in memory.

All but a few files live in folders named after a digest of their content, runtime/DIGEST/ and
app/DIGEST/, so no cache anywhere can mix the files of two releases.
"""

import contextlib
import hashlib
import json
import tomllib
from pathlib import Path

from gin.site import bundles, cache, languages, node, online, packs, page, runtime
from gin.site.cache import Files
from gin.site.compiler import Compiler, compile_here

PACKAGE = Path(__file__).parent.parent
NOT_FOR_THE_PAGE = ("gin/site/", "gin/cli/", "gin/arena/", "gin/py.typed")
TOP_SOURCES = ("index.html", "pyscript.toml", "LICENSE", "THIRD-PARTY-NOTICES.md")
AT_THE_TOP = ("static/manifest.webmanifest", "static/icons/")  # an installed app remembers these
LANGUAGES = "languages/"
CONVERTED = (".css", ".js")
FROM_NPM = "static/lib/"  # these import packages, so even a plain site must bundle them


def sources() -> Files:
    """All that the site is made from, by its path in a checkout."""
    packaged = PACKAGE / "site" / "source"  # where a wheel keeps the checkout's top folder
    top = packaged if packaged.is_dir() else PACKAGE.parent
    code = cache.read_tree(PACKAGE, "gin/")
    return {
        **{path: data for path, data in code.items() if not path.startswith(NOT_FOR_THE_PAGE)},
        **{name: (top / name).read_bytes() for name in TOP_SOURCES},
        **cache.read_tree(top / "static", "static/"),
    }


def build(changes: Files | None = None, plain: bool = False) -> Files:
    """The site's files. `changes` adds to or replaces its sources: {"static/x.json": b"..."}.

    A `plain` site is for debugging: its runtime is stock, and its sources are as they are written.
    """
    # The package imports its public API, of which the page has no need.
    source = sources() | {"gin/__init__.py": b""} | (changes or {})
    worker = source.pop("static/sw.js")
    source["index.html"] = page.assembled(source).encode()
    members = bundles.members(source)
    lazy = {path for paths in members.values() for path in paths}
    online_settings = online.settings(source.pop(online.SOURCE, b"{}"))
    if not online_settings["online"]:
        hidden = f"{online.HIDE}</head>".encode()
        source["index.html"] = source["index.html"].replace(b"</head>", hidden)
    top = {
        p.removeprefix("static/"): source.pop(p) for p in list(source) if p.startswith(AT_THE_TOP)
    }
    top["licences.txt"] = runtime.licences(source["LICENSE"], source["THIRD-PARTY-NOTICES.md"])
    assets = _assets(source, plain)
    for path in online.unused(online_settings):
        del assets[path]
    python = _plain_packs(source, members) if plain else _packs(source, members)
    interpreter = runtime.stock_files() if plain else runtime.files()
    # The first screens' markup and styles are in the page itself.
    app = {
        path: data for path, data in assets.items() if path in lazy or path.startswith("static/")
    }
    encode = packs.uncompressed if plain else packs.compressed
    app |= {f"{name}.pack": encode(pack.files) for name, pack in python.items()}

    runtime_folder = f"runtime/{cache.digest_files(interpreter)}/"
    config = tomllib.loads(source["pyscript.toml"].decode())
    facts: dict[str, object] = {
        "runtime": runtime_folder,
        "pyodide": runtime.pyodide_info(),
        "wasmBytes": len(interpreter["pyodide.asm.wasm"]),
        "bundles": _bundles(python, members),
        "routes": bundles.routes(source),
        "declared": {table: bundles.declared(source, table) for table in ("links", "resume")},
        "online": online_settings,
        "languages": languages.missed(source),
    }
    draft = page.index(source["index.html"].decode(), assets, facts | {"app": ""}, config)
    screens = {path: source[path].decode() for path in sorted(lazy) if path.endswith(".html")}
    translations = languages.files(source, draft, screens)
    app |= {f"{LANGUAGES}{code}.json": file for code, file in translations.items()}
    release = cache.digest(cache.digest_files(app | top), draft, worker)
    app_folder = f"app/{release}/"
    facts |= {"app": app_folder, "release": release}
    facts |= page.downloads(app_folder, runtime_folder, interpreter)
    config["interpreter"] = f"./{app_folder}{config['interpreter']}"

    site = {runtime_folder + name: content for name, content in interpreter.items()}
    for name, content in app.items():
        if name in lazy:
            content = page.screen_file(name, content, app_folder)
        elif name.startswith(LANGUAGES):
            content = page.link_assets(content.decode(), app_folder).encode()
        site[app_folder + name] = content
    site["index.html"] = page.index(source["index.html"].decode(), assets, facts, config).encode()
    site |= top
    site["sw.js"] = _service_worker(worker, release, site)
    cache.prune()
    return site


def _service_worker(script: bytes, release: str, site: Files) -> bytes:
    hashes = {path: hashlib.sha256(content).hexdigest() for path, content in sorted(site.items())}
    return f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes)};\n'.encode() + script


def _is_asset(path: str) -> bool:
    return path.startswith("static/") or (path.startswith("gin/") and path.endswith(bundles.MARKUP))


def _assets(source: Files, plain: bool) -> Files:
    static = {path: content for path, content in source.items() if _is_asset(path)}
    wanted = [path for path in static if path.startswith(FROM_NPM) or not plain]
    to_convert = {path: static.pop(path) for path in wanted if path.endswith(CONVERTED)}
    return static | node.transform("assets.cjs", to_convert) | runtime.cards() | runtime.typeface()


def _package(source: Files) -> Files:
    ours = (path for path in source if path.startswith("gin/") and not _is_asset(path))
    return {path: source[path] for path in ours if not path.endswith((".po", ".pot", ".toml"))}


def _packs(source: Files, members: dict[str, list[str]]) -> dict[str, packs.Pack]:
    with contextlib.closing(Compiler()) as compiler:
        splitter = packs.Splitter(runtime.library() | _package(source), compiler.compile)
        return splitter.split([*runtime.BOOT_MODULES, *page.ENTRY_MODULES], members)


def _plain_packs(source: Files, members: dict[str, list[str]]) -> dict[str, packs.Pack]:
    """Our own modules, split in the same way, as source. A stock runtime brings its library."""
    split = packs.Splitter(_package(source), compile_here).split(page.ENTRY_MODULES, members)

    def as_written(files: Files) -> Files:
        return {path: source[path] for path in (name.replace(".pyc", ".py") for name in files)}

    return {name: pack._replace(files=as_written(pack.files)) for name, pack in split.items()}


def _bundles(python: dict[str, packs.Pack], members: dict[str, list[str]]) -> dict[str, list[str]]:
    """The files that the page fetches for each bundle, those that it depends on included."""

    def files(name: str) -> list[str]:
        return [f"{name}.pack", *(path for path in members[name] if path.endswith(bundles.MARKUP))]

    return {name: [p for n in [*python[name].needs, name] for p in files(n)] for name in members}
