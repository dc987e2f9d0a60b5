"""Draws the graph of expected points. A slider lies over it, for touch and the keyboard alike."""

from gin.web.features.review.model import Graph
from gin.web.shell.dom import Dom, fill, find


def draw_graph(dom: Dom, graph: Graph) -> None:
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
