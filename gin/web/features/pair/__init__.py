"""Two players on one device: starting a match, and the cover between their turns."""

from gin.web.app import App
from gin.web.features.pair.dialog import PairDialog
from gin.web.features.pair.seating import Seating


def mount(app: App) -> Seating:
    seating = Seating(app)
    dialog = PairDialog(app, seating)
    app.actions.add(
        {
            "pair.open": lambda _: dialog.open(),
            "pair.start": lambda _: dialog.start(),
            "pair.continue": lambda button: seating.resume(button.value),
            "pair.rename": lambda button: dialog.rename(button.value),
            "pair.more": lambda _: dialog.show_more(),
            "pair.delete": lambda button: dialog.delete(button.value),
            "pair.lift": lambda _: seating.lift(),
            "pair.hide": lambda _: seating.hide(),
            "pair.review": lambda _: seating.review(),
            "pair.again": lambda _: seating.again(),
        }
    )
    return seating
