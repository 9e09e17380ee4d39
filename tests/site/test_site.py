import http.client
import io
import json
import shutil
import subprocess
import sys
import threading
import tomllib
import zipfile

import pytest

from game.cli.serve import SiteServer
from game.rules.catalogue import GAMES
from game.site import files as site
from game.site import publish, runtime
from game.site.errors import SiteError
from game.view.dialogs.rules import Rules
from game.view.html import markup
from game.view.rules.history import CHOICES, HISTORY, SOURCES
from game.view.rules.text import sections
from tests.cli.test_commands import patience


def copy_of_checkout(folder):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests")
    return shutil.copytree(site.ROOT, folder / "checkout", ignore=ignored)


def test_the_derived_files_are_up_to_date():
    result = patience("sync", "--check")
    assert result.returncode == 0, result.stderr


def test_an_edit_changes_no_other_file_and_a_new_python_file_changes_one_list(tmp_path):
    checkout = copy_of_checkout(tmp_path)

    def sync(*flags):
        command = [sys.executable, "-m", "game", "sync", *flags]
        return subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)

    for path in ("game/values.py", "static/page.css", "static/boot.js", "index.html", "sw.js"):
        (checkout / path).write_bytes((checkout / path).read_bytes() + b"\n")
    assert sync("--check").returncode == 0
    (checkout / "game/view/new_module.py").touch()
    assert sync("--check").returncode == 1
    assert sync().stdout == "Wrote pyscript.toml\n"
    files = tomllib.loads((checkout / "pyscript.toml").read_text("utf-8"))["files"]
    assert "game/view/new_module.py" in files


def test_build_writes_the_site_and_no_more(tmp_path):
    assert patience("build", tmp_path).returncode == 0
    assert (tmp_path / ".nojekyll").exists()
    assert [path.name[:8] for path in tmp_path.glob("runtime/*")] == ["library-"]
    assert "PYTHON SOFTWARE FOUNDATION" in (tmp_path / "licences/Python.txt").read_text("utf-8")
    assert patience("build", tmp_path).returncode == 0, "over its own files"
    assert not any((tmp_path / name).exists() for name in ("game/cli", "game/training", "tests"))


def test_a_self_hosted_build_is_what_serve_serves_and_names_no_other_origin(tmp_path):
    assert patience("build", tmp_path, "--self-hosted").returncode == 0
    files = site.site_files(self_hosted=True)
    assert {path: (tmp_path / path).read_bytes() for path in files} == files
    assert runtime.CDN.encode() not in files["index.html"] + files["sw.js"] + files[site.FILE_LIST]
    assert json.loads(files["static/manifest.webmanifest"])["start_url"] == "../"


def test_build_does_not_write_over_the_project_or_another_site(tmp_path):
    for name in ("index.html", "sw.js", "static/page.css"):
        mine = tmp_path / name[:2] / name
        mine.parent.mkdir(parents=True)
        mine.write_text("mine")
        with pytest.raises(SiteError, match=f"another site's {name}"):
            publish.build(tmp_path / name[:2], self_hosted=False)
        assert mine.read_text() == "mine"
    for name in (".", "static", "static/new", "game/x", "docs"):
        with pytest.raises(SiteError, match="the project itself"):
            publish.build(site.ROOT / name, self_hosted=False)


def test_without_node_build_uses_the_ordinary_library_and_says_so(tmp_path):
    result = patience("build", tmp_path / "site", env={"PATH": "", "PATIENCE_CACHE": str(tmp_path)})
    assert (result.returncode, "Node.js is not installed" in result.stderr) == (0, True)
    assert not (tmp_path / "site/runtime").exists()
    assert "game/web/main.py" in zipfile.ZipFile(tmp_path / "site" / site.ARCHIVE).namelist()


def test_serve_looks_up_no_name(monkeypatch):
    monkeypatch.setattr("socket.getfqdn", pytest.fail)
    with SiteServer({}, 0) as server:
        assert server.server_port


def test_the_rules_text_follows_the_catalogue():
    text = str(sections(GAMES["pigtail"]._replace(redeals=1, plait=22)))
    assert "The gathering is 22 cards" in text
    assert "1 redeal, which makes 2 passes" in text


@pytest.fixture
def server():
    with SiteServer(site.site_files(self_hosted=True), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", path)
    response = connection.getresponse()
    connection.close()
    return response.status, response.getheader("Content-Type").partition(";")[0]


def test_serve_keeps_to_loopback_and_to_the_site_s_files(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/") == (200, "text/html")
    assert get(server, f"/runtime/{runtime.PYODIDE.folder}/pyodide.asm.wasm") == (
        200,
        "application/wasm",
    )
    assert get(server, f"/runtime/{runtime.PYODIDE.folder}/pyodide.mjs") == (200, "text/javascript")
    for path in (
        "/README.md",
        "/.git/config",
        "/game/cli/main.py",
        "/static/",
        "/static/../pyproject.toml",
    ):
        assert get(server, path)[0] == 404


def test_serve_explains_a_port_in_use(server):
    result = patience("serve", "--no-browser", "--port", server.server_port)
    assert result.returncode == 1
    assert f"port {server.server_port} is in use" in result.stderr


def test_without_npm_the_runtime_comes_from_the_cdn_once_and_is_checked(tmp_path, monkeypatch):
    package = runtime.Package("thing", "1.0", {"a.js": runtime.integrity(b"right")}, {})
    answers = [b"wrong", b"right", b"right"]
    monkeypatch.setenv("PATIENCE_CACHE", str(tmp_path))
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr("urllib.request.urlopen", lambda *_, **__: io.BytesIO(answers.pop(0)))
    with pytest.raises(SiteError, match="does not match its pinned hash"):
        runtime.package_files(package)
    assert list(tmp_path.iterdir()) == []
    assert runtime.package_files(package) == runtime.package_files(package) == {"a.js": b"right"}
    assert len(answers) == 1
    (tmp_path / "thing@1.0/a.js").write_text("damaged")
    assert runtime.package_files(package) == {"a.js": b"right"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_s_rules_draw_its_layout_and_say_each_piece_of_its_history_once(game):
    article = markup(Rules(game, {game: game.name}).body())
    assert article.count('class="miniature diagram"') == 1
    points = [SOURCES, *HISTORY.get(game.id, ()), *CHOICES.get(game.id, ())]
    assert all(article.count(markup(each)) == 1 for each in points if isinstance(each, str))
