"""Work that is the same at every start. static/interpreter.js keeps a snapshot of the result."""

import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pkgutil import iter_modules
from types import CodeType, ModuleType
from typing import Any

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import FIRST, shipped
from game.rules.catalogue import GAMES
from game.store.entries import decode, encode
from game.store.saves import read_attempt, write_attempt
from game.view.table.faces import face_markup
from game.view.table.geometry import Face
from game.view.table.speech import for_speech

# These hold JavaScript objects, which a snapshot cannot. So it keeps only their code.
_BOUND_TO_THE_PAGE = ("game.web", "pyscript")
# They import all the rest.
_IMPORTED = (
    *("game.app.application", "game.app.buttons", "game.app.jobs.worker", "game.app.keys"),
    *("game.view.learning.caption", "game.view.table.celebration", "game.view.table.markup"),
    *("game.words.language", "asyncio", "base64", "html", "inspect", "struct"),
)


class _CodeInMemory:
    """An importer for modules whose code has been read from the archive already."""

    def __init__(self, packages: Iterable[str]) -> None:
        self._modules: dict[str, tuple[ModuleSpec, CodeType]] = {}
        for package in packages:
            folders = self._add(find_spec(package)).submodule_search_locations
            for module in iter_modules(folders, f"{package}."):
                self._add(PathFinder.find_spec(module.name, folders))

    def _add(self, spec: Any) -> Any:
        self._modules[spec.name] = spec, spec.loader.get_code(spec.name)
        spec.loader = self
        return spec

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return self._modules[name][0] if name in self._modules else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None  # an ordinary module

    def exec_module(self, module: ModuleType) -> None:
        exec(self._modules[module.__name__][1], vars(module))


def prepare() -> None:
    for name in _IMPORTED:
        import_module(name)
    sys.meta_path.insert(0, _CodeInMemory(_BOUND_TO_THE_PAGE))
    _warm_up()
    gc.collect()
    gc.freeze()  # none of this is ever garbage, so no later collection need look at it


def _warm_up() -> None:
    """Fills the caches of deals and card faces, and compiles the patterns that a start uses."""
    for game in GAMES.values():
        for kind in FIRST:
            shipped(kind, game.id)
    for face in range(52):
        for style in (Face(), Face("row"), Face("row", right=True)):
            face_markup(face, style)
    history = History(Deal.numbered(GAMES["puss"], 1))
    read_attempt(decode(encode(write_attempt(Attempt(history)))))
    for_speech("")
