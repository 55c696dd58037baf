"""Our frames against the library's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from mapnight.server.framing import Shortcut, text_header
from tests.faults.wires import framed

LENGTHS = [0, 1, 125, 126, 127, 65_535]


@pytest.mark.parametrize("length", [*LENGTHS, 65_536])
def test_text_of_any_length_is_framed_as_the_library_would(length):
    text = b"x" * length
    assert text_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_whole_text_takes_the_shortcut_even_after_a_ping_or_a_pong(length):
    shortcut, text = Shortcut(), b"x" * length
    for opcode in (Opcode.PING, Opcode.PONG):
        assert shortcut.text_in(framed(opcode, b"beat")) is None
        assert shortcut.text_in(framed(Opcode.TEXT, text)) == text


@pytest.mark.parametrize(
    "data",
    [
        Frame(Opcode.TEXT, b"no mask").serialize(mask=False),
        framed(Opcode.TEXT, b"x" * 65_536),
        framed(Opcode.TEXT, b"more to come", fin=False),
        framed(Opcode.TEXT, b"cut short")[:-1],
        framed(Opcode.TEXT, b"twice") * 2,
        framed(Opcode.CLOSE, b""),
    ],
    ids=["unmasked", "long", "fragment", "part", "two", "close"],
)
def test_after_anything_else_the_library_reads_all(data):
    shortcut = Shortcut()
    assert shortcut.text_in(data) is None
    assert shortcut.text_in(framed(Opcode.TEXT, b"whole")) is None


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.binary(max_size=200), max_size=6), st.data())
def test_however_the_bytes_are_cut_each_message_arrives_once_and_in_order(texts, data):
    # A payload that is itself a frame must not be taken for one when it arrives alone.
    texts = [*texts, framed(Opcode.TEXT, b"inner")]
    shortcut, library, heard = Shortcut(), Protocol(Side.SERVER), []
    for text in texts:
        frame = framed(Opcode.TEXT, text)
        cut = data.draw(st.sampled_from([0, 0, 1, 2, 6, len(frame) - 1]))
        for chunk in filter(None, (frame[:cut], frame[cut:])):
            if (found := shortcut.text_in(chunk)) is not None:
                heard.append(found)
            else:
                library.receive_data(chunk)
                heard += [event.data for event in library.events_received()]
    assert heard == texts
