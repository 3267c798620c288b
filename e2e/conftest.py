import pytest

from e2e.browsers import chromium_on_path
from e2e.host import Host
from e2e.player import Player
from web.builder.site import build_site


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": chromium_on_path()}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def visit(new_context, host):
    """Opens the app as a first-time visitor, and fails the test on any uncaught page error."""
    errors = []

    def visit(query="?deal=1", size=(1280, 800), *, context=None, ready=True, **options):
        context = context or new_context(viewport={"width": size[0], "height": size[1]}, **options)
        player = Player(context.new_page(), host.url)
        player.page.on("pageerror", lambda error: errors.append(error))
        return player.go(query, ready=ready)

    yield visit
    assert errors == []
