"""Which download each of the game's files is in. The imports decide, so no list can go stale.

- "page": what the first move waits for. It is all that game.web.main imports at the top level.
- "extras": what the page imports inside functions, such as dialogs. It follows the first move.
- "worker": the rest, which is the coach and the solver.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

Pack = Literal["page", "extras", "worker"]
PACKS: tuple[Pack, ...] = ("page", "extras", "worker")
_START = "game/web/main.py"


def packs_of(sources: dict[str, bytes]) -> dict[Pack, list[str]]:
    """The paths in each pack."""
    page = _with_data(sources, _reached(sources, through_functions=False))
    extras = _with_data(sources, _reached(sources, through_functions=True)) - page
    worker = sources.keys() - page - extras
    return {"page": sorted(page), "extras": sorted(extras), "worker": sorted(worker)}


def _with_data(sources: dict[str, bytes], modules: set[str]) -> set[str]:
    """A data file goes with the modules that name it."""
    code = b"".join(sources[path] for path in modules)
    data = (path for path in sources if not path.endswith(".py"))
    return modules | {path for path in data if path.rpartition("/")[2].encode() in code}


def _reached(sources: dict[str, bytes], *, through_functions: bool) -> set[str]:
    reached, waiting = set(), [_START]
    while waiting:
        path = waiting.pop()
        if path in sources and path not in reached:
            reached.add(path)
            waiting += _imported_paths(sources[path], through_functions)
    return reached


@lru_cache(1000)
def _imported_paths(source: bytes, through_functions: bool) -> list[str]:
    """Each might be a module, a package, or only a name inside one."""
    paths = []
    for name in _imported_names(ast.parse(source), through_functions):
        parts = name.split(".")
        for length in range(1, len(parts) + 1):
            stem = "/".join(parts[:length])
            paths += [f"{stem}.py", f"{stem}/__init__.py"]
    return paths


def _imported_names(node: ast.AST, through_functions: bool) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif through_functions or not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        for child in ast.iter_child_nodes(node):
            yield from _imported_names(child, through_functions)
