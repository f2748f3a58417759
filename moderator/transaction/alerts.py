"""What needs the GM. A topic is raised once, and mailed once."""

from collections.abc import Callable
from datetime import datetime

from moderator.store import Store
from moderator.store.bookkeeping import Alert


def add(store: Store, topic: str, text: str, now: datetime) -> None:
    if not store.alerts.count(topic=topic):
        store.alerts.add(Alert(topic=topic, text=text, at=now))


def withdraw(store: Store, topic: str) -> None:
    """Delete the alert on this topic, and any whose topic begins with these words."""
    store.delete_alerts(topic)


def take_unmailed(store: Store) -> list[str]:
    texts = [alert.text for alert in store.alerts.where(mailed=False)]
    store.alerts.change({"mailed": True}, mailed=False)
    return texts


def redact(store: Store, redacted: Callable[[str], str]) -> None:
    for alert in store.alerts.where():
        if redacted(alert.topic) != alert.topic:
            store.alerts.delete(id=alert.id)
        elif (text := redacted(alert.text)) != alert.text:
            store.alerts.change({"text": text}, id=alert.id)
