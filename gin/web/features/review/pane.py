"""Draws the pane beside the table: the comment, the buttons, the graph and the list of moves."""

from gin.coach.walk import Walk
from gin.text import tr
from gin.text.advice import aloud
from gin.text.review import badge, comment
from gin.web.browser.protocols import Element
from gin.web.features.review import model
from gin.web.features.review.story import StoryDrawing
from gin.web.shell.dom import Dom, fill, find, visible
from gin.web.table.card_table import CardTable
from gin.web.table.marks import Marks


class ReviewPane:
    def __init__(self, table: CardTable) -> None:
        self._table, self._dom, self._marks = table, table.shell.dom, Marks(table)
        self._box = self._dom.by_id("review-pane")
        self._marks.dock(self._dom.by_id("practice-tag"), find(table.root, "#scoreboard .terms"))
        self._buttons: list[Element] = []  # one for each move of the hand
        self._drawn: list[model.ListedMove | None] = []  # what each button shows now
        self._story = StoryDrawing(self._dom, self._marks)
        self._marks.dock(self._box)

    def make_room(self, wanted: bool) -> None:
        self._marks.make_room(wanted)
        self._dom.by_id("review-story").scrollTop = 0

    def set_layout(self, walk: Walk) -> None:
        self._table.root.classList.toggle("trying", walk.trying)
        self._table.root.classList.toggle("revealed", walk.revealed)
        self._table.root.classList.toggle("on-story", walk.on_story)

    def focus(self, walk: Walk) -> None:
        if walk.on_story:
            self._dom.by_id("story-title").focus()
        elif walk.trying:
            find(self._table.root, '.pile[aria-disabled="false"], #hand [tabindex="0"]').focus()
        else:
            self._dom.by_id("review-try" if walk.answer_hidden else "review-next").focus()

    def list_moves(self, walk: Walk, opponent: str) -> None:
        dom, movers, turns = self._dom, walk.hand.movers, []
        dom.list_options(dom.by_id("review-hand"), model.hand_names(walk).items())
        dom.by_id("review-hand").value = str(walk.number)
        self._buttons = [dom.clone("review-move") for _ in movers]
        self._drawn = [None] * len(movers)
        for index, (seat, button) in enumerate(zip(movers, self._buttons, strict=True)):
            if not index or seat != movers[index - 1]:
                who = tr("You") if seat == walk.seat else opponent
                turns.append(fill(dom.clone("review-turn"), who=who))
                turns[-1].classList.toggle("theirs", seat != walk.seat)
            button.value = str(index + 1)
            turns[-1].append(button)
        dom.by_id("review-moves").replaceChildren(*turns)

    def draw(self, walk: Walk, opponent: str) -> None:
        self._box.dataset.graded = "true" if walk.hand.graded(walk.seat) else "false"
        self._box.dataset.done = "true" if walk.progress([walk.hand]) == 1 else "false"
        self._controls(walk)
        self._marks.clear()
        for move, text, kind in model.badges(walk):
            self._marks.mark_move(move, text, kind)
        if walk.on_story:
            self._story.draw(walk, opponent)
        else:
            self._step(walk, opponent)

    def announce(self, walk: Walk, opponent: str) -> None:
        if not walk.on_story:  # the story's title takes the focus, and is read out for that
            said = comment(walk, opponent)
            grade = f" {badge(said.verdict)}." if said.verdict else ""
            self._table.shell.notices.announce(aloud(f"{said.title}.{grade} {said.text}"))

    def _step(self, walk: Walk, opponent: str) -> None:
        (title, text, verdict), graph = comment(walk, opponent), model.graph(walk)
        note, figures = self._dom.by_id("review-note"), model.figures(walk, [walk.hand])
        self._marks.write(note, title=title, text=text, grade=badge(verdict) if verdict else "")
        find(note, '[data-text="grade"]').dataset.grade = verdict.grade if verdict else ""
        del figures["result"]  # the hand's name has it
        fill(self._dom.by_id("review-figures"), **figures)
        self._moves(model.moves(walk))
        _draw_graph(self._dom, graph)
        slider = self._dom.by_id("review-slider")
        slider.setAttribute("max", str(walk.last_step))
        slider.value = str(walk.step)
        slider.setAttribute("aria-valuetext", f"{aloud(title)}. {graph.name} {graph.value}")

    def _moves(self, moves: list[model.ListedMove]) -> None:
        had_focus = self._dom.by_id("review-moves").contains(self._dom.document.activeElement)
        for button, move, drawn in zip(self._buttons, moves, self._drawn, strict=True):
            if move == drawn:
                continue
            self._marks.write(button, move=move.text, heard=move.heard)
            button.dataset.grade, button.dataset.sign = move.grade, move.sign
            button.tabIndex = 0 if move.tab_stop else -1
            button.setAttribute("aria-current", "step" if move.current else "false")
            if move.tab_stop:
                button.scrollIntoView(block="nearest")
                if had_focus:
                    button.focus()
        self._drawn = list(moves)

    def _controls(self, walk: Walk) -> None:
        dom, focused = self._dom, self._dom.document.activeElement
        for name, wanted in model.shown(walk).items():
            dom.show(name, wanted)
        for name, allowed in model.enabled(walk).items():
            dom.enable(name, allowed)
        dom.by_id("review-cards").setAttribute(
            "aria-pressed", "true" if walk.open_cards else "false"
        )
        if not visible(focused):  # the button that was pressed has gone
            self.focus(walk)


def _draw_graph(dom: Dom, graph: model.Graph) -> None:
    """Draws the expected points at each move, with a dot for each mistake."""
    box, zero = dom.by_id("review-graph"), f"{graph.zero:.1f}"
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in graph.spots)
    ends = [x for x, _ in graph.spots] or [0]
    find(box, "polyline").setAttribute("points", line)
    for area in box.querySelectorAll("polygon"):
        area.setAttribute("points", f"{ends[0]:.1f},{zero} {line} {ends[-1]:.1f},{zero}")
    box.style.setProperty("--zero", f"{zero}%")
    box.style.setProperty("--at", f"{graph.at:.1f}%")
    find(box, "#review-above rect").setAttribute("height", zero)
    find(box, "#review-below rect").setAttribute("y", zero)
    dots = [dom.clone("review-dot") for _ in graph.dots]
    for dot, (x, y, grade) in zip(dots, graph.dots, strict=True):
        dot.dataset.grade, dot.style.cssText = grade, f"left:{x:.1f}%;top:{y:.1f}%"
    dom.by_id("review-dots").replaceChildren(*dots)
    fill(box, name=graph.name, value=graph.value, note=graph.note)
    dom.by_id("review-progress").setAttribute("value", str(graph.done))
    dom.show("review-progress", graph.done < 1)
