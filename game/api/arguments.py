"""Checking what the library is handed."""

from typing import SupportsIndex, TypeVar

from game.play.record import read_deal_number

T = TypeVar("T")


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    """It gives the value's type and not the value, which may be pages long."""
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def checked(name: str, value: object, kind: type[T], wanted: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, wanted, value)
    return value


def game_name(value: object) -> str:
    return checked("game", value, str, 'a string such as "puss"')


def whole_number(name: str, value: object) -> int:
    """NumPy's integers will do too."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "a whole number", value)
    return int(value)


def deal_number(name: str, value: object) -> int:
    """It may be written out, as in a record."""
    return read_deal_number(value if isinstance(value, str) else str(whole_number(name, value)))
