"""What only a room's own events can change, and so outlasts the moves of its game."""

from typing import Any

from msgspec import Struct, json

from mapnight.games.table import Seat
from mapnight.rooms.household import Sitter
from mapnight.rooms.log import Chair, Device, Speed
from mapnight.rooms.room import Room


class Common(Struct, frozen=True):
    """The part of a frame that is the same for every device, move after move."""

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


class Stage:
    """Worked out once, and handed from scene to scene."""

    def __init__(self, room: Room) -> None:
        self.encoded_common = json.encode(_common(room))
        self.sitters = [Sitter(chair.name, chair.face, chair.bot) for chair in room.chairs]
        self.teams = [seat for seat, chair in enumerate(room.chairs) if chair.team]
        self.bots = [seat for seat, chair in enumerate(room.chairs) if chair.bot]
        self.captains: dict[Device | None, list[Seat]] = {}
        """The seats that each device acts for."""
        self.huddles: dict[Device | None, Seat] = {}
        """The first team that each device is in, unless a bot is standing in for it."""
        for seat, chair in enumerate(room.chairs):
            if chair.members and not chair.bot:
                self.captains.setdefault(chair.members[0].device, []).append(seat)
                for member in chair.members if chair.team else ():
                    self.huddles.setdefault(member.device, seat)


def _common(room: Room) -> Common:
    estimable = room.phase == "lobby" and len(room.chairs) in room.game.players
    return Common(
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
    )
