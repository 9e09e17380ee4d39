"""Where the games come from, and what was chosen where the sources disagree.

Each thing is said once, under the game that it concerns most.
"""

from typing import NamedTuple

from game.words import N_, _


class Grid(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


SOURCES = N_(
    "The facts come from the rules pages of Solitaire Till Dawn, for Puss, and of Solitaire Forever II, which reports the books on Pigtail; from the help of KingSol and of Pretty Good Solitaire; and from how PySolFC and Aisleriot play. The books themselves were not consulted."
)

WHOSE = {
    "puss": N_("These are the rules of Puss in the Corner, as Solitaire Till Dawn plays it."),
    "puss-classic": N_(
        "These are the rules of Puss in the Corner, card by card, as David Parlett gives it and PySolFC plays it."
    ),
    "old-patience": N_("These are the rules of Old Patience, as Solitaire Till Dawn plays it."),
    "sir-tommy": N_("These are the rules of Sir Tommy, the plainest game of its family."),
    "pigtail": N_(
        "These are the rules of Pigtail, as the Comtesse de Blanccoeur and David Parlett give it."
    ),
    "pigtail-strict": N_(
        "These are the rules of Pigtail with the sides filled at once, as KingSol plays it."
    ),
    "pigtail-hoffmann": N_(
        "These are the rules of Hoffmann's Plait, as Professor Hoffmann gives it."
    ),
    "pigtail-pritchard": N_(
        "These are the rules of Pritchard's Plait, as D. B. Pritchard gives it."
    ),
    "pigtail-hervey": N_("These are the rules of Hervey's Plait, as George F. Hervey gives it."),
    "flapper": N_("These are the rules of Flapper, as Tom King gives it."),
    "clans": N_(
        "These are the rules of The Gathering of the Clans, as Dick and Fitzgerald, Bonaventure and Coops give it."
    ),
    "fort": N_("These are the rules of Fort, the game that Pigtail descends from."),
    "braid": N_("These are the rules of Braid, as desktop collections play it."),
}

HISTORY: dict[str, tuple[str, ...]] = {
    "puss": (
        N_(
            "Puss is one of the Calculation family. Old Patience is a near relation, but in Puss good play wins often."
        ),
        N_("Solitaire Till Dawn counts it among the small games that reward a thinker."),
    ),
    "puss-classic": (N_("Puss as David Parlett gives it, and as PySolFC plays it."),),
    "old-patience": (N_("Sir Tommy dealt in fours, as Solitaire Till Dawn plays it."),),
    "sir-tommy": (N_("The plainest game of its family: four reserves, one pass, and any suit."),),
    "pigtail": (
        N_(
            "Pigtail descends from Fort, and its oldest wordings are the Comtesse de Blanccoeur's and Professor Hoffmann's."
        ),
        N_(
            "Two games went by the name Plait, so David Parlett renamed this one. The word was at hand: Tom King had called the twenty plaited cards a pigtail."
        ),
    ),
    "pigtail-strict": (N_("Pigtail with the sides refilled for you, as KingSol does it."),),
    "pigtail-hoffmann": (N_("From Professor Hoffmann's The Illustrated Book of Patience Games."),),
    "pigtail-pritchard": (N_("From D. B. Pritchard's Patience Games. His corners are Hervey's."),),
    "pigtail-hervey": (N_("From George F. Hervey's Enjoying Card Games for One."),),
    "flapper": (N_("From Tom King's Thirty-One Patience Games."),),
    "clans": (
        N_(
            "Pigtail with a longer centre. Dick and Fitzgerald give it, and so do George A. Bonaventure and Helen L. Coops."
        ),
    ),
    "fort": (
        N_(
            "The parent of Pigtail. It differs in laying out the Aces and Kings, in its centre of 21 cards, and in having one redeal fewer."
        ),
    ),
    "braid": (N_("The form of Pigtail that desktop collections such as PySolFC play."),),
}

CHOICES: dict[str, tuple[str, ...]] = {
    "puss": (
        N_(
            "Solitaire Till Dawn deals four cards before any is played, and that is followed here. Dealing card by card is a separate game."
        ),
        N_("No source covers a last batch of fewer than four. Here the empty stock ends it."),
        N_(
            "The order of picking up the reserves is variously fixed, free or unstated. Here it is yours, unless your own rules fix it."
        ),
        N_(
            "Some rules tell you to play every card that you can. In every game here you may hold one back, since another may need its place."
        ),
    ),
    "old-patience": (N_("Elsewhere, Old Patience can be just another name for Sir Tommy."),),
    "pigtail": (
        N_(
            "The books disagree over redeals, and the two oldest began it. Blanccoeur allows the talon to be taken up three times; Hoffmann allows three turns through the waste. Either could mean three redeals, or three passes in all. Here she is read as allowing three."
        ),
        N_("No book says when a side is refilled. You choose here, as in PySolFC and Aisleriot."),
        N_(
            "Nor does any say what becomes of the corners once the plait is gone. Here they stay empty."
        ),
    ),
    "pigtail-hoffmann": (
        N_("His wording is read here as three passes. The books are compared under Pigtail."),
    ),
    "pigtail-hervey": (
        N_(
            "He fills a corner from the plait or the pack. Here you choose, and the waste counts as the pack."
        ),
    ),
    "braid": (
        N_(
            "Using the corners again once the plait is gone comes from the desktop programs, and from no book."
        ),
    ),
}


def choices(game_id: str) -> list[str | Grid]:
    """Where the sources differ on this game."""
    points: list[str | Grid] = [_(each) for each in CHOICES.get(game_id, ())]
    if game_id == "pigtail":
        points.append(_books())
    return points


def _books() -> Grid:
    """Authors, titles and the names that they use are the same in every language."""
    unclear, endless, free = _("2 or 3"), _("no limit"), _("free corners")
    return Grid(
        (_("Author and book"), _("Calls it"), _("Redeals"), _("Also")),
        (
            (
                "Comtesse de Blanccoeur, Le Livre Illustré des Patiences",
                "La Cadenette",
                unclear,
                "",
            ),
            (
                "Professor Hoffmann, The Illustrated Book of Patience Games",
                "The Plait",
                unclear,
                "",
            ),
            ("Tom King, Thirty-One Patience Games", "Flapper", endless, _("no waste")),
            ("George F. Hervey, Enjoying Card Games for One", "Plait", endless, free),
            ("David Parlett, The Penguin Book of Patience", "Pigtail", "3", ""),
            ("D. B. Pritchard, Patience Games", "Plait", "2", free),
            (
                "Dick and Fitzgerald; George A. Bonaventure; Helen L. Coops",
                "The Gathering of the Clans",
                "",
                _("22 cards, in fans"),
            ),
        ),
    )
