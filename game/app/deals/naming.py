"""Keeping house rules under a name. One set of rules has one name."""

import unicodedata

from game.app.command import Buttons, DialogCommand
from game.app.deals import changing
from game.app.state import State
from game.rules.catalogue import GAMES, Game
from game.rules.names import game_name
from game.store import house_rules
from game.store.saves import Slot
from game.view.dialogs.house import HouseRules
from game.view.dialogs.question import Answer, Question
from game.view.rules.summary import summary
from game.words import _
from game.words.sentences import as_sentence, paragraph


class KeepRules(DialogCommand):
    """And play them. An empty name clears the one that they had."""

    name: str

    def run(self, state: State) -> None:
        if not (shown := state.dialog_as(HouseRules)):
            return
        draft, name = shown.draft, " ".join(self.name.split())
        if draft.is_house and (fault := _fault_in(name, draft)):
            state.update_dialog(shown.but(error=as_sentence(fault)))
        elif question := _question(state, shown.but(name=name, error=""), name):
            state.open(question)
        else:
            _keep(state, draft, name)


def _fault_in(name: str, draft: Game) -> str | None:
    """Beyond what a stored name is checked for."""
    if fault := house_rules.fault_in_name(name):
        return fault
    seen = house_rules.as_it_looks(name)
    if name and not any(unicodedata.category(sign)[0] in "LNPS" for sign in seen):
        return _("the name has nothing in it that can be seen")
    taken = [game_name(draft)]
    for game in GAMES.values():
        taken += [game_name(game), game.name, *game.aliases]
    if seen in map(house_rules.as_it_looks, taken):
        return _("another game has that name")
    return None


def _question(state: State, shown: HouseRules, name: str) -> Question | None:
    """If the name typed would be dropped, or would change one that is kept."""
    draft, back = shown.draft, Answer("cancel", _("Cancel"), lambda: state.open(shown))
    if not name:
        return None
    if not draft.is_house:
        text = _("These are the rules of {game}, so they cannot be called “{name}”.")
        play = Answer("play", _("Play it"), lambda: _keep(state, draft, ""))
        text = text.format(game=game_name(draft), name=name)
        return Question(_("These rules have a name already"), text, (back, play))
    old_name, other = house_rules.own_name(state.store, draft), _other_with(state, name, draft)
    changes = []
    if old_name and old_name != name:
        text = _("You keep these rules as “{old}”, which would become “{name}”.")
        changes.append(text.format(old=old_name, name=name))
    if other:
        changes.append(_("“{name}” is now the name of other rules.").format(name=name))
        changes.append(as_sentence(summary(other)))
        changes.append(_("They would lose that name. Their game and results stay."))
    if not changes:
        return None
    rename = Answer("rename", _("Use this name"), lambda: _keep(state, draft, name))
    title = _("Call these rules “{name}”?").format(name=name)
    return Question(title, paragraph(*changes), (back, rename))


def _other_with(state: State, name: str, draft: Game) -> Game | None:
    others = (game for game in house_rules.kept_as(state.store, name) if game != draft)
    return next(others, None) if name else None


def _keep(state: State, draft: Game, name: str) -> None:
    if draft.is_house:
        is_renamed = name != house_rules.own_name(state.store, draft)
        if is_renamed and (other := _other_with(state, name, draft)):
            house_rules.forget(state.store, other)
        house_rules.keep(state.store, draft, name)
    state.close_dialog()
    changing.switch(state, Slot(draft))


BUTTONS: Buttons = {"house-keep": lambda press: KeepRules(press.value)}
