"""What goes into the memory snapshot that makes a return visit quick."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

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


def prepare(paths: Sequence[str]) -> None:
    finder = _Finder()
    for name in _STANDARD:
        import_module(name)
    for path in paths:
        if not path.endswith(".py") or path.endswith("__init__.py"):
            continue
        name = path.removesuffix(".py").replace("/", ".")
        if name.startswith("game.web."):
            loader = finder.loaders[name] = _Precompiled(name, path)
            loader.code = compile(Path(path).read_bytes(), path, "exec")
        else:
            import_module(name)
    sys.meta_path.insert(0, finder)
