"""The "Check the hands" dialog, in which both hands are tapped in."""

from functools import cached_property

from gin.engine.cards import mask_of
from gin.text import tr
from gin.web.app import App
from gin.web.features.pad import hands_model as model
from gin.web.features.pad import keypad
from gin.web.features.pad.dialog import PadDialog
from gin.web.features.pad.hands_model import HandsResult
from gin.web.shell.dom import fill, find
from gin.web.table.picker import Picker
from gin.web.table.picker_model import PickerGroup


class HandsDialog:
    def __init__(self, app: App, dialog: PadDialog) -> None:
        self._app, self._dom, self._dialog = app, app.dom, dialog
        self._hand: object = None  # the pad's id and the line that the picker's cards belong to
        self._way = 0
        self._result: HandsResult | None = None

    @cached_property
    def _picker(self) -> Picker:
        groups = PickerGroup(tr("Knocker"), "mine"), PickerGroup(tr("Defender"), "theirs")
        return Picker(self._app, self._dom.by_id("pad-picker"), groups, self._changed)

    async def open(self) -> None:
        if not (pad := self._dialog.pad):
            return
        hand = pad.id, len(pad.lines) if pad.correcting is None else pad.correcting
        if hand != self._hand:
            self._hand, self._way = hand, 0
            self._picker.put(["", ""])
        self._draw()
        if await self._app.dialogs.answer("pad-hands") and self._result:
            line = self._result.line
            counts = {"own": line.own, "other": line.other, "big_gin": line.big_gin}
            self._dialog.change(lambda pad: keypad.enter(pad, **counts, cancelled=False))

    def other_melds(self) -> None:
        self._way += 1
        self._draw()

    def _changed(self) -> None:
        self._way, (knocker, defender) = 0, self._picker.cards
        typing = self._dom.document.activeElement.closest("textarea")
        if len(knocker) == 10 and not defender and not typing:
            self._picker.choose(1)
        self._draw()
        if self._result and not typing:
            self._dom.by_id("pad-ruling").scrollIntoView(block="nearest")

    def _draw(self) -> None:
        dom, pad, hands = self._dom, self._dialog.pad, self._picker.cards
        if not pad:
            return
        rules, self._result = pad.rules, None
        if wrong := model.miscounts(rules, hands):
            self._picker.point_out(wrong)
        elif not self._picker.problems and min(map(len, hands)) >= 10:
            knocker, defender = map(mask_of, hands)
            self._result = model.work_out(rules, pad.line.upcard, knocker, defender, self._way)
        dom.show("pad-ruling", result := self._result)
        if not result:
            return
        box = fill(dom.by_id("pad-ruling"), verdict=result.verdict, sum=result.sum)
        shown = zip(box.querySelectorAll("section"), result.notes, result.fans, strict=True)
        for section, note, fans in shown:
            self._app.table.faces.spread(find(fill(section, note=note), ".spread"), fans)
        dom.show("pad-melds", result.ways > 1)
        dom.show("pad-use", not result.line.impossible(rules))
        self._app.notices.announce(f"{result.verdict}. {result.sum}")
