"""`sync` and `build`: writing the site's files."""

from pathlib import Path

from game.site import figures_page, rules_pages
from game.site import files as site
from game.site.errors import SiteError


def derived_files() -> dict[str, bytes]:
    pages = {"docs/rules.md": rules_pages.as_markdown(), **figures_page.pages(site.ROOT / "docs")}
    return site.own_files() | {path: text.encode() for path, text in pages.items()}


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
    if (
        folder == site.ROOT
        or site.PACKAGE in (folder, *folder.parents)
        or (folder / "game/cli").exists()
    ):
        raise SiteError(f"{folder} holds the project itself; choose another folder")
    page = folder / "index.html"
    if page.exists() and b"sync: begin" not in page.read_bytes():
        raise SiteError(f"{folder} holds another site's index.html; choose another folder")
    files = site.site_files(self_hosted=self_hosted)
    _write(folder, files)
    print(f"Wrote {len(files)} files to {folder}")


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
