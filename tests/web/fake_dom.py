"""Enough of a DOM for the page's code, over lxml. It has no styles and no layout."""

from copy import deepcopy
from functools import cached_property
from types import SimpleNamespace

from tests.web import fake_tree as tree

_TEXT_ATTRIBUTES = {"id": "id", "className": "class", "title": "title", "name": "name"}
_TEXT_ATTRIBUTES |= {"type": "type", "src": "src", "alt": "alt", "min": "min", "max": "max"}
_FLAGS = ("hidden", "disabled", "open")


class Document:
    """Wraps each tag once, so that an element keeps its listeners and properties."""

    def __init__(self, markup):
        self.listeners, self._wrapped, self.by_id = {}, {}, {}
        top = self._parse(markup)
        self.documentElement, self.body = self.wrap(top), self.wrap(top.find("body"))
        self._focused, self.hidden = self.body, False

    def add(self, markup):
        """At the end of the body."""
        self.body.tag.extend(self._parse(f"<body>{markup}").find("body"))

    def _parse(self, markup):
        """A template's content is no part of the tree."""
        top = tree.parse(markup)
        self.by_id |= {name: name.getparent() for name in top.xpath("//@id")}
        for tag in list(top.iter("template")):
            content = tag.makeelement("fragment")
            content.extend(tag)
            self.wrap(tag).content = self.wrap(content)
        return top

    def wrap(self, tag):
        if tag is not None and tag not in self._wrapped:
            self._wrapped[tag] = Element(tag, self)
        return self._wrapped.get(tag)

    @property
    def activeElement(self):
        return self._focused if self._focused.getClientRects().length else self.body

    def querySelector(self, selector):
        return self.documentElement.querySelector(selector)

    def querySelectorAll(self, selector):
        return self.documentElement.querySelectorAll(selector)

    def importNode(self, node, deep):
        return node.cloneNode(deep)

    def hasFocus(self):
        return True


class Event(SimpleNamespace):
    detail = timeStamp = clientX = clientY = pointerId = button = 0
    isTrusted = repeat = isComposing = shiftKey = ctrlKey = metaKey = altKey = stopped = False
    isPrimary, code = True, ""

    def preventDefault(self):
        pass

    def stopPropagation(self):
        self.stopped = True


class _Dataset:
    def __init__(self, tag):
        vars(self)["tag"] = tag

    def __getattr__(self, name):
        try:
            return self.tag.attrib[f"data-{name}"]
        except KeyError:
            raise AttributeError(name) from None

    def __setattr__(self, name, value):
        self.tag.attrib[f"data-{name}"] = str(value)


class _Classes:
    def __init__(self, tag):
        self.tag = tag

    def __contains__(self, name):
        return name in self.tag.get("class", "").split()

    def toggle(self, name, on):
        others = [other for other in self.tag.get("class", "").split() if other != name]
        self.tag.attrib["class"] = " ".join(others + [name] * bool(on))
        return on

    def add(self, name):
        self.toggle(name, True)

    def remove(self, name):
        self.toggle(name, False)


class _Style(dict):
    cssText = ""
    setProperty = dict.__setitem__


