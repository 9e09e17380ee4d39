"""New deals, by chance or by number, and what is said of a deal before its first move."""

from game.app.command import Buttons, Command
from game.app.deals import changing, day_table, dealing
from game.app.jobs.kinds import FindDealJob
from game.app.screen import Action, Message
from game.app.state import State
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.record import read_deal_number
from game.play.settings import LEVEL_NAMES, Settings
from game.play.winnable import has_levels
from game.view.dialogs.new_deal import DealNumber
from game.view.results.targets import to_beat_sentence
from game.words import _
from game.words.sentences import as_sentence


class _Dealt:
    by_new: Attempt | None = None  # only then are the other levels offered


class NewDeal(Command):
    def run(self, state: State) -> None:
        deal = state.history.deal
        attempt = state.part(_Dealt).by_new = dealing.new_attempt(state, deal.game, but=deal.number)
        changing.offer(state, attempt)


class DealAtLevel(Command):
    level: str

    def run(self, state: State) -> None:
        state.change(Settings.level, self.level)
        state.follow_ups.append(NewDeal())


def has_better_deal(state: State) -> bool:
    """Whether a deal of the kind wanted is ready, while the fresh one on the table is not that."""
    if not (_is_fresh(state) and _falls_short(state)):
        return False
    deal = state.history.deal
    return bool(state.dealer.unplayed(deal.game, deal.number, dealing.level_for(state, deal.game)))


def message(state: State, is_better_ready: bool) -> Message | None:
    attempt, game = state.attempt, state.history.deal.game
    if attempt.to_beat and not attempt.is_begun:
        return Message(to_beat_sentence(attempt.to_beat))
    if not _is_fresh(state):
        return None
    if attempt is state.part(_Dealt).by_new and has_levels(game):
        return _about_levels(state, is_better_ready)
    if game.is_house and attempt.is_dealt_by_chance and _falls_short(state):
        return _about_winnable_deals(state, is_better_ready)
    return None


def _is_fresh(state: State) -> bool:
    return state.play_mode.is_saved and not state.attempt.is_begun and not state.attempt.day


def _falls_short(state: State) -> bool:
    """Whether the deal is not of the kind that the settings ask for."""
    attempt = state.attempt
    if level := dealing.level_for(state, attempt.history.deal.game):
        return attempt.level != level
    return state.settings.winnable_deals and not attempt.winnable


def _about_winnable_deals(state: State, is_better_ready: bool) -> Message:
    if is_better_ready:
        action = Action(_("Deal one that is"), NewDeal())
        return Message(_("This deal is not known to be winnable."), actions=(action,))
    if state.jobs.is_running(FindDealJob):
        return Message(_("This deal is not known to be winnable. Looking for one that is"), "busy")
    return Message(_("This deal is not known to be winnable."))


def _about_levels(state: State, is_better_ready: bool) -> Message:
    wanted = state.settings.level
    offered = [level for level in LEVEL_NAMES if level != wanted]
    if wanted == "any" or not _falls_short(state):
        texts = {
            "any": _("New deal. Or try:"),
            "easy": _("Easy deal. Or try:"),
            "medium": _("Medium deal. Or try:"),
            "hard": _("Hard deal. Or try:"),
        }
    elif is_better_ready:
        offered = [wanted]
        texts = {
            "easy": _("An easy deal is ready now."),
            "medium": _("A medium deal is ready now."),
            "hard": _("A hard deal is ready now."),
        }
    else:
        texts = {
            "easy": _("No easy deal is ready yet. Or try:"),
            "medium": _("No medium deal is ready yet. Or try:"),
            "hard": _("No hard deal is ready yet. Or try:"),
        }
    actions = tuple(
        Action(_("Deal it") if level == wanted else _(LEVEL_NAMES[level]), DealAtLevel(level))
        for level in offered
    )
    return Message(texts[wanted], actions=actions)


class AskForNumber(Command):
    def run(self, state: State) -> None:
        state.open(DealNumber(str(state.history.deal.number or "")))


class DealByNumber(Command):
    text: str

    def run(self, state: State) -> None:
        try:
            number = read_deal_number(self.text)
        except RecordError as error:
            state.open(DealNumber(self.text, as_sentence(str(error))))
        else:
            day_table.open_deal(state, Deal.numbered(state.history.deal.game, number))


BUTTONS: Buttons = {
    "new-deal": lambda press: NewDeal(),
    "deal-by-number": lambda press: AskForNumber(),
    "deal-number": lambda press: DealByNumber(press.value),
}
