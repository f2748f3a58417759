"""The desk's questions. None shows a hand or an order."""

from itertools import groupby
from typing import Any

from moderator.competitions import ratings
from moderator.competitions.season import Season
from moderator.errors import InputError
from moderator.gm import archive_view, health
from moderator.gm.answers import Answer, Block, Grid, Lines, said
from moderator.gm.arguments import AnyLeague, AnyMail, AnyMatch, Number, Person
from moderator.matches import former_players, lifecycle
from moderator.rules.record import dump
from moderator.rules.registry import games
from moderator.schedule import spell_moment
from moderator.store.bookkeeping import Action
from moderator.store.matches import Status
from moderator.store.people import PlayerStatus
from moderator.transaction import OpenMatch, Transaction
from moderator.wording import suggest

COLUMNS = ("player", "played", "won", "lost", "sets_for", "sets_against", "nmrs", "points", "form")
RECENT_ACTIONS, RECENT_MAILS = 50, 20
_SEASON_FIELDS = ("name", "season", "game", "format", "status", "champion", "fixtures", "adjustments", "breaks")


def status(tx: Transaction) -> Answer:
    findings = health.examine(tx)
    return Answer(health.describe(findings, tx.config.timezone), data=findings)


def league(tx: Transaction, league: AnyLeague | None = None, season: Number | None = None) -> Answer:
    """With no name, every league's latest season."""
    if not league:
        latest = {one.folded: one for one in tx.store.leagues.where()}.values()
        blocks = [block for one in latest for block in one_season(Season(tx.store, one)).blocks]
        return Answer(blocks or [Lines([f"There is no league yet; found one with {suggest('league new FILE')}"])])
    if found := tx.store.leagues.first(folded=league.folded, season=season or league.season):
        return one_season(Season(tx.store, found))
    raise InputError(f"{league.name} has seasons 1 to {league.season}; name one of those")


def one_season(season: Season) -> Answer:
    overview = season.overview()
    champion = f", won by {overview['champion']}" if overview["champion"] else ""
    breaks = [f"A break from {dates}" for dates in season.spec.breaks]
    blocks: list[Block] = [Lines(breaks, f"{overview['name']}: {overview['status']}{champion}")]
    for division in overview["divisions"]:
        rows = [
            [row["player"] + " (withdrawn)" * row["withdrawn"], *map(row.get, COLUMNS[1:])] for row in division["table"]
        ]
        blocks.append(
            Grid((division["name"] or "Player", "P", "W", "L", "For", "Against", "NMRs", "Points", "Form"), rows)
        )
        if season.swiss:
            order = ", ".join(f"{row['player']} {row['opponents_points']}" for row in division["table"])
            blocks.append(Lines([f"A bye scores as a win. Ties go by opponents' points: {order}"]))
        own = [one for one in overview["adjustments"] if one["division"] == (division["name"] or None)]
        blocks += [Lines([f"{one['player']} {one['points']:+}: {one['reason']}" for one in own])] if own else []
    table = [row for division in overview["divisions"] for row in division["table"]]
    data = {field: overview[field] for field in _SEASON_FIELDS} | {"table": table}
    return Answer([*blocks, *_rounds(overview["fixtures"], numbered=True)], data=data)


def line_up(season: Season) -> list[str]:
    return [
        f"{tier.name or 'Entrants'}: {', '.join(season.name(entry.id) or '' for entry in entries)}"
        for level, tier in enumerate(season.spec.tiers)
        if (entries := season.division(level))
    ]


def draw(tx: Transaction, season: Season) -> list[Block]:
    terms = f"Deadlines: {season.spec.deadline}"
    if live := tx.store.matches.first(league_id=season.league.id, status=Status.PLAYING):
        terms += f", the first on {spell_moment(live.deadline, tx.config.timezone)}"
    terms += "".join(f"; a break from {dates}" for dates in season.spec.breaks)
    terms += f". Swiss rounds: {season.swiss_rounds}" if season.swiss else ""
    return [Lines([terms]), *_rounds(season.overview()["fixtures"], numbered=False)]


def _rounds(fixtures: list[dict[str, Any]], *, numbered: bool) -> list[Block]:
    return [
        Lines(
            [fixture(one, numbered=numbered) for one in ties], f"{f'{division}, r' if division else 'R'}ound {number}"
        )
        for (division, number), ties in groupby(fixtures, key=lambda one: (one["division"], one["round"]))
    ]


def fixture(one: dict[str, Any], *, numbered: bool = True) -> str:
    if one["ending"] == "bye":
        return f"{one['home'] or one['away'] or 'Nobody'} has a bye"
    live = numbered or one["status"] == Status.FINISHED
    score = one["score"] or (one["sets"] and "-".join(map(str, one["sets"])))
    how = "recorded" if one["recorded"] else one["ending"] or one["status"]
    notes = [score, how, one["reason"]] if live else []
    sides = f"{one['home'] or 'a winner to come'} v {one['away'] or 'a winner to come'}"
    number = f"(#{one['match']}) " if live and one["match"] else ""
    return number + ", ".join([sides, *filter(None, notes)])


