"""Four people playing real Whereabouts. They type their answers, and half of them are right."""

import asyncio
import re
import time
from functools import cache
from random import Random
from typing import Any, Self

from msgspec import Raw, Struct, json
from websockets.asyncio.client import ClientConnection

from mapnight.quiz.question import Question
from mapnight.quiz.whereabouts import whereabouts_questions
from tools.bench.load.clients import PLAYERS, Http, open_socket

_LONG_GAME = {"game": "whereabouts", "options": {"mode": "points", "target": 200}}
_PULSE_SECONDS = 5
_PULSE = re.compile(rb'{"seq":\d+,"present":')


class _Offer(Struct):
    seat: int
    action: dict[str, Any]


class _Frame(Struct):
    seq: int
    offers: list[_Offer]
    view: Raw


_FRAME = json.Decoder(_Frame)


@cache
def cards() -> dict[tuple[str, float | None, float | None], Question]:
    return {(each.text, each.lat, each.lon): each for each in whereabouts_questions()}


async def _next_frame(socket: ClientConnection) -> bytes:
    while _PULSE.match(message := await socket.recv(decode=False)):
        pass
    return message


class OverSockets:
    """As the page plays: actions and pulses go up the socket that brings the frames."""

    def __init__(self, port: int, code: str, tokens: list[str]) -> None:
        self.update_bytes = 0
        self._port = port
        self._path = f"/api/rooms/{code}"
        self._tokens = tokens
        self._sockets: list[ClientConnection] = []
        self._frames: list[_Frame] = []
        self._pulses: list[asyncio.Task[None]] = []
        self._rng = Random(code)

    @classmethod
    async def open(cls, port: int) -> Self:
        http = Http(port)
        room = await http.post("/api/rooms", _LONG_GAME)
        path = f"/api/rooms/{room['code']}"
        seats = [await http.post(f"{path}/seats", {"name": f"Player {n}"}) for n in range(PLAYERS)]
        await http.post(f"{path}/start", {}, room["token"])
        http.close()
        table = cls(port, room["code"], [seat["token"] for seat in seats])
        await table._connect()
        return table

    async def _connect(self) -> None:
        for token in self._tokens:
            socket = await open_socket(self._port, f"{self._path}/live")
            await socket.send(json.encode({"token": token}), text=True)
            self._frames.append(_FRAME.decode(await socket.recv(decode=False)))
            self._sockets.append(socket)

    async def act(self) -> float:
        self._pulses = self._pulses or [asyncio.create_task(self._pulse(s)) for s in self._sockets]
        frame = next(frame for frame in self._frames if frame.offers)
        offer = self._rng.choice([o for o in frame.offers if o.action["type"] != "appeal"])
        action = self._answer(frame) if offer.action["type"] == "answer" else offer.action
        key = self._rng.randbytes(16).hex()
        submission = {"id": key, "seq": frame.seq, "seat": offer.seat, "action": action}
        sent_at = time.perf_counter()
        await self._send(offer.seat, json.encode(submission))
        updates = [await _next_frame(socket) for socket in self._sockets]
        seconds = time.perf_counter() - sent_at
        self._frames = [_FRAME.decode(update) for update in updates]
        assert all(new.seq == frame.seq + 1 for new in self._frames)
        self.update_bytes = len(updates[0])
        return seconds

    async def _send(self, seat: int, submission: bytes) -> None:
        await self._sockets[seat].send(submission, text=True)

    def _answer(self, frame: _Frame) -> dict[str, Any]:
        card = json.decode(frame.view)["phase"]["card"]
        asked = cards()[card["text"], card["lat"], card["lon"]]
        knows = self._rng.random() < 0.5
        meant = asked if knows else self._rng.choice(whereabouts_questions())
        parts = [part.names[0].lower() for part in meant.parts]
        return {"type": "answer", "parts": parts[: len(card["labels"])]}

    async def _pulse(self, socket: ClientConnection) -> None:
        await asyncio.sleep(self._rng.uniform(0, _PULSE_SECONDS))
        while True:
            await socket.send(b'"pulse"', text=True)
            await asyncio.sleep(_PULSE_SECONDS)

    async def leave(self) -> None:
        for pulse in self._pulses:
            if not pulse.cancel():
                pulse.result()  # It failed, so the figures would flatter the server.
        for socket in self._sockets:
            await socket.close()


class ByHttp(OverSockets):
    """Actions go as requests, which the page falls back on."""

    async def _connect(self) -> None:
        await super()._connect()
        self._lines = [Http(self._port) for _ in self._tokens]

    async def _send(self, seat: int, submission: bytes) -> None:
        path = f"{self._path}/actions"
        await self._lines[seat].send("POST", path, submission, self._tokens[seat])

    async def leave(self) -> None:
        for line in self._lines:
            line.close()
        await super().leave()
