"""Kinds of device, and what tests do on any game's screen."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.serving import Device


def _touch(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TV = {"viewport": {"width": 1920, "height": 1080}}
TABLET = _touch(820, 1180)
PHONE = _touch(390, 844)
SMALL_PHONE = _touch(320, 640)

_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
SETTLING = """async () => {
    await document.fonts.ready;
    while (document.querySelector(".double-tap-shield")) await new Promise(requestAnimationFrame);
    const isBusy = () => document.querySelector("[data-painting=true], [data-sliding=true]");
    const deadline = performance.now() + 90000;
    for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1) {
        if (performance.now() > deadline) throw new Error(`Still busy: ${isBusy()?.className}`);
        await new Promise(requestAnimationFrame);
    }
    const ending = document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((each) => each.finished));
}"""


def button(page, name, **how):
    return page.get_by_role("button", name=name, **how)


def take_over(page, device):
    """Puts a device that was set up through the API into this browser."""
    key, token = f"mapnight:token:{device.code}", json.dumps(device.token)
    with page.add_init_script(f"localStorage.setItem({key!r}, {token!r})"):
        page.goto(f"/room/{device.code}")
    return page


def catch_up(page, room):
    """Waits until the page shows this Room, or a later one."""
    expect(page.locator(".playing")).to_be_visible()
    shown = "seq => Number(document.querySelector('.playing')?.dataset.seq) >= seq"
    page.wait_for_function(shown, arg=room["seq"])


def settle(page):
    """Waits for fonts and maps, and for whatever is moving to come to rest."""
    page.evaluate(SETTLING)


def access_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    settle(page)
    violations = page.evaluate(
        "axe.run({resultTypes: ['violations']}).then((results) => results.violations)"
    )
    return [(each["id"], node["html"]) for each in violations for node in each["nodes"]]


def device_of(page, server):
    """The API's side of the device that this browser is."""
    code = page.url.split("/room/")[1][:6]
    token = page.evaluate("key => localStorage.getItem(key)", f"mapnight:token:{code}")
    return Device(server, code, json.loads(token))


def awaited(devices):
    """The first of these that has a move to make, with its Room; or None twice over."""
    seen = ((device, device.room()) for device in devices)
    return next(((device, room) for device, room in seen if room["offers"]), (None, None))


def downloaded(page, name):
    """The file that this button saves."""
    with page.expect_download(timeout=90_000) as download:
        button(page, name).click()
    return download.value.path()
