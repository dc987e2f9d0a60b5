"""What a player can do only at an online table: talk, resign, claim, and ask for a rematch."""

from gin.online.messages import REMARKS
from gin.text import phrase, tr
from gin.web.browser.protocols import Element
from gin.web.features.online import words
from gin.web.features.online.furniture import Furniture
from gin.web.features.online.hub import Hub
from gin.web.features.online.seating import Seating
from gin.web.shell.dom import fill
from gin.web.shell.shell import Shell


class MatchControls:
    def __init__(self, shell: Shell, hub: Hub, seating: Seating, furniture: Furniture) -> None:
        self._shell, self._hub, self._seating, self._furniture = shell, hub, seating, furniture
        shell.actions.add(
            {
                "online.talk": self._talk,
                "online.resign": self._resign,
                "online.claim": self._claim,
                "online.rematch": self._rematch,
            }
        )

    async def _talk(self, _: Element) -> None:
        if session := self._seating.at_table:
            dialog = self._shell.dom.by_id("online-talk")
            fill(dialog, name=session.opponent, terms=words.welcome(session.room))
            if chosen := await self._shell.dialogs.answer("online-talk"):
                session.room.say(int(chosen))
                self._hub.changed()
                self._furniture.show_remark(tr("You"), REMARKS[int(chosen)])

    async def _resign(self, _: Element) -> None:
        dialogs = self._shell.dialogs
        dialogs.close("online-talk")
        if not (session := self._seating.at_table):
            return
        if session.room.terms.offer.entry:
            message = phrase("{name} wins the match, and both entries.")
        else:
            message = phrase("{name} wins the match.")
        text = tr(message, name=session.opponent)
        sure = await dialogs.ask(tr("Resign?"), text, tr("Resign"), tr("Play on"))
        if sure and self._seating.at_table is session:
            session.room.resign()
            self._hub.changed()

    def _claim(self, _: Element) -> None:
        if session := self._seating.at_table:
            session.room.claim()
            self._hub.changed()

    def _rematch(self, _: Element) -> None:
        if self._seating.at_table and self._hub.desk:
            self._hub.desk.offer_rematch()
            self._hub.changed()
