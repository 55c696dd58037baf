"""What happens next in a room if nobody does anything."""

from typing import NamedTuple

from mapnight.games.table import Seat, TimeUp
from mapnight.rooms.log import Speed
from mapnight.rooms.scene import Scene

_PATIENCE: dict[Speed, float] = {"slow": 1.7, "normal": 1, "fast": 0.4}


class Due(NamedTuple):
    when: float
    what: TimeUp | Seat


def next_due(scene: Scene, bot_delay: float) -> Due | None:
    """The next clock to run out or the next bot to move, whichever is sooner."""
    room = scene.room
    if room.paused or not (room.clocks or scene.stage.bots):
        return None
    coming = [Due(room.at + left, TimeUp(clock)) for clock, left in room.clocks.items()]
    if (seat := scene.awaited_bot) is not None:
        wait = bot_delay * room.game.pace(room.state) * _PATIENCE[room.speed]
        coming.append(Due(room.moved_at + wait, seat))
    return min(coming, key=lambda due: due.when, default=None)
