"""docs/rules.md says once what games share."""

import re

import pytest

from game.rules.catalogue import GAMES
from game.site.rules_pages import as_markdown
from game.view.rules.text import sections


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_reader_who_follows_the_references_finds_every_sentence_of_a_game(game):
    chapters = dict(part.split("\n", 1) for part in as_markdown().split("\n## "))
    for title, points, _has_diagram in sections(game):
        heading = f"**{title}.** "
        text = chapters[game.name].partition(heading)[2].partition("\n\n**")[0]
        if reference := re.fullmatch(r"As in (.*)\.\s*", text):
            text = chapters[reference[1]].partition(heading)[2].partition("\n\n**")[0]
        sentences = [point for point in points if isinstance(point, str)]
        assert [each for each in sentences if each not in text + chapters["In every game"]] == []
