import pytest

from game.coach import methods
from game.play.automatic import draw_until_a_choice, finishing_moves, follow_up
from game.play.history import History
from game.rules import engine
from game.rules.moves import DRAW, IllegalMoveError, parse_move
from tests.tables import after, history_of, numbered, plait_deal, stacked, won_game


def names(moves):
    return " ".join(map(str, moves))


def test_a_turn_is_made_whole_or_not_at_all():
    history = numbered("pigtail", 1, "draw draw")
    history.undo()
    with pytest.raises(IllegalMoveError):
        history.play([DRAW, parse_move("redeal")])
    assert (history.move_count, history.can_redo) == (1, True)


def test_one_undo_takes_back_a_whole_turn_and_a_new_move_drops_the_redo():
    history = numbered("pigtail", 1)
    history.play([DRAW] * 3)
    history.undo()
    assert history.move_count == 0
    history.play([DRAW])
    assert (history.turns, history.can_redo) == (["draw"], False)


def test_rewinding_into_a_turn_splits_it():
    history = numbered("pigtail", 1)
    history.play([DRAW] * 3)
    history.rewind(1)
    assert (history.move_count, history.turns) == (1, ["draw", "draw+draw"])
    history.redo()
    assert history.move_count == 3


def test_the_first_pass_score_stops_at_the_redeal():
    history = won_game("puss")
    redeal = [move.kind for move in history.moves].index("redeal")
    assert history.first_pass_score == sum(move.goes_home for move in history.moves[:redeal])
    assert History(stacked("sir-tommy", {})).first_pass_score is None


def test_auto_play_is_off_or_safe_or_everything():
    # The second heart foundation has not started, so the 6's twin might need that place.
    position = plait_deal("pigtail", end="KS", corners="KC KC KD KD", sides="6H 5S").start()
    assert follow_up(position, "off") == []
    assert names(follow_up(position, "safe")) == "s2-f7"
    assert names(follow_up(position, "all")) == "s2-f7 s1-f5"


def test_auto_play_leaves_braid_s_direction_to_the_player():
    position = plait_deal("braid", end="KS", corners="KC KC KD KD", sides="6H").start()
    assert follow_up(position, "all") == []


def test_no_play_is_safe_in_puss_s_first_pass():
    position = after(stacked("puss", {0: "9C 9D 9H 2H"}).start(), "stock-r1 " * 4)
    assert follow_up(position, "safe") == []
    assert names(follow_up(position, "all")) == "r1-f2"


def test_a_finish_with_no_decisions_plays_itself():
    ranks = " ".join(rank + suit for rank in "KQJT98765432A" for suit in "CDHS")
    history = history_of(
        stacked("old-patience", {0: ranks}), "stock-r1 stock-r2 stock-r3 stock-r4 " * 13
    )
    assert engine.is_won(engine.play_all(history.position, follow_up(history.position, "off")))
    assert finishing_moves(history.positions[48]) == []


def test_drawing_stops_at_a_fit_at_a_card_worth_an_empty_side_and_at_the_end_of_the_stock():
    position = plait_deal("pigtail", sides="6H", stock="KS QS 5C").start()
    assert len(draw_until_a_choice(position, "off")) == 3
    assert len(draw_until_a_choice(after(position, "s1-f"), "off")) == 3
    position = plait_deal("pigtail", sides="6H", stock="9S 8S 5C").start()
    assert len(draw_until_a_choice(position, "off")) == 3
    assert len(draw_until_a_choice(after(position, "s1-f"), "off")) == 2
    assert draw_until_a_choice(after(position, "draw " * 71), "off") == []


@pytest.mark.parametrize("number", range(1, 11))
def test_drawing_on_never_passes_a_move_that_the_method_would_make(number):
    position = numbered("pigtail", number).position
    while engine.status(position) == "playing":
        turn = [methods.choose(position).move]
        if turn == [DRAW] and not engine.home_moves(position):
            turn = draw_until_a_choice(position, "safe")
        for move in turn:
            assert move != DRAW or methods.choose(position).move == DRAW
            position = engine.play(position, move)
