"""What the table does to the game: it begins, or the host stops waiting."""

from random import Random

from mapnight.games.jigsaw import events as ev
from mapnight.games.jigsaw import state as at
from mapnight.games.jigsaw.events import Event
from mapnight.games.jigsaw.opening import begin, might_be_youngest
from mapnight.games.jigsaw.state import State
from mapnight.games.jigsaw.turns import end_turn
from mapnight.games.table import Begin, Call


def referee(state: State, call: Call, rng: Random) -> list[Event]:
    """Jigsaw has no clocks, so any call but `Begin` is the host skipping a player."""
    if isinstance(call, Begin):
        return begin(state, rng)
    match state.phase:
        case at.FindingYoungest():
            return [ev.TurnBegan(rng.choice(might_be_youngest(state.roster)))]
        case at.Answering() | at.Ticking():
            return [ev.Judged("", right=False)]
        case at.Over():
            return []
        case _:
            return [end_turn(state)]
