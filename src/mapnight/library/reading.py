"""How the library's files are read without holding up a game."""

from mapnight.library.apart import Trade

READING = Trade(
    module="mapnight.library.jobs",
    at_once=2,
    most_in_hand=8,
    when_busy="Too many files are being read just now. Try again in a minute.",
    when_slow="That file took too long. Simplify it, or split it.",
    when_failed="That file couldn't be read. Simplify it, or save it as CSV.",
)
