"""Anki's plain text exports, whose first lines say how to read the rest."""

import re
from collections.abc import Iterator, Sequence

from mapnight.files import separated
from mapnight.files.problems import Problems, RowError
from mapnight.quiz.question import Question
from mapnight.quiz.reading.cards import GAP, card

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c(\d+)::([^{}]*)\}\}")
_MEDIA = re.compile(r"\[(?:sound|anki):[^\[\]]*\]|\[\[type:[^\[\]]*\]\]")
_ANSWER_RULE = re.compile(r"<hr id=\"?answer\"?>")


def is_anki(lines: Sequence[str]) -> bool:
    return bool(_SETTING.match(next((line for line in lines if line.strip()), "")))


def read_questions(lines: Sequence[str], problems: Problems) -> Iterator[Question]:
    settings = {found[1].lower(): found[2] for line in lines if (found := _SETTING.match(line))}
    notes = ["" if _SETTING.match(line) else line for line in lines]
    bookkeeping = {
        value.strip(" \t,;") for name, value in settings.items() if name.endswith("column")
    }
    for row in separated.split_rows(notes, _separator(settings.get("separator", ""), notes)):
        cells = enumerate(row.cells, 1)
        fields = [_MEDIA.sub("", cell) for column, cell in cells if str(column) not in bookkeeping]
        with problems.at(row.line):
            if row.fault:
                raise RowError(row.fault)
            front, back, *_ = [*fields, "", ""]
            # An export of cards, rather than notes, repeats the front on the back.
            yield from _clozes(front) or [card(front, [_ANSWER_RULE.split(back)[-1]])]


def _separator(stated: str, notes: Sequence[str]) -> str:
    """A spreadsheet may have saved the file with another since, and left the first line alone."""
    named = _SEPARATORS.get(stated.strip(" \t,;").lower(), stated)
    if named in _SEPARATORS.values() and separated.evenness(notes, named) > 0.5:
        return named
    return separated.likeliest_separator(notes)


def _clozes(front: str) -> list[Question]:
    numbers = dict.fromkeys(number for number, _ in _CLOZE.findall(front[:5000]))
    return [_cloze(front, number) for number in numbers]


def _cloze(front: str, number: str) -> Question:
    hidden = []

    def shown(cloze: re.Match[str]) -> str:
        words = cloze[2].partition("::")[0]
        if cloze[1] != number:
            return words
        hidden.append(words)
        return GAP

    text = _CLOZE.sub(shown, front)
    return card(text, [", ".join(dict.fromkeys(hidden))])
