"""One moment of a room, with each view worked out and encoded only once."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, json

from mapnight.games.table import Offer, Seat
from mapnight.rooms.room import Room
from mapnight.rooms.stage import Stage

Offers = Sequence[Offer[Any]]


class Scene:
    __slots__ = ("_encoded_views", "awaited", "offers", "room", "stage", "views")

    def __init__(self, room: Room, stage: Stage | None = None) -> None:
        """`stage` is the last scene's, if only the game has moved since."""
        self.room = room
        self.stage = stage or Stage(room)
        self.views: list[Any] = [] if room.state is None else room.game.views(room.state)
        self.offers: list[Offers] = []
        """By seat."""
        self.awaited: list[Seat] = []
        for seat, view in enumerate(self.views):
            offers = room.game.offers(view, seat)
            self.offers.append(offers)
            if offers:
                self.awaited.append(seat)
        self._encoded_views: dict[Seat | None, Raw] = {}

    @property
    def awaited_bot(self) -> Seat | None:
        for seat in self.stage.bots:
            if seat in self.awaited:
                return seat
        return None

    def extras(self, seat: Seat) -> Offers:
        return self.room.game.extras(self.views[seat], seat)

    def is_extra(self, seat: Seat, action: object) -> bool:
        kind = type(action)
        # No kind is both, and most actions are among the offers, which are already known.
        for offer in self.offers[seat]:
            if type(offer.action) is kind:
                return False
        return any(type(extra.action) is kind for extra in self.extras(seat))

    def encoded_view(self, seat: Seat | None) -> Raw:
        if seat not in self._encoded_views:
            self._encoded_views[seat] = Raw(json.encode(self._view(seat)))
        return self._encoded_views[seat]

    def _view(self, seat: Seat | None) -> object:
        if self.room.state is None:
            return None
        return self.room.game.view(self.room.state, None) if seat is None else self.views[seat]
