"""Online play in the page: the lobby, invites, the shop, and the table's online parts."""

from gin.web.app import App
from gin.web.features.online.check import ConnectionCheck
from gin.web.features.online.friends import Friends
from gin.web.features.online.furniture import Furniture
from gin.web.features.online.hub import Hub
from gin.web.features.online.invite import Invites
from gin.web.features.online.lobby import Lobby
from gin.web.features.online.match_controls import MatchControls
from gin.web.features.online.profile import Profile
from gin.web.features.online.seating import Seating
from gin.web.features.online.shop import Shop
from gin.web.features.online.waiting import WaitingDrawing


def mount(app: App) -> Seating:
    hub, furniture = Hub(app), Furniture(app)
    seating = Seating(app, hub, furniture, WaitingDrawing(app))
    profile = Profile(app, hub)
    MatchControls(app, hub, seating, furniture)
    Invites(app, hub, seating, profile)
    Lobby(app, hub, seating, profile)
    Friends(app, hub, seating, profile)
    Shop(app, hub, profile)
    ConnectionCheck(app, hub)
    return seating
