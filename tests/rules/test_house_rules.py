"""Every combination of the options, and their ids."""

import random
import re

import pytest

from game.play.errors import RecordError
from game.play.performance import performance_of
from game.play.record import read_game, read_record, write_link, write_record
from game.rules import engine
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.options import RulesError
from game.site import files as site
from game.view.dialogs.house import HouseRules
from game.view.html import markup
from game.view.rules.summary import summary
from game.view.rules.text import sections
from tests.tables import ALL_RULES, after, cards, numbered, refusal


def test_each_set_of_rules_has_one_id_in_whatever_order_it_is_given():
    assert len(ALL_RULES) == len({game.id for game in ALL_RULES}) == 12 + 3 * 3 * 2 * 3 * 7
    chance = random.Random(1)
    for game in ALL_RULES:
        assert game_by_id(game.id) == game
        options = [f"{name}-{word}".upper() for name, word in game.options.items()]
        chance.shuffle(options)
        base = chance.choice([each for each in GAMES.values() if each.family == game.family])
        assert read_game(".".join([base.id, *options])) == game


@pytest.mark.parametrize(
    "given, canonical",
    [
        ("pigtail.redeals-2", "pigtail-hoffmann"),
        ("Pigtail.Waste-No", "flapper"),
        ("pigtail.strict", "pigtail-strict"),
        ("sir-tommy.pickup-fixed", "sir-tommy"),
        ("puss.pickup-fixed.redeals-0", "puss.redeals-0"),
        ("Try Again.redeals-1", "puss.building-any"),
        ("fort.redeals-unlimited.plait-20", "pigtail.redeals-unlimited.building-fort"),
        ("clans.waste-no", "pigtail.plait-22.waste-no"),
        ("flapper.waste-yes", "pigtail.redeals-unlimited"),
    ],
)
def test_the_canonical_ids_never_change(given, canonical):
    assert read_game(given).id == canonical
    assert game_by_id(given) is None


@pytest.mark.parametrize(
    "given, named",
    [
        ("pigtail.jokers-2", "jokers-2"),
        ("pigtail.redeals-5", "redeals-5"),
        ("puss.redeals-unlimited", "redeals-unlimited"),
        ("puss.corners-free", "corners-free"),
        ("pigtail.plait-21.plait-21", "plait-21"),
        ("flapper.redeals-2", "redeals-2"),
        ("pigtail.redeals-3.waste-no", "waste-no"),
        ("poker.redeals-1", "poker"),
    ],
)
def test_a_bad_option_is_named(given, named):
    with pytest.raises(RecordError, match=named):
        read_record(f"#game={given}&deal=1")


def test_what_is_not_supported_cannot_be_constructed():
    for game_id, changes in [
        ("puss", {"redeals": None}),
        ("puss", {"no_waste": True}),
        ("sir-tommy", {"fixed_pick_up": True}),
        ("pigtail", {"batches": True}),
        ("pigtail", {"plait": 24}),
        ("pigtail", {"no_waste": True}),
    ]:
        with pytest.raises(RulesError):
            GAMES[game_id]._replace(**changes)
    with pytest.raises(RulesError):
        Game("klondike", 1)


def test_no_code_asks_which_family_a_game_is_in():
    """PerFamily has a field for each, so a third could not fall into another's branch."""
    sources = {path.name: path.read_text("utf-8") for path in site.PACKAGE.rglob("*.py")}
    assert [name for name, text in sources.items() if re.search(r"\.family [=!]=", text)] == []


@pytest.mark.parametrize("part", range(6))
def test_under_all_rules_play_keeps_the_cards_and_the_limits(part):
    for seed, game in list(enumerate(ALL_RULES, 1))[part::6]:
        chance, history = random.Random(seed), numbered(game.id, seed)
        for _ in range(60):
            if history.status == "playing":
                history.play([chance.choice(history.legal)])
                stock = len(history.position.piles["stock"])
                if DRAW in history.legal and chance.random() < 0.1:  # so as to reach the redeals
                    history.play([DRAW] * stock)
        position, legal = history.position, history.legal
        assert sorted(sum(position.piles.values(), ())) == list(range(52 * game.packs)), game.id
        assert position.redeals_left is None or position.redeals_left >= 0
        assert 0 <= (history.first_pass_score or 0) <= game.best_score
        assert performance_of(history.positions).is_possible_in(game)
        sources = chance.sample(list(position.piles), 2)
        for move in (DRAW, REDEAL, *(Move(one, two) for one in sources for two in position.piles)):
            assert (engine.refusal(position, move) is None) == (move in legal), (game.id, move)
        history.rewind(3)
        for text in (write_record(history), write_link(history, with_moves=True)):
            assert read_record(text).position == history.position


def test_all_rules_can_be_put_into_words_and_no_two_alike():
    assert len({summary(game) for game in ALL_RULES}) == len(ALL_RULES)
    goal_layout_and_play = {str(sections(game)[:3]) for game in ALL_RULES}
    assert len(goal_layout_and_play) == len(ALL_RULES)
    assert "4 redeals, which makes 5 passes" in str(sections(read_game("pigtail.redeals-4")))
    for game in GAMES.values():
        dialog = HouseRules({game: game.name}, game, game, None, "")
        assert markup(dialog.body()).count("house-option") == len(game.options)
        assert "These are the rules of" in dialog.whose


def test_a_fixed_pick_up_allows_one_order():
    position = numbered("puss.pickup-fixed", 1, "stock-r1 stock-r2 " * 24).position
    assert "fixed order" in refusal(position, "redeal:2134")
    assert after(position, "redeal") == after(position, "redeal:1234")
    assert [str(move) for move in engine.every_move(position) if not move.source] == ["redeal:1234"]


def test_with_no_aces_laid_out_the_first_pass_score_starts_at_nothing():
    history = numbered("sir-tommy.redeals-1", 1)
    assert (history.first_pass_score, history.deal.game.best_score) == (0, 52)


def test_with_no_waste_an_automatic_side_refills_from_the_stock():
    tables = (numbered("flapper.sides-automatic", number) for number in range(1, 20))
    position, move = next(
        (each.position, move)
        for each in tables
        for move in each.legal
        if move.source[1:].isdigit() and move.source[0] == "s"
    )
    assert cards(engine.play(position, move), move.source) == cards(position, "stock")[-2:]


def test_a_link_that_is_wrapped_within_its_options_is_never_read_as_other_rules():
    game = read_game("pigtail.redeals-1.plait-22.corners-spare.sides-automatic")
    for link in (f"#game={game.id}&deal=7", f"#deal=7&game={game.id}"):
        for place in range(link.index("."), link.index("automatic") + 9):
            assert (
                read_record(f"https://example.org/{link[:place]}\n{link[place:]}").deal.game == game
            )
