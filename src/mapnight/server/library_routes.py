"""A household's own decks and maps."""

import asyncio
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, json, msgpack
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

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
from mapnight.rooms.errors import InvalidError, TooLargeError
from mapnight.server.visitors import house_of, household_of
from mapnight.server.wire import answer, body_of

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


async def _item(request: Request) -> Item:
    return await _library(request).item(request.path_params["item"])


def _kind(request: Request) -> Literal["deck", "map"]:
    kind: Literal["deck", "map"] = request.path_params["kind"]
    if kind not in ("deck", "map"):
        raise InvalidError("The library holds two kinds of file. Ask for deck or map.")
    return kind


async def list_items(request: Request) -> Response:
    return answer(await _library(request).items())


async def start_deck(request: Request) -> Response:
    naming = await body_of(request, Naming)
    return answer(await _library(request).add(naming.name), 201)


async def upload(request: Request) -> Response:
    library, kind = _library(request), _kind(request)
    await library.require_room()
    read = await _worker.do(kind, lambda: _file_in(request))
    name = request.query_params.get("name", "")
    return answer(await library.add(name, msgpack.decode(read, type=Import)), 201)


async def _file_in(request: Request) -> bytes:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > LARGEST_FILE:
            raise TooLargeError(TOO_BIG)
    return bytes(content)


async def template(request: Request) -> Response:
    return Response(sharing.template(_kind(request)), media_type="text/csv")


async def open_item(request: Request) -> Response:
    library = _library(request)
    item = await _item(request)
    opened = {"item": item, "contents": Raw(await library.encoded(item, "contents"))}
    return Response(json.encode(opened), headers=_AS_IT_IS, media_type="application/json")


async def export(request: Request) -> Response:
    library = _library(request)
    item = await _item(request)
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


async def rename(request: Request) -> Response:
    library, naming = _library(request), await body_of(request, Naming)
    async with _editing:
        return answer(await library.rename(await _item(request), naming.name))


async def edit_question(request: Request) -> Response:
    library, edit = _library(request), await body_of(request, QuestionEdit)
    async with _editing:
        item = await library.unchanged(request.path_params["item"], edit.revision)
        before = await library.contents(item)
        after = await asyncio.to_thread(editing.with_question, before, edit.index, edit.draft)
        item = await library.change(item, after)
    saved = edit.draft and after.questions[-1 if edit.index is None else edit.index]
    return answer(Edited(item, json.decode(saved, type=Question) if saved else None))


async def edit_places(request: Request) -> Response:
    library, edit = _library(request), await body_of(request, PlacesEdit)
    async with _editing:
        item = await library.unchanged(request.path_params["item"], edit.revision)
        contents = await library.contents(item)
        pinned = editing.with_pins(contents.map, edit.places)
        return answer(await library.change(item, replace(contents, map=pinned)))


async def delete(request: Request) -> Response:
    library = _library(request)
    async with _editing:
        await library.delete(await _item(request))
    return await list_items(request)


async def played_map(request: Request) -> Response:
    """Beside the built-in maps' pictures. Only a room's view gives out the digest."""
    copy = await stored_copy(house_of(request).store, OWN + request.path_params["digest"])
    return _picture_of(copy.map, "private, max-age=31536000, immutable")


async def thumbnail(request: Request) -> Response:
    library = _library(request)
    contents = await library.contents(await library.item(OWN + request.path_params["tail"]))
    return _picture_of(contents.map, "no-store")


def _picture_of(sheet: Map | None, caching: str) -> Response:
    if sheet is None:
        raise MissingItemError("That is a deck, not a map. Check the address.")
    picture = json.encode(Sheet(sheet.width, sheet.height, sheet.picture))
    return Response(picture, 200, _AS_IT_IS | {"Cache-Control": caching}, "application/json")


ROUTES = [
    Route("/api/library", list_items),
    Route("/api/library", start_deck, methods=["POST"]),
    Route("/api/library/files/{kind}", upload, methods=["POST"]),
    Route("/api/library/templates/{kind}.csv", template),
    Route("/api/library/{item}", open_item),
    Route("/api/library/{item}/export", export),
    Route("/api/library/{item}/name", rename, methods=["PUT"]),
    Route("/api/library/{item}/questions", edit_question, methods=["POST"]),
    Route("/api/library/{item}/places", edit_places, methods=["PUT"]),
    Route("/api/library/{item}", delete, methods=["DELETE"]),
    Route(f"/api/games/hideout/maps/{OWN}{{digest}}", played_map),
    Route(f"/api/games/hideout/thumbnails/{OWN}{{tail}}", thumbnail),
]
