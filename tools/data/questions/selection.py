"""Chooses, from all the clues that the forms offer, a varied set for each group."""

from collections import Counter
from collections.abc import Callable
from random import Random

from mapnight.atlas.groups import Group
from mapnight.atlas.places import City, Country
from mapnight.quiz.question import Question
from tools.data.questions.cards import difficulty, group_of, make_card
from tools.data.questions.clue import Clue, Subject
from tools.data.questions.clues import all_clues
from tools.data.questions.known import capitals

FEWEST_QUESTIONS = dict.fromkeys(Group, 355) | {Group.AAO: 290, Group.SAC: 335}
"""These two have fewer places to ask about, and would be padded with repeats."""
EASY_SHARE = 0.29
"""Written questions are easy more often, which lifts each whole group well past a quarter."""
MOST_ABOUT_ONE_PLACE = 7
LAST_RESORTS = ("anagram", "journey")
"""Nearly any place can be asked about in these forms, so they would crowd out the others."""


def generate() -> dict[Group, list[Question]]:
    clues = all_clues()
    Random(0).shuffle(clues)
    told: Counter[str] = Counter()
    return {
        group: _select([clue for clue in clues if group_of(clue) == group], group, told)
        for group in Group
    }


def _select(clues: list[Clue], group: Group, told: Counter[str]) -> list[Question]:
    pile = _Pile(clues, told)
    pile.add_while(lambda clue: clue.form in ("flag", "biggest city"))
    pile.add_while(lambda clue: pile.is_new(clue) and _asks_for_a_capital(clue))
    pile.add_while(pile.is_new)
    size = max(FEWEST_QUESTIONS[group], len(pile.cards))
    pile.add_while(lambda clue: pile.easy < EASY_SHARE * size and difficulty(clue) == "easy")
    pile.add_while(lambda clue: len(pile.cards) < size and _bears_repeating(clue))
    pile.add_while(lambda _: len(pile.cards) < size)
    return sorted(pile.cards, key=lambda card: (card.form, card.place, card.text))


def _asks_for_a_capital(clue: Clue) -> bool:
    return clue.subject in capitals() and clue.form.startswith("capital")


def _bears_repeating(clue: Clue) -> bool:
    is_capital = isinstance(clue.subject, City) and clue.subject in capitals()
    return is_capital or isinstance(clue.subject, Country) or difficulty(clue) != "hard"


class _Pile:
    def __init__(self, clues: list[Clue], told: Counter[str]) -> None:
        self.cards: list[Question] = []
        self.easy = 0
        self._waiting = clues
        self._told = told
        self._places: Counter[Subject] = Counter()
        self._forms: Counter[str] = Counter()

    def is_new(self, clue: Clue) -> bool:
        return not self._places[clue.subject]

    def add_while(self, wanted: Callable[[Clue], bool]) -> None:
        """Add the wanted clue of the least used place and form, until none is wanted."""
        while offered := [clue for clue in self._waiting if self._has_room(clue) and wanted(clue)]:
            clue = min(offered, key=self._staleness)
            self._waiting.remove(clue)
            if card := make_card(clue, self._told):
                self.cards.append(card)
                self.easy += card.difficulty == "easy"
                self._places[clue.subject] += 1
                self._forms[clue.form] += 1
                self._told.update((card.text, card.fact or ""))

    def _has_room(self, clue: Clue) -> bool:
        return self._places[clue.subject] < MOST_ABOUT_ONE_PLACE

    def _staleness(self, clue: Clue) -> tuple[bool, int, int]:
        is_last_resort = clue.form.endswith(LAST_RESORTS) and self.is_new(clue)
        return (is_last_resort, self._places[clue.subject], self._forms[clue.form])
