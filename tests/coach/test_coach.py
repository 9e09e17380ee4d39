import random
import sys

import pytest

from game.coach.advice import Coach, follow_hints
from game.coach.corner.prospects import SURE, piles_needed
from game.coach.sight import HIDDEN, sight_of
from game.play.deal import Deal
from game.rules import engine
from game.rules.cards import face, identify
from game.rules.moves import DRAW
from game.view.coaching.hints import hint_text
from tests.tables import (
    coached,
    every_game,
    history_of,
    numbered,
    random_game,
    stacked,
    won_game,
)

SLOW_TO_HINT = """
stock-r2 stock-r1 stock-r2 stock-r4 stock-r4 stock-r1 stock-r3 stock-r3 r1-f1 stock-r4 stock-r3
stock-r3 stock-r1 stock-r1 stock-r3 stock-r4 stock-r1 stock-r1 stock-r4 stock-r3 stock-r1 r3-f1
stock-r2 stock-r3 stock-r2 stock-r3 stock-r1 stock-r3 stock-r4 stock-r3 r4-f4 stock-r4 stock-r3
stock-r3 stock-r1 stock-r4 stock-r3 stock-r3 stock-r2 stock-r3 stock-r4 stock-r1 stock-r3
stock-r2 stock-r2 stock-r1 stock-r2 stock-r1 stock-r4 stock-r4 stock-r2 r4-f3 redeal stock-r1
stock-r4 stock-r4
"""


def hint(history, coach=None):
    return (coach or Coach()).hint(sight_of(history.positions, history.moves))


def seen_cards(history):
    """Worked out from the table, without the coach's own masking."""
    return {
        card
        for position in history.positions
        for pile, cards in position.piles.items()
        for index, card in enumerate(cards)
        if position.is_face_up(pile, index)
    }


def with_unseen_cards_rearranged(history, seed):
    seen, deck = seen_cards(history), history.deal.deck
    unseen = [card for card in deck if card not in seen]
    random.Random(seed).shuffle(unseen)
    faces = [face(card if card in seen else unseen.pop()) for card in deck]
    return Deal(history.deal.game, identify(faces))


@every_game
def test_the_coach_is_handed_only_seen_cards(game):
    for moves in (0, 15, 60):
        history = coached(game.id, 2, moves)
        sight = sight_of(history.positions, history.moves)
        handed = {
            card
            for position in sight.positions
            for pile in position.piles.values()
            for card in pile
        }
        assert handed - {HIDDEN} == seen_cards(history)


@every_game
def test_rearranging_unseen_cards_never_changes_the_advice(game):
    for seed, moves in enumerate((0, 5, 17, 30, 44), 1):
        history = random_game(game, seed, moves)
        deal = with_unseen_cards_rearranged(history, seed)
        assert deal.deck != history.deal.deck
        assert hint(history_of(deal, history.moves)) == hint(history)


@every_game
def test_the_same_record_gets_the_same_hint_from_a_fresh_coach(game):
    moves = won_game(game.id).moves
    for count in range(3, len(moves), 23):
        assert hint(won_game(game.id, count)).move == moves[count]


def test_undone_moves_reveal_nothing():
    """Some of these hints change once the stock is known, so a leak would show."""
    changed_by_knowing = 0
    for count in range(10, 60, 7):
        history, coach = coached("pigtail", 3, count), Coach()
        before = hint(history)
        knowing = [position._replace(unturned=0) for position in history.positions]
        if Coach().hint(sight_of(knowing, history.moves)) != before:
            changed_by_knowing += 1
        history.play([DRAW] * len(history.position.piles["stock"]))
        hint(history, coach)
        history.undo()
        assert hint(history, coach) == before
    assert changed_by_knowing


def test_a_long_search_for_a_hint_comes_in_short_slices():
    """Counted in function calls, which no machine's speed changes."""
    history, calls = numbered("puss", 9723, SLOW_TO_HINT), [0]

    def count(frame, event, argument):
        calls[-1] += 1

    sys.setprofile(count)
    try:
        for _ in Coach().think(sight_of(history.positions, history.moves)):
            calls.append(0)
    finally:
        sys.setprofile(None)
    assert max(calls) < sum(calls) / 30


@pytest.mark.parametrize("game_id", ["puss", "puss-classic"])
def test_puss_is_always_won_with_a_good_first_pass(game_id):
    games = [coached(game_id, number) for number in range(1, 11)]
    assert {history.status for history in games} == {"won"}
    assert sum(history.first_pass_score for history in games) / len(games) >= 16
    for history in games:
        for position, move in zip(history.positions, history.moves, strict=False):
            if position.redeals_left and not move.goes_home:
                assert piles_needed(position) == SURE


@pytest.mark.parametrize("ranks", ["23456789TJQK", "KQJT98765432", "2K3Q4J5T6978"])
def test_puss_is_won_against_the_most_awkward_decks(ranks):
    for deck in ([r + s for r in ranks for s in "CDHS"], [r + s for s in "CDHS" for r in ranks]):
        start = stacked("puss", {0: " ".join(deck)}).start()
        assert engine.is_won(
            engine.play_all(start, [move for move, _ in follow_hints([start], [])])
        )


def test_puss_is_explained_by_the_traditional_bands():
    sight = sight_of([stacked("puss", {0: "8H"}).start()], [])
    assert hint_text(sight.now, *Coach().hint(sight, "traditional")) == (
        "Keep to the bands. Put the 8♥ on reserve 2. That reserve is for 9-7."
    )


def test_a_card_is_kept_on_a_side_for_a_reason_that_names_what_it_waits_for():
    history = coached("pigtail", 5, 25)
    assert hint_text(history.position, *hint(history)).startswith(
        "Keep only cards near home. Keep the 10♦ on a side. The 10♦ waits for the 8♦ and the 9♦."
    )
