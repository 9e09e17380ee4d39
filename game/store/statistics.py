"""Reading all the results, and clearing them."""

from game.play.overview import Overview, Played
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.solver.work import Work
from game.store.entries import Store
from game.store.results import results_of

_KINDS = ("result", "replay", "day", "daily", "help", "faults", "review", "declined")


def overview_of(store: Store, game: Game | None) -> Work[Overview]:
    """Of one game, or of all."""
    results, overview = (yield from results_of(store, game)), Overview()
    for name in sorted(results, key=lambda name: results[name].at):
        game_id, _colon, deal_key = name.partition(":")
        if its_game := game_by_id(game_id):
            overview.add(Played(its_game, deal_key, results[name]))
        yield 1
    return overview


def have_statistics_changed(store: Store) -> bool:
    return store.has_changed("result:", "replay:", "daily:")


def count_results(store: Store, game: Game | None = None) -> int:
    return len(store.keys(f"result:{game.id}:" if game else "result:"))


def games_with_results(store: Store) -> list[Game]:
    ids = {key.split(":")[1] for key in store.keys("result:")}
    return [game for game in map(game_by_id, sorted(ids)) if game]


def clear(store: Store, game: Game | None) -> Work[None]:
    prefixes = tuple(f"{kind}:{game.id}:" if game else f"{kind}:" for kind in _KINDS)
    for key in store.keys(""):
        if key.startswith(prefixes):
            store.remove(key)
            yield 1
