"""What the statistics lead with, and how rates are rounded."""

import re

import pytest

from game.play.overview import Overview, Played
from game.play.performance import Performance
from game.play.results import Result
from game.rules.catalogue import GAMES
from game.view.dialogs.statistics import Statistics
from game.view.html import markup
from game.view.results.charts import par_chart
from game.words import percent
from tests.app.tabs import NOON

PUSS = GAMES["puss"]


def words_shown(*games):
    """Each game is a first-pass score, and whether it was won. Par is 20."""
    overview, par = Overview(), Performance("score", 20)
    for number, (score, is_won) in enumerate(games, 1):
        feat = Performance("score", score) if is_won else Performance("home", 40)
        result = Result(is_won, 99, 99, (), score, number, mistakes=1, performance=feat, par=par)
        overview.add(Played(PUSS, str(number), result))
    dates = {each.name: NOON.date() for each in overview.latest}
    shown = markup(Statistics(PUSS, {PUSS: PUSS.name}, overview, dates).body())
    return " ".join(re.sub("<select.*?</select>|<.*?>", " ", shown).split())


def test_puss_leads_with_the_score_against_par_and_charts_no_mistakes():
    said = words_shown((9, True), (29, True), (32, True), (18, True))
    assert said.startswith("You reached par in 2 of 4 games.")
    assert "Mistakes per game" not in said


@pytest.mark.parametrize(
    "earlier, later, headline",
    [(1, 3, "You are improving."), (2, 3, "You are holding steady."), (4, 1, "You have slipped")],
)
def test_the_later_games_are_compared_with_the_earlier_and_no_loss_has_reached_par(
    earlier, later, headline
):
    def four_games(at_par):
        return [(20, True)] * at_par + [(25, False)] * (4 - at_par)

    said = words_shown(*four_games(earlier), *four_games(later))
    assert said.startswith(headline)
    assert f"par in {later} of your last 4 games, and {earlier} of the 4 before." in said


def test_a_rate_is_all_or_nothing_only_when_it_is_exactly_that():
    assert "Your rate 99%" in words_shown((5, False), *[(20, True)] * 199)
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "1%",
        "50%",
        "99%",
        "100%",
    ]


@pytest.mark.parametrize("share, text", [(0.99999, "99.9%"), (0.00001, "0.1%"), (1.0, "100.0%")])
def test_so_is_one_with_a_decimal(share, text):
    assert percent(share, 1) == text


def test_the_latest_bar_is_on_the_right_however_few_there_are():
    par = Performance("score", 20)
    result = Result(True, 100, 60, (), 25, 0, performance=Performance("score", 25), par=par)
    one, three = (
        re.findall(r'<rect[^>]* x="(.*?)"', markup(par_chart([result] * n))) for n in (1, 3)
    )
    assert one == three[-1:] == [max(three, key=float)]
