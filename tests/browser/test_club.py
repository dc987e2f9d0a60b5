"""A site that a club has given its name and its rules."""

from playwright.sync_api import expect

from gin.site import online
from gin.site.build import build
from tests.browser.player import button, show_choices, wait_for

NAME = "<b>Kings</b> & <1>Queens of Upper Harbour"


def test_the_name_and_the_right_rules_show_before_python_and_after(new_page, host):
    settings = {"name": NAME, "rules": {"preset": "oklahoma", "target": 200}}
    url = host(build(online.as_source(settings))).url
    page = new_page(base_url=url, locale="de", viewport={"width": 320, "height": 568})
    rules, held = page.locator("#landing [name=rules]"), []
    page.route("**/core.pack", lambda route: held.append(route))

    def visit(query, entry):
        with page.expect_request("**/core.pack"):
            page.goto(f"./{query}", wait_until="domcontentloaded")
        expect(page.get_by_text(NAME)).to_be_visible()
        expect(page).to_have_title(f"{NAME} · Gin Rummy")
        expect(rules).to_have_value(entry)
        held.pop().continue_()
        wait_for(page, "menu")
        expect(rules).to_have_value(entry)

    visit("", "club")
    expect(button(page, "Spielen")).to_be_in_viewport(ratio=1)
    visit("?house=target:50", "link")
    show_choices(page)
    rules.select_option("classic")
    visit("", "classic")
