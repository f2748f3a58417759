"""A seeded season with no mail, in which things go wrong. Each issue is checked as it comes out."""

from collections import Counter
from contextlib import suppress
from random import Random
from threading import Event
from unittest.mock import patch

from moderator.competitions import leagues, progress, replacing, results
from moderator.competitions.league_file import LeagueFile, read_score
from moderator.competitions.season import Season
from moderator.matches import lifecycle, turns
from moderator.outbound import context
from moderator.people import players
from moderator.rules.phrases import Refusal
from moderator.rules.record import Ending
from moderator.runtime import reviewing
from moderator.zine import editions
from tests.support import pundit
from tests.support.seasons import club_in_memory, order_all, register
from tests.zine.checker import check
from tests.zine.ledger import Ledger

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Len", "Meg", "Ned"]
STANDBYS = ["Ola", "Pam", "Roy"]
FORMATS = ["league", "knockout", "swiss", "divisions"]
GAMES = ["fart-tennis", "wimbledon", "doubles"]
ROLLOUTS = 24  # Enough to find the worst errors.
WEEKS = 24  # Whatever is left is then played out.


def league_file(seed, lot):
    """Twelve seeds in a row have every game in every format."""
    shape, game = FORMATS[seed % 4], GAMES[seed % 3]
    spec = {"name": "Winter League", "deadline": lot.choice(["every friday 18:00"] * 3 + ["3d"])}
    spec |= {"game": "wimbledon" if game == "doubles" else game, "doubles": game == "doubles"}
    if game == "fart-tennis":
        spec["rules"] = {"sets": lot.choice([1, 3, 3, 5])}
    else:
        spec["rules"] = lot.choice([{"length": "short"}, {"length": "tiebreak"}, {"length": "tiebreak", "sets": 3}])
    entrants = [NAMES[n : n + 2] for n in range(0, 14, 2)] if game == "doubles" else NAMES
    if shape == "divisions":
        sizes = [4, 3, 3, 3] if game == "fart-tennis" and lot.random() < 0.3 else [3, 2]
        left, titles = iter(entrants), ["Premier", "Second", "Third", "Fourth"]
        spec["divisions"] = [
            {"name": title, "players": [next(left) for _ in range(size)]}
            for title, size in zip(titles, sizes, strict=False)
        ]
    else:
        spec |= {"format": shape, "players": entrants[: lot.choice([3, 4] if shape == "league" else [4, 5, 6])]}
    if shape in ("league", "divisions"):
        spec["rounds"] = lot.choice(["together", "in turn"])
    return LeagueFile.model_validate(spec | {"forfeit_after": lot.choice([None, 3])})


def play(seed, show=None):
    """Returns how many claims of each kind were checked."""
    lot = Random(seed)
    with (
        patch("secrets.token_hex", lambda size: lot.randbytes(size).hex()),
        pundit.with_rollouts(ROLLOUTS),
        club_in_memory() as club,
    ):
        season = _Season(club, lot, show)
        with patch("moderator.runtime.moderator.store_letters", season.read_new_issues):
            season.play(league_file(seed, lot))
        return season.claims


class _Season:
    def __init__(self, club, lot, show):
        self.club, self.lot, self.show = club, lot, show
        self.ledger, self.claims, self.standbys = Ledger(club.store), Counter(), list(STANDBYS)

    def read_new_issues(self, tx, renderer):
        """In place of the mail, at the end of each transaction."""
        if self.ledger.issues == tx.store.zines.count():
            return
        zine = tx.store.zines.where(number=self.ledger.issues + 1)[0]
        issue = tx.store.issue(zine.id)
        self.ledger.catch_up(tx.now)
        cuts = [editions.for_mail(issue, n, "https://example.org/") for n in range(len(issue.divisions))]
        for edition in [editions.whole(issue, None), *cuts]:
            values = {"zine": editions.named(zine.id, issue), "edition": edition, "player": None}
            values |= context.house_style(tx.config)
            text = renderer.render(lambda made, values=values: made.render("league/zine.j2", "txt", values))
            if self.show and edition.site is None:
                self.show(text)
            self.claims += check(text, self.ledger)
        self.ledger.close_issue()
        self.claims["issues"] += 1

    def play(self, spec):
        club, lot = self.club, self.lot
        register(club, NAMES + STANDBYS)
        with club.moderator.transaction() as tx:
            leagues.create(tx, spec)
        unreliable = lot.sample(NAMES[:6], 2)
        for week in range(WEEKS + 1):
            if club.store.leagues[1].status == "finished":
                break
            order_all(club, silent=[name for name in unreliable if lot.random() < 0.35])
            self.ledger.catch_up(club.clock.now())  # While the seats are still in the same hands.
            with club.moderator.transaction() as tx:
                self.mishap(tx)
            club.clock.skip("7d")
            with club.moderator.transaction() as tx:
                league = tx.store.leagues[1]
                if week == WEEKS:
                    progress.play_out(tx, league)
                for row in tx.store.matches.where(status="playing"):
                    turns.run_now(tx, tx.match(row.id), on_record=True)
                tx.zines_due += [1] if league.zine_at else []
            reviewing.catch_up(club.moderator, Event())

    def mishap(self, tx):
        lot, season = self.lot, Season(tx.store, tx.store.leagues[1])
        if not (live := tx.store.matches.where(status="playing")):
            return
        match = tx.match(lot.choice(live).id)
        seat = lot.choice(match.seats)
        entry = season.entries[season.entry_of(seat.player_id)]
        waiting = [one for one in season.fixtures if all(one.sides) and not one.begun]
        match lot.randrange(30):
            case 0:
                lifecycle.concede(tx, match, seat, Ending.RESIGNED)
            case 1:
                lifecycle.settle(tx, match, seat.side, Ending.AWARDED)
            case 2:
                progress.forfeit_place(tx, season.league, entry)
            case 3 | 4 if self.standbys:
                standby = players.named(tx.store, self.standbys.pop())
                replacing.in_league(tx, season.league, tx.store.players[seat.player_id], standby)
            case 5 if not season.knockout:
                results.adjust(tx, season, entry, lot.choice([-1, 2]), "cheek")
            case 6 if waiting:
                home, away = map(season.name, waiting[0].sides)
                results.record(tx, season.league, read_score(f"{home} {season.league.sets_to_win}-0 {away}"), None)
            case 7 | 8 | 9 | 10 if match.row.game == "fart-tennis":
                blunder = f"set {lot.choice(match.court.state.due)}: {lot.choice(['pass', 'J', '2'])}!"
                with suppress(Refusal):
                    match.court.take(seat.seat, blunder, len(match.court.strokes), may_change=True)
                    match.save()
