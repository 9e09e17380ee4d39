"""The rules in words. Every number and option comes from the catalogue, so they cannot drift."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.rules.catalogue import Game
from game.rules.options import PerFamily
from game.view.rules import history as rules_history
from game.view.rules.history import Grid
from game.view.rules.summary import NUMBERS


class Spoiler(NamedTuple):
    title: str
    text: str


Point = str | Spoiler | Grid


def sections(game: Game) -> dict[str, list[Point]]:
    goal, layout, play, tips = _WRITERS.of(game)
    found: dict[str, list[Point]] = {
        "Goal": [*goal(game)],
        "Layout": [*layout(game)],
        "Play": [*play(game), *_ending(game)],
        "Tips": [*tips(game)],
        "Other names": [", ".join(game.aliases) + "."] if game.aliases else [],
        "History": [*rules_history.HISTORY.get(game.id, ())],
        "Where the sources differ": [*rules_history.CHOICES.get(game.id, ())],
        "In records and links": [f"These rules are called {game.id}."] * game.is_house,
    }
    return {title: points for title, points in found.items() if points}


def _corner_goal(game: Game) -> Iterator[str]:
    if game.by_colour:
        yield "Build each of the four Aces up to a King, red on red and black on black."
    else:
        yield "Build four foundations up from Ace to King, whatever the suits."


def _plait_goal(game: Game) -> Iterator[str]:
    if game.building == "aces and kings":
        yield "Build four Aces up to Kings, and four Kings down to Aces, all in suit."
    else:
        way = "up or down" if game.building == "either way" else "up"
        yield f"Build eight foundations of thirteen cards, {way} in suit from the base rank. Ace and King are neighbours."


def _redeals(game: Game) -> str:
    if game.redeals is None:
        return "as often as you like"
    times = {1: "once", 2: "twice"}.get(game.redeals, f"{NUMBERS[game.redeals]} times")
    return f"{times}, which makes {NUMBERS[game.redeals + 1]} passes"


def _corner_layout(game: Game) -> Iterator[str]:
    start = "the four Aces are laid out on them" if game.by_colour else "they start empty"
    yield f"One pack. The foundations make a square in the centre, and {start}."
    yield "A reserve stands at each corner of a wider square, empty at first."
    yield "The other cards are the stock, whose top card is face up."


def _corner_play(game: Game) -> Iterator[str]:
    yield "Put the stock's card on any reserve, whatever lies there. It can leave only for a foundation, and only from the top."
    if not game.by_colour:
        yield "Any Ace starts any empty foundation."
    if game.batches:
        yield "Deal in batches of four. Reserves may be played home only between batches, or once the stock is empty. The stock's card never goes straight home."
    else:
        yield "The top card of a reserve or of the stock may go home at any time."
    if game.redeals:
        order = "the order 1, 2, 3, 4" if game.fixed_pick_up else "any order"
        yield f"When the stock is empty you may redeal {_redeals(game)}. Pick the reserves up in {order}; each comes out again unshuffled, oldest card first."
        yield f"The cards that you send home before the redeal are your first-pass score, out of {game.best_score}."
    else:
        yield "There is no redeal."


def _corner_tips(game: Game) -> Iterator[str | Spoiler]:
    if not game.redeals:
        yield "Put a card on one of the same rank or a little higher, so that it can leave first."
        yield "Give up one reserve to the Kings and Queens, and spare the others."
        yield "Never bury all four cards of a rank under higher ones."
        return
    yield "In the first pass, keep reserves 1 to 4 for K-10, 9-7, 6-4 and 3-A. Covering low cards matters little, as the redeal turns the piles over."
    yield "Break the pattern when that gets a card home now. Any reserve but the K-10 one may start with a card above its band."
    yield "A good first pass of Puss sends about half the cards home. Late in the second, give each high rank a pile of its own."
    yield Spoiler(
        "Spoiler: a sure way to win",
        "Sort the whole first pass strictly into the four bands, and pick them up highest first. "
        "No band has more than four ranks, so as each comes out again, every rank can have its own "
        "reserve. All four piles then run downwards, and the game cannot be lost. What remains is "
        "to see how high a first-pass score you dare to go for.",
    )


def _plait_layout(game: Game) -> Iterator[str]:
    plait, side, corner = map(game.noun, ("plait", "s1", "c1"))
    look = {
        "plait": "in a braid",
        "fans": "as seven fans of three with one card across",
        "fort": "in two files",
    }
    yield f"Two packs. The {plait} is {game.plait} cards, face up {look[game.shape]}. Only its last card is free."
    yield f"Round it lie four {corner}s and eight {side}s, of one card each."
    if game.building == "aces and kings":
        yield "An Ace and a King of each suit start the foundations."
    else:
        yield "The next card starts a foundation, and its rank is the base for all eight."
    yield f"The rest is the stock, {'with its top card face up' if game.no_waste else 'face down'}."


def _plait_play(game: Game) -> Iterator[str]:
    plait, side, corner = map(game.noun, ("plait", "s1", "c1"))
    turned = "stock" if game.no_waste else "waste"
    pack = "the stock" if game.no_waste else "the waste or the stock"
    yield f"Play home from the end of the {plait}, the {corner}s, the {side}s or the top of the {turned}. Nothing is built anywhere else."
    if game.building == "either way":
        yield "The first card built on a started foundation decides whether they all go up or all go down."
    if game.corners == "free":
        yield f"You may fill an empty {corner} from the {plait} or from {pack}, or leave it empty."
    else:
        then = f"may be filled like a {side}" if game.corners == "spare" else "stays empty"
        yield f"A played {corner} is refilled at once from the {plait}. When the {plait} is gone, it {then}."
    if game.automatic_sides:
        source = (
            "the stock" if game.no_waste else "the waste, or from the stock if the waste is empty"
        )
        yield f"A played {side} is refilled at once from {source}."
    else:
        yield f"You may fill an empty {side} from {pack}, now or later."
    if game.no_waste:
        yield f"There is no waste. Pass the stock's card to the bottom to see the next, {_redeals(game)}."
    elif game.redeals == 0:
        yield "Draw one card at a time onto the waste. There is no redeal."
    else:
        yield f"Draw one card at a time onto the waste. When the stock is empty, turn the waste over unshuffled, {_redeals(game)}."


def _ending(game: Game) -> Iterator[str]:
    yield "No card leaves a foundation, and you never have to play one there. You may look through any face-up pile."
    endless = (
        ", or when only turning the pack is left and none of its cards fits"
        if game.redeals is None
        else ""
    )
    yield f"The game is lost when no move is left{endless}. Undo always works."


def _plait_tips(game: Game) -> Iterator[str]:
    plait, side = game.noun("plait"), game.noun("s1")
    yield f"Read the {plait} first. If a card's twin is in there, playing it from elsewhere may take the place that the twin needs."
    yield f"Given the choice, play from the {plait} or a {game.noun('c1')}: either brings a buried card nearer."
    if game.automatic_sides and game.redeals is not None:
        yield f"A {side} card can wait. Play it when the waste shows a card that you will soon want."
    elif game.redeals is not None:
        yield f"An empty {side} is precious. Spend it on a card that is only a few ranks from home."
    if game.building == "either way":
        yield f"Before you set the direction, see which way the free end of the {plait} would come out."


_WRITERS = PerFamily[tuple[Callable[[Game], Iterator[Point]], ...]](
    corner=(_corner_goal, _corner_layout, _corner_play, _corner_tips),
    plait=(_plait_goal, _plait_layout, _plait_play, _plait_tips),
)
