"""A room in memory: a cache of its log, and the one way to add to it."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Iterator, Sequence
from functools import partial

from msgspec import DecodeError
from msgspec.structs import replace

from mapnight.games.own import Own
from mapnight.library.copies import stored_copy
from mapnight.library.errors import MissingItemError
from mapnight.quiz.memory import Memory
from mapnight.rooms import play
from mapnight.rooms.change import Change, Plan, change
from mapnight.rooms.errors import InvalidError, NotFoundError, RoomError
from mapnight.rooms.log import Device, Reopened, write_receipt
from mapnight.rooms.roll import Roll
from mapnight.rooms.room import Room
from mapnight.rooms.saving import own_key, prepare, replay
from mapnight.rooms.scene import Scene
from mapnight.rooms.turns import Turns
from mapnight.rooms.watching import Audience, Pulse
from mapnight.store.errors import UNREADABLE_ROOM, ConflictError, UnreadableRoomError
from mapnight.store.records import Commit
from mapnight.store.store import Store

MOST_ENTRIES = 50_000
MOST_TOKENS = 500


class LiveRoom:
    def __init__(self, room: Room, store: Store, roll: Roll, bot_delay: float) -> None:
        self.scene = Scene(room)
        self.audience = Audience()
        self.turns = Turns(self.scene, self.commit, bot_delay)
        self._store = store
        self._roll = roll
        self._bot_delay = bot_delay
        self._receipts: set[str] = set()
        self._turnstile = asyncio.Lock()

    @property
    def room(self) -> Room:
        return self.scene.room

    def present(self) -> set[Device]:
        return self.audience.present | self._roll.heard_elsewhere(self.room.code)

    def pulse(self, device: Device | None) -> Pulse:
        """Notes that a device is here, and lets it see whether it has missed anything."""
        self.audience.hear(device)
        return Pulse(self.room.seq, sorted(self.present()))

    def read(self, stored: Sequence[bytes]) -> None:
        self.scene = Scene(deque(self._replay(stored), maxlen=1).pop())

    def remember(self, memory: Memory) -> None:
        self.scene = Scene(replace(self.room, memory=memory))

    def supply(self, own: Own) -> None:
        self.scene = Scene(replace(self.room, own=own))

    async def fetch_own(self, stored: Sequence[bytes]) -> None:
        """Before these entries are read, in case they start a game with an own deck or map."""
        if self.room.phase == "lobby" and (key := own_key(stored)):
            try:
                self.supply(await stored_copy(self._store, key))
            except (MissingItemError, DecodeError) as error:
                raise UnreadableRoomError(UNREADABLE_ROOM) from error

    async def catch_up(self) -> None:
        """Reads what other processes have added."""
        known = self.room.seq
        stored = await self._store.entries(self.room.code, after=known)
        await self.fetch_own(stored)
        for room in self._replay(stored[self.room.seq - known :]):
            self._show(Scene(room))

    def act(self, device: Device, submission: play.Submission) -> Awaitable[Scene]:
        return self.commit(partial(self._act_once, device, submission))

    def _act_once(self, device: Device, submission: play.Submission, scene: Scene) -> Change | None:
        repeated = write_receipt(device, submission.id) in self._receipts
        return None if repeated else play.act(scene, device, submission)

    async def commit(self, plan: Plan) -> Scene:
        """Stores a planned change, and only then shows it."""
        async with self._turnstile:
            if self.scene.room.clocks:
                await self._excuse_downtime()
            return await self._settle(plan)

    async def wind_clocks(self) -> None:
        """Gives the clocks back any time in which nobody could play."""
        await self.commit(lambda _: None)

    async def _excuse_downtime(self) -> None:
        then = self.room.at
        if not self.room.paused and (seconds := await self._roll.downtime_since(then)):
            excuse = change(Reopened(seconds))
            await self._settle(lambda scene: excuse if scene.room.at == then else None)

    async def _settle(self, plan: Plan) -> Scene:
        """A refusal, like a conflict, may only mean that this cache is behind."""
        while True:
            before = self.scene
            try:
                if planned := plan(before):
                    # Not `before`: the plan may have supplied an own deck or map.
                    scene, commit = self._prepare(self.scene, planned)
                    await self._store.append(commit)
                    self._accept(scene, planned)
            except (RoomError, ConflictError) as error:
                await self.catch_up()
                if self.room.seq > before.room.seq:
                    continue
                if isinstance(error, ConflictError):
                    raise NotFoundError("This room has expired. Open a new one.") from error
                raise
            return self.scene

    def _prepare(self, before: Scene, planned: Change) -> tuple[Scene, Commit]:
        if before.room.seq >= MOST_ENTRIES:
            raise InvalidError("This room has had as many moves as one can hold. Open a new one.")
        scene, commit = prepare(before, planned, time.time(), self.present, self._bot_delay)
        if len(scene.room.devices) > MOST_TOKENS:
            raise InvalidError("Too many devices have joined this room. Open a new one.")
        return scene, commit

    def _accept(self, scene: Scene, planned: Change) -> None:
        if planned.receipt:
            self._receipts.add(planned.receipt)
        # A catch-up may have read this very entry meanwhile.
        if scene.room.seq > self.scene.room.seq:
            self._show(scene)

    def _replay(self, stored: Sequence[bytes]) -> Iterator[Room]:
        for entry, room in replay(self.room, stored):
            if entry.receipt:
                self._receipts.add(entry.receipt)
            yield room

    def _show(self, scene: Scene) -> None:
        self.scene = scene
        self.turns.follow(scene)
        self.audience.show(scene)
