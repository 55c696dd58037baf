"""Reading what a request sent, as the types of the game that is being played."""

from functools import cache
from typing import Any

import msgspec

from mapnight.games.settings import SettingError, read_settings
from mapnight.rooms.errors import InvalidError


def parsed(value: object, kind: Any, what: str) -> Any:  # noqa: ANN401 - unions aren't types
    try:
        encoded = value if isinstance(value, msgspec.Raw) else msgspec.json.encode(value)
        return decoder(kind).decode(encoded)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InvalidError(f"Something is wrong with {what}: {error}.") from error


@cache
def decoder(kind: type) -> msgspec.json.Decoder[Any]:
    """Quicker than `convert`, which studies a union afresh each time."""
    return msgspec.json.Decoder(kind)


def in_full(given: dict[str, Any], kind: type) -> dict[str, Any]:
    """Options or preferences, checked, and with every default written out."""
    try:
        encoded = msgspec.json.encode(read_settings(given, kind))
    except SettingError as error:
        raise InvalidError(str(error)) from error
    return msgspec.json.decode(encoded, type=dict[str, Any])
