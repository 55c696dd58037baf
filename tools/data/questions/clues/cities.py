"""Clues whose answer is a city."""

from collections.abc import Iterator

from mapnight.atlas.distance import distance_km
from mapnight.atlas.gazetteer import cities, countries
from mapnight.atlas.groups import Group
from mapnight.atlas.places import City
from tools.data.questions.clue import (
    Clue,
    among,
    anagram_clue,
    same_initial,
)
from tools.data.questions.geography import (
    cities_on,
    waterfront,
)
from tools.data.questions.known import (
    capitals,
    known_cities,
    known_features,
    shows_flag,
    signposts,
    size_word,
    state_capitals,
)
from tools.data.questions.neighbours import neighbours, telling_neighbours
from tools.data.questions.ways import clear_start, signposts_for, ways_to
from tools.data.questions.wording import (
    anagram,
    direction,
    how_far,
    initial,
    noun_for,
    the,
)

CLEAR_LEAD = 1.5
"""Populations are old, so a city is called the biggest only if it leads by this much."""
SAME_LATITUDE_DEGREES = 0.4
FAR_ROUND_THE_WORLD_KM = 4000


def city_clues() -> Iterator[Clue]:
    forms = (_state_capital, _biggest, _riverside, _waterfront, _same_latitude, _anagram)
    for city in known_cities():
        if city in capitals():
            yield from _capital(city)
        else:
            yield from _journey(city)
        for form in forms:
            yield from form(city)


def _capital(city: City) -> Iterator[Clue]:
    country, seats = capitals()[city], among(capitals())
    if shows_flag(country):
        phrasings = [
            "This flag hangs from the balconies, here in the capital.",
            "You are in the capital, and it is decked out with this flag for a holiday.",
            "Your taxi driver has this flag on the dashboard. “Welcome to our capital!”",
            "A brass band plays as this flag is raised over the capital.",
        ]
        yield Clue("capital by flag", city, phrasings, flag=country.code, believable=seats)
    phrasings = [
        f"You have come to {the(country)}, and head straight for its capital.",
        f"Your pen pal in {the(country)} is showing you round the capital.",
        f"On the map of {the(country)}, a star marks the capital. You are standing on it.",
    ]
    yield Clue("capital by country", city, phrasings, names_country=True, believable=seats)
    if len(neighbours(country)) > 1 and (names := telling_neighbours(country)):
        land = noun_for(country)
        phrasings = [
            f"You are sightseeing in the capital of a {land} that borders {names}.",
            f"The {land} that has this capital shares borders with {names}.",
            f"This is the capital of a {land} that touches {names}.",
        ]
        yield Clue("capital by neighbours", city, phrasings, believable=seats)
    for start in clear_start(signposts_for(city, city.country), city, capitals()):
        way = f"{how_far(start, city)} {direction(start, city)}"
        phrasings = [
            f"You take off from {the(start)}, fly about {way} and land in a capital.",
            f"A magic carpet whisks you about {way} from {the(start)} to this capital.",
            f"This capital lies about {way} of {the(start)}.",
        ]
        yield Clue("capital by journey", city, phrasings, believable=seats)


def _state_capital(city: City) -> Iterator[Clue]:
    if city in state_capitals():
        state = state_capitals()[city].kind.lower()
        same_state = [other for other in known_cities() if other.state == city.state]
        for way in ways_to(city, state_capitals(), ignoring=same_state):
            phrasings = [
                f"The laws of a whole {state} are made in this capital, about {way}.",
                f"You are touring the capital of a {state}, about {way}.",
                f"About {way}, you reach the city from which this {state} is governed.",
            ]
            seats = among(seat for seat in state_capitals() if seat.country == city.country)
            yield Clue("state capital", city, phrasings, believable=seats)


def _biggest(city: City) -> Iterator[Clue]:
    country = countries()[city.country]
    rivals = [other.population for other in cities() if other.country == city.country]
    leads = sum(population * CLEAR_LEAD > city.population for population in rivals) == 1
    if leads and country.capitals and city.name not in country.capitals and shows_flag(country):
        phrasings = [
            "This flag flies over the country’s biggest city, which is not its capital.",
            "No city under this flag is bigger than the one you are in, yet it isn’t the capital.",
        ]
        yield Clue("biggest city", city, phrasings, flag=country.code)


def _riverside(city: City) -> Iterator[Clue]:
    rivers = [feature for feature in known_features() if feature.kind == "River"]
    for river in (river for river in rivers if city in cities_on(river)):
        for way in ways_to(city, cities_on(river)):
            phrasings = [
                f"You moor your boat on {the(river)}, in a {size_word(city)} about {way}.",
                f"{the(river)} flows past this {size_word(city)}, about {way}.",
                f"About {way}, you stroll through a {size_word(city)} beside {the(river)}.",
            ]
            elsewhere = among(known_cities().keys() - set(cities_on(river)))
            yield Clue("riverside city", city, phrasings, believable=elsewhere)


def _waterfront(city: City) -> Iterator[Clue]:
    if water := waterfront(city):
        for way in ways_to(city, cities_on(water)):
            phrasings = [
                f"You look out over {the(water)} from a {size_word(city)} about {way}.",
                f"A breeze off {the(water)} blows through this {size_word(city)}, about {way}.",
                f"After a voyage on {the(water)}, you land at a {size_word(city)} some {way}.",
            ]
            ports = among(filter(waterfront, known_cities()))
            yield Clue("waterfront city", city, phrasings, believable=ports)


def _same_latitude(city: City) -> Iterator[Clue]:
    twins = [
        other
        for other, level in known_cities().items()
        if level == "easy"
        and abs(other.lat - city.lat) < SAME_LATITUDE_DEGREES
        and distance_km(other, city) > FAR_ROUND_THE_WORLD_KM
        and _level_with(other, city.group) == [city]
    ]
    if twins and known_cities()[city] != "hard":
        start, place = twins[0], size_word(city)
        way = f"due {direction(start, city)}"
        phrasings = [
            f"Fly {way} from {the(start)}, keeping to its latitude, and you reach this {place}.",
            f"This {place} shares its line of latitude with {the(start)}, far round the world.",
        ]
        yield Clue("same latitude", city, phrasings)


def _level_with(start: City, group: Group) -> list[City]:
    local = (city for city in signposts() if city.group == group)
    return [city for city in local if abs(city.lat - start.lat) < SAME_LATITUDE_DEGREES]


def _journey(city: City) -> Iterator[Clue]:
    namesakes = filter(same_initial(city), known_cities())
    for start in clear_start(signposts_for(city), city, namesakes):
        way = f"{how_far(start, city)} {direction(start, city)}"
        goal = f"a {size_word(city)} beginning with {initial(city)}"
        phrasings = [
            f"Your balloon drifts about {way} from {the(start)} and comes down in {goal}.",
            f"A homing pigeon leaves {the(start)} and flies about {way}, home to {goal}.",
            f"The treasure map says: “From {the(start)}, go {way} to {goal}.”",
            f"About {way} of {the(start)}, you unpack your bags in {goal}.",
        ]
        yield Clue("journey", city, phrasings, believable=same_initial(city))


def _anagram(city: City) -> Iterator[Clue]:
    if letters := anagram(city):
        place = size_word(city)
        phrasings = [
            f"The arrivals board has scrambled this {place}’s name into {letters}.",
            f"Rearrange {letters} to spell the {place} that you are exploring.",
            f"Your luggage label has this {place}’s letters in a muddle: {letters}.",
        ]
        yield anagram_clue("city anagram", city, phrasings)
