"""What sets a game apart, in a line."""

from game.rules.catalogue import Game
from game.rules.options import PerFamily
from game.view.table.labels import redeals_text
from game.words import _, pgettext
from game.words.sentences import capitalised, listed


def summary(game: Game) -> str:
    """A list of labels: `Up by colour, dealt in fours, 1 redeal`."""
    labels = _DIFFERENCES.of(game)(game)
    labels.append(redeals_text(game.redeals))
    if game.fixed_pick_up:
        labels.append(_("fixed pick-up"))
    return capitalised(listed(labels))


def _corner(game: Game) -> list[str]:
    return [
        _("up by colour") if game.by_colour else _("up in any suit"),
        _("dealt in fours") if game.batches else _("dealt one at a time"),
    ]


def _plait(game: Game) -> list[str]:
    is_fort = game.shape == "fort"
    differences = {
        _("walls refill at once") if is_fort else _("sides refill at once"): game.automatic_sides,
        _("free gates") if is_fort else _("free corners"): game.corners == "free",
        _("no waste"): game.no_waste,
        _("a garrison of 21"): is_fort,
        _("seven fans of three"): game.shape == "fans",
        pgettext("in a list of rules", "Aces up, Kings down"): game.building == "aces and kings",
        _("up or down"): game.building == "either way",
        _("spare gates") if is_fort else _("spare corners"): game.corners == "spare",
    }
    return [label for label, applies in differences.items() if applies] or [_("up in suit")]


_DIFFERENCES = PerFamily(_corner, _plait)
