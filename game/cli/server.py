"""Serving the built site on this computer."""

import contextlib
import hashlib
import json
import sys
import webbrowser
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from game.core.messages import verbatim
from game.errors import InputError

HOST = "127.0.0.1"
# Browsers keep saves by port, so the usual port has to be the same every time.
DEFAULT_PORT = 8052


class SiteHandler(SimpleHTTPRequestHandler):
    cache_control = "no-cache"
    # Some systems' own tables call these plain text, and browsers refuse to run that.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def send_head(self) -> BinaryIO | None:
        """A browser's copy is judged by its content. By date, an older build would never come."""
        place = self.translate_path(self.path)
        file = Path(place + "index.html" if place.endswith("/") else place)
        try:
            content = file.read_bytes()
        except (OSError, ValueError):
            return super().send_head()  # a folder, or nothing
        tag = f'"{hashlib.sha256(content).hexdigest()}"'
        is_held = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_held else HTTPStatus.OK)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", self.cache_control)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return None if is_held else BytesIO(content)

    def handle(self) -> None:
        # Closing a tab in mid-download is no error.
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet: the address is all that a player needs to see."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self) -> None:
        # Elsewhere this only allows a quick restart. On Windows it would share a busy port.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    """Serve `site` until interrupted, unless a copy is being served on that port already."""
    try:
        server = SiteServer((HOST, port), partial(SiteHandler, directory=str(site)))
    except OverflowError:
        raise InputError(verbatim(f"Cannot use port {port}: ports run from 0 to 65535.")) from None
    except OSError as error:
        if not _is_demilune(port):
            raise InputError(
                verbatim(
                    f"Cannot use port {port}: {error.strerror}. Free it if you have played there: "
                    "another --port works, but has its own saved games."
                )
            ) from None
        print(f"Demilune is already running at {_address(port)} (stop it to serve this copy)")
        if open_browser:
            webbrowser.open(_address(port))
        return
    address = _address(server.server_port)
    with server:
        print(f"Demilune is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A text-mode browser would block until it exits, so it cannot share this thread.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _address(port: int) -> str:
    return f"http://{HOST}:{port}/"


def _is_demilune(port: int) -> bool:
    with contextlib.closing(HTTPConnection(HOST, port, timeout=2)) as connection:
        try:
            connection.request("GET", "/manifest.webmanifest")
            manifest = json.loads(connection.getresponse().read(100_000))
        except (OSError, HTTPException, ValueError):
            return False
    return isinstance(manifest, dict) and manifest.get("short_name") == "Demilune"
