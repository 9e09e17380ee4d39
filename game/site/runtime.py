"""The pinned PyScript and Pyodide (runtime.json), and a checked local copy of them."""

import hashlib
import http.client
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from game.site.errors import SiteError


class Package(NamedTuple):
    """An npm package, and the files of it that are used."""

    name: str
    version: str
    integrity: dict[str, str]
    sizes: dict[str, int]

    @property
    def folder(self) -> str:
        return f"{self.name}@{self.version}"


_PINS = json.loads((Path(__file__).parent / "runtime.json").read_bytes())
CDN: str = _PINS["cdn"]
PYODIDE_INFO: dict[str, str] = _PINS["pyodideInfo"]  # all that is needed of its lock file
PYSCRIPT, PYODIDE = PACKAGES = [
    Package(
        name,
        pin["version"],
        {path: file["integrity"] for path, file in pin["files"].items()},
        {path: file["bytes"] for path, file in pin["files"].items()},
    )
    for name, pin in _PINS["packages"].items()
]


def integrity(data: bytes) -> str:
    return "sha256-" + b64encode(hashlib.sha256(data).digest()).decode()


def cache_folder() -> Path:
    if chosen := os.environ.get("PATIENCE_CACHE"):
        return Path(chosen)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or Path.home() / ".cache") / "puss-and-pigtail"


def runtime_files() -> dict[str, bytes]:
    """By their paths under the CDN's address."""
    return {
        f"{package.folder}/{path}": data
        for package in PACKAGES
        for path, data in package_files(package).items()
    }


def package_files(package: Package) -> dict[str, bytes]:
    """From the cache, fetching them first if any is missing or damaged."""
    folder = cache_folder() / package.folder
    files = {
        path: (folder / path).read_bytes()
        for path in package.integrity
        if (folder / path).is_file()
    }
    if not _wrong_files(package, files):
        return files
    print(f"Fetching {package.folder}, once, into {cache_folder()}", file=sys.stderr, flush=True)
    npm = shutil.which("npm")
    files = _from_npm(npm, package) if npm else _from_cdn(package)
    if wrong := _wrong_files(package, files):
        raise SiteError(
            f"{wrong[0]} in {package.folder} does not match its pinned hash; nothing was kept"
        )
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        partial = folder / f"{path}.{os.getpid()}"
        partial.write_bytes(data)
        partial.replace(folder / path)
    return files


def _wrong_files(package: Package, files: dict[str, bytes]) -> list[str]:
    return [
        path
        for path, pinned in package.integrity.items()
        if integrity(files.get(path, b"")) != pinned
    ]


def _from_npm(npm: str, package: Package) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", package.folder]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        archive = next(Path(folder).glob("*.tgz"), None)
        if result.returncode or archive is None:
            cause = next(iter(result.stderr.strip().splitlines()), "no reason given")
            raise SiteError(
                f"npm could not fetch {package.folder} ({cause}); check your connection"
            )
        with tarfile.open(archive) as packed:
            members = {member.name.removeprefix("package/"): member for member in packed}
            streams = {
                path: packed.extractfile(members[path])
                for path in package.integrity.keys() & members
            }
            return {path: stream.read() for path, stream in streams.items() if stream}


def _from_cdn(package: Package) -> dict[str, bytes]:
    files = {}
    for path in package.integrity:
        address = f"{CDN}{package.folder}/{path}"
        try:
            with urllib.request.urlopen(address, timeout=60) as response:
                files[path] = response.read()
        except (OSError, http.client.HTTPException) as error:
            advice = "check your connection, or install npm"
            raise SiteError(f"{address} could not be fetched ({error}); {advice}") from None
    return files
