"""Ways to a place from a city that people know, which lead to no other place like it."""

from collections.abc import Collection, Iterable

from mapnight.atlas.distance import Located, distance_km
from mapnight.atlas.places import City, Place
from tools.data.questions.known import (
    signposts,
)
from tools.data.questions.wording import (
    bearing,
    direction,
    how_far,
    the,
)

NEAREST_SIGNPOST_KM, FURTHEST_SIGNPOST_KM = 90, 3300
SIGNPOSTS_TRIED = 3
SAME_DISTANCE = 0.15
"""Two journeys that differ by less than this share can't be told apart on the board."""
SAME_BEARING_DEGREES = 10


def ways_to(place: Place, peers: Iterable[Place], ignoring: Collection[City] = ()) -> list[str]:
    """Words like "300 km east of Paris" that lead to none of its peers, if there are any."""
    starts = [city for city in signposts_for(place) if city not in ignoring]
    return [
        f"{how_far(start, place)} {direction(start, place)} of {the(start)}"
        for start in clear_start(starts, place, peers)
    ]


def clear_start(starts: list[City], goal: Place, peers: Iterable[Place]) -> list[City]:
    """The first start, if any, from which the way to the goal isn't also the way to a peer."""
    others = [peer for peer in peers if peer != goal]
    for start in starts[:SIGNPOSTS_TRIED]:
        if not any(_is_same_way(start, goal, other) for other in others):
            return [start]
    return []


def _is_same_way(start: City, goal: Place, other: Place) -> bool:
    km = distance_km(start, goal)
    as_far = abs(distance_km(start, other) - km) < SAME_DISTANCE * km
    turn = abs((bearing(start, other) - bearing(start, goal) + 180) % 360 - 180)
    same_word = direction(start, other) == direction(start, goal)
    return as_far and (same_word or turn < SAME_BEARING_DEGREES)


def signposts_for(place: Located, country: str | None = None) -> list[City]:
    """Well-known cities to set out from, the nearest first. Those in `country` are left out."""
    distances = {city: distance_km(city, place) for city in signposts() if city.country != country}
    in_reach = [c for c, km in distances.items() if NEAREST_SIGNPOST_KM < km < FURTHEST_SIGNPOST_KM]
    return sorted(in_reach, key=lambda city: distances[city])
