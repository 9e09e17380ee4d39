"""A site under a sub-path, a Chromium, and the CDN's addresses answered from the local copy."""

import os
import shutil
import ssl
import threading
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

import trustme
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from game.cli.serve import SiteServer
from game.site import files as site
from game.site.runtime import CDN, integrity, runtime_files

SUB_PATH = "someone/patience/"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
runtime = cache(runtime_files)


def launch_options(*more_flags, whole=True):
    """Without `whole`, the headless shell will do if there is one. It takes a quarter less work."""
    names = ("chromium", "chromium-browser")
    names = names if whole else ("chromium-headless-shell", *names)
    found = os.environ.get("PATIENCE_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    cdn = the_cdn()
    # No other name resolves, so a request that the tests do not answer goes nowhere.
    rules = f"MAP {urlsplit(CDN).hostname} 127.0.0.1:{cdn.server_port}, MAP * ~NOTFOUND"
    flags = [
        f"--host-resolver-rules={rules}, EXCLUDE 127.0.0.1",
        f"--ignore-certificate-errors-spki-list={cdn.key_hash.removeprefix('sha256-')}",
        "--no-proxy-server",
        "--disable-quic",
        "--disable-gpu",
        *more_flags,
    ]
    # Playwright's default is a headless shell, which has no profile settings to block storage with.
    return {"args": flags} | ({"executable_path": found} if found else {"channel": "chromium"})


@cache
def _built():
    files = site.site_files()
    assert any(path.startswith("runtime/library-") for path in files), "compiling needs Node.js"
    return files


def built_site():
    return dict(_built())


def committed_site():
    """The checkout as a static host would serve it, with nothing derived afresh."""
    return {path: (site.ROOT / path).read_bytes() for path in site.checkout_files()}


class Host(SiteServer):
    """Like GitHub Pages: under a sub-path, and cacheable for ten minutes."""

    cache_control = "max-age=600"
    portal_for = stall_in = ()  # endings of the paths that get a sign-in page, or only half a file

    def __init__(self, files, port=0):
        super().__init__(files, port)
        self.url = self.address + SUB_PATH
        self.requests = []
        self.is_up, self.go_on = True, threading.Event()
        threading.Thread(
            target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True
        ).start()

    def file_at(self, path):
        if not self.is_up:
            raise ConnectionAbortedError  # for connections that were open when it stopped
        self.requests.append(path)
        return self.files.get(path.removeprefix(SUB_PATH)) if path.startswith(SUB_PATH) else None

    def content_type(self, path):
        return "text/html" if path.endswith(self.portal_for) else super().content_type(path)

    def send_body(self, handler, path, data):
        if path.endswith(self.portal_for):
            data = b"<!doctype html><title>Sign in</title>"
        if not path.endswith(self.stall_in):
            return super().send_body(handler, path, data)
        handler.send_header("Content-Length", str(len(data)))
        handler.end_headers()
        handler.wfile.write(data[: len(data) // 2])
        self.go_on.wait(120)
        return handler.wfile.write(data[len(data) // 2 :])

    def stop(self):
        self.go_on.set()
        if self.is_up:
            self.is_up = False
            self.shutdown()
            self.server_close()


class Cdn(Host):
    """The browser is told that the CDN's name is this server, and to trust its certificate."""

    cache_control = "max-age=31536000, immutable"

    def __init__(self):
        certificate = trustme.CA().issue_cert(urlsplit(CDN).hostname)
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(self._tls)
        key = x509.load_pem_x509_certificate(certificate.cert_chain_pems[0].bytes()).public_key()
        self.key_hash = integrity(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo))
        super().__init__(runtime())
        self.reset()

    def reset(self):
        self.go_on.set()
        self.requests, self.go_on = [], threading.Event()
        self.portal_for = self.stall_in = ()
        self.tamper = lambda path, data: data

    def send_body(self, handler, path, data):
        handler.send_header("Access-Control-Allow-Origin", "*")
        super().send_body(handler, path, data)

    def finish_request(self, request, client_address):
        with suppress(OSError), self._tls.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, client_address)

    def file_at(self, path):
        path = path.removeprefix(urlsplit(CDN).path[1:])
        self.requests.append(path)
        return self.tamper(path, self.files.get(path))


the_cdn = cache(Cdn)
