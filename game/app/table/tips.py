"""Explaining each word and each mark once, when the player first sees it."""

from collections.abc import Sequence, Set

from game.app.screen import Screen
from game.app.state import State
from game.rules import engine
from game.rules.cards import Card, face, label, twin_of
from game.rules.catalogue import CORNERS, RESERVES, TRAITS
from game.rules.names import pile_name
from game.rules.position import Position
from game.rules.safety import rivals
from game.store import progress, this_browser
from game.view.coaching.terms import BURIED_TWIN, EXPLANATIONS, terms_in
from game.view.table.legend import LEGEND
from game.words import N_, _
from game.words.sentences import paragraph

DEEP = 8  # cards in a pile, from which it is worth looking through
TIPS = {
    **EXPLANATIONS,
    "buried twin": BURIED_TWIN,
    "cover": N_("To cover a card that can go home, tap the stock's card first."),
    "look": N_("Tap a foundation to look through the piles."),
    **LEGEND,
}
# These cannot wait, so all that are due are given together. Of the marks, one is given at a time.
_AT_ONCE = (*EXPLANATIONS, "buried twin")
# A message makes these marks, so they are explained beside it. The others wait for an empty bar.
_WITH_A_MESSAGE = ("blocking", "slip", "from")
_BY_THEMSELVES = ("from", "risky", "safe", "waiting", "cover", "twin", "batch", "look")
_TAUGHT_BY = {
    "lesson:puss:first": {"reserve", "home", "redeal", "par"},
    "lesson:pigtail:first": {"side", "home", "redeal"},
}


class _Tips:
    """For as long as the page is open."""

    def __init__(self) -> None:
        self.explained: set[str] = set()
        self.not_stored: set[str] = set()


class _Given:
    """For one position."""

    names: Sequence[str] = ()
    is_about_a_message = False


def give_if_due(state: State, screen: Screen) -> None:
    """A tip stays until the position changes, or a hint is given."""
    tips = state.part(_Tips)
    _store_with_a_move(state, tips)
    is_busy = screen.dialog or screen.ending or screen.controls.name == "watch"
    if is_busy or state.is_hidden or screen.message.caption:  # a lesson explains its own words
        return
    given, message = state.moment.part(_Given), screen.message
    if (message.tone == "hint" or message.actions) and not given.is_about_a_message:
        state.moment.tip = ""  # the player has turned to something else
    if _due(given, screen, tips.explained):  # another tab or a lesson may have explained them
        tips.explained |= _explained_elsewhere(state)
    if due := _due(given, screen, tips.explained):
        state.moment.tip = paragraph(*(_sentence(name, screen.position) for name in due))
        given.names, given.is_about_a_message = due, bool(message.text)
        tips.explained.update(due)
        tips.not_stored.update(due)


def twin_pointed_out(state: State) -> Card | None:
    """By the tip that is on show."""
    if state.moment.tip and "buried twin" in state.moment.part(_Given).names:
        card = _with_a_buried_twin(state.mode.position)
        return None if card is None else twin_of(card)
    return None


def _store_with_a_move(state: State, tips: _Tips) -> None:
    """Only when the saved game is written, so that looking and reviewing still store nothing."""
    has_moved_on = tips.not_stored and not state.moment.tip and state.play_mode.is_saved
    if has_moved_on and state.saves.was_just_saved(state.attempt):
        this_browser.add_tips_given(state.store, tips.not_stored)
        tips.not_stored.clear()


def _explained_elsewhere(state: State) -> set[str]:
    taught = (terms for name, terms in _TAUGHT_BY.items() if progress.is_done(state.store, name))
    return this_browser.tips_given(state.store).union(*taught)


def _due(given: _Given, screen: Screen, explained: Set[str]) -> list[str]:
    """A message has its words and one mark explained. An empty bar takes words, or else a mark."""
    shown = (_words_shown(screen) | _marks_shown(screen)) - explained

    def among(names: Sequence[str]) -> list[str]:
        return [name for name in names if name in shown]

    if screen.controls.name == "learn":
        return among(_AT_ONCE)
    if screen.message.text:
        return among(_AT_ONCE) + ([] if given.is_about_a_message else among(_WITH_A_MESSAGE)[:1])
    return among(_AT_ONCE) or ([] if given.names else among(_BY_THEMSELVES)[:1])


def _sentence(name: str, position: Position) -> str:
    if name == "buried twin" and (card := _with_a_buried_twin(position)) is not None:
        return _(BURIED_TWIN).format(card=label(card), plait=pile_name(position.game, "plait"))
    return _(TIPS[name])


def _with_a_buried_twin(position: Position) -> Card | None:
    """A card that would take the only place open to its twin in the plait.

    The twin rule never holds back one in the plait or a corner, so neither does this.
    """
    for move in engine.home_moves(position):
        card = position.piles[move.source][-1]
        if move.source in ("plait", *CORNERS) or twin_of(card) not in position.piles.get(
            "plait", ()
        ):
            continue
        if any(face(card) not in engine.wanted(position, pile) for pile in rivals(position, move)):
            return card
    return None


def _words_shown(screen: Screen) -> set[str]:
    """Those of the message, if there is one, and else those of the table and the track."""
    position, game, message = screen.position, screen.position.game, screen.message
    if message.text:
        return {*terms_in(message.reason), *message.terms}
    shown = {"home", "par"} if screen.track else set()
    if screen.track and game.redeals != 0 and not game.no_waste:
        shown.add("redeal")
    if position.piles["stock"] and TRAITS.of(game).places_every_card:
        shown.add("reserve")
    if position.piles.get("plait") and game.pile_kind("plait") == "plait":
        shown.add("side")
    if screen.marks.get("risky") and _with_a_buried_twin(position) is not None:
        shown |= {"twins", "buried twin"}
    return shown


def _marks_shown(screen: Screen) -> set[str]:
    position = screen.position
    shown = {mark for mark, piles in screen.marks.items() if piles}
    if not any(screen.marks.get("to", ())):  # a draw has no dashed edge to explain
        shown.discard("from")
    if "selected" in shown and not screen.message.text:  # a drag, which is marked as a hint is
        shown.add("from")
    has_card_to_place = position.piles["stock"] and TRAITS.of(position.game).places_every_card
    if has_card_to_place and screen.marks.get("ready", set()) - {"stock"}:
        shown.add("cover")
    if position.game.batches and position.left_in_batch:
        shown.add("batch")
    if any(len(position.piles.get(pile, ())) > DEEP for pile in ("waste", *RESERVES)):
        shown.add("look")
    return shown
