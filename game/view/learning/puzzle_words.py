"""What a puzzle asks, and what is said when it is solved."""

from collections.abc import Sequence

from game.play.puzzles import Kind, Puzzle
from game.play.settings import LEVEL_NAMES
from game.rules import cards
from game.rules.names import game_name
from game.view.coaching.ideas import idea_name
from game.words import _, ngettext
from game.words.sentences import paragraph


def terms_of(puzzle: Puzzle) -> set[str]:
    """The game's own words that it uses, as a puzzle may be the first thing that a player sees."""
    of_its_kind = {"batch": set(), "ending": {"redeal"}, "twin": {"twins"}}[puzzle.kind]
    return {"home", "reserve" if puzzle.game.packs == 1 else "side", *of_its_kind}


def label(level: str) -> str:
    """For the header."""
    return {"easy": _("easy puzzle"), "medium": _("medium puzzle"), "hard": _("hard puzzle")}[level]


def tally(puzzle: Puzzle, solved: int, count: int) -> str:
    # Translators: {level} is Easy, Medium or Hard.
    text = _("{game} ({level}): {solved} of {count} solved.")
    level = _(LEVEL_NAMES[puzzle.level])
    return text.format(game=game_name(puzzle.game), level=level, solved=solved, count=count)


def kind_name(puzzle: Puzzle) -> str:
    if puzzle.kind == "batch":
        return _("Puss: the next four cards")
    if puzzle.kind == "twin":
        return _("Pigtail: twins")
    return _("Puss: an ending") if puzzle.game.packs == 1 else _("Pigtail: an ending")


def batch_task(target: int, left_to_place: int, sent_home: int) -> str:
    if left_to_place:
        text = ngettext(
            "Place the cards shown here so that you can then send {count} card home.",
            "Place the cards shown here so that you can then send {count} cards home.",
            target,
        )
        return text.format(count=target)
    text = ngettext("Now send {count} card home.", "Now send {count} cards home.", target)
    so_far = _("So far: {count}.").format(count=sent_home) if sent_home else ""
    return paragraph(text.format(count=target), so_far)


def ending_task() -> str:
    return _("Win from here. No redeal is left, and the hidden cards are shown.")


def twin_task() -> str:
    return _(
        "Send home every card that you can, unless its twin in the plait needs that place. Do not draw."
    )


def not_part_of(kind: Kind) -> str:
    if kind == "batch":
        return _("This puzzle is about four cards only, and you have placed them.")
    return _("In this puzzle you only send cards home.")


def solved(puzzle: Puzzle, waiting: Sequence[cards.Card], *, is_helped: bool) -> str:
    """`waiting` are the cards that still fit, but would jam the plait."""
    result = (
        _("Solved with a hint. Do it without one to make it count.") if is_helped else _("Solved!")
    )
    held = (
        _("The {card} must wait for its twin.").format(card=cards.label(card))
        for card in dict.fromkeys(waiting)
    )
    idea = _("The idea: “{idea}”.").format(idea=idea_name(puzzle.game, puzzle.idea))
    return paragraph(result, *held, idea)
