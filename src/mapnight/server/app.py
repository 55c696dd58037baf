"""The routes, put together."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.telemetry import TelemetryConfig

from mapnight.quiz.judge import warm_up
from mapnight.quiz.whereabouts import whereabouts_questions
from mapnight.quiz.written import QuestionFileError
from mapnight.rooms.house import House
from mapnight.server import (
    household_routes,
    library_routes,
    live_route,
    print_route,
    reference_routes,
    room_routes,
)
from mapnight.server.guards import SameSiteOnly
from mapnight.server.limits import Tallies
from mapnight.server.pages import add_pages
from mapnight.server.rationing import Rationing
from mapnight.server.refusals import add_refusals
from mapnight.server.site import Site

_WORTH_COMPRESSING = 8_000
_NO_TELEMETRY: TelemetryConfig = {
    "tracing": False,
    "metrics": False,
    "logs": False,
    "auto_configure": False,
}


def create_app(house: House, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        warming = asyncio.create_task(asyncio.to_thread(_warm_up))
        house.caretaker.begin()
        yield
        await house.close()
        await warming

    # The generated API pages would load their scripts from the internet.
    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry=_NO_TELEMETRY)
    app.router.routes += room_routes.FREQUENT
    app.state.house = house
    app.state.site = site
    app.state.tallies = Tallies(site.classes)
    for routes in (
        room_routes,
        live_route,
        household_routes,
        library_routes,
        print_route,
        reference_routes,
    ):
        app.include_router(routes.router)
    add_pages(app)
    add_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=_WORTH_COMPRESSING, compresslevel=6)
    app.add_middleware(Rationing, tallies=app.state.tallies)
    app.add_middleware(SameSiteOnly, site=site)
    return app


def _warm_up() -> None:
    """While the first page loads, so that the first question doesn't have to wait."""
    try:
        whereabouts_questions()
    except QuestionFileError as error:
        logging.getLogger(__name__).warning("Whereabouts can't be played. %s", error)
    warm_up()
    # The deck and the atlas are here to stay, and searching them for garbage stalls every room.
    gc.freeze()
