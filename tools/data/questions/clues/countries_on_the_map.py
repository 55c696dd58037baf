"""Clues that give a country by where it lies: its neighbours, its seas, a line that crosses it."""

from collections.abc import Iterator

import shapely
from shapely import LineString, Point

from mapnight.atlas.distance import Position
from mapnight.atlas.places import Country
from tools.data.questions.clue import (
    Clue,
    among,
)
from tools.data.questions.geography import (
    mainland,
    shores,
    waters,
)
from tools.data.questions.known import (
    known_countries,
)
from tools.data.questions.neighbours import all_neighbours_named, neighbours, telling_neighbours
from tools.data.questions.ways import clear_start, signposts_for
from tools.data.questions.wording import (
    direction,
    how_far,
    noun_for,
    the,
)

LINES = {
    "the equator": LineString([(-180, 0), (180, 0)]),
    "the Tropic of Cancer": LineString([(-180, 23.44), (180, 23.44)]),
    "the Tropic of Capricorn": LineString([(-180, -23.44), (180, -23.44)]),
    "the Arctic Circle": LineString([(-180, 66.56), (180, 66.56)]),
    "the Greenwich meridian": LineString([(0, -60), (0, 60)]),
}
SHORTEST_CROSSING_DEGREES = 0.7


def by_borders(country: Country) -> Iterator[Clue]:
    others, names = neighbours(country), telling_neighbours(country)
    if names is None:
        return
    if len(others) == 1 and all_neighbours_named(country):
        phrasings = [
            f"The only land border of this {noun_for(country)} is with {the(others[0])}.",
            f"Just one other country touches this one on land: {the(others[0])}.",
        ]
        yield Clue("one neighbour", country, phrasings)
    elif len(others) > 1 and country.landlocked:
        inland = (other for other in known_countries() if other.landlocked)
        phrasings = [
            f"No ocean reaches this landlocked country, which borders {names}.",
            f"This landlocked country shares borders with {names}.",
            f"There is no ocean beach in this country, which touches {names}.",
        ]
        yield Clue("landlocked", country, phrasings, believable=among(inland))
    elif len(others) > 1:
        phrasings = [
            f"On a jigsaw map, this {noun_for(country)}’s piece fits against {names}.",
            f"You are hiking through a {noun_for(country)} that borders {names}.",
            f"You are in the {noun_for(country)} that touches {names}.",
        ]
        on_land = (other for other in known_countries() if other.borders)
        yield Clue("borders", country, phrasings, believable=among(on_land))


def by_coasts(country: Country) -> Iterator[Clue]:
    seas = [water for water in waters() if country in shores(water) and water.kind != "Strait"]
    seas.sort(key=lambda water: -shores(water)[country])
    if len(seas) < 2 or country.landlocked:
        return
    if set(seas[0].countries) & set(seas[1].countries) == {country.code}:
        one, two = the(seas[0]), the(seas[1])
        phrasings = [
            f"Without leaving this {noun_for(country)}, you can sail on both {one} and {two}.",
            f"One coast of this {noun_for(country)} faces {one}, and another faces {two}.",
            f"The waves of {one} and of {two} break on this {noun_for(country)}’s shores.",
        ]
        coastal = (other for other in known_countries() if not other.landlocked)
        yield Clue("coasts", country, phrasings, believable=among(coastal))


def by_island(country: Country) -> Iterator[Clue]:
    if country.borders or country.area_km2 > 1_000_000:
        return
    islands = [other for other in known_countries() if not other.borders]
    peers = [other for other in islands if other.sovereign == country.sovereign]
    for city in clear_start(signposts_for(country, country.code), country, peers):
        way = f"{how_far(city, country)} {direction(city, country)}"
        back = f"{how_far(city, country)} to the {direction(country, city)}"
        kind = "island nation" if country.sovereign else "island territory"
        phrasings = [
            f"No road leads to this {kind}. You fly in from {the(city)}, about {back}.",
            f"A seabird flies about {way} from {the(city)} and lands in this {kind}.",
            f"The sea is all round this {kind}, about {way} of {the(city)}.",
        ]
        yield Clue("island nation", country, phrasings, believable=among(islands))


def by_line(country: Country) -> Iterator[Clue]:
    for name, line in LINES.items():
        crossing = max(
            shapely.get_parts(line & mainland(country)), key=shapely.length, default=None
        )
        if crossing is None or crossing.length < SHORTEST_CROSSING_DEGREES:
            continue
        middle = Point(crossing.centroid)
        here = Position(round(middle.y, 2), round(middle.x, 2))
        for city in signposts_for(here, country.code)[:1]:
            way = f"about {how_far(city, here)} {direction(city, here)} of {the(city)}"
            phrasings = [
                f"You stand astride {name}, where it crosses a {noun_for(country)} {way}.",
                f"Hop! You have just jumped over {name}, in a {noun_for(country)} {way}.",
                f"{way}, you are following {name} across this {noun_for(country)}.",
            ]
            elsewhere = (other for other in known_countries() if mainland(other).disjoint(line))
            yield Clue("line", country, phrasings, at=here, believable=among(elsewhere))
