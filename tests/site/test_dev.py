"""`serve --dev`. tests/browser/test_dev.py follows a page through it."""

import gzip
import json
import re

import pytest

from gin import cli
from gin.site import build, dev, node

MAIN = "gin/web/main.py"


@pytest.fixture(scope="module")
def checkout():
    """The sources, as a dictionary that a test may save to."""
    files = build.sources()
    with pytest.MonkeyPatch.context() as patch:
        for module in (build, dev):
            patch.setattr(module, "sources", lambda: dict(files))
        yield files


@pytest.fixture(scope="module")
def server(checkout):
    with dev.DevServer({}) as running:
        yield running


def state(server):
    return json.loads(server.answer(dev.STATE)[0])


def served(server, name):
    (path,) = (path for path in server.files if re.search(f"/{name}$", path))
    return server.files[path]


@pytest.mark.slow
def test_the_runtime_is_stock_and_the_sources_are_as_written(server, checkout):
    (core,) = node.modules().glob("@pyscript/core/dist/core-*.js")
    assert served(server, core.name) == core.read_bytes()
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"):
        stock = (node.modules() / "pyodide" / name).read_bytes()
        assert served(server, name.replace(".mjs", ".js")) == stock
    assert served(server, "static/boot.js") == checkout["static/boot.js"]
    index, _, content = gzip.decompress(served(server, "game.pack")).partition(b"\n")
    assert all(path.startswith("gin/") and path in checkout for path in json.loads(index))
    assert checkout[MAIN] in content


@pytest.mark.parametrize(
    ("path", "slip", "said"),
    [
        (MAIN, b"\ndef start(:", f"{MAIN}, line 2"),
        ("gin/web/bundles.toml", b"[", "TOMLDecodeError"),
    ],
)
@pytest.mark.slow
def test_a_bad_save_is_reported_once_and_the_next_mends_it(
    server, checkout, capsys, path, slip, said
):
    good, before = checkout[path], state(server)
    checkout[path] = slip
    broken = state(server)
    assert said in broken["error"]
    assert broken["build"] != before["build"]
    assert broken["build"].encode() in server.answer("index.html")[0]
    assert capsys.readouterr().err.count(said) == 1

    checkout[path] = good
    assert b'id="play"' in server.answer("index.html")[0]
    assert state(server) == before


def test_a_site_for_debugging_is_not_written_to_a_folder(tmp_path, capsys):
    assert cli.main(["serve", "--dev", "--build", str(tmp_path / "site")]) == 1
    assert "does not go with --build" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
