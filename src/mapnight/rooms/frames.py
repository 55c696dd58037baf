"""The Room as one device is sent it. Like a view, it is built by adding."""

import time
from typing import Any

from msgspec import Raw, Struct, json

from mapnight.games.table import Offer, Seat
from mapnight.rooms.log import Device, Suggested
from mapnight.rooms.room import Phase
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

    seq: int
    phase: Phase
    awaited: list[Seat]
    device: Device | None
    acted: str | None
    """The id of this device's action, if that is what last changed the room."""
    clocks: dict[str, float]
    view: Raw
    seat_views: dict[Seat, Raw]
    """For a device with several seats, where their views differ."""
    offers: list[Offer[Any]]
    extras: list[Offer[Any]]
    huddle: Huddle | None


def frame(device: Device | None, scene: Scene) -> bytearray:
    """One JSON object, with the fields of both `Common` and `Personal`.

    The second is written over the first's closing brace, and its opening one becomes a comma.
    """
    text = bytearray(scene.stage.encoded_common)
    seam = len(text) - 1
    _ENCODER.encode_into(_personal(scene, device), text, seam)
    text[seam] = _COMMA
    return text


def _personal(scene: Scene, device: Device | None) -> Personal:
    room, stage = scene.room, scene.stage
    offers: list[Offer[Any]] = []
    extras: list[Offer[Any]] = []
    huddle = None
    if room.phase == "playing" and not room.paused:
        for seat in stage.captains.get(device, ()):
            offers += scene.offers[seat]
            extras += scene.extras(seat)
        if device in stage.huddles:
            huddle = _huddle(scene, stage.huddles[device])
    if room.game.private_views:
        view, seat_views = _own_views(scene, room.seats_of(device))
    else:
        view, seat_views = scene.encoded_view(0), {}
    clocks = room.clocks and room.clocks_at(time.time())
    return Personal(
        room.seq,
        room.phase,
        scene.awaited,
        device,
        room.acted.get(device),
        clocks,
        view,
        seat_views,
        offers,
        extras,
        huddle,
    )


def _own_views(scene: Scene, held: tuple[Seat, ...]) -> tuple[Raw, dict[Seat, Raw]]:
    has_several = scene.room.phase != "lobby" and len(held) > 1
    seat_views = {seat: scene.encoded_view(seat) for seat in held} if has_several else {}
    return scene.encoded_view(_in_focus(scene, held)), seat_views


def _in_focus(scene: Scene, held: tuple[Seat, ...]) -> Seat | None:
    """The device's first seat that is awaited, or failing that its first."""
    for seat in held:
        if seat in scene.awaited:
            return seat
    return held[0] if held else None


def _huddle(scene: Scene, seat: Seat) -> Huddle:
    suggestions = [each for each in scene.room.suggestions if each.seat == seat]
    return Huddle(seat, list(scene.offers[seat]), list(scene.extras(seat)), suggestions)
