"""Feats in words, and the medals for them."""

from game.play.performance import Performance
from game.play.results import Result

MEDALS = {"win": "a win", "made": "par", "beat": "par beaten"}


def performance_text(performance: Performance) -> str:
    return {
        "score": f"a win with a first pass of {performance.amount}",
        "passes": f"a win in {performance.amount} pass{'' if performance.amount == 1 else 'es'}",
        "win": "a win",
        "home": f"{performance.amount} card{'' if performance.amount == 1 else 's'} home",
    }[performance.kind]


def medal_icon(medal: str, *, helped: bool = False) -> str:
    """Each has a sign of its own, so that none is told by colour alone."""
    classes = f"medal {medal}{' helped' * helped}"
    return f'<svg class="{classes}" aria-hidden="true"><use href="#medal-{medal}"/></svg>'


def medal_text(result: Result) -> str:
    """`Won, par beaten, with help`."""
    parts = ["Won" if result.won else "Lost"]
    if result.medal in ("made", "beat"):
        parts.append(MEDALS[result.medal])
    return ", ".join(parts + ["with help"] * bool(result.help and result.medal))


def medal_markup(result: Result | None) -> str:
    return medal_icon(result.medal, helped=bool(result.help)) if result and result.medal else ""
