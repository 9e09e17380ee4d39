"""The table in words: names for screen readers, and what each move did."""

import re
from collections.abc import Callable, Collection

from game.rules import corner, engine, plait
from game.rules.cards import RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, a_rank, is_red, label, rank, spoken
from game.rules.catalogue import BATCH, Game
from game.rules.moves import REDEAL, Move
from game.rules.options import PerFamily
from game.rules.position import Position

_MARKS = {"ready": "can go home", "safe": "safely", "selected": "picked up", "lit": "can be chosen"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def day_text(iso_date: str) -> str:
    """`24 Dec`."""
    month = int(iso_date[5:7]) - 1
    return f"{int(iso_date[8:10])} {'JanFebMarAprMayJunJulAugSepOctNovDec'[3 * month :][:3]}"


def for_speech(text: str) -> str:
    """Spell out cards such as `Q♥`, which screen readers garble."""
    names = {name[0]: name for name in RANK_NAMES if name.isalpha()}
    return re.sub(
        f"(10|[2-9AJQK])([{SUIT_SIGNS}])",
        lambda card: f"{names.get(card[1], card[1])} of {SUIT_NAMES[SUIT_SIGNS.index(card[2])]}",
        text,
    )


def named_piles(position: Position, text: str) -> set[str]:
    """Those that the text names by number, as in `side 5`."""
    names = re.findall(r"[a-z]+ [1-8]\b", text.lower())
    return {pile for pile in position.piles if names and position.game.pile_name(pile) in names}


def foundation_wants(position: Position, foundation: str) -> str:
    faces = engine.wanted(position, foundation)
    return f"takes {_WANTED.of(position.game)(position.game, faces)}" if faces else "is complete"


def colour_wanted(game: Game, faces: tuple[int, ...]) -> str:
    return ("red" if is_red(faces[0]) else "black") if game.by_colour else ""


_WANTED = PerFamily[Callable[[Game, tuple[int, ...]], str]](
    corner=lambda game, faces: a_rank(rank(faces[0]), colour_wanted(game, faces)),
    plait=lambda game, faces: "the " + " or the ".join(map(label, faces)),
)


def redeals_text(position: Position) -> str:
    left = position.redeals_left
    if left is None:
        return "endless passes"
    return counted(left, "redeal") if left else "no redeal"


def batch_text(position: Position) -> str:
    if not position.game.batches or not position.piles["stock"]:
        return ""
    return f"card {position.dealt % BATCH + 1} of {BATCH}"


def course_text(position: Position) -> tuple[str, str]:
    """The base rank and the direction of a plait game."""
    if position.game.building == "aces and kings":
        return "Aces up", "Kings down"
    _, first, direction = plait.course(position, "f1")
    return f"Base {RANK_NAMES[first - 1]}", ("up or down", "going up", "going down")[direction]


def pile_label(position: Position, pile: str, marks: Collection[str] = ()) -> str:
    cards, game = position.piles[pile], position.game
    parts = [game.pile_name(pile).removeprefix("the ").capitalize()]
    if not cards:
        parts.append("empty")
    elif position.is_face_up(pile, len(cards) - 1):
        parts.append(spoken(cards[-1]))
    if pile in game.foundations:
        parts.append(for_speech(foundation_wants(position, pile)))
    elif len(cards) > 1 or (cards and pile == "stock"):
        parts.append(counted(len(cards), "card"))
    if pile == "stock":
        parts += filter(None, (batch_text(position), redeals_text(position)))
        parts += [] if engine.refusal(position, REDEAL) else ["press to redeal"]
    return ", ".join(parts + [words for mark, words in _MARKS.items() if mark in marks])


def describe_move(before: Position, move: Move) -> str:
    """What the move does, without giving away a face-down card."""
    if move.kind == "redeal":
        return f"Redeal in the order {' '.join(move.order)}" if move.order else "Redeal"
    if move.kind == "draw":
        return "Pass" if before.game.no_waste else "Draw"
    cards, name = before.piles[move.source], before.game.pile_name
    card = label(cards[-1]) if before.is_face_up(move.source, len(cards) - 1) else "A card"
    return f"{card} from {name(move.source)} to {name(move.target)}"


def announce_turn(before: Position, moves: list[Move], after: Position, legal: list[Move]) -> str:
    """The moves, what they turned up, and what can go home now."""
    name = after.game.pile_name
    parts = [describe_move(before, moves[0])]
    if len(moves) > 1:
        parts[0] += f", and {counted(len(moves) - 1, 'more move')}"
    for pile, cards in after.piles.items():
        turned_up = cards and cards[-1] != before.top(pile) and pile != moves[0].target
        if turned_up and pile[0] != "f" and after.is_face_up(pile, len(cards) - 1):
            parts.append(f"{label(cards[-1])} on {name(pile)}")
    if after.game.batches and (left := corner.left_in_batch(after)):
        parts.append(f"{left} more to place")
    if ready := dict.fromkeys(move.source for move in legal if move.goes_home):
        cards_ready = (f"{label(after.piles[pile][-1])} on {name(pile)}" for pile in ready)
        parts.append("Can go home: " + ", ".join(cards_ready))
    return ". ".join(parts)
