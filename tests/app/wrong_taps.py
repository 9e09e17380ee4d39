"""Whatever a player might try in place of the move that is wanted."""

from game.app.table.hand import Drop, Hold, Lift, PutDown, Tap
from game.rules import engine
from game.rules.moves import Move
from game.view.table.layout import Hit, lay_out


def answers_in_a_lesson(tab, bookmark):
    """Yields the screen after each tap, long press and drag that does not complete the step."""
    asked = tab.click("exercise", bookmark).screen
    piles = asked.position.piles
    touches = [[kind(Hit(pile))] for pile in piles for kind in (Tap, Hold)]
    for touch in touches + _drags(asked.position):
        for command in touch:
            tab.send(command)
        if tab.header == asked.header:
            yield tab.screen
        if tab.header != asked.header or tab.screen.pick_up:
            tab.click("exercise", bookmark)
        tab.close().send(PutDown())


def refusals_in_a_game(tab):
    """Yields the screen after each long press, and each drag that the rules refuse."""
    position = tab.screen.position
    presses = [[Hold(Hit(pile))] for pile in position.piles]
    for touch in presses + _drags(position, only_refused=True):
        for command in touch:
            tab.send(command)
        yield tab.screen
        tab.close().send(PutDown())


def _drags(position, only_refused=False):
    """From one pile of each kind to one of each kind, and every legal one."""
    kinds = list({position.game.pile_kind(pile): pile for pile in position.piles}.values())
    moves = [Move(source, target) for source in kinds for target in kinds if source != target]
    moves = [move for move in moves if engine.refusal(position, move)]
    moves = [move for move in moves if (move.source, move.target) != ("stock", "waste")]
    if not only_refused:
        moves += [move for move in engine.every_move(position) if move.kind == "card"]
    layout = lay_out(position.game, 1366, 660)
    return [
        [Lift(move.source), Drop(layout, move.source, layout.slots[move.target])] for move in moves
    ]
