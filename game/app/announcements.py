"""What a screen reader is told of the difference between one screen and the next."""

from game.app.cues import Announce
from game.app.screen import Message, Screen
from game.words.sentences import as_sentence, paragraph


def announcements(before: Screen | None, screen: Screen, notice: Message | None) -> list[Announce]:
    texts = []
    old_ending = before.ending if before else None
    if ending := screen.ending:
        if not old_ending:
            texts.append(
                paragraph(as_sentence(ending.title), as_sentence(ending.score), ending.text)
            )
        if ending.news and (not old_ending or ending.news != old_ending.news):
            texts.append(ending.news)
    if screen.message.text and _is_fresh(screen.message, before, notice):
        texts.append(screen.message.text)
    return [Announce(text) for text in texts]


def _is_fresh(message: Message, before: Screen | None, notice: Message | None) -> bool:
    if before is None:
        return True
    if message is notice:  # a move that is refused twice is told twice, in the same words
        return message is not before.message
    return message.text != before.message.text
