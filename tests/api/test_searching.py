"""What a look-ahead player needs: copies, keys and samples."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest

import game
from game.api.sampling import sample_deal
from game.rules.cards import code
from game.rules.catalogue import GAMES
from tests.tables import numbered


def played(table, count, seed=0):
    rng = Random(seed)
    while count and table.status == "playing":
        table.play(rng.choice(table.legal_moves))
        count -= 1
    return table


def after(name, *moves):
    table = game.new(name, 7)
    for move in moves:
        table.play(move)
    return table


@pytest.mark.parametrize(
    "duplicate",
    [game.Table.copy, copy.copy, copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))],
)
def test_a_copy_is_independent_however_long_the_game(duplicate):
    table = after("flapper", *["draw"] * 1500)
    record, other = table.record, duplicate(table)
    assert (other.record, other.key) == (record, table.key)
    assert [other.undo(), other.undo(), len(other.moves)] == ["draw", "draw", 1498]
    assert table.record == record
    table.play("draw")
    assert len(other.moves) == 1498


def test_a_key_is_the_same_however_the_position_was_reached():
    table = game.new("flapper", 7)
    keys = [table.key]
    for _ in table.piles["stock"]:
        table.play("draw")
        keys.append(table.key)
    assert keys[0] == keys[-1]
    assert len(set(keys)) == len(keys) - 1
    assert after("pigtail").key != after("pigtail-hoffmann").key


def test_undo_takes_the_score_and_the_count_back():
    table, states = game.new("puss", 7), []
    while table.status == "playing":
        states.append((table.key, table.score, table.cards_home))
        table.play(game.hint(table, "method").move)
    assert len({score for _key, score, _home in states}) > 10
    while states:
        table.undo()
        assert (table.key, table.score, table.cards_home) == states.pop()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("count", [0, 25, 150])
def test_a_sample_agrees_with_all_that_was_seen(name, count):
    table = played(game.new(name, 3), count)
    seen = table.seen()
    sample = game.read(seen.sample(Random(1)).record)
    assert (sample.moves, sample.seen().piles, sample.deal) == (table.moves, seen.piles, None)
    assert (sample.score, sample.cards_home) == (seen.score, seen.cards_home)
    if seen.piles["stock"].count(None) > 9:
        assert sample.piles != table.piles


@pytest.mark.parametrize("name", ["puss", "sir-tommy", "pigtail", "flapper", "fort"])
def test_a_sample_leaks_nothing_of_the_real_deck(name):
    deck = [code(card) for card in numbered(name, 3).deal.deck]
    one, other = (
        played(game.read(f"game: {name}\ndeck: {' '.join(each)}"), 3)
        for each in (deck, deck[:44] + deck[:43:-1])
    )
    assert one.piles != other.piles
    for seed in range(5):
        assert one.seen().sample(Random(seed)).record == other.seen().sample(Random(seed)).record


def chi_squared(counts, weights):
    scale = sum(counts.values()) / sum(weights.values())
    return sum((counts[key] - scale * each) ** 2 / (scale * each) for key, each in weights.items())


def test_every_order_of_the_unseen_cards_is_equally_likely():
    seen, rng = after("puss", *["stock-r1"] * 43).seen(), Random(1)
    orders = Counter(seen.sample(rng).piles["stock"] for _ in range(960))
    assert len(orders) == 24
    assert chi_squared(orders, dict.fromkeys(orders, 1)) < 49.7  # p = 0.001


def test_a_card_whose_twin_was_picked_out_lies_late_as_often_as_in_real_decks():
    """Fort picks out the first Ace of clubs. If n cards precede the second, it had n + 1 places."""
    first, second = 0, 52
    fort, rng, places = GAMES["fort"], Random(1), Counter()
    unseen = tuple(card for card in range(104) if card != first)
    for _ in range(3000):
        deck = list(sample_deal(fort, (), unseen, rng).deck)
        deck.remove(first)
        places[deck.index(second) // 21] += 1
    weights = Counter()
    for place in range(103):
        weights[place // 21] += place + 1
    assert chi_squared(places, weights) < 18.5  # p = 0.001
