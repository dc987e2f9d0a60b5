"""The ways to pass a link on: the clipboard, the device's own share sheet, and a QR code."""

from gin.text import tr
from gin.web.browser.protocols import Element
from gin.web.shell.shell import Shell

_QUIET_ZONE = 4  # modules of white that a scanner needs around the code


async def copy_link(shell: Shell, box: Element, copied: str) -> None:
    """Copies the link in a text box, and says `copied` if the browser allows it."""
    box.select()
    done = await shell.browser.copy(box.value)
    text = copied if done else tr("The link is selected: copy it from the box.")
    shell.notices.show(text, brief=True)


async def share_link(shell: Shell, box: Element, title: str, copied: str) -> None:
    if not await shell.browser.share(title, box.value):
        await copy_link(shell, box, copied)


async def draw_qr_code(shell: Shell, picture: Element, link: str) -> None:
    """`picture` is an <svg> with one <path>."""
    path = picture.lastElementChild
    path.removeAttribute("d")
    rows = await shell.browser.qr_code(link)
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    side = len(rows) + 2 * _QUIET_ZONE
    picture.setAttribute("viewBox", f"-{_QUIET_ZONE} -{_QUIET_ZONE} {side} {side}")
    path.setAttribute("d", "".join(dark))
