"""Templates and phrase books: ours, a game's own, and the GM's overrides in front of both."""

import re
import shutil
import zlib
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar
from zoneinfo import ZoneInfo

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

import moderator
from moderator.errors import InputError
from moderator.files import read_text, read_yaml
from moderator.marks import CLOSING, OPENING, WIDTH
from moderator.outbound.filters import FILTERS, fill
from moderator.rules.phrases import Phrase
from moderator.rules.registry import games
from moderator.store.letters import Said

T = TypeVar("T")
Form = Literal["txt", "html"]

_UTC = ZoneInfo("UTC")
_PACKAGE = Path(moderator.__file__).parent
# A wheel carries the templates inside the package; a checkout has them beside it.
STOCK = _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"


class Rendered(NamedTuple):
    subject: str
    text: str
    html: str


def stock_file(name: str) -> Path:
    folder, _, rest = name.partition("/")
    game = games().get(folder)
    return game.templates / rest if game and game.templates else STOCK / name


def copy_stock(target: Path) -> None:
    """Every template at the place where an override of it would stand."""
    folders = {path.name: path for path in STOCK.iterdir()} | {
        g.name: g.templates for g in games().values() if g.templates
    }
    for name, folder in folders.items():
        shutil.copytree(folder, target / name, dirs_exist_ok=True)


@cache
def _stock_templates() -> "Templates":
    return Templates(None)


def _fitted(row: str) -> str:
    """A link at the end of a row must stay whole."""
    return row if len(row) <= WIDTH or "://" in row.split()[-1] else fill(row, "", "| ")


@jinja2.pass_context
def _embed(context: Context, name: str, /, *values: dict[str, Any], **named: object) -> Markup:
    """Like `include`, with more variables."""
    merged = {**context.get_all(), **{key: value for more in values for key, value in more.items()}}
    return Markup(context.environment.get_template(name).render(merged | named))


class Templates:
    """The stock templates, with the files of one folder of overrides in their place."""

    def __init__(self, overrides: Path | None) -> None:
        self._overrides = overrides
        self._books: dict[str, dict[str, Any]] = {}
        self._phrases: dict[str, jinja2.Template] = {}
        self._say_function = cache(self._make_say_function)
        self._environments = {form: self._environment(form) for form in ("txt", "html")}

    def _environment(self, form: str) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=form == "html",
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            extensions=["jinja2.ext.do"],
        )
        environment.filters.update(FILTERS)
        environment.globals = {"range": range, "form": form, "embed": _embed, "shared": _embed}
        return environment

    def _override(self, name: str) -> list[Path]:
        return [self._overrides / name] if self._overrides and (self._overrides / name).is_file() else []

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = next(iter(self._override(name)), stock_file(name))
        return (read_text(path), str(path), None) if path.is_file() else None

    def book(self, folder: str) -> dict[str, Any]:
        if folder not in self._books:
            file = f"{folder}/phrases.yaml"
            books = map(read_yaml, filter(Path.is_file, [stock_file(file), *self._override(file)]))
            self._books[folder] = {name: wording for book in books for name, wording in book.items()}
        return self._books[folder]

    def compile(self, source: str) -> jinja2.Template:
        if source not in self._phrases:
            phrase = self._phrases[source] = self._environments["txt"].from_string(source)
            phrase.globals = dict(phrase.globals)  # Jinja copies them for each rendering, and its ChainMap is slow.
        return self._phrases[source]

    def say(self, phrase: Phrase, zone: ZoneInfo, match_heading: str = "") -> str:
        """Where the book has a list, the phrase's `pick` chooses from it, the same way every time."""
        return self._word(phrase.name, zone, **phrase.values, match_heading=match_heading)

    def _word(self, full_name: str, zone: ZoneInfo, /, **values: object) -> str:
        folder, _, name = full_name.rpartition(".")
        book = self.book(folder or "common")
        wording = book[name] if name in book else self.book("common")[name]
        if isinstance(wording, list):
            wording = wording[zlib.crc32(repr(values.get("pick")).encode()) % len(wording)]
        if "{" not in wording:
            return " ".join(wording.split())
        # A phrase is plain text, which the template will escape: so a macro's result must not be escaped already.
        values = {name: value.unescape() if isinstance(value, Markup) else value for name, value in values.items()}
        return " ".join(self.compile(wording).render(values, zone=zone, say=self._say_function(zone)).split())

    def _make_say_function(self, zone: ZoneInfo) -> Callable[..., str]:
        """The `say` that templates call. A phrase is about the same match as the template or phrase that it is in."""

        @jinja2.pass_context
        def say(context: Context, phrase: Said | Phrase | str, /, **values: object) -> str:
            match_heading = context.get("match_heading", "")
            if isinstance(phrase, str):
                return self._word(phrase, zone, **values, match_heading=match_heading)
            return phrase.text if isinstance(phrase, Said) else self.say(phrase, zone, match_heading)

        return say

    def template(self, name: str, form: Form) -> jinja2.Template:
        return self._environments[form].get_template(name)

    def render(self, name: str, form: Form, values: dict[str, Any]) -> str:
        ui = self.template(f"common/ui.{form}", form).module
        return self.template(name, form).render(values, ui=ui, say=self._say_function(values.get("zone", _UTC)))

    def mail(
        self, values: dict[str, Any], body: str = "common/letter.j2", head: str = "common/subject.txt"
    ) -> Rendered:
        values = values | {"opening": OPENING, "closing": CLOSING}
        subject = " ".join(self.render(head, "txt", values).split())
        rows = [row.rstrip() for row in self.render(body, "txt", values).strip().split("\n")]
        text = "\n".join(map(_fitted, rows))
        html = self.render(body, "html", values).replace("\n", " ")
        if not all(mark in part for mark in (OPENING, CLOSING) for part in (text, html)):
            raise InputError("a mail must keep `opening` and `closing`: they mark where a quote of it begins and ends")
        return Rendered(subject, re.sub(r"\n\n\n+", "\n\n", text) + "\n", html)


