"""What sets a game apart, in a line."""

from game.rules.catalogue import Game
from game.rules.options import PerFamily

NUMBERS = ("no", "one", "two", "three", "four", "five")


def summary(game: Game) -> str:
    parts = _DIFFERENCES.of(game)(game)
    if game.redeals is None:
        parts.append("endless passes")
    else:
        parts.append(f"{NUMBERS[game.redeals]} redeal{'s' if game.redeals > 1 else ''}")
    text = ", ".join(parts + ["fixed pick-up"] * game.fixed_pick_up)
    return text[0].upper() + text[1:]


def _corner(game: Game) -> list[str]:
    return [
        "up by colour" if game.by_colour else "up in any suit",
        "dealt in fours" if game.batches else "dealt singly",
    ]


def _plait(game: Game) -> list[str]:
    differences = {
        f"{game.noun('s1')}s refill at once": game.automatic_sides,
        f"free {game.noun('c1')}s": game.corners == "free",
        "no waste": game.no_waste,
        "a garrison of 21": game.shape == "fort",
        "seven fans of three": game.shape == "fans",
        "Aces up, Kings down": game.building == "aces and kings",
        "up or down": game.building == "either way",
        f"spare {game.noun('c1')}s": game.corners == "spare",
    }
    return [words for words, applies in differences.items() if applies] or ["up in suit"]


_DIFFERENCES = PerFamily(_corner, _plait)
