"""Outlines fine enough to fill a screen, with x as longitude and y as latitude, cut at 180°."""

from functools import cache
from importlib.resources import files

import shapely
from msgspec import Struct
from msgspec.json import Decoder
from shapely.geometry.base import BaseGeometry

from mapnight.atlas.groups import Group


class Outline(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A state, or as much of a country as lies in one group."""

    country: str
    group: Group
    state: str | None = None
    wkt: str


@cache
def country_outline(code: str, group: Group | None = None) -> BaseGeometry:
    """A whole country, or only its part in one group: the United States without Hawaii, say."""
    parts = [
        shapely.from_wkt(outline.wkt)
        for outline in _outlines()
        if outline.country == code and outline.state is None and group in (None, outline.group)
    ]
    if not parts:
        where = f" in {group}" if group else ""
        raise KeyError(f"The atlas has no country with the code {code!r}{where}.")
    return parts[0] if len(parts) == 1 else shapely.union_all(parts)


def all_land() -> list[BaseGeometry]:
    return [shapely.from_wkt(outline.wkt) for outline in _outlines() if outline.state is None]


@cache
def state_outline(country: str, name: str) -> BaseGeometry:
    for outline in _outlines():
        if (outline.country, outline.state) == (country, name):
            return shapely.from_wkt(outline.wkt)
    raise KeyError(f"The atlas has no state named {name!r} in {country!r}.")


@cache
def _outlines() -> list[Outline]:
    lines = (files("mapnight") / "data" / "shapes" / "outlines.jsonl").read_bytes()
    return Decoder(Outline).decode_lines(lines)
