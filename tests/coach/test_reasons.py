"""Every clause of every hint is checked against the table, and against what the coach then does."""

import re
from functools import cache

import pytest

from game.coach.advice import Coach, follow_hints
from game.coach.choice import piles_in
from game.coach.corner.prospects import SURE, piles_needed
from game.coach.sight import sight_of
from game.rules import engine, plait
from game.rules.bands import BANDS, band_reserve
from game.rules.cards import face, label, rank
from game.rules.catalogue import CORNERS, GAMES, RESERVES, SIDES
from game.rules.moves import Move
from game.rules.names import pile_name
from game.rules.safety import is_safe
from game.solver.corner.sorting import can_be_sorted
from game.solver.proof import find_jam
from game.solver.work import finish
from tests.tables import every_game, numbered, random_game

CARD = r"((?:10|[2-9AJQK])[♣♦♥♠])"
PLAIT = "(?:plait|garrison|gathering)"
CELL = "(?:side|corner|wall|gate)"
PILE = rf"(the (?:waste|stock|{PLAIT})|{CELL} \d)"
FACTS = {}


def fact(pattern):
    return lambda check: FACTS.setdefault(re.compile(pattern), check)


class Scene:
    """One hint, with the rest of the game as the coach goes on to play it."""

    def __init__(self, positions, moves):
        self.before, self.after = positions[:2]
        self.move, self.future = moves[0], list(zip(positions, moves, strict=False))
        self.card = self.before.top(self.move.source) if self.move.source else None
        self.homes = engine.home_moves(self.before)
        self.subject, self.is_won = self.card, engine.is_won(positions[-1])
        self.is_planned = self.before.unturned <= self.before.game.open_stock

    def pile(self, name):
        return next(each for each in self.before.piles if pile_name(self.before.game, each) == name)

    def holds(self, name, card):
        return card in map(label, self.before.piles[self.pile(name)])

    def fitting(self, card):
        """A move home of this card, which the clauses that follow are about."""
        move = next(each for each in self.homes if label(self.before.top(each.source)) == card)
        self.subject, self.held = self.before.top(move.source), move
        return move

    def top(self, pile, position=None):
        card = (position or self.before).top(pile)
        return card is not None and label(card)


fact("Draw|Pass")(lambda s: s.move.kind == "draw")
fact("Redeal")(lambda s: s.move.kind == "redeal")
fact(r"Pick up the reserves in the order (.*)")(lambda s, order: order[::3] == s.move.order)
fact(rf"Play the {CARD} home(?: on the {CARD}|, building (up|down))?")(
    lambda s, card, on, way: (
        (s.move.goes_home, label(s.card)) == (True, card)
        and on in (None, s.top(s.move.target))
        and way in (None, "up" if s.after.direction > 0 else "down")
    )
)
fact(rf"Put the {CARD} on reserve (\d)")(
    lambda s, card, number: (label(s.card), s.move.target) == (card, f"r{number}")
)
fact(rf"(?:Keep|Move) the {CARD} (?:on|to) a ({CELL})")(
    lambda s, card, noun: (label(s.card), s.before.game.pile_kind(s.move.target)) == (card, noun)
)
fact(rf"Fill the empty {CELL} from the stock")(lambda s: s.move.source == "stock")


@fact("it is safe, as (its twin is already home|its twin has a place too|no other card is .*)")
def _(s, why):
    at_home = [card for pile in s.before.game.foundations for card in s.before.piles[pile]]
    twin_is_home = face(s.card) in map(face, at_home)
    return is_safe(s.before, s.move) and ("twin" not in why or twin_is_home == ("home" in why))


fact("on the way to a win")(lambda s: s.is_planned and not find_jam(s.after))
fact(f"and the {PLAIT} can still be cleared")(lambda s: not find_jam(s.after))
fact(f"the {PLAIT} is jammed anyway, so .*")(lambda s: find_jam(s.before) and not s.is_won)
fact("every move that is left leads to a loss")(lambda s: not s.is_won)
fact("that completes its foundation")(lambda s: len(s.after.piles[s.move.target]) == 13)
fact(rf"the {CARD} from {PILE} can then go on it")(
    lambda s, card, pile: (
        s.top(s.pile(pile)) == card and card in map(label, engine.wanted(s.after, s.move.target))
    )
)
fact(rf"(?:no pass is left, and )?that (?:frees|uncovers) the {CARD}(?: in {PILE})?")(
    lambda s, card, pile: s.top(s.move.source, s.after) == card
)
fact(rf"that frees the {CARD}, which is wanted next")(
    lambda s, card: s.top(s.future[1][1].source, s.after) == card
)
fact(rf"(?:no pass is left, and )?that (?:clears {PILE}|empties (?:a {CELL}|reserve \d))")(
    lambda s, pile: not s.after.piles[s.move.source]
)
fact(rf"its foundation then takes the {CARD}")(
    lambda s, card: card in map(label, engine.wanted(s.after, s.move.target))
)
fact(rf"the {CARD} then leaves the {PLAIT} for its {CELL}")(
    lambda s, card: s.top("plait") == card == s.top(s.move.source, s.after)
)
fact(rf"its {CELL} then takes (?:the {CARD}|a new card)")(
    lambda s, card: s.after.piles[s.move.source] and card in (None, s.top(s.move.source, s.after))
)
fact("no (other )?free card fits a foundation")(lambda s, other: bool(s.homes) == bool(other))
fact("a draw would bury it")(lambda s: s.move.source == "waste")


