import os
import socket
import sys
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from threading import Thread

import pytest

from game.cli.server import HOST, SiteHandler, SiteServer, serve
from game.errors import InputError


@contextmanager
def serving(site):
    with SiteServer((HOST, 0), partial(SiteHandler, directory=str(site))) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_port
        server.shutdown()


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_port_that_another_program_holds_is_refused(monkeypatch, tmp_path, platform):
    if platform == "win32" and sys.platform != "win32":
        # There, this option lets two servers share a port, as SO_REUSEPORT does elsewhere.
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
        monkeypatch.setattr(sys, "platform", platform)
    with serving(tmp_path) as port, pytest.raises(InputError) as refusal:
        monkeypatch.setattr(SiteServer, "serve_forever", lambda *server: None)
        serve(tmp_path, port, open_browser=False)
    assert str(refusal.value).startswith(f"Cannot use port {port}: ")
    assert "saved games" in str(refusal.value)


def test_a_copy_that_is_running_already_is_opened(monkeypatch, tmp_path, capsys):
    (tmp_path / "manifest.webmanifest").write_text('{"short_name": "Demilune"}')
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with serving(tmp_path) as port:
        serve(tmp_path, port, open_browser=True)
    assert opened == [f"http://{HOST}:{port}/"]
    assert f"already running at {opened[0]}" in capsys.readouterr().out


@pytest.mark.parametrize(("path", "name"), [("/sw.js", "sw.js"), ("/?deal=1", "index.html")])
def test_a_browsers_copy_is_judged_by_its_content_and_not_its_date(tmp_path, path, name):
    def get(**headers):
        connection = HTTPConnection(HOST, port)
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers

    (file := tmp_path / name).write_text("new")
    with serving(tmp_path) as port:
        _status, _body, headers = get()
        held = {"If-None-Match": headers["ETag"], "If-Modified-Since": headers["Date"]}
        assert (headers["Cache-Control"], get(**held)[:2]) == ("no-cache", (304, b""))
        file.write_text("old")
        os.utime(file, (0, 0))
        assert get(**held)[:2] == (200, b"old")
        assert get(**{"If-Modified-Since": headers["Date"]})[:2] == (200, b"old")