class Element:
    clientWidth, clientHeight = 800, 300
    scrollTop = scrollHeight = offsetTop = offsetHeight = 0
    returnValue = ""
    validity = SimpleNamespace(badInput=False)

    def __init__(self, tag, document):
        vars(self).update(tag=tag, document=document, listeners={})
        vars(self).update(defaultSelected=tag.get("selected") is not None)
        vars(self).update(defaultChecked=tag.get("checked") is not None)

    style = cached_property(lambda self: _Style())
    dataset = property(lambda self: _Dataset(self.tag))
    classList = property(lambda self: _Classes(self.tag))

    def __repr__(self):
        return self.outerHTML[:200]

    def __getattr__(self, name):
        if name in _TEXT_ATTRIBUTES:
            return self.tag.get(_TEXT_ATTRIBUTES[name], "")
        if name in _FLAGS:
            return name in self.tag.attrib
        raise AttributeError(name)

    def __setattr__(self, name, value):
        if name in _TEXT_ATTRIBUTES:
            self.tag.attrib[_TEXT_ATTRIBUTES[name]] = str(value)
        elif name in _FLAGS:
            self.toggleAttribute(name, value)
        elif name == "tabIndex":
            self.tag.attrib["tabindex"] = str(value)
        else:
            super().__setattr__(name, value)

    # Content

    outerHTML = property(lambda self: tree.outer_html(self.tag))

    @property
    def textContent(self):
        return "".join(self.tag.itertext())

    @textContent.setter
    def textContent(self, text):
        self.replaceChildren(str(text))

    @property
    def value(self):
        if self.tag.tag == "select":
            return (self.querySelector("[selected]") or self.querySelector("option")).value
        return self.tag.get("value", "")

    @value.setter
    def value(self, value):
        if self.tag.tag != "select":
            self.tag.attrib["value"] = str(value)
        for option in self.querySelectorAll("option"):
            option.toggleAttribute("selected", option.value == str(value))

    @property
    def checked(self):
        return "checked" in self.tag.attrib

    @checked.setter
    def checked(self, on):
        if on and self.type == "radio":
            for other in self.document.querySelectorAll(f'[type=radio][name="{self.name}"]'):
                other.removeAttribute("checked")
        self.toggleAttribute("checked", on)

    def getAttribute(self, name):
        return self.tag.get(name)

    def hasAttribute(self, name):
        return name in self.tag.attrib

    def setAttribute(self, name, value):
        self.tag.attrib[name] = str(value)

    def removeAttribute(self, name):
        self.tag.attrib.pop(name, None)

    def toggleAttribute(self, name, on):
        self.setAttribute(name, "") if on else self.removeAttribute(name)
        return on

    # The tree

    @property
    def children(self):
        return [self.document.wrap(tag) for tag in self.tag]

    childElementCount = property(lambda self: len(self.children))
    firstElementChild = property(lambda self: self.children[0])
    lastElementChild = property(lambda self: self.children[-1])
    parentElement = property(lambda self: self.document.wrap(self.tag.getparent()))
    previousElementSibling = property(lambda self: self.document.wrap(self.tag.getprevious()))

    def querySelector(self, selector):
        found = tree.select(selector, self.tag, self.document.by_id)
        return self.document.wrap(found[0]) if found else None

    def querySelectorAll(self, selector):
        return [*map(self.document.wrap, tree.select(selector, self.tag, self.document.by_id))]

    def closest(self, selector):
        return self.document.wrap(tree.closest(selector, self.tag))

    def contains(self, other):
        return self.tag in tree.around(other.tag)

    def isSameNode(self, other):
        return self is other

    def append(self, *nodes):
        for node in nodes:
            if isinstance(node, str):
                tree.add_text(self.tag, next(reversed(self.tag), None), node)
            else:
                self.tag.append(tree.detached(node.tag))

    def replaceChildren(self, *nodes):
        self.tag.text, self.tag[:] = None, []
        self.append(*nodes)

    def before(self, *nodes):
        for node in nodes:
            self.tag.addprevious(tree.detached(node.tag))

    def after(self, *nodes):
        for node in reversed(nodes):
            tag = tree.detached(node.tag)
            tag.tail, self.tag.tail = self.tag.tail, None
            self.tag.addnext(tag)

    def insertBefore(self, node, later):
        later.before(node) if later else self.append(node)

    def insertAdjacentElement(self, where, node):
        {"beforebegin": self.before, "beforeend": self.append, "afterend": self.after}[where](node)

    def insertCell(self):
        self.tag.append(self.tag.makeelement("td"))
        return self.lastElementChild

    def cloneNode(self, deep):
        return self.document.wrap(tree.detached(deepcopy(self.tag)))

    def remove(self):
        tree.detached(self.tag)

    # What a player sees and does

    def getClientRects(self):
        """The style sheets hide these, and others that only a browser test can judge."""
        shown = self.document.body.contains(self) and not self._hidden_by_a_style()
        return SimpleNamespace(length=int(shown))

    def _hidden_by_a_style(self):
        around = set()
        for tag in reversed(tree.around(self.tag)):
            has = dict(tag.items())
            classes = set(has.get("class", "").split())
            around |= classes | {f"#{has.get('id')}", has.get("data-screen")}
            at_end = "over" in around or not {"card-table", "#side"} & around
            if (
                "hidden" in has
                or (tag.tag == "dialog" and "open" not in has)
                or (("data-needs" in has or "data-for" in has) and "offered" not in classes)
                or {"over", "not-at-end"} <= around
                or ("at-end" in classes and not at_end)
                or {"home", "card-table"} <= around
                or {"table", "#landing"} <= around
            ):
                return True
        return False

    def getBoundingClientRect(self):
        return vars(self).get("rect", SimpleNamespace(left=0, top=0, right=0, bottom=0))

    def dispatch(self, kind, **details):
        event = Event(type=kind, target=self, **details)
        for target in [*map(self.document.wrap, tree.around(self.tag)), self.document]:
            for handler in list(target.listeners.get(kind, ())):
                if not event.stopped:
                    handler(event)

    def click(self):
        if not self.disabled:
            self.dispatch("click")

    def focus(self, preventScroll=False):
        if self.getClientRects().length:
            self.document._focused = self

    def showModal(self):
        self.open = True

    def close(self, value=""):
        self.open, self.returnValue = False, value

    def reportValidity(self):
        return bool(self.value) or not self.hasAttribute("required")

    def select(self, *_, **__):
        """Text selection, scrolling and pointer capture have nothing to act on."""

    scrollIntoView = setPointerCapture = select
