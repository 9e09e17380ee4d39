"""How the lesson for an idea begins: its rule, as the rules page gives it, and what it is worth."""

from game.reasons.ideas import Idea, method_of
from game.rules.catalogue import Game
from game.view.coaching.ideas import idea_name, idea_rule
from game.view.figures import figures_of
from game.view.learning.lesson import Step
from game.words import _, ngettext
from game.words.sentences import as_sentence, paragraph


def rule_and_worth(game: Game, idea: Idea, beside: str, speaks_of: tuple[str, ...]) -> list[Step]:
    rule = paragraph(as_sentence(idea_name(game, idea)), idea_rule(game, idea))
    return [Step(rule, beside, speaks_of=speaks_of), Step(worth_sentence(game, idea), beside)]


def worth_sentence(game: Game, idea: Idea) -> str:
    """What it adds to the rules before it, as `bench --only method` measured."""
    figures, place = figures_of(game)["method"], method_of(game).index(idea)
    scores = figures.get("score")
    if scores and (cards := round(scores[place + 1] - scores[place])):
        return ngettext(
            "In a test of {deals} deals, adding this rule sent about {count} more card home before the redeal, in each game.",
            "In a test of {deals} deals, adding this rule sent about {count} more cards home before the redeal, in each game.",
            cards,
        ).format(deals=figures["deals"], count=cards)
    before, after = figures["won"][place : place + 2]
    text = _(
        "In a test of {deals} deals that can be won, {before} were won without this rule, and {after} with it."
    )
    return text.format(deals=figures["winnable"], before=before, after=after)
