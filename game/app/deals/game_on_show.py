"""The name in the header. For house rules it is in storage, where the player may change it."""

from game.app.state import State


class _Shown:
    name = ""


def read_name(state: State) -> None:
    state.part(_Shown).name = state.name_of(state.mode.line.deal.game)


def name(state: State) -> str:
    return state.part(_Shown).name