@fact(
    rf"(?:it|the {CARD}) waits (?:only )?for (?:(\d+) cards|the {CARD}(?: and the {CARD})?)"
    rf"( if its twin goes first)?( by the easier way)?(?:, too long to hold a {CELL})?"
)
def _(s, card, count, first, second, twin, long_way):
    waiting = s.before.top("waste")
    count, nearest = int(count or (2 if second else 1)), plait.ranks_from_home(s.before, waiting)
    cells = (*SIDES, *CORNERS, "plait")
    twin_is_free = face(waiting) in [face(s.before.top(p)) for p in cells if s.before.piles[p]]
    is_next = not first or (rank(waiting) - "A234567891JQK".index((second or first)[0])) % 13 in (
        0,
        2,
    )
    if twin:
        return (
            twin_is_free
            and (count > nearest or s.before.game.building == "aces and kings")
            and is_next
        )
    return (
        card in (None, label(waiting))
        and is_next
        and (count > nearest if long_way else count == nearest)
    )


@fact(rf"the {CARD} comes up (next|in (\d+) cards|in the next pass), (and goes home|.*)")
def _(s, card, when, count, use):
    turned = "stock" if s.before.game.no_waste else "waste"
    coming = [label(each) for each in s.before.piles["stock"][::-1]][turned == "stock" :]
    if when == "in the next pass":
        return card in map(label, s.before.piles["waste"] + s.before.piles["stock"])
    coming = coming if s.move.kind == "draw" else [label(each) for each in s.before.piles["waste"]]
    return s.is_planned and coming[int(count or 1) - 1] == card


fact(r"the win needs it at hand after .*|it is the next card home")(lambda s: s.is_planned)
fact(rf"The {CARD} must wait")(lambda s, card: not is_safe(s.before, s.fitting(card)))
fact(rf"The {CARD} (?:waits|is needed on its other foundation|stays, as without it .*)")(
    lambda s, card: not is_safe(s.before, s.fitting(card))
)
fact(
    rf"The {CARD} waits(?: for (?:a better card|the {CARD}) to refill its {CELL}|, as playing .*)"
)(lambda s, card, refill: s.before.game.automatic_sides and s.fitting(card))
fact(rf"The {CARD} waits for the {CARD} to go home first")(lambda s, card, _: s.fitting(card))
fact(rf"its twin (?:in|on) {PILE} needs that place")(
    lambda s, pile: (
        (s.subject + 52) % 104 in s.before.piles[s.pile(pile)]
        and find_jam(engine.play(s.before, s.held))
    )
)
fact(rf"its twin from {PILE} goes first")(
    lambda s, pile: (s.subject + 52) % 104 in s.before.piles[s.pile(pile)]
)
fact(rf"the {PLAIT} (?:cannot be cleared building \w+|can be cleared only if .*)")(
    lambda s: find_jam(engine.play(s.before, s.held))
)
fact("the win builds (up|down)")(lambda s, way: not s.before.direction)
fact(rf"the {CARD} needs that place first")(lambda s, card: card[:-1] == label(s.subject)[:-1])

fact("it covers nothing")(lambda s: not s.before.piles[s.move.target])
fact("on a reserve it would only be in the way")(lambda s: s.move.source == "stock")
fact("it goes home from there")(
    lambda s: any(
        position.top(move.source) == s.card and position.dealt == s.after.dealt
        for position, move in s.future[1:]
        if move.goes_home
    )
)


@fact(rf"it (joins|is just below|is lower than|covers) the {CARD}(, but with the cards .*)?")
def _(s, how, under, but):
    gap = rank(s.before.top(s.move.target)) - rank(s.card)
    is_so = {"joins": gap == 0, "is just below": gap == 1, "is lower than": gap > 1}.get(
        how, gap < 0
    )
    return is_so and s.top(s.move.target) == under and (s.is_planned or not but)


