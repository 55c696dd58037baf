"""Jigsaw's screens fit, and can be used, on everything from a small phone to a television."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.jigsaw import best_offer, in_phase, phase, room_where
from tests.browser.layout import faults_at_every_width, television_faults
from tests.browser.screens import (
    LAPTOP,
    SMALL_PHONE,
    TABLET,
    TV,
    access_faults,
    button,
    catch_up,
    take_over,
)
from tests.rooms.classes import in_teams

_PAIR = ("Ada", "Ben")
_CROWD = (
    "Maximiliana Featherstonehaugh-Cholmondel",
    "Bartholomew Alexander",
    "Wolfeschlegelsteinhausen",
    "Anastasia",
    "Jo",
    "Christopher Robin",
)


@pytest.mark.parametrize(
    ("name", "players", "kind", "colours"),
    [
        ("to-spin", _CROWD, SMALL_PHONE, "light"),
        ("collecting", _PAIR, LAPTOP, "dark"),
        ("paying", _CROWD, SMALL_PHONE, "dark"),
        ("revealed", _PAIR, TABLET, "light"),
    ],
)
def test_the_screens_are_accessible_and_fit(server, open_screen, name, players, kind, colours):
    level = 2 if name == "revealed" else 1
    host, _ = room_where(server, in_phase(name), players, level=level, head_start=True)
    page = take_over(open_screen(server, None, kind, color_scheme=colours), host)
    expect(page.locator(".jigsaw")).to_be_visible()
    assert access_faults(page) == []
    assert faults_at_every_width(page) == []


def test_on_a_small_phone_a_tap_shows_another_players_map(server, open_screen):
    host, room = room_where(server, in_phase("to-spin"), _CROWD, head_start=True)
    page = take_over(open_screen(server, None, SMALL_PHONE), host)
    button(page, "See Jo’s world").tap()
    placed = page.get_by_role("dialog", name="Jo’s world").locator("[data-placed]")
    expect(placed).to_have_count(3)
    shown = placed.evaluate_all("pieces => pieces.map((each) => each.dataset.placed)")
    assert set(shown) == set(room["view"]["puzzlers"][_CROWD.index("Jo")]["placed"])
    assert access_faults(page) == []


@pytest.mark.parametrize(("players", "cut"), [(_PAIR, "short"), (_CROWD, "full")])
def test_a_tv_shows_every_map_and_can_be_read_across_a_room(server, open_screen, players, cut):
    options = {"cut": cut, "level": 2, "head_start": True, "rounds": 2}
    host, room = room_where(server, in_phase("finding-youngest"), players, **options)
    tv = open_screen(server, f"/room/{host.code}/tv", TV)
    if players == _PAIR:
        expect(tv.get_by_role("heading", name="World Bank")).to_be_visible()
    expect(tv.get_by_role("img", name=re.compile("’s map"))).to_have_count(len(players))
    checked = set()
    while True:
        if phase(room) not in checked:
            checked.add(phase(room))
            catch_up(tv, room)
            assert television_faults(tv) == [], phase(room)
            expect(tv.locator(".jig-piece, .jig-people, .jig-spin")).to_have_count(0)
        if phase(room) == "over":
            break
        room = host.act(best_offer(room), seq=room["seq"]).raise_for_status().json()


def test_teams_are_asked_about_their_youngest_player(server, open_screen):
    teacher, [_, (captain, mate)] = in_teams(server, 2, 4, game="jigsaw")
    teacher.start()
    page = take_over(open_screen(server, None), mate)
    expect(page.get_by_role("heading", name="Which team has the youngest player?")).to_be_visible()
    team = captain.room()["seats"][1]["name"]
    page.get_by_label("World Bank and choices").get_by_role("button", name=team).click()
    expect(page.get_by_label("Your team")).to_contain_text(f"{team} spins first")
