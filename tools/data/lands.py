"""The world's land, by country and group."""

from collections import defaultdict
from functools import cache

import shapely
from shapely import MultiPolygon, Point, Polygon
from shapely.geometry.base import BaseGeometry

from mapnight.atlas.groups import Group
from mapnight.atlas.maps.paths import polygons
from tools.data.corrections import Transfer, corrections
from tools.data.sources import geonames, natural_earth

Land = tuple[str, Group]

CONTINENT_GROUPS = {
    "AF": Group.AFR,
    "AN": Group.AAO,
    "AS": Group.ASI,
    "EU": Group.EUR,
    "NA": Group.NA,
    "OC": Group.AAO,
    "SA": Group.SAC,
}


@cache
def main_groups() -> dict[str, Group]:
    groups = {row["iso"]: CONTINENT_GROUPS[row["continentcode"]] for row in geonames("countries")}
    for amendment in corrections().country:
        if amendment.field == "group":
            groups |= {code: Group(group) for code, group in amendment.values.items()}
    return groups


@cache
def lands(scale: str = "10m") -> dict[Land, BaseGeometry]:
    pieces: dict[str, list[Polygon]] = defaultdict(list)
    for row, geometry in natural_earth(f"{scale}_admin_0_countries"):
        has_iso_code = row["iso_a2_eh"] != "-99"
        pieces[row["iso_a2_eh" if has_iso_code else "adm0_a3"]] += polygons(geometry)

    found: dict[Land, list[Polygon]] = defaultdict(list)
    for transfer in corrections().transfer:
        pieces[transfer.country], moved = _divide(pieces[transfer.country], transfer)
        code = transfer.to or transfer.country
        found[code, transfer.group or main_groups()[code]] += moved
    for code, remaining in pieces.items():
        # What still has no ISO code is a reef or a sliver that nobody holds.
        if code in main_groups():
            found[code, main_groups()[code]] += remaining
    return {land: shapely.union_all(found[land]) for land in sorted(found) if found[land]}


def largest(geometry: BaseGeometry) -> Polygon:
    return max(polygons(geometry), key=lambda polygon: polygon.area)


def heart(geometry: BaseGeometry) -> Point:
    """The point deepest inside the largest part."""
    radius = shapely.maximum_inscribed_circle(largest(geometry))
    return Point(radius.coords[0])


@cache
def groups_of(code: str) -> tuple[Group, ...]:
    main = main_groups()[code]
    return (main, *(group for country, group in lands() if country == code and group != main))


def group_at(code: str, point: Point) -> Group:
    if len(groups_of(code)) == 1:
        return main_groups()[code]
    return min(groups_of(code), key=lambda group: lands()[code, group].distance(point))


def nearest_land(point: Point) -> Land:
    return list(lands())[int(_land_index().nearest(point))]


def lands_touching(geometry: BaseGeometry) -> list[Land]:
    keys = list(lands())
    return sorted(keys[index] for index in _land_index().query(geometry, predicate="intersects"))


@cache
def _land_index() -> shapely.STRtree:
    return shapely.STRtree(list(lands().values()))


def _divide(pieces: list[Polygon], transfer: Transfer) -> tuple[list[Polygon], list[Polygon]]:
    """What stays, and what moves."""
    if transfer.cut:
        whole, area = MultiPolygon(pieces), Polygon(transfer.cut)
        return polygons(whole - area), polygons(whole & area)
    if transfer.islands:
        box = shapely.box(*transfer.islands)
        moved = [piece for piece in pieces if box.contains(piece.centroid)]
        return [piece for piece in pieces if not box.contains(piece.centroid)], moved
    return [], pieces
