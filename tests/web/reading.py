"""What a player reads in a part of the stand-in page."""


def seen(page, selector):
    """The text, without that of hidden elements."""
    shown = page.find(selector).tag.xpath(".//text()[not(ancestor::*[@hidden])]")
    return " ".join("".join(shown).split())
