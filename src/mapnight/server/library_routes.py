"""A household's own decks and maps."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Raw, Struct, json, msgpack
from msgspec.structs import replace

from mapnight.atlas.maps.map import Map
from mapnight.files.limits import LARGEST_FILE, TOO_BIG
from mapnight.games.hideout.maps import Sheet
from mapnight.games.own import OWN
from mapnight.library import editing, sharing
from mapnight.library.apart import Worker
from mapnight.library.copies import stored_copy
from mapnight.library.errors import MissingItemError, UnusableError
from mapnight.library.items import Contents, Import, Item
from mapnight.library.reading import READING
from mapnight.library.shelves import Library
from mapnight.quiz.question import Question
from mapnight.rooms.errors import TooLargeError
from mapnight.server.visitors import house_of, household_of
from mapnight.server.wire import answer, body_of

router = APIRouter(prefix="/api")

_worker = Worker(READING)
_editing = asyncio.Lock()
# Compressing megabytes would hold up every room.
_AS_IT_IS = {"Cache-Control": "no-store", "Content-Encoding": "identity"}


class Opened(Struct, frozen=True):
    item: Item
    contents: Contents[Question]


class Naming(Struct, frozen=True, forbid_unknown_fields=True):
    name: str


class QuestionEdit(Struct, frozen=True, forbid_unknown_fields=True):
    revision: int
    index: Annotated[int, Meta(ge=0)] | None
    """None adds a question."""
    draft: editing.Draft | None
    """None removes one."""


class Edited(Struct, frozen=True):
    item: Item
    question: Question | None


class PlacesEdit(Struct, frozen=True, forbid_unknown_fields=True):
    revision: int
    places: list[editing.Pin]


def _library(request: Request) -> Library:
    return Library(house_of(request).store, household_of(request).name)


@router.get("/library")
async def list_items(request: Request) -> Response:
    return answer(await _library(request).items())


@router.post("/library")
async def start_deck(request: Request) -> Response:
    naming = await body_of(request, Naming)
    return answer(await _library(request).add(naming.name), 201)


@router.post("/library/files/{kind}")
async def upload(request: Request, kind: Literal["deck", "map"], name: str = "") -> Response:
    library = _library(request)
    await library.require_room()
    read = await _worker.do(kind, lambda: _file_in(request))
    return answer(await library.add(name, msgpack.decode(read, type=Import)), 201)


async def _file_in(request: Request) -> bytes:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > LARGEST_FILE:
            raise TooLargeError(TOO_BIG)
    return bytes(content)


@router.get("/library/templates/{kind}.csv")
async def template(kind: Literal["deck", "map"]) -> Response:
    return Response(sharing.template(kind), media_type="text/csv")


@router.get("/library/{item_id}")
async def open_item(request: Request, item_id: str) -> Response:
    library = _library(request)
    item = await library.item(item_id)
    opened = {"item": item, "contents": Raw(await library.encoded(item, "contents"))}
    return Response(json.encode(opened), headers=_AS_IT_IS, media_type="application/json")


@router.get("/library/{item_id}/export")
async def export(request: Request, item_id: str) -> Response:
    library = _library(request)
    item = await library.item(item_id)
    if not item.count:
        raise UnusableError(f"{item.name} is empty. Add to it first.")
    if item.kind == "deck":
        table = await _worker.do("export", lambda: library.encoded(item, "contents"))
    elif item.kind == "map":
        table = await library.encoded(item, "table")
    else:
        sheet = (await library.contents(item)).map
        assert sheet is not None
        return Response(sharing.picture_file(sheet), 200, _AS_IT_IS, "application/json")
    return Response(table, headers=_AS_IT_IS, media_type="text/csv")


@router.put("/library/{item_id}/name")
async def rename(request: Request, item_id: str) -> Response:
    library, naming = _library(request), await body_of(request, Naming)
    async with _editing:
        return answer(await library.rename(await library.item(item_id), naming.name))


@router.post("/library/{item_id}/questions")
async def edit_question(request: Request, item_id: str) -> Response:
    library, edit = _library(request), await body_of(request, QuestionEdit)
    async with _editing:
        item = await library.unchanged(item_id, edit.revision)
        before = await library.contents(item)
        after = await asyncio.to_thread(editing.with_question, before, edit.index, edit.draft)
        item = await library.change(item, after)
    saved = edit.draft and after.questions[-1 if edit.index is None else edit.index]
    return answer(Edited(item, json.decode(saved, type=Question) if saved else None))


@router.put("/library/{item_id}/places")
async def edit_places(request: Request, item_id: str) -> Response:
    library, edit = _library(request), await body_of(request, PlacesEdit)
    async with _editing:
        item = await library.unchanged(item_id, edit.revision)
        contents = await library.contents(item)
        pinned = editing.with_pins(contents.map, edit.places)
        return answer(await library.change(item, replace(contents, map=pinned)))


@router.delete("/library/{item_id}")
async def delete(request: Request, item_id: str) -> Response:
    library = _library(request)
    async with _editing:
        await library.delete(await library.item(item_id))
    return await list_items(request)


@router.get(f"/games/hideout/maps/{OWN}{{digest}}")
async def played_map(request: Request, digest: str) -> Response:
    """Beside the built-in maps' pictures. Only a room's view gives out the digest."""
    copy = await stored_copy(house_of(request).store, f"{OWN}{digest}")
    return _picture_of(copy.map, "private, max-age=31536000, immutable")


@router.get(f"/games/hideout/thumbnails/{OWN}{{tail}}")
async def thumbnail(request: Request, tail: str) -> Response:
    library = _library(request)
    contents = await library.contents(await library.item(f"{OWN}{tail}"))
    return _picture_of(contents.map, "no-store")


def _picture_of(sheet: Map | None, caching: str) -> Response:
    if sheet is None:
        raise MissingItemError("That is a deck, not a map. Check the address.")
    picture = json.encode(Sheet(sheet.width, sheet.height, sheet.picture))
    return Response(picture, 200, _AS_IT_IS | {"Cache-Control": caching}, "application/json")
