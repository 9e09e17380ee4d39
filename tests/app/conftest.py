import pytest

from game.app.jobs import tasks
from tests.app.tabs import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(tasks, "HINDSIGHT_STEPS", 1_500)
    monkeypatch.setattr(tasks, "VERDICT_STEPS", 3_000)
