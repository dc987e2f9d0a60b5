"""A real PeerJS broker on this machine, for trying and testing online play."""

import contextlib
import subprocess
from collections.abc import Iterator
from typing import Any

from gin.site import SiteError, node


@contextlib.contextmanager
def running(port: int = 0) -> Iterator[str]:
    """Gives the broker's address. It takes a free port if this one is 0 or in use."""
    with subprocess.Popen(
        node.command("broker.cjs", str(port)),
        env=node.environment(),
        stdin=subprocess.PIPE,  # the broker stops when this closes, however we end
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdout
        bound = process.stdout.readline().strip()
        if not bound.isdecimal():
            raise SiteError("The local broker did not start.")
        yield f"http://127.0.0.1:{bound}/"


def settings(address: str) -> dict[str, Any]:
    """The site settings that use this broker and no other server."""
    return {"broker": address, "broker_key": "peerjs", "stun": [], "turn": []}
