"""`sync` and `build`: writing the site's files."""

from pathlib import Path

from game.site import figures_page, rules_pages
from game.site import files as site
from game.site.errors import SiteError

# Every build has had these words in these files.
_OUR_MARKS = {
    "index.html": b"sync: begin",
    "pyscript.toml": b"sync: begin",
    "sw.js": b"puss-pigtail:",
}


def derived_files() -> dict[str, bytes]:
    pages = {"docs/rules.md": rules_pages.as_markdown(), **figures_page.pages(site.ROOT / "docs")}
    return site.checkout_files() | {path: text.encode() for path, text in pages.items()}


def sync(*, check: bool) -> None:
    if site.IS_INSTALLED:
        raise SiteError("sync works only in a checkout of the project")
    stale = {
        path: data
        for path, data in derived_files().items()
        if not (site.ROOT / path).is_file() or (site.ROOT / path).read_bytes() != data
    }
    if check and stale:
        raise SiteError(f"out of date: {', '.join(stale)}; run `python -m game sync`")
    _write(site.ROOT, stale)
    print(f"Wrote {', '.join(stale)}" if stale else "Everything is up to date")


def build(folder: Path, *, self_hosted: bool) -> None:
    folder = folder.resolve()
    sources = (site.PACKAGE, *(site.ROOT / name for name in ("static", "docs", "tests", ".git")))
    is_in_sources = any(folder.is_relative_to(each) for each in sources)
    if is_in_sources or folder == site.ROOT or (folder / "game/cli").exists():
        raise SiteError(
            f"{folder} holds the project itself, or a part of it; choose another folder"
        )
    files = site.site_files(self_hosted=self_hosted)
    if foreign := _foreign_files(folder, files):
        raise SiteError(f"{folder} holds another site's {foreign[0]}; choose another folder")
    _write(folder, files)
    print(f"Wrote {len(files)} files to {folder}")


def _foreign_files(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Those that would be written over, and that no earlier build put there."""
    present = {path: (folder / path).read_bytes() for path in files if (folder / path).is_file()}
    is_ours = {path: mark in present[path] for path, mark in _OUR_MARKS.items() if path in present}
    was_built_here = is_ours.get("index.html", False)
    changed = [path for path, data in present.items() if data != files[path]]
    return [path for path in changed if not is_ours.get(path, was_built_here)]


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
