"""Challenges and club events: the same hands for everyone, passed on as links."""

from gin.web.app import App
from gin.web.features.challenge.dialog import ContestDialog
from gin.web.features.challenge.inbox import Inbox
from gin.web.features.challenge.link_box import add_link_actions
from gin.web.features.challenge.saved import SavedContests
from gin.web.features.challenge.session import ChallengeTable
from gin.web.features.challenge.start import StartDialogs


def mount(app: App) -> None:
    app.dom.distribute("challenge-table-parts")
    saved = SavedContests(app.store)
    table = ChallengeTable(app, saved)
    dialog = ContestDialog(app, saved, table)
    StartDialogs(app, saved, table, dialog)
    Inbox(app, saved, dialog)
    add_link_actions(app)
