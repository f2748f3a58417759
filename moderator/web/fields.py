"""The fields of a form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from moderator.errors import InputError
from moderator.gm.desk import ArgumentError

Typed = Mapping[str, str]  # What the GM has typed, by field.


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    kind: str = "text"  # An input's type, or `lines`. `player`, `league` and `target` are text with suggestions.
    hint: str = ""
    choices: Sequence[tuple[str, str]] = ()  # Values, each with its label.
    default: str = ""
    optional: bool = False
    advanced: bool = False  # It is folded away under "More settings".


def missing(fields: Sequence[FormField], typed: Typed) -> dict[str, str]:
    return {one.name: "Fill this in." for one in fields if not (one.optional or one.advanced or typed.get(one.name))}


def beside_fields(error: InputError, fields: Sequence[FormField]) -> dict[str, str]:
    """Each fault goes by the field that it names, as `deadline: ...` does. Those that name none go under ""."""
    names, found = {one.name for one in fields}, dict[str, str]()
    for line in str(error).split("\n"):
        key, _, fault = (line := line.removeprefix(": ")).partition(": ")
        if isinstance(error, ArgumentError) and error.name in names:
            key, fault = error.name, line
        elif (key := key if key in names else key.partition(".")[0]) not in names:
            key, fault = ("", line) if len(fields) > 1 else (fields[0].name, line)
        for one in fields:
            fault = fault.replace(one.name, f'"{one.label}"') if "_" in one.name else fault
        found[key] = f"{found.get(key, '')}\n{fault}".strip()
    return found
