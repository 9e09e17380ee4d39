import gc
import random

import pytest

from game.play import winnable

gc.set_threshold(100_000)  # searches make many tuples and no cycles, so collecting often is waste


@pytest.fixture(autouse=True)
def dice(monkeypatch):
    """In place of the system's randomness, so that every run gets the same deals."""
    dice = random.Random(1)
    monkeypatch.setattr(winnable, "urandom", dice.randbytes)
    return dice


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that the other workers get through the rest meanwhile."""
    items.sort(key=lambda item: "150_mb" not in item.name)
