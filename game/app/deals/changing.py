"""Changing what is on the table, never at the silent cost of a game."""

from collections.abc import Callable

from game.app import result_text
from game.app.modes import Learning, Looking, Playing, PlayMode
from game.app.saving import saves as saving
from game.app.screen import Dialog, Message, Question
from game.app.state import State
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_deal_number, write_link
from game.play.results import is_at_stake
from game.rules.catalogue import GAMES, Game
from game.store import house_rules
from game.store.results import counted_result_of, result_of
from game.store.settings import change_setting
from game.view import lessons as guide


def choose(state: State) -> None:
    from game.view.dialogs.chooser import chooser_markup  # not at start-up

    own = {game: state.name_of(game) for game in house_rules.kept(state.store)}
    markup = chooser_markup(state.table.position.game, own)
    state.dialog = Dialog("games", markup={"game-list": markup})


def switch(state: State, game: Game) -> None:
    """Resume this game, or deal it. The game that is left stays saved."""
    resume(state, game)
    state.saves.make_current(game)


def resume(state: State, game: Game) -> None:
    _sit_at(state, _table_of(state, game) or state.saved_table(game))
    saving.save(state)


def new_deal(state: State) -> None:
    deal = state.table.history.deal
    state.just_dealt = state.new_attempt(deal.game, but=deal.number)
    offer(state, state.just_dealt)


def deal_at_level(state: State, level: str) -> None:
    state.settings = change_setting(state.store, "level", level)
    new_deal(state)


def take_up(state: State, deal: Deal) -> bool:
    """Go on with this deal if it is under way, and return True. Else offer it."""
    saved = _saved(state, deal.game)
    if saved and saved.history.deal == deal and saved.history.status == "playing":
        switch(state, deal.game)
        return True
    offer(state, state.dealer.attempt_at(History(deal)))
    return False


def ask_number(state: State) -> None:
    _show_number(state, str(state.table.history.deal.number or ""))


def deal_number(state: State, text: str) -> None:
    try:
        deal = Deal.numbered(state.table.position.game, read_deal_number(text))
    except RecordError as error:
        _show_number(state, text, f"Sorry: {error}.")
    else:
        offer(state, state.dealer.attempt_at(History(deal)))


def _show_number(state: State, text: str, error: str = "") -> None:
    state.dialog = Dialog("number", texts={"number-error": error}, values={"deal-number": text})


def learn(state: State, game_id: str) -> None:
    decline_guide(state, game_id)
    deal = Deal.numbered(GAMES[game_id], guide.DEALS[game_id])
    _practise(state, Learning(Attempt(History(deal))))


def decline_guide(state: State, game_id: str) -> None:
    state.settings = change_setting(state.store, f"{game_id}_guide_offered", True)


def offer(state: State, attempt: Attempt, *, source: str = "", warning: str = "") -> None:
    """Put this in place of its game's save, asking first if that costs anything.

    `source` is "link" or "record" for a game from outside, which may be only looked at.
    """
    new, game = attempt.history, attempt.history.deal.game
    saved = _saved(state, game)
    is_a_challenge = attempt.to_beat and not new.moves  # which a game under way can take up
    if (
        saved
        and saved.history.deal == new.deal
        and (is_a_challenge or saved.history.moves == new.moves)
    ):
        switch(state, game)
        if attempt.to_beat:
            state.table.attempt.to_beat = attempt.to_beat
            saving.save(state)
            state.notice = Message(result_text.to_beat(attempt.to_beat))
        return
    asked_about = saved and saved.history.deal

    def question() -> Question | None:
        saved = _saved(state, game)
        if not source and (saved and saved.history.deal) != asked_about:
            return None  # another tab has dealt already
        cost = _cost_of_replacing(state, saved)
        answers: dict[str, Callable[[], object] | None] = {"Keep playing": None}
        holds = link = ""
        if source:
            holds = f"The {source} holds {state.name_of(game)}: {result_text.progress(new)}."
            link = write_link(new, with_moves=True, to_beat=attempt.to_beat)
            answers["Just look"] = lambda: _practise(state, Looking(attempt))
        answers["Give it up" if cost else "Play it"] = lambda: _begin(state, attempt)
        title = "Replace the game in progress?" if cost else "Play this game?"
        text = " ".join(filter(None, (holds, cost, warning)))
        return Question(title, text, answers, question, link)

    if warning or _cost_of_replacing(state, saved):
        state.dialog = question()
    else:
        _begin(state, attempt)


def _cost_of_replacing(state: State, saved: Attempt | None) -> str:
    if saved and is_at_stake(saved, counted_result := counted_result_of(state.store, saved)):
        return result_text.cost_of_giving_up(
            saved, counted_result, state.name_of(saved.history.deal.game)
        )
    return ""


def _begin(state: State, attempt: Attempt) -> None:
    deal = attempt.history.deal
    if old := _saved(state, deal.game):
        saving.record(state, old)
    if result_of(state.store, deal) or (old and old.history.turns and old.history.deal == deal):
        attempt.help.add("retry")
    if deal.game.is_house and house_rules.own_name(state.store, deal.game) is None:
        house_rules.keep(state.store, deal.game, "")  # so that the chooser leads back to it
    _sit_at(state, Playing(attempt))
    saving.save_as_played(state)


def _practise(state: State, table: PlayMode) -> None:
    _sit_at(state, table)
    saving.save(state)


def _sit_at(state: State, table: PlayMode) -> None:
    if table is not state.table:
        state.cue("deal")
        state.cue("announce", f"{state.name_of(table.position.game)}, {table.history.deal.title}")
    state.show(table)


def _table_of(state: State, game: Game) -> PlayMode | None:
    """The table, brought up to date, if this game's save is what is on it."""
    if isinstance(state.table, Playing) and state.table.position.game == game:
        saving.follow_other_tab(state)
        return state.table
    return None


def _saved(state: State, game: Game) -> Attempt | None:
    table = _table_of(state, game)
    return table.attempt if table else state.saves.peek(game)
