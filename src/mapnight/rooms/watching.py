"""Who is following a room, and who has been heard from lately."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from mapnight.rooms.log import Device
from mapnight.rooms.scene import Scene

AWAY_AFTER_SECONDS = 12

Watcher = Callable[[Scene], None]
"""Must not wait for anything."""


class Pulse(Struct, frozen=True):
    seq: int
    present: list[Device]


class Audience:
    def __init__(self) -> None:
        self._watchers: dict[Watcher, Device | None] = {}
        self._heard_at: dict[Device | None, float] = {}

    @contextmanager
    def watch(self, device: Device | None, watcher: Watcher) -> Iterator[None]:
        self._watchers[watcher] = device
        try:
            yield
        finally:
            del self._watchers[watcher]

    def show(self, scene: Scene) -> None:
        for watcher in self._watchers:
            watcher(scene)

    def hear(self, device: Device | None) -> None:
        self._heard_at[device] = time.monotonic()

    @property
    def is_watching(self) -> bool:
        return bool(self._watchers)

    @property
    def present(self) -> set[Device]:
        recently = time.monotonic() - AWAY_AFTER_SECONDS
        heard = (device for device, at in self._heard_at.items() if at > recently)
        watching = self._watchers.values()
        return {device for device in (*heard, *watching) if device is not None}
