"""Reads a CSV file of members, as spreadsheets and people save it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from projects_config.contract import text_files
from projects_config.contract.fields import Malformed
from projects_config.errors import SetupError, quoted
from projects_config.features.tenants import people_cells
from projects_config.features.tenants.people_cells import fold

MAX_BYTES = 64 << 20
SEPARATORS = ",;\t|"
MAX_LINES_ABOVE_HEADER = 50

# Each column with the titles that it may have, without case, spaces or punctuation.
_COLUMNS = {
    **dict.fromkeys(("subject", "subjectid", "sub"), "subject"),
    **dict.fromkeys(("project", "projects", "projectid", "projectkey"), "project"),
    **dict.fromkeys(("role", "roles"), "role"),
    **dict.fromkeys(("tenant", "tenantid"), "tenant"),
}
# An empty row, a ruled line, or the fence around pasted text.
_is_filler = re.compile(r"[-=`:+]*").fullmatch


class Person(NamedTuple):
    line: int
    subject: str = ""
    project: str = ""
    role: str = ""
    tenant: str = ""
    # Why the row cannot be imported. It is reported along with the faults that need the database.
    fault: str = ""


class People(NamedTuple):
    rows: list[Person]
    # Quoted.
    ignored_columns: list[str]
    # Line numbers, by the reason.
    skipped: dict[str, list[int]]


class _Header:
    def __init__(self, line: int, separator: str, titles: list[str]) -> None:
        self.line, self.separator, self.titles = line, separator, titles
        self.places: dict[str, int] = {}
        for place, title in enumerate(titles):
            if (name := _COLUMNS.get(fold(title))) and (first := self.places.setdefault(name, place)) != place:
                raise SetupError(f"The columns {quoted(titles[first])} and {quoted(title)} are both the {name}.")
        kinds = map(people_cells.status_kind, titles)
        self.statuses = {place: kind for place, kind in enumerate(kinds) if kind}

    @property
    def ignored(self) -> list[str]:
        used = {*self.places.values(), *self.statuses}
        return [quoted(title) for place, title in enumerate(self.titles) if title and place not in used]


def read(path: Path) -> People:
    lines = io.StringIO(_text(path)).readlines()
    header = _find_header(lines)
    people = People([], header.ignored, {})
    spellings: dict[str, str] = {}
    inactive: dict[str, int] = {}
    for line, cells in _rows(lines, header):
        try:
            if _is_comment(cells, header):
                people.skipped.setdefault("commented out", []).append(line)
                continue
            cells = _fitted(cells, header)
            named = {name: cells[place] for name, place in header.places.items()}
            written = named.pop("subject")
            if not all(people_cells.is_active(header.titles[n], kind, cells[n]) for n, kind in header.statuses.items()):
                people.skipped.setdefault("not active", []).append(line)
                inactive[people_cells.unwrapped(written)] = line
                continue
            subject = people_cells.read_subject(written)
            if (other := spellings.setdefault(subject.lower(), subject)) != subject == written:
                raise Malformed(
                    f"the subject {quoted(subject)} differs from {quoted(other)} only in case. If they are two"
                    ' people, write it as ="…"'
                )
            people.rows.append(Person(line, subject, **{k: people_cells.unwrapped(v) for k, v in named.items()}))
        except Malformed as fault:
            people.rows.append(Person(line, fault=str(fault)))
    for index, person in enumerate(people.rows):
        if not person.fault and person.subject in inactive:
            conflict = f"{quoted(person.subject)} is marked as not active on line {inactive[person.subject]}"
            people.rows[index] = person._replace(fault=conflict)
    return people


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SetupError(f"Cannot read {quoted(str(path), 200)}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise SetupError(f"The file is larger than {MAX_BYTES >> 20} MiB. Import it in parts.")
    # Every cell that is used must be ASCII, so a replaced byte is either ignored or refused with its line.
    return text_files.decode(data, errors="replace")


def _find_header(lines: list[str]) -> _Header:
    if not any(map(str.strip, lines)):
        raise SetupError("The file is empty. It needs a header row with a `subject` column.")
    for number, line in enumerate(islice(lines, MAX_LINES_ABOVE_HEADER), 1):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True))
            if any(_COLUMNS.get(fold(cell)) == "subject" for cell in cells):
                return _Header(number, separator, [cell.strip() for cell in cells])
    raise SetupError(
        "The file has no header row with a `subject` column. Add one, give each title a cell of its own, and save"
        " the file as CSV."
    )


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Yields each row below the header with its line number, but for filler and repeats of the header."""
    reader = csv.reader(lines[header.line :], delimiter=header.separator, skipinitialspace=True, strict=True)
    line, titles = header.line + 1, list(map(fold, header.titles))
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            if any(cell.lower().lstrip("\ufeff#").startswith("sub") and _COLUMNS.get(fold(cell)) for cell in cells):
                if list(map(fold, cells)) != titles:
                    raise _refusal(line, f"is a second header, unlike line {header.line}; keep one table in a file")
            elif not _is_filler("".join(cells)):
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise _refusal(line, f"is not CSV ({error}); check its quotes") from None


def _is_comment(cells: list[str], header: _Header) -> bool:
    if not cells[0].startswith(("#", "//", "-- ")) or people_cells.is_spreadsheet_error(cells[0]):
        return False
    if 0 in header.places.values() or not any(cells[1:]):
        return True
    raise Malformed(f"the row may be commented out, as it starts with {quoted(cells[0])}; remove the mark or the row")


def _fitted(cells: list[str], header: _Header) -> list[str]:
    """Returns one cell for each title."""
    width = len(header.titles)
    # Subjects often hold a bar, which would shift the cells after it.
    if any(cells[width:]) or (header.separator == "|" and len(cells) > width):
        raise Malformed(f"there are more cells than titles; put a value that holds {header.separator!r} in quotes")
    return cells + [""] * (width - len(cells))


def _refusal(line: int, fault: str) -> SetupError:
    return SetupError(f"Nothing was imported. Line {line} {fault}.")
