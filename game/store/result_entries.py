"""A result as it is stored."""

from game.play.performance import parse_performance
from game.play.results import Result
from game.store.entries import LEFT_OUT, Entry, Store, field, optional_field, parsed_field
from game.store.saves import read_help, read_level, read_timed


def read_result(entry: Entry) -> Result:
    return Result(
        field(entry, "won", bool),
        field(entry, "moves", int),
        field(entry, "seconds", int),
        read_help(entry),
        optional_field(entry, "score", int),
        field(entry, "at", int),
        read_timed(entry),
        optional_field(entry, "mistakes", int),
        parsed_field(entry, "feat", parse_performance),
        parsed_field(entry, "par", parse_performance),
        read_level(entry),
        bool(optional_field(entry, "late", bool)),
        bool(optional_field(entry, "apart", bool)),
    )


def write_result(result: Result) -> Entry:
    """Thousands are stored, so what is optional is left out where it is empty."""
    entry = result._asdict()
    del entry["performance"]
    return entry | {
        "feat": str(result.performance) if result.performance else LEFT_OUT,
        "par": str(result.par) if result.par else LEFT_OUT,
        **{name: entry[name] or LEFT_OUT for name in ("level", "late", "apart")},
    }


def merged_entry(key: str, result: Result, stored: Entry) -> Entry:
    """`key` starts with `result:` or `day:`."""
    old = read_result(stored)
    merged = result.best_of_day(old) if key.startswith("day:") else result.merged(old)
    return stored | write_result(merged)


def store_result(store: Store, key: str, result: Result) -> None:
    store.write(key, write_result(result), merge=lambda theirs: merged_entry(key, result, theirs))
