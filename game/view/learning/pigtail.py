"""The lessons of Pigtail. tests/learning/test_course.py holds each to the method and the review."""

from game.reasons.ideas import Idea
from game.rules.catalogue import CORNERS, GAMES, SIDES
from game.view.learning.lesson import Lesson, Scene, Step
from game.view.learning.opening import rule_and_worth
from game.words import _

PIGTAIL = GAMES["pigtail"]
_FOUNDATIONS = PIGTAIL.foundations
_CLUBS, _DIAMONDS, _HEARTS, _SPADES = (_FOUNDATIONS[first : first + 2] for first in (0, 2, 4, 6))
_PACK = ("stock", "waste")


def _first() -> list[Step]:
    near_the_end = Scene(
        6_003_162,
        "e.....k.........................we...w....k........w...w......w...w.w......w.w.....w.w/.w...........we..k.......w.w.w.w...wwBwAp...........w.........we......k...wcg..w/....k..k..w..w.wdA.wehDpk.k...w.w..w.wgAafkkwBkwkwbd...wpApp.k.w.w.w...wcb.wgApAkkkwd.k..wedA.w.wbhCk.k.w.w.w.k",
    )
    return [
        Step(
            _(
                "Your goal is to move two packs of cards onto these eight piles, the foundations. A card there is “home”."
            ),
            "f7",
            scene=Scene(6_007_110),
            speaks_of=_FOUNDATIONS,
        ),
        Step(
            _(
                "Each foundation takes one suit, going up. In this deal they all start with a 3, as this one has."
            ),
            "f7",
            speaks_of=(*_FOUNDATIONS, "course label"),
        ),
        Step(
            _("This braid of cards is the plait. Only its last card is free to go home."),
            "plait",
            speaks_of=("plait",),
        ),
        Step(
            _(
                "The four cards at its corners are free too. Tap the 4♠ to send it home, onto the 3♠."
            ),
            "c4",
            "D",
            speaks_of=("plait", *CORNERS),
        ),
        Step(
            _(
                "The plait's last card, the A♥, has filled the corner. That is how you unpick the plait."
            ),
            "c4",
            speaks_of=("plait",),
        ),
        Step(
            _(
                "The eight cards beside the plait, the sides, are all free. Tap the 3♦ to start a foundation with it."
            ),
            "s1",
            "a",
            speaks_of=("plait", *SIDES),
        ),
        Step(
            _(
                "You build only on the foundations, and no free card fits now. Tap this pile, the stock, to draw a card."
            ),
            "stock",
            ".",
            speaks_of=_FOUNDATIONS,
        ),
        Step(
            _(
                "The 6♠ has landed on the waste. It could go home from here, but the 5♠ must go first."
            ),
            "waste",
            speaks_of=_SPADES,
        ),
        Step(
            _("The next draw would cover the 6♠. Tap the empty side to keep it within reach."),
            "s1",
            "k",
        ),
        Step(
            _(
                "When the stock runs out, tap its place to “redeal”: turn the waste over for another “pass”. You may do that three times."
            ),
            "stock",
            speaks_of=_PACK,
        ),
        Step(
            _("Now we join another game, near its end. Tap the stock to draw."),
            "stock",
            ".",
            near_the_end,
        ),
        Step(
            _(
                "This game's foundations started with a 2, so they go on past the King, to an Ace. Tap the A♣."
            ),
            "waste",
            "w",
            speaks_of=(*_FOUNDATIONS, "course label"),
        ),
        Step(_("Draw the last card. The rest then plays itself."), "stock", "."),
        Step(
            _(
                "You have won! A whole game takes longer, and the next lessons show how to win more often."
            ),
            "f7",
        ),
    ]


def _plait_first() -> list[Step]:
    def to_try(scene: Scene, letter: str, speaks_of: tuple[str, ...]) -> Step:
        text = _(
            "Your turn, in another game. Two cards want this place. Tap the one that should go home."
        )
        return Step(text, speaks_of[-1], letter, scene, is_a_try=True, speaks_of=speaks_of)

    return [
        Step(
            _(
                "The cards in the plait are the hardest to reach. Each one that leaves it brings the others nearer."
            ),
            "plait",
            scene=Scene(6_000_009, "c..wB...w...k.w.....w....w"),
            speaks_of=("plait",),
        ),
        *rule_and_worth(PIGTAIL, Idea.PLAIT_FIRST, "plait", ("plait", *CORNERS)),
        Step(
            _("Each 10♠ could go on the 9♠. Tap the one in the corner."),
            "c4",
            "D",
            speaks_of=("s6",),
        ),
        Step(
            _(
                "That has drawn the J♥ out of the plait. The 10♠ on the side would have freed nothing."
            ),
            "c4",
            speaks_of=("plait", "s6"),
        ),
        to_try(Scene(6_000_008, "Bpbe.k...w.k........w......we"), "p", ("plait", "s8", "f3")),
        Step(_("Right. The plait is one card shorter."), "plait", speaks_of=("plait",)),
        to_try(
            Scene(6_000_017, "Dabd....w.k..k............wa....w...w"),
            "C",
            ("plait", "c3", "s3", "f7"),
        ),
        Step(_("Right. The corner has drawn the 4♥ out of the plait."), "c3", speaks_of=("plait",)),
    ]


