"""The history's entries, against a history that moves later, as a browser's does."""

import pytest

from gin.web.shell.back_stack import BackStack


class Tab:
    """Its page can show any steps."""

    def __init__(self, url="game"):
        self.entries, self.at, self.pending = [(None, "elsewhere"), (None, url)], 1, 0
        self.steps, self.back_stack = (), BackStack(self)

    def depth(self):
        return self.entries[self.at][0]

    def url(self):
        return self.entries[self.at][1]

    def push(self, depth, url):
        self.entries[self.at + 1 :] = [(depth, url)]
        self.at += 1

    def replace(self, depth, url):
        self.entries[self.at] = (depth, url)

    def go(self, steps):
        self.pending += steps

    def show(self, *steps):
        self.steps = steps
        self.back_stack.sync(steps)

    def settle(self):
        while self.pending:
            self.at, self.pending = self.at + self.pending, 0
            if self.at:
                self.show(*self.back_stack.moved(self.steps))

    def press(self, steps):
        self.settle()
        self.go(steps)
        self.settle()
        return self.url()


def test_back_takes_one_step_at_a_time_and_then_leaves():
    tab = Tab()
    tab.back_stack.name_home()
    tab.show("table", "settings", "")
    assert tab.url() == "game#table/settings"
    urls = [tab.press(-1) for _ in range(4)]
    assert urls == ["game#table/settings", "game#table", "game#home", "elsewhere"]


def test_forward_asks_for_the_steps_again_but_never_for_a_question():
    tab = Tab()
    tab.show("table", "help", "")
    tab.press(-3)
    assert tab.steps == ()
    tab.press(+2)
    assert tab.steps == ("table", "help")
    tab.press(+1)
    assert (tab.steps, tab.depth()) == (("table", "help"), 2)


def test_steps_undone_by_their_buttons_leave_no_entry():
    tab = Tab()
    for steps in (["settings"], ["settings", ""], ["settings"], []):
        tab.show(*steps)
    assert tab.press(-1) == "elsewhere"


def test_a_step_that_takes_anothers_place_takes_its_entry():
    tab = Tab()
    tab.show("statistics")
    tab.show("backup")
    assert [url for _, url in tab.entries] == ["elsewhere", "game", "game#backup"]


def test_a_dialog_that_opens_while_an_entry_is_being_taken_back_stays_open():
    tab = Tab()
    for steps in (["help"], [], ["settings"]):
        tab.show(*steps)
    tab.settle()
    assert (tab.steps, tab.url()) == (("settings",), "game#settings")
    assert tab.press(-1) == "game"


def test_a_reload_strands_no_entry():
    tab = Tab()
    tab.show("settings", "")
    tab.back_stack = BackStack(tab)
    tab.show(*tab.back_stack.asked)
    assert [tab.press(-1), tab.press(-1)] == ["game#home", "elsewhere"]


@pytest.mark.parametrize(
    ("fragment", "asked"),
    [("", None), ("#", None), ("#join=a/b", None), ("#home", ()), ("#Help/", ("help",))],
)
def test_what_an_address_asks_for(fragment, asked):
    assert Tab(f"game{fragment}").back_stack.asked == asked


def test_going_back_brings_back_neither_an_old_link_nor_an_answered_invite():
    tab = Tab("game?deal=x")
    tab.show("")
    tab.show()
    tab.back_stack.rewrite("game")
    tab.settle()
    assert tab.url() == "game"
    tab = Tab("game#join=1")
    tab.show("table", "")
    assert tab.url() == "game#join=1"
    assert [tab.press(-1), tab.press(-1)] == ["game#table", "game"]
