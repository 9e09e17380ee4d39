"""A result as it is sent to a friend. It names no card and no move."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from game.play.deal import Deal
from game.play.history import History
from game.play.performance import ends_of_passes
from game.play.results import Result
from game.rules.catalogue import BATCH, Game
from game.rules.names import game_name
from game.rules.options import PerFamily
from game.rules.position import Position
from game.view.results import card
from game.words import _
from game.words.dates import short_date
from game.words.sentences import listed

_SQUARES = "⬜🟨🟧🟩"
# The cards that must go home for each square after the first.
_IN_A_BATCH, _IN_A_PASS = (1, 2, 4), (1, 15, 30)
MOST_SQUARES = 13
_COUNTS_BY_BATCH = PerFamily(corner=True, plait=False)


def day_title(game: Game, day: date) -> str:
    return _("{game}, deal of {date}").format(game=game_name(game), date=short_date(day))


def shared_text(deal: Deal, day: date | None, result: Result | None, line: History | None) -> str:
    """`line` is the game that gave the result, if its moves are still kept."""
    lines = [day_title(deal.game, day) if day else deal.full_title(game_name(deal.game))]
    if result:
        lines += [card.in_one_line(deal.game, result), *(_squares(line) if line else ())]
    return "\n".join(lines)


def _squares(line: History) -> list[str]:
    """The figures follow them, for a reader who cannot see the colours."""
    positions = line.positions
    if _COUNTS_BY_BATCH.of(line.deal.game):
        ends, steps, text = (
            _ends_of_batches(positions),
            _IN_A_BATCH,
            _("Home after each four cards: {counts}"),
        )
    else:
        ends, steps, text = ends_of_passes(positions), _IN_A_PASS, _("Home by pass: {counts}")
    home = [each.cards_home for each in (positions[0], *ends)]
    counts = [later - earlier for earlier, later in pairwise(home)]
    more = "…" if len(counts) > MOST_SQUARES else ""
    counts = counts[:MOST_SQUARES]
    squares = "".join(_SQUARES[bisect_right(steps, count)] for count in counts)
    return [squares + more, text.format(counts=listed(map(str, counts))) + more]


def _ends_of_batches(positions: Sequence[Position]) -> list[Position]:
    """Of the first pass, four cards at a time, each with the moves home that followed it."""
    latest = {(each.dealt - 1) // BATCH: each for each in positions if not each.redeals_used}
    return [position for batch, position in latest.items() if batch >= 0]
