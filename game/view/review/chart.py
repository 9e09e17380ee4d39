"""A game as a chart: the cards home, the outlook, the redeals and the moves marked down."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.play.history import History
from game.view.html import Html, tag
from game.words import _, pgettext

MOST_POINTS = 400
SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class Chart(NamedTuple):
    """Each part is keyed by the number of moves made."""

    history: History
    outlook: Mapping[int, float] = {}  # from 0 to 1
    marks: Mapping[int, str] = {}  # the grades of the moves that are marked down
    # In hindsight, the last position known to be winnable, and the first known not to be.
    winnable: tuple[int, int] | None = None
    is_a_score: bool = False  # the outlook is of the first-pass score, and not of a win

    def markup(self) -> str:
        length = max(1, self.history.move_count)
        opening = f'<svg viewBox="0 0 {length} 100" preserveAspectRatio="none">'
        # The worst go last, so that they lie on top.
        marks = sorted(self.marks.items(), key=lambda mark: list(SIGNS).index(mark[1]))
        signs = "".join(
            f'<b class="{name}" style="left:{index / length:.2%}">{SIGNS[name]}</b>'
            for index, name in marks
        )
        if self.winnable:
            alive, dead = (self.winnable[0] + 0.5) / length, (self.winnable[1] - 0.5) / length
            stops = f"var(--alive) {alive:.1%},var(--undecided) 0 {dead:.1%},var(--dead) 0"
            signs += f'<i style="background:linear-gradient(90deg,{stops})"></i>'
        return f"{self._key()}<div>{opening}{self._shapes(length)}</svg>{signs}</div>"

    def _key(self) -> Html:
        """A label for each thing that is drawn."""
        labels = {"home": _("Cards home")}
        if self.outlook:
            labels["outlook"] = _("Likely score") if self.is_a_score else _("Chance to win")
        if any(move.kind == "redeal" for move in self.history.moves):
            labels["redeal"] = pgettext("in the key of a chart", "Redeal")
        if self.marks:
            labels["slip"] = _("Mistake")
        if self.winnable:
            alive, dead = self.winnable
            if alive >= 0:
                labels["alive"] = _("Winnable")
            if dead > alive + 1 and alive < self.history.move_count:
                labels["undecided"] = _("Not known")
            if dead <= self.history.move_count:
                labels["dead"] = _("Lost")
        return tag("p", (tag("span", words, class_=name) for name, words in labels.items()))

    def _shapes(self, length: int) -> str:
        history, outlook = self.history, self.outlook
        cards = 52 * history.deal.game.packs
        counts = [*range(0, history.move_count, 1 + length // MOST_POINTS), history.move_count]
        home = _points((count, history.position_at(count).cards_home / cards) for count in counts)
        shapes = f'<polygon points="0,100 {home} {length},100"/>'
        if line := _points((count, outlook[count]) for count in counts if count in outlook):
            shapes += f'<polyline points="{line}"/>'
        redeals = [index for index, move in enumerate(history.moves) if move.kind == "redeal"]
        return shapes + "".join(f'<path d="M{at + 0.5} 0V100"/>' for at in redeals[:MOST_POINTS])


def _points(shares: Iterable[tuple[int, float]]) -> str:
    return " ".join(f"{count},{98 - 96 * share:.0f}" for count, share in shares)
