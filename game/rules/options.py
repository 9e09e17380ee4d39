"""The two families, the options of each, and which combinations are supported."""

from collections.abc import Mapping
from typing import Generic, Literal, NamedTuple, TypeVar

from game.words import _

T = TypeVar("T")


class RulesError(ValueError):
    """Rules that do not exist or cannot go together; the message names the option."""


class Rules(NamedTuple):
    family: Literal["corner", "plait"]
    redeals: int | None  # None is no limit
    # The corner family
    by_colour: bool = False  # with the Aces laid out
    batches: bool = False
    fixed_pick_up: bool = False
    # The plait family
    plait: int = 20
    corners: Literal["refilled", "free", "spare"] = "refilled"
    building: Literal["up", "aces and kings", "either way"] = "up"
    automatic_sides: bool = False
    no_waste: bool = False


class PerFamily(NamedTuple, Generic[T]):
    """Whatever differs between the families. A new family is a new field, which each must fill."""

    corner: T
    plait: T

    def of(self, rules: Rules) -> T:
        match rules.family:
            case "corner":
                return self.corner
            case "plait":
                return self.plait


class Option(NamedTuple):
    field: str  # of Rules
    values: Mapping[str, object]  # by the words of an id

    def word_for(self, rules: Rules) -> str:
        value = getattr(rules, self.field)
        return next(word for word, each in self.values.items() if each == value)


# Public, and so is their order, which a canonical id keeps.
OPTIONS = PerFamily(
    corner={
        "building": Option("by_colour", {"colour": True, "any": False}),
        "dealing": Option("batches", {"fours": True, "singly": False}),
        "redeals": Option("redeals", {"0": 0, "1": 1}),
        "pickup": Option("fixed_pick_up", {"free": False, "fixed": True}),
    },
    plait={
        "redeals": Option("redeals", {**{str(n): n for n in range(5)}, "unlimited": None}),
        "plait": Option("plait", {"20": 20, "21": 21, "22": 22}),
        "corners": Option("corners", {each: each for each in ("refilled", "free", "spare")}),
        "sides": Option("automatic_sides", {"chosen": False, "automatic": True}),
        "building": Option(
            "building", {"up": "up", "either": "either way", "fort": "aces and kings"}
        ),
        "waste": Option("no_waste", {"yes": False, "no": True}),
    },
)


def check(rules: Rules) -> None:
    if rules.family not in PerFamily._fields:
        raise RulesError(f"there is no {rules.family} family")
    allowed = {field: [value] for field, value in Rules._field_defaults.items()}
    allowed |= {option.field: [*option.values.values()] for option in OPTIONS.of(rules).values()}
    for field, values in allowed.items():
        if (value := getattr(rules, field)) not in values:
            raise RulesError(f"the {rules.family} family does not support {field}={value}")
    if rules.no_waste and rules.redeals is not None:
        message = _('"redeals-{count}" cannot go with "waste-no", which has unlimited passes')
        raise RulesError(message.format(count=rules.redeals))
    if rules.fixed_pick_up and not rules.redeals:
        raise RulesError(_('"pickup-fixed" needs a redeal'))
