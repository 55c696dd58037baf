"""Finds a Chromium for tests and screenshots. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    # Text then measures as it does in the full browser.
    "--font-render-hinting=none",
]
_WITHOUT_A_WINDOW = "chromium-headless-shell"
"""The same engine. The full browser spends a third of the tests' time on toolbars nobody sees."""


def on_path() -> str | None:
    """None leaves Playwright to use its own download."""
    found = map(shutil.which, (_WITHOUT_A_WINDOW, "chromium", "chromium-browser", "google-chrome"))
    return next(filter(None, found), None)


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.check_call(["apt-get", "update", "-qq"])
        apt_install = ["apt-get", "install", "-y", "-qq"]
        if subprocess.call([*apt_install, _WITHOUT_A_WINDOW]) != 0:
            subprocess.check_call([*apt_install, "chromium"])
    else:
        subprocess.check_call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__" and not on_path():
    install()
