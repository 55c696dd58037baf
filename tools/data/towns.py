"""Finds a GeoNames town by its name, and matches it with Natural Earth's entries for it."""

from collections import defaultdict
from functools import cache

from mapnight.atlas.distance import Position, distance_km
from tools.data.names import letters
from tools.data.sources import Row, populated_places

SAME_CITY_KM = 30
HUGE_POPULATION = 1_000_000
FAINTEST_RANK = 9


def prominence(towns: list[Row]) -> dict[int, int]:
    """Each prominent place ranks one town: the biggest that is near it and bears its name."""
    ranks: dict[int, int] = {}
    claimed = set()
    for town in towns:
        for place in _listings(town) or _misspelt_listings(town):
            if id(place) not in claimed:
                claimed.add(id(place))
                ranks[town["geonameid"]] = min(
                    ranks.get(town["geonameid"], FAINTEST_RANK), place["scalerank"]
                )
    return ranks


def old_names(town: Row) -> list[str]:
    """GeoNames' alternatives are too wild to accept alone, so both sources must give the name."""
    fields = ("name", "namealt", "namepar")
    names = [place[field] for place in _listings(town) for field in fields]
    return [name for name in names if letters(name) in _spellings(town) and "?" not in name]


def town_named(name: str, towns: list[Row]) -> Row:
    spellings = {letters(name), letters(name.removesuffix(" City"))}
    named = [town for town in towns if letters(town["name"]) in spellings]
    named = named or [town for town in towns if spellings & _spellings(town)]
    if not named:
        raise SystemExit(f"GeoNames has no town named {name}. Check its spelling.")
    return named[0]


def position_of(row: Row) -> Position:
    return Position(row["latitude"], row["longitude"])


def _listings(town: Row) -> list[Row]:
    """Natural Earth's entries for a town. Its own ids for them are unreliable."""
    return [
        place
        for spelling in sorted(_spellings(town) & _places_by_name().keys())
        for place in _places_by_name()[spelling]
        if distance_km(position_of(town), position_of(place)) < SAME_CITY_KM
        and place["iso_a2"] in (town["countrycode"], "-99")
    ]


def _misspelt_listings(town: Row) -> list[Row]:
    """A huge city is known by its position and initial, since Shenyang is listed as Shenyeng."""
    if town["population"] < HUGE_POPULATION:
        return []
    return [
        place
        for place in populated_places()
        if place["nameascii"][0] == town["name"][0]
        and distance_km(position_of(town), position_of(place)) < SAME_CITY_KM / 3
    ]


@cache
def _places_by_name() -> dict[str, list[Row]]:
    places = defaultdict(list)
    for place in populated_places():
        places[letters(place["nameascii"])].append(place)
    return places


def _spellings(town: Row) -> set[str]:
    alternatives = (name for name in town["alternatenames"] if name.isascii())
    return {letters(name) for name in (town["name"], *alternatives)}
