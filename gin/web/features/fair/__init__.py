"""The Fair deal dialog, which checks that a deal was fixed in advance, and replays or shares it."""

from gin.web.app import App
from gin.web.features.fair.deals import Deals
from gin.web.features.fair.fair import FairDialog


def mount(app: App) -> None:
    dialog = FairDialog(app)
    deals = Deals(app, dialog)
    app.actions.add(
        {
            "fair.open": lambda _: dialog.open(),
            "fair.last": lambda _: dialog.show_last(),
            "fair.check": lambda _: dialog.check_match(),
            "fair.other": lambda _: dialog.check_typed(),
            "fair.swap": lambda _: deals.from_other_seat(),
            "fair.own": lambda _: deals.own(),
            "fair.share": lambda _: deals.share(),
        }
    )
