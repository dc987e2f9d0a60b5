"""The commands, from a checkout and from a wheel installed somewhere else."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from gin.site import SiteError, cache, folder
from gin.site.build import build

TOP = Path(__file__).parent.parent.parent


@pytest.mark.slow
def test_an_installed_wheel_builds_and_serves_the_same_site_with_no_network(site, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    wheel = ["wheel", "--no-build-isolation", "--no-index", "--wheel-dir", tmp_path, TOP]
    subprocess.run([*pip, *wheel], check=True)
    venv.create(tmp_path / "env")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = ["install", "--no-index", "--no-compile", *tmp_path.glob("*.whl")]
    subprocess.run([*pip, "--python", tmp_path / "env", *install], check=True)
    # With nothing on PATH there is no npm to reach the network with.
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PATH": "", "PYTHONPATH": ""}}

    subprocess.run([scripts / "gin-rummy", "build", "my site"], check=True, **elsewhere)
    written = cache.read_tree(tmp_path / "my site")
    del written[folder.LEDGER]
    assert cache.digest_files(written) == cache.digest_files(site)

    serve = [scripts / "gin-rummy", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with urlopen(f"{url}?rules=modern") as response:
                assert response.read() == site["index.html"]
        finally:
            server.terminate()
    for credit in (b"MIT License", b"Adrian Kennard", b"Apache License"):
        assert credit in site["licences.txt"]


def serve_py(*options, **settings):
    command = [sys.executable, TOP / "serve.py", "--no-open", *options]
    return subprocess.run(command, capture_output=True, text=True, timeout=600, **settings)


def test_a_port_in_use_is_named_before_anything_is_built(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = serve_py("--port", str(port), env={**os.environ, "GIN_RUMMY_CACHE": str(tmp_path)})
    assert done.returncode == 1
    assert f"Cannot serve on port {port}" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_machine_without_node_is_told_so(tmp_path):
    done = serve_py("--port", "0", env={**os.environ, "PATH": "", "GIN_RUMMY_CACHE": str(tmp_path)})
    assert done.returncode == 1
    assert "needs Node.js" in done.stderr
    assert "Traceback" not in done.stderr


posix_only = pytest.mark.skipif(os.name == "nt", reason="needs a shell and process groups")


@posix_only
@pytest.mark.parametrize("options", [[], ["--broker"], ["--dev"]])
def test_an_old_node_is_refused_before_it_makes_anything(tmp_path, options):
    for name in ("node", "npm"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "$LOG"\necho v16.20.2')
        (tmp_path / name).chmod(0o755)
    log, store = tmp_path / "log", tmp_path / "cache"
    env = {"PATH": tmp_path, "GIN_RUMMY_CACHE": store, "LOG": log}
    done = serve_py("--port", "0", *options, env=env)
    assert done.returncode == 1
    assert re.fullmatch(r".* needs Node.js 20 or later, and .* is v16.20.2.\n", done.stderr)
    assert log.read_text() == "node --version\n"
    assert cache.read_tree(store) == {}


@pytest.mark.slow
@pytest.mark.parametrize("command", [["serve.py", "--build"], ["-m", "gin", "build"]])
def test_a_folder_whose_name_the_console_cannot_show_is_built(tmp_path, command):
    line = [sys.executable, *command, tmp_path / "сайт"]
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(line, cwd=TOP, env=windows, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert b"The site is in" in done.stdout
    assert (tmp_path / "сайт/index.html").exists()


@pytest.mark.slow
@posix_only
@pytest.mark.usefixtures("site")  # which fills the cache
@pytest.mark.parametrize("step", ["assets", "pyc"])
def test_ctrl_c_in_a_build_leaves_no_trace(tmp_path, step):
    store = tmp_path / "cache"
    store.mkdir(parents=True)
    for kind in {"npm", "cards", "assets"} - {step}:
        (store / kind).symlink_to(cache.root() / kind)
    with subprocess.Popen(
        [sys.executable, TOP / "serve.py", "--build", tmp_path / "site"],
        env={**os.environ, "GIN_RUMMY_CACHE": str(store)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job's is off
    ) as process:
        begun = {"assets": "assets/*/given/static", "pyc": "pyc/*/reply.json"}[step]
        while process.poll() is None and not list(store.glob(begun)):
            time.sleep(0.005)
        os.killpg(process.pid, signal.SIGINT)  # to Node too, as a terminal does
        said = process.communicate(timeout=60)[1]  # its children share stderr, so they have ended
    assert process.returncode == 130
    assert said.replace("Compiling Python for the page...", "").strip() == ""
    assert list(store.glob(f"{step}/unfinished-*")) == []
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(SiteError, match="gin/web/main.py, line 2"):
        build({"gin/web/main.py": b"\ndef start(:"})
