"""The DOM's ways with a tree, on lxml's, where text is no node but the `tail` of the tag before."""

import re
from copy import deepcopy
from functools import cache

from cssselect import HTMLTranslator
from lxml import etree


def parse(markup):
    return deepcopy(_parsed(markup))


@cache
def _parsed(markup):
    return etree.fromstring(markup, etree.HTMLParser(remove_comments=True))


def outer_html(tag):
    return etree.tostring(tag, method="html", encoding=str, with_tail=False)


def around(tag):
    """The tag, and then each that holds it."""
    return [tag, *tag.iterancestors()]


def add_text(parent, after, text):
    """`after` is a child, or None for the very start."""
    if after is None:
        parent.text = (parent.text or "") + text
    else:
        after.tail = (after.tail or "") + text


def detached(tag):
    """Out of its tree, where the text that followed it stays."""
    tail, tag.tail = tag.tail, None
    if (parent := tag.getparent()) is not None:
        add_text(parent, tag.getprevious(), tail or "")
        parent.remove(tag)
    return tag


@cache
def _search(selector, axis):
    return etree.XPath(HTMLTranslator().css_to_xpath(selector, f"{axis}::"))


@cache
def _is_compound(selector):
    """Whether it asks only about the tag itself, and not about those around it."""
    return not re.search(r"[ >+~]", re.sub(r'"[^"]*"|, ', "", selector))


@cache
def _leading_id(selector):
    return re.fullmatch(r"#([\w-]+)( [^,+~]*)?", selector)


def select(selector, root, by_id):
    """The matches below `root`. A selector that starts with an id needs no search beyond that."""
    first = _leading_id(selector)
    known = first and by_id.get(first[1])
    if known is not None and root in known.iterancestors():
        return _search(selector, "self")(known)
    if _is_compound(selector):
        return _search(selector, "descendant")(root)
    anywhere = _search(selector, "descendant-or-self")(around(root)[-1])
    return [tag for tag in anywhere if root in tag.iterancestors()]


def closest(selector, tag):
    if _is_compound(selector):
        return next(reversed(_search(selector, "ancestor-or-self")(tag)), None)
    anywhere = _search(selector, "descendant-or-self")(around(tag)[-1])
    return next((each for each in around(tag) if each in anywhere), None)
