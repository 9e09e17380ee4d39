"""Par, the expert target and a friend's score, in words."""

from game.play.performance import Challenge, Performance
from game.words import _, ngettext
from game.words.dates import clock_time


def performance_text(performance: Performance) -> str:
    """It always follows a colon, so it need not agree with any sentence."""
    count = performance.amount
    match performance.kind:
        case "score":
            text = ngettext(
                "a win with {count} card home before the redeal",
                "a win with {count} cards home before the redeal",
                count,
            )
        case "passes":
            text = ngettext("a win in {count} pass", "a win in {count} passes", count)
        case "home":
            text = ngettext("{count} card home", "{count} cards home", count)
        case _:
            text = _("a win")
    return text.format(count=count)


def challenge_text(challenge: Challenge) -> str:
    text = performance_text(challenge.performance)
    return text if challenge.seconds is None else f"{text} ({clock_time(challenge.seconds)})"


def par_sentence(par: Performance) -> str:
    return _("Par: {result}.").format(result=performance_text(par))


def expert_sentence(expert: Performance) -> str:
    """The coach's result, as a target beyond par."""
    if expert.kind == "score":
        text = ngettext(
            "Expert target: {count} card.", "Expert target: {count} cards.", expert.amount
        )
        return text.format(count=expert.amount)
    return _("Expert target: {result}.").format(result=performance_text(expert))


def to_beat_sentence(challenge: Challenge) -> str:
    return _("The score to beat: {result}.").format(result=challenge_text(challenge))
