"""The lessons of Puss. tests/learning/test_course.py holds each to the method and the review."""

from game.reasons.ideas import Idea
from game.rules.catalogue import GAMES, RESERVES
from game.view.learning.lesson import Lesson, Scene, Step
from game.view.learning.opening import rule_and_worth
from game.words import _

PUSS = GAMES["puss"]
_FOUNDATIONS = PUSS.foundations
_FIRST_PASS = "1223bc2123211221143121b113444414124b11444241bbbcbbdb3423dcb1142d"
_AT_THE_DEAL = Scene(6_018_301)
_AT_THE_REDEAL = Scene(6_018_301, _FIRST_PASS)
_AT_THE_END = Scene(
    6_018_301, _FIRST_PASS + "(4321)1111aa1212aaaba2211bbaa2113bbaa3331c11333213aacaccab"
)


def _first() -> list[Step]:
    return [
        Step(
            _(
                "Your goal is to build each of these four Aces up to a King: red on red, and black on black."
            ),
            "f1",
            scene=_AT_THE_DEAL,
            speaks_of=_FOUNDATIONS,
        ),
        Step(
            _("These four piles are the foundations. A card that reaches one is “home”."),
            "f1",
            speaks_of=_FOUNDATIONS,
        ),
        Step(_("The other cards come from this pile, the stock, one at a time."), "stock"),
        Step(
            _(
                "Each card must first wait on one of four piles, the reserves. Tap reserve 1 to put the K♦ there."
            ),
            "r1",
            "1",
            speaks_of=RESERVES,
        ),
        Step(
            _("Any card may go on any reserve. Tap reserve 2 to put the 9♥ there."),
            "r2",
            "2",
            speaks_of=RESERVES,
        ),
        Step(
            _(
                "Only a reserve's top card can leave it, so put low cards on higher ones. Tap the 9♥ to put the 2♠ on it."
            ),
            "r2",
            "2",
        ),
        Step(
            _(
                "You place four cards before any may go home. The dots count them. Tap reserve 3 to place the fourth."
            ),
            "r3",
            "3",
            speaks_of=("stock label",),
        ),
        Step(_("Now the 2♠ can go home, on a black Ace. Tap the 2♠."), "r2", "b"),
        Step(_("A black 3 goes on a black 2. Tap the 3♣."), "r3", "c"),
        Step(
            _("The game goes on like that: place four cards, then send home what you can."), "stock"
        ),
        Step(
            _(
                "We skip ahead. The stock is empty, so you may “redeal”: pick up the reserves as a new stock."
            ),
            "stock",
            scene=_AT_THE_REDEAL,
            speaks_of=RESERVES,
        ),
        Step(
            _("Tap here, and then tap reserves 4, 3, 2 and 1."),
            "stock",
            "(4321)",
            speaks_of=RESERVES,
        ),
        Step(
            _("The cards now come round for a second “pass”. There is no third."),
            "stock",
        ),
        Step(
            _("We skip ahead to the last four cards. Tap the Q♥ to put the 10♦ on it."),
            "r3",
            "3",
            _AT_THE_END,
        ),
        Step(
            _(
                "On reserve 3 the J♦ would bury the 10♦, which has to go home first. So tap reserve 1."
            ),
            "r1",
            "1",
            speaks_of=("r3",),
        ),
        Step(_("A King goes home last, so it should cover nothing. Tap reserve 2."), "r2", "2"),
        Step(
            _(
                "A tap never covers a card that fits, as the K♣ does. So tap the Q♣ first, and then the K♣."
            ),
            "r2",
            "2",
        ),
        Step(
            _(
                "You have won! Your score is the cards that you sent home before the redeal. In a game, “par” is the score to aim for."
            ),
            "f1",
            speaks_of=_FOUNDATIONS,
        ),
    ]


def _try(scene: Scene, reserve: str) -> Step:
    text = _("Your turn, in another game. Tap the reserve where the stock's card should go.")
    return Step(text, "stock", reserve, scene, is_a_try=True, speaks_of=RESERVES)


def _bands() -> list[Step]:
    return [
        Step(
            _("A band is a few ranks that lie close together, such as 9, 8 and 7."),
            "stock",
            scene=Scene(6_000_026, "2311b12"),
        ),
        *rule_and_worth(PUSS, Idea.BANDS, "stock", RESERVES),
        Step(_("The Q♠ is in the band from King to 10. Tap reserve 1."), "r1", "1"),
        Step(_("The high cards stay together there, and cover none of the low ones."), "r1"),
        _try(Scene(6_001_414, "2213b"), "2"),
        Step(_("Right. Reserve 2 is for 9 to 7."), "r2", speaks_of=("r2",)),
        _try(Scene(6_000_101, "1231b1312cb11"), "3"),
        Step(_("Right. Reserve 3 is for 6 to 4."), "r3", speaks_of=("r3",)),
    ]


