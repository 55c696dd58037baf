"""How long things take: a whole game, and each thing that a bot shows the table."""

from mapnight.games.hideout.options import Options
from mapnight.games.hideout.state import Acting, Hiding, PlacingPawns, State
from mapnight.games.table import Roster, rough_minutes

_SECONDS_FOR_A_PERSON = 45
_SECONDS_FOR_A_BOT = 8
_SLOWER_THAN_BOTS = 2
"""People take more rounds. This and the seconds are guesses."""


def minutes(options: Options, roster: Roster) -> int:
    """Rounds follow a straight line through simulated games between medium bots."""
    rounds = (2.7 + 0.5 * len(roster)) * _SLOWER_THAN_BOTS * (options.squares + 20) / 40
    seconds = sum(_SECONDS_FOR_A_BOT if player.bot else _SECONDS_FOR_A_PERSON for player in roster)
    return rough_minutes(rounds * seconds)


def pace(state: State) -> float:
    match state.phase:
        case Hiding() | PlacingPawns():
            return 0.5
        case Acting(asked=True) | Acting(guessed=True):
            return 2
        case _:
            return 1.2
