"""Leaving a review, to play on from the position that it shows."""

from game.app import result_text
from game.app.deals import changing as games
from game.app.modes import Playing, Reviewing
from game.app.saving import saves as saving
from game.app.screen import Question
from game.app.state import State
from game.app.table import moves as turns
from game.play.history import History
from game.store.results import counted_result_of


def play_on(state: State, reviewing: Reviewing) -> None:
    table, deal = reviewing.table, reviewing.played.deal
    moves = reviewing.line.moves[: reviewing.index]
    own, borrowed = moves[: reviewing.own_moves], moves[reviewing.own_moves :]

    def warning() -> str:
        return result_text.cost_of_borrowing(counted_result_of(state.store, attempt), "the review")

    def question() -> Question | None:
        if saving.follow_other_tab(state) or state.mode is not reviewing:
            return None
        answers = {"Cancel": None, "Play from here": go_on}
        return Question("Play on from the review's moves?", warning(), answers, question)

    def go_on() -> None:
        state.show(table)
        turns.rewind(state, len(own))
        if borrowed:
            turns.play(state, borrowed, borrowed=True)

    if reviewing.played is not table.history:
        attempt = state.dealer.attempt_at(History(deal))
        for index, move in enumerate(moves):
            attempt.play([move], borrowed=index >= len(own))
        attempt.timed = not moves
        attempt.help.add("retry")
        games.offer(state, attempt, warning=warning() if borrowed else "")
    elif not saving.follow_other_tab(state):
        attempt = table.attempt
        if borrowed and isinstance(table, Playing) and attempt.counts_at(len(own)):
            state.dialog = question()
        else:
            go_on()
