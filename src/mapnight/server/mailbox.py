"""As much of `asyncio.Queue` as a socket needs, at a third of the cost."""

import asyncio
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Mailbox(Generic[T]):
    """For one reader."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.waiting: deque[T] = deque()
        self._loop = loop
        self._arrival: asyncio.Future[None] | None = None

    def put_nowait(self, message: T) -> None:
        self.waiting.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def empty(self) -> bool:
        return not self.waiting

    async def get(self) -> T:
        if not self.waiting:
            self._arrival = self._loop.create_future()
            await self._arrival
        return self.waiting.popleft()
