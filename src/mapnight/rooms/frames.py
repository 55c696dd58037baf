"""The Room as one device is sent it. Like a view, it is built by adding."""

import time
from typing import Any

from msgspec import Raw, Struct, json

from mapnight.games.table import Offer, Seat
from mapnight.rooms.log import Device, Suggested
from mapnight.rooms.scene import Scene

_ENCODER = json.Encoder()
_COMMA = ord(",")


class Huddle(Struct, frozen=True):
    """What a team's members share."""

    seat: Seat
    offers: list[Offer[Any]]
    extras: list[Offer[Any]]
    suggestions: list[Suggested]


class Personal(Struct, frozen=True):
    """The part of a frame that is made for each device, at the moment of sending."""

    device: Device | None
    clocks: dict[str, float]
    view: Raw
    seat_views: dict[Seat, Raw]
    """For a device with several seats, where their views differ."""
    offers: list[Offer[Any]]
    extras: list[Offer[Any]]
    huddle: Huddle | None


def frame(scene: Scene, device: Device | None) -> bytearray:
    """One JSON object, with the fields of both `Common` and `Personal`.

    The second is written over the first's closing brace, and its opening one becomes a comma.
    """
    text = bytearray(scene.encoded_common())
    seam = len(text) - 1
    _ENCODER.encode_into(_personal(scene, device), text, seam)
    text[seam] = _COMMA
    return text


def _personal(scene: Scene, device: Device | None) -> Personal:
    room = scene.room
    held = room.seats_of(device)
    offers: list[Offer[Any]] = []
    extras: list[Offer[Any]] = []
    huddle = None
    for seat in held if room.phase == "playing" and not room.paused else ():
        chair = room.chairs[seat]
        if chair.team and not chair.bot:
            huddle = huddle or _huddle(scene, seat)
        if not chair.bot and chair.members[0].device == device:
            offers += scene.offers[seat]
            extras += scene.extras(seat)
    clocks = room.clocks and room.clocks_at(time.time())
    if not room.game.private_views:
        return Personal(device, clocks, scene.encoded_view(0), {}, offers, extras, huddle)
    has_several = room.phase != "lobby" and len(held) > 1
    seat_views = {seat: scene.encoded_view(seat) for seat in held} if has_several else {}
    view = scene.encoded_view(_in_focus(scene, held))
    return Personal(device, clocks, view, seat_views, offers, extras, huddle)


def _in_focus(scene: Scene, held: tuple[Seat, ...]) -> Seat | None:
    """The device's first seat that is awaited, or failing that its first."""
    for seat in held:
        if seat in scene.awaited:
            return seat
    return held[0] if held else None


def _huddle(scene: Scene, seat: Seat) -> Huddle:
    suggestions = [each for each in scene.room.suggestions if each.seat == seat]
    return Huddle(seat, list(scene.offers[seat]), list(scene.extras(seat)), suggestions)
