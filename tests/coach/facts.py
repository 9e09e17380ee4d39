"""For each kind of fact that a hint or a grade states, a check that it is true."""

from itertools import takewhile

from game.coach import methods
from game.coach.corner import odds, prospects, tradition
from game.coach.corner.prospects import SURE, piles_needed
from game.coach.sight import as_seen
from game.reasons.claims import Claim
from game.rules import engine, plait
from game.rules.bands import band_reserve
from game.rules.cards import face, rank, suit, twin_of
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.rules.likeness import are_alike
from game.rules.moves import Move, redeal_in_order
from game.rules.safety import is_safe
from game.solver.corner.sorting import can_be_sorted
from game.solver.proof import find_jam, kind_of
from game.solver.search import solve
from tests.coach.brute_force import can_clear

CHECKS = {}


def check(*claims):
    return lambda function: CHECKS.update(dict.fromkeys(claims, function))


class Scene:
    """One move, and how the game goes on: by the hints, or by the win that the move threw away."""

    def __init__(self, before, move, onwards):
        self.before, self.move, self.after = before, move, engine.play(before, move)
        self.game, self.onwards = before.game, onwards
        self.card = before.top(move.source) if move.source else None
        self.under = before.top(move.target) if move.target else None
        self.homes = engine.home_moves(before)
        self.play = move  # the play home that is spoken of; a card that is held changes it
        self.is_all_seen = before.unturned <= before.game.open_stock

    def future(self):
        """Each card that moves, with its move and the table before."""
        position = self.before
        for move in self.onwards:
            if move.kind == "card":
                yield position.top(move.source), move, position
            position = engine.play(position, move)

    def going_home(self):
        return [card for card, move, _ in self.future() if move.goes_home]

    def is_won(self):
        return engine.is_won(engine.play_all(self.before, self.onwards))

    def holds(self, card):
        """Whether it fits, and playing it is not safe."""
        self.play = next(each for each in self.homes if self.before.top(each.source) == card)
        return not is_safe(self.before, self.play)

    def subject(self):
        return self.before.top(self.play.source)

    def taught(self):
        return methods.choose(as_seen(self.before)).move

    def cells(self):
        return sum(each.source == "waste" and not each.goes_home for each in self.legal())

    def legal(self):
        return engine.legal_moves(self.before)

    def tops(self, reserves=RESERVES):
        return [rank(self.before.top(each)) for each in reserves if self.before.piles[each]]

    def choice_of_reserves(self):
        return RESERVES if self.before.redeals_used else RESERVES[1:]

    def outlook(self, move, best):
        seen = as_seen(self.before)
        return odds.outlook(prospects.after(seen, move), prospects.after(seen, best))


def verify(scene, reason):
    for fact in reason.facts:
        details = [*fact.cards, *([fact.pile] if fact.pile else []), *fact.figures]
        assert CHECKS[fact.claim](scene, *details), (fact, reason, scene.move, scene.before)


C = Claim
check(C.CANNOT_BE_WON)(
    lambda s: not s.is_won() and (find_jam(s.after) or s.game.packs == 1 or s.is_all_seen)
)
check(C.EMPTIES)(lambda s, pile: pile == s.move.source and not s.after.piles[pile])
check(C.UNCOVERS)(lambda s, card: s.after.top(s.move.source) == card)

