"""Reads a map file. Its format is told from what is in it, not from its name."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from mapnight.atlas.maps.landmarks import Landmark
from mapnight.atlas.reading import geojson, gpx, kml, sheets
from mapnight.atlas.reading.degrees import off_globe_reason, on_globe
from mapnight.atlas.reading.doubts import refuse_if_off_globe, swap_warning
from mapnight.atlas.reading.entries import Entry
from mapnight.atlas.reading.fields import facts_of, name_headings
from mapnight.files import separated
from mapnight.files.archives import Archive, is_archive
from mapnight.files.decoding import decode
from mapnight.files.json_text import is_json
from mapnight.files.limits import MOST_ROWS, check_rows, check_size
from mapnight.files.plain import plain
from mapnight.files.problems import Problem, Problems, RowError, UnreadableError, quoted
from mapnight.files.workbooks import headed_sheet, read_sheets
from mapnight.files.xml_text import is_xml, read_xml

LONGEST_NAME = 300
_SPILL_DEGREES = 10
"""Outlines are often drawn a little past the 180th meridian."""


class MapReading(NamedTuple):
    places: Sequence[Landmark]
    areas: Sequence[BaseGeometry]
    problems: Sequence[Problem]


def read_map(content: bytes) -> MapReading:
    """Never raises: a file that can't be used has no places, and its first problem says why."""
    problems = Problems()
    try:
        check_size(content)
        entries = list(islice(_entries(content, problems), MOST_ROWS + 1))
        check_rows(len(entries))
        places, areas = _places(entries, problems) if entries else ([], [])
    except UnreadableError as error:
        return MapReading((), (), (error.problem,))
    if not places and not problems.in_order():
        problems.note(None, "The file has no places. Add some, each with a name and a position.")
    return MapReading(places, areas, problems.in_order())


def _entries(content: bytes, problems: Problems) -> Iterable[Entry]:
    if is_archive(content):
        archive = Archive(content)
        documents = [name for name in archive.names if name.lower().endswith(".kml")]
        if not documents:
            return _workbook_entries(archive, problems)
        content = archive.read(min(documents, key=lambda name: name.count("/")))
    text = decode(content, problems)
    if is_json(text):
        return geojson.read_entries(text, problems)
    if is_xml(text):
        return _xml_entries(text, problems)
    lines = text.split("\n")
    table = separated.headed_table(lines, sheets.is_header)
    if table is None:
        separator = separated.likeliest_separator(lines)
        table = sheets.guessed_table(separated.split_rows(lines, separator), problems)
    return sheets.read_entries(table, problems)


def _workbook_entries(archive: Archive, problems: Problems) -> Iterable[Entry]:
    book = read_sheets(archive)
    table = headed_sheet(book, sheets.is_header, problems)
    table = table or sheets.guessed_table(max(book.values(), key=len), problems)
    return sheets.read_entries(table, problems)


def _xml_entries(text: str, problems: Problems) -> Iterable[Entry]:
    root = read_xml(text)
    if root.tag == "gpx":
        return gpx.read_entries(root, problems)
    if root.tag in ("kml", "document"):
        return kml.read_entries(root, problems)
    raise UnreadableError(f"This is {quoted(root.tag)} XML. Export the map as KML, GPX or GeoJSON.")


def _places(entries: list[Entry], problems: Problems) -> tuple[list[Landmark], list[BaseGeometry]]:
    refuse_if_off_globe([entry.position for entry in entries])
    titles = name_headings([entry.fields for entry in entries], problems)
    names, usable = [], []
    for entry in entries:
        with problems.at(entry.line):
            names.append(_checked_name(entry, titles, problems))
            usable.append(entry)
    if usable and (warning := swap_warning(names, [entry.position for entry in usable])):
        problems.note(None, warning)
    facts = facts_of([entry.fields for entry in usable], titles, problems)
    places = [
        Landmark(name, *entry.position, facts=known)
        for name, entry, known in zip(names, usable, facts, strict=True)
    ]
    return places, [entry.area for entry in usable if entry.area]


def _checked_name(entry: Entry, titles: Sequence[str], problems: Problems) -> str:
    name = next(filter(None, (plain(entry.fields.get(title, "")) for title in titles)), "")
    if not name:
        raise RowError("This place has no name. Give it one.")
    if len(name) > LONGEST_NAME:
        raise RowError(f"The name {quoted(name)} is over {LONGEST_NAME} characters. Shorten it.")
    if not on_globe(*entry.position):
        raise RowError(off_globe_reason(*entry.position))
    if entry.area:
        west, south, east, north = entry.area.bounds
        if max(-south, north) > 90.001 or max(-west, east) > 180 + _SPILL_DEGREES:
            raise RowError(f"The outline of {quoted(name)} runs off the globe. Correct it.")
    if entry.position == (0, 0):
        problems.note(
            entry.line,
            f"{quoted(name)} is at 0, 0, in the Atlantic, which often stands for “unknown”. "
            "Correct it, or delete it.",
        )
    return name