def _sort() -> list[Step]:
    fit = Scene(
        6_000_048,
        "1112213133133312b111444143241b41441212b14314412b1212bbbbbcccccdcddc(4321)11111212abaaabaa1222a11213432b412",
    )
    another_fit = Scene(
        6_000_058,
        "211112212331b4241b14141444d1214bc4312b31312313bbb3141dd3334(4321)1232abb3311cca2133cb1333acc1124aaacaccb44144142d2341d4",
    )
    only_empty = Scene(
        6_000_102,
        "1212b21342313bcbb4134121121221211111221423412ccdddbcbbcbbd2213c4241bbdb(4321)1121ab123",
    )
    no_fit = Scene(
        6_000_222,
        "11211122311314233243bcc414114412112bb41422411bbc4213bbbcbb1413(4321)1112aab1212aa1331aa114",
    )
    return [
        Step(
            _(
                "After the redeal comes the second pass through the cards. A card that is buried then can lose the game."
            ),
            "stock",
            scene=_AT_THE_REDEAL,
        ),
        Step(
            _(
                "So look for a card's “closest fit”: a top card of the same rank, or else the nearest higher one."
            ),
            "stock",
        ),
        *rule_and_worth(PUSS, Idea.SORT, "stock", RESERVES),
        Step(
            _("Tap here, and then reserves 4, 3, 2 and 1. The high cards then come out last."),
            "stock",
            "(4321)",
            speaks_of=RESERVES,
        ),
        Step(
            _("In another game, the 10♦ is to be placed. Its closest fit is the J♥. Tap that."),
            "r1",
            "1",
            fit,
            speaks_of=RESERVES,
        ),
        Step(
            _("It buries no lower card there, and the Q♦ and the K♣ are saved for higher cards."),
            "r1",
            speaks_of=RESERVES,
        ),
        _try(another_fit, "1"),
        Step(_("Right. The J♥ was the nearest higher card."), "r1"),
        _try(only_empty, "4"),
        Step(
            _("Right. When nothing fits, use an empty reserve. The J♦ buries nothing there."),
            "r4",
            speaks_of=RESERVES,
        ),
        _try(no_fit, "4"),
        Step(
            _(
                "Right. Nothing fitted and no reserve was empty, so the Q♣ went on the highest top card."
            ),
            "r4",
        ),
    ]


def _close_fit() -> list[Step]:
    return [
        Step(
            _(
                "A card's “closest fit” is a top card of the same rank, or else the nearest higher one."
            ),
            "stock",
            scene=Scene(6_000_002, "1234"),
        ),
        *rule_and_worth(PUSS, Idea.CLOSE_FIT, "stock", RESERVES),
        Step(
            _(
                "The 5♠ is lower than the 7♠, the 8♦ and the 9♣. The 7♠ is the closest, so tap that."
            ),
            "r2",
            "2",
            speaks_of=RESERVES,
        ),
        Step(
            _(
                "The 8♦ and the 9♣ are saved for higher cards. This rule comes before “the bands”, which give each reserve its own ranks."
            ),
            "r2",
            speaks_of=RESERVES,
        ),
        _try(Scene(6_000_005, "22231111342"), "2"),
        Step(_("Right. The 4♣ was the nearest higher card."), "r2"),
        _try(Scene(6_000_004, "2323114"), "2"),
        Step(_("Right. A card of the same rank is the closest fit of all."), "r2"),
        _try(Scene(6_000_102, "1212b213"), "4"),
        Step(
            _("Right. When nothing fits, use an empty reserve. The 8♥ buries nothing there."),
            "r4",
            speaks_of=RESERVES,
        ),
    ]


def _cover_high() -> list[Step]:
    return [
        Step(
            _(
                "Reserve 1 is kept for high cards. So a card like this 7♦ has to bury a lower one on reserve 2, 3 or 4."
            ),
            "stock",
            scene=Scene(6_000_003, "23112333b2144"),
            speaks_of=RESERVES,
        ),
        *rule_and_worth(PUSS, Idea.COVER_HIGH, "stock", RESERVES),
        Step(
            _("The choice is the 5♦, the 3♣ or the 6♠. Tap the highest, the 6♠."),
            "r4",
            "4",
            speaks_of=RESERVES,
        ),
        Step(
            _("The lower cards will be needed sooner, and they are still free."),
            "r3",
            speaks_of=RESERVES,
        ),
        _try(Scene(6_000_008, "123213422144b1114"), "4"),
        Step(_("Right. The 7♥ was the highest of the three."), "r4"),
        _try(Scene(6_000_010, "11212123bb423114211"), "1"),
        Step(_("Right. A 9 that fits nowhere else joins the high cards."), "r1"),
    ]


def _lowest_first() -> list[Step]:
    def to_try(scene: Scene, letter: str) -> Step:
        text = _(
            "Your turn, in another game. Two cards want this place. Tap the one that should go home."
        )
        return Step(text, "f2", letter, scene, is_a_try=True, speaks_of=RESERVES + _FOUNDATIONS)

    return [
        Step(
            _("The 8♠ and the 8♣ can both go on the 7♣, but there is room for only one."),
            "f1",
            scene=Scene(6_001_540, "2321bb3112cb3312c3123cc14114431ccbd"),
            speaks_of=("r2", "r4"),
        ),
        *rule_and_worth(PUSS, Idea.LOWEST_FIRST, "f1", RESERVES),
        Step(_("The 8♣ lies on a lower card, the 7♥. Tap the 8♣."), "r4", "d", speaks_of=("r2",)),
        Step(_("Now the 7♥ is free for when it is needed."), "r4"),
        to_try(Scene(6_002_524, "2231b11343244b1112bbcc"), "d"),
        Step(_("Right. That has freed the 7♠."), "r4"),
        to_try(Scene(6_003_060, "213213132411b2214bbbc21121331c"), "d"),
        Step(_("Right. That has freed the 5♣, the lowest card in either reserve."), "r4"),
    ]


LESSONS = (
    Lesson(PUSS, None, _first),
    Lesson(PUSS, Idea.BANDS, _bands),
    Lesson(PUSS, Idea.SORT, _sort),
    Lesson(PUSS, Idea.CLOSE_FIT, _close_fit),
    Lesson(PUSS, Idea.COVER_HIGH, _cover_high),
    Lesson(PUSS, Idea.LOWEST_FIRST, _lowest_first),
)
