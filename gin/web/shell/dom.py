"""Small helpers over the DOM. Text always goes in as text."""

from collections.abc import Iterable

from gin.web.browser.protocols import DomDocument, Element, Parent


class Dom:
    """Finds the page's elements by id, and copies its templates."""

    def __init__(self, document: DomDocument) -> None:
        self.document, self._import = document, document.importNode
        # An element with an id is never replaced, and each that crosses into Python costs a proxy.
        self._found: dict[str, Element] = {}
        self._originals: dict[str, Element] = {}

    def by_id(self, name: str) -> Element:
        if name not in self._found:
            self._found[name] = find(self.document, f"#{name}")
        return self._found[name]

    def clone(self, template: str) -> Element:
        """A copy of the first element of the <template> with this id."""
        if template not in self._originals:
            content = find(self.document, f"#{template}").content
            self._originals[template] = content.firstElementChild
        return self._import(self._originals[template], True)

    def distribute(self, template: str) -> None:
        """Moves each element of the <template> to where its `data-into` and `data-where` say."""
        for element in list(find(self.document, f"#{template}").content.children):
            place = element.dataset
            find(self.document, place.into).insertAdjacentElement(place.where, element)

    def list_options(self, select: Element, options: Iterable[tuple[str, str]]) -> None:
        """Fills a <select> with options, each given as its value and its text."""
        select.replaceChildren()
        for value, text in options:
            option = self.clone("option")
            option.value, option.textContent = value, text
            select.append(option)

    def set_text(self, name: str, text: object) -> bool:
        return write(self.by_id(name), str(text))

    def show(self, name: str, shown: object = True) -> None:
        self.by_id(name).hidden = not shown

    def enable(self, name: str, enabled: object) -> None:
        set_enabled(self.by_id(name), enabled)


def find(parent: Parent, selector: str) -> Element:
    """Returns the first element that matches, and raises LookupError if there is none."""
    if not (element := parent.querySelector(selector)):
        raise LookupError(selector)
    return element


def fill(parent: Element, **texts: object) -> Element:
    """Sets the text of the descendants marked `data-text="NAME"`."""
    for name, text in texts.items():
        write(find(parent, f'[data-text="{name}"]'), str(text))
    return parent


def write(element: Element, text: str) -> bool:
    """Sets the text if it is new, and returns whether it was.

    Setting the same text would cost a layout, and make a screen reader repeat a live region.
    """
    new = element.textContent != text
    if new:
        element.textContent = text
    return new


def visible(element: Element) -> bool:
    return bool(element.getClientRects().length)


def set_enabled(element: Element, enabled: object) -> None:
    """Sets `aria-disabled`. Unlike `disabled`, it keeps the focus and lets a press be explained."""
    element.setAttribute("aria-disabled", "true" if not enabled else "false")
