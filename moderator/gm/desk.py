"""The one way in to the GM's desk. The command line, mail and the browser each make a `Call`, and pass it here."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, get_args, get_type_hints

from moderator.errors import InputError
from moderator.gm.answers import Answer, Lines, said
from moderator.gm.arguments import Argument
from moderator.orders.vocabulary import expand
from moderator.transaction import Transaction, log


@dataclass(frozen=True)
class DeskCommand:
    name: str
    usage: str  # What follows the name: `{parameter}`, `[optional]` and `(one | other)`.
    run: Callable[..., str | Answer]  # It gets the transaction, and then its arguments by name.
    does: str
    also: tuple[str, ...] = ()  # Other names for it.
    question: bool = False  # It changes nothing.
    from_words: Callable[[Transaction, str], dict[str, Any]] | None = None  # Where the usage cannot say enough.

    @cached_property
    def parameters(self) -> Mapping[str, Parameter]:
        return dict(list(signature(self.run).parameters.items())[1:])

    @cached_property
    def arguments(self) -> dict[str, Argument]:
        """For each parameter that is read from the GM's text."""
        hints = get_type_hints(self.run, include_extras=True)
        parts = ((name, one) for name, hint in hints.items() for one in (hint, *get_args(hint)))
        return {name: part.__metadata__[0] for name, part in parts if hasattr(part, "__metadata__")}

    @cached_property
    def forms(self) -> list[str]:
        """Each way of writing what follows the name."""
        return [" ".join(form.split()) for form in expand(self.usage)]

    def spell(self, form: str, values: Mapping[str, object]) -> str:
        return f"{self.name} {form}".replace(" :", ":").replace(" [:", "[:").format_map(values).strip()

    @property
    def help(self) -> str:
        return self.spell(self.usage, {name: argument.label for name, argument in self.arguments.items()})


class ArgumentError(InputError):
    def __init__(self, name: str, cause: Exception) -> None:
        super().__init__(str(cause))
        self.name = name
        self.cause = cause


@dataclass(frozen=True)
class Call:
    command: DeskCommand
    given: Mapping[str, Any] = field(default_factory=dict)  # By parameter. Text is read by its kind of argument.
    dry_run: bool = False

    def arguments(self, tx: Transaction) -> dict[str, Any]:
        values, kinds = dict(self.given), self.command.arguments
        for name, parameter in self.command.parameters.items():
            try:
                if name not in values and parameter.default is Parameter.empty:
                    raise InputError(f"the {name} is missing")
                if name in kinds and isinstance(values.get(name), str):
                    values[name] = kinds[name].read(tx, values[name])
            except (InputError, ValueError) as error:
                raise ArgumentError(name, error) from None
        return values

    def __str__(self) -> str:
        texts = {name: value for name, value in self.given.items() if isinstance(value, str)}
        fitting = (form for form in self.command.forms if form.count("{") == sum(f"{{{one}}}" in form for one in texts))
        return self.command.spell(max(fitting, key=lambda form: form.count("{"), default=""), texts)


def perform(tx: Transaction, call: Call, by: str) -> Answer:
    """Do it and log it, or raise InputError."""
    if call.dry_run and not call.command.question:
        answer = rehearse(tx, lambda: run(tx, call))
        return replace(answer, blocks=[Lines(["A dry run: nothing has been changed. If it were:"]), *answer.blocks])
    answer = run(tx, call)
    if not call.command.question and answer.logged is not None:
        log.add(tx, answer.logged or str(call), by)
    return answer


def run(tx: Transaction, call: Call) -> Answer:
    answer = call.command.run(tx, **call.arguments(tx))
    return said(*answer.split("\n")) if isinstance(answer, str) else answer


class _Undo(Exception):
    pass


def rehearse(tx: Transaction, work: Callable[[], Answer]) -> Answer:
    """What the desk would say. Nothing is kept, and no turn runs, since its result would show hidden cards."""
    tx.rehearsing = True
    try:
        with suppress(_Undo), tx.attempt():
            answer = work()
            raise _Undo
    finally:
        tx.rehearsing = False
    return answer
