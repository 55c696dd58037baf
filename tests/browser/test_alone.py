"""Practice, today's five and the race, from the home page."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser import pinpoint
from tests.browser.layout import faults_at_every_width
from tests.browser.moves import moving
from tests.browser.pinpoint import SOUTH_AMERICA, headline, send_pin
from tests.browser.screens import PHONE, access_faults, button, device_of, settle
from tests.serving import eventually

# As over plain HTTP. What is selected when the page copies is what would reach the clipboard.
NO_CLIPBOARD = """
    delete Navigator.prototype.clipboard;
    addEventListener("copy", ({ target }) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
    });"""


def press(page, name):
    settle(page)
    button(page, name).click()


def move(page, name):
    with moving(page):
        press(page, name)


def faults(page):
    return faults_at_every_width(page) + access_faults(page)


def mix_up_guyana(server):
    game = server.open_room("pinpoint", topics=[SOUTH_AMERICA], only=["country:gy"])
    game.sit(name="Ada")
    game.start()
    send_pin(game, "Suriname")


def test_one_tap_practises_last_nights_miss_and_then_shows_something_new(own_server, open_screen):
    mix_up_guyana(own_server)
    page = open_screen(own_server, kind=PHONE)
    expect(button(page, "Practise")).to_contain_text("1 place to go over")
    assert faults(page) == []
    press(page, "Practise")
    expect(button(page, "Suriname")).to_be_visible()
    move(page, "Guyana")
    pair = page.get_by_label("Two to tell apart").get_by_role("listitem")
    expect(pair).to_have_text(["Guyanafurther west", "Surinamefurther east"])
    assert faults(page) == []
    move(page, "Next question")
    expect(page.get_by_text("Something new")).to_be_visible()
    expect(button(page, "Got it")).to_be_visible()
    device_of(page, own_server).command("end-game").raise_for_status()
    expect(page.get_by_text("1 miss put right Guyana")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Practise")).to_contain_text("Meet a few new places")


def test_todays_five_go_by_the_devices_date_and_the_copy_spoils_nothing(own_server, open_screen):
    page = open_screen(own_server, None, PHONE, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 1, 30, 11, 5, tzinfo=UTC))
    page.add_init_script(NO_CLIPBOARD)
    page.goto("/")
    press(page, "Today’s five")
    page.get_by_label("Your name").fill("Ada")
    press(page, "Let’s go")
    expect(button(page, "Tap the map")).to_be_visible()
    settle(page)
    page.get_by_role("application").tap()
    pinpoint.confirm(page)
    expect(page.locator(".pp-pin[data-whose=answer]")).to_be_visible()
    device = device_of(page, own_server)
    while offers := device.room()["offers"]:
        device.act(offers[0]).raise_for_status()
    score = device.room()["view"]["own"]["score"]
    press(page, "Copy my result")
    expect(button(page, "Copied")).to_be_visible()
    title, result = page.evaluate("copied").splitlines()
    assert title == "mapnight · Today’s five · 31 January 2027"
    assert result[1:] == f"⬜⬜⬜⬜ {score:,} / 5,000"
    assert faults(page) == []


def test_a_race_takes_one_tap_an_answer_and_leaves_a_time_to_beat(own_server, open_screen):
    mix_up_guyana(own_server)
    page = open_screen(own_server)
    press(page, "Against the clock")
    press(page, "Use this topic")
    move(page, "I’m ready")
    expect(page.get_by_role("timer")).to_be_visible()
    settle(page)
    with moving(page):
        page.get_by_role("application").click()
    device = device_of(page, own_server)
    while offers := (room := device.room())["offers"]:
        if room["view"]["task"] == "pin":
            send_pin(device, room["view"]["question"]["text"])
        else:
            device.act(offers[0]).raise_for_status()
    expect(page.get_by_text("That’s your time to beat.")).to_be_visible()
    time = page.get_by_label("Results").get_by_role("heading").inner_text()
    assert faults(page) == []
    press(page, "Race again")
    expect(headline(page)).to_have_text("Countries of South America")
    expect(page.get_by_text(f"Your best is {time}.")).to_be_visible()


def test_someone_coming_back_on_a_small_laptop_sees_the_games_and_the_one_left(
    own_server, open_screen
):
    family = own_server.open_room("jigsaw")
    for name in ("Ben", "Cleo"):
        family.sit(name=name)
    family.start()
    for _ in range(3):
        mix_up_guyana(own_server)
    page = open_screen(own_server, "/", {"viewport": {"width": 1366, "height": 650}})
    expect(page.get_by_role("heading", name="Hello again")).to_be_visible()
    expect(button(page, "Cleo")).to_be_in_viewport()
    expect(button(page, "Play Pinpoint")).to_be_in_viewport(ratio=1)


def test_after_a_lesson_with_typed_names_the_teacher_is_not_greeted_as_a_pupil(
    own_server, open_screen
):
    lesson = own_server.open_room("pinpoint", topics=[SOUTH_AMERICA], only=["country:gy"])
    pupils = [lesson.guest(f"Pupil {number}") for number in range(12)]
    lesson.start()
    for pupil in pupils:
        send_pin(pupil, "Guyana")
    eventually(lambda: len(own_server.http.get("/api/household").json()["passports"]) == 12)
    page = open_screen(own_server)
    expect(page.get_by_label("More").get_by_role("button", name="Today’s five")).to_be_visible()
    expect(page.get_by_role("heading", name="Hello")).to_have_count(0)


def test_going_back_on_a_phone_shows_the_game_left_and_the_first_new_one(own_server, open_screen):
    mix_up_guyana(own_server)
    page = open_screen(own_server, "/", PHONE)
    expect(page.get_by_role("heading", name="Hello again")).to_be_visible()
    press(page, "Play Pinpoint")
    page.get_by_label("Player’s name", exact=True).fill("Cleo")
    page.keyboard.press("Enter")
    expect(button(page, "Settings for Cleo")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Hello again")).to_be_in_viewport(ratio=1)
    expect(button(page, "Cleo").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Whereabouts")).to_be_in_viewport(ratio=1)
    assert faults(page) == []
