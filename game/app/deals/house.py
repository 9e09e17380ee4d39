"""The dialog that makes house rules, and their rules page."""

from game.app.deals import changing as games
from game.app.jobs.queue import ESTIMATE
from game.app.screen import Dialog
from game.app.state import State
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id, with_options
from game.solver.answer import Verdict
from game.store import house_rules
from game.view.controls import options_markup


def start_from(state: State, game_id: str) -> None:
    from game.view.dialogs import house as page  # not at start-up

    base = game_by_id(game_id) or state.table.position.game
    bases = dict.fromkeys([*GAMES.values(), *house_rules.kept(state.store), base])
    markup = {
        "house-base": options_markup({each.id: state.name_of(each) for each in bases}),
        "house-options": page.options_form(base),
    }
    values = {"house-base": base.id, "house-name": house_rules.own_name(state.store, base) or ""}
    state.dialog = Dialog("house", markup=markup, values=values)
    _show_draft(state, base)


def change(state: State, option: str) -> None:
    """The latest choice holds, and brings with it whatever it needs."""
    if not (draft := _draft(state)):
        return
    needed = {"pickup-fixed": ["redeals-1"]}.get(option, [])
    if draft.no_waste and option.startswith("redeals") and option != "redeals-unlimited":
        needed = ["waste-yes"]
    _show_draft(state, with_options(draft, [option, *needed]))


def estimate(state: State) -> None:
    from game.view.dialogs.house import estimate_text

    verdicts: dict[int, Verdict] = {}  # by deal, as a worker that is replaced starts again

    def say(text: str) -> None:
        state.amend("house", {"house-estimate": text})

    def add(more: list[tuple[int, Verdict]]) -> None:
        verdicts.update(more)
        say(estimate_text([*verdicts.values()], is_final=False))

    if draft := _draft(state):
        add([])
        state.jobs.ask(
            ESTIMATE,
            {"game": draft.id},
            lambda _: say(estimate_text([*verdicts.values()], is_final=True)),
            lambda: say("The solver could not start. You can ask again."),
            add,
        )


def keep_estimating(state: State) -> None:
    if ESTIMATE in state.jobs and not _draft(state):
        state.jobs.cancel(ESTIMATE)


def keep(state: State, name: str) -> None:
    """And play. With no name typed, any that these rules have already stands."""
    if not (draft := _draft(state)):
        return
    name = " ".join(name.split())
    if draft.is_house:
        if fault := house_rules.fault_in_name(name):
            state.amend("house", {"house-error": f"Sorry: {fault}."})
            return
        house_rules.keep(state.store, draft, name or house_rules.own_name(state.store, draft) or "")
    state.dialog = None
    games.switch(state, draft)


def forget(state: State) -> None:
    if draft := _draft(state):
        house_rules.forget(state.store, draft)
        games.choose(state)


def show_rules(state: State, game_id: str) -> None:
    """static/rules.html has the catalogue's. Only house rules have to be written here."""
    game, article = game_by_id(game_id) or state.mode.position.game, ""
    if game.is_house:
        from game.view.rules.article import article_markup

        article = article_markup(game, state.name_of(game))
    state.dialog = Dialog("rules", markup={"own-rules": article}, subject=game.id)


def _draft(state: State) -> Game | None:
    dialog = state.open_dialog("house")
    return game_by_id(dialog.subject) if dialog else None


def _show_draft(state: State, draft: Game) -> None:
    from game.view.dialogs import house as page

    assert isinstance(state.dialog, Dialog)
    state.jobs.cancel(ESTIMATE)
    own_name = house_rules.own_name(state.store, draft)
    markup = {**state.dialog.markup, "house-summary": page.summary_markup(draft, own_name)}
    state.dialog = state.dialog._replace(markup=markup, subject=draft.id)
    texts = {
        "house-estimate": "",
        "house-error": "",
        "house-keep": "Keep and play" if draft.is_house else "Play it",
        "house-forget": "" if own_name is None else "Forget",
    }
    state.amend("house", texts, page.chosen(draft))
