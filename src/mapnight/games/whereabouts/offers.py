"""What each seat can do, worked out from the view alone.

This runs for every seat after every move, so it compares types where `match` would be slower.
"""

from functools import lru_cache
from operator import attrgetter

from mapnight.atlas.groups import GROUP_NAMES
from mapnight.games.table import Offer, Roster, Seat, referees
from mapnight.games.whereabouts import actions as do
from mapnight.games.whereabouts.opening import yet_to_roll
from mapnight.games.whereabouts.options import Level, Style
from mapnight.games.whereabouts.state import (
    AtCorner,
    AtPole,
    PickingCorners,
    RollingOff,
    ToMove,
    ToRoll,
    Voting,
)
from mapnight.games.whereabouts.track import CORNERS, other_pole, space_name
from mapnight.games.whereabouts.view import AnsweringCard, Result, RevealedCard, TickingCard, View
from mapnight.quiz.deck import Mix

Labelled = tuple[str, do.Action]

_LEVEL = attrgetter("handicap.level")
_THE_PLAYERS_ALONE = {ToRoll, ToMove, AtPole, AtCorner, AnsweringCard}
_RULINGS: list[Labelled] = [
    ("Allow it", do.RuleOnAppeal(allow=True)),
    ("It stays a miss", do.RuleOnAppeal(allow=False)),
]


def offers(view: View, seat: Seat) -> list[Offer[do.Action]]:
    awaited = [] if type(view.phase) in _THE_PLAYERS_ALONE else _of_anyone(view, seat)
    if seat == view.turn:
        awaited += _of_the_player(view, seat)
    return [Offer(seat, label, action) for label, action in awaited] if awaited else []


def _of_anyone(view: View, seat: Seat) -> list[Labelled]:
    match view.phase:
        case RevealedCard(appeal=appeal):
            return _RULINGS.copy() if appeal == "open" and _judges(view, seat) else []
        case PickingCorners() if view.travellers[seat].space is None:
            return [(f"Start on {corner}", do.PickCorner(corner)) for corner in CORNERS]
        case RollingOff() as phase if seat in yet_to_roll(phase):
            return [("Roll", do.Roll())]
        case Voting(votes) if seat != view.turn and seat not in votes:
            return [(name, do.Vote(group)) for group, name in GROUP_NAMES.items()]
        case TickingCard(card) if _judges(view, seat):
            return [("Done", do.Tick((False,) * len(card.labels)))]
        case _:
            return []


def _judges(view: View, seat: Seat) -> bool:
    return view.turn is not None and seat in referees(view.roster, view.turn)


def _of_the_player(view: View, seat: Seat) -> list[Labelled]:
    here = view.travellers[seat].space
    match view.phase:
        case ToRoll():
            return [("Roll", do.Roll())]
        case ToMove():
            return [
                (f"Move {direction} to {space_name(space)}", do.Move(direction))
                for direction, space in view.destinations.items()
            ]
        case AtPole() if here is not None:
            flight = f"Fly to {space_name(other_pole(here))}"
            return [("Stay and roll", do.Roll()), (flight, do.Fly())]
        case AtCorner():
            elsewhere = [corner for corner, space in CORNERS.items() if space != here]
            trips = [(f"Travel to {corner}", do.Travel(corner)) for corner in elsewhere]
            return [("Roll again", do.Roll()), *trips]
        case AnsweringCard() as phase:
            return [_way_to_answer(phase, is_bot=view.roster[seat].bot is not None)]
        case RevealedCard() as reveal:
            onward = ("Roll again" if reveal.rolls_again else "Carry on", do.CarryOn())
            may_appeal = not reveal.right and reveal.appeal == "none"
            return [onward, ("Appeal", do.Appeal())] if may_appeal else [onward]
        case _:
            return []


def _way_to_answer(phase: AnsweringCard, *, is_bot: bool) -> Labelled:
    if is_bot:
        return "Answer", do.Recall()
    if phase.card.style == "aloud":
        return "Show the answer", do.ShowAnswer()
    return "Answer", do.Answer(("",) * len(phase.card.labels))


def extras(view: View, seat: Seat) -> list[Offer[do.Action]]:
    phase = view.phase
    if type(phase) is Result:
        return []
    own = view.travellers[seat]
    levels = tuple(map(_LEVEL, view.travellers))
    possible = list(_settings(seat, view.roster, levels, own.style, own.difficulty))
    if seat == view.turn and type(phase) in (AnsweringCard, TickingCard):
        del possible[seat]  # Only others can change the level of one whose question is open.
    elif type(phase) is AnsweringCard and seat not in phase.guessed:
        guess = do.GuessAlong(phase.card.number, ("",) * len(phase.card.labels))
        possible.append(Offer(seat, "Guess along", guess))
    elif type(phase) is RevealedCard and not phase.flagged:
        possible.append(Offer(seat, "Flag this question", do.FlagQuestion(phase.card.number)))
    return possible


@lru_cache(maxsize=4096)
def _settings(
    seat: Seat, roster: Roster, levels: tuple[Level, ...], style: Style, difficulty: Mix
) -> tuple[Offer[do.Action], ...]:
    """Every seat's level, then this seat's way of answering. They seldom change between moves."""
    changes: list[Labelled] = [
        (f"Change {player.name}’s level", do.SetLevel(other, levels[other]))
        for other, player in enumerate(roster)
    ]
    changes.append(("Change how you answer", do.SetAnswering(style, difficulty)))
    return tuple(Offer(seat, label, action) for label, action in changes)
