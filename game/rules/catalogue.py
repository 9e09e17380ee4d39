"""The games. A game is its rules: its id and its name follow from them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from game.rules.options import OPTIONS, PerFamily, Rules, check
from game.words import N_

RESERVES = ("r1", "r2", "r3", "r4")
CORNERS = ("c1", "c2", "c3", "c4")
SIDES = tuple(f"s{number}" for number in range(1, 9))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
BATCH = 4
# fmt: off
PileKind = Literal[
    "stock", "waste", "foundation", "reserve",
    "plait", "gathering", "garrison", "corner", "gate", "side", "wall",
]
# fmt: on


class Traits(NamedTuple):
    head: str  # the game that the ids of house rules start from
    house_name: str
    packs: int
    builds_in_suit: bool
    open_stock: bool
    places_every_card: bool  # on a reserve, in place of turning a waste


TRAITS = PerFamily(
    corner=Traits(
        "puss",
        N_("House Puss"),
        packs=1,
        builds_in_suit=False,
        open_stock=True,
        places_every_card=True,
    ),
    plait=Traits(
        "pigtail",
        N_("House Pigtail"),
        packs=2,
        builds_in_suit=True,
        open_stock=False,
        places_every_card=False,
    ),
)
_SHAPES: dict[int, Literal["plait", "fort", "fans"]] = {20: "plait", 21: "fort", 22: "fans"}
_CENTRES: dict[str, PileKind] = {"plait": "plait", "fans": "gathering", "fort": "garrison"}


class Game(Rules):
    """Rules that the engine supports. Any others raise RulesError, even through `_replace`."""

    def __init__(self, *_: object, **__: object) -> None:
        check(self)

    @classmethod
    def _make(cls, iterable: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*iterable)

    @cached_property
    def options(self) -> dict[str, str]:
        """Each as an id spells it: `{"redeals": "3", ...}`."""
        return {name: option.word_for(self) for name, option in OPTIONS.of(self).items()}

    @cached_property
    def id(self) -> str:
        """The catalogue's, or else the family's head with the options that differ from it."""
        if not self.is_house:
            return _CATALOGUE[self][0]
        head = GAMES[TRAITS.of(self).head]
        implied = head.options | ({"redeals": "unlimited"} if self.no_waste else {})
        changes = (f"{name}-{word}" for name, word in self.options.items() if word != implied[name])
        return ".".join((head.id, *changes))

    @property
    def is_house(self) -> bool:
        return self not in _CATALOGUE

    @property
    def name(self) -> str:
        return TRAITS.of(self).house_name if self.is_house else _CATALOGUE[self][1]

    @property
    def aliases(self) -> tuple[str, ...]:
        return _CATALOGUE.get(self, ())[2:]

    @cached_property
    def packs(self) -> int:
        return TRAITS.of(self).packs

    @cached_property
    def builds_in_suit(self) -> bool:
        return TRAITS.of(self).builds_in_suit

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return FOUNDATIONS[: 4 * self.packs]

    @cached_property
    def open_stock(self) -> bool:
        """Whether the stock's top card lies face up."""
        return TRAITS.of(self).open_stock or self.no_waste

    @property
    def shape(self) -> Literal["plait", "fort", "fans"]:
        return _SHAPES[self.plait]

    @cached_property
    def has_first_pass_score(self) -> bool:
        return TRAITS.of(self).places_every_card and bool(self.redeals)

    @property
    def has_chances(self) -> bool:
        """Whether the coach puts a figure on the chance of winning."""
        return TRAITS.of(self).places_every_card and not self.redeals

    @property
    def cards_laid_out(self) -> int:
        """In a corner game, the cards that start on the foundations."""
        return 4 if self.by_colour else 0

    @property
    def best_score(self) -> int:
        """For a first pass that sends every card home."""
        return 52 - self.cards_laid_out

    def pile_kind(self, pile: str) -> PileKind:
        """A code, which picks the pile's look and its name. Fort's piles have their own."""
        if pile == "plait":
            return _CENTRES[self.shape]
        if pile in CORNERS:
            return "gate" if self.shape == "fort" else "corner"
        if pile in SIDES:
            return "wall" if self.shape == "fort" else "side"
        if pile in RESERVES:
            return "reserve"
        if pile in FOUNDATIONS:
            return "foundation"
        return "stock" if pile == "stock" else "waste"


# Each game's id, name and other names.
# fmt: off
_CATALOGUE: dict[Game, tuple[str, ...]] = {
    Game("corner", 1, by_colour=True, batches=True):
        ("puss", N_("Puss in the Corner"), "Puss In Corner"),
    Game("corner", 1, by_colour=True): ("puss-classic", N_("Puss in the Corner, card by card")),
    Game("corner", 0, batches=True): ("old-patience", N_("Old Patience"), "Try Again"),
    Game("corner", 0): ("sir-tommy", N_("Sir Tommy"), "Numerica"),
    Game("plait", 3): ("pigtail", N_("Pigtail"), "Plait", "Cadenette"),
    Game("plait", 3, automatic_sides=True): ("pigtail-strict", N_("Pigtail, sides filled at once")),
    Game("plait", 2): ("pigtail-hoffmann", N_("Hoffmann's Plait")),
    Game("plait", 2, corners="free"): ("pigtail-pritchard", N_("Pritchard's Plait")),
    Game("plait", None, corners="free"): ("pigtail-hervey", N_("Hervey's Plait")),
    Game("plait", None, no_waste=True): ("flapper", N_("Flapper")),
    Game("plait", 3, plait=22): ("clans", N_("The Gathering of the Clans")),
    Game("plait", 2, plait=21, building="aces and kings"): ("fort", N_("Fort")),
    Game("plait", 2, building="either way", corners="spare"): ("braid", N_("Braid")),
}
# fmt: on
GAMES = {game.id: game for game in _CATALOGUE}
