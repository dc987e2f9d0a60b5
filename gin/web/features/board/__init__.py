"""The analysis board: set up any hand, ask the coach about it, and play on from there.

Each change updates the coach's answer and the page's URL.
"""

import asyncio
from collections.abc import Callable
from random import Random

from gin.bots import LEVELS
from gin.coach.dealing import deal_the_rest
from gin.coach.hint import Hint
from gin.engine.errors import GinError, IllegalMove
from gin.engine.moves import Move
from gin.engine.position import Position
from gin.engine.position_text import Fields, fields_of, fields_to_json, join_fields, split_fields
from gin.engine.record import Record
from gin.engine.rules import KEYS, rules_from_json
from gin.engine.view import View
from gin.profile import meta as metas
from gin.text import tr
from gin.text.advice import advice, aloud, assumption, signed
from gin.text.errors import explain, sentence
from gin.text.hint import why_not
from gin.text.names import level_name
from gin.web.app import App
from gin.web.browser.protocols import Element
from gin.web.features.board import model
from gin.web.features.board.form import BoardForm
from gin.web.play.practice import PracticeSession
from gin.web.play.session_manager import Change
from gin.web.table.marks import Marks
from gin.web.table.picker import Picker
from gin.web.table.picker_model import Problem, read, written
from gin.web.table.ranking import CardMap, Ranking

_MOST_UNREADABLE = 500  # characters that the URL keeps of a text that is not cards
_QUIET_SECONDS = 0.15  # after a change, so that a run of taps is not slowed


