"""The messages of an HTML file, and that file with its messages translated.

A message is all the content of an element that has words of its own, so a sentence stays whole.
The elements inside it are numbered: `A <1>set</1> of <2/> cards`. Each of `ATTRIBUTES` is a
message too. The content of an element with `translate="no"` is left alone.
"""

import re
from collections.abc import Callable
from html import escape, unescape
from html.parser import HTMLParser
from typing import NamedTuple

Translate = Callable[[str], str]
ATTRIBUTES = ("aria-label", "alt", "title", "placeholder", "data-word")
_ATTRIBUTE = re.compile(rf'((?:\s(?:{"|".join(ATTRIBUTES)})|name="description" content)=")([^"]*)')
_PLACE = re.compile(r"<(/?)(\d+)(/?)>")
_WORD = re.compile(r"[^\W\d_]{2}")
_VOID = {"br", "hr", "img", "input", "link", "meta"}
_APART = {"select", "svg", "textarea", "ul", "ol", "table"}  # never part of a sentence
_NO_WORDS = {"script", "style"}


class _Node(NamedTuple):
    tag: str
    start: str  # its start tag, as written
    content: list["_Node | str"]

    @property
    def end(self) -> str:
        return "" if self.tag in _VOID or self.start.endswith("/>") else f"</{self.tag}>"

    @property
    def fixed(self) -> bool:
        return self.tag in _NO_WORDS or 'translate="no"' in self.start


class _Tree(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self._open = [_Node("", "/>", [])]
        self.feed(markup)
        self.close()
        self.content = self._open[0].content

    def handle_starttag(self, tag: str, attrs: object) -> None:
        node = _Node(tag, self.get_starttag_text() or "", [])
        self._open[-1].content.append(node)
        if node.end:
            self._open.append(node)

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1].tag == tag:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._open[-1].content.append(data)

    def handle_comment(self, data: str) -> None:
        self._open[-1].content.append(_Node("br", f"<!--{data}-->", []))

    def handle_decl(self, decl: str) -> None:
        self._open[-1].content.append(_Node("br", f"<!{decl}>", []))


def messages(markup: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    translated(markup, note)
    return found


def translated(markup: str, translate: Translate) -> str:
    return _content(_Tree(markup).content, translate)


def _start(node: _Node, translate: Translate) -> str:
    def attribute(found: re.Match[str]) -> str:
        text = unescape(found[2])
        return found[1] + escape(translate(text) if _WORD.search(text) else text)

    return _ATTRIBUTE.sub(attribute, node.start)


def _whole(node: _Node, translate: Translate) -> str:
    if node.tag in _NO_WORDS:
        inner = "".join(map(str, node.content))
    else:
        inner = _content(node.content, str if node.fixed else translate)
    return _start(node, translate) + inner + node.end


def _content(content: list[_Node | str], translate: Translate) -> str:
    if not any(isinstance(part, str) and _WORD.search(part) for part in content):
        return "".join(
            escape(part, False) if isinstance(part, str) else _whole(part, translate)
            for part in content
        )
    nodes: list[_Node] = []
    text = _numbered(content, nodes)
    before, message, after = re.split(r"(\S.*\S)", text, maxsplit=1, flags=re.DOTALL)
    # A translation is text: only its numbered places become markup.
    words, *rest = _PLACE.split(translate(re.sub(r"\s*\n\s*", " ", message)))
    parts = [escape(words, False)]
    for closes, number, alone, words in zip(*[iter(rest)] * 4, strict=True):
        node = nodes[int(number) - 1]
        tag = _whole(node, translate) if alone else node.end if closes else _start(node, translate)
        parts += [tag, escape(words, False)]
    return before + "".join(parts) + after


def _numbered(content: list[_Node | str], nodes: list[_Node]) -> str:
    parts = []
    for part in content:
        if isinstance(part, str):
            parts.append(part)
            continue
        nodes.append(part)
        number = len(nodes)
        if part.content and part.tag not in _APART and not part.fixed:
            parts.append(f"<{number}>{_numbered(part.content, nodes)}</{number}>")
        else:
            parts.append(f"<{number}/>")
    return "".join(parts)