class Renderer:
    """Uses the GM's templates where they work, and ours where they do not."""

    def __init__(self, overrides: Path | None = None) -> None:
        self._overrides = overrides
        self._stock = _stock_templates()
        self._preferred = Templates(overrides) if overrides else self._stock
        self.faults: list[str] = []

    def render(self, job: Callable[[Templates], T]) -> T:
        try:
            return job(self._preferred)
        except Exception as error:
            if self._overrides is None:
                raise
            result = job(self._stock)
            self._note(error, self._overrides)
            return result

    def say(self, phrase: Phrase, zone: ZoneInfo | None = None, match_heading: str = "") -> str:
        return self.render(lambda templates: templates.say(phrase, zone or _UTC, match_heading))

    def check_overrides(self) -> None:
        """Note each file that overrides nothing or does not compile."""
        folder = self._overrides
        for path in sorted(folder.rglob("*")) if folder else []:
            name = path.relative_to(folder or "").as_posix()
            if path.is_file() and not any(part.startswith(".") for part in name.split("/")):
                try:
                    self._check(name, path)
                except (InputError, jinja2.TemplateError) as error:
                    self._note(error, path)

    def _check(self, name: str, path: Path) -> None:
        if not stock_file(name).is_file():
            raise InputError("there is no such template to override; `moderator preview` copies them all")
        if path.name != "phrases.yaml":
            self._preferred.template(name, "txt")
            return
        own, stock = read_yaml(path), self._stock.book(name.partition("/")[0])
        for key, wording in own.items():
            # A copy of the whole book from an earlier version has phrases that are no longer used, and does no harm.
            meant = [] if key in stock else get_close_matches(key, list(stock), n=1, cutoff=0.85)
            if meant:
                raise InputError(f"there is no phrase called {key!r}; did you mean {meant[0]!r}?")
            for source in wording if isinstance(wording, list) else [wording]:
                self._preferred.compile(str(source))

    def _note(self, error: Exception, fallback: Path) -> None:
        place, trace = str(fallback), error.__traceback__
        while trace:
            if (file := trace.tb_frame.f_code.co_filename).startswith(str(self._overrides)):
                place = f"{file}: line {trace.tb_lineno}"
            trace = trace.tb_next
        if (fault := f"{place}: {str(error).splitlines()[0] if str(error) else repr(error)}") not in self.faults:
            self.faults.append(fault)
