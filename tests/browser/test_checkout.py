"""A checkout on an ordinary static server, with nothing built and no `sync`."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.site.test_site import copy_of_checkout


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def checkout(tmp_path):
    return copy_of_checkout(tmp_path)


@pytest.fixture
def server(checkout):
    server = Server(checkout)
    yield server
    server.stop()


def edit(checkout, word):
    """Puts it into the page, a style sheet and the Python."""
    for path, added in {
        "index.html": f"<template>{word}</template>",
        "static/page.css": f":root {{ --edit: {word}; }}",
        "game/values.py": f"EDIT = '{word}'",
    }.items():
        with (checkout / path).open("a", encoding="utf-8") as file:
            file.write(f"{added}\n")


def edits_shown(player):
    in_page = player.page.evaluate("""() => [
      [...document.querySelectorAll("template")].at(-1).innerHTML,
      getComputedStyle(document.body).getPropertyValue("--edit"),
    ]""")
    return {*in_page, player.run_python("import game.values; game.values.EDIT")}


@pytest.mark.slow
def test_a_checkout_plays_as_it_is_on_the_ordinary_library(visit, server):
    player = visit(url=server.url).open()
    player.page.keyboard.press("h")
    player.press("Do it")
    assert player.moves == 1
    assert any(path.endswith("python_stdlib.zip") for path in player.cdn.requests)


@pytest.mark.slow
def test_an_edit_shows_at_the_next_reload_and_the_offline_copy_is_always_whole(
    visit, checkout, server, tmp_path, errors
):
    errors.tolerate("404")
    edit(checkout, "first")
    player = visit(url=server.url, profile=tmp_path / "profile").open().wait_until_offline_ready()
    assert edits_shown(player) == {"first"}
    player.tap("r1")

    edit(checkout, "second")
    assert edits_shown(player.reload()) == {"second"}

    edit(checkout, "third")
    (checkout / "game/solver/beam.py").unlink()  # as if the upload had stopped halfway
    assert edits_shown(player.reload()) == {"second"}

    server.stop()
    player.cdn.tamper = lambda path, data: None
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert edits_shown(player.reload()) == {"second"}
    assert player.check().history.move_count == 1
    player.page.keyboard.press("h")
    expect(player.page.locator("#message.hint")).to_be_visible()
