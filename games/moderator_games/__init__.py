"""The games that come with the moderator."""
