from typing import ClassVar

import pytest

from game.values import Value


class Tap(Value):
    is_touch: ClassVar[bool] = True

    pile: str
    count: int = 1


def test_fields_are_given_in_order_or_by_name_and_may_have_defaults():
    assert Tap("r1") == Tap(pile="r1", count=1) == Tap("r2", 1).but(pile="r1") != Tap("r1", 2)


@pytest.mark.parametrize(
    "make, named",
    [
        (lambda: Tap(), "pile"),
        (lambda: Tap(count=2), "pile"),
        (lambda: Tap("r1", cuont=2), "cuont"),
        (lambda: Tap("r1", is_touch=False), "is_touch"),
        (lambda: Tap("r1", pile="r2"), "pile"),
        (lambda: Tap("r1", 2, "more"), "more"),
        (lambda: Tap("r1").but(plie="r2"), "plie"),
    ],
)
def test_a_missing_or_unknown_field_is_refused_by_name(make, named):
    with pytest.raises(TypeError, match=named):
        make()


def test_a_value_cannot_be_changed():
    with pytest.raises(AttributeError):
        Tap("r1").pile = "r2"
