"""How long things take: a whole game, and each thing that a bot shows the table."""

from statistics import fmean

from mapnight.games.table import Roster, rough_minutes
from mapnight.games.whereabouts.options import Options
from mapnight.games.whereabouts.state import (
    Answering,
    PickingCorners,
    Revealed,
    RollingOff,
    State,
    ToRoll,
)

_SECONDS_FOR_A_PERSON = 35
_SECONDS_FOR_A_BOT = 14
_GLANCE = 3
_LETTERS_IN_A_DELAY = 40


def questions_expected(options: Options, players: int) -> float:
    """Straight lines through simulated games in which half the answers are right."""
    match options.mode:
        case "traditional":
            return 34 + 29 * players
        case "fast":
            return 15 + 11.5 * players
        case "points":
            return (options.target or float("inf")) * (1 + 1.15 * players)


def minutes(options: Options, roster: Roster) -> int:
    seconds = fmean(
        _SECONDS_FOR_A_BOT if player.bot else _SECONDS_FOR_A_PERSON for player in roster
    )
    expected = questions_expected(options, len(roster)) * seconds
    if options.mode == "points" and options.minutes and options.minutes * 60 < expected:
        return options.minutes
    return rough_minutes(expected)


def pace(state: State) -> float:
    match state.phase:
        case PickingCorners():
            return 0.4
        case Answering(asked):
            return _reading(asked.question.text)
        case Revealed(_, asked):
            return _reading(asked.question.fact or "")
        case ToRoll() | RollingOff() if _roll_off_round_ended(state):
            return 3
        case _:
            return 1.2


def _roll_off_round_ended(state: State) -> bool:
    under_way = isinstance(state.phase, RollingOff) and state.phase.rolls
    return bool(state.opening_rolls) and not under_way


def _reading(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_IN_A_DELAY
