"""`serve`: the self-hosted site, from memory, on loopback."""

import errno
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from game.cli.errors import CommandError
from game.site.files import site_files

# Saves belong to an address, so the port does not wander when it is taken.
DEFAULT_PORT = 8652
# Not `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".woff2": "font/woff2",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".toml": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class SiteServer(ThreadingHTTPServer):
    """Serves these files and nothing else: no request ever reaches the disk."""

    request_queue_size = 128
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    cache_control = "no-cache"

    def __init__(self, files: Mapping[str, bytes], port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files
        self.address = f"http://127.0.0.1:{self.server_port}/"

    def server_bind(self) -> None:
        """Not HTTPServer's, which looks up the address's name, and on some Macs waits long."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    def content_type(self, path: str) -> str:
        return _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")

    def send_body(self, handler: BaseHTTPRequestHandler, path: str, data: bytes) -> None:
        handler.send_header("Content-Length", str(len(data)))
        handler.end_headers()
        if handler.command == "GET":
            handler.wfile.write(data)

    def file_at(self, path: str) -> bytes | None:
        return self.files.get(path)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        path = (path + "index.html" if path.endswith("/") else path).removeprefix("/")
        data = self.server.file_at(path)
        if data is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.server.content_type(path))
        self.send_header("Cache-Control", self.server.cache_control)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.server.send_body(self, path, data)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a log of requests."""


def serve(port: int, *, open_browser: bool) -> None:
    files = site_files(self_hosted=True)
    try:
        server = SiteServer(files, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = (
                "If the game is running already, open it there; "
                "otherwise choose another with --port"
            )
            raise CommandError(f"port {port} is in use. {advice}") from None
        raise CommandError(f"cannot listen on port {port}: {error.strerror}") from None
    with server:
        print(f"Puss & Pigtail is at {server.address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
