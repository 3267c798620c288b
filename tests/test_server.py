import socket
import sys

import pytest

from game.errors import InputError
from game.server import HOST, SiteHandler, SiteServer, serve


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_port_that_another_copy_holds_is_refused(monkeypatch, tmp_path, platform):
    if platform == "win32" and sys.platform != "win32":
        # There, this option lets two servers share a port, as SO_REUSEPORT does elsewhere.
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
        monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(SiteServer, "serve_forever", lambda server: None)
    with SiteServer((HOST, 0), SiteHandler) as first, pytest.raises(InputError) as refusal:
        serve(tmp_path, first.server_port, open_browser=False)
    assert str(refusal.value).startswith(f"Cannot use port {first.server_port}: ")
