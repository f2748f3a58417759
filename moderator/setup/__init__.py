"""Getting a club started: writing its config, and checking that its mailbox works."""
