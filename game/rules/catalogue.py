"""The games. A variant is one entry here; play, the solver and the rules pages all read it."""

from typing import Generic, Literal, NamedTuple, TypeVar

RESERVES = ("r1", "r2", "r3", "r4")
CORNERS = ("c1", "c2", "c3", "c4")
SIDES = tuple(f"s{number}" for number in range(1, 9))
FOUNDATIONS = tuple(f"f{number}" for number in range(1, 9))
BATCH = 4
T = TypeVar("T")


class Game(NamedTuple):
    id: str
    name: str
    family: Literal["corner", "plait"]
    redeals: int | None  # None is no limit
    aliases: tuple[str, ...] = ()
    # The corner family
    by_colour: bool = False  # with the Aces laid out
    batches: bool = False
    # The plait family
    plait: int = 20
    corners: Literal["refilled", "free", "spare"] = "refilled"
    building: Literal["up", "aces and kings", "either way"] = "up"
    automatic_sides: bool = False
    no_waste: bool = False
    shape: Literal["plait", "fans", "fort"] = "plait"

    @property
    def packs(self) -> int:
        return 1 if self.family == "corner" else 2

    @property
    def foundations(self) -> tuple[str, ...]:
        return FOUNDATIONS[: 4 * self.packs]

    @property
    def open_stock(self) -> bool:
        """Whether the stock's top card lies face up."""
        return self.family == "corner" or self.no_waste

    @property
    def has_first_pass_score(self) -> bool:
        return self.family == "corner" and bool(self.redeals)

    @property
    def has_chances(self) -> bool:
        """Whether the coach puts a figure on the chance of winning."""
        return self.packs == 1 and not self.redeals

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


class PerFamily(NamedTuple, Generic[T]):
    """Whatever differs between the families. A new family is a new field, which each must fill."""

    corner: T
    plait: T

    def of(self, game: Game) -> T:
        chosen: T = getattr(self, game.family)
        return chosen


# fmt: off
GAMES = {game.id: game for game in (
    Game("puss", "Puss in the Corner", "corner", 1, ("Puss In Corner",),
         by_colour=True, batches=True),
    Game("puss-classic", "Puss in the Corner, card by card", "corner", 1, by_colour=True),
    Game("old-patience", "Old Patience", "corner", 0, ("Try Again",), batches=True),
    Game("sir-tommy", "Sir Tommy", "corner", 0, ("Numerica",)),
    Game("pigtail", "Pigtail", "plait", 3, ("Plait", "Cadenette")),
    Game("pigtail-strict", "Pigtail, sides filled at once", "plait", 3, automatic_sides=True),
    Game("pigtail-hoffmann", "Hoffmann's Plait", "plait", 2),
    Game("pigtail-pritchard", "Pritchard's Plait", "plait", 2, corners="free"),
    Game("pigtail-hervey", "Hervey's Plait", "plait", None, corners="free"),
    Game("flapper", "Flapper", "plait", None, no_waste=True),
    Game("clans", "The Gathering of the Clans", "plait", 3, plait=22, shape="fans"),
    Game("fort", "Fort", "plait", 2, plait=21, building="aces and kings", shape="fort"),
    Game("braid", "Braid", "plait", 2, building="either way", corners="spare"),
)}
# fmt: on


def _essence(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).removeprefix("the")


_BY_NAME = {
    _essence(name): game for game in GAMES.values() for name in (game.id, game.name, *game.aliases)
}


def find_game(name: str) -> Game | None:
    """Look a game up by id, name or alias, whatever the case and punctuation."""
    return _BY_NAME.get(_essence(name))