def _keep_or_draw(scene: Scene, letter: str, speaks_of: tuple[str, ...]) -> Step:
    text = _(
        "Your turn, in another game. Tap an empty side to keep the waste's card, or the stock to draw."
    )
    return Step(text, "waste", letter, scene, is_a_try=True, speaks_of=(*_PACK, *speaks_of))


def _near_home() -> list[Step]:
    return [
        Step(
            _("The 5♥ “waits for” one card: the 4♥ has to go home before it can."),
            "waste",
            scene=Scene(6_000_003, "ah."),
            speaks_of=_HEARTS,
        ),
        Step(
            _(
                "With two packs there are two of every card. The other 5♥ is called this one's twin."
            ),
            "waste",
        ),
        *rule_and_worth(PIGTAIL, Idea.NEAR_HOME, "waste", (*CORNERS, *SIDES)),
        Step(
            _(
                "The 5♥ waits for one card, so one empty side is enough. There are two. Tap either to keep it."
            ),
            "s1",
            "k",
            speaks_of=("s8",),
        ),
        Step(
            _("The 5♥ can follow as soon as a 4♥ is here, and then its side is empty again."),
            "f5",
            speaks_of=(*_HEARTS, "s1", "s8"),
        ),
        _keep_or_draw(Scene(6_000_001, "f......"), ".", (*_SPADES, "s6")),
        Step(_("Right. That Queen waited for five cards, and only one side is empty."), "s6"),
        _keep_or_draw(
            Scene(6_000_035, "dh.w...w..we.....w..k.wd...k.wb"), "k", (*_CLUBS, "s2", "s5", "s8")
        ),
        Step(
            _("Right. The 2♣ waits for two cards, the K♣ and the A♣, and three sides were empty."),
            "f1",
        ),
    ]


def _play_or_draw(
    scene: Scene, letter: str, speaks_of: tuple[str, ...], marked: tuple[str, ...]
) -> Step:
    text = _(
        "Your turn, in another game. Tap the waste's card to send it home, or draw to hold it back."
    )
    in_view = (*_PACK, "plait", *speaks_of)
    return Step(text, "waste", letter, scene, is_a_try=True, speaks_of=in_view, marked=marked)


def _twin_first() -> list[Step]:
    must_wait = Scene(
        6_000_334,
        "...w..................w....wc...w.....w...w..............k.w..................ww..w/...w...",
    )
    need_not = Scene(
        6_000_062,
        "ppAe.w......k.......wek..w..........w..we..............k..wAh.k.w...wga.k.wBcCpw.w....k..w",
    )
    first_try = Scene(
        6_000_069,
        "Bh........k....w.....................w..w...whgk.w...........wf.k.k....wfc..w...k...whk.....wck..w/.",
    )
    second_try = Scene(
        6_002_797,
        "....w...wA.......w.......w....w.......w........w....w...w................wd...w.w...k.w/...............",
    )
    both = ("TH", "9H")
    return [
        Step(
            _(
                "This 10♥ can go home. But its twin, the other 10♥, is near the end of the plait. It is marked in violet."
            ),
            "waste",
            scene=must_wait,
            speaks_of=(*_HEARTS, "plait"),
            marked=("TH",),
        ),
        Step(
            _(
                "If the waste's 10♥ goes on the 9♥, its twin has to go on this foundation. That needs a 9♥ first."
            ),
            "f6",
            speaks_of=(*_HEARTS, "waste"),
            marked=("TH",),
        ),
        Step(
            _(
                "The only 9♥ left is further up the plait. Here that would jam the plait: some of its cards could never go home."
            ),
            "plait",
            marked=both,
            speaks_of=("plait",),
        ),
        *rule_and_worth(PIGTAIL, Idea.TWIN_FIRST, "plait", ("plait", *CORNERS)),
        Step(
            _("So this 10♥ must wait. Hold it back: draw, and leave it in the waste for later."),
            "stock",
            ".",
            marked=both,
            speaks_of=_PACK,
        ),
        Step(_("The place is saved for the twin."), "f5", marked=("TH",)),
        Step(
            _("In another game, this Q♣ also has its twin near the end of the plait."),
            "s6",
            scene=need_not,
            speaks_of=(*_CLUBS, "plait"),
            marked=("QC",),
        ),
        Step(
            _(
                "The twin would need a J♣ first, and there is none further up. So this Q♣ need not wait. Tap it."
            ),
            "s6",
            "f",
            speaks_of=(*_CLUBS, "plait"),
            marked=("QC",),
        ),
        Step(
            _("The twin can follow on the other foundation, once the J♣ turns up."),
            "f2",
            marked=("QC",),
        ),
        _play_or_draw(first_try, "w", _DIAMONDS, ("AD",)),
        Step(
            _("Right. The twin needs a K♦, and there is none in the plait."),
            "f4",
            speaks_of=("plait",),
            marked=("AD",),
        ),
        _play_or_draw(second_try, ".", _SPADES, ("8S",)),
        Step(
            _("Right. The twin would have had to wait for the 7♠, further up the plait."),
            "plait",
            marked=("8S", "7S"),
            speaks_of=("plait",),
        ),
    ]


