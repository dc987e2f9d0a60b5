"""The settings of a club that hosts the site, and the preview that a messenger shows of a link."""

import re
import unicodedata
from collections.abc import Mapping
from html import escape, unescape
from typing import Any

from gin.engine.errors import Malformed, quote
from gin.engine.rules import rules_from_json, rules_to_json

DEFAULTS: dict[str, Any] = {"name": "", "rules": {"preset": "classic"}, "address": ""}
LONGEST_NAME = 60
ADDRESS = re.compile(r"(?i)https?://[^\s/?#@]+(/[^\s?#]*)?")
PICTURE = "icons/icon-512.png"  # its path is the same in every release, as old links need


def checked(chosen: Mapping[str, Any]) -> dict[str, Any]:
    """The club's part of the site's settings, tidied."""
    name, rules = " ".join(chosen["name"].split()), chosen["rules"]
    if len(name) > LONGEST_NAME:
        raise Malformed(f'"name" has {len(name)} characters, and the limit is {LONGEST_NAME}')
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise Malformed(f'"name" has a character that cannot be shown: {quote(ascii(name))}')
    return {
        "name": name,
        "rules": rules_to_json(rules_from_json({"preset": rules} if type(rules) is str else rules)),
        "address": _folder(chosen["address"].strip()),
    }


def _folder(address: str) -> str:
    if not address:
        return ""
    if not ADDRESS.fullmatch(address):
        raise Malformed(
            f'"address" is written "https://example.org/gin/", with no ? or #, not {quote(address)}'
        )
    return address.removesuffix("index.html").rstrip("/") + "/"


def with_preview(page: str, settings: Mapping[str, Any]) -> str:
    """The page with the club's name in its title, and with Open Graph tags.

    There is no og:url, since a messenger may open that in place of the link, and lose its `#` part.
    """
    own_title = re.findall("<title>(.*?)</title>", page)[0]
    title = f"{settings['name']} · Gin Rummy" if settings["name"] else unescape(own_title)
    preview = {
        "type": "website",
        "title": title,
        "description": unescape(re.findall('name="description" content="([^"]*)', page)[0]),
        "image": settings["address"] + PICTURE,
        "image:width": "512",
        "image:height": "512",
        "image:alt": "Three playing cards",
    }
    tags = [
        f"<title>{escape(title)}</title>",
        *(f'<meta property="og:{key}" content="{escape(text)}">' for key, text in preview.items()),
        '<meta name="twitter:card" content="summary">',
    ]
    return page.replace(f"<title>{own_title}</title>", "\n".join(tags), 1)
