"""A site under a sub-path, a Chromium, and the CDN's addresses answered from the local copy."""

import os
import shutil
import threading
from functools import cache

from game.cli.serve import SiteServer, content_type
from game.site import files as site
from game.site.runtime import CDN, runtime_files

SUB_PATH = "someone/patience/"
# No name resolves, so a request that the tests do not answer goes nowhere.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-gpu",
]
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
runtime = cache(runtime_files)


def launch_options():
    names = ("chromium", "chromium-browser")
    found = os.environ.get("PATIENCE_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    return {"executable_path": found, "args": FLAGS}


def committed_site():
    """The checkout as a static host would serve it, with nothing derived afresh."""
    return {path: (site.ROOT / path).read_bytes() for path in site.own_files()}


class Host(SiteServer):
    """Like GitHub Pages: under a sub-path, and cacheable for ten minutes."""

    cache_control = "max-age=600"

    def __init__(self, files, port=0):
        super().__init__(files, port)
        self.url = self.address + SUB_PATH
        self.requests = []
        self.is_up = True
        threading.Thread(
            target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True
        ).start()

    def file_at(self, path):
        if not self.is_up:
            raise ConnectionAbortedError  # for connections that were open when it stopped
        self.requests.append(path)
        return self.files.get(path.removeprefix(SUB_PATH)) if path.startswith(SUB_PATH) else None

    def stop(self):
        if self.is_up:
            self.is_up = False
            self.shutdown()
            self.server_close()


class Cdn:
    """Routes on the context, as routes on a page miss the service worker's requests."""

    def __init__(self, context):
        self.requests = []
        self.is_cut = lambda path: False
        self.tamper = lambda path, data: data
        context.route(CDN + "**", self._answer)

    def _answer(self, route):
        path = route.request.url.removeprefix(CDN)
        self.requests.append(path)
        if self.is_cut(path) or path not in runtime():
            route.abort()
            return
        headers = {"Content-Type": content_type(path), "Access-Control-Allow-Origin": "*"}
        route.fulfill(body=self.tamper(path, runtime()[path]), headers=headers)
