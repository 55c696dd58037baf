"""uvicorn's WebSocket, made to send without waiting and to hold little for anyone."""

import struct
from collections.abc import Callable

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from mapnight.server.mailbox import Mailbox

SOCKET = "mapnight.socket"
"""The key of the `Socket` in the scope."""

_LARGEST_BACKLOG = 4_000_000
_MOST_FRAGMENTS = 1000
_WHOLE_TEXT = 0x81


def text_header(length: int) -> bytes:
    """As in RFC 6455, 5.2. The library's way copies the text twice, and is five times as slow."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)


class Socket(WebSocketsSansIOProtocol):
    queue: Mailbox[ASGIReceiveEvent]  # type: ignore[assignment]
    _held_back: Callable[[], bytearray] | None = None

    def handle_connect(self, event: Request) -> None:
        self.queue = Mailbox(self.loop)
        super().handle_connect(event)
        if not self.close_sent:
            self.scope[SOCKET] = self  # type: ignore[literal-required]

    def post(self, compose: Callable[[], bytearray]) -> None:
        """Sends UTF-8 text now. Someone who is behind gets only the latest, once they catch up.

        ASGI's own `send` would need a task for each socket, and to decode and encode each frame.
        """
        if not self.writable.is_set():
            self._held_back = compose
        elif not (self.close_sent or self.transport.is_closing()):
            text = compose()
            self.transport.write(text_header(len(text)) + text)

    async def take(self) -> bytes | None:
        """The next message, or None once the other end has gone."""
        message = await self.receive()
        return message["bytes"] if message["type"] == "websocket.receive" else None

    def resume_writing(self) -> None:
        super().resume_writing()
        if compose := self._held_back:
            self._held_back = None
            self.post(compose)

    def data_received(self, data: bytes) -> None:
        # Pings are answered even to one who never reads, and empty fragments have no size to limit.
        backlog = self.transport.get_write_buffer_size()
        if backlog > _LARGEST_BACKLOG or len(self.frames) > _MOST_FRAGMENTS:
            self.transport.abort()
        else:
            super().data_received(data)

    def send_receive_event_to_app(self) -> None:
        """uvicorn's own stops reading after every message, at the cost of two system calls."""
        message, self.frames = b"".join(self.frames), []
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
