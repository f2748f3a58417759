"""Which matches a mail could be about. It is settled before any line is read."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from moderator.commands.author import Author
from moderator.inbound.line_reader import LineReader, reader_of
from moderator.orders.vocabulary import words_of
from moderator.people import keys
from moderator.rules.game import Game
from moderator.rules.readings import Names
from moderator.rules.registry import find_game, games
from moderator.store.matches import Seat
from moderator.transaction.match import BrokenMatch, OpenMatch


@dataclass(frozen=True, eq=False)
class KnownMatch:
    id: int
    game: Game | None  # None if it is no longer installed.
    title: str
    league: str
    names: tuple[str, ...]
    rivals: tuple[str, ...]
    people: Names = field(default_factory=Names)
    look: Callable[[], object] = lambda: None  # For the writer's view of it, which is made only if it is needed.

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that a heading may name it by."""
        return words_of(self.title, self.league, *self.names)


@dataclass(frozen=True)
class Scope:
    """With no `matches`, as for a stranger or for `explain`, any installed game may read a line."""

    matches: tuple[KnownMatch, ...] = ()  # The writer's live ones, and any other that their key covers.
    unheaded: tuple[KnownMatch, ...] = ()  # Those that a line with no heading could be for.
    sheet: bool = False
    from_gm: bool | None = None  # None if the writer is not known.

    def known(self, match_id: int | None) -> KnownMatch | None:
        return next((match for match in self.matches if match.id == match_id), None)

    def without_positions(self) -> "Scope":
        blind = {match: replace(match, look=lambda: None) for match in self.matches}
        return replace(self, matches=tuple(blind.values()), unheaded=tuple(blind[match] for match in self.unheaded))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*(match.words for match in self.matches))

    @cached_property
    def rival_words(self) -> frozenset[str]:
        return words_of(*(name for match in self.matches for name in match.rivals))

    @cached_property
    def reader(self) -> LineReader:
        """For telling typed text from quoted, which comes before knowing a line's match."""
        return reader_for(self.matches)


def reader_for(matches: tuple[KnownMatch, ...]) -> LineReader:
    own = tuple(dict.fromkeys(match.game.name for match in matches if match.game))
    return reader_of(own or tuple(games()), tuple(games()))


def scope_of(author: Author) -> Scope:
    if author.player_id is None:
        return Scope(from_gm=author.is_gm)
    tx = author.tx
    matches = {match.id: match for match in [*tx.live_matches(author.player_id), *map(tx.match, author.shown)]}
    known = {number: _known(author, match, match.seat_of(author.player_id)) for number, match in matches.items()}
    unheaded = tuple(known[number] for number in author.unheaded or known)
    return Scope(tuple(known.values()), unheaded, sheet=bool(author.key and author.key.sheet), from_gm=author.is_gm)


def _known(author: Author, match: OpenMatch, seat: Seat | None) -> KnownMatch:
    names, league = tuple(match.names()), author.tx.store.league_name(match.row.league_id)
    others = [(other, name) for other, name in zip(match.seats, names, strict=True) if other is not seat]
    rivals = tuple(name for other, name in others if not seat or other.side != seat.side)
    partners = tuple(name for other, name in others if seat and other.side == seat.side)
    people = Names(names[seat.seat - 1] if seat else "", partners, rivals)
    look = partial(_view, author, match, seat)
    return KnownMatch(
        match.id, find_game(match.row.game), match.title, league[0] if league else "", names, rivals, people, look
    )


def _view(author: Author, match: OpenMatch, seat: Seat | None) -> object:
    """The present position, with what the writer had not seen marked as new; or the one that they are late for."""
    if match.over or not seat:
        return None
    shown = author.shown.get(match.id)
    seen = shown.seen if shown else keys.last_seen(author.tx.store, seat.player_id, match.id, author.written_at)
    try:
        missed = match.before_turn(shown.turn) if shown and shown.turn < match.row.turn else None
        return (missed or match.court).view(seat.seat, seen)
    except BrokenMatch:
        return None  # Filing the order halts the match, and says so.
