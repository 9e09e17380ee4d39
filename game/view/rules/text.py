"""The rules in words. Every number and option comes from the catalogue, so they cannot drift."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.reasons.ideas import Idea, method_of
from game.rules.catalogue import Game
from game.rules.names import all_piles_like, any_pile_like, pile_name
from game.rules.options import PerFamily
from game.view.coaching.ideas import idea_name, idea_rule
from game.view.rules import history
from game.view.rules.history import Grid
from game.words import _, ngettext
from game.words.sentences import as_sentence, capitalised, listed, paragraph


class Spoiler(NamedTuple):
    title: str
    text: str


class Steps(NamedTuple):
    """A numbered list. Each has a name, a sentence, and the idea that those put into words."""

    items: Sequence[tuple[str, str, Idea]]


Point = str | Spoiler | Grid | Steps


class Section(NamedTuple):
    title: str
    points: Sequence[Point]
    has_diagram: bool = False


def sections(game: Game) -> list[Section]:
    goal, layout, play, tips = _WRITERS.of(game)
    found = [
        Section(_("Goal"), [*goal(game)]),
        Section(_("Layout"), [*layout(game)], has_diagram=True),
        Section(_("Play"), [*play(game), *_ending(game)]),
        Section(_("Tips"), [*tips(game)]),
        Section(_("The method"), [*_method(game)]),
        Section(_("Other names"), [listed(game.aliases) + "."] if game.aliases else []),
        Section(_("History"), [_(each) for each in history.HISTORY.get(game.id, ())]),
        Section(_("Where the sources differ"), history.choices(game.id)),
    ]
    if game.is_house:
        called = _("These rules are called {id}.").format(id=game.id)
        found.append(Section(_("In records and links"), [called]))
    return [section for section in found if section.points]


def _method(game: Game) -> Iterator[Point]:
    if not (rules := method_of(game)):
        return
    terms = []
    if game.packs == 1:
        terms.append(_("Send home whatever fits."))
    if game.packs == 1 and not game.batches:
        terms.append(_("Play from the reserves before the stock."))
    if Idea.CLOSE_FIT in rules:
        terms += [
            _(
                "A card's closest fit is a top card of the same rank, or else the nearest higher one."
            ),
            _("When nothing fits, use an empty reserve."),
        ]
    yield paragraph(
        _("The hints speak of these rules, and where they win a deal, their result is its par."),
        _("Learn them in order: where two disagree, the later one holds."),
        *terms,
    )
    yield Steps(
        [(as_sentence(idea_name(game, rule)), idea_rule(game, rule), rule) for rule in rules]
    )


def _ending(game: Game) -> Iterator[str]:
    yield _(
        "A card that is home stays there. You never have to send a card home. You may look through any face-up pile."
    )
    if game.redeals is None:
        yield _(
            "You lose when no card can be moved, however often you go through the stock. Undo always works."
        )
    else:
        yield _("You lose when no move is left. Undo always works.")


def _corner_goal(game: Game) -> Iterator[str]:
    if game.by_colour:
        yield _(
            "Build each of the four Aces up to a King, red on red and black on black. These piles are the foundations, and a card that reaches one is home."
        )
    else:
        yield _(
            "Build four piles up from Ace to King, whatever the suits. These piles are the foundations, and a card that reaches one is home."
        )


def _corner_layout(game: Game) -> Iterator[str]:
    if game.by_colour:
        yield _(
            "One pack. The foundations make a square in the centre, and the four Aces are laid out on them."
        )
    else:
        yield _("One pack. The foundations make a square in the centre, and start empty.")
    yield _("Cards wait on four piles round them, called the reserves. These are empty at first.")
    yield _("The other cards are the stock. Its top card is face up.")


def _corner_play(game: Game) -> Iterator[str]:
    yield _(
        "Put the stock's card on any reserve, whatever lies there. Only a reserve's top card can move, and only to a foundation."
    )
    if not game.by_colour:
        yield _("Any Ace starts any empty foundation.")
    if game.batches:
        yield _(
            "Place the cards in batches of four. You may send cards home only between batches, or when the stock is empty. The stock's card never goes straight home."
        )
    else:
        yield _("The top card of a reserve or of the stock may go home at any time.")
    if not game.redeals:
        yield _("There is no redeal.")
        return
    yield paragraph(
        _(
            "When the stock is empty you may redeal once, which makes a second pass through the cards."
        ),
        _("Pick the reserves up in the order 1, 2, 3, 4.")
        if game.fixed_pick_up
        else _("Pick the reserves up in any order."),
        _("Each comes out again unshuffled, with its oldest card first."),
    )
    yield _(
        "The cards that you send home before the redeal are your first-pass score, out of {best}."
    ).format(best=game.best_score)


def _corner_tips(game: Game) -> Iterator[str | Spoiler]:
    if not game.redeals:
        yield _(
            "Put a card on one of the same rank or a little higher, so that it can leave first."
        )
        yield _("Never bury all four cards of a rank under higher ones.")
        return
    yield _(
        "In the first pass, keep each reserve for one band of ranks: K-10, 9-7, 6-4 and 3-A. Covering a low card in its band cannot lose the game, because the redeal turns the piles over."
    )
    yield _(
        "Leave the bands when that gets a card home now. Any reserve but the K-10 one may start with a card above its band."
    )
    yield _(
        "A good first pass of Puss sends about half the cards home. Late in the second pass, give each high rank a pile of its own."
    )
    yield Spoiler(
        _("Spoiler: a sure way to win"),
        _(
            "Sort the whole first pass strictly into the four bands, and pick them up highest first. "
            "No band has more than four ranks, so as each comes out again, every rank can have its own "
            "reserve. All four piles then run downwards, and the game cannot be lost. What remains is "
            "to see how high a first-pass score you dare to go for."
        ),
    )


def _about_plait(game: Game, message: str) -> str:
    """Fill in the names of the piles, which differ in Fort and in Clans."""
    return capitalised(
        message.format(
            plait=pile_name(game, "plait"),
            size=game.plait,
            a_corner=any_pile_like(game, "c1"),
            corners=all_piles_like(game, "c1"),
            a_side=any_pile_like(game, "s1"),
            sides=all_piles_like(game, "s1"),
            drawn=pile_name(game, "stock" if game.no_waste else "waste"),
            pack=pile_name(game, "stock") if game.no_waste else _("the waste or the stock"),
        )
    )


def _plait_goal(game: Game) -> Iterator[str]:
    if game.building == "aces and kings":
        how = _("Build four Aces up to Kings, and four Kings down to Aces, all in suit.")
    elif game.building == "either way":
        how = _(
            "Build eight piles of thirteen cards in suit, going up or down from the base rank. Ace and King are neighbours."
        )
    else:
        how = _(
            "Build eight piles of thirteen cards in suit, going up from the base rank. An Ace goes on a King."
        )
    yield paragraph(how, _("These piles are the foundations, and a card that reaches one is home."))


def _plait_layout(game: Game) -> Iterator[str]:
    centres = {
        "plait": _(
            "Two packs. The plait is {size} cards, face up in a braid. Only its last card is free."
        ),
        "fans": _(
            "Two packs. The gathering is {size} cards, face up as seven fans of three with one card across. Only its last card is free."
        ),
        "fort": _(
            "Two packs. The garrison is {size} cards, face up in two files. Only its last card is free."
        ),
    }
    yield _about_plait(game, centres[game.shape])
    if game.shape == "fort":
        yield _("Round it lie four gates and eight walls, of one card each.")
    else:
        yield _("Round it lie four corners and eight sides, of one card each.")
    if game.building == "aces and kings":
        yield _("An Ace and a King of each suit start the foundations.")
    else:
        yield _(
            "The next card starts a foundation. Its rank is the base rank, which starts all eight."
        )
    if game.no_waste:
        yield _("The other cards are the stock. Its top card is face up.")
    else:
        yield _("The other cards are the stock, which lies face down.")


def _plait_play(game: Game) -> Iterator[str]:
    points = [
        _(
            "Send cards home from the end of {plait}, from {corners}, from {sides} or from the top of {drawn}. Nothing is built anywhere else."
        )
    ]
    if game.building == "either way":
        points.append(
            _(
                "The first card built on a started foundation decides whether they all go up or all go down."
            )
        )
    corners = {
        "free": _(
            "When {a_corner} is empty you may fill it from {plait}, or from {pack}. You may also leave it empty."
        ),
        "spare": _(
            "When you play from {a_corner}, it is refilled at once from {plait}. Once {plait} is gone, you may fill it like {a_side}."
        ),
        "refilled": _(
            "When you play from {a_corner}, it is refilled at once from {plait}. Once {plait} is gone, the place stays empty."
        ),
    }
    points.append(corners[game.corners])
    if not game.automatic_sides:
        points.append(_("When {a_side} is empty you may fill it from {pack}, now or later."))
    elif game.no_waste:
        points.append(_("When you play from {a_side}, it is refilled at once from the stock."))
    else:
        points.append(
            _(
                "When you play from {a_side}, it is refilled at once from the waste. If the waste is empty, it is refilled from the stock."
            )
        )
    yield from (_about_plait(game, point) for point in points)
    yield _drawing(game)


def _drawing(game: Game) -> str:
    if game.no_waste:
        return _(
            "There is no waste. Pass the stock's card to the bottom to see the next, as often as you like."
        )
    draw = _("Draw one card at a time from the stock onto a face-up pile, the waste.")
    if game.redeals == 0:
        return paragraph(draw, _("There is no redeal."))
    redeal = _("When the stock is empty, redeal: turn the waste over, unshuffled.")
    if game.redeals is None:
        return paragraph(draw, redeal, _("You may do that as often as you like."))
    limit = ngettext(
        "You have {count} redeal, which makes {passes} passes through the stock.",
        "You have {count} redeals, which makes {passes} passes through the stock.",
        game.redeals,
    )
    return paragraph(draw, redeal, limit.format(count=game.redeals, passes=game.redeals + 1))


def _plait_tips(game: Game) -> Iterator[str]:
    tips = [
        _(
            "Read {plait} first. Every card has a twin in the other pack. If the twin is in there, playing the card from elsewhere may take the place that the twin needs."
        ),
        _(
            "Given the choice, play from {plait} or from {a_corner}. Either brings a buried card nearer."
        ),
    ]
    if game.automatic_sides and game.redeals is not None:
        tips.append(
            _(
                "A card on {a_side} can wait. Play it when the waste shows a card that you will soon want."
            )
        )
    elif game.redeals is not None:
        tips.append(
            _("When {a_side} is empty, save it for a card that is only a few ranks from home.")
        )
    if game.building == "either way":
        tips.append(
            _("Before you set the direction, see which way the free end of {plait} would come out.")
        )
    yield from (_about_plait(game, tip) for tip in tips)


_WRITERS = PerFamily[tuple[Callable[[Game], Iterator[Point]], ...]](
    corner=(_corner_goal, _corner_layout, _corner_play, _corner_tips),
    plait=(_plait_goal, _plait_layout, _plait_play, _plait_tips),
)
