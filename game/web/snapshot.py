"""What goes into the memory snapshot that makes a return visit quick."""

import gc
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from types import CodeType
from typing import Any

# PyScript imports these as it starts.
_STANDARD = ("asyncio", "base64", "html", "inspect", "json", "pathlib", "datetime", "urllib.parse")


class _Precompiled(SourceFileLoader):
    code: CodeType

    def get_code(self, fullname: str | None = None) -> CodeType:
        return self.code


class _Finder:
    """Modules that hold JavaScript objects cannot be in a snapshot, but their code can."""

    def __init__(self) -> None:
        self.loaders: dict[str, _Precompiled] = {}

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader = self.loaders.get(name)
        return spec_from_file_location(name, loader.path, loader=loader) if loader else None


def prepare() -> None:
    finder = _Finder()
    paths = [f"{folder}/{file}" for folder, _, files in os.walk("game") for file in files]
    modules = [path.rpartition(".")[0] for path in paths if path.endswith((".py", ".pyc"))]
    for name in (*_STANDARD, *(path.replace("/", ".") for path in modules if "__" not in path)):
        if name.startswith("game.web."):
            spec: Any = find_spec(name)
            finder.loaders[name] = _Precompiled(name, spec.origin)
            finder.loaders[name].code = spec.loader.get_code(name)
        else:
            import_module(name)
    sys.meta_path.insert(0, finder)
    gc.collect()
    gc.freeze()  # none of this is ever garbage, so no later collection need look at it
