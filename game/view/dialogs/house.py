"""The dialog that makes house rules, as markup and words."""

from collections.abc import Sequence
from html import escape

from game.play.statistics import wilson_interval
from game.rules.catalogue import Game
from game.rules.options import OPTIONS, PerFamily
from game.view.controls import options_markup
from game.view.rules.diagram import miniature
from game.view.rules.history import WHOSE
from game.view.rules.summary import summary
from game.view.table.labels import counted

# Each option's title, and then its choices in the order of game.rules.options.
_WORDS = PerFamily[dict[str, tuple[str, ...]]](
    corner={
        "building": ("Foundations", "Up by colour", "Up in any suit"),
        "dealing": ("Dealing", "In fours", "Singly"),
        "redeals": ("Redeals", "None", "One"),
        "pickup": ("Pick-up", "In any order", "In a fixed order"),
    },
    plait={
        "redeals": ("Redeals", "None", "One", "Two", "Three", "Four", "No limit"),
        "plait": ("Centre", "A plait of 20", "A garrison of 21", "Fans of 22"),
        "corners": ("Corners", "Refilled at once", "Free to fill", "Spare at the end"),
        "sides": ("Sides", "Filled by you", "Filled at once"),
        "building": ("Foundations", "Up", "Up or down", "Aces up, Kings down"),
        "waste": ("Waste", "Yes", "No"),
    },
)


def _element(game: Game, option: str) -> str:
    return f"house-{game.family}-{option}"


def options_form(game: Game) -> str:
    rows = []
    for name, option in OPTIONS.of(game).items():
        title, *labels = _WORDS.of(game)[name]
        choices = {f"{name}-{word}": each for word, each in zip(option.values, labels, strict=True)}
        rows.append(
            f'<label><span>{title}</span><select id="{_element(game, name)}" '
            f'data-input="house-option">{options_markup(choices)}</select></label>'
        )
    return "".join(rows)


def chosen(game: Game) -> dict[str, str]:
    """The value of each select, by its id."""
    return {_element(game, name): f"{name}-{word}" for name, word in game.options.items()}


def summary_markup(game: Game, own_name: str | None) -> str:
    if not game.is_house:
        known = f"These are the rules of <b>{escape(game.name)}</b>, {WHOSE[game.id]}."
    elif own_name is not None:
        known = f"You keep these as <b>{escape(own_name or game.name)}</b>."
    else:
        known = "None of the games here has these rules."
    return f"{miniature(game)}<p>{summary(game)}. {known}</p>"


def estimate_text(verdicts: Sequence[str], *, is_final: bool) -> str:
    """A deal that the solver left undecided may be winnable, which widens the range."""
    if not verdicts:
        return "The solver is trying a sample of deals…"
    total, won, unknown = len(verdicts), verdicts.count("winnable"), verdicts.count("unknown")
    low, high = wilson_interval(won, total)[0], wilson_interval(won + unknown, total)[1]
    counts = f"{won} winnable, {total - won - unknown} lost, {unknown} undecided"
    if not is_final:
        return f"Of {counted(total, 'deal')} so far: {counts}…"
    share = f"{low:.0%} to {high:.0%}"
    return f"Of {total} deals: {counts}. So {share} of all deals are likely to be winnable."
