"""Draws the review's summary. Buttons are reused as it fills in, as one may have the focus."""

from gin.coach.walk import Walk
from gin.web.browser.protocols import Element
from gin.web.features.review.story_model import (
    MoveLink,
    NextTime,
    Story,
    is_graded,
    next_time,
    story,
)
from gin.web.shell.dom import Dom, fill, find
from gin.web.table.marks import Marks


class StoryDrawing:
    def __init__(self, dom: Dom, marks: Marks) -> None:
        self._dom, self._marks = dom, marks
        self._drawn: Story | None = None
        self._walk: Walk | None = None
        self._advised = False  # the advice is final, and need not be worked out again

    def draw(self, walk: Walk, opponent: str) -> None:
        if walk is not self._walk:  # each review opens with the advice alone
            self._walk, self._advised, self._dom.by_id("story-rest").open = walk, False, False
        if not self._advised:
            self._advised = is_graded(walk)
            self._advise(next_time(walk))
        self._tell(story(walk, opponent))

    def _advise(self, advice: NextTime) -> None:
        fill(self._dom.by_id("story-advice"), name=advice.name, text=advice.text)
        self._links(self._dom.by_id("story-example"), list(advice.moves))
        self._dom.by_id("story-chapter").value = advice.chapter
        self._dom.show("story-chapter", advice.chapter)

    def _tell(self, new: Story) -> None:
        dom, old, self._drawn = self._dom, self._drawn, new
        dom.set_text("story-name", new.title)
        dom.show("story-costliest", new.decisions)
        dom.set_text("review-resume", new.resume)
        dom.by_id("story-progress").setAttribute("value", str(new.done))
        dom.by_id("story-progress").classList.toggle("done", new.done == 1)
        if not old or old.decisions != new.decisions:
            self._links(dom.by_id("story-decisions"), new.decisions)
        if not old or old.turns != new.turns:
            self._links(dom.by_id("story-turns"), new.turns)
        fill(dom.by_id("story-shares"), **new.total)
        fill(dom.by_id("summary-total"), **new.total)
        boxes = self._children(dom.by_id("story-players"), "story-player", len(new.players))
        for box, player in zip(boxes, new.players, strict=True):
            fill(box, **player)
            find(box, ".rated").hidden = not player["rating"]
            find(box, ".unrated").hidden = bool(player["rating"])
        before = old.hands if old and list(old.hands) == list(new.hands) else {}
        lines = self._children(dom.by_id("summary-hands"), "summary-hand", len(new.hands))
        for line, (number, figures) in zip(lines, new.hands.items(), strict=True):
            if before.get(number) != figures:
                find(fill(line, number=number, **figures), "button").value = str(number)

    def _links(self, parent: Element, links: list[MoveLink]) -> None:
        for item, link in zip(self._children(parent, "story-link", len(links)), links, strict=True):
            self._marks.write(item, where=link.where, what=link.what, worth=link.worth)
            button = find(item, "button")
            button.value, button.dataset.grade = f"{link.number} {link.step}", link.grade

    def _children(self, parent: Element, template: str, count: int) -> list[Element]:
        """Adds or removes copies of the template until the parent has `count` children."""
        while parent.childElementCount > count:
            parent.lastElementChild.remove()
        parent.append(*(self._dom.clone(template) for _ in range(count - parent.childElementCount)))
        return list(parent.children)
