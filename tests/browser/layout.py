"""Whether a screen fits: at every width, and on a television."""

from pathlib import Path

from tests.browser.screens import LAPTOP, PHONE, SMALL_PHONE, TABLET, TV

SIZES = [kind["viewport"] for kind in (SMALL_PHONE, PHONE, TABLET, LAPTOP, TV)]

_INSPECTION = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")
_SETTLING = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const ending = document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((each) => each.finished));
}"""


def layout_faults(page):
    """Sideways scrolling, text that is cut off, and controls that something else covers."""
    page.evaluate(_SETTLING)
    return page.evaluate(_INSPECTION, False)


def television_faults(page):
    """Those, and text too small or too near the edge for a 1080p television."""
    page.evaluate(_SETTLING)
    return page.evaluate(_INSPECTION, True)


def faults_at_every_width(page):
    original = page.viewport_size
    faults = []
    for size in SIZES:
        page.set_viewport_size(size)
        faults += [(size["width"], fault) for fault in layout_faults(page)]
    page.set_viewport_size(original)
    return faults
