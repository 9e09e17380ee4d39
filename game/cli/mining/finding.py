"""Looking through one deal for a puzzle of one sort."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from game.cli.mining.measures import MOST_POSITIONS, Player, first_slip, measure
from game.coach import methods
from game.coach.plait import method as plait_method
from game.coach.plait import policy
from game.coach.plait.plan_reasons import card_moves
from game.coach.sight import as_seen
from game.coach.spoiling import why_it_spoils
from game.play.deal import Deal
from game.play.history import History
from game.play.puzzles import Kind, Puzzle
from game.play.shorthand import letter_for, write_moves
from game.play.winnable import LEVELS
from game.reasons.ideas import Idea, method_of
from game.rules import engine
from game.rules.cards import twin_of
from game.rules.catalogue import BATCH, GAMES, RESERVES, SIDES, Game
from game.rules.moves import DRAW, Move
from game.rules.position import Position
from game.rules.safety import is_safe, safe_move
from game.solver.goals import Goal, PlayWithoutAJam, SendHome, Win, most_sent_home
from game.solver.proof import find_jam

PUSS, PIGTAIL = GAMES["puss"], GAMES["pigtail"]
MOST_DECISIONS = 10
MOST_TO_SHOW = 12  # cards of the stock, and of the waste
MOST_MOVES_TO_A_TWIN = 150  # a later one has little of the plait left, and a long record
Candidate = tuple[History, int, Goal]  # a game, and after how many of its moves


class Sort(NamedTuple):
    kind: Kind
    game: Game
    candidates: Callable[[Deal], Iterator[Candidate]]
    plain_rules: int  # how many rules of the method make the obvious play
    lengths: tuple[int, int, int, int]  # the least for each level, and then too long
    most_by_guessing: float
    wanted: int  # of each level
    most_of_one_idea: int  # in each level
    ideas: tuple[Idea, ...]  # with any other, the right move is hard to give a reason for


def by_rules(game: Game, count: int) -> Player:
    rules = method_of(game)[:count]
    return lambda position: methods.choose(position, rules).move


def _played(deal: Deal, player: Player, until: Callable[[History], bool]) -> History:
    history = History(deal)
    while history.status == "playing" and not until(history):
        history.play([player(history.position)])
    return history


def _careless(deal: Deal, player: Player, how_often: float) -> Player:
    """Now and then it makes some other move that sends nothing home."""
    dice = Random(deal.number)

    def choose(position: Position) -> Move:
        move = player(position)
        if move.goes_home or move.kind == "redeal" or dice.random() > how_often:
            return move
        others = [each for each in engine.legal_moves(position) if not each.goes_home]
        return dice.choice([each for each in others if letter_for(position, each)])

    return choose


def _batches(deal: Deal) -> Iterator[Candidate]:
    player = _careless(deal, by_rules(PUSS, 5), 0.1)
    history = _played(deal, player, lambda each: len(each.position.piles["stock"]) < 12)
    for index, position in enumerate(history.positions):
        is_ready = position.dealt >= 2 * BATCH and not position.left_in_batch
        if not is_ready or engine.home_moves(position):
            continue
        if (most := most_sent_home(position, position)) >= 2:
            yield history, index, SendHome(position, most)


class _TooLargeError(Exception):
    pass


class _SmallWin(Win):
    """It gives up on a deal whose ending would take long to search."""

    def can_be_met(self, position: Position) -> bool:
        if len(self._known) > 2 * MOST_POSITIONS:
            raise _TooLargeError
        return super().can_be_met(position)


def _is_an_ending(position: Position) -> bool:
    piles = position.piles
    is_in_view = max(len(piles["stock"]), len(piles.get("waste", ()))) <= MOST_TO_SHOW
    is_open = not position.redeals_left and not position.left_in_batch
    return bool(piles["stock"]) and is_in_view and is_open and not safe_move(position)


def _puss_endings(deal: Deal) -> Iterator[Candidate]:
    """The method's endings are too tidy, so its last cards go anywhere that leaves a win."""

    def is_late(history: History) -> bool:
        return not history.position.redeals_left and len(history.position.piles["stock"]) <= 10

    history, goal, dice = (
        _played(deal, by_rules(PUSS, 5), is_late),
        _SmallWin(),
        Random(deal.number),
    )
    with suppress(_TooLargeError):
        while (now := history.position).piles["stock"] and goal.can_be_met(now):
            if _is_an_ending(now) and len(now.piles["stock"]) >= 3:
                yield history, history.move_count, Win()
            places = [Move("stock", reserve) for reserve in dice.sample(RESERVES, 4)]
            moves = engine.home_moves(now) + places
            history.play([next(each for each in moves if goal.can_be_met(engine.play(now, each)))])


def _pigtail_endings(deal: Deal) -> Iterator[Candidate]:
    """Back from the end of a narrow loss. To get more of those, the first pass is wasted."""

    def choose(position: Position) -> Move:
        if not position.redeals_used and position.piles["stock"]:
            return DRAW
        return by_rules(PIGTAIL, 5 if position.redeals_left else 1)(position)

    if find_jam(deal.start()):
        return
    history, goal = _played(deal, choose, lambda each: False), _SmallWin()
    if history.status == "won":
        return
    with suppress(_TooLargeError):
        for index, position in reversed(list(enumerate(history.positions))):
            if _is_an_ending(position) and goal.can_be_met(position):
                yield history, index, Win()
                return