# The corner games
check(C.NO_CARD_LOSES_ITS_PLACE)(lambda s: is_safe(s.before, s.move))
check(C.WOULD_BE_IN_THE_WAY)(lambda s: s.move.source == "stock" and s.move.goes_home)
check(C.THEN_FITS)(
    lambda s, card: card in [s.after.top(m.source) for m in engine.home_moves(s.after)]
)
check(C.GOES_HOME_FROM_THERE)(
    lambda s: any(
        card == s.card and move.goes_home and position.dealt == s.after.dealt
        for card, move, position in s.future()
    )
)
check(C.COVERS_NOTHING)(lambda s: s.under is None)
check(C.COVERS_NO_LOWER_CARD)(lambda s, card: card == s.under and rank(card) >= rank(s.card))
check(C.COSTS_LEAST_TO_COVER)(lambda s, card: card == s.under and rank(card) < rank(s.card))
check(C.COVERS_AND_WINS)(
    lambda s, card: card == s.under and rank(card) < rank(s.card) and s.is_won()
)
check(C.IS_ON_THE_WAY_TO_A_WIN, C.ORDER_WINS)(lambda s: s.is_all_seen and s.is_won())
check(C.RANK_MAY_NEED_ITS_PLACE)(lambda s, card: s.holds(card))
check(C.GOES_HOME_LATER)(lambda s, card: s.holds(card) and card in s.going_home())
check(C.ANOTHER_GOES_FIRST)(
    lambda s, card, other: s.holds(card) and rank(card) == rank(other) and card != other
)
check(C.ORDER_SORTS)(lambda s: can_be_sorted(s.after) and s.is_won())
check(C.ORDER_IS_FIXED)(lambda s: s.game.fixed_pick_up and not s.homes)
check(C.ORDER_RISES_LEAST)(lambda s: piles_needed(s.before) > SURE)
check(C.IN_ITS_BAND)(lambda s, pile: band_reserve(s.card) == pile == s.move.target)
check(C.LEAVES_THE_BANDS)(
    lambda s, card: s.after.top(band_reserve(s.card)) == card and piles_needed(s.after) == SURE
)
check(C.BAND_IS_RISKY)(
    lambda s: piles_needed(engine.play(s.before, Move("stock", band_reserve(s.card)))) > SURE
)
check(C.IS_THE_CLOSEST_FIT)(
    lambda s, card: (
        card == s.under
        and rank(card) == min(top for top in s.tops(s.choice_of_reserves()) if top >= rank(s.card))
    )
)
check(C.IS_THE_HIGHEST_TO_COVER)(
    lambda s, card: (
        card == s.under and rank(s.card) > rank(card) == max(s.tops(s.choice_of_reserves()))
    )
)
check(C.NINE_JOINS_THE_HIGH_CARDS)(
    lambda s: (rank(s.card), s.move.target) == (9, "r1") and max(s.tops(RESERVES[1:])) < 9
)
check(C.HIGH_CARDS_COME_LAST)(lambda s: s.move.order.endswith("1"))


@check(C.HOLDS_THE_LOWEST)
def _(s, card):
    sources = {each.source for each in s.homes} - {"stock"}
    lowest = min(rank(each) for pile in sources for each in s.before.piles[pile])
    return len(sources) > 1 and card in s.before.piles[s.move.source] and rank(card) == lowest


@check(C.LOWEST_IS_NEAREST, C.EMPTY_IS_NEAREST)
def _(s, card=None):
    lowest = {each: min(map(rank, s.before.piles[each]), default=14) for each in RESERVES}
    distance = {each: abs(lowest[each] - rank(s.card)) for each in RESERVES}
    is_named = lowest[s.move.target] == (14 if card is None else rank(card))
    return is_named and distance[s.move.target] == min(distance.values())


@check(C.IS_NEEDED_SOON)
def _(s, card, pile):
    times_home = sum(len(s.before.piles[each]) >= rank(card) for each in s.game.foundations)
    return card in s.before.piles[pile] and rank(card) < rank(s.card) and times_home >= 2


check(C.IS_ONE_BELOW)(lambda s, card: card == s.under and rank(card) == rank(s.card) + 1)
check(C.METHOD_SAYS, C.METHOD_IS_AS_GOOD)(
    lambda s, pile: s.taught().target == pile != s.move.target
)
check(C.METHODS_MOVE_IS_AS_GOOD)(lambda s: s.taught() != s.move)
check(C.METHODS_ORDER_IS_UNSURE)(
    lambda s: not can_be_sorted(engine.play(s.before, redeal_in_order("4321")))
)
check(C.WOULD_RISK_THE_WIN)(lambda s: prospects.after(s.before, s.taught()).risk > 0)
check(C.WOULD_JAM)(lambda s: find_jam(prospects.after(s.before, s.taught()).table))
check(C.WOULD_SEND_FEWER_HOME)(
    lambda s: (
        prospects.after(s.before, s.taught()).table.cards_home
        < prospects.after(s.before, s.move).table.cards_home
    )
)
check(C.WOULD_COVER)(lambda s, card: s.before.top(s.taught().target) == card)
check(C.WOULD_USE_UP)(
    lambda s, card: s.before.top(s.taught().target) == card and rank(card) > rank(s.card)
)
check(C.WOULD_USE_AN_EMPTY_RESERVE)(lambda s: not s.before.piles[s.taught().target])
check(C.WOULD_SCORE_LESS)(
    lambda s, loss: 0 < loss == s.outlook(s.move, s.move) - s.outlook(s.taught(), s.move)
)
check(C.WOULD_WIN_LESS_OFTEN)(
    lambda s, mine, theirs: (
        s.outlook(s.move, s.move) == mine > theirs == s.outlook(s.taught(), s.move)
    )
)

