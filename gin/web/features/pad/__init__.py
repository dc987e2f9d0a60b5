"""The score pad, for a game with real cards."""

from gin.engine.cards import parse_card
from gin.engine.seats import Seat
from gin.web.app import App
from gin.web.features.pad.argument import Argument
from gin.web.features.pad.dialog import PadDialog
from gin.web.features.pad.entry import Entry


def mount(app: App) -> None:
    dialog = PadDialog(app)
    argument, key = Argument(app, dialog), dialog.key
    app.actions.add(
        {
            "pad.open": lambda _: dialog.open(),
            "pad.new": lambda _: dialog.set_up(),
            "pad.start": lambda _: dialog.start(),
            "pad.again": lambda _: dialog.again(),
            "pad.continue": lambda button: dialog.turn_to(button.value),
            "pad.delete": lambda button: dialog.delete(button.value),
            "pad.strike": lambda _: dialog.strike(),
            "pad.upcard": key(lambda entry, card: entry.put(upcard=parse_card(card))),
            "pad.knocker": key(lambda entry, seat: entry.knocked(Seat(int(seat)))),
            "pad.no-score": key(lambda entry, _: entry.no_score()),
            "pad.count": key(Entry.own),
            "pad.digit": key(Entry.digit),
            "pad.part": key(Entry.turn_to),
            "pad.correct": key(lambda entry, index: entry.correct(int(index))),
            "pad.cancel": key(lambda entry, _: entry.cancel()),
            "pad.hands": lambda _: argument.open(),
            "pad.melds": lambda _: argument.other_melds(),
        }
    )
