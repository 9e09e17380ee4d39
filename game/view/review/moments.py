"""A moment that decided a game: its table, one sentence, and a way to try it again."""

from game.play.history import History
from game.reasons.claims import Claim
from game.reasons.grades import Grade, Review
from game.rules.cards import Card
from game.view.coaching.facts import fact_sentence
from game.view.coaching.hints import stranded_sentence
from game.view.html import Html, button, tag
from game.view.results.medals import medal_icon
from game.view.review.picture import table_picture
from game.view.table.speech import describe_move
from game.words import _, ngettext
from game.words.sentences import paragraph

_RISKS = Claim.RISKED_THE_WIN, Claim.SOLVER_FINDS_NO_WIN, Claim.COACH_SEES_NO_WIN


def moment_markup(played: History, graded: Review, index: int, *, is_solved: bool) -> Html:
    verdict = graded.summary.verdict
    if verdict.claim == Claim.CARD_LOST_IT and index == graded.summary.lost_by:
        return _card_that_lost(played, index + 1, verdict.cards[0])
    position, move, grade = played.position_at(index), played.move_at(index), graded.grades[index]
    assert grade.better is not None
    both_moves = paragraph(
        _("You played: {move}.").format(move=describe_move(position, move)),
        _("Better: {move}.").format(move=describe_move(position, grade.better)),
    )
    picture = table_picture(position, grade.cause.cards, played=move, better=grade.better)
    tick = [medal_icon("win"), tag("span", _(", done"), class_="unseen")] if is_solved else None
    try_it = [_("Try it"), tag("span", " ", _move_number(index), class_="unseen"), tick]
    return tag(
        "li",
        _heading(index, _what_it_cost(grade)),
        button(picture, "review-move", str(index), class_="picture", aria_label=both_moves),
        tag("p", fact_sentence(position.game, grade.cause), _exception(grade)),
        button(try_it, "try-it", str(index)) if grade.has_a_cause else None,
    )


def _card_that_lost(played: History, shown: int, card: Card) -> Html:
    position = played.position_at(shown)
    sentence = stranded_sentence(card)
    picture = table_picture(position, [card])
    return tag(
        "li",
        _heading(shown, _("an unlucky card")),
        button(picture, "review-move", str(shown), class_="picture", aria_label=sentence),
        tag("p", sentence),
    )


def _move_number(index: int) -> str:
    return _("Move {number}").format(number=index + 1)


def _heading(index: int, cost: str) -> Html:
    return tag("h3", _move_number(index), " ", tag("small", cost))


def _what_it_cost(grade: Grade) -> str:
    assert grade.reason is not None
    if grade.lost_the_game:
        return _("lost the game")
    if any(map(grade.reason.says, _RISKS)):
        return _("put the win at risk")
    if grade.score is not None and (cards := round(grade.cost or 0)):
        text = ngettext("cost about {count} card", "cost about {count} cards", cards)
        return text.format(count=cards)
    return "" if grade.chance is None else _("cut your chances")


def _exception(grade: Grade) -> Html | None:
    if grade.reason and grade.reason.says(Claim.IS_THE_METHODS):
        return tag("small", " ", _("It follows the method, but the rule has an exception here."))
    return None


def key_to_the_arrows() -> Html:
    samples = {"played": _("your move"), "better": _("a better one")}
    spans = (tag("span", words, class_=name) for name, words in samples.items())
    return tag("p", spans, id="summary-key", aria_hidden="true")