class Board:
    def __init__(self, app: App) -> None:
        self._app, dom = app, app.dom
        self._marks, self._dialog = Marks(app.table), dom.by_id("board")
        self._picker = Picker(app, dom.by_id("board-cards"), model.groups(), self._changed)
        self._form = BoardForm(app, self._changed)
        moves = dom.by_id("board-moves")
        self._ranking = Ranking(app, self._marks, moves, "board-move", self._show_reason)
        self._map = CardMap(dom, dom.by_id("board-map"))
        self._work: asyncio.Task[None] | None = None
        self._position: Position | None = None  # None until the input is a possible position
        self._practice: PracticeSession | None = None  # the latest game played on from here
        self._back: Callable[[], object] | None = None  # to a review that the board was opened from
        self._restore_table: Callable[[], object] = app.sessions.clear  # after a practice game
        self._started = False
        self._marks.dock(dom.by_id("board-return"), dom.by_id("bar"))
        self._marks.dock(dom.by_id("board-tag"), app.table.root.querySelector("#scoreboard .terms"))
        app.sessions.observers.append(self._follow)
        app.sessions.clear_observers.append(self._update_url)
        app.actions.add(
            {
                "board.open": lambda _: self._open(),
                "board.clear": self._clear,
                "board.show": lambda _: self._show_answer(),
                "board.against": self._ranking.ask,
                "board.link": self._copy_link,
                "board.play": self._play,
                "board.return": self._return,
            }
        )

    def open_view(self, view: View, played: Move, back: Callable[[], object]) -> None:
        """Opens the board on a move of a review. `back` puts the review on the table again."""
        self._load(fields_of(Position.of(view)))
        self._open(played)
        self._back = back

    def _open(self, about: Move | None = None) -> None:
        app, session = self._app, self._app.sessions.current
        if session and not session.may_pause:
            raise IllegalMove("the board must wait until the online match is over")
        app.dialogs.open("board", lambda _: self._closed())
        if not self._started:
            self._load(self._fields_in_url())
        self._changed(about)

    def _fields_in_url(self) -> Fields:
        try:
            return split_fields(self._app.browser.address.query().get("position", ""))
        except GinError as error:
            self._app.notices.show(
                tr("This link’s position is left out: {why}.", why=explain(error))
            )
            return {}

    def _load(self, fields: Fields) -> None:
        app = self._app
        rules, level = app.launcher.chosen
        try:
            rules = rules_from_json(fields_to_json(fields)["rules"]) if fields else rules
        except GinError as error:
            app.notices.show(tr("This link's house rules are left out: {why}.", why=explain(error)))
        boxes = [read(fields.get(key, "")) for key in model.GROUPS]
        self._picker.put([box.text if box.error else written(box.cards) for box in boxes])
        apart = (*model.GROUPS, "rules", *KEYS)
        self._form.put(rules, {key: text for key, text in fields.items() if key not in apart})
        if not self._started:
            app.dom.list_options(app.dom.by_id("board-level"), [(n, level_name(n)) for n in LEVELS])
            app.dom.by_id("board-level").value = level
        self._started = True

    def _closed(self) -> None:
        self._stop()
        self._update_url()

    def _stop(self) -> None:
        if self._work:
            self._work.cancel()

    # What is entered

    @property
    def _entered(self) -> model.BoardInput:
        return model.BoardInput(self._picker.cards, self._form.rules, self._form.details)

    @property
    def _fields(self) -> Fields:
        """All the input as link fields, unreadable text too, so that a reload loses nothing."""
        texts = zip(model.GROUPS, self._picker.texts, strict=True)
        return self._entered.fields | {
            key: text[:_MOST_UNREADABLE] for key, text in texts if read(text).error
        }

    def _clear(self, _: Element) -> None:
        before = self._fields

        def restore(fields: Fields) -> None:
            self._load(fields)
            self._changed()

        restore({key: text for key, text in before.items() if key in ("rules", *KEYS)})
        self._app.notices.show(
            tr("The board is cleared."), tr("Undo"), lambda: restore(before), brief=True
        )

    def _changed(self, about: Move | None = None) -> None:
        self._stop()
        dom, parsed, problems = self._app.dom, model.parse(self._entered), self._picker.problems
        fault = parsed.fault
        if not problems and fault and fault.field in model.GROUPS:
            problems = [Problem(sentence(fault), (model.GROUPS.index(fault.field),))]
            self._picker.point_out(problems)
        ready = parsed.ready and not problems
        self._position = parsed.position if ready else None
        for name in ("board-link", "board-play"):
            dom.enable(name, ready)
        self._dialog.dataset.state = "working" if ready else "wrong" if problems else "unready"
        if not ready:
            mend = tr("Correct what is marked, and the answer will appear.")
            self._show_summary(mend if problems or fault else parsed.wanted)
            dom.show("board-answer", False)
            dom.show("board-waiting")
        elif dom.by_id("board-answer").hidden:
            self._show_summary(tr("Thinking…"))
        self._work = self._app.tasks.spawn(self._answer(parsed, about), self._changed)

    # The answer

    async def _answer(self, parsed: model.ParsedPosition, about: Move | None) -> None:
        app = self._app
        await asyncio.sleep(_QUIET_SECONDS)
        self._form.draw(parsed)
        self._update_url()
        if not (position := self._position):
            return
        self._note_help(position)
        view, analyst = position.view(), (await app.coach.analysis()).analyst
        evaluation = await app.tasks.in_slices(analyst.evaluate(view))
        await app.tasks.yield_to_page()
        hint = self._ranking.show(view, evaluation, about)
        await app.tasks.yield_to_page()
        self._map.draw(hint)
        points = signed(evaluation.options[0].points)
        worth = tr("Expected from this hand: {points} points.", points=points)
        self._marks.write(
            self._dialog, worth=f"{worth} {assumption(position.assumed_limit)}".strip()
        )
        self._show_summary(advice(view.hand, hint.best))
        self._dialog.dataset.state = "ready"
        app.dom.show("board-answer")
        app.dom.show("board-waiting", False)
        app.notices.announce(aloud(tr("Best: {move}.", move=advice(view.hand, hint.best))))

    def _note_help(self, position: Position) -> None:
        """Advice on the hand that the player holds in an unfinished match is a hint."""
        for saved in (self._app.saved, self._app.daily):
            record = saved.in_progress()
            if record and model.is_hand_in_play(position, record):
                saved.note_help("hint")
                if not metas.help_used(record.meta):
                    text = tr("This is the hand in your match, so the match is marked “with help”.")
                    self._app.notices.show(text)

    def _show_summary(self, text: str) -> None:
        self._marks.write(self._dialog, best=text, waiting=text, brief=text)

    def _show_reason(self, hint: Hint) -> str:
        self._marks.write(self._dialog, why=(text := why_not(hint)))
        return text

    def _show_answer(self) -> None:
        self._app.dom.by_id("board-result").scrollIntoView(block="start")
        self._app.dom.by_id("board-result").focus(preventScroll=True)

    # The URL

    def _update_url(self) -> None:
        """Keeps the position in the URL while the board, or a game from it, is shown."""
        app, address = self._app, self._app.browser.address
        shown = (self._practising or app.dialogs.is_open("board")) and any(self._picker.texts)
        text = join_fields(self._fields) if shown else None
        if text != address.query().get("position"):
            options = {"position": text} if text else {}
            app.back_stack.rewrite(address.with_query(address.url(), ["position"], options))

    async def _copy_link(self, _: Element) -> None:
        if self._position:
            app, address = self._app, self._app.browser.address
            link = address.with_query(address.page, [], {"position": join_fields(self._fields)})
            copied = await app.browser.copy(link)
            said = tr("The link is copied.") if copied else tr("Copy this link: {link}", link=link)
            app.notices.show(said, brief=copied)

    # Playing on

    async def _play(self, _: Element) -> None:
        app = self._app
        if not (position := self._position):
            return
        analyst = (await app.coach.analysis()).analyst
        beliefs = (await app.tasks.in_slices(analyst.evaluate(position.view()))).beliefs
        match = await app.tasks.in_slices(deal_the_rest(position, beliefs, Random()))
        if position == self._position and app.dialogs.is_open("board"):
            session, way_back = app.sessions.current, app.sessions.way_back()
            self._restore_table = (self._back if session and session.watching else None) or way_back
            record = Record(match, {"seat": 0, "level": app.dom.by_id("board-level").value})
            self._practice = PracticeSession(
                record, app, app.master, "board", "board.return", way_back
            )
            app.sessions.begin(self._practice)
            app.notices.announce(tr("This is practice: nothing here is saved or counted."))

    @property
    def _practising(self) -> bool:
        return self._practice is not None and self._practice is self._app.sessions.current

    def _follow(self, change: Change) -> None:
        if change.before is None:
            self._update_url()

    def _return(self, _: Element) -> None:
        if self._practising:
            self._restore_table()
            self._open()


def mount(app: App) -> Board:
    return Board(app)
