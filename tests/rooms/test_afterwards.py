"""Rematches, replays and results."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

from tests.server.playing import (
    SHORT_GAME,
    at,
    away_from_home,
    following,
    is_over,
    opened_by,
    play_until,
    refusal,
    started,
)
from tests.serving import Device


def test_a_rematch_is_a_new_lobby_with_the_same_seats_tokens_and_options(server):
    host, guest = started(server, "Fox", "Owl", **SHORT_GAME)
    assert refusal(host, lambda: guest.post("/rematch")) == 422
    _, finished = play_until([host, guest], is_over)
    code = guest.post("/rematch").json()["rematch"]
    assert host.room()["rematch"] == host.post("/rematch").json()["rematch"] == code
    room = Device(server, code, host.token).start()
    assert (room["seats"], room["options"]) == (finished["seats"], finished["options"])
    assert Device(server, code, guest.token).room()["offers"][0]["seat"] == 1


def test_the_host_takes_a_lobby_to_another_game_with_its_seats_and_its_lock(server):
    host = opened_by(server, "fickle")
    guest = host.guest("Owl", preferences={"level": 3})
    host.sit(bot="hard")
    host.command("lock", locked=True)
    jigsaw = {"game": "jigsaw", "options": {"level": 2}}
    assert refusal(host, lambda: guest.post("/game", jigsaw)) == 403
    assert refusal(host, lambda: host.post("/game", {"game": "chess"})) == 422

    code = host.post("/game", jigsaw).json()["rematch"]
    assert guest.room()["rematch"] == code
    moved = Device(server, code, host.token)
    room = moved.start()
    assert (room["game"], room["locked"]) == ("jigsaw", True)
    assert [(chair["name"], chair["bot"]) for chair in room["seats"]] == [
        (chair["name"], chair["bot"]) for chair in host.room()["seats"]
    ]
    assert room["view"]["puzzlers"][0]["level"] == 2
    assert Device(server, code, guest.token).room()["device"] == guest.room()["device"]
    home = server.http.get("/api/household", headers=away_from_home("fickle")).json()
    assert [each["code"] for each in home["unfinished"]] == [code]
    assert moved.post("/game", {"game": "hideout"}).status_code == 422


def test_everyone_asking_for_a_rematch_at_once_leaves_one_lobby(server):
    host = opened_by(server, "eager", **SHORT_GAME)
    host.sit(bot="hard")
    host.start()
    play_until([host], is_over)
    with ThreadPoolExecutor(6) as fingers:
        codes = set(fingers.map(lambda _: host.post("/rematch").json()["rematch"], range(6)))
    home = server.http.get("/api/household", headers=away_from_home("eager")).json()
    assert [room["code"] for room in home["unfinished"]] == list(codes)


def test_a_replay_steps_through_what_a_spectator_saw(server):
    devices = started(server, "Fox", "Owl", **SHORT_GAME)
    spectator = devices[0].guest()
    assert refusal(spectator, lambda: spectator.request("GET", "/replay")) == 422
    with following(spectator) as socket:
        frames = [socket.receive()]
        play_until(devices, is_over)
        frames += socket.frames_until(is_over)
    replay = spectator.request("GET", "/replay").json()
    assert replay["views"] == [frame["view"] for frame in frames]


def test_the_recap_lists_every_place_visited(server):
    host, asked = play_until(started(server, "Fox", **SHORT_GAME), at("answering"))
    visits = play_until([host], is_over)[1]["view"]["phase"]["visits"]
    assert [visit["right"] for visit in visits] == [True, True]
    assert visits[0]["clue"] == asked["view"]["phase"]["card"]["text"]


def test_the_host_gets_results_in_which_a_formula_stays_text(server):
    host, guest = started(server, "=1+1", 'Zoë, "Z"', **SHORT_GAME)
    assert refusal(host, lambda: host.request("GET", "/results.csv")) == 422
    [winner] = play_until([host, guest], is_over)[1]["view"]["phase"]["winners"]
    assert refusal(host, lambda: guest.request("GET", "/results.csv")) == 403

    sheet = host.request("GET", "/results.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["Player"] for row in rows] == ["'=1+1", 'Zoë, "Z"']
    assert [rows[winner][column] for column in ("Won", "Points", "Right")] == ["yes", "2", "2"]
    assert rows[1 - winner]["Won"] == "no"
