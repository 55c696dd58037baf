"""The library's heavy work, run as `python -m mapnight.library.jobs JOB`."""

import base64
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec import DecodeError, json, msgpack

from mapnight.atlas.maps.map import LONGER_EDGE, Image, Map
from mapnight.files.limits import MEGABYTE
from mapnight.files.problems import Problem, Problems, UnreadableError
from mapnight.library.apart import serve_one
from mapnight.library.editing import with_pins
from mapnight.library.errors import UnusableError
from mapnight.library.items import Contents, Import, Kind
from mapnight.library.sharing import PinnedPicture, places_csv
from mapnight.quiz.export import as_csv
from mapnight.quiz.question import Question

_MOST_PROBLEMS = 200
_MOST_MEMORY = 2000 * MEGABYTE
_PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\x00", b"MM\x00*")

# Each job imports its own libraries, so that a small file is read within a second.


def import_deck(content: bytes) -> bytes:
    from mapnight.quiz.reading.read import read_deck

    questions, problems = read_deck(content)
    if not questions:
        raise UnusableError(str(problems[0]))
    return _imported("deck", list(questions), None, problems)


def import_map(content: bytes) -> bytes:
    if content.startswith(_PICTURE_MARKS) or content[4:8] == b"ftyp":
        return _imported("picture", [], _picture(content), [])
    with suppress(DecodeError, UnicodeError, RecursionError):
        if b"mapnight picture" in content[:40]:
            return _import_pinned(json.decode(content, type=PinnedPicture))

    from mapnight.atlas.reading.read import read_map
    from mapnight.library.drawing import drawn

    places, areas, problems = read_map(content)
    if not places:
        raise UnusableError(str(problems[0]))
    remarks = Problems()
    sheet = drawn(places, areas, remarks)
    return _imported("map", [], sheet, [*remarks.in_order(), *problems], places_csv(places))


def export_deck(contents: bytes) -> bytes:
    return as_csv(json.decode(contents, type=Contents[Question]).questions).encode()


def _import_pinned(pinned: PinnedPicture) -> bytes:
    try:
        content = base64.b64decode(pinned.picture.partition(",")[2])
    except ValueError as error:
        raise UnusableError("The picture in this file is damaged. Export it again.") from error
    return _imported("picture", [], with_pins(_picture(content), pinned.places), [])


def _picture(content: bytes) -> Map:
    from mapnight.files.pictures import read_picture

    try:
        width, height, source = read_picture(content, LONGER_EDGE)
    except UnreadableError as error:
        raise UnusableError(str(error)) from error
    scale = LONGER_EDGE / max(width, height)
    return Map("", round(width * scale), round(height * scale), (), Image(source))


def _imported(
    kind: Kind,
    questions: list[Question],
    sheet: Map | None,
    problems: Sequence[Problem],
    table: str = "",
) -> bytes:
    kept = list(problems[:_MOST_PROBLEMS])
    contents = Contents(questions, sheet, kept, len(problems) - len(kept))
    return msgpack.encode(Import(kind, contents.count, json.encode(contents), table.encode()))


JOBS: Mapping[str, Callable[[bytes], bytes]] = {
    "deck": import_deck,
    "map": import_map,
    "export": export_deck,
}


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    serve_one(JOBS[sys.argv[1]])
