"""A club's default rules count for a player who has chosen none and follows no link."""

import pytest

from tests.engine.deals import rules

CLUB = {"preset": "oklahoma", "target": 200}
CLASSIC = {"preset": "classic"}
LIST = "#landing [name=rules]"


@pytest.fixture
def at_club(open_page):
    def start(default=CLUB, **options):
        return open_page(prepare=lambda b: b.site.online.update(rules=default), **options)

    return start


@pytest.mark.parametrize(
    ("settings", "query", "entry", "played"),
    [
        (None, "", "club", rules("oklahoma", target=200)),
        (
            {"rules": CLASSIC, "changed": {"felt": "2026"}},
            "",
            "club",
            rules("oklahoma", target=200),
        ),
        ({"rules": CLASSIC, "changed": {"rules": "2026"}}, "", "classic", rules()),
        ({"rules": {"preset": "modern"}}, "", "modern", rules("modern")),
        (None, "rules=classic", "classic", rules()),
        (None, "house=target:50", "link", rules(target=50)),
    ],
)
def test_whose_rules_are_played(at_club, settings, query, entry, played):
    page = at_club(settings=settings, query=query)
    assert page.find(LIST).value == entry
    page.press("Play")
    assert page.saved.match.rules == played


def test_a_player_follows_the_club_until_choosing_and_can_go_back(at_club):
    def after_the_club_changes():
        return at_club({"preset": "straight"}, stored=dict(page.stored)).app.launcher.chosen[0]

    page = at_club()
    page.do(lambda: page.app.preferences.update(felt="blue", own_rules=rules(target=70)))
    assert after_the_club_changes() == rules("straight")
    page.set(LIST, "classic")
    assert after_the_club_changes() == rules()
    page.set(LIST, "club")
    assert page.app.launcher.chosen[0] == rules("oklahoma", target=200)
    assert page.app.preferences.current.own_rules == rules(target=70)
    assert after_the_club_changes() == rules("straight")
