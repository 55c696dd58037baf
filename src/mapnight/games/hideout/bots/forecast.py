"""A quick estimate of the turns that a chase still needs.

The weights are a least-squares fit to the turns that simulated chases on the world map went on
to take.
"""

from functools import lru_cache
from itertools import accumulate
from statistics import fmean

import numpy as np

from mapnight.games.hideout.board import HOP
from mapnight.games.hideout.bots.survey import Figures, Groups, Whole
from mapnight.games.hideout.cards import Card

_FRESH_HAND_HOPS = [2.85, 2.45, 2, 1.55, 1.15]
"""An average hand, longest first."""
_LATER_HOPS = [2.3] * 20
_FRESH_HAND_DIAMONDS, _FRESH_HAND_ACES = 1.1, 5 / 13


class Prospects:
    """What a hand promises. An empty one is about to be refilled."""

    def __init__(self, hand: tuple[Card, ...]) -> None:
        hops: list[float] = sorted((card.hops for card in hand), reverse=True)
        self._covered = np.array([0, *accumulate((hops or _FRESH_HAND_HOPS) + _LATER_HOPS)])
        self._diamonds = _FRESH_HAND_DIAMONDS
        self._aces = _FRESH_HAND_ACES
        self._share_of_clubs = 0.0
        if hand:
            self._diamonds = min(2, sum(card.suit == "diamonds" for card in hand))
            self._aces = sum(card.ace for card in hand)
            self._share_of_clubs = fmean(card.suit == "clubs" for card in hand)

    def turns(self, groups: Groups, points: Whole, short: Figures, near: Groups) -> Figures:
        """For each spot and group, the turns that its suspects would need, added up.

        `short` has each spot's hops to each suspect, and `near` those that can be guessed now.
        """
        cards = np.interp(short, self._covered, np.arange(len(self._covered)))
        each = np.empty((*short.shape, 7))
        each[..., 0], each[..., 1], each[..., 2] = 1, near, cards
        each[..., 3] = np.maximum(np.ceil(cards) - 1, 0)
        each[..., 4:6] = points / HOP
        each[..., 6] = (points**2).sum(axis=1) / HOP**2
        totals = (groups @ each).transpose(2, 0, 1)
        unguessed = totals[0] - (totals[1] > 0)
        walk, delay, x, y, squared = totals[2:] / np.maximum(totals[0], 1)
        scatter = np.sqrt(np.abs(squared - x**2 - y**2))
        halvings = np.log2(np.maximum(unguessed, 1))
        turns: Figures = unguessed * self._estimate(walk, delay, halvings, scatter)
        return turns

    def _estimate(
        self, walk: Figures, delay: Figures, halvings: Figures, scatter: Figures
    ) -> Figures:
        """`walk` is in cards, and `delay` counts the whole turns before the one that arrives."""
        # The last halving is free, since a turn has a guess as well as a question.
        questions = np.maximum(halvings - 1, 0)
        walking = 0.23 * walk - 0.32 * delay + 0.07 * scatter
        asking = 0.21 * questions - 0.15 * halvings
        both_at_once = 0.79 * np.sqrt(delay**2 + 0.4 * questions**2)
        # A diamond tells most from among the suspects, and a club needs the right hop.
        outside = np.minimum(walk / (0.4 * scatter + 0.3), 2)
        diamonds = 0.04 * min(self._diamonds, 1) * outside - 0.12 * self._diamonds
        suits = (diamonds + 0.1 * self._share_of_clubs) * np.minimum(questions, 2)
        aces = self._aces * np.minimum(delay + questions / 2, 1) * (0.52 + 0.08 * questions)
        turns: Figures = np.maximum(0.9 + walking + asking + both_at_once + suits - aces, 1)
        return turns


@lru_cache(maxsize=256)
def prospects(hand: tuple[Card, ...]) -> Prospects:
    return Prospects(hand)
