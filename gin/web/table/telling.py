"""What is heard during play: the sounds, and the words for a screen reader."""

from gin.engine.cards import spoken
from gin.engine.melds import least_deadwood
from gin.engine.view import Event, HandView
from gin.web import notices, sound
from gin.web.session import Session
from gin.web.table import hand, words

_SOUNDS = {"discard": "discard", "knock": "knock", "big-gin": "knock"}


def tell(
    session: Session, view: HandView, events: list[Event], new_hand: bool, waited: bool
) -> None:
    heard = []
    if new_hand:
        cards = ", ".join(spoken(card) for card in hand.order)
        heard.append(f"Hand {len(session.match.hands)}. {words.terms(session.match)}.")
        heard.append(f"You hold: {cards}. Deadwood {least_deadwood(view.cards)}.")
        if not view.moves:
            sound.play("deal")
    for event in events:
        who = "You" if event.seat == view.seat else session.opponent
        heard.append(f"{who} {words.deed(event, spoken)}.")
        if event.seat == view.seat and event.kind == "discard":
            heard.append(f"Deadwood {least_deadwood(view.cards)}.")
    if events:
        sound.play(_SOUNDS.get(events[-1].kind, "draw"))
    if session.phase != "waiting" and (heard or waited):
        heard.append(words.prompt(view, session.opponent, spoken))
    if heard:
        notices.announce(" ".join(heard))
