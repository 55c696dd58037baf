"""Facts that follow from a position alone: its latitude, its sun and its antipode."""

from collections.abc import Iterator
from math import acos, cos, degrees, radians, sin

from shapely import Point

from mapnight.atlas.distance import Located, distance_km
from mapnight.atlas.gazetteer import countries
from tools.data.lands import lands_touching
from tools.data.names import two_figures
from tools.data.questions.fact import Fact
from tools.data.questions.known import (
    signposts,
)
from tools.data.questions.wording import (
    how_far,
    the,
)

TILT = 23.44
SUNRISE_ALTITUDE = -0.83
ALIKE_DEGREES = 0.5
FAR_KM = 3500
POLE_TO_EQUATOR_KM = 10_000


def position_facts(spot: str, here: Located) -> Iterator[Fact]:
    yield from _latitude(spot, here)
    yield from _sun(here)
    yield from _clock(here)
    yield from _antipode(here)


def _latitude(spot: str, here: Located) -> Iterator[Fact]:
    side, other_side = ("north", "south") if here.lat > 0 else ("south", "north")
    twins = [city for city in signposts() if abs(abs(city.lat) - abs(here.lat)) < ALIKE_DEGREES]
    twins = [city for city in twins if distance_km(city, here) > FAR_KM and abs(here.lat) > 5]
    for city in twins:
        if city.lat * here.lat < 0:
            text = f"{spot} is as far {side} of the equator as {city.name} is {other_side} of it."
        else:
            text = f"{spot} is about as far {side} as {city.name}, {how_far(city, here)} away."
        yield Fact(text, f"{city.name}|latitude", 0.7 / len(twins))
    km = abs(here.lat) / 90 * POLE_TO_EQUATOR_KM
    if 10 < km < 600:
        yield Fact(f"The equator is only about {two_figures(km)} km from {spot}.", "equator")
    elif km > POLE_TO_EQUATOR_KM * 0.52:
        yield Fact(f"{spot} is nearer to the {side.title()} Pole than to the equator.", "Pole", 0.2)


def _sun(here: Located) -> Iterator[Fact]:
    summer, winter = ("June", "December") if here.lat > 0 else ("December", "June")
    if abs(here.lat) < TILT - 1:
        text = "Twice a year the midday sun is straight overhead here, and a post has no shadow."
        yield Fact(text, "sun", 0.15)
    if abs(here.lat) < 6:
        yield Fact("Day and night are each about 12 hours long here, all year round.", "sun", 0.3)
    elif abs(here.lat) > 90 - TILT:
        yield Fact(f"In late {summer} the sun shines here even at midnight.", "sun", 2)
    elif 25 < abs(here.lat) < 65:
        long, short = _daylight_hours(here, TILT), _daylight_hours(here, -TILT)
        text = f"The sun is up here for about {long} hours a day in late {summer}"
        yield Fact(f"{text}, but {short} in late {winter}.", "sun", abs(here.lat) / 70)


def _daylight_hours(here: Located, declination: float) -> int:
    lat, sun = radians(abs(here.lat)), radians(declination)
    sunset = acos((sin(radians(SUNRISE_ALTITUDE)) - sin(lat) * sin(sun)) / (cos(lat) * cos(sun)))
    return round(2 * degrees(sunset) / 15)


def _clock(here: Located) -> Iterator[Fact]:
    """By the sun, since time zones move with the seasons and with governments."""
    hour = round(12 + here.lon / 15) % 24
    if abs(hour - 12) < 3:
        return
    time = f"{hour % 12} {'a.m.' if hour < 12 else 'p.m.'}" if hour else "midnight"
    text = f"When a sundial in London shows noon, the sun’s time here is about {time}."
    yield Fact(text, "sundial", 0.3)


def _antipode(here: Located) -> Iterator[Fact]:
    opposite = Point(here.lon % 360 - 180, -here.lat)
    for code, _ in lands_touching(opposite):
        land = countries()[code]
        if not land.disputed:
            text = f"Dig straight through the Earth from here and you would come up in {the(land)}."
            yield Fact(text, land.name, 5)
