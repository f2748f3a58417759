"""Where packs come from: a secret seed, the GM's stack or a record. See docs/games.md."""

import hashlib
import hmac
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from typing import Protocol, TypeVar

from moderator.errors import InputError
from moderator.rules.cards import FULL_PACK, Cards, completed, missing_from, rising

T = TypeVar("T")


def commitment(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def derive(secret: str, label: str) -> str:
    """A new secret that reveals nothing of the one it came from."""
    return hmac.digest(secret.encode(), label.encode(), "sha256").hex()


class Lot:
    """For drawing lots: unbiased numbers from one labelled HMAC-SHA256 stream of a seed."""

    def __init__(self, seed: str, label: str) -> None:
        self._bytes: Iterator[int] = (
            byte for block in count() for byte in bytes.fromhex(derive(seed, f"{label} block {block}"))
        )

    def below(self, limit: int) -> int:
        width = 1 if limit <= 256 else 4
        fair = 256**width - 256**width % limit
        while (number := int.from_bytes(islice(self._bytes, width))) >= fair:
            pass
        return number % limit

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return tuple(result)


def _any_pack(pack: Cards) -> bool:
    return True


class Dealer(Protocol):
    def pack(self, number: int, cards: Cards, playable: Callable[[Cards], bool] = _any_pack) -> Cards:
        """The match's pack `number` (from 1): `cards` in an order that is `playable`, top first."""


def _fitted(number: int, given: Cards, cards: Cards, playable: Callable[[Cards], bool]) -> Cards:
    pack = completed(given) if len(cards) == len(FULL_PACK) else given
    if rising(pack) != rising(cards):
        extra, lacking = missing_from(cards, pack), missing_from(pack, cards)
        raise InputError(
            f"pack {number} is not made of the played cards: it adds {' '.join(extra) or 'nothing'}"
            f" and lacks {' '.join(lacking) or 'nothing'}"
        )
    if not playable(pack):
        raise InputError(f"pack {number} leaves the server nothing to serve; it would have been a let")
    return pack


class SeededDealer:
    def __init__(self, seed: str, stacked: Sequence[Cards] = ()) -> None:
        self._seed = seed
        self._stacked = stacked

    def pack(self, number: int, cards: Cards, playable: Callable[[Cards], bool] = _any_pack) -> Cards:
        if number <= len(self._stacked):
            given = self._stacked[number - 1]
            # Play may not go as the GM foresaw; a remade pack that no longer fits is shuffled.
            if len(cards) == len(FULL_PACK) or rising(given) == rising(cards):
                return _fitted(number, given, cards, playable)
        lot = Lot(self._seed, f"pack {number}")
        while not playable(pack := lot.shuffled(rising(cards))):
            pass
        return pack


class RecordedDealer:
    def __init__(self, packs: Sequence[Cards]) -> None:
        self._packs = packs
        self.lacking: int | None = None

    def pack(self, number: int, cards: Cards, playable: Callable[[Cards], bool] = _any_pack) -> Cards:
        if number <= len(self._packs):
            return _fitted(number, self._packs[number - 1], cards, playable)
        # Not yet an error: a record may stop just short of the draw that needs this pack.
        self.lacking = self.lacking or number
        return rising(cards)
