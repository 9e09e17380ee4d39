"""Bytecode for the browser, which otherwise spends most of its start compiling."""

import hashlib
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from game.site.errors import SiteError
from game.site.runtime import PACKAGES, PYODIDE, PYSCRIPT, cache_folder, package_files

Files = dict[str, bytes]
_TOOLS = ("compile.mjs", "compile_inside.py")
_PYSCRIPT_MODULE = re.compile(r'"(\w+\.py)":("(?:[^"\\]|\\.)*")')
KEPT_IN_CACHE = 4


class Compiled(NamedTuple):
    library: Files  # the part of the standard library that the game and PyScript use
    game: Files  # with PyScript's own package


def compile_game(sources: Files) -> Compiled:
    """`sources` are the files under game/ that go to the browser. Raises SiteError."""
    output = _cached_output({path: data for path, data in sources.items() if path.endswith(".py")})

    def under(folder: str) -> Files:
        inside = (path for path in output if path.startswith(folder))
        return {path.removeprefix(folder): output[path] for path in inside}

    data = {path: each for path, each in sources.items() if not path.endswith(".py")}
    return Compiled(under("library/"), under("game/") | data)


def zipped(files: Files) -> bytes:
    """It records no dates, so the same files always give the same hash."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def _cached_output(sources: Files) -> Files:
    inputs = {f"in/{path}": data for path, data in sources.items()}
    inputs |= {name: (Path(__file__).parent / name).read_bytes() for name in _TOOLS}
    digest = hashlib.sha256(repr((inputs, PACKAGES)).encode()).hexdigest()[:16]
    kept = cache_folder() / "compiled" / f"{digest}.zip"
    try:
        with zipfile.ZipFile(kept) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        output = _compile(inputs)
    kept.parent.mkdir(parents=True, exist_ok=True)
    for old in sorted(kept.parent.glob("*.zip"), key=os.path.getmtime)[: 1 - KEPT_IN_CACHE]:
        old.unlink(missing_ok=True)
    partial = kept.with_suffix(f".{os.getpid()}")
    partial.write_bytes(zipped(output))
    partial.replace(kept)
    return output


def _compile(inputs: Files) -> Files:
    node = shutil.which("node")
    if node is None:
        raise SiteError("Node.js is not installed")
    files = inputs | {f"pyodide/{path}": data for path, data in package_files(PYODIDE).items()}
    files |= {f"in/pyscript/{name}": source for name, source in _pyscript_sources().items()}
    files["node_modules/ws/index.js"] = b""  # Pyodide imports it, for sockets that are never used
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        result = subprocess.run([node, _TOOLS[0]], cwd=folder, capture_output=True, check=False)
        if result.returncode:
            lines = result.stderr.decode(errors="replace").splitlines()
            cause = [line for line in lines if re.match(r"[\w.]*Error\b", line)] or [
                "no reason given"
            ]
            raise SiteError(f"Node.js could not run Pyodide ({cause[-1][:200]})")
        out = folder / "out"
        paths = sorted(out.rglob("*.py*"), key=Path.as_posix)
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def _pyscript_sources() -> Files:
    """They are strings within its script."""
    script = max(package_files(PYSCRIPT).values(), key=len).decode()
    script = script[script.index("{pyscript:{") :]
    return {name: json.loads(text).encode() for name, text in _PYSCRIPT_MODULE.findall(script)}
