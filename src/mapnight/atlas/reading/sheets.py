"""Places in a table, one to a row."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mapnight.atlas.distance import Position
from mapnight.atlas.reading.degrees import LATITUDE, LONGITUDE, read_degrees, read_pair
from mapnight.atlas.reading.doubts import PROJECTED
from mapnight.atlas.reading.entries import NO_POSITION, Entry, corner, entry_of
from mapnight.atlas.reading.split_angles import refuse_if_split
from mapnight.files.limits import DEEPEST_NESTING
from mapnight.files.plain import keyword
from mapnight.files.problems import Problems, RowError, UnreadableError, quoted
from mapnight.files.tables import HEADER_SEARCH, Row, Table, first_wide_row, headings

_BOTH = re.compile(
    r"(\w+ )?(coordinates?|coords?|gps|wkt|geometry|geom|geo ?point( 2 d)?|geolocation)"
    r"|lat(itude)? ?(and )?(lon|lng|long|longitude)|(lon|lng|long|longitude) ?(and )?lat(itude)?"
)
_PERHAPS_BOTH = ("location", "position", "point")
_ADDRESS = re.compile(r"\b(address|adresse|street|post ?code|postal|zip|city|town)\b")
_GRID = re.compile(r"\b(eastings?|northings?|utm|grid ref\w*)\b")
_WKT = re.compile(r"(MULTI)?(POINT|LINESTRING|POLYGON)|GEOMETRYCOLLECTION", re.IGNORECASE)
_ADD_COLUMNS = "Put the headings name, latitude and longitude above their columns."


def is_header(names: Sequence[str]) -> bool:
    lat, lon = _column(names, LATITUDE), _column(names, LONGITUDE)
    if lat is not None and lon is not None and lat != lon:
        return True
    return _column(names, _BOTH) is not None and sum(map(bool, names)) > 1


def read_entries(table: Table, problems: Problems) -> Iterator[Entry]:
    names = headings(table.header)
    lat, lon = _column(names, LATITUDE), _column(names, LONGITUDE)
    both = _column(names, _BOTH) if lat is None or lon is None or lat == lon else None
    if both is None and lat is not None and lon is not None:
        refuse_if_split(table, lat, lon)
    longitude_first = bool(re.search("(lon|lng).*lat", keyword(table.header.cell(both))))
    others: dict[str, int] = {}
    for column, title in enumerate(table.header.cells):
        if column not in (lat, lon, both):
            others.setdefault(title, column)
    for row in table.sound_rows(problems):
        fields = {title: row.cell(column) for title, column in others.items()}
        with problems.at(row.line):
            if both is None:
                north = read_degrees(row.cell(lat), "latitude")
                east = read_degrees(row.cell(lon), "longitude")
                yield Entry(row.line, fields, Position(north, east))
            elif _WKT.match(row.cell(both)):
                yield entry_of(row.line, fields, _shapes(row.cell(both)))
            else:
                position = read_pair(row.cell(both), longitude_first=longitude_first)
                yield Entry(row.line, fields, position)


def guessed_table(rows: Sequence[Row], problems: Problems) -> Table:
    """For rows with no header that names the coordinates. Only the obvious is guessed."""
    first = first_wide_row(rows)
    body = [row for row in rows if row.line >= first.line]
    numbers = {column: value for column, cell in enumerate(first.cells) if (value := _number(cell))}
    if not numbers:
        return _with_vague_heading(first, body[1:])
    if sum(abs(value) > 10_000 for value in numbers.values()) >= 2:
        raise UnreadableError(f"There is no header. {PROJECTED} {_ADD_COLUMNS}", first.line)
    if len(numbers) != 2:
        raise UnreadableError(
            f"There is no header to say which columns hold the coordinates. {_ADD_COLUMNS}",
            first.line,
        )
    titles = dict(zip(numbers, ("latitude", "longitude"), strict=True))
    words = [column for column, cell in enumerate(first.cells) if cell and column not in numbers]
    titles |= dict.fromkeys(words[:1], "name")
    problems.note(
        first.line,
        "There is no header, so the first number was taken as latitude and the second as "
        f"longitude. If that is wrong: {_ADD_COLUMNS.lower()}",
    )
    return Table(Row(0, [titles.get(column, "") for column in range(len(first.cells))]), body)


def _with_vague_heading(header: Row, body: list[Row]) -> Table:
    names = headings(header)
    for column, name in enumerate(names):
        cells = [row.cell(column) for row in body[:HEADER_SEARCH]]
        if name in _PERHAPS_BOTH and 2 * sum(map(_is_pair, cells)) > len(cells):
            titles = [*header.cells[:column], "coordinates", *header.cells[column + 1 :]]
            return Table(Row(header.line, titles), body)
    raise UnreadableError(_why_no_coordinates(header), header.line)


def _why_no_coordinates(header: Row) -> str:
    names = headings(header)
    if any(_GRID.search(name) for name in names):
        return PROJECTED
    for pattern, missing in ((LATITUDE, "longitude"), (LONGITUDE, "latitude")):
        if _column(names, pattern) is not None:
            return f"There is no {missing} column. Add one, headed {missing}."
    if any(_ADDRESS.search(name) for name in names):
        return (
            "The file has addresses but no coordinates, and addresses are not looked up. Add "
            "latitude and longitude columns, or use a picture of the map and click its places."
        )
    found = quoted(", ".join(filter(None, header.cells)))
    return (
        f"No column is headed latitude or longitude: the file begins {found}. {_ADD_COLUMNS} "
        "With no coordinates, use a picture of the map and click its places."
    )


def _column(names: Sequence[str], pattern: re.Pattern[str]) -> int | None:
    """A word beats a bare X or Y, which may be on another grid; a short heading beats a long."""
    matching = [column for column, name in enumerate(names) if pattern.fullmatch(name)]

    def doubt(column: int) -> tuple[bool, int]:
        words = names[column].split()
        return "x" in words or "y" in words, len(words)

    return min(matching, key=doubt, default=None)


def _number(cell: str) -> float | None:
    for axis in ("latitude", "longitude"):
        try:
            return read_degrees(cell, axis)
        except RowError:
            continue
    return None


def _is_pair(cell: str) -> bool:
    try:
        return bool(_WKT.match(cell) or read_pair(cell))
    except RowError:
        return False


def _shapes(wkt: str) -> list[BaseGeometry]:
    if wkt.upper().count("COLLECTION") > DEEPEST_NESTING:
        raise RowError(NO_POSITION)
    try:
        with np.errstate(all="ignore"):
            shape = shapely.from_wkt(wkt)
    except (shapely.errors.ShapelyError, NotImplementedError, UnicodeError) as error:
        raise RowError(f"The shape {quoted(wkt)} isn't valid WKT. Export it again.") from error
    for lon, lat in shapely.get_coordinates(shape).tolist():
        corner(lon, lat)
    return list(shapely.get_parts(shapely.get_parts(shapely.force_2d(shape))))
