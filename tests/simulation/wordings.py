"""What a player might order in a position, and the ways of typing it."""

from moderator.rules.cards import RANKS
from tests.simulation.books import Order, cards_in

GREETINGS = ["Hello again!", "Dear umpire,", "Sorry for the delay."]
FAREWELLS = ["Cheers", "Thanks for running this.", "Sent from my phone"]
MUSINGS = ["maybe {} would do nicely", "I am rather tempted by {}", "{} seems as good as anything"]
CHAT = ["I rate this game a {}", "Table for {} please", "I forgot to play the {}", "Try the {}, said my wife"]
FACES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def choose(world, name, view):
    """Good orders for all that is owed in this view."""
    luck = world.luck
    if hasattr(view, "sets"):
        owed = [rally for rally in view.sets if rally.own and rally.own.owed]
        plays = {rally.number: " ".join(luck.choice(rally.own.choices).cards) for rally in owed}
        return [
            Order(name, f"set {number}: {cards}", world.now, set=number, stroke=cards_in(cards))
            for number, cards in plays.items()
        ]
    if not (view.own and view.own.owed):
        return []
    if world.chance(0.25):
        return [Order(name, "tactics shed\nwake each game", world.now)]
    plan, point = view.own.suggestion, 1 + sum(bool(one.winners) for one in view.points)
    first = plan.partition(" / ")[0]
    stroke = cards_in(first) if view.own.striking else None
    return [Order(name, first if stroke and world.chance(0.3) else plan, world.now, point=point, stroke=stroke)]


def respelt(world, order):
    """In one of the spellings that the player's guide shows."""
    if not order.set:
        return world.luck.choice([order.text, order.text.lower(), order.text.upper()])
    cards = order.text.partition(": ")[2].split()
    label, between = world.luck.choice([("set {}: ", " "), ("Set {}: ", ", "), ("{}: ", "+"), ("S{} ", ",")])
    return label.format(order.set) + between.join(cards)


def with_a_slip(world, order, view):
    """The order with a card that the side does not hold, so that it must be refused."""
    own = _own(view, order)
    held = [*own.hand, *getattr(own, "partner_hand", ())]
    card = world.luck.choice([rank for rank in RANKS if rank not in held])
    return f"set {order.set}: {card}" if order.set else f"play {card}"


def loosely(world, order):
    """Words that name the order's cards, and are no plain order."""
    words = world.luck.choice(MUSINGS).format(" and ".join(f"the {FACES.get(card, card)}" for card in order.stroke))
    return f"set {order.set}: {words}" if order.set else words


def chat(world, order, view):
    """A remark that happens to name a card in the hand."""
    card = world.luck.choice(_own(view, order).hand)
    return world.luck.choice(CHAT).format(FACES.get(card, card))


def _own(view, order):
    return view.sets[order.set - 1].own if order.set else view.own


def under_headings(world, lines):
    """For a reply to a sheet. `lines` is by match."""
    if world.chance(0.5):
        return [line for number, own in lines.items() for line in (f"match {number}", *own)]
    return [
        f"match {number}{' ' if line.startswith('set') else chr(10)}{line}"
        for number, own in lines.items()
        for line in own
    ]


def on_the_form(number, order):
    return f"match {number} {order.text}" if order.set else f"match {number} orders: {order.text}"


def with_manners(world, lines):
    return [world.luck.choice(GREETINGS), "", *lines, "", world.luck.choice(FAREWELLS)]
