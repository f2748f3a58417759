"""Doing what a mail asks for, and noting what came of each thing."""

from dataclasses import replace

from moderator.commands import membership, orders
from moderator.commands.author import Author
from moderator.commands.table import ALL_MATCHES, ALL_SETS, BY_NAME, CONFIRM, GM, GO, JOIN, NO, WAIT, YES, Proof
from moderator.inbound import authorising, chat, minimum, offering
from moderator.inbound.authorising import quotable
from moderator.inbound.items import Asked, NotCounted
from moderator.inbound.parser import Reading
from moderator.matches import lifecycle, offers
from moderator.people import requests
from moderator.people.requests import CONFIRMABLE, Confirmation, NewAddress, Pending
from moderator.rules.phrases import Phrase, Refusal
from moderator.store.archive import Ruling, Verdict
from moderator.store.matches import Status
from moderator.store.people import RequestState
from moderator.transaction.match import BrokenMatch

# The refusals with which a game, or we, say that an order has missed its moment.
_TOO_LATE = ("stale", "stale_clear", "too_late_to_change", "match_over", "overtaken")


class Acting:
    def __init__(self, author: Author) -> None:
        self.author = author
        self.findings: list[tuple[Asked | NotCounted, Ruling]] = []
        self._pending: list[Pending] = []
        self._more_than_an_answer = False  # If the mail asks for more, a stray "yes" or "no" is chat.

    def act_on(self, reading: Reading, *, dead_key: bool = False) -> None:
        author, items = self.author, reading.items or self._nearly_joining(reading)
        self._more_than_an_answer = bool(reading.chat) or any(item.command not in (YES, NO) for item in items)
        if dead_key and author.player_id:
            author.complain("dead_key")
            items = [
                item
                for item in items
                if item.command.proof < Proof.KEY and item.command not in (CONFIRM, ALL_SETS, ALL_MATCHES)
            ]
            self.findings += [
                (item, self._finding(item, Verdict.REFUSED, Phrase("dead_key")))
                for item in reading.items
                if item not in items
            ]
        faults = [(fault, self._note(fault)) for fault in reading.faults if author.player_id and self._applies(fault)]
        for item in _in_order(items):
            author.turn_to(item.match)
            self._attempt(item)
        if author.player_id:
            offers.drop_passed_over(author.tx.store, author.player_id, min(author.written_at, author.tx.now))
        self._answer_faults(faults, may_offer=not dead_key)
        author.turn_to(None)
        passed_on = bool(author.player_id) and chat.pass_on(author, reading)
        if not items and not reading.items:
            self._nothing_found(reading, passed_on=passed_on)
        elif reading.buried and author.player_id:
            author.say("buried", orders=reading.buried)
        self._ask_to_confirm("confirm_these" if author.key or author.vouched else "confirm_no_key")

    def _applies(self, fault: NotCounted) -> bool:
        """No command is guessed at in the answer to a request, and `join` is not offered to a player."""
        guess = fault.miss.why.name == "offer_command"
        return not guess or not (self.author.request or fault.fix.partition(" ")[0] == JOIN.name)

    def _nearly_joining(self, reading: Reading) -> list[Asked]:
        """A stranger who seems to want to join is asked to confirm it, which makes an offer of it."""
        meant = [fault for fault in reading.faults if fault.fix.partition(" ")[0] == JOIN.name][:1]
        if self.author.player_id or self.author.is_gm or not meant:
            return []
        self.author.say("offer_join", fix=meant[0].fix)
        return [Asked(JOIN, meant[0].fix.partition(" ")[2], meant[0].typed, place=meant[0].place)]

    def _note(self, fault: NotCounted) -> Ruling:
        self.author.turn_to(fault.match)
        self.findings.append((fault, self._finding(fault, Verdict.NOT_UNDERSTOOD, fault.miss.why)))
        return self.findings[-1][1]

    def _answer_faults(self, faults: list[tuple[NotCounted, Ruling]], *, may_offer: bool) -> None:
        author, offered = self.author, []
        for fault, finding in faults:
            author.turn_to(fault.match)
            why = fault.miss.why
            try:
                if may_offer and offering.raise_doubt(author, fault):
                    offered.append(author.match)
                    finding.verdict = Verdict.DOUBTFUL
                    finding.read_as = " or ".join(one.text for one in fault.doubt.readings) if fault.doubt else ""
            except Refusal as refusal:
                why = refusal.phrase
                finding.verdict, finding.why = _verdict_on(why), author.tx.say(why)
            author.complain("bad_line", typed=quotable(fault.typed), why=why)
        for author.match in dict.fromkeys(offered):
            offering.show_offers(author)

    def put_to_owner(self, reading: Reading) -> None:
        """The author is the key's owner, who did not send this and has proved nothing."""
        for item in _in_order(reading.items):
            if (
                item.command.proof == Proof.KEY
                or item.command.name == "resign"
                or item.command in (ALL_SETS, ALL_MATCHES)
            ):
                self.author.turn_to(item.match)
                self._attempt(item)
        self._ask_to_confirm("confirm_other_address")

    def _attempt(self, item: Asked) -> None:
        author = self.author
        try:
            verdict, why = self._run(item), None
        except BrokenMatch as error:
            lifecycle.halt(author.tx, author.tx.match(error.match_id), error)
            verdict, why = Verdict.REFUSED, Phrase("match_halted", match=error.match_id)
        except Refusal as refusal:
            verdict, why = _verdict_on(refusal.phrase), refusal.phrase
        self.findings.append((item, self._finding(item, verdict, why)))
        if why is None:
            return
        if author.player_id or (item.command is GM and author.is_gm):
            author.complain("bad_line", typed=quotable(item.typed or str(item)), why=why)
        elif why.name == "not_a_player":
            author.answer.sections["common/joining"] = {}
        else:
            author.say("refused", why=why)

    def _finding(self, one: Asked | NotCounted, verdict: Verdict, why: Phrase | None) -> Ruling:
        author, item = self.author, one if isinstance(one, Asked) else None
        return Ruling(
            read_as=str(item) if item else "",
            verdict=verdict,
            why=author.tx.say(why) if why else "",
            harmless=bool(item and not item.command.private),
            match=author.match.id if author.match else None,
            seen=author.seen,
        )

    def _run(self, item: Asked) -> Verdict:
        author, command = self.author, item.command
        if command is CONFIRM:
            return self._confirm(item)
        if command in (YES, NO):
            return self._answer_offers(item)
        if command.at_desk and author.is_gm and not author.player_id:
            author.desk.carry_out(author, str(item))
            return Verdict.ANSWERED
        joining = any(line.command == "join" for line in self._pending)
        if command.proof and not (author.player_id or joining or command.name in ("join", "gm")):
            raise Refusal("not_a_player")
        if command in (ALL_SETS, ALL_MATCHES):
            return self._play_minimum(item)
        seen = author.seated()[2] if command.of_match else None
        author.seen = author.seen if seen is None else seen
        if (joining and command.proof) or authorising.proof(author, command) < command.needs(author, item.argument):
            argument = command.vet(author, item.argument) if command.vet else item.argument
            self._pending.append(Pending(author.match.id if author.match else None, seen, command.name, argument))
            return Verdict.AWAITING
        if item.order:
            orders.file(author, item.order)
        else:
            command.run(author, item.argument)
        return Verdict.ACCEPTED if command.proof >= Proof.KEY else Verdict.ANSWERED

    def _answer_offers(self, item: Asked) -> Verdict:
        author = self.author
        taken = list(offering.take_offers(author, item, accepted=item.command is YES)) if author.player_id else []
        for meant in taken:
            author.turn_to(meant.match)
            if meant.command is NO:
                author.say("offer_declined")
            else:
                self._attempt(meant)
        if not taken and item.command is YES and (word := self._word_that_yes_stands_for()):
            self._attempt(replace(item, command=BY_NAME[word]))
        elif not (taken or self._more_than_an_answer or self._says_what_is_awaited()):
            raise Refusal("nothing_offered")
        return Verdict.ANSWERED

    def _word_that_yes_stands_for(self) -> str | None:
        """`yes` accepts an invitation or confirms a stranger's `join`. Any other request needs the word `confirm`."""
        request = self.author.request
        if not request or request.state != RequestState.OPEN:
            return None
        if request.kind not in CONFIRMABLE:
            return "accept"
        asked = requests.details(request, Confirmation)
        return "confirm" if asked and [line.command for line in asked.lines] == [JOIN.name] else None

    def _play_minimum(self, item: Asked) -> Verdict:
        author = self.author
        minimums = list(minimum.orders(author, item, self.findings))
        for order in minimums:
            author.turn_to(order.match)
            self._attempt(order)
        if not minimums:
            author.say("min_nowhere")
        return Verdict.ANSWERED

    def _ask_to_confirm(self, why: str) -> None:
        if self._pending:
            request = authorising.ask_to_confirm(self.author, self._pending, why)
            for _, finding in self.findings:
                finding.request = request.id if finding.verdict == Verdict.AWAITING else None

    def _confirm(self, item: Asked) -> Verdict:
        author, request = self.author, self.author.request
        if not request and (entering := self._roll_calls()):
            author.say("present", leagues=entering)
            return Verdict.ANSWERED
        if not request or request.kind not in CONFIRMABLE:
            raise Refusal("nothing_to_confirm")
        if request.state != RequestState.OPEN:
            raise Refusal("request_closed", done=request.state == RequestState.DONE)
        requests.close(author.tx, request, done=True)
        if wanted := requests.details(request, NewAddress):
            membership.confirm_address(author, wanted)
        elif asked := requests.details(request, Confirmation):
            author.confirmed = True
            for line in asked.lines:
                author.match, author.seen = author.tx.match(line.match) if line.match else None, line.seen
                # A GM's command runs only on the word of the address that sent it.
                if line.command != GM.name or asked.sender.lower() == author.address.lower():
                    self._attempt(
                        Asked(BY_NAME[line.command], line.argument, authorising.spell(line), place=item.place)
                    )
            author.confirmed = False
            author.turn_to(None)
        return Verdict.ANSWERED

    def _nothing_found(self, reading: Reading, *, passed_on: bool) -> None:
        author, mail = self.author, reading.mail
        if mail.limit:
            author.complain("over_limit", what=mail.limit.what, limit=mail.limit.limit)
        elif self._says_what_is_awaited() or any(one.verdict == Verdict.DOUBTFUL for _, one in self.findings):
            return
        elif not (passed_on or reading.only_pleasantries) or reading.buried or mail.unreadable:
            author.complain("no_orders", unreadable=mail.unreadable, buried=reading.buried)
        elif owing := author.owing:
            author.turn_to(owing[0].id if len(owing) == 1 else None)
            author.say("still_owed", matches=[match.id for match in owing])

    def _says_what_is_awaited(self) -> bool:
        """Say which word is needed, if a stranger wrote, or the mail answers a request or roll call without it."""
        author = self.author
        if (request := author.request) and request.state == RequestState.OPEN:
            author.say("still_unanswered", word="confirm" if request.kind in CONFIRMABLE else "accept")
            if request.kind not in CONFIRMABLE:
                author.answer.sections["common/offers"] = {"offers": [["accept", "decline"]]}
                author.say("say_yes", orders=["accept"])
            author.answer.request = request
        elif author.is_gm and not author.player_id:
            author.desk.carry_out(author, "help")
        elif not author.player_id:
            author.answer.sections["common/joining"] = {}
        elif entering := self._roll_calls():
            author.say("present", leagues=entering)
        else:
            return False
        return True

    def _roll_calls(self) -> list[str]:
        """The leagues whose roll call this mail could be answering."""
        author, store = self.author, self.author.tx.store
        if not author.key or (author.shown and not author.key.sheet):
            return []
        return [
            league.name
            for league in store.leagues.where(status=Status.ENTERING)
            if any(author.player_id in entry.players for entry in store.entries.where(league_id=league.id))
        ]


def _verdict_on(refusal: Phrase) -> Verdict:
    return Verdict.LATE if refusal.name in _TOO_LATE else Verdict.REFUSED


def _in_order(items: list[Asked]) -> list[Asked]:
    """`go` accepts the warnings already sent, not those that this mail is about to earn. `min` fills what is left."""
    held = {item.match for item in items if item.command is WAIT}
    return sorted(
        items,
        key=lambda item: (
            item.command is not GO or item.match in held,
            item.command is ALL_MATCHES,
            item.command is ALL_SETS,
        ),
    )
