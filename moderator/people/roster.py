"""A list of players, as spreadsheets, address books and sign-up forms save it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from moderator.errors import InputError
from moderator.files import as_text

# Each field's usual headings, the likeliest first, without case, spaces or punctuation.
_HEADINGS = {
    "name": "sillyname playername name player nickname displayname fullname names players spieler naam",
    "first": "firstname forename givenname first vorname prénom prenom voornaam",
    "last": "lastname surname familyname last nachname familienname nom apellido achternaam",
    "address": "emailaddress email mailaddress mail primaryemail email1value emails address addresses courriel",
    "timezone": "timezone tz zone",
}
# A form's headings are questions. The first of these that fits says what one asks for.
_QUESTIONS = (
    ("", r"partner|opponent|friend|parent|team|league|club|company|organi[sz]ation|manager|assistant|referr"),
    ("", r"middle|phonetic|yomi|prefix|suffix|\blabel|\btype\b|mail.*display"),
    ("timezone", r"time ?zone"),
    ("address", r"\be? ?mail|user ?name"),
    ("alias", r"(?:silly|player|playing|nick|pen|display|screen) ?name|call you|known as|play (?:as|under)"),
    ("name", r"full name|first (?:name )?(?:and )?(?:last |sur)name"),
    ("first", r"(?:first|given|fore) ?name|name first"),
    ("last", r"(?:last|family|sur) ?name|name last"),
    ("name", r"\bname\b"),
)
_ADDRESS = re.compile(r"[^\s,;:<>/|@]{1,64}@[^\s,;:<>/|@]{1,255}")
_UNSUBSCRIBED = re.compile(r"(?i)unsubscribed?|opted[ -]?out|opt[ -]?out|do not (?:e-?mail|contact)")
_NO = ("no", "n", "false", "0")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_TITLE_ROWS = 30
_WIDEST = 300  # Columns.

Columns = dict[str, list[int]]  # For each field, where it may be found, the likeliest first.


@dataclass(frozen=True)
class RosterRow:
    number: int
    name: str
    address: str
    timezone: str


@dataclass(frozen=True)
class Roster:
    rows: list[RosterRow]
    ignored: list[str]  # The headings of columns that hold something, and were not used.
    unsubscribed: list[str]  # The names in rows that are left out for that.


def parse_roster(content: bytes, source: str) -> Roster:
    if content.startswith(_WORKBOOKS):
        raise InputError(f"{source}: this is a workbook; in your spreadsheet, save it as CSV and import that")
    text = as_text(content, source)
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        raise InputError(f"{source}: these are vCards; export the contacts as CSV, and import that")
    readings = [roster for delimiter in ",;\t|" if (roster := _read_table(_table(text, delimiter, source)))]
    if not readings:
        raise InputError(
            f"{source}: no heading row was found; give the columns headings, with Name and Email among them"
        )
    return max(readings, key=lambda roster: sum(bool(_ADDRESS.fullmatch(row.address)) for row in roster.rows))


def _table(text: str, delimiter: str, source: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = ((reader.line_num, [cell.strip(" \t\0\u00a0\ufeff\u200b") for cell in row[:_WIDEST]]) for row in reader)
        return [(number, cells) for number, cells in rows if any(cells)]
    except csv.Error as error:
        raise InputError(f"{source}: line {reader.line_num}: {error}; check its quotation marks") from None


def _read_table(table: list[tuple[int, list[str]]]) -> Roster | None:
    addressed = {place for _, cells in table for place, cell in enumerate(cells) if "@" in cell}
    headings = {place: _columns(cells, addressed) for place, (_, cells) in enumerate(table[:_TITLE_ROWS])}
    usable = [
        place
        for place, found in headings.items()
        if found["address"] and found["name"] + found["first"] + found["last"]
    ]
    if not usable:
        return _without_headings(table)
    (_, heading), *below = table[usable[0] :]
    used: set[int] = set()
    read = [(_row(number, cells, headings[usable[0]], used), cells) for number, cells in below if cells != heading]
    rows = [row for row, cells in read if not _is_unsubscribed(heading, cells)]
    filled = {place for _, cells in below if cells != heading for place, cell in enumerate(cells) if cell}
    titles = dict(enumerate(heading))
    ignored = [" ".join(titles.get(place, "").split()) or f"column {place + 1}" for place in sorted(filled - used)]
    return Roster(rows, ignored, [row.name for row, cells in read if _is_unsubscribed(heading, cells)])


def _without_headings(table: list[tuple[int, list[str]]]) -> Roster | None:
    """Only where nothing has to be guessed: every row is one name and one address."""
    rows = []
    for number, cells in table:
        filled = sorted(filter(None, cells), key=lambda cell: "@" in cell)
        if len(filled) != 2 or "@" in filled[0] or not _ADDRESS.fullmatch(filled[1]):
            return None
        rows.append(RosterRow(number, " ".join(filled[0].split()), filled[1], ""))
    return Roster(rows, [], []) if rows else None


def _is_unsubscribed(heading: list[str], cells: list[str]) -> bool:
    """By a cell that says so, or by the answer under a heading that asks."""
    return any(
        _UNSUBSCRIBED.fullmatch(cell)
        or (_UNSUBSCRIBED.match(title) and cell.lower() not in ("", *_NO))
        or (title.lower().rstrip("?") == "subscribed" and cell.lower() in _NO)
        for title, cell in zip(heading, cells, strict=False)
    )


def _columns(heading: list[str], addressed: set[int]) -> Columns:
    """`addressed` are the columns with an @ in them, which tells "Your email" from "May we email you?"."""
    words = [" ".join(re.findall(r"[^\W_]+", cell[:200].casefold())) for cell in heading]
    squeezed = [one.replace(" ", "") for one in words]
    asks = [next((field for field, signs in _QUESTIONS if re.search(signs, one)), "") for one in words]

    def titled(field: str) -> list[int]:
        return [place for name in _HEADINGS[field].split() for place, one in enumerate(squeezed) if one == name]

    def asking(field: str) -> list[int]:
        return [place for place, one in enumerate(asks) if one == field and place not in titled_at_all]

    titled_at_all = {place for field in _HEADINGS for place in titled(field)}
    columns = {field: titled(field) + asking(field) for field in _HEADINGS}
    columns["name"] = asking("alias") + columns["name"]
    if columns["first"] and not columns["last"] and "vorname" in squeezed:  # "Name" is then the surname.
        columns["last"], columns["name"] = columns["name"], []
    columns["address"] = [place for place in columns["address"] if place in addressed] or titled("address")[:1]
    return columns if not any(_ADDRESS.fullmatch(cell) for cell in heading) else {field: [] for field in columns}


def _row(number: int, cells: list[str], columns: Columns, used: set[int]) -> RosterRow:
    def cell(field: str) -> str:
        """Address books and forms leave many cells empty, so each row takes the first that is not."""
        places = [place for place in columns[field][:10] if place < len(cells) and cells[place]]
        if field == "address":
            places.sort(key=lambda place: "@" not in cells[place])
        used.update(places[:1])
        text = cells[places[0]] if places else ""
        return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA) else text

    name, address = cell("name") or f"{cell('first')} {cell('last')}", cell("address")
    several = _ADDRESS.findall(address[:1000])
    return RosterRow(number, " ".join(name.split()), several[0] if len(several) > 1 else address, cell("timezone"))


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe, and stays text."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in row] for row in rows
    )
    return text.getvalue().rstrip("\n")
