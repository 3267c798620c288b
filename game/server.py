"""Serving the built site on this computer."""

import contextlib
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from game.errors import InputError
from game.messages import verbatim

HOST = "127.0.0.1"
# Browsers keep saves by port, so the usual port has to be the same every time.
DEFAULT_PORT = 8052


class SiteHandler(SimpleHTTPRequestHandler):
    # Some systems' own tables call these plain text, and browsers refuse to run that.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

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
    """Serve `site` until interrupted."""
    try:
        server = SiteServer((HOST, port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or "ports run from 0 to 65535"
        raise InputError(
            verbatim(f"Cannot use port {port}: {cause}. Choose another with --port.")
        ) from None
    address = f"http://{HOST}:{server.server_port}/"
    print(f"Demilune is at {address} (Ctrl+C stops it)", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        if open_browser:
            # A text-mode browser would block until it exits, so it cannot share this thread.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
