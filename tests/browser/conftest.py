import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.moves import follow_moves
from tests.browser.screens import LAPTOP
from tests.warm_server import WarmServer
from tools import chromium

expect.set_options(timeout=20_000)

# A request to any other host then fails, so only failures need be listened for.
_ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for each module, so that no screen or deal depends on which modules ran before."""
    with WarmServer(tmp_path_factory.mktemp("module") / "games.db") as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    """Not for the whole session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium.on_path(), args=[*chromium.QUIET_FLAGS, _ONLY_LOOPBACK]
        )


@pytest.fixture
def open_screen(browser):
    """Opens a page on a new device. A script error or a request to another host fails the test."""
    contexts = []
    faults = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(f"asked another host for {request.url}")

    def note_message(message):
        if message.type == "error" and not message.text.startswith(_LOST_CONNECTION):
            faults.append(message.text)

    def open_screen(server, path="/", kind=LAPTOP, **settings):
        settings = {"reduced_motion": "reduce", **kind, **settings}
        context = browser.new_context(base_url=server.url, **settings)
        contexts.append(context)
        context.on("page", follow_moves)
        context.on("requestfailed", note_request)
        context.on("console", note_message)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    yield open_screen
    for context in contexts:
        context.close()
    assert faults == []


# The browser's own reports of a refused request or a stopped server, which tests bring about.
_LOST_CONNECTION = ("Failed to load resource", "WebSocket connection to")