def _free_the_corners() -> list[Step]:
    three_clubs = Scene(
        6_000_124,
        "CgD.............k.wgebk..k.w.k.......w.....wdk..w.........w.w......wd..w.....k.w....wwbBp.w....wd.",
    )
    two_spades = Scene(
        6_000_083, "......w.w.......wa.........wfckkkw......w....w..w...........w...w.."
    )
    one_diamond = Scene(
        6_001_330,
        "BCf..............wa........w.k....wc....k....wck.w...wak...w..k..w...w.......w.w...w...wf.....k.../...",
    )
    return [
        Step(
            _(
                "By the twin rule this 6♣ would wait. Its twin, the other 6♣, is near the end of the plait. It needs the 3♣ further up."
            ),
            "waste",
            scene=three_clubs,
            marked=("6C", "3C"),
            speaks_of=("plait",),
        ),
        Step(
            _(
                "But three corners hold clubs. Until the clubs are built up, those corners cannot help to unpick the plait."
            ),
            "c4",
            speaks_of=("plait", *CORNERS),
        ),
        *rule_and_worth(PIGTAIL, Idea.FREE_THE_CORNERS, "c4", CORNERS),
        Step(_("So do not hold the 6♣ back. Tap it."), "waste", "w", speaks_of=CORNERS),
        Step(
            _("The 10♣, the J♣ and the K♣ are now one card nearer home."), "c4", speaks_of=CORNERS
        ),
        _play_or_draw(two_spades, "w", (*_SPADES, *CORNERS), ("2S", "AS")),
        Step(_("Right. Two corners hold spades, so it should not wait."), "c3", speaks_of=CORNERS),
        _play_or_draw(one_diamond, ".", (*_DIAMONDS, *CORNERS), ("6D", "4D")),
        Step(
            _("Right. Only one corner holds a diamond, so the twin goes first."),
            "c2",
            marked=("6D", "4D"),
        ),
    ]


def _dig() -> list[Step]:
    shown = Scene(
        6_000_597,
        "pd.k...................w..w...w....wdcbkk.k.waekkw.w....w.wd.k...wpa.wd.k.wApacb.k....k.wfbhCp",
    )
    within_reach = Scene(
        6_000_465,
        "egh.k.w......k.....k.....wf........wh.k.........k..w..wh...k......wgDe....wD.w.....wCphfkk",
    )
    too_deep = Scene(6_000_018, "b......k............w..................w.wh...w")
    return [
        Step(
            _(
                "The 3♦ could go home, but it lies under the 8♣ in the waste. In a game, tap a foundation to look through the piles."
            ),
            "waste",
            scene=shown,
            speaks_of=_DIAMONDS,
        ),
        *rule_and_worth(PIGTAIL, Idea.DIG, "waste", _PACK),
        Step(
            _("The 8♣ is far from home, but it is in the way. Tap an empty side to move it there."),
            "s2",
            "k",
            speaks_of=SIDES,
        ),
        Step(_("Now tap the 3♦."), "waste", "w"),
        Step(_("Left where it was, it might not have come up again until after a redeal."), "f3"),
        _keep_or_draw(within_reach, "k", (*_FOUNDATIONS, *SIDES[6:])),
        Step(_("Right. That has uncovered the 5♠, which can go home."), "waste", speaks_of=_SPADES),
        _keep_or_draw(too_deep, ".", (*_FOUNDATIONS, "s8")),
        Step(
            _(
                "Right. The 7♠ could go home, but three cards lay on it, and only one side is empty."
            ),
            "waste",
            speaks_of=("s8", *_SPADES),
        ),
    ]


LESSONS = (
    Lesson(PIGTAIL, None, _first),
    Lesson(PIGTAIL, Idea.PLAIT_FIRST, _plait_first),
    Lesson(PIGTAIL, Idea.NEAR_HOME, _near_home),
    Lesson(PIGTAIL, Idea.TWIN_FIRST, _twin_first),
    Lesson(PIGTAIL, Idea.FREE_THE_CORNERS, _free_the_corners),
    Lesson(PIGTAIL, Idea.DIG, _dig),
)
