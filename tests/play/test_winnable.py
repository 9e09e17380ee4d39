import hashlib
from datetime import date

from game.cli.shipped_deals import PROVING_STEPS, is_winnable
from game.play.winnable import daily_number, shipped
from game.rules.catalogue import GAMES
from game.store.dealer import Dealer
from game.store.entries import Store
from tests.tables import MemoryStorage, every_game

FORT = GAMES["fort"]


@every_game
def test_a_sample_of_the_shipped_deals_is_proved_again(game):
    starters, daily = shipped("starters", game.id), shipped("daily", game.id)
    assert (len(starters), len(daily)) == (300, 731)
    assert all(
        is_winnable((game.id, number, PROVING_STEPS)) for number in (starters + daily)[::100]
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
