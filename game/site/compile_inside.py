"""Run by compile.mjs, inside Pyodide. Compiles /job/in, and the library it needs, to /job/out."""

import ast
import marshal
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# Loaded only on demand, by codecs, zipimport, asyncio, gettext and tracebacks.
ON_DEMAND = [
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.{name}" for name in ("utf_16", "utf_16_be", "utf_16_le")),
    *(f"encodings.{name}" for name in ("utf_32", "utf_32_be", "utf_32_le")),
    "asyncio.runners",
    "linecache",
    "struct",
    "traceback",
    "warnings",
]
IN, OUT = Path("/job/in"), Path("/job/out")


def trimmed(source: bytes) -> ast.Module:
    """Without what only a reader needs. The annotations of classes stay: they name the fields."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return tree


def without_columns(tree: ast.Module) -> ast.Module:
    """A traceback keeps its lines. Columns would only underline source that is not shipped."""
    for node in ast.walk(tree):
        if isinstance(node, ast.expr | ast.stmt | ast.arg | ast.keyword | ast.excepthandler):
            node.col_offset = node.end_col_offset = 0
            node.end_lineno = node.lineno
    return tree


def bytecode(source: bytes, name: str, *, keep_docstrings: bool) -> bytes:
    tree = trimmed(source) if name.startswith("game/") else ast.parse(source)
    level = 0 if keep_docstrings else 2
    code = compile(without_columns(tree), name, "exec", optimize=level, dont_inherit=True)
    flags = (1).to_bytes(4, "little")  # PEP 552: not checked against any source
    return MAGIC_NUMBER + flags + source_hash(source) + marshal.dumps(code)


def write(path: str, data: bytes) -> None:
    (OUT / path).parent.mkdir(parents=True, exist_ok=True)
    (OUT / path).write_bytes(data)


def import_what_is_named(source: bytes) -> None:
    for node in ast.walk(ast.parse(source)):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        for name in names:
            if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
                with suppress(ModuleNotFoundError):  # it is a name within the module
                    import_module(name)


def main() -> None:
    for path in sorted(IN.rglob("*.py")):
        name, source = path.relative_to(IN).as_posix(), path.read_bytes()
        import_what_is_named(source)
        write(f"game/{name}c", bytecode(source, name, keep_docstrings=False))
    for name in ON_DEMAND:
        import_module(name)
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    origins = [getattr(module.__spec__, "origin", "") or "" for module in sys.modules.values()]
    with zipfile.ZipFile(archive) as library:
        for origin in origins:
            if origin.startswith(archive):
                name = origin.removeprefix(archive + "/")
                is_pyodide = name.startswith(("pyodide/", "_pyodide/"))  # it reads its docstrings
                compiled = bytecode(library.read(name), origin, keep_docstrings=is_pyodide)
                write(f"library/{name}c", compiled)


if __name__ == "__main__":
    main()
