"""SQLite: the schema, the rows and every query."""

from moderator.store.database import Store, StoreError

__all__ = ["Store", "StoreError"]
