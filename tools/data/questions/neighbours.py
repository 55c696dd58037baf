"""The neighbours that a clue may name."""

from mapnight.atlas.gazetteer import countries
from mapnight.atlas.places import Country
from tools.data.corrections import is_avoided
from tools.data.questions.known import (
    known_countries,
)
from tools.data.questions.wording import (
    listed,
)

MOST_NEIGHBOURS_NAMED = 4


def neighbours(country: Country) -> list[Country]:
    """The best known first, and none whose status or shared border is disputed."""
    if is_avoided("borders", country.code):
        return []
    others = [countries()[code] for code in country.borders]
    undisputed = [other for other in others if other in known_countries()]
    return sorted(undisputed, key=lambda other: -other.population)


def all_neighbours_named(country: Country) -> bool:
    return not is_avoided("borders", country.code) and (
        len(neighbours(country)) == len(country.borders)
    )


def telling_neighbours(country: Country) -> str | None:
    """Words like "only Chad and Mali" that fit this country alone, if there are any."""
    named = neighbours(country)[:MOST_NEIGHBOURS_NAMED]
    if not named:
        return None
    codes = {other.code for other in named}
    others = (other for other in countries().values() if other != country)
    fitting = [other for other in others if codes.issubset(other.borders)]
    if not fitting:
        return listed(named)
    is_whole_list = all_neighbours_named(country) and codes == set(country.borders)
    twins = [one for one in fitting if codes == set(one.borders) and one.group == country.group]
    return f"only {listed(named)}" if is_whole_list and not twins else None
