"""Things to tell a player, by name. The wording is in the templates' phrase books."""


class Phrase:
    """`Phrase("snap.too_slow", by=2)` is `too_slow` in snap/phrases.yaml; with no dot, the book is common's."""

    def __init__(self, name: str, /, **values: object) -> None:
        self.name = name
        self.values = values

    def __repr__(self) -> str:
        return f"Phrase({self.name!r}, {self.values})"


class Refusal(Exception):
    """A player's mistake. Whatever raises it has changed nothing."""

    def __init__(self, name: str, /, **values: object) -> None:
        super().__init__(name, values)
        self.phrase = Phrase(name, **values)
