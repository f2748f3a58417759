import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from moderator.errors import InputError
from tests.support.club import BJORN, GM, PETE, TIM, UMPIRE, VENUS

SECRET = "s3cr3t-t0ken"


def problems(club):
    status, out, _ = club.attempt("status")
    assert (status == 0) == ("All is well" in out)
    return " ".join(line for line in out.splitlines() if line.startswith("PROBLEM"))


def test_in_a_grace_period_the_end_of_the_grace_is_shown(club):
    club.published("--grace", "6h")
    club.deadline()
    assert "in grace until Thu 7 Jan 18:00 GMT: waiting for Pete" in club.cli("status")
    (due,) = club.cli("status", "--json")["due"]
    assert (due["deadline"][:16], due["grace_until"][:16]) == ("2021-01-07T12:00", "2021-01-07T18:00")


def test_reports_that_a_quota_holds_past_their_deadline_are_a_problem(club):
    club.register(PETE, TIM)
    club.tick()
    club.configure(smtp={"per_day": len(club.letters) + 1})
    club.published("--deadline", "10m")
    assert not problems(club)
    club.later("11m")
    assert "deadlines wait for mail that has not left, in match 1" in problems(club)
    club.later("1d")
    club.later("1d")
    assert club.moves() == []
    assert any("stuck in the outbox" in letter.words for letter in club.to(GM))


def test_the_brake_is_a_problem_until_mail_comes(club):
    club.new_match(PETE, TIM)
    club.new_match(VENUS, BJORN)
    club.smtp.at_data = lambda recipient, _: "451 4.3.0 Try later" if recipient == UMPIRE else None
    club.later("73h")
    assert "no mail is coming in" in problems(club)
    club.smtp.at_data = None
    club.tick()
    club.tick()
    assert not problems(club)


@pytest.mark.parametrize(
    "broken",
    [
        "moderator.transaction.archive.delete_old",
        "moderator.runtime.daily_backups.make_daily",
        "moderator.transaction.alerts.take_unmailed",
    ],
)
def test_a_broken_chore_holds_up_only_itself(club, monkeypatch, broken):
    club.published()
    with club.moderator.transaction() as tx:
        tx.alert("test", "Something for the digest.")
    with monkeypatch.context() as patched:
        patched.setattr(broken, lambda *_: 1 / 0)
        club.clock.skip("4d")
        assert club.cycle.run() == []
    assert "NMR!" in club.last(PETE).words
    assert "ZeroDivisionError" in problems(club)
    club.clock.skip("1d")
    club.cycle.run()
    assert not problems(club)
    assert any("ZeroDivisionError" in letter.words for letter in club.to(GM))


@pytest.fixture
def monitor(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.calls.append(self.path)
            if server.answer:
                self.send_response(server.answer)
                self.end_headers()

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.answer, server.url = [], 200, f"http://127.0.0.1:{server.server_port}/ping/{SECRET}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_the_heartbeat_follows_each_healthy_cycle_and_no_other(club, monitor):
    club.configure(heartbeat=monitor.url)
    club.tick()
    club.cli("tick")
    assert monitor.calls == [f"/ping/{SECRET}"] * 2
    club.smtp.refuse["*"] = "451 4.3.0 Try later"
    club.published(tick=False)
    club.cycle.run()
    club.smtp.refuse.clear()
    club.mailbox.down = True
    club.cycle.run()
    assert len(monitor.calls) == 2
    club.mailbox.down = False
    club.tick()
    assert len(monitor.calls) == 3


@pytest.mark.parametrize("answer", [404, None])
def test_a_monitor_that_fails_stops_nothing_and_its_url_is_never_shown(club, monitor, answer):
    club.configure(heartbeat=monitor.url)
    monitor.answer = answer
    status, out, err = club.attempt("tick")
    assert (status, "heartbeat: the monitor" in err) == (0, True)
    assert SECRET not in out + err + repr(club.moderator.config)


@pytest.mark.parametrize(
    "url",
    [
        f"file:///{SECRET}",
        f"example.org/{SECRET}",
        f"https://me:{SECRET}@example.org/",
        f"https://example.org/{SECRET} x",
    ],
)
def test_a_bad_heartbeat_is_refused_without_being_quoted(club, url):
    with pytest.raises(InputError, match="heartbeat: write the monitor's URL") as refusal:
        club.configure(heartbeat=url)
    assert SECRET not in str(refusal.value)


def test_a_match_that_a_fault_has_paused_is_a_problem_and_one_that_the_gm_has_is_not(club):
    club.published()
    club.published()
    club.gm("pause 2")
    assert not problems(club)
    snapshot = club.store.matches[1].snapshot
    club.store.matches.change({"snapshot": "{"}, id=1)
    club.clock.skip("4d")
    club.cycle.run()
    assert "a fault has paused match 1;" in problems(club)
    club.store.matches.change({"snapshot": snapshot}, id=1)
    club.cli("gm", "resume 1")
    club.cycle.run()
    assert not problems(club)


def test_an_applicant_who_is_approved_no_longer_asks_to_join(club):
    club.configure(entry="approved")
    club.write(PETE, f"join {PETE}")
    club.reply(PETE, "confirm")
    assert "asks to join" in club.cli("status")
    club.gm(f"approve {PETE}")
    assert "to join" not in club.cli("status")
