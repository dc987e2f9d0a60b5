"""The commands, from a checkout and from a wheel installed somewhere else."""

import os
import re
import socket
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from gin.site import SiteError, cache, folder
from gin.site.build import build

TOP = Path(__file__).parent.parent.parent


def test_an_installed_wheel_builds_and_serves_the_same_site_with_no_network(tmp_path):
    site = build()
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


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = serve_py("--port", str(port))
    assert done.returncode == 1
    assert f"Cannot serve on port {port}" in done.stderr


def test_a_machine_without_node_is_told_so(tmp_path):
    done = serve_py(env={**os.environ, "PATH": "", "GIN_RUMMY_CACHE": str(tmp_path)})
    assert done.returncode == 1
    assert "needs Node.js" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(SiteError, match="gin/web/main.py, line 2"):
        build({"gin/web/main.py": b"\ndef start(:"})
