import json
import shutil
from contextlib import ExitStack, contextmanager

import pytest

from e2e.kept_copies import KeptCopies
from tools.browser.browsers import lightest_chromium
from tools.browser.host import Host
from tools.browser.player import Player
from tools.site.assemble import build_site
from tools.site.offline import describe

# Most tests start Python afresh, and these spare the browser nearly half of that work: optimising
# code that runs once, emulating a GPU, and preparing an address bar. Our list of features replaces
# Playwright's, so its first line repeats those of its own that we rely on.
LEAN_CHROMIUM = [
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-wasm-inlining "
    "--wasm-lazy-validation",
    "--disable-gpu-compositing",
    "--disable-features=DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
]
LEAN_CONTEXT = {"service_workers": "block", "reduced_motion": "reduce"}
# Far from any day that the stored samples have won, and long to write in most languages.
TODAY = "2027-09-22"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {
        **browser_type_launch_args,
        "executable_path": lightest_chromium(browser_type_launch_args.get("headless", True)),
        "args": LEAN_CHROMIUM,
    }


@pytest.fixture(scope="session")
def usual_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site(usual_site):
    """A module may put another in its place."""
    return usual_site


@pytest.fixture(scope="session")
def kept_copies(browser, usual_site, tmp_path_factory):
    with lasting_visits(browser, usual_site, None) as visit:
        return KeptCopies(visit(first_start=True), tmp_path_factory.mktemp("kept"))


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def release(host, tmp_path):
    """Publishes a next version, which has a new file and marks its pages with `data-next`."""

    def publish(changed=None):
        """Every file whose address starts with `changed` gets another line."""
        site = shutil.copytree(host.site, tmp_path / "next")
        (site / "added.txt").write_text("new in this version")
        listing, code = (site / "sw.js").read_text("utf-8").split(";\n", 1)
        files = json.loads(listing.removeprefix("const FILES=").replace("<html", "<html data-next"))
        files.append(describe(site, site / "added.txt"))
        for entry in files:
            if changed and entry["url"].startswith(changed):
                file = site / entry["url"]
                file.write_bytes(file.read_bytes() + b"\n")
                entry.update(describe(site, file))
        (site / "sw.js").write_text(f"const FILES={json.dumps(files)};\n{code}", "utf-8")
        host.site = site
        host.requests.clear()

    return publish


@contextmanager
def visits(new_context, host, kept_copies):
    errors = []

    def visit(
        query="?deal=1",
        size=(800, 600),
        *,
        context=None,
        ready=True,
        solver=False,
        first_start=False,
        today=TODAY,
        **options,
    ):
        viewport = {"width": size[0], "height": size[1]}
        options = {"viewport": viewport, **LEAN_CONTEXT, **options}
        player = Player((context or new_context(**options)).new_page(), host.url)
        player.page.on("pageerror", lambda error: errors.append(error.stack or error))
        if not (first_start or context):
            kept_copies.lend(player.page, host)
        if not solver:
            player.without_solver()
        return player.on_day(today).go(query, ready=ready)

    yield visit
    assert errors == []


@contextmanager
def lasting_visits(browser, site, kept_copies):
    """For fixtures that outlive a test, and so cannot use its host or its contexts."""
    with Host(site) as host, ExitStack() as contexts:

        def new_context(**options):
            return contexts.enter_context(browser.new_context(**options))

        with visits(new_context, host, kept_copies) as visit:
            yield visit


@pytest.fixture
def visit(new_context, host, kept_copies):
    """Opens the app with nothing saved, and fails the test on any uncaught page error.

    Installing the wheel, the solver, the service worker and animations all cost time, so a test
    that needs one asks with `first_start=True`, `solver=True`, `service_workers="allow"` or
    `reduced_motion="no-preference"`.
    """
    with visits(new_context, host, kept_copies) as visit:
        yield visit


@pytest.fixture(scope="module")
def module_visit(browser, site, kept_copies):
    """Like `visit`, for a page that several tests of one module share."""
    with lasting_visits(browser, site, kept_copies) as visit:
        yield visit


@pytest.fixture(scope="session")
def regular_player(browser, site, kept_copies):
    with lasting_visits(browser, site, kept_copies) as visit:
        yield visit(reduced_motion="no-preference")


@pytest.fixture
def table(regular_player):
    """FreeCell deal 1 with no move made, in a page that other tests have used and will use.

    Cards are animated. A test that takes it must leave the settings and the browser as they are,
    and rely on no record and on no save that another test could make.
    """
    player = regular_player
    player.close_sheets()
    if "game=freecell&" not in player.page.url:
        player.pick("freecell")
    if player.stat("deal").inner_text() != "1":
        player.choose("1")
    player.keys(*"u" * int(player.stat("moves").inner_text()))
    player.has_moved(0)
    return player
