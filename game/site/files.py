"""The site's files, with everything that is derived brought up to date."""

import hashlib
import json
import re
import sys
from pathlib import Path

from game.site import rules_pages
from game.site.compiled import Compiled, Files, compile_game, pack
from game.site.errors import SiteError
from game.site.packs import PACKS, Pack, packs_of
from game.site.runtime import (
    CDN,
    PACKAGES,
    PYODIDE,
    PYODIDE_INFO,
    PYSCRIPT,
    integrity,
    runtime_files,
)
from game.words.language import Language

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the site inside the package; in a checkout it lies beside it.
IS_INSTALLED = (PACKAGE / "site/root").is_dir()
ROOT = PACKAGE / "site/root" if IS_INSTALLED else PACKAGE.parent

LOCAL_RUNTIME = "./runtime/"
RELEASE = "static/release.js"
LATER_HASHES = "static/later.js"
LANGUAGES = "static/languages"
STYLES = ("themes", "page", "table", "dialogs", "welcome")
_NOT_FOR_THE_BROWSER = ("__main__.py", "api", "cli", "site", "training")
# The page never checks these. Only the service worker does, as it stores them.
_CHECKED_ONLY_FOR_OFFLINE = re.compile(
    rf"index\.html|pyscript\.toml|static/(icon.*|manifest.*|back\.svg|({'|'.join(STYLES)})\.css"
    r"|(boot|language|offline|welcome|worker)\.js)"
)
_BLOCK = re.compile(r"(sync: begin[^\n]*\n).*?([^\n]*sync: end)", re.DOTALL)
TEMPLATES = ("index.html", "pyscript.toml", "sw.js")
_WASM, _LIBRARY, _LOCK = "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"


def site_files(*, self_hosted: bool = False) -> Files:
    """What `build` and `serve` give: compiled where that can be done, which is much quicker."""
    sources = _sources()
    try:
        compiled = compile_game({path: sources[path] for path in sources if path[:5] == "game/"})
    except (SiteError, OSError) as error:
        compiled = None
        advice = "The site uses the ordinary one, and starts more slowly"
        print(f"The compiled library cannot be made: {error}. {advice}.", file=sys.stderr)
    files = _assemble(sources, LOCAL_RUNTIME if self_hosted else CDN, compiled)
    if self_hosted:
        unused = (_LOCK, _LIBRARY) if compiled else (_LOCK,)
        runtime = runtime_files().items()
        files |= {f"runtime/{path}": data for path, data in runtime if not path.endswith(unused)}
    if self_hosted or compiled:
        notices = sorted((PACKAGE / "site/licences").iterdir())
        files |= {f"licences/{path.name}": path.read_bytes() for path in notices}
    return files


def own_files() -> Files:
    """The checkout as it is served with no build."""
    return _assemble(_sources(), CDN, None)


def _assemble(sources: Files, base: str, compiled: Compiled | None) -> Files:
    """Hashes go into static/release.js, but for those that the browser needs in the page itself.

    Those that are wanted later go into static/later.js, so the first move does not wait for them.
    """
    files, pyodide = dict(sources), f"{base}{PYODIDE.folder}/"
    runtime = {url: each for url, each in _runtime_hashes(base).items() if not url.endswith(_LOCK)}
    library, library_bytes, derived = pyodide + _LIBRARY, PYODIDE.sizes[_LIBRARY], {}
    packs = packs_of({path: data for path, data in sources.items() if path.startswith("game/")})
    if compiled:
        del runtime[library]
        data = pack(compiled.library)
        library, library_bytes = f"runtime/library-{_stamp({'': data})}.bin", len(data)
        runtime[library], derived[library] = integrity(data), data
        files = {path: each for path, each in files.items() if not path.startswith("game/")}
        for name in PACKS:
            paths = [_shipped_as(path, name) for path in packs[name]]
            files[f"game/{name}.bin"] = pack({path: compiled.game[path] for path in paths})
        packs = {name: [f"game/{name}.bin"] for name in PACKS}
    stamp = _stamp(files, runtime)
    _fill(files, "pyscript.toml", f'interpreter = "./static/patches.js?v={stamp}"\n')
    _fill(files, "index.html", _page_head(files["index.html"].decode(), stamp, base))
    _fill(files, "sw.js", f'const STAMP = "{stamp}";\n')
    hashes = {path: integrity(data) for path, data in files.items() if path != "sw.js"}
    later: dict[str, object] = {"stamp": stamp}
    for name in PACKS[1:]:
        later[name] = {path: hashes.pop(path) for path in packs[name]}
    unchecked = list(filter(_CHECKED_ONLY_FOR_OFFLINE.fullmatch, hashes))
    later["offline"] = {path: hashes.pop(path) for path in unchecked}
    derived[LATER_HASHES] = _script("LATER_HASHES", later)
    hashes[LATER_HASHES] = integrity(derived[LATER_HASHES])
    release = {
        "stamp": stamp,
        "runtimeStamp": _stamp({}, runtime),
        "pyscript": f"{base}{PYSCRIPT.folder}/dist/core.js",
        "pyodide": pyodide,
        "pyodideVersion": PYODIDE.version,
        "pyodideInfo": PYODIDE_INFO,
        "library": library,
        "dataBytes": PYODIDE.sizes[_WASM] + library_bytes,
        "runtime": runtime,
        "files": hashes,
    }
    return files | derived | {RELEASE: _script("RELEASE", release), ".nojekyll": b""}


