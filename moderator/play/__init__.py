"""Matches, turns, deadlines and NMRs. The time is passed in."""
