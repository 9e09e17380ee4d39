"""The `patience` command. docs/records.md describes it; the commands and flags are public."""

import codecs
import io
import math
import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.cli import bench, graded_deals, puzzles, records, review, serve, shipped_deals
from game.cli.errors import CommandError
from game.cli.mining.command import mine
from game.cli.version import VERSION
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_game, write_record
from game.play.winnable import LEVELS, random_below
from game.reasons.ideas import STYLES
from game.rules.cards import SUIT_SIGNS, SUITS
from game.rules.catalogue import GAMES
from game.rules.shuffle import LAST_DEAL
from game.site import publish
from game.site.errors import SiteError
from game.site.files import IS_INSTALLED

T = TypeVar("T")
_PLAIN = str.maketrans(dict(zip(SUIT_SIGNS, SUITS, strict=True)) | {"…": "..."})


def _argument(read: Callable[[str], T]) -> Callable[[str], T]:
    def convert(text: str) -> T:
        try:
            return read(text)
        except RecordError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _within(kind: Callable[[str], float], least: float, most: float) -> Callable[[str], float]:
    def convert(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            value = math.nan
        if not least <= value <= most:
            raise ArgumentTypeError(f'"{text}" is not a number from {least} to {most}')
        return value

    return convert


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="patience", description="Puss in the Corner, Pigtail and their variants."
    )
    parser.add_argument("--version", action="version", version=f"patience {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    seconds, game = _within(float, 0, 86_400), _argument(read_game)

    def add(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    def add_for_a_checkout(name: str, summary: str) -> ArgumentParser:
        """An installed command does not list it."""
        summary = f"in a checkout: {summary}"
        if IS_INSTALLED:
            return commands.add_parser(name, description=summary)
        return add(name, summary)

    command = add("serve", "serve the game on this computer, and open it")
    command.add_argument(
        "--port", type=_within(int, 0, 65535), default=serve.DEFAULT_PORT, metavar="N"
    )
    command.add_argument("--no-browser", action="store_true", help="only print the address")

    command = add("build", "write the site for any static host")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.add_argument(
        "--self-hosted", action="store_true", help="include the runtime, so no CDN is needed"
    )

    command = add("deal", "print the record of a new deal")
    ids = f"{', '.join(GAMES)}; or house rules, such as pigtail.corners-free"
    command.add_argument("game", type=game, metavar="GAME", help=ids)
    which = command.add_mutually_exclusive_group()
    which.add_argument("number", type=_argument(read_deal_number), metavar="NUMBER", nargs="?")
    which.add_argument("--level", choices=LEVELS, help="a random deal of this level")

    for name, summary in (
        ("check", "replay records and show the table"),
        ("solve", "look at every card: can it be won?"),
        ("hint", "advise a move from what the player has seen"),
        ("play", "follow the hints to the end"),
        ("review", "grade each move from what the player had seen"),
    ):
        command = add(name, summary)
        command.add_argument(
            "files", nargs="+", metavar="FILE", help="a record, or - for standard input"
        )
        command.add_argument("--json", action="store_true", help="one line of JSON for each FILE")
        if name in ("hint", "play"):
            styles = "the strongest advice (the default), the method, or the tradition of Puss"
            command.add_argument("--style", choices=STYLES, default="best", help=styles)
        if name == "solve":
            command.add_argument(
                "--seconds", type=seconds, default=10, metavar="S", help="default: 10"
            )

    command = add("puzzles", "list the puzzles; index.html#puzzle=ID opens one")
    command.add_argument("--json", action="store_true", help="one line of JSON for each puzzle")

    command = add("bench", "measure the solver and the coach, on all cores")
    command.add_argument("games", type=game, metavar="GAME", nargs="*", help="default: all")
    command.add_argument(
        "--deals", type=_within(int, 1, 100_000), default=500, metavar="N", help="default: 500"
    )
    command.add_argument(
        "--first", type=_argument(read_deal_number), default=bench.FIRST_DEAL, metavar="NUMBER"
    )
    command.add_argument(
        "--seconds", type=seconds, default=1, metavar="S", help="for the solver; default: 1"
    )
    command.add_argument("--only", choices=bench.PARTS, help="default: every part")
    command.add_argument("--json", action="store_true", help="one line of JSON for each game")
    saves = SUPPRESS if IS_INSTALLED else "in a checkout: keep these as the project's figures"
    command.add_argument("--save", action="store_true", help=saves)

    command = add_for_a_checkout("sync", "rewrite the files that are derived from others")
    command.add_argument("--check", action="store_true", help="only fail if any is out of date")

    command = add_for_a_checkout("winnable", "prove the shipped winnable deals again")
    command.add_argument(
        "--fill", action="store_true", help="instead, find deals for any list that is missing"
    )

    command = add_for_a_checkout("levels", "grade the shipped easy, medium and hard deals afresh")
    command.add_argument("games", type=game, metavar="GAME", nargs="+")

    add_for_a_checkout("mine", "find and prove puzzles, until there are enough of each sort")
    return parser


def _report(given: Namespace) -> Callable[[History], records.Report] | None:
    """For a command that reads records."""
    match given.command:
        case "check":
            return records.check_report
        case "solve":
            return partial(records.solve_report, seconds=given.seconds)
        case "hint":
            return partial(records.hint_report, style=given.style)
        case "play":
            return partial(records.play_report, style=given.style)
        case "review":
            return partial(review.review_report, as_json=given.json)
    return None


def _run(given: Namespace) -> int:
    if report := _report(given):
        return records.report_on_each(given.files, report, as_json=given.json)
    if given.command == "serve":
        serve.serve(given.port, open_browser=not given.no_browser)
    elif given.command == "build":
        publish.build(given.folder, self_hosted=given.self_hosted)
    elif given.command == "deal":
        number = given.number or 1 + random_below(LAST_DEAL)
        if given.level:
            number = graded_deals.random_number(given.game, given.level)
        print(write_record(History(Deal.numbered(given.game, number))), end="")
    elif given.command == "bench":
        games, deals = (
            given.games or list(GAMES.values()),
            range(given.first, given.first + given.deals),
        )
        parts = [given.only] if given.only else bench.PARTS
        bench.bench(games, deals, given.seconds, parts=parts, as_json=given.json, save=given.save)
    elif given.command == "puzzles":
        puzzles.list_puzzles(as_json=given.json)
    elif given.command == "mine":
        mine()
    elif given.command == "sync":
        publish.sync(check=given.check)
    elif given.command == "levels":
        graded_deals.grade(given.games)
    else:
        (shipped_deals.fill if given.fill else shipped_deals.verify)()
    return 0


def _in_plain_letters(error: UnicodeError) -> tuple[str, int]:
    """For an output with no suit signs: `7D`, which the record reader takes too."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_PLAIN)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def _prepare_output(command: str) -> None:
    codecs.register_error("plain letters", _in_plain_letters)
    is_closed = sys.stdout is None
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain letters")
    if is_closed and command not in ("serve", "build", "sync"):  # whose work is not their output
        raise CommandError("standard output is closed")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _prepare_output(next(iter(arguments), ""))
        status = _run(_parser().parse_args(arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CommandError, SiteError, OSError) as error:
        print(f"patience: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
