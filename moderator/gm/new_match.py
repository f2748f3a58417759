"""The desk's `match new`."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from moderator.commands import terms
from moderator.errors import InputError
from moderator.files import as_text
from moderator.gm.answers import Answer, said
from moderator.gm.arguments import AnyGame, File, Grace, PacksFile, When
from moderator.matches import lifecycle
from moderator.people import players
from moderator.rules.cards import Cards
from moderator.rules.record import read_packs
from moderator.rules.registry import game_named
from moderator.schedule import spell_moment
from moderator.store.people import Player
from moderator.transaction import Transaction
from moderator.wording import unquoted

_WORD = re.compile(r"""“[^”]*”|(?:"[^"]*"|'[^']*')+(?=,?(?:\s|$))|[^\s,]+""")
_LONGEST_NAME = 12  # Words.
_FLAG = re.compile(r"(?:--|[–—])(rule|deadline|grace)")


def start(
    tx: Transaction,
    game: AnyGame,
    seats: Sequence[str],
    rules: Sequence[str] = (),
    deadline: When | None = None,
    grace: Grace | None = None,
    early: bool | None = None,
    file: PacksFile = None,
) -> Answer:
    """`seats` are players' names, and each rule is `KEY=VALUE`."""
    config, entrants = tx.config, [players.active(tx.store, name) for name in seats]
    timing = lifecycle.Timing(deadline or config.deadline, grace or config.grace, early)
    stacked = _packs(file) if file else []
    match = lifecycle.start(tx, game, entrants, _by_key(rules), timing, stacked=stacked)
    options = ", ".join(terms.spell(game, match.row.options))
    return said(
        f"Match {match.id}: {' v '.join(match.side_names())}, {game.title}{f' with {options}' if options else ''}. "
        f"The first deadline is {spell_moment(match.row.deadline, config.timezone)}.",
        logged=f"match new: match {match.id}{', with a stacked deal' if stacked else ''}",
        data={"id": match.id},
    )


def _by_key(rules: Sequence[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for rule in rules:
        key, equals, value = (part.strip() for part in rule.partition("="))
        if not equals or key in found:
            raise InputError(f"--rule {rule}: give each rule once, as KEY=VALUE, like --rule sets=3")
        found[key] = value
    return found


def terms_in(tx: Transaction, text: str) -> dict[str, Any]:
    """Like `GAME Pete & Tim v Venus & Bjorn, 3 sets, 2d`, or with the command line's flags."""
    if not text:
        raise InputError("write it as: gm match new GAME PLAYER v PLAYER [TERMS]")
    game, text = terms.split_game(text)
    game = game or game_named(text.split()[0].strip('"'))
    entrants, words = _entrants(tx, _WORD.findall(text))
    flags: dict[str, list[str]] = {"rule": [], "deadline": [], "grace": []}
    plain, rest = [], map(unquoted, words)
    for word in rest:
        if flag := _FLAG.fullmatch(word):
            flags[flag[1]].append(next(rest, ""))
        else:
            plain.append(word)
    wanted = terms.read(game, " ".join(plain))
    return {
        "game": game,
        "seats": [player.name for player in entrants],
        "rules": [*(f"{key}={value}" for key, value in wanted.rules.items()), *flags["rule"]],
        "deadline": next(reversed(flags["deadline"]), wanted.deadline),
        "grace": next(reversed(flags["grace"]), wanted.grace),
        "early": wanted.early,
    }


def _entrants(tx: Transaction, words: list[str]) -> tuple[list[Player], list[str]]:
    """In seat order, and the words after them."""
    sides: list[list[Player]] = [[]]
    while words and not words[0].startswith(("--", "–", "—")):
        if length := _name_length(tx, words):
            sides[-1].append(players.active(tx.store, unquoted(" ".join(words[:length]))))
        elif words[0].lower().rstrip(".") in ("v", "vs", "against"):
            sides.append([])
        elif words[0].lower() not in ("&", "and"):
            if sides[-1] and sum(map(len, sides)) > 1:
                break
            length = 1 + len([*takewhile(str.istitle, words[1:2])])  # Part of a name, or a slip to be named.
            sides[-1].append(players.active(tx.store, " ".join(words[:length])))
        words = words[length or 1 :]
    return terms.seated(*sides) if len(sides) == 2 else [player for side in sides for player in side], words


def _name_length(tx: Transaction, words: list[str]) -> int:
    """What is in quotes is one name. Otherwise the longest that is a player's wins."""
    if unquoted(words[0]) != words[0]:
        return 1
    lengths = range(min(len(words), _LONGEST_NAME), 0, -1)
    return next((length for length in lengths if players.find(tx.store, " ".join(words[:length]))), 0)


def _packs(file: File) -> list[Cards]:
    lines = [line for row in as_text(file.data, file.name).split("\n") if (line := row.partition("#")[0].strip())]
    if not lines:
        raise InputError(f"{file.name}: there is no pack in it; write one a line, top card first")
    return read_packs(lines)
