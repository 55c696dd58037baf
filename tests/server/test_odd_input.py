"""Whatever is sent, the server answers in plain words and never with a fault of its own."""

import json

import pytest

from tests.server.playing import at, play_until, seated, started

ODD_VALUES = [
    *("null", "true", "-1", "1.5", "[]", "[[]]", "{}", '{"type": []}', '""', '"\\u0000"'),
    *("9" * 19, "-" + "9" * 30, "9" * 5000, "1e999", "NaN"),
    *('"\\ud800"', '{"\\udfff": 1}', json.dumps("long " * 2000), json.dumps({"k" * 9000: 1})),
    *("[" * depth + "]" * depth for depth in (300, 900, 950, 970, 1400, 20_000)),
]
LONGEST_DETAIL = 400
HOLE = "the odd value"

COMMANDS = [
    {"type": "set-options", "options": {"mode": "points", "target": 5}},
    {"type": "skip-turn", "seq": 1},
    {"type": "rule-on-appeal", "seq": 1, "allowed": True},
    {"type": "pass-host", "device": 0},
    {"type": "rename", "seat": 0, "name": "Fox", "device": None},
    {"type": "set-face", "seat": 0, "face": "owl"},
    {"type": "set-preferences", "seat": 0, "preferences": {"level": 1}},
    {"type": "remove", "seat": 5, "device": 1},
    {"type": "take-captaincy", "seat": 0},
    {"type": "suggest", "seat": 0, "seq": 1, "action": {"type": "roll"}},
]


def with_a_hole(body):
    """The body, with each of its values in turn left open."""
    yield HOLE
    if isinstance(body, dict):
        for key, value in body.items():
            yield from ({**body, key: holed} for holed in with_a_hole(value))
    elif isinstance(body, list):
        yield [HOLE]


def odd_bodies(body):
    for holed in with_a_hole(body):
        for value in ODD_VALUES:
            yield json.dumps(holed).replace(json.dumps(HOLE), value)


def check(answer, sent):
    assert answer.status_code < 500, sent[:200]
    if answer.is_error:
        assert 0 < len(answer.json()["detail"]) <= LONGEST_DETAIL, sent[:200]


def test_odd_bookings(server):
    for body in odd_bodies({"game": "whereabouts", "options": {"mode": "fast", "minutes": 5}}):
        check(server.http.post("/api/rooms", content=body), body)


@pytest.mark.parametrize(
    "arrival",
    [{"name": "Fox", "seat": None, "face": "owl", "preferences": {"level": 1}}, {"bot": "easy"}],
)
def test_odd_arrivals(server, arrival):
    host = server.open_room()
    for body in odd_bodies(arrival):
        answer = host.request("POST", "/seats", content=body)
        check(answer, body)
        if answer.is_success:
            host.command("remove", seat=0).raise_for_status()


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command["type"])
def test_odd_commands(server, command):
    [host] = seated(server, "Fox")
    for body in odd_bodies(command):
        check(host.request("POST", "/commands", content=body), body)
    assert host.start()["phase"] == "playing"


@pytest.mark.parametrize(
    "action",
    [
        {"type": "answer", "parts": ["Chad"]},
        {"type": "set-level", "player": 0, "level": 1, "group": None, "country": "FR"},
    ],
    ids=lambda action: action["type"],
)
def test_odd_actions(server, action):
    host, room = play_until(started(server, "Fox"), at("answering"))
    for body in odd_bodies({"id": "ID", "seq": "SEQ", "seat": 0, "action": action}):
        sent = body.replace('"SEQ"', str(room["seq"])).replace("ID", str(room["seq"]))
        answer = host.request("POST", "/actions", content=sent)
        check(answer, sent)
        if answer.is_success:
            _, room = play_until([host], at("answering"))


def test_an_action_whose_text_is_not_utf8_is_refused(server):
    host, room = play_until(started(server, "Fox"), at("answering"))
    action = b'{"type": "answer", "parts": ["Bogot\xe1"]}'
    body = b'{"id": "1", "seq": %d, "seat": 0, "action": %b}' % (room["seq"], action)
    assert host.request("POST", "/actions", content=body).status_code == 422


def test_odd_passport_holders(server):
    for body in odd_bodies({"player": "Fox"}):
        check(server.http.request("DELETE", "/api/household/passport", content=body), body)


@pytest.mark.parametrize("body", [b"", b"\xff\xfe{}", b"name=Fox", b'{"name": "Fox"} {}'])
def test_a_body_that_is_not_json_is_told_so(server, body):
    answer = server.open_room().request("POST", "/seats", content=body)
    assert answer.status_code == 422
    assert "JSON" in answer.json()["detail"]


@pytest.mark.parametrize("word", ["%00", "%ED%A0%80", "%C3%9F", "a" * 300, "..%2Fmapnight"])
@pytest.mark.parametrize("path", ["/api/rooms/", "/api/games/whereabouts/", "/shapes/"])
def test_an_odd_address_is_not_found(server, path, word):
    assert server.http.get(path + word).status_code == 404
