"""Who is asking, and of which server."""

import secrets

from starlette.requests import HTTPConnection, Request

from mapnight.rooms import errors
from mapnight.rooms.house import House
from mapnight.rooms.household import THIS_MACHINE, Household
from mapnight.rooms.keys import fingerprint
from mapnight.server.site import Site, is_loopback

_PROXY_HEADERS = {b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip"}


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
