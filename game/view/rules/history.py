"""Where the games come from, and what was chosen where the sources disagree.

Each thing is said once, under the game that it concerns most.
"""

from typing import NamedTuple


class Grid(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


SOURCES = "The facts come from the rules pages of Solitaire Till Dawn, for Puss, and of Solitaire Forever II, which reports the books on Pigtail; from the help of KingSol and of Pretty Good Solitaire; and from how PySolFC and Aisleriot play. The books themselves were not consulted."

BOOKS = Grid(
    ("Author and book", "Calls it", "Redeals", "Also"),
    (
        ("Comtesse de Blanccoeur, Le Livre Illustré des Patiences", "La Cadenette", "2 or 3", ""),
        ("Professor Hoffmann, The Illustrated Book of Patience Games", "The Plait", "2 or 3", ""),
        ("Tom King, Thirty-One Patience Games", "Flapper", "no limit", "no waste"),
        ("George F. Hervey, Enjoying Card Games for One", "Plait", "no limit", "free corners"),
        ("David Parlett, The Penguin Book of Patience", "Pigtail", "3", ""),
        ("D. B. Pritchard, Patience Games", "Plait", "2", "free corners"),
        (
            "Dick and Fitzgerald; George A. Bonaventure; Helen L. Coops",
            "The Gathering of the Clans",
            "",
            "22 cards, in fans",
        ),
    ),
)

# Each ends the sentence "These are the rules of Pigtail, ...".
WHOSE = {
    "puss": "as Solitaire Till Dawn plays it",
    "puss-classic": "as David Parlett gives it and PySolFC plays it",
    "old-patience": "as Solitaire Till Dawn plays it",
    "sir-tommy": "the plainest game of its family",
    "pigtail": "as the Comtesse de Blanccoeur and David Parlett give it",
    "pigtail-strict": "as KingSol plays it",
    "pigtail-hoffmann": "as Professor Hoffmann gives it",
    "pigtail-pritchard": "as D. B. Pritchard gives it",
    "pigtail-hervey": "as George F. Hervey gives it",
    "flapper": "as Tom King gives it",
    "clans": "as Dick and Fitzgerald, Bonaventure and Coops give it",
    "fort": "the game that Pigtail descends from",
    "braid": "as desktop collections play it",
}

HISTORY: dict[str, tuple[str, ...]] = {
    "puss": (
        "Puss is one of the Calculation family. Old Patience is a near relation, but in Puss good play wins often.",
        "Solitaire Till Dawn counts it among the small games that reward a thinker.",
    ),
    "puss-classic": ("Puss as David Parlett gives it, and as PySolFC plays it.",),
    "old-patience": ("Sir Tommy dealt in fours, as Solitaire Till Dawn plays it.",),
    "sir-tommy": ("The plainest game of its family: four reserves, one pass, and any suit.",),
    "pigtail": (
        "Pigtail descends from Fort, and its oldest wordings are the Comtesse de Blanccoeur's and Professor Hoffmann's.",
        "Two games went by the name Plait, so David Parlett renamed this one. The word was at hand: Tom King had called the twenty plaited cards a pigtail.",
    ),
    "pigtail-strict": ("Pigtail with the sides refilled for you, as KingSol does it.",),
    "pigtail-hoffmann": ("From Professor Hoffmann's The Illustrated Book of Patience Games.",),
    "pigtail-pritchard": ("From D. B. Pritchard's Patience Games. His corners are Hervey's.",),
    "pigtail-hervey": ("From George F. Hervey's Enjoying Card Games for One.",),
    "flapper": ("From Tom King's Thirty-One Patience Games.",),
    "clans": (
        "Pigtail with a longer centre. Dick and Fitzgerald give it, and so do George A. Bonaventure and Helen L. Coops.",
    ),
    "fort": (
        "The parent of Pigtail. It differs in laying out the Aces and Kings, in its centre of 21 cards, and in having one redeal fewer.",
    ),
    "braid": ("The form of Pigtail that desktop collections such as PySolFC play.",),
}

CHOICES: dict[str, tuple[str | Grid, ...]] = {
    "puss": (
        "Solitaire Till Dawn deals four cards before any is played, and that is followed here. Dealing card by card is a separate game.",
        "No source covers a last batch of fewer than four. Here the empty stock ends it.",
        "The order of picking up the reserves is variously fixed, free or unstated. Here it is yours, unless your own rules fix it.",
        "Some rules tell you to play every card that you can. In every game here you may hold one back, since another may need its place.",
    ),
    "old-patience": ("Elsewhere, Old Patience can be just another name for Sir Tommy.",),
    "pigtail": (
        "The books disagree over redeals, and the two oldest began it. Blanccoeur allows the talon to be taken up three times; Hoffmann allows three turns through the waste. Either could mean three redeals, or three passes in all. Here she is read as allowing three.",
        "No book says when a side is refilled. You choose here, as in PySolFC and Aisleriot.",
        "Nor does any say what becomes of the corners once the plait is gone. Here they stay empty.",
        BOOKS,
    ),
    "pigtail-hoffmann": (
        "His wording is read here as three passes. The books are compared under Pigtail.",
    ),
    "pigtail-hervey": (
        "He fills a corner from the plait or the pack. Here you choose, and the waste counts as the pack.",
    ),
    "braid": (
        "Using the corners again once the plait is gone comes from the desktop programs, and from no book.",
    ),
}
