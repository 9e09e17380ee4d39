"""What the first move waits for, and what comes later."""

import gzip
import json
import re

import pytest

from game.site import files as site
from game.site.packs import packs_of

# What the first move waited for in the first release, def3e41, by `first_move_bytes`.
MOST_BYTES = {"built": 1_107_193, "checkout": 187_570}
AFTERWARDS = re.compile(
    r"\.png$|\.webmanifest$|^sw\.js"
    r"|static/(rules\.html|languages/|puzzles\.txt|offline\.js|worker\.js|later\.js|(extras|rules|review|learn)\.css)"
)


def first_move_bytes(files):
    """Each file gzipped, as a host sends it. The compiled library counts; the CDN does not."""
    packs = json.loads(files[site.LATER_HASHES].decode().partition(" = ")[2].rstrip(";\n"))
    later = {*packs["extras"], *packs["worker"]}
    waited_for = [
        data
        for path, data in files.items()
        if path not in later and not path.startswith("licences/") and not AFTERWARDS.search(path)
    ]
    return sum(len(gzip.compress(data)) for data in waited_for)


@pytest.mark.parametrize("kind, files", [("built", site.site_files), ("checkout", site.own_files)])
def test_what_the_first_move_waits_for_has_not_grown(kind, files):
    assert first_move_bytes(files()) <= MOST_BYTES[kind]


def test_dialogs_lessons_and_the_review_come_afterwards():
    packs = packs_of({path: data for path, data in site.own_files().items() if "game/" in path})
    later = (
        "view/dialogs/settings.py",
        "view/learning/course.py",
        "app/review/mode.py",
        "view/figures.json",
    )
    assert {f"game/{path}" for path in later} <= set(packs["extras"])
    assert {"game/app/table/moves.py", "game/play/winnable.json"} <= set(packs["page"])
    assert "game/coach/advice.py" in packs["worker"]


def test_a_module_s_pack_follows_from_where_it_is_imported():
    sources = {
        "game/web/main.py": b"from game.a import b\ndef later():\n    import game.c",
        "game/a/__init__.py": b"",
        "game/a/b.py": b"",
        "game/c.py": b"open('c.json')",
        "game/c.json": b"{}",
        "game/d.py": b"import game.c",
    }
    assert packs_of(sources) == {
        "page": ["game/a/__init__.py", "game/a/b.py", "game/web/main.py"],
        "extras": ["game/c.json", "game/c.py"],
        "worker": ["game/d.py"],
    }
