"""One game's rules, as markup."""

from game.reasons.ideas import Idea
from game.rules.catalogue import Game
from game.view.html import Html, button, markup, tag
from game.view.learning.course import lesson_for
from game.view.rules.diagram import diagram
from game.view.rules.history import Grid
from game.view.rules.text import Spoiler, Steps, sections
from game.view.tiles import grid
from game.words import _


def article_markup(game: Game, name: str) -> Html:
    blocks = [tag("h3", name)]
    for section in sections(game):
        plain = [point for point in section.points if isinstance(point, str)]
        blocks.append(tag("h4", section.title))
        if len(plain) > 1:
            blocks.append(tag("ul", (tag("li", point) for point in plain)))
        else:
            blocks.append(tag("p", plain))
        blocks += [folded(point) for point in section.points if isinstance(point, Spoiler)]
        blocks += [_numbered(point) for point in section.points if isinstance(point, Steps)]
        blocks += [grid(*point) for point in section.points if isinstance(point, Grid)]
        if section.has_diagram:
            blocks.append(diagram(game))
    lines = markup([block, "\n"] for block in blocks)
    return tag("article", lines, id=f"rules-of-{game.id}", data_rules=game.id)


def _numbered(steps: Steps) -> Html:
    items = (
        tag("li", tag("b", name), " ", text, _lesson_button(name, idea))
        for name, text, idea in steps.items
    )
    return tag("ol", items)


def _lesson_button(name: str, idea: Idea) -> Html | None:
    if not (lesson := lesson_for(idea)):
        return None
    contents = _("Lesson"), tag("span", " ", name, class_="unseen")
    return button(contents, "exercise", lesson.name, class_="plain")


def folded(spoiler: Spoiler) -> Html:
    return tag("details", tag("summary", spoiler.title), tag("p", spoiler.text))
