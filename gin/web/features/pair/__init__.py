"""Two players on one device: starting a match, and the cover between their turns."""

from gin.web.app import App
from gin.web.features.pair.controls import PairControls
from gin.web.features.pair.dialog import PairDialog


def mount(app: App) -> None:
    controls = PairControls(app)
    dialog = PairDialog(app, controls)
    app.actions.add(
        {
            "pair.open": lambda _: dialog.open(),
            "pair.start": lambda _: dialog.start(),
            "pair.continue": lambda button: controls.resume(button.value),
            "pair.resume": lambda _: controls.resume_after_reload(),
            "pair.rename": lambda button: dialog.rename(button.value),
            "pair.more": lambda _: dialog.earlier.show_more(),
            "pair.delete": lambda button: dialog.delete(button.value),
            "pair.lift": lambda _: controls.lift(),
            "pair.hide": lambda _: controls.hide(),
            "pair.review": lambda _: controls.review(),
            "pair.again": lambda _: controls.again(),
        }
    )
