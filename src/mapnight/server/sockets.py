"""uvicorn's WebSocket, made to send without waiting and to hold little for anyone."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from mapnight.server.framing import Shortcut, text_header
from mapnight.server.mailbox import Mailbox

SOCKET = "mapnight.socket"
"""The key of the `Socket` in the scope."""

To = TypeVar("To")
News = TypeVar("News")

_LARGEST_BACKLOG = 4_000_000
_MOST_FRAGMENTS = 1000


class Socket(WebSocketsSansIOProtocol):
    queue: Mailbox[ASGIReceiveEvent]  # type: ignore[assignment]
    _held_back: Callable[[], None] | None = None
    _shortcut: Shortcut | None = None

    def handle_connect(self, event: Request) -> None:
        self.queue = Mailbox(self.loop)
        super().handle_connect(event)
        if not self.close_sent:
            self.scope[SOCKET] = self  # type: ignore[literal-required]
            self._shortcut = Shortcut()

    def post(self, compose: Callable[[To, News], bytearray], to: To, news: News) -> None:
        """Sends UTF-8 text now. Someone who is behind gets only the latest, once they catch up.

        ASGI's own `send` would need a task for each socket, and to decode and encode each frame.
        """
        if not self.writable.is_set():
            self._held_back = partial(self.post, compose, to, news)
        elif not (self.close_sent or self.transport.is_closing()):
            text = compose(to, news)
            self.transport.write(text_header(len(text)) + text)

    async def take(self) -> bytes | None:
        """The next message, or None once the other end has gone."""
        message = await self.receive()
        return message["bytes"] if message["type"] == "websocket.receive" else None

    def resume_writing(self) -> None:
        super().resume_writing()
        if post := self._held_back:
            self._held_back = None
            post()

    def data_received(self, data: bytes) -> None:
        # Pings are answered even to one who never reads, and empty fragments have no size to limit.
        backlog = self.transport.get_write_buffer_size()
        if backlog > _LARGEST_BACKLOG or len(self.frames) > _MOST_FRAGMENTS:
            self.transport.abort()
        elif self._shortcut and (text := self._shortcut.text_in(data)) is not None:
            self._deliver(text)
        else:
            super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        self._deliver(message)

    def _deliver(self, message: bytes) -> None:
        """uvicorn's own way stops reading after every message, at the cost of two system calls."""
        if self.close_sent:
            return
        self.queue.put_nowait({"type": "websocket.receive", "bytes": message})
        if len(self.queue.waiting) > 1 and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def keepalive_timeout(self) -> None:
        """A polite close would wait for ever on someone who has stopped reading."""
        super().keepalive_timeout()
        self.transport.abort()
