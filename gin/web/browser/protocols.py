"""As much of the DOM as the page uses, under the DOM's own names.

JavaScript's null arrives as a value that is falsy but is not None. So what may be missing is
tested by its truth, never with `is None`.
"""

from collections.abc import Awaitable, Iterable
from typing import Protocol


class Style(Protocol):
    cssText: str

    def setProperty(self, name: str, value: str, /) -> None: ...


class Classes(Protocol):
    def add(self, name: str, /) -> None: ...
    def remove(self, name: str, /) -> None: ...
    def toggle(self, name: str, on: bool, /) -> bool: ...


class Dataset(Protocol):
    def __getattr__(self, name: str) -> str: ...
    def __setattr__(self, name: str, value: str) -> None: ...


class Rect(Protocol):
    left: float
    top: float
    right: float
    bottom: float


class Counted(Protocol):
    length: int


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class File(Protocol):
    name: str
    size: int

    def slice(self, start: int, end: int, /) -> "File": ...
    def arrayBuffer(self) -> Awaitable[Buffer]: ...


class Files(Counted, Protocol):
    def item(self, index: int, /) -> File: ...


class Validity(Protocol):
    badInput: bool


class Parent(Protocol):
    """A document, an element or a template's content."""

    children: Iterable["Element"]
    childElementCount: int
    firstElementChild: "Element"
    lastElementChild: "Element"

    def querySelector(self, selector: str, /) -> "Element | None": ...
    def querySelectorAll(self, selector: str, /) -> Iterable["Element"]: ...


class Element(Parent, Protocol):
    id: str
    className: str
    classList: Classes
    dataset: Dataset
    style: Style
    textContent: str
    title: str
    hidden: bool
    tabIndex: int
    parentElement: "Element"
    previousElementSibling: "Element"
    clientWidth: int
    clientHeight: int
    scrollTop: float
    offsetTop: int
    offsetHeight: int
    # Fields and buttons
    name: str
    type: str
    value: str
    checked: bool
    disabled: bool
    defaultChecked: bool
    defaultSelected: bool
    files: Files
    validity: Validity
    # Dialogs, pictures, cells and templates
    open: bool
    returnValue: str
    src: str
    alt: str
    colSpan: int
    content: Parent

    def closest(self, selector: str, /) -> "Element | None": ...
    def contains(self, other: "Element", /) -> bool: ...
    def isSameNode(self, other: "Element", /) -> bool: ...
    def getAttribute(self, name: str, /) -> str | None: ...
    def hasAttribute(self, name: str, /) -> bool: ...
    def setAttribute(self, name: str, value: str, /) -> None: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def toggleAttribute(self, name: str, on: bool, /) -> bool: ...
    def append(self, *nodes: "Element | str") -> None: ...
    def before(self, *nodes: "Element") -> None: ...
    def after(self, *nodes: "Element") -> None: ...
    def replaceChildren(self, *nodes: "Element | str") -> None: ...
    def insertBefore(self, node: "Element", later: "Element | None", /) -> None: ...
    def insertAdjacentElement(self, where: str, node: "Element", /) -> None: ...
    def insertCell(self) -> "Element": ...
    def cloneNode(self, deep: bool, /) -> "Element": ...
    def remove(self) -> None: ...
    def click(self) -> None: ...
    def focus(self, *, preventScroll: bool = ...) -> None: ...
    def select(self) -> None: ...
    def reportValidity(self) -> bool: ...
    def scrollIntoView(self, *, block: str = ...) -> None: ...
    def getBoundingClientRect(self) -> Rect: ...
    def getClientRects(self) -> Counted: ...
    def setPointerCapture(self, pointer: int, /) -> None: ...
    def showModal(self) -> None: ...
    def close(self, value: str, /) -> None: ...


class DomDocument(Parent, Protocol):
    documentElement: Element
    body: Element
    activeElement: Element
    hidden: bool

    def importNode(self, node: Element, deep: bool, /) -> Element: ...
    def hasFocus(self) -> bool: ...


class Event(Protocol):
    type: str
    target: Element
    timeStamp: float
    isTrusted: bool
    detail: int
    # Pointers
    clientX: float
    clientY: float
    pointerId: int
    pointerType: str
    isPrimary: bool
    button: int
    # Keys, and the key of a change to storage
    key: str
    code: str
    repeat: bool
    isComposing: bool
    shiftKey: bool
    ctrlKey: bool
    metaKey: bool
    altKey: bool

    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...
