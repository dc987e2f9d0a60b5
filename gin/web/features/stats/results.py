"""Draws the Results page."""

from collections.abc import Sequence

from gin.profile.history import Entry
from gin.profile.statistics import Filter, Overview
from gin.web.browser.protocols import Element
from gin.web.features.stats.results_model import Margins, Texts, present
from gin.web.shell.dom import Dom, fill, find


def chosen_filter(dom: Dom) -> Filter:
    who, rules = (find(dom.by_id(name), ":checked") for name in ("stats-opponents", "stats-rules"))
    return Filter(who.value, rules.value, dom.by_id("stats-unaided").checked)


def draw_results(dom: Dom, everything: Overview, entries: Sequence[Entry]) -> None:
    who, rules, wanted = dom.by_id("stats-opponents"), dom.by_id("stats-rules"), chosen_filter(dom)
    results = present(everything, entries, wanted)
    # A filter is offered once it would make a difference, and stays for as long as it is on.
    for label in who.querySelectorAll("label"):
        name = find(label, "input").value
        fill(label, record=results.records.get(name, "–"))
        label.hidden = name == "online" and name not in (*results.records, wanted.opponent)
    for label in rules.querySelectorAll("label"):
        label.hidden = find(label, "input").value not in ("", wanted.rules, *results.rule_sets)
    dom.show("stats-opponents", results.rule_sets)
    dom.show("stats-rules", len(results.rule_sets) > 1 or wanted.rules)
    dom.show("stats-help", results.any_helped or wanted.unaided)
    dom.show("stats-empty", not results.rule_sets)
    dom.show("stats-none", results.rule_sets and not results.figures)
    dom.show("stats-figures", results.figures)
    if figures := results.figures:
        fill(dom.by_id("stats-figures"), **figures.tiles)
        _draw_margins(dom, figures.margins)
        _draw_table(dom, dom.by_id("by-rules"), rules, figures.by_rules)


def _draw_margins(dom: Dom, margins: Margins) -> None:
    figure = fill(dom.by_id("margins"), high=f"+{margins.top}", low=f"−{margins.top}")
    plot, elements = find(figure, ".plot"), []
    for bar in margins.bars:
        elements.append(element := dom.clone("margin-bar"))
        element.className, element.title = bar.result, bar.title
        element.classList.toggle("helped", bar.helped)
        element.style.setProperty("--size", str(bar.size))
    dom.show("margins-key", any(bar.helped for bar in margins.bars))
    plot.replaceChildren(*elements)
    plot.setAttribute("aria-label", margins.heard)


def _draw_table(dom: Dom, table: Element, choices: Element, groups: dict[str, Texts]) -> None:
    """A row for each of a filter's choices that has matches."""
    rows = [
        fill(dom.clone("totals-row"), name=label.textContent, **groups[name])
        for label in choices.querySelectorAll("label")
        if (name := find(label, "input").value) in groups
    ]
    find(table, "tbody").replaceChildren(*rows)
    table.hidden = len(rows) < 2
