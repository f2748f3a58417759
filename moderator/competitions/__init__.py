"""Leagues, knockouts, standbys, ratings and the zine."""
