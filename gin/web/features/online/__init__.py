"""Online play in the page: the lobby, invites, the shop, and the table's online parts."""

from gin.web.app import App
from gin.web.features.online.check import ConnectionCheck
from gin.web.features.online.friends import FriendsScreen
from gin.web.features.online.invite import Invites
from gin.web.features.online.lobby import Lobby, Shop
from gin.web.features.online.match import MatchDrawing
from gin.web.features.online.profile import Profile
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.screens import MatchControls, OnlineScreens
from gin.web.features.online.waiting import WaitingDrawing


def mount(app: App) -> OnlineScreens:
    runner, drawing = ClientRunner(app), MatchDrawing(app)
    screens = OnlineScreens(app, runner, drawing, WaitingDrawing(app))
    profile = Profile(app, runner)
    MatchControls(app, runner, screens, drawing)
    Invites(app, runner, screens, profile)
    Lobby(app, runner, screens, profile)
    FriendsScreen(app, runner, screens, profile)
    Shop(app, runner, profile)
    ConnectionCheck(app, runner)
    return screens
