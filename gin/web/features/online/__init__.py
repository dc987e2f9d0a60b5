"""Online play in the page: the lobby, invites, the shop, and the table's online parts."""

from gin.web.app import App
from gin.web.features.online.check import ConnectionCheck
from gin.web.features.online.friends import FriendsScreen
from gin.web.features.online.invite import Invites
from gin.web.features.online.lobby import Lobby, Shop
from gin.web.features.online.profile import Profile
from gin.web.features.online.runner import ClientRunner
from gin.web.features.online.screens import OnlineScreens


def mount(app: App) -> OnlineScreens:
    runner = ClientRunner(app)
    screens, profile = OnlineScreens(app, runner), Profile(app, runner)
    Invites(app, runner, screens, profile)
    Lobby(app, runner, screens, profile)
    FriendsScreen(app, runner, screens, profile)
    Shop(app, runner, profile)
    ConnectionCheck(app, runner)
    return screens
