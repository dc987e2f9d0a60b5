"""Tells the player things: on screen, and to a screen reader."""

from collections.abc import Callable

from js import document

from gin.web import dom

_BRIEF_SECONDS = 6
_responses: dict[str, Callable[[], object]] = {}  # by the notice's text


def notice(
    text: str, button: str = "", respond: Callable[[], object] | None = None, brief: bool = False
) -> None:
    """Stays until it is dismissed, unless it is brief. It may have one button of its own."""
    _remove(text)
    item = dom.fill(dom.clone("notice"), text=text, button=button)
    item.dataset.notice = text
    item.querySelector('[data-text="button"]').hidden = respond is None
    if respond:
        _responses[text] = respond
    area = dom.by_id("notices")
    area.append(item)
    if area.childElementCount > 3:
        _remove(area.firstElementChild.dataset.notice)
    keep_on_top()
    if brief:
        dom.later(_BRIEF_SECONDS, lambda: item.remove())


def close(button: dom.Element) -> None:
    """Closes the notice that holds this button, and responds if it was the notice's own."""
    text = button.closest("[data-notice]").dataset.notice
    respond = _responses.get(text)
    _remove(text)
    if respond and button.hasAttribute("data-text"):
        respond()


def _remove(text: str) -> None:
    _responses.pop(text, None)
    for item in list(dom.by_id("notices").children):
        if item.dataset.notice == text:
            item.remove()


def keep_on_top() -> None:
    """A modal dialog makes all else inert, so the messages move into the topmost one."""
    dialogs = list(document.querySelectorAll("dialog[open]"))
    top = max(dialogs, key=lambda d: int(d.getAttribute("data-layer") or 0), default=document.body)
    if not dom.by_id("messages").parentElement.isSameNode(top):
        top.append(dom.by_id("messages"))


def announce(text: str) -> None:
    """For screen readers only. Announcements queue, so a quick bot does not cut one short."""
    log = dom.by_id("announcer")
    log.append(dom.fill(dom.clone("announcement"), text=text))
    if log.childElementCount > 6:
        log.firstElementChild.remove()
