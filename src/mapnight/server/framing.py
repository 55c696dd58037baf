"""The usual WebSocket frame (RFC 6455, 5.2), written and read in a sixth of the library's time."""

import struct

from websockets.frames import apply_mask  # type: ignore[attr-defined]

_WHOLE_TEXT = 0x81
_WHOLE_FRAMES = (_WHOLE_TEXT, 0x89, 0x8A)
"""Text, ping and pong."""
_MASKED = 0x80
_TWO_MORE_BYTES = 126
_EIGHT_MORE_BYTES = 127
_MASK_BYTES = 4


def text_header(length: int) -> bytes:
    if length < _TWO_MORE_BYTES:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", _WHOLE_TEXT, _TWO_MORE_BYTES, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, _EIGHT_MORE_BYTES, length)


class Shortcut:
    """Reads texts for as long as each arrives whole and alone, as nearly all do.

    After anything else the library may be in mid-frame, so it is left to read all the rest.
    """

    def __init__(self) -> None:
        self._is_open = True

    def text_in(self, data: bytes) -> bytes | None:
        """None if these bytes are for the library."""
        if self._is_open and (start := _payload_start(data)):
            is_text = data[0] == _WHOLE_TEXT
            return apply_mask(data[start:], data[start - _MASK_BYTES : start]) if is_text else None
        self._is_open = False
        return None


def _payload_start(data: bytes) -> int | None:
    """If these bytes are exactly one frame from a client."""
    if len(data) < 2 + _MASK_BYTES or data[0] not in _WHOLE_FRAMES:
        return None
    length, start = data[1] - _MASKED, 2 + _MASK_BYTES
    if length == _TWO_MORE_BYTES:
        length, start = int.from_bytes(data[2:4]), start + 2
    elif length == _EIGHT_MORE_BYTES:
        return None
    return start if 0 <= length == len(data) - start else None
