"""The map that the games share."""

import pytest
from playwright.sync_api import expect

from tests.browser import hideout, whereabouts
from tests.browser.names import names_on, overhear_names
from tests.browser.screens import LAPTOP, PHONE, awaited, settle, take_over

# Turns the wheel on each of a dozen frames, all of them slow, and says what shows in the last.
_WHEEL_SLOWLY = """async (surface, deltaY) => {
    const box = surface.getBoundingClientRect();
    const wheel = { deltaY, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    for (let frame = 0; frame < 12; frame += 1) {
        await new Promise(requestAnimationFrame);
        surface.dispatchEvent(new WheelEvent("wheel", { ...wheel, cancelable: true }));
        for (const until = performance.now() + 50; performance.now() < until; );
    }
    const ground = surface.querySelector("canvas").getBoundingClientRect();
    return {
        rulers: document.querySelector(".rulers").checkVisibility({ opacityProperty: true }),
        ground: ground.left <= box.left && ground.right >= box.right,
    };
}"""

_PICTURE_LOADS = """(shown) => {
    const picture = new Image();
    picture.src = shown.getAttribute("src") ?? shown.getAttribute("href");
    return picture.decode().then(() => true, () => false);
}"""

# Counts the turns of the event loop in which anything is stroked on a canvas.
_COUNT_STAGES = """
    const stroke = CanvasRenderingContext2D.prototype.stroke;
    let counted = false;
    window.stages = 0;
    CanvasRenderingContext2D.prototype.stroke = function (...path) {
        if (!counted) window.stages += 1;
        counted = true;
        queueMicrotask(() => (counted = false));
        stroke.apply(this, path);
    };
"""


def test_a_slow_device_keeps_the_ground_and_shows_true_rulers_or_none(server, open_screen):
    host = server.open_room()
    host.sit(name="Ada")
    host.start()
    whereabouts.play_until([host], whereabouts.own_question)
    page = take_over(open_screen(server, None), host)
    surface = page.get_by_role("application")
    paintings = surface.locator("canvas:visible")
    expect(paintings).to_have_count(1)
    expect(page.locator(".rulers")).to_contain_text("150°W")

    assert surface.evaluate(_WHEEL_SLOWLY, -100) == {"rulers": False, "ground": True}
    expect(paintings).to_have_count(2)
    expect(page.locator(".rulers")).not_to_contain_text("150°W")
    for layer in (".map-margin", ".map-markings"):
        expect(page.locator(layer)).to_have_css("opacity", "1")
    expect(page.locator(".map-markings")).to_have_css("transform", "matrix(1, 0, 0, 1, 0, 0)")

    assert surface.evaluate(_WHEEL_SLOWLY, 60) == {"rulers": False, "ground": True}


@pytest.mark.parametrize(
    ("game", "compass"), [("whereabouts", ".lettering image"), ("hideout", ".ho-card-back")]
)
def test_the_compass_shows_though_it_is_first_needed_offline(server, open_screen, game, compass):
    host = server.open_room(game)
    host.sit(name="Ada")
    # Not a bot, which can win Hideout by luck before anyone else has had a turn.
    players = [host, host.guest("Ben")]
    host.start()
    while game == "hideout" and not hideout.choosing(host.room()):
        device, room = awaited(players)
        hideout.send(device, room, hideout.good_action(room))
    page = take_over(open_screen(server, None, viewport=PHONE["viewport"]), host)
    expect(page.locator(".map-surface canvas").first).to_be_visible()
    expect(page.locator(compass)).to_have_count(0)

    page.route("**/*", lambda route: route.abort())
    page.set_viewport_size(LAPTOP["viewport"])
    assert page.locator(compass).evaluate(_PICTURE_LOADS)


def test_hideouts_ground_is_painted_in_stages_so_that_the_page_stays_alive(server, open_screen):
    page = open_screen(server, None)
    page.add_init_script(_COUNT_STAGES)
    take_over(page, hideout.seated(server, map="europe"))
    expect(page.locator(".map-surface canvas").first).to_be_visible()
    assert page.evaluate("stages") > 5


def test_names_wait_for_their_font(server, open_screen):
    page = take_over(open_screen(server, None), hideout.seated(server, map="europe"))
    held = []
    page.route("**/*.woff2", lambda route: held.append(route))
    overhear_names(page).reload(wait_until="commit")
    expect(page.locator(".map-ground").first).to_have_attribute("data-painting", "false")
    expect(page.locator(".map-ground").first).to_be_visible()
    assert page.evaluate("printed") == []

    page.unroute("**/*.woff2")
    assert "Moscow" in names_on(page)


def test_ground_that_could_not_be_fetched_is_asked_for_again(server, open_screen):
    page = open_screen(server, None)
    page.route("**/ground/tiles/**", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        take_over(page, hideout.seated(server, map="fr"))
    expect(page.get_by_text("Unrolling the map")).to_be_visible()
    page.unroute("**/ground/tiles/**")
    expect(page.locator(".map-ground").first).to_be_visible()


def test_a_map_whose_files_break_off_halfway_is_fetched_again(server, open_screen):
    page = open_screen(server, None)
    page.route("**/ground/**/*.json?*", lambda route: route.fulfill(body='{"type": "Topo'))
    with page.expect_response("**/ground/**/*.json?*"):
        page.goto("/explore")
    expect(page.locator(".map-overprint")).to_be_hidden()
    page.unroute_all()
    expect(page.locator(".map-overprint")).to_be_visible()


def test_a_reading_covers_no_number_on_a_ruler(server, open_screen):
    page, _, _ = whereabouts.at_a_question(server, open_screen, PHONE)
    settle(page)
    for step in range(5):
        page.locator(".map-surface").tap(position={"x": 70 + 17 * step, "y": 90 + 9 * step})
        settle(page)
        chips = [chip.bounding_box() for chip in page.locator(".map-margin rect").all()]
        numbers = [each.bounding_box() for each in page.locator(".rulers text:visible").all()]
        assert len(chips) == 2
        assert len(numbers) > 3
        assert not any(overlap(chip, number) for chip in chips for number in numbers)


def overlap(one, other):
    return all(
        min(one[start] + one[size], other[start] + other[size]) - max(one[start], other[start]) > 2
        for start, size in (("x", "width"), ("y", "height"))
    )
