"""What every game says when it refuses an action."""

from collections.abc import Iterable

from mapnight.games.table import IllegalActionError

GAME_OVER = "This game is over. Start a rematch to play on."


def not_now(prompt: str) -> IllegalActionError:
    """The prompt says what the game is waiting for instead."""
    return IllegalActionError(f"You can’t do that now. {prompt}")


def not_a_choice(choices: Iterable[str]) -> IllegalActionError:
    return IllegalActionError(f"That is not a choice. Pick one of: {'; '.join(choices)}.")
