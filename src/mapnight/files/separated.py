"""CSV, TSV and their cousins. A stray quote spoils one row, never the rest of the file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from mapnight.files.limits import MOST_COLUMNS, MOST_ROWS, TOO_MANY_COLUMNS, TOO_MANY_ROWS
from mapnight.files.problems import UnreadableError
from mapnight.files.tables import HEADER_SEARCH, HeaderTest, Row, Table, find_table

SEPARATORS = ("\t", ";", ",", "|")
STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")

_MOST_LINES_IN_A_ROW = 100
_SAMPLE_ROWS = 200
_EXCEL_HINT = re.compile(r'"?sep=."?[,;\s]*', re.IGNORECASE)
_UNCLOSED = 'A double quote (") is opened and never closed. Close it, or remove it.'

# A country's outline fits in one cell, and the file's own size is limited already.
csv.field_size_limit(2**31 - 1)


def headed_table(lines: Sequence[str], is_header: HeaderTest) -> Table | None:
    """The separator is whichever one reveals the header."""
    for separator in SEPARATORS:
        if find_table(list(islice(_rows(lines, separator), HEADER_SEARCH)), is_header):
            return find_table(split_rows(lines, separator), is_header)
    return None


def split_rows(lines: Sequence[str], separator: str) -> list[Row]:
    rows = []
    for row in _rows(lines, separator):
        rows.append(row)
        if len(row.cells) > MOST_COLUMNS:
            raise UnreadableError(TOO_MANY_COLUMNS, row.line)
        if len(rows) > MOST_ROWS + HEADER_SEARCH:
            raise UnreadableError(TOO_MANY_ROWS)
    return rows


def likeliest_separator(lines: Sequence[str]) -> str:
    return max(SEPARATORS, key=lambda separator: evenness(lines, separator))


def evenness(lines: Sequence[str], separator: str) -> float:
    """The share of rows that this separator cuts into the same number of cells, two or more."""
    widths = [len(row.cells) for row in islice(_rows(lines, separator), _SAMPLE_ROWS)]
    cut = Counter(width for width in widths if width > 1)
    return max(cut.values()) / len(widths) if cut else 0


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    index = 0
    while index < len(lines):
        line = lines[index]
        if not line:
            index += 1
            continue
        if '"' in line and line.count(separator) <= MOST_ROWS:
            row, length = _quoted_row(lines, index, separator)
        else:
            row, length = Row(index + 1, line.split(separator, MOST_COLUMNS)), 1
        cells = [_unguarded(cell.strip()) for cell in row.cells[: MOST_COLUMNS + 1]]
        if any(cells) and not (index == 0 and _EXCEL_HINT.fullmatch(line)):
            yield Row(row.line, cells, row.fault)
        index += length


def _quoted_row(lines: Sequence[str], index: int, separator: str) -> tuple[Row, int]:
    line = lines[index]
    ahead = range(index, min(index + _MOST_LINES_IN_A_ROW, len(lines)))
    unpadded = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line)
    for attempt in ((f"{lines[each]}\n" for each in ahead), [unpadded]):
        reader = csv.reader(attempt, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            return Row(index + 1, next(reader)), reader.line_num
        except csv.Error:
            continue
    # Flashcard programs quote nothing, so here the quotes are part of the text.
    fault = _UNCLOSED if line.count('"') % 2 else None
    return Row(index + 1, line.split(separator), fault), 1


def _unguarded(cell: str) -> str:
    """Exports put an apostrophe before text that a spreadsheet would run as a formula."""
    if cell.startswith("'") and cell.lstrip(" '").startswith(STARTS_A_FORMULA):
        return cell[1:]
    return cell
