"""A line for the reveal that is computed, for a place with no written one left."""

from typing import NamedTuple


class Fact(NamedTuple):
    text: str
    news: str
    """What it tells, with | between ways to say it."""
    interest: float = 1

    def is_news_after(self, clue: str) -> bool:
        return not any(words in clue for words in self.news.split("|"))
