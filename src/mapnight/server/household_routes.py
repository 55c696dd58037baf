"""A household's saved games, passports and flagged questions."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mapnight.rooms.errors import NotAllowedError
from mapnight.rooms.household import Flagged, Passport, Summary
from mapnight.server.door import cached_room
from mapnight.server.visitors import house_of, household_of
from mapnight.server.wire import answer, body_of


class Home(Struct, frozen=True):
    unfinished: list[Summary]
    finished: list[Summary]
    passports: list[Passport]
    flagged: list[Flagged]


class Holder(Struct, frozen=True):
    player: str


async def show(request: Request) -> Response:
    household = household_of(request)
    return answer(
        Home(
            unfinished=await household.rooms(finished=False),
            finished=await household.rooms(finished=True),
            passports=await household.passports(),
            flagged=await household.flagged(),
        )
    )


async def put_away(request: Request) -> Response:
    room = (await cached_room(request, None)).room
    if room.household != household_of(request).name:
        raise NotAllowedError("Only the household that opened a room can put it away.")
    await house_of(request).store.unlist(room.code)
    return await show(request)


async def delete_passport(request: Request) -> Response:
    holder = await body_of(request, Holder)
    await household_of(request).delete_passport(holder.player)
    return await show(request)


async def restore_question(request: Request) -> Response:
    await household_of(request).restore(request.path_params["key"])
    return await show(request)


ROUTES = [
    Route("/api/household", show),
    Route("/api/household/rooms/{code}", put_away, methods=["DELETE"]),
    Route("/api/household/passport", delete_passport, methods=["DELETE"]),
    Route("/api/household/flagged/{key}", restore_question, methods=["DELETE"]),
]
