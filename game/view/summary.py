"""What sets a game apart, in a line, from its entry in the catalogue."""

from game.rules.catalogue import Game

NUMBERS = ("no", "one", "two", "three", "four")


def summary(game: Game) -> str:
    if game.family == "corner":
        parts = [
            "up by colour" if game.by_colour else "up in any suit",
            "dealt in fours" if game.batches else "dealt singly",
        ]
    else:
        differences = {
            "sides refill at once": game.automatic_sides,
            "free corners": game.corners == "free",
            "no waste": game.no_waste,
            "seven fans of three": game.shape == "fans",
            "Aces up, Kings down": game.building == "aces and kings",
            "up or down": game.building == "either way",
            "spare corners": game.corners == "spare",
        }
        parts = [words for words, applies in differences.items() if applies] or ["up in suit"]
    if game.redeals is None:
        parts.append("endless passes")
    else:
        parts.append(f"{NUMBERS[game.redeals]} redeal{'s' if game.redeals > 1 else ''}")
    text = ", ".join(parts)
    return text[0].upper() + text[1:]
