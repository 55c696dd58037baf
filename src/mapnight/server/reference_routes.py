"""What is the same for every room: the atlas, games' public data, and the server's address."""

import asyncio
import io

import segno
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from mapnight.atlas.gazetteer import countries
from mapnight.atlas.groups import Group
from mapnight.games.registry import GAMES
from mapnight.rooms.errors import NotFoundError, TooLargeError
from mapnight.server.visitors import site_of
from mapnight.server.wire import answer

_LONGEST_LINK = 300
_CACHED = {"Cache-Control": "max-age=3600"}

router = APIRouter()


class CountryCard(Struct, frozen=True):
    code: str
    name: str
    groups: tuple[Group, ...]
    sovereign: bool
    has_flag: bool


@router.get("/healthz")
async def health() -> Response:
    return answer({"app": "mapnight"})


@router.get("/api/countries")
async def list_countries() -> Response:
    return answer(
        [
            CountryCard(each.code, each.name, each.groups, each.sovereign, each.has_flag)
            for each in countries().values()
        ]
    )


@router.get("/api/games/{name}/{path:path}")
async def game_resource(name: str, path: str) -> Response:
    found = await asyncio.to_thread(GAMES[name].resource, path) if name in GAMES else None
    if found is None:
        raise NotFoundError("That game has nothing at this address. Check its spelling.")
    return Response(found, headers=_CACHED, media_type="application/json")


@router.get("/api/addresses")
async def addresses(request: Request) -> Response:
    return answer(site_of(request).join_urls())


@router.get("/api/qr")
async def qr_code(link: str) -> Response:
    if len(link) > _LONGEST_LINK:
        raise TooLargeError(f"That link is too long. Use at most {_LONGEST_LINK} characters.")
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", omitsize=True, dark="#14283c", light="#fff")
    return Response(picture.getvalue(), headers=_CACHED, media_type="image/svg+xml")
