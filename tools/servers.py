"""Debian's Mosquitto and coturn, on loopback, for the tests and the benchmarks."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def find(program: str) -> str | None:
    return shutil.which(program, path=os.environ.get("PATH", "") + os.pathsep + "/usr/sbin")


def recipe() -> dict[str, str]:
    """The files that the manual gives, by path."""
    manual = "\n".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    return dict(re.findall(r"^`(/\S+)`\n\n```\w*\n(.*?)```", manual, re.M | re.S))


@contextlib.contextmanager
def mosquitto(port: int = 0) -> Iterator[str]:
    """As in the recipe, with a certificate of its own making. Gives the relay's address."""
    files, port = recipe(), port or _free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = re.sub(r"/etc/mosquitto(/certs)?", name, files["/etc/mosquitto/conf.d/gin.conf"])
        listener = f"listener {port} 127.0.0.1\nsocket_domain ipv4"
        # In one pass, as a free port may itself start with 443 or 1883.
        listeners = {"443": listener, "1883": f"listener {_free_port()}"}
        config = re.sub(r"listener (443|1883)\b", lambda found: listeners[found[1]], config)
        (folder / "gin.conf").write_text(config)
        (folder / "gin.acl").write_text(files["/etc/mosquitto/gin.acl"])
        certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        certify += " -subj /CN=127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)  # started by root, it changes to a user of its own
        with _listening(port, "mosquitto", "-c", str(folder / "gin.conf")):
            yield f"wss://127.0.0.1:{port}/"


@contextlib.contextmanager
def coturn() -> Iterator[dict[str, str]]:
    """Gives an entry for the site's `turn` setting. It relays to 127.0.0.1 alone."""
    port = _free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = f"""-n --no-cli --no-tls --no-dtls --log-file=stdout --relay-threads=1
            --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port={port}
            --allow-loopback-peers --allowed-peer-ip=127.0.0.1
            --denied-peer-ip=0.0.0.0-255.255.255.255 --lt-cred-mech --realm=gin --user=gin:secret"""
        files = f"--pidfile={folder}/pid", f"--db={folder}/db"
        with _listening(port, "turnserver", *options.split(), *files):
            yield {"urls": f"turn:127.0.0.1:{port}", "username": "gin", "credential": "secret"}


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def _listening(port: int, program: str, *arguments: str) -> Iterator[None]:
    line = [find(program) or program, *arguments]
    with tempfile.TemporaryFile() as log, subprocess.Popen(line, stdout=log, stderr=log) as server:
        try:
            while not _answers(port):
                if server.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"{program} did not start: {log.read().decode()}")
                time.sleep(0.02)
            yield
        finally:
            server.kill()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
