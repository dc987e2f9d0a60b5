"""An online match at the table."""

from collections.abc import Callable

from gin.engine.moves import Move
from gin.online.link import Link
from gin.web.features.online import match_model
from gin.web.features.online.furniture import Furniture
from gin.web.features.online.hub import Hub
from gin.web.play.session import Offer, Session

_RECONNECT_SECONDS = 3  # a shorter break, such as this page's own reload, is not worth a banner
_OFFERS: frozenset[Offer] = frozenset({"next-hand", "export", "result"})


class OnlineSession(Session):
    look = "online"

    def __init__(
        self, link: Link, hub: Hub, furniture: Furniture, way_back: Callable[[], object]
    ) -> None:
        super().__init__(link.room.record)
        self._hub, self._furniture, self._way_back = hub, furniture, way_back
        self.link, self.room, self.round = link, link.room, link.room.round
        self.result_seen = False
        self.waits = False  # for an absent friend, with no clock running
        self._together_at = self.room.clock.now
        self._offered = self.offers

    @property
    def offers(self) -> frozenset[Offer]:
        """A review covers only the hands that are over."""
        meanwhile = self.waits and self.match.hands[0].finished
        return _OFFERS | {"review"} if self.match.over or meanwhile else _OFFERS

    @property
    def may_pause(self) -> bool:
        return self.match.over or self.waits

    def way_back(self) -> Callable[[], object]:
        return self._way_back

    def start(self) -> None:
        self._furniture.show_opponent(self.room.terms.opponent.avatar)
        self.update()

    def play(self, move: Move) -> None:
        self.room.play(move)
        self._hub.changed()

    def next_hand(self) -> None:
        self.room.next_hand()
        self._hub.changed()

    def watch(self) -> bool:
        """Whether the other player is away. It is followed off the table too."""
        room = self.room
        if self.link.connected:
            self._together_at = room.clock.now
        away = room.clock.now - self._together_at > _RECONNECT_SECONDS
        self.waits = away and not (room.over or room.terms.offer.lobby)
        return away

    def update(self) -> None:
        room, furniture, away = self.room, self._furniture, self.watch()
        redealing = room.round != self.round
        if redealing:  # the last result stays until the rematch has been dealt
            match, busy = self.match, ""
        else:
            match, self.meta = room.record
            busy = match_model.busy(room, away)
            furniture.show_ending(match_model.ending(room))
        if (match, busy, self.offers) != (self.match, self.busy, self._offered):
            self.show(match, busy)
        self._offered = self.offers
        furniture.offer_review(self.waits and "review" in self._offered and not match.hand.finished)
        self.result_seen = match.over
        furniture.show_presence(match_model.presence(self.link, away, redealing))
        while room.remarks:
            furniture.hear(self.opponent, room.remarks.pop(0))
