"""Reading requests and writing answers."""

import secrets
from typing import Any

import msgspec
from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from mapnight.library.errors import BusyError, MissingItemError, StaleEditError, UnusableError
from mapnight.quiz.written import QuestionFileError
from mapnight.rooms import errors
from mapnight.rooms.change import decoder
from mapnight.rooms.frames import frame
from mapnight.rooms.house import House
from mapnight.rooms.household import THIS_MACHINE, Household
from mapnight.rooms.keys import fingerprint
from mapnight.rooms.log import Device
from mapnight.rooms.scene import Scene
from mapnight.server.site import Site, is_loopback
from mapnight.store.errors import StoreError, UnreadableRoomError

LARGEST_BODY = 64_000

STATUS: dict[type[Exception], int] = {
    errors.UnknownTokenError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.StaleActionError: 409,
    UnreadableRoomError: 410,
    errors.TooLargeError: 413,
    errors.InvalidError: 422,
    MissingItemError: 404,
    StaleEditError: 409,
    UnusableError: 422,
    BusyError: 429,
    errors.TooFastError: 429,
    StoreError: 503,
    QuestionFileError: 503,
}

_PROXY_HEADERS = {b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip"}


def status_of(error: Exception) -> int:
    return next(STATUS[kind] for kind in type(error).__mro__ if kind in STATUS)


def house_of(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def token_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise errors.UnknownTokenError('Send the token as "Authorization: Bearer TOKEN".')
    return token.strip()


def from_this_machine(connection: HTTPConnection) -> bool:
    if not _PROXY_HEADERS.isdisjoint(dict(connection.scope["headers"])):
        return False
    return connection.client is not None and is_loopback(connection.client.host)


def household_of(request: Request) -> Household:
    """The machine's own, or else the one named by a random key that the browser keeps."""
    # Behind a proxy that adds no header, every visitor would seem to sit at this machine.
    if from_this_machine(request) and not site_of(request).public_url:
        return Household(house_of(request).store, THIS_MACHINE)
    key = request.headers.get("x-household") or secrets.token_hex()
    return Household(house_of(request).store, fingerprint(key))


async def body_of(request: Request, kind: Any) -> Any:  # noqa: ANN401 - unions aren't types
    body = b""
    async for chunk in request.stream():
        body += chunk
        _check_size(body)
    return decoded(body, kind)


def decoded(message: bytes, kind: Any) -> Any:  # noqa: ANN401 - unions aren't types
    _check_size(message)
    try:
        return decoder(kind).decode(message)
    except msgspec.ValidationError as error:
        raise errors.InvalidError(f"Something is wrong with that request: {error}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise errors.InvalidError("That isn't JSON. Send one JSON object, in UTF-8.") from error


def _check_size(message: bytes) -> None:
    if len(message) > LARGEST_BODY:
        raise errors.TooLargeError(f"That is too large. Send at most {LARGEST_BODY // 1000} kB.")


def answer(value: object, status: int = 200) -> Response:
    body = value if isinstance(value, bytes) else msgspec.json.encode(value)
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


def answer_room(scene: Scene, device: Device | None) -> Response:
    return answer(frame(scene, device))
