"""Opening, joining and playing in a room."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mapnight.rooms.afterwards import replay_views, results_csv
from mapnight.rooms.commands import Command
from mapnight.rooms.errors import NotFoundError
from mapnight.rooms.house import Booking
from mapnight.rooms.live import LiveRoom
from mapnight.rooms.log import Device
from mapnight.rooms.obeying import obey
from mapnight.rooms.play import Submission
from mapnight.rooms.room import required
from mapnight.rooms.seating import Arrival
from mapnight.server.door import Finder, cached_room, count_action, latest_room
from mapnight.server.flags import flag_picture
from mapnight.server.visitors import house_of, household_of, token_of
from mapnight.server.wire import answer, answer_room, body_of


async def _room(request: Request) -> LiveRoom:
    return await latest_room(request, token_of(request))


async def _visit(request: Request, find: Finder = latest_room) -> tuple[LiveRoom, Device | None]:
    token = token_of(request)
    live = await find(request, token)
    device = live.room.viewer(token)
    live.audience.hear(device)
    return live, device


async def _member(request: Request, find: Finder = latest_room) -> tuple[LiveRoom, Device]:
    live, device = await _visit(request, find)
    if request.method == "POST":
        count_action(request, live, device)
    return live, required(device)


async def act(request: Request) -> Response:
    live, device = await _member(request, cached_room)
    return answer_room(await live.act(device, await body_of(request, Submission)), device)


async def pulse(request: Request) -> Response:
    live, device = await _visit(request, cached_room)
    return answer(live.pulse(device))


async def open_room(request: Request) -> Response:
    booking = await body_of(request, Booking)
    code, token = await house_of(request).open(booking, household_of(request).name)
    return answer({"code": code, "token": token}, 201)


async def show(request: Request) -> Response:
    live, device = await _visit(request)
    return answer_room(live.scene, device)


async def sit(request: Request) -> Response:
    live = await _room(request)
    arrival = await body_of(request, Arrival)
    seat, token = await house_of(request).join(live, token_of(request), arrival)
    return answer({"seat": seat, "token": token}, 201)


async def start(request: Request) -> Response:
    live, device = await _member(request)
    return answer_room(await house_of(request).start(live, device), device)


async def command(request: Request) -> Response:
    live, device = await _member(request)
    given = await body_of(request, Command)
    scene = await live.commit(lambda scene: obey(scene, device, given, live.present()))
    return answer_room(scene, device)


async def hurry(request: Request) -> Response:
    live, device = await _member(request)
    live.turns.hurry()
    return answer_room(live.scene, device)


async def rematch(request: Request) -> Response:
    live, device = await _member(request)
    return answer_room(await house_of(request).rematch(live, device), device)


async def change_game(request: Request) -> Response:
    live, device = await _member(request)
    booking = await body_of(request, Booking)
    return answer_room(await house_of(request).change_game(live, device, booking), device)


async def resume(request: Request) -> Response:
    token = await house_of(request).resume(await _room(request), household_of(request).name)
    return answer({"token": token}, 201)


async def picture(request: Request) -> Response:
    room = (await _room(request)).room
    flag = room.state and room.game.flag(room.state)
    if not flag:
        raise NotFoundError("No question with a picture is open in this room.")
    return await flag_picture(flag)


async def replay(request: Request) -> Response:
    room = (await _room(request)).room
    room.require("over")
    stored = await house_of(request).store.entries(room.code)
    return answer(await asyncio.to_thread(replay_views, room.code, stored))


async def results(request: Request) -> Response:
    live, device = await _member(request)
    live.room.require_host(device)
    live.room.require("over")
    download = {"Content-Disposition": f'attachment; filename="results-{live.room.code}.csv"'}
    return Response(results_csv(live.room), headers=download, media_type="text/csv")


ROUTES = [
    # Routes are tried in order, and nearly every request is one of these two.
    Route("/api/rooms/{code}/actions", act, methods=["POST"]),
    Route("/api/rooms/{code}/pulse", pulse),
    Route("/api/rooms", open_room, methods=["POST"]),
    Route("/api/rooms/{code}", show),
    Route("/api/rooms/{code}/seats", sit, methods=["POST"]),
    Route("/api/rooms/{code}/start", start, methods=["POST"]),
    Route("/api/rooms/{code}/commands", command, methods=["POST"]),
    Route("/api/rooms/{code}/hurry", hurry, methods=["POST"]),
    Route("/api/rooms/{code}/rematch", rematch, methods=["POST"]),
    Route("/api/rooms/{code}/game", change_game, methods=["POST"]),
    Route("/api/rooms/{code}/resume", resume, methods=["POST"]),
    Route("/api/rooms/{code}/picture", picture),
    Route("/api/rooms/{code}/replay", replay),
    Route("/api/rooms/{code}/results.csv", results),
]
