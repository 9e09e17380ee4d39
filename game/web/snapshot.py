"""What goes into the memory snapshot that makes a return visit quick."""

import gc
import marshal
import os
import sys
import zipimport
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from types import CodeType
from typing import Any

from game.app.warm_up import warm_up

_STANDARD = ("asyncio", "urllib.parse")  # which the game imports only later, or in game.web
_PYC_HEADER = 16  # bytes


class _Precompiled(SourceFileLoader):
    code: CodeType

    def get_code(self, fullname: str | None = None) -> CodeType:
        return self.code


class _Finder:
    """Modules that hold JavaScript objects cannot be in a snapshot, but their code can."""

    def __init__(self) -> None:
        self._loaders: dict[str, _Precompiled] = {}

    def add(self, path: str, code: CodeType) -> None:
        name = _module_name(path)
        self._loaders[name] = _Precompiled(name, path)
        self._loaders[name].code = code

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader = self._loaders.get(name)
        return spec_from_file_location(name, loader.path, loader=loader) if loader else None


def prepare() -> None:
    finder = _Finder()
    for name in _STANDARD:
        import_module(name)
    for path in _files("game"):
        if "__pycache__" in path:
            continue
        if path.startswith("game/web/"):
            spec: Any = find_spec(_module_name(path))
            finder.add(path, spec.loader.get_code(spec.name))
        else:
            import_module(_module_name(path))
    for path, data in _compiled_library():
        if _module_name(path) not in sys.modules:
            finder.add(path, marshal.loads(data[_PYC_HEADER:]))
    warm_up()
    sys.meta_path.insert(0, finder)
    gc.collect()
    gc.freeze()  # none of this is ever garbage, so no later collection need look at it


def _compiled_library() -> Iterator[tuple[str, bytes]]:
    """With all of its code in the snapshot, a return visit does not unpack it."""
    library: Any = zipimport.zipimporter(next(each for each in sys.path if each.endswith(".zip")))
    for path in library._get_files():
        if path.endswith(".pyc"):
            yield path, library.get_data(path)


def _files(root: str) -> list[str]:
    paths = [f"{folder}/{name}" for folder, _, names in os.walk(root) for name in names]
    return [path for path in paths if path.endswith((".py", ".pyc"))]


def _module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