def all_seasons(tx: Transaction) -> Answer:
    rows = [(one.name, one.season, one.spec.game, one.status) for one in tx.store.leagues.where()]
    data = [dict(zip(("name", "season", "game", "status"), row, strict=True)) for row in rows]
    return Answer([Grid(("Name", "Season", "Game", "Status"), rows, "{}, season {}: {}, {}")], data=data)


def all_matches(tx: Transaction) -> Answer:
    data = [lifecycle.summary(OpenMatch(tx.store, tx.store.matches[match_id])) for match_id in tx.store.match_ids()]
    rows = [(m["id"], m["game"], " v ".join(m["sides"]), m["turn"], m["status"], m["score"]) for m in data]
    head = ("ID", "Game", "Players", "Turn", "Status", "Score")
    return Answer([Grid(head, rows, "#{}, {}: {}, turn {}, {}, {}")], data=data)


def export(_: Transaction, match: AnyMatch) -> str:
    return dump(lifecycle.record(match, hiding=not match.over)).rstrip("\n")


def match(tx: Transaction, match: AnyMatch) -> Answer:
    row, sides = match.row, match.side_names()
    fixture, former = tx.store.fixtures.first(match_id=match.id), former_players.former(tx.store, match.id)
    if match.over:
        state = f"Finished ({row.ending})" + (f", won by {sides[row.winner - 1]}" if row.winner else "")
        state += f": {fixture.reason}" if fixture and fixture.reason else ""
    else:
        owing = [name for seat, name in zip(match.seats, match.names(), strict=True) if seat.awaited]
        due = f"{'in grace until' if match.in_grace else 'due'} {spell_moment(row.due_at, tx.config.timezone)}"
        waiting = f"waiting for {', '.join(owing)}" if owing else "all orders are in"
        state = f"Turn {row.turn}, {'paused' if row.status == Status.PAUSED else due}; {waiting}"
    return said(
        f"Match {row.id}, {match.title}: {' v '.join(sides)}",
        f"Rules: {', '.join(f'{key}={value}' for key, value in row.options.items() if value)}",
        f"Score: {row.score}",
        state,
        *(f"Seat {one.seat} was {one.name}'s before turn {one.turn}" for one in former),
        data=lifecycle.summary(match),
    )


def all_players(tx: Transaction) -> Answer:
    rows, data = [], list[dict[str, object]]()
    for player in tx.store.players.where(status=PlayerStatus.ACTIVE, house=False):
        first, *others = tx.store.addresses_of(player.id)
        rows.append((player.name, ", ".join([first, *others])))
        data.append({"name": player.name, "address": first} | ({"other_addresses": others} if others else {}))
    return Answer([Grid(("Name", "Addresses"), rows, "{}: {}")], data=data)


def honours(tx: Transaction) -> Answer:
    found, rows = ratings.honours(tx.store), []
    for player in sorted(
        found["players"], key=lambda one: -max((r["rating"] for r in one["ratings"].values()), default=0)
    ):
        own = [player["ratings"].get(game) for game in games()]
        shown = [rating and f"{rating['rating']}{'?' if rating['provisional'] else ''}" for rating in own]
        rows.append((player["name"], *shown, player["turns"], player["nmrs"]))
    champions = [f"Champion of {one['league']}: {one['champion']}" for one in found["champions"]]
    table = Grid(("Player", *(game.title for game in games().values()), "Turns", "NMRs"), rows)
    return Answer([table, *([Lines(champions)] if champions else [])], data=found)


def whole_log(tx: Transaction) -> Answer:
    actions = tx.store.actions.where()
    data = [{"at": one.at.isoformat(), "by": one.by, "action": one.text} for one in actions]
    return Answer([_log(tx, actions)], data=data)


def recent_log(tx: Transaction) -> Answer:
    actions = tx.store.actions.where()
    more = Lines([f"These are the latest; for all {len(actions)}: {suggest('gm log all')}"])
    return Answer([_log(tx, actions[-RECENT_ACTIONS:]), *([more] if actions[RECENT_ACTIONS:] else [])])


def _log(tx: Transaction, actions: list[Action]) -> Grid:
    rows = [(spell_moment(one.at, tx.config.timezone), one.by, one.text) for one in actions]
    return Grid(("When", "By", "Action"), rows, "{}, {}: {}")


def mails(
    tx: Transaction, match: AnyMatch | None = None, player: Person | None = None, *, everything: bool = False
) -> Answer:
    found = tx.store.archived(player.id if player else None, match.id if match else None)
    entries = [archive_view.entry_for(tx, mail) for mail in (found if everything else found[-RECENT_MAILS:])]
    return said(*archive_view.lines_of_list(tx, entries), data=entries)


def one_mail(tx: Transaction, mail: AnyMail) -> str:
    return "\n".join(archive_view.describe(tx, mail, revealed=False))
