"""Saying which stored entries could not be read."""

from game.rules.ids import game_by_id
from game.rules.names import game_name
from game.store.entries import SetAside
from game.words import _, ngettext
from game.words.sentences import as_sentence, paragraph

MOST_NAMED = 3


def set_aside_news(entries: list[SetAside]) -> str:
    if not entries:
        return ""
    sentences = [paragraph(_not_opened(key), as_sentence(why)) for key, why in entries[:MOST_NAMED]]
    if count := len(entries[MOST_NAMED:]):
        more = ngettext(
            "{count} more entry could not be opened.",
            "{count} more entries could not be opened.",
            count,
        )
        sentences.append(more.format(count=count))
    kept = ngettext(
        "It has been set aside, unchanged.", "They have been set aside, unchanged.", len(entries)
    )
    return paragraph(*sentences, kept)


def _not_opened(key: str) -> str:
    kind, _colon, rest = key.partition(":")
    game = game_by_id(rest.partition(":")[0])
    of_a_game = {
        "game": _("The saved game of {game} could not be opened."),
        "table": _("A day's game of {game} could not be opened."),
        "day": _("A day's result of {game} could not be opened."),
        "result": _("A result of {game} could not be opened."),
        "replay": _("A replay of {game} could not be opened."),
    }
    if game and kind in of_a_game:
        return of_a_game[kind].format(game=game_name(game))
    if kind == "settings":
        return _("The entry with your settings could not be opened.")
    return _("A stored entry could not be opened.")
