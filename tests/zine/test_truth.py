"""A few of the checker's seasons, and proof that it notices. `python -m tests.zine` plays two hundred."""

import pytest

from moderator.outbound import renderer
from moderator.zine import feats, issues, match_play, pundit_picks, stories, tiebreaks
from tests.zine.reading import FalseClaim
from tests.zine.seasons import play

_best, _strokes, _ties_from = feats.best, feats.strokes, issues.ties_from


def _second_best(every):
    every = list(every)
    return _best([feat for feat in every if feat not in _best(every)] or every)


def _one_of_the_pair(play, since=0):
    return (feat._replace(holder=feat.holder.split(" & ")[0]) for feat in _strokes(play, since))


# Each with the seed of a short season that shows it.
FAULTS = {
    "a lesser feat is called the best": (52, feats, "best", _second_best),
    "a shared record has one holder": (34, feats, "best", lambda every: _best(every)[:1]),
    "a pair's stroke is one player's": (59, feats, "strokes", _one_of_the_pair),
    "a comeback is within one turn": (18, stories, "accumulate", lambda _: range(1000)),
    "a tie-break is not explained": (40, tiebreaks, "decider", lambda _: None),
    "an NMR is a howler": (42, pundit_picks, "is_nmr", lambda _: False),
    "a standby has another's result": (45, issues, "_ties", lambda _, __, league: _ties_from(league["fixtures"])),
    "a partner's cards are left out": (59, match_play.MatchPlay, "makers", lambda play, index: [play.strikers[index]]),
}
WORDINGS = {
    "a forfeit looks played": (52, "league", "ending", ""),
    "every deadline seems missed": (34, "league", "story_missed", "There were no orders from {{ names|listed }}."),
    "NMRs are called deadlines": (34, "league", "record_nmrs", "Most deadlines missed: {{ value }}, by {{ name }}"),
    "Jacks are miscounted": (12, "fart-tennis", "left_holding", "{{ name }} was left holding a Jack."),
}


@pytest.mark.parametrize("seed", [42, 49, 52, 59])
def test_every_claim_in_a_season_is_true(seed):
    claims = play(seed)
    assert claims["title"] + claims["final"] > 0
    assert claims["rally"] > 0


@pytest.mark.parametrize("fault", FAULTS)
def test_the_checker_catches_a_false_fact(fault, monkeypatch):
    seed, *change = FAULTS[fault]
    monkeypatch.setattr(*change)
    with pytest.raises(FalseClaim, match="has a false"):
        play(seed)


@pytest.mark.parametrize("fault", WORDINGS)
def test_the_checker_catches_a_false_or_unknown_wording(fault, monkeypatch):
    seed, book, phrase, wording = WORDINGS[fault]
    monkeypatch.setitem(renderer._stock_templates().book(book), phrase, wording)
    with pytest.raises(FalseClaim):
        play(seed)
