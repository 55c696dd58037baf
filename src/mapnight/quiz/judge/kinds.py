"""The words for kinds of place, which a player may add, move or leave out."""

from functools import lru_cache

from mapnight.quiz.judge.words import words_of

_WORDS_FOR = {
    "bay": "bay",
    "bridge": "bridge",
    "canal": "canal",
    "canyon": "canyon gorge",
    "castle": "castle",
    "cathedral": "cathedral",
    "cave": "cave caves caverns",
    "city": "city",
    "crater": "crater",
    "dam": "dam",
    "delta": "delta",
    "desert": "desert dessert",
    "falls": "falls fall waterfall waterfalls",
    "forest": "forest rainforest",
    "glacier": "glacier",
    "gulf": "gulf",
    "island": "island islands isle isles archipelago atoll",
    "lake": "lake lakes loch lough lac lago",
    "mountain": "mount mountain mountains mont monte peak volcano range",
    "museum": "museum",
    "palace": "palace",
    "park": "park",
    "peninsula": "peninsula peninsular",
    "plateau": "plateau",
    "reef": "reef",
    "river": "river",
    "sea": "sea ocean",
    "state": "state province territory prefecture",
    "station": "station base",
    "strait": "strait straits straight straights",
    "temple": "temple temples",
    "tower": "tower towers",
    "valley": "valley",
}
KIND_OF = {word: kind for kind, words in _WORDS_FOR.items() for word in words.split()}

TITLES = frozenset({"mount", "mont", "monte", "lake", "loch", "lough", "lac", "lago", "river"})
"""These go straight before a name. The others need an "of", so a sea lion is not a lion."""

POLITICAL = frozenset({"country", "state", "city"})

NAMED_AFTER = frozenset(
    {"bay", "bridge", "castle", "cathedral", "city", "gulf", "palace", "sea", "strait", "tower"}
)
"""Often named after a different place: the Gulf of Mexico, Kansas City, the Tower of London."""

_LABELS = (
    KIND_OF
    | {"country": "country", "continent": "continent"}
    | dict.fromkeys(("capital", "town", "village"), "city")
)


@lru_cache
def kind_labelled(label: str) -> str | None:
    """The kind that a field's label asks for, if it is one that the judge knows."""
    return next((_LABELS[word] for word in words_of(label) if word in _LABELS), None)
