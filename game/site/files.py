"""The site's files: as a checkout has them, and as `build` and `serve` give them."""

import hashlib
import json
import re
import sys
from pathlib import Path

from game.site import rules_pages
from game.site.compiled import Compiled, Files, compile_game, zipped
from game.site.errors import SiteError
from game.site.runtime import (
    CDN,
    PACKAGES,
    PYODIDE,
    PYODIDE_INFO,
    PYSCRIPT,
    integrity,
    runtime_files,
)
from game.words import ENGLISH
from game.words.language import Language

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the site inside the package; in a checkout it lies beside it.
IS_INSTALLED = (PACKAGE / "site/root").is_dir()
ROOT = PACKAGE / "site/root" if IS_INSTALLED else PACKAGE.parent

LOCAL_RUNTIME = "./runtime/"
FILE_LIST = "static/site.js"
ARCHIVE = "game.zip"
LANGUAGES = "static/languages"
_NOT_FOR_THE_BROWSER = ("__main__.py", "api", "cli", "site", "training")
_BLOCK = re.compile(r"(sync: begin[^\n]*\n).*?([^\n]*sync: end)", re.DOTALL)
_OWN_ADDRESS = re.compile(r'"((?:\./|static/)[\w/-]+\.(?:css|js)|pyscript\.toml)"')
_WASM, _LIBRARY, _LOCK = "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"


def checkout_files() -> Files:
    """All that a browser asks of a checkout, with its lists and the runtime's pins up to date."""
    files, game = _page_sources(), _game_sources()
    _fill(files, "pyscript.toml", "".join(f'"{path}" = "{path}"\n' for path in game))
    _fill(files, "index.html", _pins_and_policy(CDN), _pyscript_tags(CDN))
    no_hashes = dict.fromkeys(sorted({*files, FILE_LIST} - {"sw.js"}), "")
    files[FILE_LIST] = _script(_runtime(CDN, None) | {"stamp": "", "files": no_hashes})
    return files | game


def site_files(*, self_hosted: bool = False) -> Files:
    """A built site. The game is one archive, and every file has a hash and a version stamp."""
    base, game = LOCAL_RUNTIME if self_hosted else CDN, _game_sources()
    compiled = _compiled_if_possible(game)
    library = zipped(compiled.library) if compiled else None
    files = _page_sources() | _rules_pages()
    files[ARCHIVE] = zipped(compiled.game if compiled else game)
    _fill(files, "index.html", _pins_and_policy(base), _pyscript_tags(base))
    _stamp_and_list(files, _runtime(base, library))
    if library:
        files[_library_path(library)] = library
    if self_hosted:
        unused = (_LOCK, _LIBRARY) if library else (_LOCK,)
        runtime = runtime_files().items()
        files |= {f"runtime/{path}": data for path, data in runtime if not path.endswith(unused)}
    if self_hosted or compiled:
        notices = sorted((PACKAGE / "site/licences").iterdir())
        files |= {f"licences/{path.name}": path.read_bytes() for path in notices}
    return files | {".nojekyll": b""}


def _page_sources() -> Files:
    if not (ROOT / "index.html").is_file():
        raise SiteError(f"the site's files are missing from {ROOT}")
    paths = [ROOT / "index.html", ROOT / "pyscript.toml", ROOT / "sw.js"]
    paths += sorted(path for path in (ROOT / "static").rglob("[!.]*") if path.is_file())
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    files.pop(FILE_LIST, None)
    return files


def _game_sources() -> Files:
    files = {}
    for path in PACKAGE.rglob("[!.]*"):
        inside = path.relative_to(PACKAGE)
        if path.suffix in (".py", ".json", ".txt") and inside.parts[0] not in _NOT_FOR_THE_BROWSER:
            files[f"game/{inside.as_posix()}"] = path.read_bytes()
    return dict(sorted(files.items()))


def _rules_pages() -> Files:
    pages = {"static/rules.html": rules_pages.as_html(ENGLISH)}
    for path in sorted((ROOT / LANGUAGES).glob("*.mo")):
        language = Language(path.read_bytes())
        pages[f"{LANGUAGES}/{path.stem}.html"] = rules_pages.as_html(language)
    return {path: text.encode() for path, text in pages.items()}


def _compiled_if_possible(game: Files) -> Compiled | None:
    try:
        return compile_game(game)
    except (SiteError, OSError) as error:
        advice = "The site uses the ordinary one, and starts more slowly"
        print(f"The compiled library cannot be made: {error}. {advice}.", file=sys.stderr)
        return None


