"""Who meets whom, and when. Entrants are numbered from 0; None is a bye."""

Pairing = tuple[int, int]


def round_robin(entrants: int, legs: int = 1) -> list[list[Pairing]]:
    """Rounds by the circle method. The first of a pairing serves first, within one of half the time."""
    circle = list(range(entrants + entrants % 2))
    rounds = []
    for _ in range(len(circle) - 1):
        pairs = [sorted((circle[place], circle[-1 - place])) for place in range(len(circle) // 2)]
        rounds.append([(low, high) if (low + high) % 2 else (high, low) for low, high in pairs if high < entrants])
        circle.insert(1, circle.pop())
    returns = [[(away, home) for home, away in pairings] for pairings in rounds]
    return [pairings for pairings in (rounds + returns if legs == 2 else rounds) if pairings]


def first_round(entrants: int) -> list[tuple[int, int | None]]:
    """The top seeds get the byes, and meet each other as late as they can."""
    order = [0]
    while len(order) < entrants:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return [(home, away if away < entrants else None) for home, away in zip(order[::2], order[1::2], strict=True)]
