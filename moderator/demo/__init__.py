"""`moderator demo`: the real daemon, on mail servers of its own."""