# The plait games
check(C.TWIN_IS_HOME)(lambda s: s.before.pile_of(twin_of(s.card)) in s.game.foundations)
check(C.TWIN_HAS_A_PLACE)(lambda s: sum(each.source == s.move.source for each in s.homes) == 2)
check(C.COMPLETES)(lambda s: len(s.after.piles[s.move.target]) == 13)
check(C.CAN_FOLLOW)(
    lambda s, card, pile: (
        s.before.top(pile) == card and face(card) in engine.wanted(s.after, s.move.target)
    )
)
check(C.FOUNDATION_THEN_TAKES)(lambda s, card: card in engine.wanted(s.after, s.move.target))
check(C.LEAVES_THE_PLAIT)(
    lambda s, card: s.before.top("plait") == card == s.after.top(s.move.source)
)
check(C.IS_REFILLED_BY)(lambda s, card: s.after.top(s.move.source) == card)
check(C.IS_REFILLED_UNSEEN)(lambda s: s.after.top(s.move.source) == s.before.top("stock"))
check(C.PLAIT_STILL_CLEARS)(lambda s: not find_jam(s.after))
check(C.MUST_WAIT)(lambda s, card: s.holds(card))
check(C.TWIN_NEEDS_THE_PLACE)(
    lambda s, pile: (
        s.before.pile_of(twin_of(s.subject())) == pile and find_jam(engine.play(s.before, s.play))
    )
)
check(C.JAMS_GOING_UP)(
    lambda s: (
        engine.play(s.before, s.play).direction == 1 and find_jam(engine.play(s.before, s.play))
    )
)
check(C.JAMS_GOING_DOWN)(
    lambda s: (
        engine.play(s.before, s.play).direction == -1 and find_jam(engine.play(s.before, s.play))
    )
)
check(C.NEEDS_ITS_OTHER_FOUNDATION)(lambda s: find_jam(engine.play(s.before, s.play)))
check(C.WAITS_FOR_A_BETTER_REFILL, C.WOULD_CHANGE_THE_REFILLS)(
    lambda s, card: s.game.automatic_sides and s.holds(card)
)
check(C.NOTHING_FITS)(lambda s: not s.homes)
check(C.NO_REDEAL_IS_LEFT)(lambda s: s.before.redeals_left == 0)
check(C.DRAW_WOULD_COVER_IT)(lambda s: s.move.source == "waste")
check(C.EVERY_MOVE_LOSES)(lambda s: not s.is_won())


def ways_home(s, card):
    """For each foundation and direction that might take it, the faces that go first."""
    for direction in (s.before.direction,) if s.before.direction else (1, -1):
        routes = plait.routes(s.before._replace(direction=direction))
        for pile, route in zip(s.game.foundations, routes, strict=True):
            rest = route[len(s.before.piles[pile]) :]
            if face(card) in rest:
                yield rest[: rest.index(face(card))]


check(C.WAITS_FOR_ONE, C.WAITS_FOR_TWO)(
    lambda s, card, *first: card == s.before.top("waste") and first in ways_home(s, card)
)
check(C.WAITS_FOR_MANY)(
    lambda s, card, count: card == s.before.top("waste") and count in map(len, ways_home(s, card))
)


def free_faces(s):
    cards = [s.before.top(pile) for pile in (*SIDES, *CORNERS)]
    # Each empty corner brings one more card of the plait within reach.
    reach = 1 + sum(not s.before.piles[pile] for pile in CORNERS)
    return [face(card) for card in (*cards, *s.before.piles["plait"][-reach:]) if card is not None]


