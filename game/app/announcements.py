"""What a screen reader is told of the difference between one screen and the next."""

from game.app.cues import Announce
from game.app.screen import Message, Screen
from game.words import _
from game.words.sentences import paragraph


def announcements(before: Screen | None, screen: Screen, notice: Message | None) -> list[Announce]:
    texts = []
    old_ending = before.ending if before else None
    if ending := screen.ending:
        said = old_ending.sentences() if old_ending else []
        if news := [each for each in ending.sentences() if each not in said]:
            texts.append(paragraph(*news))
    if _has_just_passed_par(before, screen):
        texts.append(_("You have passed par."))
    if screen.message.text and _is_fresh(screen.message, before, notice):
        texts.append(screen.message.text)
    return [Announce(text) for text in texts]


def _has_just_passed_par(before: Screen | None, screen: Screen) -> bool:
    old, new = before and before.track, screen.track
    return bool(old and new and old.par == new.par and new.is_past_par and not old.is_past_par)


def _is_fresh(message: Message, before: Screen | None, notice: Message | None) -> bool:
    if before is None:
        return True
    if message is notice:  # a move that is refused twice is told twice, in the same words
        return message is not before.message
    return message.text != before.message.text
