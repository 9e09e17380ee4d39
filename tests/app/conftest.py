import pytest

from game.app import worker
from tests.app.tabs import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(worker, "REVIEW_STEPS", 1_500)
    monkeypatch.setattr(worker, "VERDICT_STEPS", 3_000)