def _stamp_and_list(files: Files, runtime: dict[str, object]) -> None:
    """Puts the version into every address, so that no cache can mix two, and lists the hashes."""
    stamp = _stamp([_hashes(files), runtime])
    for path in files:
        if path.endswith(("index.html", ".toml", ".js")) and path != "sw.js":
            files[path] = _OWN_ADDRESS.sub(rf'"\1?v={stamp}"', files[path].decode()).encode()
    _fill(files, "pyscript.toml", f'"{ARCHIVE}?v={stamp}" = "{ARCHIVE}"\n')
    service_worker = files.pop("sw.js")
    site = runtime | {"stamp": stamp}
    files[FILE_LIST] = _script(site | {"files": _hashes(files)})
    # This list has the hash of the other too, which that one cannot hold.
    whole_list = _script(site | {"files": _hashes(files)})
    files["sw.js"] = service_worker.replace(f'importScripts("{FILE_LIST}");'.encode(), whole_list)


def _runtime(base: str, library: bytes | None) -> dict[str, object]:
    """Where the runtime is, and its hashes. `library` is the compiled one, if there is one."""
    pyodide = f"{base}{PYODIDE.folder}/"
    hashes = {url: pin for url, pin in _pins(base).items() if not url.endswith(_LOCK)}
    if library:
        del hashes[pyodide + _LIBRARY]
        hashes[_library_path(library)] = integrity(library)
    library_size = len(library) if library else PYODIDE.sizes[_LIBRARY]
    return {
        "pyscript": f"{base}{PYSCRIPT.folder}/dist/core.js",
        "pyodide": pyodide,
        "pyodideVersion": PYODIDE.version,
        "pyodideInfo": PYODIDE_INFO,
        "library": _library_path(library) if library else pyodide + _LIBRARY,
        "downloadBytes": PYODIDE.sizes[_WASM] + library_size,
        "runtimeStamp": _stamp(hashes),
        "runtime": hashes,
    }


def _library_path(library: bytes) -> str:
    return f"runtime/library-{_stamp(integrity(library))}.zip"


def _pins(base: str) -> dict[str, str]:
    return {
        f"{base}{package.folder}/{path}": pinned
        for package in PACKAGES
        for path, pinned in package.integrity.items()
    }


def _pins_and_policy(base: str) -> str:
    scripts = {url: pinned for url, pinned in _pins(base).items() if url.endswith("js")}
    cdn = "" if base == LOCAL_RUNTIME else "".join(f" {base}{each.folder}/" for each in PACKAGES)
    policy = (
        f"default-src 'self'; script-src 'self' 'unsafe-eval' blob:{cdn}; "
        f"connect-src 'self' blob:{cdn}; worker-src 'self' blob:; "
        "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
    return (
        f'<script type="importmap">{json.dumps({"integrity": scripts}, indent=1)}</script>\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
    )


def _pyscript_tags(base: str) -> str:
    """The parts that it imports are asked for at once, and not each after the one before."""
    pins, core = _pins(base), f"{base}{PYSCRIPT.folder}/dist/core.js"
    parts = [url for url in pins if re.search("/(core|error|toml)-", url)]
    tags = [f'<link rel="modulepreload" href="{url}" integrity="{pins[url]}">' for url in parts]
    tags.append(f'<script type="module" src="{core}" integrity="{pins[core]}"></script>')
    return "\n".join(tags) + "\n"


def _fill(files: Files, name: str, *blocks: str) -> None:
    """Puts these between the file's "sync: begin" and "sync: end" lines, in order."""
    text, waiting = files[name].decode(), iter(blocks)
    if len(_BLOCK.findall(text)) != len(blocks):
        raise SiteError(f'{name} has lost a "sync: begin" or a "sync: end" line')
    files[name] = _BLOCK.sub(lambda found: found[1] + next(waiting) + found[2], text).encode()


def _script(site: dict[str, object]) -> bytes:
    assignment = f"self.SITE = {json.dumps(site, indent=1)};"
    return f"// Written by game/site/files.py.\n{assignment}\n".encode()


def _hashes(files: Files) -> dict[str, str]:
    return {path: integrity(data) for path, data in files.items()}


def _stamp(contents: object) -> str:
    return hashlib.sha256(json.dumps(contents).encode()).hexdigest()[:12]
