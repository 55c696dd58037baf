"""The bare names of cities and provinces, so that the judge takes none for a misspelling."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA
from shapely import Point, STRtree
from shapely.geometry.base import BaseGeometry

from mapnight.atlas.gazetteer import cities, features, states
from mapnight.quiz.judge.names import Name
from mapnight.quiz.whereabouts import whereabouts_questions
from tools.data.sources import geonames, natural_earth

SMALLEST_POPULATION = 15_000
"""docs/judge.md has the measurements behind this."""
SAME_PLACE_DEGREES = 0.3
SAME_NAME_EDITS = 2


class Named(NamedTuple):
    spelling: str
    shape: BaseGeometry


def build_elsewhere(smallest: int = SMALLEST_POPULATION) -> list[str]:
    """Leaves out a known place's own name in another spelling, such as Brugge for Bruges."""
    known = list(_known())
    tree = STRtree([place.shape for place in known])
    spellings = set()
    for place in (*_towns(smallest), *_provinces()):
        nearby = (known[i] for i in tree.query(place.shape.buffer(SAME_PLACE_DEGREES, 1)))
        if all(OSA.distance(place.spelling, one.spelling) > SAME_NAME_EDITS for one in nearby):
            spellings.add(place.spelling)
    return sorted(filter(str.isalpha, spellings))


def _towns(smallest: int) -> Iterator[Named]:
    for town in geonames("cities500"):
        if town["population"] >= smallest:
            yield _named(town["name"], Point(town["longitude"], town["latitude"]))


def _provinces() -> Iterator[Named]:
    for row, shape in natural_earth("10m_admin_1_states_provinces_lakes"):
        for name in {row["name"], row["name_en"]} - {None, ""}:
            yield _named(name, shape.envelope)


def _known() -> Iterator[Named]:
    for place in (*cities(), *features(), *states()):
        yield _named(place.name, Point(place.lon, place.lat))
    for card in whereabouts_questions():
        if card.source == "written" and card.lat is not None and card.lon is not None:
            yield from (_named(part.names[0], Point(card.lon, card.lat)) for part in card.parts)


def _named(name: str, shape: BaseGeometry) -> Named:
    return Named(Name.read(name).spelling, shape)
