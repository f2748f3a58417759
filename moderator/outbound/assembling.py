"""Putting letters in a mail: which go together, and with which key."""

from collections import defaultdict
from dataclasses import replace

from moderator.matches import lifecycle
from moderator.outbound import bundling, context, envelope, sheets, slip
from moderator.outbound.renderer import Rendered, Renderer
from moderator.outbound.visibility import visible
from moderator.people import keys
from moderator.store import StoreError
from moderator.store.letters import Delivery, Letter, LetterKind, Outgoing
from moderator.store.people import Player
from moderator.transaction import OpenMatch, Transaction, letter_queue


def assemble_waiting(tx: Transaction, renderer: Renderer, player_id: int | None, address: str | None) -> list[Outgoing]:
    """Put one reader's waiting letters in mails. Their shared mails that have yet to leave are merged in too."""
    store, player = tx.store, tx.store.players.get(player_id)
    if not player:
        waiting = store.letters.where(state=Delivery.WAITING, player_id=None, address=address)
        return [assemble_alone(tx, renderer, None, letter) for letter in waiting]
    queued = {letter.mail_id or 0 for letter in store.letters.where(state=Delivery.QUEUED, player_id=player.id)}
    held = [mail for mail_id in sorted(queued) if (mail := store.outbox[mail_id]).bundled]
    for mail in held:
        letter_queue.take_out_of_mail(store, mail)
    mails, by_address = [], defaultdict(list)
    own = [address.lower() for address in store.addresses_of(player.id)]
    for letter in store.letters.where(state=Delivery.WAITING, player_id=player.id):
        if bundling.waits(tx, letter, player):
            by_address[letter.address.lower() if letter.address else own[0]].append(letter)
        else:
            mails.append(assemble_alone(tx, renderer, player, letter))
    for letters in by_address.values():
        mails += _assemble_together(tx, renderer, player, letters)
    return mails


def _assemble_together(tx: Transaction, renderer: Renderer, player: Player, letters: list[Letter]) -> list[Outgoing]:
    """A reader with one match gets its report, and a lone piece of news goes as it is."""
    about = {letter.match_id for letter in letters if letter.match_id}
    one_match = len(about | {match.id for match in tx.live_matches(player.id)}) <= 1
    if len(letters) == 1 and (one_match or not (about or letters[0].kind in (LetterKind.ANSWER, LetterKind.REMINDER))):
        return [_assemble(tx, renderer, player, letters[0], letters, bundled=True)]
    enclosed = [
        name for letter in letters if letter.content and not letter.match_id for name in letter.content.sections
    ]
    if one_match and about and len(set(enclosed)) == len(enclosed):
        of_match = [letter for letter in letters if letter.match_id]
        first = bundling.merged(of_match)
        content = replace(bundling.merged(letters), since=first.since, brief=first.brief)
        return [_assemble(tx, renderer, player, replace(of_match[-1], content=content), letters, bundled=True)]
    return sheets.assemble(tx, renderer, player, letters)


def assemble_alone(tx: Transaction, renderer: Renderer, player: Player | None, letter: Letter) -> Outgoing:
    return _assemble(tx, renderer, player, letter, [letter], bundled=False)


def _assemble(
    tx: Transaction, renderer: Renderer, player: Player | None, letter: Letter, letters: list[Letter], *, bundled: bool
) -> Outgoing:
    """`letter` is `letters` merged into one."""
    match = visible(tx, letter.match_id, letter.player_id)
    try:
        key, rendered = _render(tx, renderer, letter, player, match)
    except StoreError:
        raise
    except Exception as error:
        if not match:
            raise
        lifecycle.halt(tx, match, error)
        match, (key, rendered) = None, _render(tx, renderer, letter, player, None)
    return envelope.queue(tx, letters, rendered, key, [match] if match else [], bundled=bundled)


def _keys(
    tx: Transaction, letter: Letter, player: Player | None, match: OpenMatch | None
) -> tuple[str | None, dict[int, str]]:
    """The mail's own key, and one for each match if it lists them."""
    request = tx.store.requests.get(letter.request_id)
    seated = [match] if match and player and match.seat_of(player.id) else []
    own = keys.issue(tx, player, seated, request) if player or request else None
    listed = (
        tx.live_matches(player.id) if player and letter.content and "common/matches" in letter.content.sections else []
    )
    return own, {one.id: keys.issue(tx, player, [one]) for one in listed if visible(tx, one.id, letter.player_id)}


def _render(
    tx: Transaction, renderer: Renderer, letter: Letter, player: Player | None, match: OpenMatch | None
) -> tuple[str | None, Rendered]:
    if letter.match_id and not match:
        letter = replace(letter, kind=LetterKind.ANSWER, match_id=None)
    key, match_keys = _keys(tx, letter, player, match)
    values = context.for_letter(tx, letter, player, match, key, match_keys)
    values["slip"] = slip.link(renderer, tx.config, key, [values])
    rendered = renderer.render(lambda templates: templates.mail(values))
    return key, rendered._replace(subject=(letter.content and letter.content.subject) or rendered.subject)
