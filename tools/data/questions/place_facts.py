"""Facts worked out from what the atlas knows of a place."""

from collections.abc import Iterator
from math import cos, radians

from mapnight.atlas.distance import distance_km
from mapnight.atlas.places import City, Country, Feature, State
from tools.data.corrections import is_avoided
from tools.data.fame import is_notable
from tools.data.features import feature_shapes
from tools.data.names import two_figures
from tools.data.questions.clue import (
    Subject,
)
from tools.data.questions.fact import Fact
from tools.data.questions.known import (
    capital_of,
    capitals,
    known_countries,
    money_of,
    state_capitals,
)
from tools.data.questions.neighbours import all_neighbours_named, neighbours
from tools.data.questions.wording import (
    how_far,
    listed,
    number,
    the,
)

ALIKE_AREA = 0.06
GREAT_LAKE_KM2 = 15_000
KM_A_DEGREE = 111.2
YARDSTICKS = ("GB", "IE", "DE")


def place_facts(subject: Subject, country: Country | None) -> Iterator[Fact]:
    match subject:
        case Country():
            yield from _country(subject, interest=3)
        case State(capital=str(capital)):
            yield Fact(f"The capital of {the(subject)} is {capital}.", capital, 3)
        case Feature(kind="Lake"):
            yield from _lake_size(subject)
        case City() if country:
            yield from _city(subject, country)
        case Feature() if country:
            yield from _highest_point(country, interest=0.3)


def _country(country: Country, interest: float) -> Iterator[Fact]:
    yield from _highest_point(country, interest)
    yield from _size(country, interest)
    if city := capital_of(country):
        yield Fact(
            f"The capital of {the(country)} is {city.name}.", f"{city.name}|capital", interest / 2
        )
    if money := money_of(country):
        yield Fact(f"The money of {the(country)} is called the {money}.", money, interest / 2)
    if country.borders and all_neighbours_named(country):
        others = neighbours(country)
        if len(others) > 4:
            text = f"You could walk from {the(country)} into {number(len(others))} other lands."
            yield Fact(text, "border", interest / 2)
        else:
            text = f"On land, {the(country)} borders only {listed(others)}."
            yield Fact(text, others[0].name, interest)


def _highest_point(country: Country, interest: float) -> Iterator[Fact]:
    peak = country.highest_point
    if peak is None or country.disputed:
        return
    height = f"about {two_figures(peak.metres):,} m above the sea"
    # The source's names for lesser summits are often not the usual ones.
    if peak.name and is_notable("peaks", country.code):
        text = f"The highest point in {the(country)} is {peak.name}, {height}."
        yield Fact(text, peak.name, interest)
    elif peak.metres < 500:
        yield Fact(f"The highest ground in {the(country)} is only {height}.", "highest", interest)
    else:
        yield Fact(f"The land in {the(country)} rises to {height}.", "highest", interest / 3)


def _size(country: Country, interest: float) -> Iterator[Fact]:
    if is_avoided("area", country.code):
        return
    for other, level in known_countries().items():
        if other == country or level != "easy" or is_avoided("area", other.code):
            continue
        ratio = other.area_km2 / country.area_km2
        if abs(ratio - 1) < ALIKE_AREA:
            text = f"There is about as much room in {the(country)} as in {the(other)}."
            yield Fact(text, other.name, interest)
        elif other.code in YARDSTICKS and 4 < ratio < 30:
            times = number(round(ratio))
            text = f"{the(country)} would fit inside {the(other)} about {times} times."
            yield Fact(text, other.name, interest / 5)
        elif other.code in YARDSTICKS and 4 < 1 / ratio < 30:
            times = number(round(1 / ratio))
            text = f"{the(other)} would fit inside {the(country)} about {times} times."
            yield Fact(text, other.name, interest / 5)


def _lake_size(lake: Feature) -> Iterator[Fact]:
    km2 = feature_shapes()[lake].area * KM_A_DEGREE**2 * cos(radians(lake.lat))
    # Smaller lakes are drawn too roughly, and many are reservoirs that rise and fall.
    for other, level in known_countries().items() if km2 > GREAT_LAKE_KM2 else ():
        if level != "hard" and 1.15 < km2 / other.area_km2 < 1.7:
            yield Fact(f"{the(lake)} is bigger than the whole of {the(other)}.", other.name, 0.5)


def _city(city: City, country: Country) -> Iterator[Fact]:
    about_country = _country(country, interest=1 if city in capitals() else 0.3)
    yield from (fact for fact in about_country if city.name not in fact.text)
    if city in state_capitals():
        yield Fact(
            f"{city.name} is the capital of {the(state_capitals()[city])}.", "capital|governed", 2
        )
    own = capital_of(country) or city
    foreign = [seat for seat, its in capitals().items() if its.sovereign and its != country]
    nearest = min(foreign, key=lambda seat: distance_km(city, seat))
    theirs = f"{nearest.name}, the capital of {the(capitals()[nearest])}"
    if distance_km(city, nearest) * 1.2 < distance_km(city, own):
        yield Fact(f"{city.name} is nearer to {theirs}, than to {own.name}.", nearest.name, 4)
    elif city == own and city in capitals():
        text = f"From here it is about {how_far(city, nearest)} to {theirs}."
        yield Fact(text, nearest.name, 1)
