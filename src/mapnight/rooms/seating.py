"""Taking a seat: a new one, a place in a team, or a bot's."""

from collections.abc import Sequence, Set
from typing import Any, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from mapnight.games.table import BotLevel, Seat
from mapnight.rooms.errors import InvalidError, NotAllowedError
from mapnight.rooms.log import Chair, Device, Member, Seated
from mapnight.rooms.names import ANIMALS, BOT_NAMES, ROBOTS, Animal, Face, tidy_name
from mapnight.rooms.parsing import in_full
from mapnight.rooms.room import Room

MOST_PEOPLE = 72

FaceT = TypeVar("FaceT", bound=Face)


class Arrival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None
    bot: BotLevel | None = None
    team: bool = False
    """Open an empty team, for others to join."""
    seat: Seat | None = None
    """Join this team, or take this free seat or bot's seat, instead of a new one."""
    face: Animal | None = None
    preferences: dict[str, Any] = field(default_factory=dict)


def seat(room: Room, device: Device, arrival: Arrival) -> Seated:
    if arrival.bot or arrival.team:
        room.require_host(device)
        return _new_seat(room, arrival, ())
    if room.locked and device != room.host:
        raise NotAllowedError("The host has locked this room. Ask them to unlock it, or watch.")
    if arrival.name is None:
        raise InvalidError('Say who is sitting down: send a "name", or a "bot" level.')
    wanted = _smallest_team(room) if arrival.seat is None else arrival.seat
    if wanted is None:
        return _new_seat(room, arrival, (device,))
    room.require("playing" if room.state else "lobby")
    if room.chair(wanted).team:
        return _join_team(room, wanted, device, arrival.name)
    return _take_over(room, wanted, device, arrival)


def other_names(room: Room, seat: Seat | None) -> list[str]:
    return [chair.name for other, chair in enumerate(room.chairs) if other != seat]


def free_face(room: Room, faces: Sequence[FaceT], wanted: FaceT | None = None) -> FaceT:
    free = [face for face in faces if all(chair.face != face for chair in room.chairs)]
    return wanted if wanted in free and wanted is not None else free[0]


def _new_seat(room: Room, arrival: Arrival, devices: tuple[Device, ...]) -> Seated:
    if room.phase != "lobby":
        raise InvalidError("The game has started. Take a bot's seat, or watch.")
    most = room.game.players[-1]
    if len(room.chairs) >= most:
        raise InvalidError(f"All {most} seats are taken. Take a bot's seat, or watch.")
    face: Face
    if arrival.bot:
        face = robot = free_face(room, ROBOTS)
        usual_name = BOT_NAMES[robot]
    else:
        face = free_face(room, ANIMALS, arrival.face)
        usual_name = f"Team {face.title()}"
    name = tidy_name(usual_name if arrival.name is None else arrival.name, other_names(room, None))
    preferences = in_full(arrival.preferences, room.game.types.preferences)
    members = tuple(Member(device, name) for device in devices)
    chair = Chair(name, face, preferences, members, arrival.bot, arrival.team)
    return Seated(len(room.chairs), chair)


def _smallest_team(room: Room) -> Seat | None:
    sizes = {seat: len(chair.members) for seat, chair in enumerate(room.chairs) if chair.team}
    return min(sizes, key=sizes.__getitem__, default=None)


def _join_team(room: Room, seat: Seat, device: Device, name: str) -> Seated:
    people = [member for chair in room.chairs for member in chair.members]
    if any(member.device == device for member in people):
        raise InvalidError("This device has a seat already. Each team member needs their own.")
    if len(people) >= MOST_PEOPLE:
        raise InvalidError(f"This room is full, with {MOST_PEOPLE} people. You can still watch.")
    member = Member(device, tidy_name(name, (person.name for person in people)))
    chair = room.chairs[seat]
    stand_in = chair.bot if chair.members else None
    return Seated(seat, replace(chair, members=(*chair.members, member), bot=stand_in))


def _take_over(room: Room, seat: Seat, device: Device, arrival: Arrival) -> Seated:
    chair = room.chairs[seat]
    if chair.members:
        raise InvalidError(f"{chair.name} has that seat. The host can free it for a new device.")
    name = tidy_name(arrival.name or "", other_names(room, seat))
    face = chair.face if chair.face in ANIMALS else free_face(room, ANIMALS, arrival.face)
    return Seated(seat, Chair(name, face, chair.preferences, (Member(device, name),)))


def led_by(chair: Chair, willing: Set[Device]) -> Chair:
    """The team with its next willing member as captain, the others keeping their order."""
    members = chair.members
    turn = next((i for i in range(1, len(members)) if members[i].device in willing), 0)
    return replace(chair, members=members[turn:] + members[:turn])
