"""Where the games come from, and what was chosen where the sources disagree."""

from collections.abc import Iterator

from game.rules.catalogue import Game

# The books are cited as the rules pages of Solitaire Forever II and Solitaire Till Dawn report them.
HISTORY = {
    "puss": "A relation of Sir Tommy, with the Aces laid out and a second pass. Dealing in fours follows Solitaire Till Dawn.",
    "puss-classic": "Puss as David Parlett gives it, and as PySolFC plays it: one card at a time.",
    "old-patience": "Sir Tommy dealt in fours, as Solitaire Till Dawn plays it.",
    "sir-tommy": "The plainest game of its family: four reserves, one pass, and any suit.",
    "pigtail": "A descendant of Fort, found in the Comtesse de Blanccoeur's Le Livre Illustré des Patiences. Two games went by the name Plait, so David Parlett, author of The Penguin Book of Patience, called this one Pigtail.",
    "pigtail-strict": "Pigtail with the sides refilled for you, as KingSol does it.",
    "pigtail-hoffmann": "From Professor Hoffmann's The Illustrated Book of Patience Games.",
    "pigtail-pritchard": "From D. B. Pritchard's Patience Games.",
    "pigtail-hervey": "From George F. Hervey's Enjoying Card Games for One.",
    "flapper": "From Tom King's Thirty-One Patience Games.",
    "clans": "Pigtail with a longer centre, given by Dick and Fitzgerald, by Bonaventure and by Coops.",
    "fort": "The game from which Pigtail descends.",
    "braid": "The form of Pigtail that desktop collections such as PySolFC play.",
}


def choices(game: Game) -> Iterator[str]:
    yield "Some rules tell you to play every card that you can. Here you may hold one back, since its twin may need the place."
    if game.family == "corner":
        other = "card by card" if game.batches else "in fours"
        yield f"Some sources deal {other}; that is a separate game here."
        if not game.by_colour:
            yield "Elsewhere, Old Patience can be just another name for Sir Tommy."
        if game.redeals:
            yield "The order of picking up the reserves is variously fixed, free or unstated. Here it is yours."
        if game.batches and game.redeals:
            yield "No source covers a last batch of fewer than four. Here the empty stock ends it."
        return
    yield "Redeals: Parlett allows three, Pritchard two, King and Hervey any number. Blanccoeur and Hoffmann can be read as two or three; here she has three and he has two."
    who = (
        "It happens at once here, as in KingSol"
        if game.automatic_sides
        else "You choose here, as in PySolFC and Aisleriot"
    )
    yield f"The books do not say when a {game.noun('s1')} is refilled. {who}."
    if game.corners == "free":
        yield "The book fills a corner from the plait or the pack. Here you choose, and the waste counts as the pack."
    else:
        outcome = (
            "are used again, as desktop programs do" if game.corners == "spare" else "stay empty"
        )
        yield f"No book says what becomes of the {game.noun('c1')}s once the {game.noun('plait')} is gone. Here they {outcome}."
