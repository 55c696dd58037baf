"""The layout of a language's `judge.toml`. It adds to the English, but for `[spelling]`."""

import re
import tomllib
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from anyascii import anyascii
from msgspec import Struct, field

from mapnight.i18n.languages import ENGLISH, FOLDER, Language
from mapnight.quiz.kinds import KIND_OF

_ENGLISH_FILE = FOLDER.parent / "english" / "judge.toml"

Phrases = str
"""Words or phrases with commas between, written as the language writes them."""
Rules = list[tuple[str, str]]
"""Regular expressions and their replacements, applied in order."""


class _Table(Struct, forbid_unknown_fields=True):
    pass


class Names(_Table):
    unheard: Phrases = ""
    articles: Phrases = ""
    indefinite: Phrases = ""
    links: Phrases = ""
    """Such as "de". Like the articles, they may be left out."""
    elided: Phrases = ""
    """The articles and links that join their word, as in "l’Italie"."""
    titles: Phrases = ""
    directions: Phrases = ""
    """One is never a slip for another."""
    vague: Phrases = ""
    """Words that single no place out."""
    compounds: Phrases = ""
    """The endings of words such as "Viktoriasee"."""
    kinds_before: dict[str, Phrases] = {}
    kinds_after: dict[str, Phrases] = {}
    """Words for each kind in `quiz/kinds.py`, by the side of the name that they stand on."""
    short: dict[str, str] = {}
    """Abbreviations of one word. That of a whole name, as "EE. UU.", is among its place's names."""
    short_at_the_start: dict[str, str] = {}

    def __post_init__(self) -> None:
        if kinds := {*self.kinds_before, *self.kinds_after} - set(KIND_OF.values()):
            raise ValueError(f"“{min(kinds)}” is no kind of place in quiz/kinds.py")
        if endings := word_set(self.compounds) - word_set(",".join(self.kinds_after.values())):
            raise ValueError(f"The compound ending “{min(endings)}” is not in kinds_after")


class Padding(_Table):
    """Harmless words round an answer."""

    openers: Phrases
    closers: Phrases
    inside: Phrases
    doubts: Phrases
    """The words that are not harmless, such as "or" and "not"."""
    descriptions: Phrases
    descriptions_after: Phrases
    sights: Phrases
    shades: Phrases
    colours: Phrases


class Teachers(_Table):
    """The words of a written answer that part its names, or open a remark."""

    or_: Phrases = field(name="or")
    not_: Phrases = field(name="not")
    either: Phrases = ""
    but: Phrases = ""
    also: Phrases = ""
    remarks: Phrases = ""


class Figures(_Table):
    decimal_marks: list[str] = []
    joiner: str = ""
    numbers: dict[int, Phrases] = {}
    """Those that the others are built from."""
    words: dict[str, Phrases] = {}
    """Units and months, under their English."""


class Spelling(_Table):
    keyboard: list[str]
    plural_endings: tuple[str, ...]
    by_ear: Rules
    """They give like sounds like letters, in a word with no accents."""
    otherwise: list[Rules] = []
    """Each gives one more way to say it."""

    def __post_init__(self) -> None:
        for pattern, _ in chain(self.by_ear, *self.otherwise):
            try:
                re.compile(pattern)
            except re.error as error:
                raise ValueError(f"“{pattern}” is no regular expression: {error}") from None


class JudgeFile(_Table):
    names: Names
    padding: Padding
    teachers: Teachers
    spelling: Spelling
    figures: Figures = field(default_factory=Figures)
    places: dict[str, Phrases] = {}
    """Its names for the few places that the judge knows and the atlas lacks."""


class JudgeFileError(ValueError):
    pass


@cache
def read_file(language: Language) -> JudgeFile:
    """Laid over the English one, which is all that a language has until it is given its own."""
    path = FOLDER / language / "judge.toml"
    english = _tables(_ENGLISH_FILE)
    try:
        own = _tables(path) if language != ENGLISH and path.exists() else {}
        tables = _combined(english, own) | {"spelling": own.get("spelling", english["spelling"])}
        return msgspec.convert(tables, JudgeFile, str_keys=True)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise JudgeFileError(f"{path}: {error}. See “The judge” in docs/languages.md.") from None


def phrases(listed: Phrases) -> list[str]:
    return [" ".join(phrase.split()) for phrase in listed.split(",") if phrase.strip()]


def plain_words(phrase: str) -> tuple[str, ...]:
    """As the judge compares them: in lower case, with no accents or apostrophes."""
    return tuple(re.findall("[a-z]+", anyascii(phrase).lower().replace("'", "")))


def word_set(listed: Phrases) -> frozenset[str]:
    return frozenset(word for phrase in phrases(listed) for word in plain_words(phrase))


def any_of(listed: Phrases) -> str:
    """A pattern for any of the phrases, with or without its accents, hyphens and apostrophes."""
    ways = {way for phrase in phrases(listed) for way in (phrase, _unaccented(phrase))}
    longest_first = sorted(ways, key=lambda way: (-len(way), way))
    loose = (re.sub("['’]", "['’]?", re.escape(way)) for way in longest_first)
    return f"(?:{'|'.join(loose)})".replace(r"\-", "[- ]?") if ways else "(?!)"


def _unaccented(phrase: str) -> str:
    return anyascii(phrase) if re.search("[a-z]", phrase) else phrase


@cache
def _tables(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def _combined(english: dict[str, Any], own: dict[str, Any], table: str = "") -> dict[str, Any]:
    """Lists of phrases are joined, but an abbreviation has only one meaning."""
    both = english | own
    for key in english.keys() & own.keys():
        match english[key], own[key]:
            case dict(), dict():
                both[key] = _combined(english[key], own[key], key)
            case str(), str() if not table.startswith("short"):
                both[key] = f"{english[key]}, {own[key]}"
    return both
