"""The list of games, and making house rules to add to it."""

from typing import Literal

from game.app.command import Buttons, Command, DialogCommand
from game.app.jobs.kinds import EstimateJob
from game.app.state import State
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id, with_options
from game.solver.answer import Verdict
from game.store import house_rules
from game.view.dialogs.chooser import Chooser
from game.view.dialogs.house import Estimate, HouseRules


class ShowChooser(Command):
    def run(self, state: State) -> None:
        own = {game: state.name_of(game) for game in house_rules.kept(state.store)}
        state.open(Chooser(state.history.deal.game, own))


class DraftRules(Command):
    base: Game | None = None  # by default, the game on the table

    def run(self, state: State) -> None:
        base = self.base or state.history.deal.game
        games = [*GAMES.values(), *house_rules.kept(state.store), base]
        bases = {game: state.name_of(game) for game in games}
        name = house_rules.own_name(state.store, base)
        state.open(HouseRules(bases, base, draft=base, own_name=name, first_name=name or ""))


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
        if shown := state.dialog_as(HouseRules):
            house_rules.forget(state.store, shown.draft)
            state.follow_ups.append(ShowChooser())


BUTTONS: Buttons = {
    "choose-game": lambda press: ShowChooser(),
    "house": lambda press: DraftRules(game_by_id(press.value)),
    "house-option": lambda press: ChooseOption(press.value),
    "house-estimate": lambda press: EstimateWinnable(),
    "house-forget": lambda press: ForgetRules(),
}
