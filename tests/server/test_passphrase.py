import pytest

from mapnight.server.limits import WRONG_PASSPHRASES
from tests.serving import Device, Server
from tests.warm_server import WarmServer

WORDS = "Öresund by night"
BOOKING = {"game": "whereabouts"}


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with WarmServer(
        tmp_path_factory.mktemp("guarded") / "games.db", "--passphrase", WORDS
    ) as server:
        yield server


def browser(name):
    return {"X-Household": name.ljust(22, "x")}


def knock(server, name, words=WORDS):
    return server.http.post("/api/passphrase", json={"passphrase": words}, headers=browser(name))


def open_room(server, name):
    return server.http.post("/api/rooms", json=BOOKING, headers=browser(name))


@pytest.mark.parametrize(
    "call",
    [
        "POST /api/rooms",
        "POST /api/household/solo",
        "POST /api/library",
        "POST /api/library/files/deck",
        "POST /api/library/previews/map",
        "GET /api/library/any/export",
        "POST /api/classes",
    ],
)
def test_a_stranger_is_asked_for_it(guarded, call):
    refused = guarded.http.request(*call.split(), headers=browser("stranger"))
    assert (refused.status_code, refused.headers["www-authenticate"]) == (401, "Passphrase")


def test_it_admits_only_the_browser_that_gave_it_and_others_join_by_code(guarded):
    assert knock(guarded, "owner", " o\u0308resund  BY night ").status_code == 200
    opened = open_room(guarded, "owner").raise_for_status().json()
    assert open_room(guarded, "guest").status_code == 401
    assert guarded.http.post("/api/rooms", json=BOOKING).status_code == 401
    assert Device(guarded, opened["code"]).sit(name="Gran") == 0


def test_a_browser_with_no_key_cannot_admit_all_others_with_none(guarded):
    assert guarded.http.post("/api/passphrase", json={"passphrase": WORDS}).status_code == 422


def test_it_outlasts_a_restart_but_not_a_change(tmp_path, monkeypatch):
    monkeypatch.setenv("MAPNIGHT_PASSPHRASE", WORDS)
    with Server(tmp_path / "games.db") as server:
        knock(server, "owner").raise_for_status()
    with Server(tmp_path / "games.db") as server:
        assert open_room(server, "owner").status_code == 201
    with Server(tmp_path / "games.db", "--passphrase", "another") as server:
        assert open_room(server, "owner").status_code == 401


def test_guessing_is_cut_short_and_those_admitted_carry_on(tmp_path):
    with WarmServer(tmp_path / "games.db", "--passphrase", WORDS) as server:
        knock(server, "owner").raise_for_status()
        guesses = range(WRONG_PASSPHRASES.most)
        assert {knock(server, "guesser", str(each)).status_code for each in guesses} == {403}
        assert knock(server, "guesser").status_code == 429
        assert open_room(server, "owner").status_code == 201
