"""A play-by-email game moderator."""
