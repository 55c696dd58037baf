"""The flag in an open question, with nothing about it that names its country."""

import asyncio
import re

from starlette.responses import Response

from mapnight.server.pages import STATIC

_SVG_ID = re.compile(rb"""(\b(?:id|class)="|href="#|url\(#)([^")]+)""")


async def flag_picture(country: str) -> Response:
    """Sent as bare bytes, so that no address or header names the country."""
    picture = await asyncio.to_thread((STATIC / "flags" / f"{country.lower()}.svg").read_bytes)
    headers = {"Cache-Control": "no-store"}
    return Response(_with_plain_ids(picture), headers=headers, media_type="image/svg+xml")


def _with_plain_ids(svg: bytes) -> bytes:
    """The flags' own ids and classes start with their country's code."""
    numbers: dict[bytes, int] = {}

    def renumber(found: re.Match[bytes]) -> bytes:
        return b"%bn%d" % (found[1], numbers.setdefault(found[2], len(numbers)))

    return _SVG_ID.sub(renumber, svg)
