"""Game records and links: reading them into a game, and writing them."""

import re
import textwrap
from collections import Counter

from game.play.deal import Deal
from game.play.errors import RecordError, excerpt
from game.play.fields import read_fields
from game.play.history import MOST_MOVES, History
from game.play.performance import Challenge, parse_challenge
from game.rules.cards import Pile, identify, label_to_type, parse_face
from game.rules.catalogue import GAMES, Game
from game.rules.ids import find_game
from game.rules.moves import IllegalMoveError, MalformedMoveError, parse_move
from game.rules.names import game_name
from game.rules.options import RulesError
from game.rules.shuffle import LAST_DEAL
from game.words import _, ngettext
from game.words.sentences import listed

_MOST_NAMED = 6  # of the cards that are wrong in a deck


def read_record(text: str) -> History:
    """Replay a record or a link, or raise RecordError."""
    fields = read_fields(text)
    deal = read_deal(fields)
    moves = re.sub(r" ?([-:]) ?", r"\1", " ".join(fields.get("moves", "").split()))
    return replay(deal, [[move] for move in _items(moves)])


def read_deal(fields: dict[str, str]) -> Deal:
    if "game" not in fields:
        raise RecordError(_('no game is named; a record starts like "game: puss"'))
    game = read_game(fields["game"])
    if "deal" in fields and "deck" in fields:
        raise RecordError(_("both a deal number and a deck are given; keep one"))
    if "deck" in fields:
        return Deal(game, _read_deck(game, fields["deck"]))
    if "deal" not in fields:
        raise RecordError(_("neither a deal number nor a deck is given"))
    return Deal.numbered(game, read_deal_number(fields["deal"]))


def read_game(name: str) -> Game:
    try:
        if game := find_game(name):
            return game
    except RulesError as error:
        raise RecordError(str(error)) from None
    message = _('there is no game called "{name}"; try {games}')
    raise RecordError(message.format(name=excerpt(name), games=listed(GAMES)))


def read_deal_number(text: str) -> int:
    digits = text.strip()
    if re.fullmatch(r"[0-9]{1,3}([, '][0-9]{3}){1,2}", digits):
        digits = re.sub("[, ']", "", digits)
    if re.fullmatch("[0-9]{1,20}", digits) and 1 <= int(digits) <= LAST_DEAL:
        return int(digits)
    message = _('the deal must be a number from 1 to {last}, not "{text}"')
    raise RecordError(message.format(last=LAST_DEAL, text=excerpt(text)))


def replay(deal: Deal, turns: list[list[str]]) -> History:
    if sum(map(len, turns)) > MOST_MOVES:
        raise RecordError(_("the record has more than {most:,} moves").format(most=MOST_MOVES))
    history = History(deal)
    for turn in turns:
        try:
            history.play([parse_move(text) for text in turn])
        except (MalformedMoveError, IllegalMoveError) as error:
            message = _("move {number}, {move}: {cause}").format(
                number=history.move_count + 1, move=excerpt("+".join(turn)), cause=error
            )
            raise RecordError(message) from None
    return history


def _items(text: str) -> list[str]:
    return re.findall(r"""[^\s,;"']+""", text)


def _read_deck(game: Game, text: str) -> Pile:
    items, size = _items(text), 52 * game.packs
    if len(items) > 2 * size:
        raise RecordError(_wrong_size(game, len(items)))
    faces = []
    for number, item in enumerate(items, 1):
        if (face := parse_face(item)) is None:
            message = _(
                'card {number} of the deck, "{text}", is unknown; cards look like AS, TH or 10♥'
            )
            raise RecordError(message.format(number=number, text=excerpt(item)))
        faces.append(face)
    counts = Counter(faces)
    wrong = [face for face in range(52) if counts[face] != game.packs]
    if not wrong:
        return identify(faces)
    wrong.sort(key=lambda face: -counts[face])
    cards = listed(_copies(counts[face], face) for face in wrong[:_MOST_NAMED])
    if len(wrong) <= _MOST_NAMED:
        faults = _("the deck has {cards}").format(cards=cards)
    else:
        faults = _("the deck has {cards}, among other faults").format(cards=cards)
    if len(faces) == size:
        raise RecordError(faults)
    if len(wrong) <= _MOST_NAMED:
        raise RecordError(f"{_wrong_size(game, len(faces))}; {faults}")
    raise RecordError(_wrong_size(game, len(faces)))


def _wrong_size(game: Game, count: int) -> str:
    return ngettext(
        "the deck has {count:,} card, and {game} needs {size}",
        "the deck has {count:,} cards, and {game} needs {size}",
        count,
    ).format(count=count, game=game_name(game), size=52 * game.packs)


def _copies(count: int, face: int) -> str:
    if not count:
        return _("no {card}").format(card=label_to_type(face))
    message = ngettext("only {count} copy of the {card}", "{count} copies of the {card}", count)
    return message.format(count=count, card=label_to_type(face))


def write_record(history: History) -> str:
    fields = history.deal.fields() | {"moves": " ".join(map(str, history.moves))}
    wrapper = textwrap.TextWrapper(78, subsequent_indent="  ", break_on_hyphens=False)
    lines = [f"game: {fields.pop('game')}"]  # whole, however many options it has
    lines += [wrapper.fill(f"{name}: {value}") for name, value in fields.items()]
    return "\n".join(lines) + "\n"


def write_link(history: History, *, with_moves: bool, to_beat: Challenge | None = None) -> str:
    """The part of a link from `#` on."""
    fields = history.deal.fields()
    if with_moves and history.move_count:
        fields["moves"] = " ".join(map(str, history.moves))
    if to_beat:
        fields["beat"] = str(to_beat)
    return "#" + "&".join(f"{name}={value.replace(' ', ',')}" for name, value in fields.items())


def puzzle_link(puzzle_id: str) -> str:
    """The part of a link from `#` on."""
    return f"#puzzle={puzzle_id}"


def puzzle_in(text: str) -> str | None:
    """The id in a puzzle's link, or None for any other link or record. Raises RecordError."""
    return read_fields(text).get("puzzle")


def challenge_in(text: str, game: Game) -> Challenge | None:
    """A link's score to beat. An impossible one is ignored, so that the deal still opens."""
    found = re.search(r"(?:[&#]|&amp;|%26)beat(?:=|%3d)([a-z]+(?:-[0-9]+)+)", text.lower())
    challenge = parse_challenge(found[1]) if found else None
    return challenge if challenge and challenge.performance.is_possible_in(game) else None
