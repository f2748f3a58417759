"""Leagues, knockouts, standbys and ratings."""
