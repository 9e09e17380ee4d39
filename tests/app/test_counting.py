"""What a game counts for, and that the page says just that."""

import json
from datetime import timedelta

import pytest

from game.app.deals.new_deal import DealByNumber, NewDeal
from game.app.deals.today import PlayDay
from game.app.review.hindsight import ShowWinningLine
from game.app.sharing.links import OpenLink
from game.app.sharing.share import OpenRecord
from game.app.statistics.replays import DealAgain
from game.play.history import History
from game.play.record import write_link
from game.play.winnable import daily_number
from game.rules.bands import band_reserve
from game.rules.catalogue import GAMES
from game.rules.moves import Move
from game.solver.search import solve
from game.store.entries import PREFIX, encode
from tests.app.tabs import NOON
from tests.tables import coached, easy_deal, every_game, history_of, lost_game, numbered, won_game

PUSS = won_game("puss")
NAME = f"puss:{PUSS.deal.number}"
TODAY = coached("puss", daily_number(GAMES["puss"], NOON.toordinal()))


def dealt(browser, history):
    return browser.tab(History(history.deal))


def give_up(tab):
    return tab.click("new-deal").answer("replace")


def test_a_clean_win_is_said_and_stored_as_one_also_after_a_reload(browser):
    tab = dealt(browser, PUSS).play(PUSS.moves)
    assert "no help" in tab.screen.ending.text
    said = tab.screen.ending
    assert tab.reload().screen.ending == said
    assert browser.statistics("puss").clean == 1


def test_a_game_taken_up_in_the_middle_is_no_best_time(browser):
    tab = give_up(dealt(browser, PUSS).play(PUSS.moves[:70]))
    tab.click("review-result", NAME).click("play-from-here").reload().play(PUSS.moves[70:])
    assert "with help" in tab.screen.ending.text
    assert (browser.statistics("puss").won, browser.statistics("puss").best_seconds) == (1, None)


@pytest.mark.parametrize("way", ["replay", "from the first move", "restart"])
def test_a_second_try_from_the_deal_is_a_best_time(browser, way):
    tab = give_up(dealt(browser, PUSS).play(PUSS.moves[:9]))
    if way == "replay":
        tab.click("deal-again", NAME)
    else:
        tab.click("review-result", NAME).click("review-step", 9 if way == "restart" else 0)
        tab.click("play-from-here").click("restart")
    tab.play(PUSS.moves)
    assert browser.statistics("puss").best_seconds > 80


def test_a_stored_second_try_that_does_not_say_how_it_was_timed_is_no_best_time(browser):
    result = {"won": True, "moves": 100, "score": None, "at": 1}
    browser.storage.items = {
        PREFIX + "result:puss:1": encode(result | {"seconds": 4, "help": ["retry"]}),
        PREFIX + "result:puss:2": encode(result | {"seconds": 200, "help": ["undo"]}),
    }
    assert browser.statistics("puss").best_seconds == 200


@pytest.mark.parametrize(
    "command",
    [
        PlayDay(TODAY.deal.game, NOON.date()),
        DealAgain(f"puss:{TODAY.deal.number}"),
        DealByNumber(str(TODAY.deal.number)),
        OpenLink(write_link(TODAY, with_moves=False)),
        OpenRecord(f"game: puss\ndeal: {TODAY.deal.number}"),
    ],
    ids=lambda command: type(command).__name__,
)
def test_today_s_deal_is_today_s_however_it_was_opened(browser, command):
    tab = browser.tab().send(command)
    assert tab.header.mark == "deal of the day"
    tab.play(TODAY.moves)
    assert list(browser.stored("daily:")) == ["daily:puss:2027-03-02"]


def test_yesterday_s_deal_is_headed_as_yesterday_s_with_the_page_open_or_reloaded(browser):
    browser.started = NOON + timedelta(hours=11, minutes=59)
    tab = browser.tab().go_to_todays_deal()
    browser.wait(130)
    assert tab.header.mark == tab.reload().header.mark == "deal of 2 Mar"
    assert tab.go_to_todays_deal().header.mark == "deal of the day"
    assert tab.open(History(TODAY.deal)).play(TODAY.moves).screen.status == "won"
    assert browser.stored("daily:") == {}


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_giving_up_a_deal_that_is_already_won_does_not_threaten_a_loss(browser, way_back):
    tab = dealt(browser, PUSS).play(PUSS.moves)
    before = browser.results()
    text = tab.click(way_back).click("new-deal").question.text
    assert "You have already won this deal" in text
    assert "loss" not in text
    tab.answer("replace")
    assert browser.results() == before


def test_a_replayed_win_says_which_result_is_kept(browser):
    tab = give_up(dealt(browser, PUSS).play(PUSS.moves[:2]))
    tab.click("deal-again", NAME).play(PUSS.moves)
    assert "with help" in tab.screen.ending.text
    tab.click("deal-again", NAME).play(PUSS.moves, seconds_each=0.5)
    assert "your first win stands" in tab.screen.ending.text
    assert [each["help"] for each in browser.results().values()] == [["retry"]]


