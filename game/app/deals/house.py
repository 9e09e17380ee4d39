"""The list of games, and making house rules to add to it."""

from typing import Literal

from game.app import questions
from game.app.command import Buttons, Command, DialogCommand
from game.app.deals import changing
from game.app.jobs.kinds import EstimateJob
from game.app.state import State
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id, with_options
from game.solver.answer import Verdict
from game.store import house_rules
from game.store.saves import Slot, is_under_way
from game.view.dialogs.chooser import Chooser
from game.view.dialogs.house import Estimate, HouseRules
from game.view.dialogs.question import Answer, Question
from game.words import _


class ShowChooser(Command):
    def run(self, state: State) -> None:
        own = {game: state.name_of(game) for game in house_rules.listed(state.store)}
        begun = [each for each in (*GAMES.values(), *own) if is_under_way(state.store, Slot(each))]
        state.open(Chooser(state.history.deal.game, own, begun))


class DraftRules(Command):
    """A name that has been typed outlasts a change of the game to start from."""

    closes_dialog = False

    base: Game | None = None  # by default, the game on the table

    def run(self, state: State) -> None:
        base = self.base or state.history.deal.game
        games = [*GAMES.values(), *house_rules.kept(state.store), base]
        bases = {game: state.name_of(game) for game in games}
        name = house_rules.own_name(state.store, base)
        dialog = HouseRules(bases, base, draft=base, own_name=name, name=name or "")
        if (shown := state.dialog_as(HouseRules)) and shown.is_name_typed and shown.name:
            dialog = dialog.but(name=shown.name, is_name_typed=True)
        state.open(dialog)


class TypeName(DialogCommand):
    name: str

    def run(self, state: State) -> None:
        if shown := state.dialog_as(HouseRules):
            state.update_dialog(shown.but(name=self.name, is_name_typed=True))


class ChooseOption(DialogCommand):
    """The latest choice holds, and brings with it whatever it needs."""

    option: str  # as an id spells it, such as "redeals-2"

    def run(self, state: State) -> None:
        if not (shown := state.dialog_as(HouseRules)):
            return
        options, limits_redeals = [self.option], self.option.startswith("redeals")
        if self.option == "pickup-fixed":
            options.append("redeals-1")
        elif shown.draft.no_waste and limits_redeals and self.option != "redeals-unlimited":
            options.append("waste-yes")
        elif shown.draft.no_waste and self.option == "waste-yes" and shown.redeals_with_waste:
            options.append(shown.redeals_with_waste)
        if self.option == "waste-no" and not shown.draft.no_waste:
            shown = shown.but(redeals_with_waste=f"redeals-{shown.draft.options['redeals']}")
        draft = with_options(shown.draft, options)
        name = house_rules.own_name(state.store, draft)
        state.jobs.cancel(EstimateJob)
        if name and not shown.name:  # or keeping these rules would clear their name
            shown = shown.but(name=name, is_name_typed=False)
        state.update_dialog(shown.but(draft=draft, own_name=name, estimate=None, error=""))


class EstimateWinnable(DialogCommand):
    def run(self, state: State) -> None:
        verdicts: dict[int, Verdict] = {}  # by deal, as a worker that is replaced starts again

        def show(status: Literal["working", "done", "failed"]) -> None:
            if shown := state.dialog_as(HouseRules):
                state.update_dialog(shown.but(estimate=Estimate([*verdicts.values()], status)))

        def add(part: tuple[int, Verdict]) -> None:
            number, verdicts[number] = part
            show("working")

        if shown := state.dialog_as(HouseRules):
            show("working")
            job = EstimateJob(shown.draft.id)
            state.jobs.ask(job, lambda _: show("done"), lambda: show("failed"), add)


class ForgetRules(DialogCommand):
    def run(self, state: State) -> None:
        if not (shown := state.dialog_as(HouseRules)):
            return
        game = shown.draft

        def forget() -> None:
            house_rules.forget(state.store, game)
            state.follow_ups.append(ShowChooser())

        def give_up_and_forget() -> None:
            changing.give_up(state, Slot(game))
            forget()

        def word() -> Question | None:
            if not (cost := changing.cost_of_replacing(state, Slot(game))):
                return None
            back = Answer("cancel", _("Cancel"), lambda: state.open(shown))
            answers = back, Answer("forget", _("Give it up"), give_up_and_forget)
            return Question(_("Forget these rules, and the game in progress?"), cost, answers)

        if word():
            questions.ask(state, word)
        else:
            forget()


BUTTONS: Buttons = {
    "choose-game": lambda press: ShowChooser(),
    "house": lambda press: DraftRules(game_by_id(press.value)),
    "house-option": lambda press: ChooseOption(press.value),
    "house-name": lambda press: TypeName(press.value),
    "house-estimate": lambda press: EstimateWinnable(),
    "house-forget": lambda press: ForgetRules(),
}
