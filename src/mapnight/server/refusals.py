"""How each kind of refusal is answered."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.requests import ClientDisconnect

from mapnight.library.errors import BusyError, MissingItemError, StaleEditError, UnusableError
from mapnight.quiz.written import QuestionFileError
from mapnight.rooms import errors
from mapnight.server.wire import answer
from mapnight.store.errors import StoreError, UnreadableRoomError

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


def status_of(error: Exception) -> int:
    return next(STATUS[kind] for kind in type(error).__mro__ if kind in STATUS)


def add_refusals(app: FastAPI) -> None:
    for error in STATUS:
        app.add_exception_handler(error, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse_address)
    app.add_exception_handler(ClientDisconnect, _refuse_half)


async def _refuse(_: Request, error: Exception) -> Response:
    return answer({"detail": str(error)}, status_of(error))


async def _refuse_half(_request: Request, _error: Exception) -> Response:
    return answer({"detail": "That request broke off. Send it again."}, 400)


async def _refuse_address(_request: Request, _error: Exception) -> Response:
    return answer({"detail": "Part of that address is missing or wrong. See docs/api.md."}, 422)
