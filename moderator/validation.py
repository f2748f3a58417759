"""Check a mapping against a model, and say what is wrong in the GM's terms."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from moderator.errors import InputError
from moderator.wording import did_you_mean


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, arbitrary_types_allowed=True, defer_build=True)


M = TypeVar("M", bound=BaseModel)

_FIXES = {
    "bool": "write true or false",
    "int": "write a whole number",
    "string": "write one piece of text, in quotes if it has a colon or brackets",
    "list": "write a list, like [one, two]",
    "dict": "write keys and values, like {key: value}",
    "model": "write keys and values, like {key: value}",
}


def validated(model: type[M], data: object, source: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [f"{source}: {_describe(model, fault)}" for fault in error.errors()[:20]]
        raise InputError("\n".join(faults)) from None


def _describe(model: type[BaseModel], fault: ErrorDetails) -> str:
    """Never quotes the faulty value itself, which may be a password."""
    path = fault["loc"]
    key = ".".join(str(step + 1) if isinstance(step, int) else step for step in path)
    if fault["type"] == "extra_forbidden":
        return f"{key}: unknown key; {did_you_mean(str(path[-1]), _keys_at(model, path[:-1]))}"
    if fault["type"] == "missing":
        return f"{key}: this key is missing; add it"
    fix = _FIXES.get(fault["type"].split("_")[0], fault["msg"].removeprefix("Value error, "))
    fix = fix.replace("Input should be", "it must be")
    return f"{key}: {fix}" if key else fix


def _keys_at(model: type[BaseModel], path: tuple[int | str, ...]) -> list[str]:
    for step in path:
        if isinstance(step, str) and step in model.model_fields:
            model = next(_models_in(model.model_fields[step].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
