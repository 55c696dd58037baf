"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence

from mapnight.files.separated import STARTS_A_FORMULA

Cell = str | int | float | None

_BYTE_ORDER_MARK = "\ufeff"


def to_csv(rows: Sequence[Mapping[str, Cell]]) -> str:
    """Without the leading mark, Excel garbles accents."""
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows({column: _as_text(cell) for column, cell in row.items()} for row in rows)
    return _BYTE_ORDER_MARK + sheet.getvalue()


def _as_text(cell: Cell) -> Cell:
    if isinstance(cell, str) and cell.lstrip(" '").startswith(STARTS_A_FORMULA):
        return f"'{cell}"
    return cell
