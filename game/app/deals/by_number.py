"""Dealing by number."""

from game.app.command import Buttons, Command
from game.app.deals import day_table
from game.app.state import State
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.record import read_deal_number
from game.view.dialogs.deal_number import DealNumber
from game.words.sentences import as_sentence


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
    "deal-by-number": lambda press: AskForNumber(),
    "deal-number": lambda press: DealByNumber(press.value),
}
