"""Draws the end of a hand, and the end of the match."""

from gin.web.shell.dom import Dom, fill, find
from gin.web.table.faces import Faces
from gin.web.table.result_model import Final, Showdown, count_up
from gin.web.table.sheet import score_row


def draw_showdown(dom: Dom, faces: Faces, model: Showdown) -> None:
    rows = {"shown-theirs": model.theirs, "shown-mine": model.mine}
    for name, laid in rows.items():
        dom.show(name, laid)
        faces.spread(find(dom.by_id(name), ".spread"), laid.fans if laid else (), travels=True)
        if laid:
            fill(dom.by_id(name), name=laid.name, note=laid.note)
    widths = zip(*(laid.widths for laid in rows.values() if laid), strict=True)
    for name, both in zip(("--across", "--folded"), widths, strict=False):  # none may be shown
        dom.by_id("hands-shown").style.setProperty(name, f"{max(both):.2f}")
    faces.portray(dom.by_id("reaction"), model.reaction.portrait)
    fill(dom.by_id("reaction"), saying=model.reaction.saying)
    verdict = fill(dom.by_id("verdict"), verdict=model.verdict, award=model.award, sum=model.sum)
    fill(verdict, games=model.games).classList.toggle("won", model.won)


def draw_final(dom: Dom, faces: Faces, model: Final, opponent: str) -> None:
    dom.by_id("final-rows").replaceChildren(*(score_row(dom, *row) for row in model.rows))
    final = fill(dom.by_id("final"), verdict=model.verdict, note=model.note, opponent=opponent)
    fill(final, my_total=model.totals[0], their_total=model.totals[1], remark=model.remark)
    fill(dom.by_id("final-theirs"), name=opponent)
    for name, total in zip(("final-mine", "final-theirs"), model.totals, strict=True):
        counter = find(fill(dom.by_id(name), total=total), ".counter")
        counter.dataset.counts = "\n".join(map(str, count_up(total)))
    faces.portray(dom.by_id("victor"), model.victor)
    final.classList.toggle("three-games", model.games > 1)
    final.classList.toggle("won", model.won)
    for cell in final.querySelectorAll(":is(thead, tfoot) tr > :not(:first-child)"):
        cell.colSpan = model.games
