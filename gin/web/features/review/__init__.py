"""The review of a match, on the table: opens and closes it, and handles its buttons."""

from collections.abc import Callable

from gin.engine.errors import IllegalMove
from gin.engine.record import Record
from gin.profile import meta as metas
from gin.text import tr
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.review.pane import ReviewPane
from gin.web.features.review.session import ReviewSession
from gin.web.play.practice import PracticeSession
from gin.web.shell.actions import Handler


class ReviewControls:
    def __init__(self, app: App) -> None:
        self._app, self._pane = app, ReviewPane(app.table)
        self._session: ReviewSession | None = None
        self._practice: PracticeSession | None = None
        during = self._while_reviewing
        app.actions.add(
            {
                "review.open": self._open,
                "review.reopen": self._reopen,
                "review.return": self._return,
                "review.close": during(lambda review, _: review.leave()),
                "review.step": during(_step),
                "review.go": during(_go),
                "review.hand": during(lambda review, pick: review.go(int(pick.value), 0)),
                "review.fault": during(_fault),
                "review.cards": during(_cards),
                "review.try": during(_try),
                "review.stay": during(_stay),
                "review.answer": during(_answer),
                "review.play-on": during(self._play_on),
                "review.summary": during(lambda review, _: review.go_to_story()),
                "review.moment": during(_moment),
                "review.why": during(self._why),
                "review.board": during(self._analyse),
            }
        )
        slider = app.dom.by_id("review-slider")
        app.browser.listen(slider, "input", lambda _: app.actions.run("review.go", slider))

    async def open_record(self, record: Record) -> None:
        """Reviews a match from the history, which is where closing the review leads back to."""
        await self._begin(record, from_history=True)

    async def _open(self, _: Element) -> None:
        session = self._app.sessions.current
        if session and "review" in session.offers:
            await self._begin(session.record, from_history=False)

    async def _reopen(self, element: Element) -> None:
        """Handles Forward and a reload. An open dialog means that the match is from the history."""
        if not self._app.dialogs.stack:
            await self._open(element)
        elif self._session:
            self._app.sessions.begin(self._session)

    async def _begin(self, record: Record, from_history: bool) -> None:
        app, analysis = self._app, await self._app.coach.analysis()
        session = app.sessions.current
        if session and not session.may_pause:
            raise IllegalMove("a review must wait until the online match is over")
        back = app.sessions.way_back()

        def leave() -> None:
            back()
            if from_history:
                app.actions.run("stats.open")

        self._session = ReviewSession(
            record, leave, self._pane, analysis, app.tasks, at_last_hand=not from_history
        )
        app.sessions.begin(self._session)

    def _return(self, _: Element) -> None:
        if self._session and self._practice is self._app.sessions.current:
            self._app.sessions.begin(self._session)

    def _while_reviewing(self, handler: Callable[[ReviewSession, Element], object]) -> Handler:
        def run(element: Element) -> object:
            usable = element.getAttribute("aria-disabled") != "true"
            if usable and self._session and self._session is self._app.sessions.current:
                return handler(self._session, element)
            return None

        return run

    def _play_on(self, review: ReviewSession, _: Element) -> None:
        app, walk = self._app, review.walk
        position = walk.position.play(walk.found) if walk.found else walk.position
        level = metas.level(review.meta) or app.preferences.current.level
        record = Record(position, {"seat": walk.side, "level": level})
        self._practice = PracticeSession(
            record, app, app.master, "practice", "review.return", review.leave
        )
        app.sessions.begin(self._practice)
        app.notices.announce(tr("This is practice: nothing here is saved or counted."))

    async def _analyse(self, review: ReviewSession, _: Element) -> None:
        board, walk, sessions = await self._app.screen("board"), review.walk, self._app.sessions
        if review is sessions.current and walk.may_analyse and walk.mover is not None:
            view = walk.hand.view(walk.step - 1, walk.mover)
            board.open_view(
                view, walk.hand.hand.moves[walk.step - 1], lambda: sessions.begin(review)
            )

    async def _why(self, review: ReviewSession, _: Element) -> None:
        hints, walk = await self._app.screen("hint"), review.walk
        if review is self._app.sessions.current and walk.explainable:
            view = walk.hand.view(walk.step - 1, walk.side)
            await hints.why_not.open(view, walk.hand.hand.moves[walk.step - 1])


def _step(review: ReviewSession, button: Element) -> None:
    if place := review.walk.beside(int(button.value)):
        review.go(*place)


def _go(review: ReviewSession, element: Element) -> None:
    review.go(review.walk.number, int(element.value))


def _moment(review: ReviewSession, link: Element) -> None:
    number, step = map(int, link.value.split())
    if not link.dataset.grade and review.walk.hands[number].movers[step - 1] != review.walk.seat:
        review.walk.wants_open_cards = True  # or else the card that they drew would not be seen
    review.go(number, step)


def _fault(review: ReviewSession, _: Element) -> None:
    if place := review.walk.next_fault:
        review.go(*place)


def _cards(review: ReviewSession, _: Element) -> None:
    review.walk.wants_open_cards ^= True
    review.update()


def _try(review: ReviewSession, _: Element) -> None:
    review.walk.trying = True
    review.update()


def _stay(review: ReviewSession, _: Element) -> None:
    review.go(review.walk.number, review.walk.step)


def _answer(review: ReviewSession, _: Element) -> None:
    review.walk.attempt = None
    review.walk.show_answer()
    review.update()


def mount(app: App) -> ReviewControls:
    return ReviewControls(app)
