"""A room's log. This is the saved format, so a field may be added but never changed."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from mapnight.games.table import BotLevel, Seat, Tagged
from mapnight.rooms.names import Face

EventT = TypeVar("EventT")

Device = int
"""A room numbers its devices in order of arrival. The numbers are public; the tokens are not."""

OPENER: Device = 0

Speed = Literal["slow", "normal", "fast"]


class Member(Struct, frozen=True):
    device: Device
    name: str


class Chair(Struct, frozen=True):
    """Who sits in a seat: one person, a team, a bot, or for now nobody."""

    name: str
    face: Face
    preferences: dict[str, Any]
    members: tuple[Member, ...] = ()
    """The first is the captain, who acts for the seat."""
    bot: BotLevel | None = None
    """A bot with members is standing in for them."""
    team: bool = False

    def holds(self, device: Device | None) -> bool:
        return any(member.device == device for member in self.members)


class Opened(Tagged, frozen=True):
    game: str
    household: str


class Admitted(Tagged, frozen=True):
    device: Device
    fingerprint: str


class HostPassed(Tagged, frozen=True):
    device: Device


class OptionsSet(Tagged, frozen=True):
    options: dict[str, Any]
    """Defaults included, so that a later change of default leaves saved games alone."""


class Seated(Tagged, frozen=True):
    """A new seat, or a change to who is in an old one."""

    seat: Seat
    chair: Chair


class Unseated(Tagged, frozen=True):
    seat: Seat


class Started(Tagged, frozen=True, omit_defaults=True):
    own: str = ""
    """The key of the copy, if the game is played with the household's own deck or map."""


class PauseSet(Tagged, frozen=True):
    paused: bool


class LockSet(Tagged, frozen=True):
    locked: bool


class SpeedSet(Tagged, frozen=True):
    speed: Speed


class Reopened(Tagged, frozen=True):
    """The app was down since the last entry. Clocks don't count that time."""

    seconds: float


class Suggested(Tagged, frozen=True):
    seat: Seat
    device: Device
    action: Any


class Rematched(Tagged, frozen=True):
    code: str


RoomEvent = (
    Opened
    | Admitted
    | HostPassed
    | OptionsSet
    | Seated
    | Unseated
    | Started
    | PauseSet
    | LockSet
    | SpeedSet
    | Reopened
    | Suggested
    | Rematched
)


class Entry(Struct, Generic[EventT], frozen=True, omit_defaults=True):
    """All that one request changed."""

    at: float
    events: tuple[RoomEvent, ...] = ()
    played: tuple[EventT, ...] = ()
    """The game's own events, which follow the room's."""
    asked: tuple[Seat, ...] = ()
    """Seats that are now being asked something else, so that their older actions are stale."""
    receipt: str | None = None
    """The device and id of the action behind this entry, so that it acts only once."""


def write_receipt(device: Device, action_id: str) -> str:
    return f"{device}:{action_id}"


def read_receipt(receipt: str | None) -> dict[Device | None, str]:
    if receipt is None:
        return {}
    device, _, action_id = receipt.partition(":")
    return {int(device): action_id}
