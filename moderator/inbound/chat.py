"""Words that are no order go to the GM, with anything that may be a card masked, or are listed in the receipt."""

from moderator.commands import messages
from moderator.commands.author import Author
from moderator.inbound.authorising import quotable
from moderator.inbound.items import ChatLine
from moderator.inbound.parser import Reading
from moderator.orders.mentions import masked, names_cards, plays_named, tokens_of
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.letters import Tone

MAX_LISTED = 5

# Words beside these are still a message.
_ONLY_ASK = ("yes", "no", "status", "help", "rules", "table", "fixtures", "ratings", "players")


def pass_on(author: Author, reading: Reading) -> bool:
    """Whether any of it went to the GM, who may be an opponent."""
    meant = for_the_gm(reading)
    if meant and not (author.is_gm and len(author.tx.config.gm) == 1):
        try:
            messages.to_gm(author, "\n".join(masked(words.typed) for words in meant)[: messages.MAX_MESSAGE])
            if any(names_cards(words.typed) for words in meant):
                author.say("masked_for_gm")
        except Refusal as refusal:
            author.say("refused", why=refusal.phrase)
    else:
        meant = []
    quoted = [fault.typed for fault in reading.faults]
    left = [
        words.typed for words in reading.chat if words not in meant and not any(words.typed in one for one in quoted)
    ]
    if left:
        lines = [quotable(line) for line in left[:MAX_LISTED]]
        author.answer.say(Phrase("left_as_chat", lines=lines, more=len(left[MAX_LISTED:])), Tone.NOTED)
    return bool(meant)


def for_the_gm(reading: Reading) -> list[ChatLine]:
    """Each line that asks for a person or for time. And of a mail that is all chat, each line that names no play."""
    asking = {words.place for words in reading.chat if any("FOR_A_PERSON" in one for one in tokens_of(words.typed))}
    all_chat = all(item.command.name in _ONLY_ASK for item in reading.items)
    all_chat = all_chat and all(fault.miss.faint and not fault.doubt for fault in reading.faults)
    # A word or two that was nearly a command has had its answer.
    slips = {fault.typed for fault in reading.faults if len(fault.typed.split()) < 3}
    return [
        words
        for words in reading.chat
        if words.place in asking or (all_chat and words.typed not in slips and not plays_named(words.typed))
    ]
