"""Frame times while a map is panned and zoomed on a slowed CPU: `python -m tools.bench.panning`.

Chromium itself drags, scrolls and pinches, so the input takes the path that a person's would and
no driver competes for the processor. At 60 frames a second a frame lasts 16.7 ms. It needs a quiet
machine.
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from tests.browser import hideout, whereabouts
from tests.browser.screens import LAPTOP, PHONE, catch_up, take_over
from tests.serving import Device, Server
from tools import chromium

SLOWDOWN = 4
ROUNDS = 3
REST_MS = 3000
SCREENS = {"laptop": LAPTOP, "phone": {**PHONE, "device_scale_factor": 3}}
GESTURES = {
    "zoom in": "zooming",
    "pan out": "panning",
    "pan back": "panning",
    "zoom out": "zooming",
}

_PERFORM = Path(__file__).with_name("panning.js").read_text(encoding="utf-8")


def _whereabouts(server: Server) -> Device:
    host = server.open_room()
    host.sit(name="Fox")
    host.start()
    whereabouts.play_until([host], whereabouts.own_question)
    return host


def _hideout(server: Server) -> Device:
    host: Device = hideout.seated(server, map="world")
    hideout.play_until(host, hideout.choosing)
    return host


def _measure(page: Page, case: str) -> None:
    page.locator(".map-surface canvas").first.wait_for()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(REST_MS)
    frames: defaultdict[str, list[float]] = defaultdict(list)
    freezes: defaultdict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for gesture, kind in GESTURES.items():
            measured = page.evaluate(_PERFORM, gesture)
            frames[kind] += measured["frames"]
            freezes[kind].append(measured["freeze"])
    for kind, times in frames.items():
        high = quantiles(times, n=20, method="inclusive")[-1]
        figures = (median(times), high, max(times), max(freezes[kind]))
        print(f"{case:<21}{kind:<8}", *(f"{each:7.1f}" for each in figures), flush=True)


def main() -> None:
    print(f"Frame times in ms, with the CPU slowed {SLOWDOWN} times")
    print(f"{'':<29}", *(f"{each:>7}" for each in ("median", "95%", "worst", "after")))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=chromium.on_path(),
            args=[*chromium.QUIET_FLAGS, "--enable-gpu-benchmarking"],
        )
        for game, begin in (("Whereabouts", _whereabouts), ("Hideout", _hideout)):
            host = begin(server)
            for screen, kind in SCREENS.items():
                page = take_over(browser.new_page(base_url=server.url, **kind), host)
                catch_up(page, host.room())
                _measure(page, f"{game}, {screen}")
                page.close()


if __name__ == "__main__":
    main()
