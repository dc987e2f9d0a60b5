"""Stored text that could not be used. It is kept as it is until the player deletes it."""

from gin.profile.history import digest
from gin.web.storage import local

_PREFIX = "aside:"


def put(text: str) -> bool:
    """False if there is no room. The same text is kept only once."""
    return local.write(_PREFIX + digest(text), text)


def texts() -> dict[str, str]:
    """By storage key."""
    return {key: local.read(key) or "" for key in local.keys(_PREFIX)}
