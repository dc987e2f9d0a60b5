"""Pictures of cards, and of the characters."""

from collections.abc import Sequence

from gin.engine.cards import ALL_CARDS, NAMES, Card, each
from gin.web.browser.protocols import Element
from gin.web.shell.shell import Shell
from gin.web.table.result_model import Fan

_AT_ONCE = 2


class Faces:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._preloaded: dict[str, list[Element]] = {}  # by style; a browser drops what none holds

    def source(self, card: Card) -> str:
        style = self._shell.preferences.current.faces
        return self._shell.bundles.url(f"static/cards/{style}/{NAMES[card]}.svg")

    def face(self, card: Card, travels: bool = False) -> Element:
        """Returns a card's picture, with no label. One that `travels` is animated when it moves."""
        image = self._shell.dom.clone("face")
        image.src = self.source(card)
        if travels:
            image.dataset.key = NAMES[card]
        return image

    def portray(self, frame: Element, portrait: str) -> None:
        """Puts a character's portrait in the frame. With no portrait, the frame is hidden."""
        frame.hidden = not portrait
        if portrait:
            url = self._shell.bundles.url(f"static/characters/{portrait}.svg")
            frame.firstElementChild.src = url

    def show(self, parent: Element, cards: Sequence[Card], backs: int = 0) -> None:
        """Fills the element with backs, and then faces."""
        faces = (self.face(card, travels=True) for card in cards)
        parent.replaceChildren(*map(self._back, range(backs)), *faces)

    def _back(self, index: int) -> Element:
        element = self._shell.dom.clone("back")
        element.dataset.key = f"back-{index}"
        return element

    def spread(self, row: Element, fans: Sequence[Fan], travels: bool = False) -> None:
        """Lays cards face up in their melds, as at a showdown."""
        row.replaceChildren(*(self._fan(fan, travels) for fan in fans))

    def _fan(self, fan: Fan, travels: bool) -> Element:
        group = self._shell.dom.clone("group")
        group.setAttribute("aria-label", fan.heard)
        if fan.points:
            group.classList.add("loose")
            group.append(self._tally(fan.points))
        images = {card: self.face(card, travels) for card in fan.cards}
        for card in each(fan.laid_off):
            images[card].classList.add("laid-off")
        group.firstElementChild.append(*images.values())
        return group

    def _tally(self, points: Sequence[int]) -> Element:
        """Returns a row with each deadwood card's points, and their sum."""
        tally = self._shell.dom.clone("tally")
        terms = [*map(str, points), *([f"= {sum(points)}"] if points[1:] else [])]
        for index, term in enumerate(terms):
            cell = self._shell.dom.clone("term")
            cell.textContent, cell.style.cssText = term, f"--turn:{index}"
            tally.append(cell)
        return tally

    def preload_again(self) -> None:
        """Loads the pictures again. A browser forgets them when a service worker takes over."""
        if self._preloaded:
            self._preloaded.clear()
            self.preload()

    def preload(self) -> None:
        """Loads all 52 pictures in the background, so that a drawn card never arrives blank."""
        style = self._shell.preferences.current.faces
        if style not in self._preloaded:
            images = self._preloaded[style] = []
            self._shell.tasks.spawn(self._load(style, images, [*map(self.source, ALL_CARDS)]))

    async def _load(self, style: str, images: list[Element], sources: list[str]) -> None:
        """Loads a few pictures at a time: all 52 at once hold a slow page for half a second."""
        for first in range(0, len(sources), _AT_ONCE):
            if self._preloaded.get(style) is not images:  # `preload_again` has started afresh
                return
            images += await self._shell.browser.load_pictures(sources[first : first + _AT_ONCE])
            await self._shell.tasks.yield_to_page()
            await self._shell.tasks.after_tap()
