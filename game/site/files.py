"""The site's files, with everything that is derived brought up to date."""

import hashlib
import json
import re
from pathlib import Path

from game.site import rules_pages
from game.site.errors import SiteError
from game.site.runtime import CDN, PACKAGES, PYODIDE, PYSCRIPT, integrity, runtime_files

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the site inside the package; in a checkout it lies beside it.
IS_INSTALLED = (PACKAGE / "site/root").is_dir()
ROOT = PACKAGE / "site/root" if IS_INSTALLED else PACKAGE.parent

LOCAL_RUNTIME = "./runtime/"
RELEASE = "static/release.js"
STYLES = ("themes", "page", "table", "dialogs")
_BROWSER_PACKAGES = ("rules", "play", "store", "view", "app", "web", "solver", "coach")
_WORKER_ONLY = re.compile(r"game/(coach/|solver/(?!__init__|answer|proof)|app/worker|web/snapshot)")
_BLOCK = re.compile(r"(sync: begin[^\n]*\n).*?([^\n]*sync: end)", re.DOTALL)
_TEMPLATES = ("index.html", "pyscript.toml", "sw.js")

Files = dict[str, bytes]


def site_files(*, self_hosted: bool = False) -> Files:
    files = own_files(LOCAL_RUNTIME if self_hosted else CDN)
    if self_hosted:
        files |= {f"runtime/{path}": data for path, data in runtime_files().items()}
    return files


def own_files(runtime_base: str = CDN) -> Files:
    """Hashes go into static/release.js, but for those that the browser needs in the page itself."""
    files, runtime = _sources(), _runtime_hashes(runtime_base)
    stamp = _stamp(files, runtime)
    _fill(files, "pyscript.toml", f'interpreter = "./static/python.js?v={stamp}"\n')
    _fill(files, "index.html", _page_head(stamp, runtime_base))
    _fill(files, "sw.js", f'const STAMP = "{stamp}";\n')
    data = [path for path in PYODIDE.integrity if not path.endswith("js")]
    release = {
        "stamp": stamp,
        "runtimeStamp": _stamp({}, runtime),
        "pyscript": f"{runtime_base}{PYSCRIPT.folder}/dist/core.js",
        "pyodide": f"{runtime_base}{PYODIDE.folder}/",
        "pyodideVersion": PYODIDE.version,
        "data": data,
        "dataBytes": sum(PYODIDE.sizes[path] for path in data),
        "runtime": runtime,
        "files": {path: integrity(data) for path, data in files.items() if path != "sw.js"},
        "workerOnly": list(filter(_WORKER_ONLY.match, files)),
    }
    script = (
        f"// Written by `python -m game sync`.\nself.RELEASE = {json.dumps(release, indent=1)};\n"
    )
    return files | {RELEASE: script.encode(), ".nojekyll": b""}


def _sources() -> Files:
    """Every file that the browser may ask for, found by looking, so that none can be forgotten."""
    if not (ROOT / "index.html").is_file():
        raise SiteError(f"the site's files are missing from {ROOT}")
    files = {name: (ROOT / name).read_bytes() for name in _TEMPLATES}
    for name in _TEMPLATES:
        _fill(files, name, "")
    for path in (ROOT / "static").rglob("*"):
        if path.is_file() and not path.name.startswith("."):
            files[path.relative_to(ROOT).as_posix()] = path.read_bytes()
    files.pop(RELEASE, None)
    files["static/rules.html"] = rules_pages.as_html().encode()
    modules = [path for name in _BROWSER_PACKAGES for path in (PACKAGE / name).rglob("*")]
    for path in [PACKAGE / "__init__.py", *modules]:
        if path.suffix in (".py", ".json"):
            files[f"game/{path.relative_to(PACKAGE).as_posix()}"] = path.read_bytes()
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


def _page_head(stamp: str, base: str) -> str:
    scripts = {url: pinned for url, pinned in _runtime_hashes(base).items() if url.endswith("js")}
    import_map = json.dumps({"integrity": scripts}, indent=1)
    cdn = "" if base == LOCAL_RUNTIME else "".join(f" {base}{each.folder}/" for each in PACKAGES)
    policy = (
        "default-src 'self'; script-src 'self' 'unsafe-eval' "
        f"'{integrity(import_map.encode())}'{cdn}; "
        f"connect-src 'self'{cdn}; worker-src 'self'{cdn}; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'"
    )
    lines = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        '<link rel="icon" href="static/icon.svg">',
        '<link rel="apple-touch-icon" href="static/icon-192.png">',
        '<link rel="manifest" href="static/manifest.webmanifest">',
        *(f'<link rel="stylesheet" href="static/{name}.css?v={stamp}">' for name in STYLES),
        f'<script type="importmap">{import_map}</script>',
        f'<script defer src="{RELEASE}?v={stamp}"></script>',
        f'<script defer src="static/boot.js?v={stamp}"></script>',
    ]
    return "\n".join(lines) + "\n"
