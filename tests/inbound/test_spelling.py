import pytest

from moderator.outbound.renderer import Renderer
from tests.mail.test_reading_mail import mail, orders, read

SPELLINGS = {
    "set 1: 8 4": [
        "1: 8+4", "S1 8,4", "Set one - eight and four", "set 1 8 4", "SET1:8 4", "set #1 = 8 & 4.", "First set: 8, 4",
        "*set 1:* _8 4_", "**Set 1**: 8H 4s", "• set 1: 8♥ 4♠️", "3. set 1: 8 4", "a) set 1: 8 4", "1) 8 4", "1. 8 4",
        "1 - 8 4", "1\t8 4", '"set 1: 8 4"', "set 1: play 8 plus 4", "set 1: 8 of hearts, 4 of clubs",
        "set\u20091:\u200b 8\u00a04 💨", "set ١: ٨ ٤", "𝐬𝐞𝐭 𝟏: 𝟖 𝟒", "set 1: 8 4 :)", "Set 1:\n8 4", "set 1; 8 4",
        "set 1: 84", "set 1: 8 4 (take that!)", "I will play 8 4 in set 1", "Hi, set 1: 12 (8+4)", "set 1: ~~2~~ 8 4",
        "set 1: 2\u0336 8 4",
    ],
    "set 2: 10 10 J Q Q K K A": ["set 2: T ten jack queen beans king volley ace"],
    "set 2: 6 / 4 3 / K / min": ["set 2: 6/4+3/volley/MIN", "set 2: 6 / 4 3 /\nK / min"],
    "set 1: J J 4!": ["set 1: J J 4!", "s1 j,j,4 !!"],
    "set 3: pass": ["Set three: Pass", "3: pass", "3 - pass"],
    "8 4": ["8 4", "8+4", "8-4", "play 8, 4", "8 4!", "eight and four", "8x4"],
    "set 1: 6 4": ["set 1: 6-4"],
    "2 8 4": ["2 8 4"],
    "6 4": ["play 6-4"],
    "play K": ["play K", "volley", "Play king"],
    "play J 4!": ["play J 4!"],
    "10": ["10", "play ten"],
    "pass": ["pass", "Pass."],
    "flip": ["Flip", "serve flip"],
    "8 partner 4": ["8 partner 4", "8 + partner's 4"],
    "8 ghost": ["8 ghost", "ghost + 8"],
    "serve 3 / 8 / Q 7 / pass": ["Serve 3/8/Q+7/pass", "plan: serve three / 8 / queen 7 / pass"],
    "tactics shed limit 15": ["Tactics: shed, limit 15"],
    "tactics off": ["tactics off"],
    "wake break points": ["wake break points", "Wake me at break point"],
    "status": ["STATUS", "status?", "*status*", "Status please", "- status"],
    "confirm": ["Confirm.", "I confirm", "confirmed"],
    "press: Ha; set 1: 8 4!": ["Press: Ha; set 1: 8 4!", "*press:* Ha; set 1: 8 4!"],
    "join Sir Reginald Windbottom": ["JOIN Sir Reginald Windbottom", "join as Sir Reginald Windbottom."],
    "watch 12": ["watch 12", "Watch match #12"],
    "holiday 3 jan to 10 jan": ["Holiday 3 jan to 10 jan"],
}  # fmt: skip


@pytest.mark.parametrize(("canonical", "typed"), [(c, typed) for c, ways in SPELLINGS.items() for typed in ways])
def test_spellings(canonical, typed):
    assert orders(mail(typed)) == [canonical]


@pytest.mark.parametrize(
    ("typed", "likeliest"),
    [
        ("set 1: 8 quen", "set 1: 8 Q"),
        ("set 1: 8 4?", "set 1: 8 4"),
        ("set 1: 8 or 4", "set 1: 8"),
        ("set 1: a 7", "set 1: 7"),
        ("set 1: 8 4 = 13", "set 1: 8 4"),
        ("[set 1: min]", "set 1: min"),
        ("sett 2: K", "set 2: K"),
        ("5:10", "set 5: 10"),
        ("K", "play K"),
        ("Jack", "play J"),
        ("Jack King", "J K"),
        ("6-4", "6 4"),
    ],
)
def test_a_doubtful_line_counts_for_nothing_even_with_no_position(typed, likeliest):
    reading = read(mail(typed))
    assert (reading.items, reading.faults[0].doubt.readings[0].text) == ([], likeliest)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("set 1: the wotsit", "could not read its cards"),
        ("[practice wimbledon]", "[practice wimbledon], send"),
        ("[confirm]", "[confirm], send"),
        ("set 1: 8 🂮", "not plainly an order"),
        ("set 1:", "[set 1: pass]"),
        ("8 4\n9", "two plays"),
        ("tactics lowst", "not plainly an order"),
        ("stauts", "[status]"),
        ("press you all smell", "[press: your words]"),
    ],
)
def test_a_near_miss_counts_for_nothing_and_gets_advice(typed, advice):
    reading = read(mail(typed))
    assert reading.items == []
    assert advice in Renderer().say(reading.faults[0].miss.why)


@pytest.mark.parametrize(
    "chat",
    [
        "Thanks, I will look at set 1 on Sunday.",
        "Set 1 was a complete disaster for me",
        "I thought about it; pass the beans",
        "Challenge accepted!",
        "Join us at the pub",
        "Tel: 020 7946 0102",
        "Sent from my phone",
        "Please help me understand the rules",
        "K",
        "ah ah",
        "Sorry!",
        "No rush. Not my best week.",
        "If you are not the intended recipient, do not use or send this message, and please delete it.",
    ],
)
def test_chat_beside_an_order_is_ignored(chat):
    reading = read(mail(f"set 1: 8 4\n\n{chat}"))
    assert ([str(item) for item in reading.items], reading.faults) == (["set 1: 8 4"], [])


def test_several_orders_on_a_line():
    assert orders(mail("set 1: 8 4, set 2: K and set 3: 5; wait; press: so; there")) == [
        *("set 1: 8 4", "set 2: K", "set 3: 5", "wait", "press: so; there")
    ]


def test_wrapped_press_is_joined_up():
    first = "press: That was the finest volley that this court has seen in all"
    assert orders(mail(f"{first}\nits years.\nset 1: 8")) == [f"{first} its years.", "set 1: 8"]
    assert orders(mail(f"{first}\nset 1: 8")) == [first, "set 1: 8"]
