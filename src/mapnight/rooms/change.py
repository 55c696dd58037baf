"""A change that a request would make to a room, not yet stored."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from mapnight.games.table import Seat
from mapnight.rooms.log import RoomEvent
from mapnight.rooms.scene import Scene


class Change(Struct, frozen=True):
    events: tuple[RoomEvent, ...] = ()
    played: tuple[Any, ...] = ()
    answered: Seat | None = None
    """The seat that did what it was asked, and so is asked afresh even if in the same words."""
    receipt: str | None = None


Plan = Callable[[Scene], Change | None]
"""Works out a change from the room as it is. It is called again if another got in first."""


def change(*events: RoomEvent) -> Change:
    return Change(events)
