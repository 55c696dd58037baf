"""The names on a map, which are painted on a canvas and so have to be overheard."""

from itertools import combinations

from tests.browser.screens import settle

# Notes each text with its box, and keeps those of the last canvas to be copied into a painting.
_OVERHEAR = """
    const canvas = CanvasRenderingContext2D.prototype;
    const { fillText, clearRect, drawImage } = canvas;
    window.printed = [];
    canvas.clearRect = function (...box) {
        this.canvas.printed = [];
        clearRect.apply(this, box);
    };
    canvas.fillText = function (text, x, y) {
        const [ink, at] = [this.measureText(text), this.getTransform()];
        const [left, top, right, bottom] = [
            [x - ink.actualBoundingBoxLeft, y - ink.actualBoundingBoxAscent],
            [x + ink.actualBoundingBoxRight, y + ink.actualBoundingBoxDescent],
        ].flatMap(([x, y]) => [at.a * x + at.e, at.d * y + at.f]);
        const { width, height } = this.canvas;
        const isCutOff = left < 0 || top < 0 || right > width || bottom > height;
        const name = { text: text.replaceAll("\\u200a", ""), left, top, right, bottom, isCutOff };
        // A river's name comes a letter at a time, and askew.
        if (at.b === 0 && text.length > 1) (this.canvas.printed ??= []).push(name);
        fillText.call(this, text, x, y);
    };
    canvas.drawImage = function (source, ...placing) {
        if (source.printed?.length) window.printed = source.printed;
        drawImage.call(this, source, ...placing);
    };
"""


def overhear_names(page):
    """Call it before the page loads the map."""
    page.add_init_script(_OVERHEAR)
    return page


def _printed(page):
    page.locator(".map-overprint").wait_for()
    settle(page)
    return page.evaluate("printed")


def names_on(page):
    return [name["text"] for name in _printed(page)]


def middle_of(page, text):
    """Where to tap a name, from the corner of a map that is filled from edge to edge."""
    name = next(name for name in _printed(page) if name["text"] == text)
    return {"x": (name["left"] + name["right"]) / 2, "y": (name["top"] + name["bottom"]) / 2}


def _meet(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 1
        for start, end in (("left", "right"), ("top", "bottom"))
    )


def names_under_buttons(page):
    names = _printed(page)
    canvas = page.locator(".map-overprint").bounding_box()
    buttons = page.locator(".map-buttons").bounding_box()
    left, top = buttons["x"] - canvas["x"], buttons["y"] - canvas["y"]
    right, bottom = left + buttons["width"], top + buttons["height"]
    covered = {"left": left, "top": top, "right": right, "bottom": bottom}
    return [name["text"] for name in names if _meet(name, covered)]


def spoilt_names(page):
    """Those that meet another, or run off the map."""
    names = _printed(page)
    meeting = [one["text"] for one, other in combinations(names, 2) if _meet(one, other)]
    return meeting + [name["text"] for name in names if name["isCutOff"]]
