"""What the commands that take `--db` have in common."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from mapnight.cli.console import fail

DbOption = Annotated[
    str | None,
    typer.Option(
        metavar="FILE|URL",
        help="A file for the games, or postgresql://…  [default: MAPNIGHT_DB, or your data folder]",
    ),
]


@contextmanager
def store_address(db: str | None, trouble: str) -> Iterator[str]:
    """The store's address. A failure within ends the command, and never shows a password."""
    from mapnight.store.address import USUAL_ADDRESS
    from mapnight.store.errors import StoreError

    address = db or os.environ.get("MAPNIGHT_DB") or USUAL_ADDRESS
    try:
        yield address
    except StoreError as error:
        place = "the database" if "://" in address else address
        fail(f"{trouble} {place}. {error.in_full}")
