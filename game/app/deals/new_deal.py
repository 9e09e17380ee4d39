"""New deals, by chance or by number, and what is said of a deal before its first move."""

from game.app.command import Buttons, Command, DialogCommand
from game.app.deals import changing, day_table, dealing
from game.app.jobs.kinds import FindDealJob
from game.app.screen import Action, Message
from game.app.state import State
from game.play.automatic import last_decision
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.record import read_deal_number
from game.play.winnable import has_levels
from game.store.saves import Slot
from game.view.dialogs.new_deal import NewDialog
from game.words import _
from game.words.sentences import as_sentence


class ShowNew(Command):
    def run(self, state: State) -> None:
        def refresh(shown: NewDialog) -> NewDialog:
            if not state.store.has_changed():
                return shown.but(settings=state.settings)
            return _dialog(state).but(number=shown.number, error=shown.error)

        state.open(_dialog(state), refresh)


def _dialog(state: State) -> NewDialog:
    game = state.history.deal.game
    can_restart = last_decision(state.history, state.settings.autoplay) is not None
    cost = changing.cost_of_replacing(state, Slot(game))
    return NewDialog(state.settings, has_levels(game), can_restart, cost)


class NewDeal(Command):
    closes_dialog = False  # it first reads what the player has been told there

    def run(self, state: State) -> None:
        shown, deal = state.dialog_as(NewDialog), state.history.deal
        state.clear_notice()
        state.close_dialog()
        attempt = dealing.new_attempt(state, deal.game, but=deal.number)
        changing.offer(state, attempt, agreed=shown.cost if shown else "")


class DealByNumber(DialogCommand):
    text: str

    def run(self, state: State) -> None:
        try:
            number = read_deal_number(self.text)
        except RecordError as error:
            if shown := state.dialog_as(NewDialog):
                state.update_dialog(shown.but(number=self.text, error=as_sentence(str(error))))
        else:
            state.close_dialog()
            day_table.open_deal(state, Deal.numbered(state.history.deal.game, number))


def has_better_deal(state: State) -> bool:
    """Whether a deal of the kind wanted is ready, while the fresh one on the table is not that."""
    if not _falls_short(state):
        return False
    deal = state.history.deal
    return bool(state.dealer.unplayed(deal.game, deal.number, dealing.level_for(state, deal.game)))


def _falls_short(state: State) -> bool:
    """Whether the page has dealt, and not the kind of deal that the settings ask for."""
    attempt = state.attempt
    if attempt.is_begun or not (attempt.is_dealt_by_chance and state.play_mode.is_saved):
        return False
    if level := dealing.level_for(state, attempt.history.deal.game):
        return attempt.level != level
    return state.settings.winnable_deals and not attempt.winnable


def message(state: State, is_better_ready: bool) -> Message | None:
    game = state.history.deal.game
    if not _falls_short(state):
        return None
    if level := dealing.level_for(state, game):
        return _about_the_level(level, is_better_ready)
    return _about_winnable_deals(state, is_better_ready) if game.is_house else None


def _about_the_level(level: str, is_better_ready: bool) -> Message:
    if is_better_ready:
        texts = {
            "easy": _("An easy deal is ready now."),
            "medium": _("A medium deal is ready now."),
            "hard": _("A hard deal is ready now."),
        }
        return Message(texts[level], actions=(Action(_("Deal it"), NewDeal()),))
    texts = {
        "easy": _("No easy deal is ready yet."),
        "medium": _("No medium deal is ready yet."),
        "hard": _("No hard deal is ready yet."),
    }
    return Message(texts[level])


def _about_winnable_deals(state: State, is_better_ready: bool) -> Message:
    if is_better_ready:
        action = Action(_("Deal one that is"), NewDeal())
        return Message(_("This deal is not known to be winnable."), actions=(action,))
    if state.jobs.is_running(FindDealJob):
        return Message(_("This deal is not known to be winnable. Looking for one that is"), "busy")
    return Message(_("This deal is not known to be winnable."))


BUTTONS: Buttons = {
    "new": lambda press: ShowNew(),
    "new-deal": lambda press: NewDeal(),
    "deal-number": lambda press: DealByNumber(press.value),
}
