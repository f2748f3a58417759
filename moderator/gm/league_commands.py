"""The desk's commands for leagues and knockouts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from moderator.competitions import dropouts, editing, forecast, leagues, progress, promotion, results, storing
from moderator.competitions.league_file import LeagueFile
from moderator.competitions.season import Season, title
from moderator.errors import InputError
from moderator.files import parse_yaml
from moderator.gm import questions
from moderator.gm.answers import Answer, Block, Lines, said
from moderator.gm.arguments import (
    AnyLeague,
    AnyPlayer,
    Date,
    Dates,
    Entrant,
    File,
    MatchOrLeague,
    Name,
    Number,
    Points,
    Prose,
    Reason,
    Score,
    SettingsFile,
)
from moderator.people import holidays, players
from moderator.rules.phrases import Refusal
from moderator.schedule import Break, read_break, spell_moment
from moderator.store.competitions import Fixture, League
from moderator.store.letters import LetterKind
from moderator.store.matches import Status
from moderator.store.settings import Draw
from moderator.transaction import Transaction
from moderator.validation import validated
from moderator.wording import counted, did_you_mean, suggest, unquoted


def _keys(file: File | None) -> dict[str, object]:
    if not file:
        raise InputError("the league file is missing; attach it, or type it on the lines below the command")
    return parse_yaml(file.data, file.name)


@contextmanager
def _blaming(file: File | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        source = f"{file.name}: " if file else ""
        raise InputError("\n".join(source + line.removeprefix(source) for line in str(error).split("\n"))) from None


def new(tx: Transaction, file: SettingsFile = None) -> Answer:
    with _blaming(file):
        league = leagues.create(tx, validated(LeagueFile, _keys(file), file.name if file else ""))
    return _opened(tx, league, "new")


def start(tx: Transaction, league: AnyLeague) -> Answer:
    leagues.start(tx, league)
    return _opened(tx, league, "start")


def next_(
    tx: Transaction,
    league: AnyLeague,
    file: SettingsFile = None,
    entries_close: Date | None = None,
    ends: Date | None = None,
) -> Answer:
    with _blaming(file):
        spec = editing.overlaid(league, _keys(file), file.name) if file else None
        league = promotion.next_season(tx, league, spec, entries_close, ends)
    return _opened(tx, league, "next")


def _opened(tx: Transaction, league: League, action: str) -> Answer:
    """A rehearsal shows the draw too."""
    state = "is over already" if league.status == Status.FINISHED else "starts"
    if league.status == Status.ENTERING and league.closes_at:
        state = f"takes entries until {spell_moment(league.closes_at, tx.config.timezone)}"
    season = Season(tx.store, league)
    blocks: list[Block] = [
        Lines([f"{title(league)} {state}.", *questions.line_up(season), *forecast.describe(tx, season)])
    ]
    if tx.rehearsing:
        blocks += questions.draw(tx, season)
        if season.fixtures and (season.swiss or (season.knockout and season.spec.draw == Draw.DRAWN)):
            blocks.append(Lines(["The draw is by lot, so the real one will differ."]))
    return Answer(blocks, f"league {action}: {title(league)}", {"id": league.id})


def edit(tx: Transaction, name: Name | None = None, file: SettingsFile = None) -> Answer:
    """The file says which league it is for."""
    with _blaming(file):
        given = _keys(file)
        name = str(given.get("name") or name or "")
        if not (league := leagues.find(tx.store, name)):
            known = list(dict.fromkeys(league.name for league in tx.store.leagues.where()))
            raise InputError(
                f"name: there is no league called {name!r}; {did_you_mean(name, known) if known else 'there is none'} "
                f"({suggest('gm rename OLD to NEW')} renames one, and {suggest('league new FILE')} founds one)"
            )
        changes = editing.edit(tx, league, editing.overlaid(league, given, file.name if file else ""))
    head = f"{title(league)} changes:" if changes else f"That changes nothing in {title(league)}."
    fixed = "Since the season has started, its game, format, rules and draw can no longer change, nor its divisions."
    return said(
        head,
        *changes,
        *([] if league.status == Status.ENTERING else [fixed]),
        logged=f"league edit: {title(league)}: {'; '.join(changes) or 'no change'}",
    )


def ends(tx: Transaction, league: AnyLeague, date: Date) -> str:
    editing.set_end(tx, league, date)
    end = spell_moment(league.ends_at, tx.config.timezone) if league.ends_at else "with its last match"
    return f"{title(league)} ends {end}."


def book_break(tx: Transaction, league: MatchOrLeague, dates: Dates) -> str:
    if not isinstance(league, League):
        raise InputError(f"a break is for a league; for one match: {suggest(f'gm extend {league.id} to DATE')}")
    booked = _break(tx, dates)
    editing.book_break(tx, league, booked)
    lines = [f"{title(league)} takes a break from {booked}, in which no deadline falls."]
    if league.ends_at and league.ends_at > booked.span(tx.config.timezone)[0]:
        end = spell_moment(league.ends_at, tx.config.timezone)
        lines.append(f"It still ends {end}; to move that: {suggest('gm ends', league.name, 'on DATE')}")
    return "\n".join(lines)


def _break(tx: Transaction, dates: str) -> Break:
    """As in a league file, or as a player writes a holiday."""
    try:
        return read_break(dates)
    except ValueError as error:
        with suppress(Refusal):
            return Break(*holidays.read_span(dates, tx.now.astimezone(tx.config.timezone).date()))
        raise InputError(str(error)) from None


def enter(tx: Transaction, entrant: Entrant, league: AnyLeague, division: Name = "") -> str:
    pair = [entrant] if players.find(tx.store, entrant) else re.split(r"(?i) (?:&|and|with) ", entrant, maxsplit=1)
    entering = [players.active(tx.store, unquoted(name)).id for name in pair]
    entry = leagues.admit(tx, league, entering, _division(league, division))
    progress.advance(tx, league)
    season = Season(tx.store, league)
    where = ", ".join(filter(None, [season.title, league.spec.tiers[entry.division].name]))
    own = sum(entry.id in fixture.sides for fixture in season.fixtures)
    return f"{season.name(entry.id)} is entered in {where}" + (f", with {counted(own, 'fixture')}." if own else ".")


def _division(league: League, name: str) -> int:
    """By its name or number; with neither, the lowest."""
    tiers = league.spec.tiers
    for level, tier in enumerate(tiers):
        if name and players.fold(tier.name) in (players.fold(name), players.fold(f"division {name}")):
            return level
    if name and not (name.isdecimal() and 1 <= int(name[:4]) <= len(tiers)):
        way = did_you_mean(name, [tier.name for tier in tiers]) if tiers[1:] else "it has only one, so name none"
        raise InputError(f"{title(league)} has no division {name!r}; {way}")
    return int(name or len(tiers)) - 1


def withdraw(tx: Transaction, player: AnyPlayer, league: AnyLeague) -> str:
    season = Season(tx.store, league)
    entry = season.entries.get(season.entry_of(player.id) or 0)
    if entry and entry.on_offer:
        progress.forfeit_place(tx, league, entry)
        return f"The place of {player.name} in {season.title} is no longer on offer, and forfeits what is left."
    if not entry or entry.withdrawn or league.status == Status.FINISHED or (player.house and season.spec.doubles):
        raise InputError(f"{player.name} is not playing in {season.title}; see {suggest('league show', season.title)}")
    news = dropouts.withdraw(tx, season, player.id, by_gm=True)
    tx.drafts.tell(player.id, LetterKind.REPLACED, news)
    rest = {
        "withdrawn_from_pair": "Their partner plays on, and a standby is sought.",
        "withdrawn_for_standby": "Their place goes to a standby, and its matches wait for one.",
        "withdrawn": "They forfeit what is left." if season.fixtures else "",
    }
    return f"{player.name} is withdrawn from {season.title}. {rest[news.name]}".strip()


def result(tx: Transaction, league: AnyLeague, score: Score, reason: Reason | None = None) -> str:
    return _describe(tx, league, results.record(tx, league, score, reason))


def unplayed(tx: Transaction, league: AnyLeague, home: Entrant, away: Entrant, round: Number | None = None) -> str:
    return _describe(tx, league, results.strike(tx, league, (home, away), round))


def _describe(tx: Transaction, league: League, fixture: Fixture) -> str:
    season = Season(tx.store, league)
    (shown,) = (one for one in season.overview()["fixtures"] if one["id"] == fixture.id)
    lines = [f"{season.title}, round {fixture.round}: {questions.fixture(shown)}."]
    if season.spec.legs > 1:
        lines.append("They meet twice: name the home side first, or end with the round, like `round 4`.")
    if league.champion_id:
        lines.append(f"The champion is {season.name(league.champion_id)}.")
    return "\n".join(lines)


def points(tx: Transaction, entrant: Entrant, points: Points, league: AnyLeague, reason: Reason) -> str:
    if not points:
        raise InputError("give some points, like -2")
    season = Season(tx.store, league)
    entry = results.entry_named(tx.store, season, entrant)
    results.adjust(tx, season, entry, points, reason)
    (total,) = (place.points for place in season.table(entry.division) if place.entry == entry.id)
    return f"{season.name(entry.id)} gets {points:+}, and has {counted(total, 'point')} in {season.title}."


def editorial(tx: Transaction, league: AnyLeague, text: Prose) -> str:
    earlier, clearing = league.editorial, text.lower() == "none"
    league.editorial = None if clearing else "\n\n".join(filter(None, [earlier, text]))
    storing.save(tx.store, league)
    if clearing:
        return f"The next zine of {title(league)} has no editorial."
    place = f"follows the one that is waiting ({suggest('gm editorial', f'{league.name}: none')} clears both) in"
    return f"The editorial {place if earlier else 'heads'} the next zine of {title(league)}:\n{text}"
