"""Why a champion finished above a runner-up who had as many points."""

from moderator.competitions.season import Place, Season


def decider(season: Season) -> str | None:
    """The first of the table's tie-breaks that parts them, or None if none was needed."""
    champion = season.entries.get(season.league.champion_id or 0)
    if not champion or season.knockout:
        return None
    table = [place for place in season.table(champion.division) if not season.entries[place.entry].withdrawn]
    if len(table) < 2 or table[0].points != table[1].points:
        return None
    level = {place.entry for place in table if _marks(place) == _marks(table[0])}
    first, second = (
        {
            "opponents": place.opponents_points,
            "sets": place.sets_for - place.sets_against,
            "head_to_head": sum(rival in level for rival in place.beat),
            "nmrs": place.nmrs,
        }
        for place in table[:2]
    )
    return next((name for name in first if first[name] != second[name]), "lot")


def _marks(place: Place) -> tuple[int, int, int]:
    return place.points, place.opponents_points, place.sets_for - place.sets_against
