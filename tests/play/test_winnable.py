import hashlib
import json
from datetime import date

import pytest

from game.cli import graded_deals
from game.cli.graded_deals import graded
from game.cli.shipped_deals import PROVING_STEPS, is_winnable
from game.play.winnable import LEVELS, daily_number, has_levels, shipped
from game.rules.catalogue import GAMES
from game.store.dealer import Dealer
from game.store.entries import Store
from game.view.figures import figures_of
from tests.tables import MemoryStorage, every_game

FORT = GAMES["fort"]


@every_game
def test_a_sample_of_the_shipped_deals_is_proved_again(game):
    starters, daily = shipped("starters", game.id), shipped("daily", game.id)
    assert (len(starters), len(daily)) == (300, 731)
    assert all(
        is_winnable((game.id, number, PROVING_STEPS)) for number in (starters + daily)[::200]
    )


def test_the_deals_of_the_day_never_change():
    first = date(2027, 1, 1).toordinal()
    games = list(GAMES.values())[:13]
    numbers = [daily_number(game, first + day) for game in games for day in range(731)]
    assert hashlib.sha256(str(numbers).encode()).hexdigest()[:16] == "74ec603b997fa57c"


def test_deals_are_marked_winnable_only_while_known_ones_last():
    store = Store(MemoryStorage())
    dealer = Dealer(store)
    assert dealer.next_attempt(FORT, winnable=True).history.deal.number in shipped(
        "starters", "fort"
    )
    assert not dealer.next_attempt(FORT, winnable=False).winnable
    for number in shipped("starters", "fort"):
        store.write(f"result:fort:{number}", {})
    assert not dealer.next_attempt(FORT, winnable=True).winnable
    dealer.add_found(FORT, 77)
    attempt = dealer.next_attempt(FORT, winnable=True)
    assert (attempt.history.deal.number, attempt.winnable) == (77, True)


@pytest.mark.slow
@pytest.mark.parametrize("game", [*filter(has_levels, GAMES.values())], ids=lambda game: game.id)
def test_graded_deals_keep_their_levels_and_the_coach_wins_them(game):
    lists = {level: shipped(level, game.id) for level in LEVELS}
    assert len(set().union(*lists.values())) == 300
    level = LEVELS[list(GAMES).index(game.id) % 3]
    assert graded((game, lists[level][50], LEVELS)) == level
    measured = figures_of(game)["levels"]
    assert measured["easy"] - measured["hard"] >= 30


def test_a_deal_that_the_coach_loses_has_no_level():
    assert graded((GAMES["sir-tommy"], 100_002, LEVELS)) is None


def test_levels_that_the_outsider_does_not_bear_out_are_not_shipped(tmp_path, monkeypatch):
    path = tmp_path / "winnable.json"
    path.write_text(json.dumps({level: {"fort": "1"} for level in LEVELS}))
    found = {level: [300_001 + place] for place, level in enumerate(LEVELS)}
    for name, value in {"SHIPPED_FILE": path, "PER_LEVEL": 1, "_find": lambda game: found}.items():
        monkeypatch.setattr(graded_deals, name, value)
    for easy_rate, masks in ((79, [None] * 3), (80, ["1", "2", "4"])):
        rates = {300_001: easy_rate, 300_003: 50}
        monkeypatch.setattr(
            graded_deals, "_outsider_rate", lambda _, each, rates=rates: rates[each[0]]
        )
        graded_deals.grade([FORT])
        assert [json.loads(path.read_text())[level].get("fort") for level in LEVELS] == masks
