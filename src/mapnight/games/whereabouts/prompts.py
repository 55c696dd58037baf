"""The one sentence that says whose turn it is and what to do."""

from mapnight.games.table import named, referees
from mapnight.games.whereabouts.opening import without_corner, yet_to_roll
from mapnight.games.whereabouts.state import (
    Answering,
    AtCorner,
    AtPole,
    Over,
    PickingCorners,
    Revealed,
    RollingOff,
    State,
    Ticking,
    ToMove,
    ToRoll,
    Voting,
)


def prompt(state: State) -> str:
    roster = state.roster
    match state.phase:
        case Answering() | ToMove() | ToRoll() | AtPole() | AtCorner() as phase:
            return _turn(state, phase)
        case Revealed() as reveal:
            return _verdict(state, reveal)
        case PickingCorners():
            return f"{named(roster, without_corner(state.travellers))}, pick a corner to start on."
        case RollingOff() as phase:
            return f"{named(roster, yet_to_roll(phase))}, roll to see who starts."
        case Voting(votes):
            voters = named(roster, (s for s in state.opponents(state.turn) if s not in votes))
            return f"{voters}, choose the group of {roster[state.turn].name}’s final question."
        case Over((winner,)):
            return f"{roster[winner].name} wins!"
        case Over(winners):
            return f"{named(roster, winners)} share the win!"
        case Ticking():
            judges = named(roster, referees(roster, state.turn))
            return f"{judges}, tick the parts that {roster[state.turn].name} got right."


def _turn(state: State, phase: ToRoll | ToMove | AtPole | AtCorner | Answering) -> str:
    player = state.roster[state.turn]
    match phase:
        case Answering():
            told, watched = "where are you?", "is thinking."
        case ToRoll():
            told, watched = "roll the die.", "is rolling."
        case ToMove():
            told, watched = f"move {phase.roll} either way.", f"is moving {phase.roll}."
        case AtPole():
            told, watched = "stay here or fly to the other pole.", "may fly to the other pole."
        case AtCorner():
            told, watched = "roll again or travel to another corner.", "may change corners."
    return f"{player.name} {watched}" if player.bot else f"{player.name}, {told}"


def _verdict(state: State, reveal: Revealed) -> str:
    player = state.roster[state.turn]
    if reveal.appeal == "open":
        judges = named(state.roster, referees(state.roster, state.turn))
        return f"{judges}, was {player.name}’s answer close enough?"
    if player.bot:
        return f"{player.name} knew it!" if reveal.right else f"{player.name} missed it."
    if reveal.right:
        return f"Spot on, {player.name}!" if all(reveal.verdict.ticks) else f"Yes, {player.name}!"
    if reveal.verdict.timed_out:
        return f"Time’s up, {player.name}."
    return (
        f"So close, {player.name}."
        if any(reveal.verdict.ticks)
        else f"Not this time, {player.name}."
    )
