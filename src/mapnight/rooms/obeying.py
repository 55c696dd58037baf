"""Who may give each command, and what it changes."""

from collections.abc import Set

from msgspec.structs import replace

from mapnight.games.table import Ruling, Seat, Skip, Stop
from mapnight.rooms import log, play
from mapnight.rooms.change import Change, change
from mapnight.rooms.commands import (
    Command,
    EndGame,
    FreeSeat,
    HostCommand,
    Lock,
    PassHost,
    Pause,
    Remove,
    Rename,
    RuleOnAppeal,
    SeatCommand,
    SetBot,
    SetFace,
    SetOptions,
    SetPreferences,
    SetSpeed,
    SkipTurn,
    Suggest,
    TakeCaptaincy,
    TakeHost,
)
from mapnight.rooms.errors import InvalidError, NotAllowedError, StaleActionError
from mapnight.rooms.log import Chair, Device
from mapnight.rooms.names import tidy_name
from mapnight.rooms.parsing import in_full
from mapnight.rooms.room import Room
from mapnight.rooms.scene import Scene
from mapnight.rooms.seating import led_by, other_names


def obey(scene: Scene, device: Device, command: Command, present: Set[Device]) -> Change:
    room = scene.room
    match command:
        case Suggest(seat, seq, action):
            return play.suggest(scene, device, seat, seq, action)
        case TakeHost():
            may_stand_in = room.host not in present and room.seats_of(device)
            if not (may_stand_in or device == log.OPENER):
                raise NotAllowedError("A player can take over only while the host is away.")
            return change(log.HostPassed(device))
        case TakeCaptaincy(seat):
            return _take_captaincy(room, seat, device, present)
    if isinstance(command, HostCommand):
        room.require_host(device)
        return _run_table(room, command)
    chair = room.chair(command.seat)
    member = command.device if isinstance(command, Rename | Remove) else None
    is_own = member == device if chair.team else chair.holds(device)
    if not is_own:
        room.require_host(device)
    if member is not None and not chair.holds(member):
        raise InvalidError(f"That player is not in {chair.name}. Check which team they are in.")
    if isinstance(command, Remove) and command.device is None and room.phase == "lobby":
        return change(log.Unseated(command.seat))
    return change(log.Seated(command.seat, _changed_chair(room, chair, command)))


def _run_table(room: Room, command: HostCommand) -> Change:
    match command:
        case SetOptions(options):
            room.require("lobby")
            checked = in_full(options, room.game.types.options)
            return change(log.OptionsSet(checked))
        case Pause(paused):
            room.require("playing")
            return change(log.PauseSet(paused))
        case Lock(locked):
            return change(log.LockSet(locked))
        case SetSpeed(speed):
            return change(log.SpeedSet(speed))
        case SkipTurn(seq):
            if _has_moved_on(room, seq):
                raise StaleActionError("The game has moved on, so nobody was skipped.")
            return play.call(room, Skip())
        case RuleOnAppeal():
            return _rule_on_appeal(room, command)
        case EndGame():
            return replace(play.call(room, Stop()), events=(log.PauseSet(paused=False),))
        case PassHost(device):
            return _pass_host(room, device)


def _has_moved_on(room: Room, seq: int) -> bool:
    return any(seq < asked_at for asked_at in room.asked_at.values())


def _rule_on_appeal(room: Room, command: RuleOnAppeal) -> Change:
    if room.seats_of(room.host):
        raise NotAllowedError("A host who is playing rules on an appeal as any player does.")
    ruled = play.call(room, Ruling(command.allowed))
    if _has_moved_on(room, command.seq) or not ruled.played:
        raise StaleActionError("That appeal is not open now. Look again.")
    return ruled


def _pass_host(room: Room, device: Device) -> Change:
    if not room.seats_of(device):
        raise InvalidError("The new host must be a device that has a seat in this room.")
    return change(log.HostPassed(device))


def _changed_chair(room: Room, chair: Chair, command: SeatCommand) -> Chair:
    match command:
        case Rename():
            return _renamed(room, chair, command)
        case SetFace(_, face):
            if any(other.face == face for other in room.chairs if other is not chair):
                raise InvalidError(f"Another player has the {face}. Pick another picture.")
            return replace(chair, face=face)
        case SetPreferences(_, preferences):
            room.require("lobby")
            kind = room.game.types.preferences
            return replace(chair, preferences=in_full(preferences, kind))
        case SetBot(_, bot):
            if bot is None and not chair.members:
                raise InvalidError("Nobody is there to take this seat back. Let someone join it.")
            return replace(chair, bot=bot)
        case Remove(_, leaver):
            staying = tuple(m for m in chair.members if leaver not in (None, m.device))
            deserted = not staying and room.phase != "lobby"
            return replace(chair, members=staying, bot="medium" if deserted else chair.bot)
        case FreeSeat():
            return replace(chair, members=(), bot=None)


def _renamed(room: Room, chair: Chair, command: Rename) -> Chair:
    if chair.team and command.device is not None:
        people = (member for each in room.chairs for member in each.members)
        name = tidy_name(command.name, (m.name for m in people if m.device != command.device))
        members = (
            replace(m, name=name) if m.device == command.device else m for m in chair.members
        )
        return replace(chair, members=tuple(members))
    name = tidy_name(command.name, other_names(room, command.seat))
    if chair.team:
        return replace(chair, name=name)
    return replace(chair, name=name, members=tuple(replace(m, name=name) for m in chair.members))


def _take_captaincy(room: Room, seat: Seat, device: Device, present: Set[Device]) -> Change:
    chair = room.chair(seat)
    if device == room.host and not chair.holds(device):
        if present.isdisjoint(member.device for member in chair.members[1:]):
            raise InvalidError(f"Nobody else in {chair.name} is connected. Skip their turn.")
        return change(log.Seated(seat, led_by(chair, present)))
    if not chair.holds(device) or chair.members[0].device in present:
        raise NotAllowedError("A team-mate can step in only while the captain is away.")
    return change(log.Seated(seat, led_by(chair, {device})))
