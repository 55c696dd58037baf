"""What became of the actions that a page sent, by either road."""

import json
import time
from contextlib import contextmanager
from weakref import WeakKeyDictionary

_PATIENCE_SECONDS = 20
_VERDICTS = WeakKeyDictionary()


def follow_moves(page):
    accepted = _VERDICTS[page] = {}

    actions = set()

    def note_request(text):
        if (message := json.loads(text)).get("type") == "act":
            actions.add(message["id"])

    def note_reply(text):
        if (message := json.loads(text)).get("id") in actions:
            accepted[message["id"]] = message["type"] == "done"

    def follow_socket(socket):
        socket.on("framesent", note_request)
        socket.on("framereceived", note_reply)

    page.on("websocket", follow_socket)


@contextmanager
def moving(page):
    """Waits until the server has accepted the action that the block brings about."""
    accepted = _VERDICTS[page]
    earlier = len(accepted)

    def note_response(response):
        if response.url.endswith("/actions"):
            accepted[response.request.post_data_json["id"]] = response.ok

    # Only meanwhile: each of a page's many files would be reported too.
    page.on("response", note_response)
    yield
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while len(accepted) == earlier:
        assert time.monotonic() < deadline, "no action was answered"
        page.wait_for_timeout(5)
    page.remove_listener("response", note_response)
    assert all(list(accepted.values())[earlier:]), "the action was refused"
