import pytest

from e2e.browsers import lightest_chromium
from e2e.host import Host
from e2e.player import Player
from web.builder.site import build_site

# Every test starts Python afresh, and these spare the browser a third of that work: optimising
# code that runs once, and preparing an address bar. Our list of features replaces Playwright's,
# so the first line repeats those of its own that we rely on.
LEAN_CHROMIUM = [
    "--js-flags=--wasm-tiering-budget=2000000000 --wasm-lazy-validation",
    "--disable-features=DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {
        **browser_type_launch_args,
        "executable_path": lightest_chromium(browser_type_launch_args.get("headless", True)),
        "args": LEAN_CHROMIUM,
    }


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

    def visit(query="?deal=1", size=(800, 600), *, context=None, ready=True, **options):
        context = context or new_context(viewport={"width": size[0], "height": size[1]}, **options)
        player = Player(context.new_page(), host.url)
        player.page.on("pageerror", lambda error: errors.append(error))
        return player.go(query, ready=ready)

    yield visit
    assert errors == []