fact(rf"it must cover a lower card, and the {CARD} costs least")(
    lambda s, under: (
        s.top(s.move.target) == under
        and all(s.before.piles[p] and rank(s.before.top(p)) < rank(s.card) for p in RESERVES)
    )
)
fact(rf"the {CARD} (?:under it then fits|then fits on it)")(
    lambda s, card: card in [s.top(move.source, s.after) for move in engine.home_moves(s.after)]
)
fact(rf"Keep the {CARD} back, as a card of its rank may need that place(?: \(.*\))?")(
    lambda s, card: (
        s.fitting(card) and len({m.target for m in s.homes if m.source == s.held.source}) < 4
    )
)
fact(r"Reserve (\d) is (?:nearly as good|worse \(\D*([\d.]+)\D+([\d.]+)%?\))")(
    lambda s, number, its, ours: (
        f"r{number}" != s.move.target and (not its or float(its) < float(ours))
    )
)
fact(r"Reserve (\d) would (?:give up the certain win|tangle the second pass)")(
    lambda s, number: piles_needed(engine.play(s.before, Move("stock", f"r{number}"))) > SURE
)
fact(r"Reserve (\d) would jam the table")(
    lambda s, number: find_jam(engine.play(s.before, Move("stock", f"r{number}")))
)
fact("that is the pile for (.*)")(
    lambda s, band: band_reserve(s.card) == s.move.target and BANDS[s.move.target] == band
)
fact(rf"leave the bands for once, so that the {CARD} can go up after this batch")(
    lambda s, card: s.top(band_reserve(s.card)) == card and band_reserve(s.card) != s.move.target
)
fact("The win stays certain")(lambda s: piles_needed(s.after) == SURE and s.is_won)
fact("then no card need ever cover a lower one, so the win is certain")(lambda s: s.is_won)
fact("you have seen every card, and this order can be won")(lambda s: s.is_won)
fact("no order is sure to win, .*")(lambda s: not can_be_sorted(s.after))


@cache
@cache
def hinted(game, seed, own_moves, traditional=False):
    history = random_game(game, seed, own_moves)
    first, hints = (
        history.move_count,
        list(follow_hints(history.positions, history.moves, traditional=traditional)),
    )
    history.play([hint.move for hint in hints])
    return history, first, hints


def rescued(game):
    """The coach takes over from a random player: early in one game, late in the next."""
    return hinted(game, *((7, 70) if list(GAMES).index(game.id) % 2 else (6, 25)))


def check_every_clause(history, first, hints):
    positions, moves = history.positions, history.moves
    for index, (_, reason) in enumerate(hints, first):
        scene = Scene(positions[index:], moves[index:])
        for clause in re.split(rf"[.:] |, (?=on the way|and the {PLAIT} can)", reason):
            checks = [
                (found, check) for each, check in FACTS.items() if (found := each.fullmatch(clause))
            ]
            assert checks, f"nothing checks {clause!r}"
            assert checks[0][1](scene, *checks[0][0].groups()), (index, clause, reason)
        game = scene.before.game
        numbered_piles = (pile for pile in scene.before.piles if pile[-1].isdigit())
        named = {pile for pile in numbered_piles if pile_name(game, pile) in reason}
        assert named - set(RESERVES) <= set(piles_in(reason)), "for the table to number them"


@every_game
def test_every_clause_of_every_reason_is_true(game):
    for history, first, hints in (hinted(game, 5, 0), rescued(game)):
        assert history.status != "playing"
        check_every_clause(history, first, hints)


@every_game
def test_a_safe_card_is_played_first_and_a_card_that_fits_is_never_passed_over_in_silence(game):
    history, _, hints = hinted(game, 5, 0)
    for position, (move, reason) in zip(history.positions, hints, strict=False):
        homes = engine.home_moves(position)
        if homes and not move.goes_home:
            assert not any(is_safe(position, each) for each in homes), reason
            assert any(label(position.top(each.source)) in reason for each in homes), reason


@pytest.mark.parametrize("game_id, number", [("pigtail", 100003), ("puss", 100007)])
def test_the_deals_whose_hints_once_misled(game_id, number):
    check_every_clause(*hinted(numbered(game_id, 1).deal.game, number, 0))


@pytest.mark.parametrize("game_id", ["puss", "puss-classic"])
def test_the_traditional_coach_keeps_to_the_bands_unless_it_says_why_not_and_wins(game_id):
    for seed in range(1, 7):
        history, first, hints = hinted(numbered(game_id, 1).deal.game, seed, 0, traditional=True)
        assert history.status == "won"
        check_every_clause(history, first, hints)
        for position, (move, reason) in zip(history.positions, hints, strict=False):
            if position.redeals_left and move.target in RESERVES:
                in_its_band = move.target == band_reserve(position.top("stock"))
                assert in_its_band or "leave the bands for once" in reason


@pytest.mark.parametrize("game_id, moves", [("sir-tommy", 20), ("puss", 20), ("puss", 80)])
def test_all_four_reserves_are_rated_and_none_above_the_hint_s(game_id, moves):
    history, _, hints = hinted(numbered(game_id, 1).deal.game, 5, 0)
    index = next(at for at in range(moves, 200) if hints[at].move.target in RESERVES)
    ratings = finish(Coach().rate(sight_of(history.positions[: index + 1], history.moves[:index])))
    assert list(ratings.by_pile) == list(RESERVES)
    order = ["risky", "loses", "unsure", "wins"]
    values = {
        pile: order.index(words) - 4 if words in order else float(words.rstrip("%"))
        for pile, words in ratings.by_pile.items()
    }
    assert values[hints[index].move.target] == max(values.values())
