"""Compiles modules with Pyodide's own Python, which is started only if the cache lacks one."""

import functools
import json
import subprocess
import sys
from typing import Any, NamedTuple

from gin.site import SiteError, cache, node, runtime
from gin.site.scripts.compile import describe


class Compiled(NamedTuple):
    pyc: bytes
    eager: list[str]  # names imported at module level
    lazy: list[str]  # names imported inside functions


def _read(reply: dict[str, Any]) -> Compiled:
    if "error" in reply:
        raise SiteError(reply["error"])
    return Compiled(bytes.fromhex(reply["pyc"]), reply["eager"], reply["lazy"])


@functools.cache
def compile_here(path: str, source: bytes) -> Compiled:
    """Compiles with this Python, to find the imports. The page cannot load the bytecode."""
    return _read(describe(path, source.decode("utf-8-sig")))


class Compiler:
    """Keeps one Pyodide running under Node, and sends it a module at a time."""

    def __init__(self) -> None:
        self._script = node.SCRIPTS / "compile.py"
        scripts = (self._script.read_bytes(), (node.SCRIPTS / "compile.cjs").read_bytes())
        self._version = cache.digest(runtime.pyodide_version(), *scripts)
        self._process: subprocess.Popen[bytes] | None = None

    def compile(self, path: str, source: bytes) -> Compiled:
        request = json.dumps({"path": path, "source": source.decode("utf-8-sig")}).encode() + b"\n"
        key = cache.digest(self._version, request)
        files = cache.made("pyc", key, lambda: {"reply.json": self._exchange(request)})
        return _read(json.loads(files["reply.json"]))

    def close(self) -> None:
        if self._process:
            self._process.kill()  # after Ctrl-C it may be in mid-answer, with nobody to read it
            self._process.communicate()

    def _exchange(self, line: bytes) -> bytes:
        if not self._process:
            command = node.command("compile.cjs", self._script)
            print("Compiling Python for the page...", file=sys.stderr, flush=True)
            self._process = subprocess.Popen(
                command,
                env=node.environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            )
        assert self._process.stdin and self._process.stdout
        try:
            self._process.stdin.write(line)
            self._process.stdin.flush()
            reply: bytes = self._process.stdout.readline()
        except OSError:
            reply = b""
        if not reply.endswith(b"\n"):
            raise SiteError("Pyodide stopped under Node.js before it had compiled the page.")
        return reply
