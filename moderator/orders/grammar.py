"""Matching a whole sentence against the declared forms.

The forms are a parglare grammar whose terminals are the vocabulary's classes, and ANY for any word. A rule with no
leading underscore is a `Part` of the meaning. All else is only wording, so a new form needs no code. A later file adds
to a rule by giving it again.
"""

import os
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from hashlib import sha256
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, Literal, NamedTuple

from moderator.orders.vocabulary import Token, Vocabulary

FOLDER = Path(__file__).parent
MAX_TOKENS = 120  # Enough for the longest plan.
MAX_MEANINGS = 32
_ONE_AT_A_TIME = threading.Lock()  # A parser holds its work in itself, and the browser desk has several threads.

Shape = tuple[frozenset[str], ...]  # The classes of each token.


class Part(NamedTuple):
    """A rule that matched, with the parts inside it. One that has none covers the tokens from `start` to `end`."""

    name: str
    parts: tuple["Part", ...] = ()
    start: int = 0
    end: int = 0

    def all(self, name: str) -> list["Part"]:
        return [part for part in self.parts if part.name == name]


class _TooAmbiguous(Exception):
    pass


class Grammar:
    """Each of `sources` is a `.yaml` file of words, with any forms in a `.pg` file beside it.

    `also` names the classes that callers ask about, though no form uses them.
    """

    def __init__(self, *sources: Path, start: str = "sentence", also: Sequence[str] = ()) -> None:
        self.sources, self._start, self._also = sources, start, {"PRAISE", *also}
        # Sentences with the same classes of word parse alike, and most orders are of a few such shapes.
        self._meanings_of_shape = lru_cache(maxsize=4096)(self._parse)

    @cached_property
    def _forms(self) -> str:
        files = (source.with_suffix(".pg") for source in self.sources)
        return re.sub(r"//.*", "", "\n".join(file.read_text(encoding="utf-8") for file in files if file.exists()))

    @cached_property
    def terminals(self) -> set[str]:
        return set(re.findall(r"\b[A-Z][A-Z_]+\b", self._forms))

    @cached_property
    def part_names(self) -> set[str]:
        return set(re.findall(r"(?m)^([a-z]\w*):", self._forms))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.sources, only=self.terminals | self._also)

    @cached_property
    def parser(self) -> Any:
        """A GLR parser, which finds every parse. A word may be in several classes, and all of them are tried."""
        import parglare  # A cycle with no mail need not load it.

        # A failed parse costs far more than a good one, since parglare works out what it expected. So any words parse,
        # and have no parts unless they also match a form.
        names = self.terminals | {"ANY"}
        declared = "".join(f"{name}: ;\n" for name in sorted(names))
        text = f"_start: {self._start} | ANY+;\n{self._forms}\nterminals\n{declared}"
        grammar = parglare.Grammar.from_string(text, recognizers={name: _recogniser(name) for name in names})
        return parglare.GLRParser(grammar, ws=None, table_cache=_table_file(f"{parglare.__version__} {text}"))

    def meanings(self, tokens: Sequence[Token]) -> tuple[Part, ...]:
        """Every way in which the tokens, whole, match a form."""
        shape = tuple(token.classes for token in tokens)
        possible = 0 < len(shape) <= MAX_TOKENS and (all(shape) or "ANY" in self.terminals)
        return self._meanings_of_shape(shape) if possible else ()

    def _parse(self, shape: Shape) -> tuple[Part, ...]:
        try:
            with _ONE_AT_A_TIME:
                return tuple(sorted(run[0] for run in self._runs(self.parser.parse(shape).result, {}) if run))
        except _TooAmbiguous:
            return ()

    def _runs(self, node: Any, known: dict[int, set[tuple[Part, ...]]]) -> set[tuple[Part, ...]]:
        """The runs of parts under a node of the parse forest. Parses that differ only in wording fall together."""
        if id(node) not in known:
            found: set[tuple[Part, ...]] = set()
            for way in node.possibilities:
                runs: set[tuple[Part, ...]] = {()}
                for child in way.children if way.is_nonterm() else ():
                    runs = {run + more for run in runs for more in self._runs(child, known)}
                    if len(runs) + len(found) > 2 * MAX_MEANINGS:
                        raise _TooAmbiguous
                if (name := way.symbol.name) in self.part_names:
                    runs = {
                        (Part(name, run) if run else Part(name, (), node.start_position, node.end_position),)
                        for run in runs
                    }
                found |= runs
            known[id(node)] = found
        return known[id(node)]


def _table_file(grammar: str) -> Path | Literal[False]:
    """A table takes a second to work out, so parglare keeps it where Python keeps bytecode, if that can be written."""
    folder = Path(cache_from_source(__file__)).parent
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.access(folder, os.W_OK) and folder / f"{sha256(grammar.encode()).hexdigest()[:16]}.pgc"


def _recogniser(word_class: str) -> Callable[[Shape, int], str | None]:
    def recognise(shape: Shape, place: int) -> str | None:
        """parglare moves on by the length of what is returned."""
        return "." if word_class == "ANY" or word_class in shape[place] else None

    return recognise
