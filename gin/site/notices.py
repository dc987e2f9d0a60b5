"""The licences that travel with the built site."""

import re

from gin.site import node


def text(licence: bytes, notices: bytes) -> bytes:
    """Our licence, the notices, and the licence file of each npm package in their table."""
    parts = [licence, notices]
    for name in re.findall(r"^\| `([^`]+)`", notices.decode(), flags=re.MULTILINE):
        for path in sorted((node.modules() / name).glob("[Ll][Ii][Cc][Ee][Nn]*")):
            parts.append(f"{name}\n\n".encode() + path.read_bytes())
    return (b"\n\n" + b"-" * 80 + b"\n\n").join(part.strip() for part in parts) + b"\n"