def _script(name: str, value: object) -> bytes:
    assignment = f"self.{name} = {json.dumps(value, indent=1)};"
    return f"// Written by `python -m game sync`.\n{assignment}\n".encode()


def _shipped_as(path: str, pack_name: Pack) -> str:
    """Source is less than half the size of bytecode, and the worker has time to compile it."""
    return f"{path}c" if path.endswith(".py") and pack_name != "worker" else path


def _sources() -> Files:
    """Every file that the browser may ask for, found by looking, so that none can be forgotten."""
    if not (ROOT / "index.html").is_file():
        raise SiteError(f"the site's files are missing from {ROOT}")
    files = {name: (ROOT / name).read_bytes() for name in TEMPLATES}
    for name in TEMPLATES:
        _fill(files, name, "")
    for path in (ROOT / "static").rglob("*"):
        if path.is_file() and not path.name.startswith("."):
            files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    files.pop(RELEASE, None)
    files.pop(LATER_HASHES, None)
    files["static/rules.html"] = rules_pages.as_html().encode()
    for path in (ROOT / LANGUAGES).glob("*.json"):
        language = Language(json.loads(path.read_bytes()))
        files[f"{LANGUAGES}/{path.stem}.html"] = rules_pages.translated(language).encode()
    for path in PACKAGE.rglob("*"):
        inside = path.relative_to(PACKAGE)
        if path.suffix in (".py", ".json", ".txt") and inside.parts[0] not in _NOT_FOR_THE_BROWSER:
            files[f"game/{inside.as_posix()}"] = path.read_bytes()
    return dict(sorted(files.items()))


def _fill(files: Files, name: str, block: str) -> None:
    text, count = _BLOCK.subn(lambda found: found[1] + block + found[2], files[name].decode())
    if count != 1:
        raise SiteError(f'{name} needs one pair of "sync: begin" and "sync: end" lines')
    files[name] = text.encode()


def _stamp(files: Files, *more: object) -> str:
    contents = [{path: integrity(data) for path, data in files.items()}, *more]
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:12]


def _runtime_hashes(base: str) -> dict[str, str]:
    return {
        f"{base}{package.folder}/{path}": pinned
        for package in PACKAGES
        for path, pinned in package.integrity.items()
    }


def _page_head(page: str, stamp: str, base: str) -> str:
    scripts = {url: pinned for url, pinned in _runtime_hashes(base).items() if url.endswith("js")}
    import_map = json.dumps({"integrity": scripts}, indent=1)
    inline = [import_map, *re.findall(r"<script>(.*?)</script>", page, re.DOTALL)]
    allowed = " ".join(f"'{integrity(script.encode())}'" for script in inline)
    cdn = "" if base == LOCAL_RUNTIME else "".join(f" {base}{each.folder}/" for each in PACKAGES)
    policy = (
        f"default-src 'self'; script-src 'self' 'unsafe-eval' {allowed}{cdn}; "
        f"connect-src 'self'{cdn}; worker-src 'self'; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'"
    )
    lines = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<link rel="icon" href="static/icon.svg">',
        '<link rel="apple-touch-icon" href="static/icon-192.png">',
        '<link rel="manifest" href="static/manifest.webmanifest">',
        *(f'<link rel="stylesheet" href="static/{name}.css?v={stamp}">' for name in STYLES),
        f'<script type="importmap">{import_map}</script>',
        *(
            f'<script defer src="static/{name}.js?v={stamp}"></script>'
            for name in ("release", "language", "welcome", "boot")
        ),
        *(
            f'<link rel="modulepreload" href="static/{name}.js?v={stamp}">'
            for name in ("python", "fetching", "patches")
        ),
    ]
    return "\n".join(lines) + "\n"