check(C.ITS_TWIN_GOES_FIRST)(lambda s: face(s.before.top("waste")) in free_faces(s))
check(C.BY_THE_EASIER_WAY)(
    lambda s: len({len(way) for way in ways_home(s, s.before.top("waste"))}) > 1
)
check(C.ARE_FREE)(lambda s, *faces: set(faces) <= set(free_faces(s)))
check(C.ARE_BURIED)(
    lambda s, *faces: set(faces) <= set(map(face, s.before.piles["plait"])) - set(free_faces(s))
)
check(C.SHORT_ENOUGH)(lambda s, count: s.move.source == "waste" and count == s.cells())
check(C.SHORT_ENOUGH_SO_LATE)(
    lambda s, count: s.move.source == "waste" and count == s.cells() and s.before.piles["waste"]
)
check(C.TOO_LONG)(lambda s, count: s.move.kind != "card" and count == s.cells())
check(C.TOO_LONG_SO_EARLY)(lambda s, count: s.move.kind == "draw" and count == s.cells())
check(C.UNCOVERS_THE_NEXT)(lambda s, card: s.after.top("waste") == card and s.is_won())
check(C.IS_THE_NEXT_HOME)(lambda s: s.going_home()[0] == s.card)
check(C.GOES_HOME_AFTER_ONE)(lambda s, card: s.going_home()[:2] == [card, s.card])
check(C.WIN_HAS_ROOM_FOR_IT)(lambda s: s.is_won() and s.going_home()[0] != s.card)


@check(C.COMES_UP_NEXT, C.COMES_UP_LATER)
def _(s, card, count=1):
    coming = s.before.piles["stock"][::-1][s.game.no_waste :]
    coming = coming if s.move.kind == "draw" else s.before.piles["waste"]
    return s.is_all_seen and coming[count - 1] == card


check(C.COMES_UP_NEXT_PASS)(lambda s, card: s.before.pile_of(card) in ("waste", "stock"))
check(C.NOTHING_IS_NEEDED_YET)(lambda s: s.move.kind != "card" and s.is_won())
check(C.WIN_BUILDS_UP)(
    lambda s, card: s.holds(card) and engine.play_all(s.before, s.onwards).direction == 1
)
check(C.WIN_BUILDS_DOWN)(
    lambda s, card: s.holds(card) and engine.play_all(s.before, s.onwards).direction == -1
)
check(C.WAITS_FOR_ITS_TWIN)(
    lambda s, card, pile: s.holds(card) and s.before.pile_of(twin_of(card)) == pile
)
check(C.WAITS_FOR_ITS_REFILL)(lambda s, card, refill: s.game.automatic_sides and s.holds(card))
check(C.WIN_USES_ITS_OTHER_FOUNDATION)(
    lambda s, card: s.game.building == "aces and kings" and s.holds(card)
)
check(C.WAITS_UNTIL_HOME)(lambda s, card, first: s.holds(card) and card != first)


@check(C.TWIN_WOULD_WAIT_FOR)
def _(s, card):
    cards, twin = s.before.piles["plait"], twin_of(s.subject())
    is_needed = any(face(card) in way for way in ways_home(s, twin))
    return is_needed and cards.index(card) < cards.index(twin) >= len(cards) - 5


check(C.TWIN_IS_LAID_OUT)(
    lambda s, card, pile: s.before.top(pile) == twin_of(card) and card == s.before.top("waste")
)
check(C.SUIT_WAITS_IN_THE_CORNERS)(
    lambda s, *cards: (
        len(cards) >= 2
        and all(s.before.pile_of(card) in CORNERS and suit(card) == suit(s.card) for card in cards)
    )
)
check(C.FITS_UNDER_IT)(
    lambda s, card: (
        card in s.after.piles["waste"][-s.cells() :] and plait.ranks_from_home(s.before, card) == 0
    )
)
check(C.ANY_CARD_MAY_BE_KEPT)(lambda s: s.game.redeals is None)
check(C.NOTHING_IS_LEFT_TO_TURN)(lambda s: all(each.kind == "card" for each in s.legal()))
check(C.NOTHING_ELSE_CAN_GO_HOME)(lambda s: s.game.redeals is None or not s.before.piles["stock"])
check(C.METHOD_WOULD_DRAW)(lambda s: s.move.source == "waste" and s.taught().kind != "card")
check(C.METHOD_WOULD_KEEP)(
    lambda s, card: s.before.top(s.taught().source) == card and not s.taught().goes_home
)
check(C.METHOD_WOULD_PLAY)(
    lambda s, card: s.before.top(s.taught().source) == card and s.taught().goes_home
)
check(C.METHOD_WOULD_HOLD)(lambda s: s.move.goes_home and s.taught() != s.move)

