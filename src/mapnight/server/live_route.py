"""The WebSocket: the Room after every change, and actions and pulses the other way."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import Struct, json
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from mapnight.quiz.written import QuestionFileError
from mapnight.rooms.errors import RoomError
from mapnight.rooms.frames import frame
from mapnight.rooms.live import LiveRoom
from mapnight.rooms.log import Device
from mapnight.rooms.play import Submission
from mapnight.rooms.room import required
from mapnight.server.door import count_action, count_request, latest_room
from mapnight.server.refusals import status_of
from mapnight.server.sockets import SOCKET, Socket
from mapnight.server.wire import decoded
from mapnight.store.errors import StoreError

_SECONDS_TO_GREET = 10
_OUR_CLOSE_CODES = 4000
_PULSE = b'"pulse"'


class Greeting(Struct, frozen=True):
    token: str | None


async def follow(socket: WebSocket) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            greeting = await asyncio.wait_for(socket.scope[SOCKET].take(), _SECONDS_TO_GREET)
            if greeting is None:
                return
            token = decoded(greeting, Greeting).token
            live = await latest_room(socket, token)
            device = live.room.viewer(token)
        except (RoomError, StoreError, QuestionFileError) as error:
            await _refuse(socket, error, None)
            await socket.close(_OUR_CLOSE_CODES + status_of(error))
            return
        # A task of its own, so that each message needn't pass through every middleware's frame.
        await asyncio.create_task(_serve(socket, live, device))


async def _serve(socket: WebSocket, live: LiveRoom, device: Device | None) -> None:
    line: Socket = socket.scope[SOCKET]
    show = partial(line.post, frame, device)
    show(live.scene)
    with live.audience.watch(device, show):
        while (message := await line.take()) is not None:
            submission = None
            try:
                if message == _PULSE:
                    count_request(socket)
                    await _send(socket, live.pulse(device))
                    continue
                submission = decoded(message, Submission)
                count_action(socket, live, device)
                before = live.room.seq
                # An action that was sent before changes nothing, but is answered all the same.
                if (await live.act(required(device), submission)).room.seq == before:
                    show(live.scene)
            except (RoomError, StoreError) as error:
                await _refuse(socket, error, submission and submission.id)


async def _refuse(socket: WebSocket, error: Exception, action_id: str | None) -> None:
    await _send(socket, {"id": action_id, "status": status_of(error), "detail": str(error)})


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(json.encode(message).decode())


ROUTES = [WebSocketRoute("/api/rooms/{code}/live", follow)]
