"""A plain static host on this machine, which a test can watch and make misbehave."""

from functools import partial
from os import PathLike
from pathlib import Path
from socket import socket
from threading import Event, Thread
from typing import BinaryIO, Literal, Self

from game.cli.server import HOST, SiteHandler, SiteServer

Fault = Literal["missing", "mistyped", "unreachable", "cut", "halved"] | Event

# Serving from below the root shows in every test that no address is absolute.
SUB_PATH = "/games/demilune/"
LENT_PATH = "/lent/"


class Handler(SiteHandler):
    cache_control = "max-age=600"  # as on GitHub Pages
    fault: Fault | None

    def __init__(
        self, request: socket, address: tuple[str, int], server: SiteServer, host: "Host"
    ) -> None:
        self.host = host
        super().__init__(request, address, server, directory=str(host.site))

    def do_GET(self) -> None:
        if self.path.startswith(LENT_PATH):
            self.directory, self.fault = str(self.host.lent), None
            self.path = self.path.replace(LENT_PATH, "/", 1)
            return super().do_GET()
        self.host.requests.append(self.path)
        path, mark, query = self.path.partition("?")
        if self.host.slash == "removed" and path == SUB_PATH:
            self.send_response(302)
            self.send_header("Location", f"{path[:-1]}{mark}{query}")
            return self.end_headers()
        if self.host.slash != "needed" and f"{path}/" == SUB_PATH:
            self.path = SUB_PATH
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.replace(SUB_PATH, "/", 1)
        faults = self.host.faults.items()
        self.fault = next((fault for part, fault in faults if part in self.path), None)
        if isinstance(self.fault, Event):
            self.fault.wait()
        if self.fault == "unreachable":
            return None
        if self.fault == "halved":
            data = (self.host.site / self.path.lstrip("/")).read_bytes()
            self.send_response(200)
            self.send_header("Cache-Control", self.cache_control)
            self.send_header("Content-Type", self.guess_type(self.path))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2])
            return None
        return self.send_error(404) if self.fault == "missing" else super().do_GET()

    def guess_type(self, path: str | PathLike[str]) -> str:
        return "text/plain" if self.fault == "mistyped" else super().guess_type(path)

    # The base class's signature allows text too, though it only ever passes bytes.
    def copyfile(self, source: BinaryIO, output: BinaryIO) -> None:  # type: ignore[override]
        data = source.read()
        output.write(data[: len(data) // 2] if self.fault == "cut" else data)


class Host:
    """`faults` maps part of a path to "missing", "mistyped", "unreachable", "cut" (the
    connection breaks), "halved" (the file itself is short), or an Event to wait for.

    `slash` is what becomes of the one that ends the folder's address: "needed", "optional", or
    "removed" by a redirect. `lent` is a folder of the tests' own, served beside the site.
    """

    def __init__(self, site: Path, handler: type[Handler] = Handler) -> None:
        self.site = site
        self.requests: list[str] = []
        self.faults: dict[str, Fault] = {}
        self.slash: Literal["needed", "optional", "removed"] = "needed"
        self.lent: Path | None = None
        self._server = SiteServer((HOST, 0), partial(handler, host=self))
        self.url = f"http://{HOST}:{self._server.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