# The review. The better move is the first of `onwards`.
check(C.IS_TRADITIONAL)(
    lambda s: (
        s.move.goes_home
        or s.move.target == band_reserve(s.card)
        or s.move == tradition.choose(as_seen(s.before)).move
    )
)
check(C.IS_THE_METHODS)(lambda s: not methods.broken_rule(as_seen(s.before), s.move))
check(C.NO_SIMPLE_CAUSE)(lambda s: not are_alike(s.before, s.move, s.onwards[0]))


def cards_before(s, card):
    """In a corner game, how many have to go home first."""
    tops = (s.before.top(pile) for pile in engine.foundations_for(s.before, card))
    ranks = [0 if top is None else rank(top) for top in tops]
    return rank(card) - 1 - max(each for each in ranks if each < rank(card))


def cards_on(s, under):
    pile = s.before.piles[s.move.target]
    return pile[pile.index(under) + 1 :]


def buries(s, card, under, *, afresh=True):
    is_afresh = all(rank(each) < rank(card) for each in cards_on(s, under))
    return card == s.card and rank(under) < rank(card) and is_afresh == afresh


def is_to_come(s, card):
    return card in s.before.piles["stock"]


def is_of_its_kind(s, card, other):
    return card != other and kind_of(s.before, card) == kind_of(s.before, other)


check(C.BURIED)(buries)
check(C.BURIED_DEEPER)(lambda s, card, under: buries(s, card, under, afresh=False))
check(C.BURIED_THE_NEXT)(
    lambda s, card, under: buries(s, card, under) and not cards_before(s, under)
)
check(C.BURIED_THE_NEXT_BUT_ONE)(
    lambda s, card, under: buries(s, card, under) and cards_before(s, under) == 1
)
check(C.COVERED_A_WANTED_CARD)(
    lambda s, card, under: (
        (card, under) == (s.card, s.under)
        and not cards_before(s, under)
        and not is_of_its_kind(s, card, under)
    )
)


@check(C.TRAPPED)
def _(s, card, under, trapped):
    pile = s.after.pile_of(trapped)
    rest = tuple(each for each in s.after.piles[pile] if each != trapped)
    freed = s.after._replace(piles={**s.after.piles, pile: rest})
    is_covered = card == s.card and under in s.before.piles[s.move.target]
    is_the_one = can_clear(freed) or trapped == find_jam(s.after).buried
    return is_covered and is_the_one and not can_clear(s.after)


check(C.MADE_A_RISE)(
    lambda s, card, under: (
        s.before.redeals_left
        and card == s.card
        and under in s.before.piles[s.move.target]
        and rank(under) < rank(card)
    )
)
check(C.USED_A_HIGH_CARD)(
    lambda s, card, under: (
        (card, under) == (s.card, s.under)
        and any(rank(card) < rank(each) <= rank(under) for each in s.after.piles["stock"])
    )
)
check(C.USED_AN_EMPTY_RESERVE)(
    lambda s, card, higher: (
        (card, None) == (s.card, s.under) and is_to_come(s, higher) and rank(higher) > rank(card)
    )
)
check(C.PLACED_TOO_SOON)(
    lambda s, card, other: card == s.card and CHECKS[C.COULD_HAVE_GONE_HOME](s, other)
)
check(C.COULD_HAVE_GONE_HOME)(
    lambda s, card: card in [s.before.top(each.source) for each in s.homes]
)
check(C.TOOK_A_PLACE_OF_ITS_RANK)(
    lambda s, card, other: (
        card == s.card
        and is_of_its_kind(s, card, other)
        and is_to_come(s, other)
        and not is_safe(s.before, s.move)
    )
)


def better_pile(s):
    return s.before.piles[s.onwards[0].target]


def in_the_open(s):
    """The lower cards of the better reserve that nothing as high as the card played covers."""
    return list(takewhile(lambda each: rank(each) < rank(s.card), reversed(better_pile(s))))


