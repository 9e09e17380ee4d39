"""The ideas that hints and the review speak in, and the methods that are made of them.

An idea's value is its public id. `view/coaching/ideas.py` has its name and its rule.
"""

from enum import StrEnum
from typing import Literal

from game.rules.catalogue import Game

Style = Literal["best", "method", "traditional"]
STYLES: tuple[Style, ...] = ("best", "method", "traditional")


class Idea(StrEnum):
    # The rules of Puss's method
    BANDS = "bands"
    SORT = "sort"
    CLOSE_FIT = "close-fit"
    COVER_HIGH = "cover-high"
    LOWEST_FIRST = "lowest-first"
    # Sir Tommy's, which has LOWEST_FIRST too
    LOWEST_CARD = "lowest-card"
    NEEDED_SOON = "needed-soon"
    SAVE_A_PLACE = "save-a-place"
    RUN = "run"
    # Pigtail's
    PLAIT_FIRST = "plait-first"
    NEAR_HOME = "near-home"
    TWIN_FIRST = "twin-first"
    FREE_THE_CORNERS = "free-the-corners"
    DIG = "dig"
    # What the coach knows besides
    PLAY_HOME = "play-home"
    SAFE_FIRST = "safe-first"
    KEEP_FREE = "keep-free"
    BURY_NOTHING = "bury-nothing"
    SAVE_ROOM = "save-room"
    CERTAIN_WIN = "certain-win"
    NO_JAM = "no-jam"
    LOOK_FIRST = "look-first"
    GOOD_REFILL = "good-refill"
    KNOWN_ORDER = "known-order"


Method = tuple[Idea, ...]  # in the order of teaching. A later rule overrides an earlier one

PUSS = (Idea.BANDS, Idea.SORT, Idea.CLOSE_FIT, Idea.COVER_HIGH, Idea.LOWEST_FIRST)
SIR_TOMMY = (Idea.LOWEST_CARD, Idea.LOWEST_FIRST, Idea.NEEDED_SOON, Idea.SAVE_A_PLACE, Idea.RUN)
PIGTAIL = (Idea.PLAIT_FIRST, Idea.NEAR_HOME, Idea.TWIN_FIRST, Idea.FREE_THE_CORNERS, Idea.DIG)

# A variant has those of its family's rules that win it more deals in `bench --only method`.
_METHODS: dict[str, Method] = {
    "puss": PUSS,
    "puss-classic": PUSS,
    "old-patience": SIR_TOMMY,
    "sir-tommy": SIR_TOMMY,
    "pigtail": PIGTAIL,
    "pigtail-strict": (Idea.PLAIT_FIRST, Idea.TWIN_FIRST, Idea.FREE_THE_CORNERS),
    "pigtail-hoffmann": PIGTAIL,
    "pigtail-pritchard": PIGTAIL,
    "pigtail-hervey": (Idea.PLAIT_FIRST, Idea.TWIN_FIRST),
    "flapper": (Idea.PLAIT_FIRST, Idea.TWIN_FIRST),
    "clans": PIGTAIL,
    "fort": (Idea.PLAIT_FIRST, Idea.NEAR_HOME, Idea.TWIN_FIRST),
    "braid": PIGTAIL,
}


def method_of(game: Game) -> Method:
    """Empty for house rules, on which no method has been measured."""
    return _METHODS.get(game.id, ())
