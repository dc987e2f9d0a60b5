"""A link to send, with its buttons and its QR code."""

from gin.duplicate.links import write_link
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.challenge.model import LinkToSend
from gin.web.shell import sharing
from gin.web.shell.dom import fill, find


class LinkBox:
    def __init__(self, app: App, place: Element) -> None:
        self._app, self.root = app, place
        place.append(app.dom.clone("link-box"))
        find(place, '[data-action="challenge.share"]').hidden = not app.browser.can_share

    def draw(self, to_send: LinkToSend, with_picture: bool = False) -> None:
        label, note, parcel = to_send
        link, box = self._app.browser.address.page + write_link(parcel), find(self.root, "input")
        fill(self.root, label=label, note=note)
        if box.value != link:
            box.value = link
            _show_picture(self._app, self.root, with_picture)


def _show_picture(app: App, root: Element, shown: bool) -> None:
    picture, link = find(root, "svg"), find(root, "input").value
    picture.parentElement.hidden = not shown
    find(root, "[aria-expanded]").setAttribute("aria-expanded", str(shown).lower())
    if shown:
        app.tasks.spawn(
            sharing.draw_qr_code(app, picture, link), lambda: _show_picture(app, root, True)
        )


def add_link_actions(app: App) -> None:
    def box_of(button: Element) -> Element:
        return find(button.parentElement.parentElement, "input")

    def toggle_picture(button: Element) -> None:
        shown = button.getAttribute("aria-expanded") == "true"
        _show_picture(app, button.parentElement.parentElement, not shown)

    copied, title = tr("The link is copied. Paste it into a message."), tr("Gin Rummy")
    app.actions.add(
        {
            "challenge.copy": lambda button: sharing.copy_link(app, box_of(button), copied),
            "challenge.share": lambda button: sharing.share_link(
                app, box_of(button), title, copied
            ),
            "challenge.qr": toggle_picture,
        }
    )
