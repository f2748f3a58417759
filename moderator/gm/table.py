"""Every command of the desk. To add one, write its function and give it a row here."""

from moderator.gm import league_commands as leagues
from moderator.gm import match_commands as matches
from moderator.gm import new_match, proxy, questions, remedies
from moderator.gm import player_commands as players
from moderator.gm.answers import Answer, Lines, Usages
from moderator.gm.desk import DeskCommand as Row
from moderator.transaction import Transaction


def help_(_: Transaction | None) -> Answer:
    by_mail = [
        "By mail, put each command on a line of its own. A change is checked, and runs when you confirm it.",
        "Attach a league file or a roster, or type it below its command.",
    ]
    usages = [Usages(topic, [(one.help, one.does) for one in commands]) for topic, commands in TOPICS.items()]
    return Answer([Lines(by_mail, "The GM's desk"), *usages])


# fmt: off
TOPICS = {
    "Questions": (
        Row("status", "", questions.status, "what is due, who is late and what is stuck", question=True),
        Row("league show", "[{league}]", questions.league, "its tables and fixtures",
            ("table", "tables", "fixtures", "league", "show"), question=True),
        Row("league list", "", questions.all_seasons, "every season", ("leagues",), question=True),
        Row("match show", "{match}", questions.match, "one match, without hands", ("match", "show"), question=True),
        Row("match list", "", questions.all_matches, "every match", ("matches", "history"), question=True),
        Row("player list", "", questions.all_players, "names and addresses", ("players",), question=True),
        Row("player ratings", "", questions.honours, "ratings, reliability and champions", ("ratings",), question=True),
        Row("mail", "[{match} | {player}]", questions.mails, "the latest mails in and out", ("mail list",),
            question=True),
        Row("mail show", "{mail}", questions.one_mail, "one mail, and what came of it", question=True),
        Row("log", "", questions.recent_log, "what you have done, and what was decided for you", question=True),
        Row("log all", "", questions.whole_log, "the same, from the start", question=True),
        Row("help", "", help_, "this list", ("help all",), question=True),
    ),
    "Putting things right": (
        Row("accept", "{mail}", remedies.accept, "take a late mail as if it had come in time", ("accept mail",)),
        Row("extend", "{target} (by {period} | to {date})", remedies.extend, "move deadlines"),
        Row("excuse", "{player} [in {match} turn {turn}]", remedies.excuse,
            "strike the NMRs of their last missed deadline, or one NMR"),
        Row("rollback", "{match} to turn {turn}", remedies.roll_back, "with the same packs; punctual orders stand"),
        Row("rollback", "{match} to turn {turn} without orders", remedies.roll_back_without_orders,
            "everyone orders again"),
        Row("for", "{player}: {words}", proxy.act_for, "anything that they could type"),
        Row("orders", "{match} for {player}: {words}", proxy.file_orders, "even a change during a grace"),
    ),
    "Players": (
        Row("player add", "{name} {address}", players.add, "register and welcome a player, or one a line",
            ("add", "add player", "add players"), from_words=players.newcomers_in),
        Row("player import", "[{file}]", players.import_, "everyone in a roster", ("import",)),
        Row("approve", "{player}", players.approve, "let an applicant in"),
        Row("address", "{player} is {address}", players.readdress, "correct their address"),
        Row("rename", "{old} to {new}", players.rename, "a player or a league"),
        Row("announce", "[{league}]: {text}", players.announce, "mail every player, or a league's"),
        Row("erase", "{player}", players.erase, "remove their name, addresses and press"),
    ),
    "Leagues": (
        Row("league new", "[{file}]", leagues.new, "found one from its file", ("new league",)),
        Row("league edit", "[{name}]", leagues.edit, "apply a changed file, or only its name and the keys that change",
            ("edit league",)),
        Row("start", "{league}", leagues.start, "close entries and start play", ("league start",)),
        Row("next", "{league}", leagues.next_, "the next season; with a file, on other settings", ("league next",)),
        Row("ends", "{league} [on] {date}", leagues.ends, "move its last day, which may be never"),
        Row("break", "{league} from {dates}", leagues.book_break, "days on which no deadline falls", ("pause",)),
        Row("enter", "{entrant} in {league} [division {division}]", leagues.enter, "even after the start"),
        Row("withdraw", "{player} from {league}", leagues.withdraw, "their place is offered to the standbys"),
        Row("result", "{league}: {score} [: {reason}]", leagues.result, "record or correct a score, in sets"),
        Row("result", "{league}: {home} v {away} unplayed [[in] round {round}]", leagues.unplayed,
            "take back a recorded result"),
        Row("points", "{entrant} {points} in {league}: {reason}", leagues.points, "deduct points, or add them"),
        Row("editorial", "{league}: {text}", leagues.editorial, "head the next zine"),
    ),
    "Matches": (
        Row("match new", "{game} PLAYER v PLAYER [TERMS]", new_match.start, "start one", ("new match",),
            from_words=new_match.terms_in),
        Row("pause", "{target}", matches.pause, "until you resume; orders are still taken"),
        Row("resume", "{target}", matches.resume, "with fresh deadlines"),
        Row("run", "{match} turn {turn}", matches.run, "now, and on nobody's record"),
        Row("replace", "{old} with {new} in {target}", matches.replace, "in a league, the whole place"),
        Row("award", "{match} to {winner} [: {reason}]", matches.award, "even after the match"),
        Row("resend", "{match} [to {player}]", matches.resend, "the report"),
        Row("cancel", "{target}", matches.cancel, "as if it had never been"),
    ),
}
# Words cannot name these, so that no mail ever holds another player's hand.
CONSOLE_ONLY = (
    Row("match export", "{match}", questions.export, "its record", question=True),
    Row("match export --reveal", "{match}", matches.export_revealed, "with a live match's cards"),
    Row("mail show --reveal", "{mail}", matches.mail_revealed, "with its hands and orders"),
)
# fmt: on
COMMANDS = tuple(command for commands in TOPICS.values() for command in commands)
BY_NAME = {command.name: command for command in reversed((*COMMANDS, *CONSOLE_ONLY))}
