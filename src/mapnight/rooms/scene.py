"""One moment of a room, with each view worked out and encoded only once."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, json

from mapnight.games.table import Offer, Seat
from mapnight.rooms.common import common
from mapnight.rooms.room import Room

Offers = Sequence[Offer[Any]]


class Scene:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.views: list[Any] = [] if room.state is None else room.game.views(room.state)
        self.offers: list[Offers] = []
        """By seat."""
        self.awaited: list[Seat] = []
        self.awaited_bot: Seat | None = None
        for seat, view in enumerate(self.views):
            self.offers.append(room.game.offers(view, seat))
            if self.offers[seat]:
                self.awaited.append(seat)
                if room.chairs[seat].bot and self.awaited_bot is None:
                    self.awaited_bot = seat
        self._extras: dict[Seat, Offers] = {}
        self._encoded_views: dict[Seat | None, Raw] = {}
        self._encoded_common = b""

    def extras(self, seat: Seat) -> Offers:
        if seat not in self._extras:
            self._extras[seat] = self.room.game.extras(self.views[seat], seat)
        return self._extras[seat]

    def is_extra(self, seat: Seat, action: object) -> bool:
        return type(action) in [type(extra.action) for extra in self.extras(seat)]

    def encoded_common(self) -> bytes:
        if not self._encoded_common:
            self._encoded_common = json.encode(common(self.room, self.awaited))
        return self._encoded_common

    def encoded_view(self, seat: Seat | None) -> Raw:
        if seat not in self._encoded_views:
            self._encoded_views[seat] = Raw(json.encode(self._view(seat)))
        return self._encoded_views[seat]

    def _view(self, seat: Seat | None) -> object:
        if self.room.state is None:
            return None
        return self.room.game.view(self.room.state, None) if seat is None else self.views[seat]
