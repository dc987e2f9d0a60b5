"""The score pad, for a game with real cards."""

from gin.engine.cards import parse_card
from gin.engine.seats import Seat
from gin.web.app import App
from gin.web.features.pad import keypad
from gin.web.features.pad.dialog import PadDialog
from gin.web.features.pad.hands_dialog import HandsDialog


def mount(app: App) -> None:
    dialog = PadDialog(app)
    hands, key = HandsDialog(app, dialog), dialog.key
    app.actions.add(
        {
            "pad.open": lambda _: dialog.open(),
            "pad.new": lambda _: dialog.set_up(),
            "pad.way": lambda control: dialog.setup.show(control.value),
            "pad.table": lambda _: dialog.back_to_table(),
            "pad.print": lambda _: app.browser.print(),
            "pad.start": lambda _: dialog.start(),
            "pad.again": lambda _: dialog.again(),
            "pad.continue": lambda button: dialog.resume(button.value),
            "pad.more": lambda _: dialog.earlier.show_more(),
            "pad.delete": lambda button: dialog.delete(button.value),
            "pad.strike": lambda _: dialog.delete_line(),
            "pad.names": lambda _: dialog.rename(),
            "pad.players": key(lambda pad, choice: keypad.played_by(pad, int(choice))),
            "pad.upcard": key(lambda pad, card: keypad.enter(pad, upcard=parse_card(card))),
            "pad.knocker": key(lambda pad, seat: keypad.knocked(pad, Seat(int(seat)))),
            "pad.no-score": key(lambda pad, _: keypad.no_score(pad)),
            "pad.count": key(keypad.knocker_count),
            "pad.digit": key(keypad.type_key),
            "pad.part": key(keypad.choose_part),
            "pad.correct": key(lambda pad, index: keypad.correct(pad, int(index))),
            "pad.cancel": key(lambda pad, _: keypad.cancel(pad)),
            "pad.hands": lambda _: hands.open(),
            "pad.melds": lambda _: hands.other_melds(),
        }
    )
