"""What the marks on the table mean. Each sentence is said once in play, and listed under Rules."""

from game.view.html import Html, tag
from game.words import N_, _

# Each key is a mark's name in a Screen, or else a part of Puss's table.
LEGEND = {
    "risky": N_("An arrow marks a card that can go home. That is often right, but not always."),
    "safe": N_("A card that glows can go home, and is always safe to play."),
    "waiting": N_("An hourglass marks a card that can go home once four cards have been placed."),
    "from": N_("A solid blue edge marks the card to move, and a dashed one where it can go."),
    "slip": N_("A solid red edge marks your own move, where there was a better one."),
    "blocking": N_("Double red edges mark cards that get in each other's way."),
    "twin": N_(
        "Violet marks the other copy of a card you point at, or a card that a foundation needs."
    ),
    "batch": N_("The dots count four cards placed. Cards go home only between these batches."),
}


def legend_markup() -> Html:
    rows = [
        tag("li", tag("div", _sample(mark), class_="cloth", aria_hidden="true"), _(sentence))
        for mark, sentence in LEGEND.items()
    ]
    return tag("details", tag("summary", _("Marks on the table")), tag("ul", rows), id="legend")


def _sample(mark: str) -> Html:
    """It is drawn by the table's own styles, so the two cannot differ."""
    if mark == "batch":
        dots = [tag("i", class_="placed"), tag("i"), tag("i"), tag("i")]
        return tag("span", tag("span", dots), class_="batch")
    card = tag("div", class_="sample", data_role=mark)
    return tag("div", card, data_mark=mark)