def test_a_win_with_a_worse_first_pass_does_not_lower_the_best(browser):
    redeal = [move.kind for move in PUSS.moves].index("redeal")
    tab = give_up(dealt(browser, PUSS).play(PUSS.moves[: redeal + 1]))
    cautious = History(PUSS.deal)
    while (card := cautious.position.top("stock")) is not None:
        cautious.play([Move("stock", band_reserve(card))])
    line = [*cautious.moves, *solve(cautious.position, steps=50_000).moves]
    assert history_of(PUSS.deal, line).first_pass_score < PUSS.first_pass_score
    tab.click("deal-again", NAME).play(line)
    totals = browser.statistics("puss")
    assert (totals.won, totals.best_score) == (1, PUSS.first_pass_score)


def test_a_lost_game_says_that_it_counts(browser):
    tab = dealt(browser, lost_game()).play(lost_game().moves)
    assert "counts as a loss" in tab.screen.ending.text
    assert "You have already lost this deal" in tab.click("undo").click("new-deal").question.text
    assert [each["won"] for each in browser.results().values()] == [False]


def watched(browser):
    tab = dealt(browser, PUSS).play(PUSS.moves[:3]).click("watch")
    assert "left out of your statistics" in tab.question.text
    assert tab.answer("keep").screen.controls.name == "play"
    assert tab.saved().help == set()
    tab.click("watch").answer("watch").click("watch-step").think()
    assert (tab.screen.move_count, tab.saved().counts) == (4, False)
    return tab.click("watch-stop")


def test_the_coach_plays_only_when_told_to_and_leaves_a_mark(browser):
    tab = watched(browser).reload()
    assert not tab.saved().counts
    assert "adds nothing to your statistics" in tab.click("new-deal").question.text
    tab.answer("keep").click("restart")
    for _ in range(4):
        tab.click("redo")
    assert "not counted" in tab.play(PUSS.moves[4:]).screen.ending.text
    assert browser.results() == {}


@pytest.mark.parametrize("afresh", ["restart", "link"])
def test_winning_it_yourself_after_the_coach_is_a_win_with_help(browser, afresh):
    tab = watched(browser)
    if afresh == "link":
        tab.open(History(PUSS.deal)).answer("replace")
    else:
        tab.click("restart").reload()
    assert "with help" in tab.play(PUSS.moves).screen.ending.text
    totals = browser.statistics("puss")
    assert (totals.won, totals.clean) == (1, 0)


@pytest.mark.parametrize("source", ["the table", "the statistics"])
def test_playing_on_from_the_solver_s_moves_asks_first(browser, source):
    tab = dealt(browser, PUSS).play(PUSS.moves[:5])
    if source == "the table":
        tab.click("review")
    else:
        give_up(tab).click("review-result", NAME)
    tab.click("hindsight").think().send(ShowWinningLine())
    before = browser.stored("game:")
    tab.click("review-forward").click("play-from-here")
    assert "left out of your statistics" in tab.question.text
    assert browser.stored("game:") == before
    tab.answer(tab.question.answers[-1].code)
    assert (tab.screen.move_count, tab.saved().counts) == (6, False)


def test_an_imported_game_counts_only_once_the_player_has_made_every_move(browser):
    tab = browser.tab(won_game("puss", 5)).click("restart")
    assert "adds nothing" in tab.click("new-deal").question.text
    tab.answer("keep").play(PUSS.moves)
    assert [(each["won"], each["help"]) for each in browser.results().values()] == [
        (True, ["undo"])
    ]


@pytest.mark.parametrize("command", [NewDeal(), OpenLink("#game=sir-tommy&deal=4")])
def test_a_typed_deck_is_not_replaced_unasked_even_before_its_first_move(browser, command):
    tab = browser.tab(History(easy_deal())).send(command)
    assert "the deck is kept nowhere else" in tab.question.text
    assert tab.answer("keep").saved().history.deal == easy_deal()


def test_a_save_keeps_the_fields_that_the_first_release_reads(browser):
    watched(browser)
    save = json.loads(browser.stored("game:")["game:puss"])
    assert (save["version"], save["counts"], save["help"]) == (1, False, ["hint"])
    assert save.keys() >= {"game", "deal", "turns", "done", "seconds", "winnable", "daily"}


def test_a_verdict_counts_as_help_only_if_it_was_shown(browser):
    tab = browser.tab(numbered("fort", 1)).click("verdict").deliver()
    tab.worker.think()
    assert tab.click("draw").deliver().saved().help == set()
    assert tab.click("verdict").think().saved().help == {"hint"}


def test_giving_up_is_a_loss_but_switching_and_an_untouched_deal_are_not(browser):
    tab = browser.tab().click("new-deal").place("r1").open(numbered("fort", 1))
    assert (tab.click("game", "puss").reload().screen.move_count, browser.results()) == (1, {})
    name = f"puss:{tab.saved().history.deal.number}"
    give_up(tab)
    assert {key: each["won"] for key, each in browser.results().items()} == {name: False}


@pytest.mark.slow
@every_game
def test_every_game_can_be_won_by_commands_and_counts(browser, game):
    history = won_game(game.id)
    browser.tab().set("autoplay", "off")  # or a deal could begin with other moves than the line's
    assert dealt(browser, history).play(history.moves).screen.ending.title == "You won!"
    assert browser.statistics(game.id).clean == 1
