"""Explaining each mark once, when the player first sees it."""

from game.app.screen import Screen
from game.app.state import State
from game.rules.catalogue import RESERVES, TRAITS
from game.store import this_browser
from game.view.table.legend import LEGEND
from game.words import N_, _

DEEP = 8  # cards in a pile, from which it is worth looking through
TIPS = {
    "reserve": N_("Tap one of the four reserves, in the corners, to put the stock's card there."),
    "cover": N_("To cover a card that can go home, tap the stock's card first."),
    "par": N_(
        "Par is the result to aim for on this deal. Equal it for silver, or beat it for gold."
    ),
    "look": N_("Tap a foundation to look through the piles."),
    **LEGEND,
}
# A message makes these marks, so they are explained beside it. The others wait for an empty bar.
_WITH_A_MESSAGE = ("blocking", "slip", "from")
_BY_THEMSELVES = (
    "from",
    "risky",
    "safe",
    "waiting",
    "reserve",
    "cover",
    "twin",
    "batch",
    "par",
    "look",
)


class _Tips:
    """For as long as the page is open."""

    def __init__(self) -> None:
        self.explained: set[str] = set()
        self.not_stored: set[str] = set()


class _Given:
    """For one position."""

    mark = ""


def give_if_due(state: State, screen: Screen) -> None:
    """A tip stays until the position changes, or a hint is given."""
    tips = state.part(_Tips)
    _store_with_a_move(state, tips)
    is_busy = screen.dialog or screen.ending or screen.controls.name == "watch"
    if is_busy or state.is_hidden or state.mode.is_teaching:
        return
    given = state.moment.part(_Given)
    if (
        screen.message.tone == "hint" or screen.message.actions
    ) and given.mark not in _WITH_A_MESSAGE:
        state.moment.tip = ""  # the player has turned to something else
    unexplained = _marks_shown(screen) - tips.explained
    due = [mark for mark in _allowed(state, screen) if mark in unexplained]
    if due:  # another tab or an earlier visit may have explained them
        tips.explained |= this_browser.tips_given(state.store)
    if mark := next((each for each in due if each not in tips.explained), ""):
        state.moment.tip, given.mark = _(TIPS[mark]), mark
        tips.explained.add(mark)
        tips.not_stored.add(mark)


def _store_with_a_move(state: State, tips: _Tips) -> None:
    """Only when the saved game is written, so that looking and reviewing still store nothing."""
    has_moved_on = tips.not_stored and not state.moment.tip and state.play_mode.is_saved
    if has_moved_on and state.saves.was_just_saved(state.attempt):
        this_browser.add_tips_given(state.store, tips.not_stored)
        tips.not_stored.clear()


def _allowed(state: State, screen: Screen) -> tuple[str, ...]:
    """In order of priority. A position gets one tip by itself, and one with a message."""
    given = state.moment.part(_Given).mark
    if screen.message.text:
        return () if given in _WITH_A_MESSAGE else _WITH_A_MESSAGE
    return () if given else _BY_THEMSELVES


def _marks_shown(screen: Screen) -> set[str]:
    position = screen.position
    shown = {mark for mark, piles in screen.marks.items() if piles}
    if not any(screen.marks.get("to", ())):  # a draw has no dashed edge to explain
        shown.discard("from")
    if "selected" in shown and not screen.message.text:  # a drag, which is marked as a hint is
        shown.add("from")
    if position.piles["stock"] and TRAITS.of(position.game).places_every_card:
        shown.add("reserve")
        if screen.marks.get("ready", set()) - {"stock"}:
            shown.add("cover")
    if position.game.batches and position.left_in_batch:
        shown.add("batch")
    if screen.track and screen.track.par.text:
        shown.add("par")
    if any(len(position.piles.get(pile, ())) > DEEP for pile in ("waste", *RESERVES)):
        shown.add("look")
    return shown
