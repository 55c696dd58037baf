"""For what is slow to build, and is wanted by many rooms at once when a server starts."""

from collections.abc import Callable
from functools import cache, wraps
from threading import Lock
from typing import TypeVar

T = TypeVar("T")


def once(build: Callable[[], T]) -> Callable[[], T]:
    """Like `cache`, which would let each thread that came early build a copy of its own."""
    built, building = cache(build), Lock()

    @wraps(build)
    def get() -> T:
        with building:
            return built()

    return get
