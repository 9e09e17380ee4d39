"""The games. A game is its rules: its id and its name follow from them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from game.rules.options import OPTIONS, PerFamily, Rules, check

RESERVES = ("r1", "r2", "r3", "r4")
CORNERS = ("c1", "c2", "c3", "c4")
SIDES = tuple(f"s{number}" for number in range(1, 9))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
BATCH = 4


class Traits(NamedTuple):
    head: str  # the game that the ids of house rules start from
    house_name: str
    packs: int
    open_stock: bool
    places_every_card: bool  # on a reserve, in place of turning a waste


TRAITS = PerFamily(
    corner=Traits("puss", "House Puss", packs=1, open_stock=True, places_every_card=True),
    plait=Traits("pigtail", "House Pigtail", packs=2, open_stock=False, places_every_card=False),
)
_SHAPES: dict[int, Literal["plait", "fort", "fans"]] = {20: "plait", 21: "fort", 22: "fans"}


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
        return 4 * self.by_colour

    @property
    def best_score(self) -> int:
        """For a first pass that sends every card home."""
        return 52 - self.cards_laid_out

    def noun(self, pile: str) -> str:
        """What players of this game call that kind of pile."""
        fort = self.shape == "fort"
        if pile == "plait":
            return {"plait": "plait", "fans": "gathering", "fort": "garrison"}[self.shape]
        if pile in CORNERS:
            return "gate" if fort else "corner"
        if pile in SIDES:
            return "wall" if fort else "side"
        return {"r": "reserve", "f": "foundation"}.get(pile[0], pile)

    def pile_name(self, pile: str) -> str:
        """`reserve 2`, `the waste`."""
        return f"{self.noun(pile)} {pile[1]}" if pile[-1].isdigit() else f"the {self.noun(pile)}"


# Each game's id, name and other names.
# fmt: off
_CATALOGUE: dict[Game, tuple[str, ...]] = {
    Game("corner", 1, by_colour=True, batches=True):
        ("puss", "Puss in the Corner", "Puss In Corner"),
    Game("corner", 1, by_colour=True): ("puss-classic", "Puss in the Corner, card by card"),
    Game("corner", 0, batches=True): ("old-patience", "Old Patience", "Try Again"),
    Game("corner", 0): ("sir-tommy", "Sir Tommy", "Numerica"),
    Game("plait", 3): ("pigtail", "Pigtail", "Plait", "Cadenette"),
    Game("plait", 3, automatic_sides=True): ("pigtail-strict", "Pigtail, sides filled at once"),
    Game("plait", 2): ("pigtail-hoffmann", "Hoffmann's Plait"),
    Game("plait", 2, corners="free"): ("pigtail-pritchard", "Pritchard's Plait"),
    Game("plait", None, corners="free"): ("pigtail-hervey", "Hervey's Plait"),
    Game("plait", None, no_waste=True): ("flapper", "Flapper"),
    Game("plait", 3, plait=22): ("clans", "The Gathering of the Clans"),
    Game("plait", 2, plait=21, building="aces and kings"): ("fort", "Fort"),
    Game("plait", 2, building="either way", corners="spare"): ("braid", "Braid"),
}
# fmt: on
GAMES = {game.id: game for game in _CATALOGUE}
