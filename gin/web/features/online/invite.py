"""Making an invite, and following one."""

from gin.engine.rules import PRESETS, Rules, house_rules
from gin.online.terms import Offer, read_code
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.online.profile import Profile
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.screens import OnlineScreens
from gin.web.shell import sharing
from gin.web.shell.dom import find

_HOUSE = "house"


class Invites:
    def __init__(
        self, app: App, runner: ClientRunner, screens: OnlineScreens, profile: Profile
    ) -> None:
        self._app, self._dom, self._runner = app, app.dom, runner
        self._screens, self._profile = screens, profile
        self._code = ""  # of the invite that is drawn
        self._house = Rules()  # what "House rules" stands for in its list
        runner.observers.append(self._draw)
        box, title = app.dom.by_id("online-link"), tr("Play Gin Rummy with me")
        copied = tr("The link is copied. Send it to your friend.")
        app.actions.add(
            {
                "online.invite": self._invite,
                "online.offer": self._change_offer,
                "online.copy": lambda _: sharing.copy_link(app, box, copied),
                "online.share": lambda _: sharing.share_link(app, box, title, copied),
                "online.invited": self._invited,
            }
        )

    @property
    def _link(self) -> str:
        return f"{self._app.browser.address.page}#join={self._code}"

    async def _invite(self, _: Element) -> None:
        client = await self._runner.open_client()
        if client.room or not self._screens.hosting_invite:  # a link already sent stays good
            question = tr("Invite a friend?"), tr("Invite"), tr("Resign and invite")
            if not await self._screens.may_leave(*question):
                return
            client.host(Offer(self._app.launcher.chosen[0]))
        self._screens.show()
        self._draw_choices()

    def _change_offer(self, _: Element) -> None:
        rules = PRESETS.get(self._dom.by_id("online-rules").value, self._house)
        if self._runner.client:
            self._runner.client.change_offer(
                Offer(rules, int(self._dom.by_id("online-timer").value))
            )

    async def _invited(self, _: Element) -> None:
        """Handles an invite in the URL. Nothing is sent until the player presses Join."""
        app, client, address = self._app, self._runner.client, self._app.browser.address
        code = read_code(address.fragment.partition("=")[2])
        if not app.browser.site.online["online"]:
            text = tr("This link is an invite, but online play is turned off on this site.")
            app.notices.show(text)
        elif not code:
            text = tr("This invite link is incomplete. Ask your friend to send it again.")
            app.notices.show(text)
        elif client and (mine := client.invite) and mine.code == code:
            self._screens.show()
            if mine.offer and not client.room:
                text = tr("This is your own invite. Your friend opens it on their device.")
                app.notices.show(text)
        else:
            self._profile.draw()
            question = tr("Join this match?"), tr("Join"), tr("Resign and join")
            if await app.dialogs.answer("online-join") and await self._screens.may_leave(*question):
                (await self._runner.open_client()).join(code)
                self._screens.show()
        app.back_stack.drop_link()

    def _draw(self) -> None:
        invite = self._runner.client.invite if self._runner.client else None
        if invite and invite.offer and invite.code != self._code:
            self._code = invite.code
            self._dom.by_id("online-link").value = self._link
            self._dom.show("online-share", self._app.browser.can_share)
            self._draw_choices()
            self._draw_qr_code()

    def _draw_choices(self) -> None:
        invite = self._runner.client.invite if self._runner.client else None
        if not (invite and invite.offer):
            return
        select, rules = self._dom.by_id("online-rules"), invite.offer.rules
        self._house = rules if house_rules(rules) else self._app.launcher.chosen[0]
        house = find(select, f'[value="{_HOUSE}"]')
        house.hidden = house.disabled = not house_rules(self._house)
        select.value = _HOUSE if house_rules(rules) else rules.preset
        self._dom.by_id("online-timer").value = str(invite.offer.timer)

    def _draw_qr_code(self) -> None:
        drawing = sharing.draw_qr_code(self._app, self._dom.by_id("online-qr"), self._link)
        self._app.tasks.spawn(drawing, self._draw_qr_code)