def _twins(deal: Deal) -> Iterator[Candidate]:
    def choose(position: Position) -> Move:
        return policy.choose(as_seen(position)).move

    goal = PlayWithoutAJam()
    if goal.jam(deal.start()):
        return
    history = _played(deal, choose, lambda each: each.move_count >= MOST_MOVES_TO_A_TWIN)
    for index, position in enumerate(history.positions):
        fitting = engine.home_moves(position)
        if len({move.source for move in fitting if not is_safe(position, move)}) >= 2:
            yield history, index, goal


SORTS = {
    "batch": Sort(
        "batch",
        PUSS,
        _batches,
        plain_rules=1,
        lengths=(6, 8, 10, 15),
        most_by_guessing=0.2,
        wanted=90,
        most_of_one_idea=36,
        ideas=(Idea.CLOSE_FIT, Idea.COVER_HIGH, Idea.LOWEST_FIRST, Idea.KEEP_FREE),
    ),
    "puss ending": Sort(
        "ending",
        PUSS,
        _puss_endings,
        plain_rules=2,
        lengths=(4, 7, 11, 21),
        most_by_guessing=0.2,
        wanted=55,
        most_of_one_idea=30,
        ideas=(Idea.LOWEST_FIRST, Idea.BURY_NOTHING, Idea.SAVE_A_PLACE),
    ),
    "twin": Sort(
        "twin",
        PIGTAIL,
        _twins,
        plain_rules=1,
        lengths=(2, 4, 6, 15),
        most_by_guessing=0.5,
        wanted=45,
        most_of_one_idea=45,
        ideas=(Idea.TWIN_FIRST,),
    ),
    "pigtail ending": Sort(
        "ending",
        PIGTAIL,
        _pigtail_endings,
        plain_rules=1,
        lengths=(4, 18, 27, 41),
        most_by_guessing=0.35,
        wanted=15,
        most_of_one_idea=15,
        ideas=(Idea.NEAR_HOME, Idea.TWIN_FIRST, Idea.DIG, Idea.KNOWN_ORDER),
    ),
}


def puzzles_in(task: tuple[str, int]) -> list[Puzzle]:
    """Of this sort, in the deal of this number."""
    sort, number = SORTS[task[0]], task[1]
    found = []
    for history, index, goal in sort.candidates(Deal.numbered(sort.game, number)):
        start = history.position_at(index)
        if _plain_player_solves(sort, goal, start) or not (measures := measure(goal, start)):
            continue
        level = sum(measures.length >= least for least in sort.lengths) - 1
        is_fair = measures.decisions <= MOST_DECISIONS and level in range(len(LEVELS))
        if not is_fair or measures.by_guessing > sort.most_by_guessing:
            continue
        if sort.kind == "twin" and not _has_a_decoy(start, measures.line):
            continue
        if (idea := _idea_practised(sort, goal, start)) in sort.ideas:
            assert idea is not None
            opening = write_moves(history.position_at(0), history.moves[:index])
            solution = write_moves(start, measures.line)
            found.append(
                Puzzle(sort.kind, LEVELS[level], idea, sort.game, number, opening, solution)
            )
    return found


def _plain_player_solves(sort: Sort, goal: Goal, position: Position) -> bool:
    """It needs no search, so it is asked first."""
    player = by_rules(sort.game, sort.plain_rules)
    while not goal.is_met(position):
        if not (allowed := goal.allowed(position)) or (move := player(position)) not in allowed:
            return False
        position = engine.play(position, move)
    return True


def _idea_practised(sort: Sort, goal: Goal, start: Position) -> Idea | None:
    """The rule from which on the method solves it, or else what the whole method overlooks."""
    if isinstance(goal, PlayWithoutAJam):
        return Idea.TWIN_FIRST if _twin_rule_warns(goal, start) else None
    rules = method_of(sort.game)
    if slip := first_slip(goal, start, by_rules(sort.game, len(rules))):
        position, move = slip
        return why_it_spoils(goal, position, move, goal.solution(position)).idea
    count = len(rules)
    while not first_slip(goal, start, by_rules(sort.game, count - 1)):
        count -= 1
    return rules[count - 1]


def _has_a_decoy(position: Position, line: list[Move]) -> bool:
    """A card that may go although its twin is in the plait. Else one glance would solve it."""
    for card, move, after in card_moves(position, line):
        if move.source in (*SIDES, "waste") and twin_of(card) in after.piles["plait"]:
            return True
    return False


def _twin_rule_warns(goal: PlayWithoutAJam, position: Position) -> bool:
    """Of every card that would jam the plait. Other jams are too deep for a person to see."""
    for move in goal.allowed(position):
        after = engine.play(position, move)
        if goal.jam(after):
            if not plait_method.holds(position, move, [Idea.TWIN_FIRST]):
                return False
        elif not _twin_rule_warns(goal, after):
            return False
    return True
