"""Explore, and the passport that teaches."""

import re

from playwright.sync_api import expect

from mapnight.quiz.topics import topic
from tests.browser.layout import faults_at_every_width
from tests.browser.names import middle_of, names_on, names_under_buttons, overhear_names
from tests.browser.screens import PHONE, access_faults, button, device_of, settle, take_over
from tests.rooms.classes import lesson_for, new_class
from tests.rooms.passports import SOUTH_AMERICA, WHOLE_TOPIC, find_them, played

# From the first and last number on each ruler, as a reader of the map would work it out.
_PIXEL_OF = """([lat, lon]) => {
    const along = (side, way, wanted) => {
        const marks = [...document.querySelectorAll(".rulers > g")]
            .filter((mark) => !!mark.querySelector(".west-side") === side)
            .map((mark) => mark.querySelector(".far-side"))
            .map((text) => [
                Number.parseFloat(text.textContent) * (/[SW]/.test(text.textContent) ? -1 : 1),
                text.parentNode.transform.baseVal[0].matrix[way],
            ]);
        const [[from, start], [to, end]] = [marks[0], marks[marks.length - 1]];
        return start + ((wanted - from) * (end - start)) / (to - from);
    };
    return { x: along(false, "e", lon), y: along(true, "f", lat) };
}"""


def click_at(page, lat, lon):
    settle(page)
    page.get_by_role("application").click(position=page.evaluate(_PIXEL_OF, [lat, lon]))


def expect_card(page, name):
    expect(page.get_by_role("article").get_by_role("heading", level=2)).to_have_text(name)


def test_the_world_map_gives_the_id_of_the_area_line_or_dot_that_is_tapped(server, open_screen):
    ids = [SOUTH_AMERICA, "rivers:south-america", "landmarks:pe"]
    places = {place.name: place for each in ids for place in topic(each).places}
    page = open_screen(server, "/explore?names=hidden&topic=" + "&topic=".join(ids))
    page.locator(".map-overprint").wait_for()
    page.wait_for_load_state("networkidle")
    for place in (places[name] for name in ("Argentina", "Uruguay", "Orinoco", "Nazca Lines")):
        click_at(page, place.lat, place.lon)
        expect(page).to_have_url(re.compile(f"place={place.id}$"))
    click_at(page, -40, -35)
    expect(page).not_to_have_url(re.compile("place="))


def test_no_name_is_printed_under_the_zoom_buttons(server, open_screen):
    page = overhear_names(open_screen(server, None, PHONE))
    for country in ("at", "ch", "be"):
        page.goto(f"/explore?place=country:{country}")
        page.wait_for_load_state("networkidle")
        assert len(names_on(page)) > 10
        assert names_under_buttons(page) == []


def test_a_place_is_found_by_keys_or_by_its_name_on_the_map_and_has_an_address(server, open_screen):
    page = overhear_names(open_screen(server, None))
    page.goto("/explore")
    page.get_by_role("combobox").press_sequentially("peru")
    page.keyboard.press("Enter")
    expect_card(page, "Peru")
    card = page.get_by_role("article")
    expect(card.get_by_role("heading", name="Peru", exact=True)).to_be_focused()
    expect(card.get_by_alt_text("Flag: Peru")).to_be_visible()
    expect(card).to_contain_text(re.compile("Lima.*Another fact.*Bolivia"))

    page.wait_for_load_state("networkidle")
    page.get_by_role("application").click(position=middle_of(page, "Cusco"))
    expect_card(page, "Cusco")
    card.get_by_role("link", name="Andes Mountain range").click()
    expect_card(page, "Andes")
    page.reload()
    expect_card(page, "Andes")
    page.go_back()
    expect_card(page, "Cusco")

    settle(page)
    page.get_by_role("application").focus()
    for key in (*["ArrowUp"] * 4, "Enter"):
        page.keyboard.press(key)
    expect(page).not_to_have_url(re.compile("cusco"))
    assert (faults_at_every_width(page), access_faults(page)) == ([], [])


def test_a_topic_is_studied_with_its_names_shown_or_hidden_and_then_asked(server, open_screen):
    page = overhear_names(open_screen(server, None, PHONE, color_scheme="dark"))
    page.goto(f"/explore?topic={SOUTH_AMERICA}")
    expect(page.get_by_role("link", name="Bolivia")).to_be_visible()
    assert "BRAZIL" in names_on(page)
    assert (faults_at_every_width(page), access_faults(page)) == ([], [])
    page.get_by_label("Names").uncheck()
    page.reload()
    assert names_on(page) == []
    expect(page.get_by_role("main")).not_to_contain_text("Bolivia")

    button(page, "Quiz me on this").tap()
    page.get_by_role("dialog").get_by_role("textbox").fill("Scholar")
    page.keyboard.press("Enter")
    expect(page.get_by_label("The question")).to_be_visible()
    assert device_of(page, server).room()["options"]["topics"] == [SOUTH_AMERICA]


def test_a_passport_names_a_mix_up_and_asks_again_what_was_missed(own_server, open_screen):
    played(own_server, "Fox", {"Guyana": "Suriname"})
    page = open_screen(own_server, "/passports", PHONE)
    expect(page.get_by_role("heading", name="You know 11 of 12")).to_be_visible()
    expect(page.get_by_text("You mix up Guyana and Suriname.")).to_be_visible()
    assert (faults_at_every_width(page), access_faults(page)) == ([], [])
    page.get_by_role("link", name="Study the map").tap()
    expect(page.get_by_role("heading", name="Countries of South America")).to_be_visible()
    page.go_back()
    button(page, "Try 1 place again").tap()
    expect(page).to_have_url(re.compile("/room/"))
    expect(page.get_by_role("main")).to_contain_text("Guyana")


def test_a_pupil_finds_their_passport_after_a_lesson_and_can_take_it_off_the_device(
    own_server, open_screen
):
    ours = new_class(own_server)
    teacher, [ada, ben] = lesson_for(own_server, ours, "Ada", "Ben", game="pinpoint", **WHOLE_TOPIC)
    teacher.start()
    find_them(ada)
    find_them(ben, most=1)
    teacher.command("end-game")
    page = take_over(open_screen(own_server, None, PHONE), ada)
    page.get_by_role("link", name="Your passport").tap()
    expect(page.get_by_role("heading", name="Ada’s passport")).to_be_visible()
    expect(page.get_by_role("heading", name="You know 12 of 12")).to_be_visible()
    expect(page.get_by_role("main")).not_to_contain_text("Ben")
    button(page, "Take my passport off this device").tap()
    page.reload()
    expect(page.get_by_role("heading", name="No passports yet")).to_be_visible()
