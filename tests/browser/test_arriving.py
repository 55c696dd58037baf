"""From the home page or a code, through the lobby, to a seat."""

from playwright.sync_api import expect

from tests.browser.layout import faults_at_every_width, layout_faults, television_faults
from tests.browser.screens import PHONE, SMALL_PHONE, TV, access_faults, button, catch_up, take_over
from tests.library.owners import Owner


def test_a_family_finds_its_game_and_its_names_again(server, open_screen):
    page = open_screen(server, extra_http_headers=Owner(server).headers)
    button(page, "Play Whereabouts").click()
    expect(page.get_by_label("Player’s name")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(page.locator(".seat-name")).to_have_text("Ada")
    page.get_by_role("link", name="mapnight").click()
    expect(page.locator(".saved-game")).to_contain_text("Ada")
    assert faults_at_every_width(page) == []
    assert access_faults(page) == []

    button(page, "Play Jigsaw").click()
    button(page, "Add Ada").click()
    expect(page.locator(".seat-name")).to_have_text("Ada")


def test_a_pupil_changes_team_and_a_teacher_who_typed_her_name_joins_none(server, open_screen):
    teacher = server.open_room()
    page = take_over(open_screen(server, None), teacher)
    page.get_by_label("Player’s name").fill("Teacher")
    for _ in range(2):
        button(page, "Add a team").click()
    expect(page.locator(".seat-name")).to_have_count(2)
    phone = take_over(open_screen(server, None, PHONE), teacher.guest("Sam"))
    button(phone, "Change name or team").tap()
    phone.get_by_label("Your name").fill("Sam")
    phone.get_by_role("combobox", name="Team").select_option("Team Otter (0 members)")
    button(phone, "Join as Sam").tap()
    expect(phone.get_by_role("heading", name="You’re in Team Otter")).to_be_visible()
    teacher.guest("Ada")
    with page.expect_response("**/start") as started:
        button(page, "Start").click()
    teams = [[each["name"] for each in seat["members"]] for seat in started.value.json()["seats"]]
    assert teams == [["Ada"], ["Sam"]]


def test_lobby_rows_show_each_level_and_one_host_for_a_shared_screen(server, open_screen):
    host = server.open_room()
    host.sit(name="Ada", preferences={"level": 1})
    host.sit(name="Bo", preferences={"level": 3})
    rows = take_over(open_screen(server, None), host.guest("Sam")).locator(".seat")
    expect(rows).to_contain_text(["Level 1", "Level 3", "Sam"])
    expect(rows.filter(has_text="host")).to_contain_text(["Ada"])
    expect(rows.filter(has_text="host")).to_have_count(1)


def test_a_code_can_be_typed_and_a_wrong_one_is_explained(server, open_screen):
    host = server.open_room()
    page = open_screen(server, "/join", SMALL_PHONE, extra_http_headers=Owner(server).headers)
    page.get_by_label("Room code").fill("AAAAAA")
    button(page, "Join").tap()
    expect(page.get_by_role("alert")).to_contain_text("There is no room with that code")
    page.get_by_label("Room code").fill(f"{host.code[:3]} {host.code[3:]}".lower())
    button(page, "Join").tap()
    page.get_by_label("Owl").tap()
    expect(button(page, "Join as Owl")).to_be_in_viewport(ratio=1)
    assert (faults_at_every_width(page), access_faults(page)) == ([], [])
    button(page, "Join as Owl").tap()
    expect(page.locator(".seat-name")).to_have_text("Owl")
    assert host.room()["seats"][0]["face"] == "owl"

    page.get_by_role("link", name="mapnight").tap()
    page.get_by_role("link", name="Back to Whereabouts").tap()
    expect(page.get_by_role("heading", name="You’re in, Owl")).to_be_visible()


def test_odd_names_stay_text_and_keep_the_layout(server, open_screen):
    names = ["<img src=x onerror=alert(1)>", "سارة", "W" * 40, "Sam", "Sam"]
    host = server.open_room()
    for name in names:
        host.sit(name=name)
    page = take_over(open_screen(server, None, PHONE), host)
    expect(page.locator(".seat-name")).to_have_text([*names[:4], "Sam 2"])
    button(page, "Settings for Sam 2").tap()
    assert faults_at_every_width(page) == []
    tv = open_screen(server, f"/room/{host.code}/tv", TV)
    expect(tv.get_by_text("Free seat")).to_have_count(1)
    expect(tv.get_by_text("Phones can’t reach this computer")).to_be_visible()
    expect(tv.get_by_text("Scan to join")).to_have_count(0)
    assert television_faults(tv) == []
    tv.route("**/api/addresses", lambda route: route.fulfill(json=["http://192.0.2.1:8000"]))
    tv.reload()
    expect(tv.get_by_role("heading", name="Scan to join")).to_be_visible()
    assert television_faults(tv) == []
    catch_up(page, host.start())
    expect(page.get_by_role("main")).to_contain_text(names[0])
    assert layout_faults(page) == []


def test_what_cannot_be_shown_says_why_and_offers_a_way_on(server, open_screen):
    page = open_screen(server, "/room/AAAAAA", SMALL_PHONE)
    expect(page.get_by_text("There is no room with that code")).to_be_visible()
    assert (layout_faults(page), access_faults(page)) == ([], [])
    page.goto("/nowhere")
    expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    page.route("**/api/household**", lambda route: route.abort())
    page.get_by_role("link", name="Choose a game").click()
    expect(page.get_by_role("alert")).to_contain_text("Can’t reach mapnight")
    page.get_by_role("link", name="Passports").click()
    expect(button(page, "Try again")).to_be_visible()
