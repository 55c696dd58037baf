"""The part of a frame that is the same for every device."""

from typing import Any

from msgspec import Struct

from mapnight.games.table import Seat
from mapnight.rooms.log import Chair, Device, Speed
from mapnight.rooms.room import Phase, Room


class Common(Struct, frozen=True):
    seq: int
    phase: Phase
    code: str
    game: str
    options: Any
    minutes: int | None
    """How long the game should take, while in the lobby."""
    seats: tuple[Chair, ...]
    host: Device
    paused: bool
    locked: bool
    speed: Speed
    rematch: str | None
    awaited: list[Seat]


def common(room: Room, awaited: list[Seat]) -> Common:
    estimable = room.phase == "lobby" and len(room.chairs) in room.game.players
    return Common(
        seq=room.seq,
        phase=room.phase,
        code=room.code,
        game=room.game.name,
        options=room.options,
        minutes=room.game.minutes(room.options, room.roster) if estimable else None,
        seats=room.chairs,
        host=room.host,
        paused=room.paused,
        locked=room.locked,
        speed=room.speed,
        rematch=room.rematch,
        awaited=awaited,
    )