check(C.ON_AN_EMPTY_RESERVE)(lambda s: not better_pile(s))
check(C.BURIES_NOTHING_ON)(
    lambda s, top: top == better_pile(s)[-1] and min(map(rank, better_pile(s))) >= rank(s.card)
)
check(C.BURIES_NOTHING_NEW_ON)(lambda s, top: top == better_pile(s)[-1] and not in_the_open(s))
check(C.IS_NEEDED_LATER)(
    lambda s, top: (
        top == better_pile(s)[-1]
        and min(cards_before(s, each) for each in in_the_open(s))
        > min(cards_before(s, each) for each in s.before.piles[s.move.target])
    )
)
check(C.RISKED_THE_WIN)(lambda s: piles_needed(s.after) > SURE or s.move.kind == "redeal")
check(C.COVERED_A_SAFE_CARD)(
    lambda s, card: s.after.piles["waste"][-2] == card and not s.holds(card)
)
check(C.BLOCKS_A_PLACE)(
    lambda s, card, nearer: (
        card == s.card
        and s.move.target in (*SIDES, *CORNERS)
        and is_to_come(s, nearer)
        and plait.ranks_from_home(s.before, nearer) < max(map(len, ways_home(s, card)))
    )
)
check(C.FILLED_UNSEEN)(
    lambda s, near: s.move.source == "stock" and not s.is_all_seen and is_to_come(s, near)
)


@check(C.LEFT_WAITING)
def _(s, card, waiting, buried):
    row = [*s.after.piles["plait"], *(each for pile in CORNERS for each in s.after.piles[pile])]
    is_further_up = row.index(buried) < row.index(waiting)
    return card == s.card and is_further_up and suit(buried) == suit(waiting) and find_jam(s.after)


@check(C.LEFT_ITS_TWIN_WAITING)
def _(s, card, twin, buried, pile):
    afterwards = Scene(s.before, s.move, s.onwards)
    afterwards.before = s.after
    must_wait = all(face(buried) in way for way in ways_home(afterwards, twin))
    is_its_twin = twin == twin_of(card) and twin in s.after.piles[pile]
    return is_its_twin and must_wait and CHECKS[C.LEFT_WAITING](s, card, twin, buried)


check(C.LEFT_BEFORE_ITS_REFILL)(
    lambda s, card, refill: card == s.card and s.after.top(s.move.source) != refill
)


def is_wanted_before_a_turn(s, card):
    turn = next((at for at, move in enumerate(s.onwards) if move.kind != "card"), None)
    pile = s.before.pile_of(card)
    has_left = engine.play_all(s.before, s.onwards[:turn]).pile_of(card) != pile
    return card in s.before.piles[pile] and card != s.after.top(pile) and has_left


check(C.REDEAL_TOOK_THE_NEXT)(is_wanted_before_a_turn)
check(C.COVERED_THE_NEXT)(
    lambda s, drawn, card: (
        s.is_all_seen
        and s.after.piles["waste"][-2:] == (card, drawn)
        and is_wanted_before_a_turn(s, card)
    )
)


@check(C.TOOK_THE_PLACE_OF)
def _(s, card, other):
    if s.move.goes_home:
        is_home = s.before.pile_of(other) in s.game.foundations
        return card == s.card and is_of_its_kind(s, card, other) and not is_home
    places = {move.target for each, move, _ in s.future() if each == other}
    alike = {*SIDES, *CORNERS} if s.move.target in (*SIDES, *CORNERS) else {s.move.target}
    return s.card == card != other and places & alike


check(C.TOOK_THE_PLACE_OF_ITS_TWIN)(
    lambda s, card, twin, pile: (
        card == s.card == twin_of(twin) and s.before.pile_of(twin) == pile and s.is_won()
    )
)


@check(C.COME_OUT_RISING)
def _(s, *cards):
    in_order = [card for card in s.after.piles["stock"][::-1] if card in cards]
    return len(cards) > 4 and [rank(card) for card in in_order] == sorted({*map(rank, cards)})


check(C.LOST_THE_GAME)(
    lambda s: (
        solve(s.after, steps=2_000).verdict != "winnable"
        and (not find_jam(s.before) if find_jam(s.after) or not s.is_all_seen else s.is_won())
    )
)
check(C.SOLVER_FINDS_NO_WIN, C.COACH_SEES_NO_WIN)(lambda s: s.is_all_seen and s.is_won())
