"""The wandering player: presses what is on top, and looks at the page after every step."""

import random
import time
from collections import Counter
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Page

from tools.wander.memory import Memory

SCRIPTS = (Path(__file__).parent / "look.js", Path(__file__).parent.parent / "autoplay.js")
SIZES = [(320, 568), (320, 568), (360, 640), (390, 844), (844, 390), (480, 480)]
SIZES += [(820, 1180), (1180, 820), (1440, 900)]
NAMES = ["Maximiliane Wolkens", "<b>Al</b>", "4H 5H 6H 9C 9D 9S JS"]
TYPED = [*NAMES, "Jo", "25", "-5", "4H 5H 6H 9C 9D 9S JS QS 2C 3D KD", ""]
KEYS = ["Escape", "Tab", "ArrowLeft", "ArrowRight", *"stpdkhuar"]
PATIENCE_SECONDS = 60  # for a load, or the opponent's move
_SETTLING_MS = (100, 400, 1500)  # what lasts no longer than these is a screen on its way


class Stuck(Exception):
    """The page never got round to the player."""


class Wanderer:
    def __init__(self, page: Page, seed: int, pictures: Path | None = None) -> None:
        self.page, self.chance, self.memory = page, random.Random(seed), Memory()
        self.faults: dict[str, str] = {}  # each with the steps that first led to it
        self.pressed: Counter[str] = Counter()
        self.places: set[str] = set()
        self.steps: list[str] = []
        self.now: dict[str, Any] = {}
        self._pictures, self._seed, self._turns = pictures, seed, 0
        scripts = [script.read_text("utf-8") for script in SCRIPTS]
        page.add_init_script("\n".join([*scripts, f"wander.names = {NAMES};"]))
        page.on("filechooser", lambda _: None)
        page.on("pageerror", lambda error: self.note(f"error: {error}"))
        page.on("console", lambda said: self.note(said.text) if said.type == "error" else None)

    def note(self, fault: str) -> None:
        if fault not in self.faults:
            size = "{width}x{height}".format_map(self.page.viewport_size or {})
            self.faults[fault] = f"seed {self._seed}, {size}, after {', '.join(self.steps[-6:])}"

    # Looking

    def look(self, step: str, pressed: bool = True) -> None:
        """Waits for the page to settle after `step`, and notes what is wrong with it."""
        self.steps.append(step)
        for pause in (*_SETTLING_MS, 0):
            self.now = self._ready()
            found = [*self.now["faults"], self.memory.fault(self.now, pressed)]
            new = [fault for fault in found if fault and fault not in self.faults]
            if not new:
                break
            self.page.wait_for_timeout(pause)
        if new and self._pictures:
            self.page.screenshot(path=self._pictures / f"{self._seed}-{len(self.steps)}.png")
        for fault in new:
            self.note(fault)
            self.faults[fault] += f" (step {len(self.steps)})"
        self.memory.note(self.now, pressed)
        table = self.now["table"]
        self.places.add(
            self.now["dialog"] or (f"table {table['look']}".strip() if table else "home")
        )

    def _ready(self) -> dict[str, Any]:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            now: dict[str, Any] = self.page.wait_for_function("window.wander?.look()").json_value()
            if now["ready"]:
                return now
            self.page.wait_for_timeout(20)
        raise Stuck(f"the page is still {now['phase']}")

    # Doing

    def press(self, selector: str) -> None:
        self.page.locator(selector).locator("visible=true").first.wait_for()
        shown = "[...document.querySelectorAll(s)].find(each => each.checkVisibility())"
        self._press(f"s => wander.aim({shown})", selector)
        self.look(selector)

    def play(self) -> None:
        """Makes a plain player's next press."""
        self._press("() => wander.aim(nextControl())")
        self.look("play")

    def _press(self, aiming: str, argument: object = None, clicks: int = 1) -> bool:
        """By coordinates, so that whatever lies on top gets the press."""
        if not (aim := self.page.evaluate(aiming, argument)):
            return False
        if aim["fault"]:
            self.page.wait_for_timeout(_SETTLING_MS[1])
            if (aim := self.page.evaluate(aiming, argument) or aim)["fault"]:
                self.note(aim["fault"])
        if aim["move"]:
            self.memory.move_made()
        self.page.mouse.click(*aim["at"], click_count=clicks)
        return True

    def _explore(self) -> None:
        """Uses one of the controls, and prefers those that it has used least."""
        controls = self.now["controls"]
        alike = Counter(control["name"] for control in controls)
        seen: Counter[str] = Counter()
        roll, waits = self.chance.random(), []
        # Each control draws its own lot, so that one which comes late seldom changes the choice.
        for name in (control["name"] for control in controls):
            seen[name] += 1
            weight = 1 / alike[name] / (1 + self.pressed[name]) ** 2
            waits.append(random.Random(f"{roll} {name} {seen[name]}").expovariate(weight))
        index = waits.index(min(waits))
        control, clicks = controls[index], 2 if self.chance.random() < 0.05 else 1
        self.pressed[control["name"]] += 1
        if control["field"] == "list":
            self.page.evaluate(_CHOOSE, [index, self.chance.random()])
        elif self._press(_AIM, index, clicks) and control["field"]:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(self.chance.choice(TYPED))
        self.look(control["name"])

    def step(self) -> None:
        self._turns += 1
        self.chance.seed(f"{self._seed} {self._turns}")
        try:
            self._step()
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
            self.look("a reload by the page")  # as it does to change its language

    def _step(self) -> None:
        roll, page = self.chance.random(), self.page
        playing = self.now["table"] and not self.now["dialog"] and self.now["phase"] != "waiting"
        if roll < 0.015:
            page.reload()
            self.look("reload", pressed=False)
        elif roll < 0.09:
            self._travel("back" if roll < 0.07 else "forward")
        elif roll < 0.15:
            width, height = self.chance.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})
            self.look(f"resize to {width}x{height}", pressed=False)
        elif roll < 0.2:
            self.memory.move_made()
            page.keyboard.press(key := self.chance.choice(KEYS))
            self.look(f"key {key}")
        elif roll < 0.23 and playing:
            self._drag()
        elif roll < 0.35 and playing:
            self.play_on(self.chance.choice((3, 10, 40)))
        else:
            self._explore()

    def play_on(self, presses: int) -> None:
        """Until the hand ends, at the most."""
        for _ in range(presses):
            self.play()
            if self.now["phase"] not in ("offer", "draw", "discard"):
                return

    def _drag(self) -> None:
        """From a card of the hand, or some other control, to another."""
        count, mouse = len(self.now["controls"]), self.page.mouse
        ends = [self.page.evaluate(_AIM, self.chance.randrange(count)) for _ in range(2)]
        if all(ends):
            self.memory.move_made()
            mouse.move(*ends[0]["at"])
            mouse.down()
            mouse.move(*ends[1]["at"], steps=2)
            mouse.up()
        self.look("drag")

    def _travel(self, way: str) -> None:
        if self.page.evaluate(f"navigation.canGo{way.title()}"):
            self.page.evaluate(f"history.{way}()")
            self.page.wait_for_timeout(_SETTLING_MS[0])
            self.look(way, pressed=False)


_AIM = "index => wander.aim(wander.listed(index))"
# A list's own pop-up is the browser's, and no part of the page.
_CHOOSE = """([index, share]) => {
  const list = wander.listed(index);
  const options = [...(list?.options ?? [])].filter(each => !each.disabled);
  if (!options.length) return;
  list.value = options[Math.floor(share * options.length)].value;
  for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
}"""
