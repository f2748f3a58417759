PRAGMA user_version = 3;
PRAGMA application_id = 1346522417;
BEGIN TRANSACTION;
CREATE TABLE absences (
    id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, league_id INTEGER, until REAL,
    successor_id INTEGER REFERENCES players);
INSERT INTO "absences" VALUES(1,'match 5 6 None',6,5,NULL,1609772400.452,NULL);
CREATE TABLE actions (id INTEGER PRIMARY KEY, at REAL NOT NULL, "by" TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "actions" VALUES(1,1609761600.015,'the command line','league new: Winter League');
INSERT INTO "actions" VALUES(2,1609761600.036,'the command line','league new: Cup');
INSERT INTO "actions" VALUES(3,1609761600.426,'the command line','match new: match 5');
INSERT INTO "actions" VALUES(4,1609765200.449,'the command line','replace Martina with Pete Stinkass in 5');
INSERT INTO "actions" VALUES(5,1609768800.452,'the moderator','Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.');
INSERT INTO "actions" VALUES(6,1609768800.452,'the moderator','Sam is invited to take the place of Bjorn Bottomburp in match 5.');
INSERT INTO "actions" VALUES(7,1609768800.479,'the command line','match new: match 6, with a stacked deal');
INSERT INTO "actions" VALUES(8,1609768800.521,'the command line','announce: Still in the outbox');
CREATE TABLE addresses (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    address TEXT NOT NULL UNIQUE COLLATE NOCASE, bounce TEXT);
INSERT INTO "addresses" VALUES(1,1,'sam@example.org','550 5.1.1 Gone');
INSERT INTO "addresses" VALUES(2,2,'pete@example.org',NULL);
INSERT INTO "addresses" VALUES(3,3,'tim@example.org',NULL);
INSERT INTO "addresses" VALUES(4,4,'venus@example.org',NULL);
INSERT INTO "addresses" VALUES(5,6,'bjorn@example.org',NULL);
INSERT INTO "addresses" VALUES(6,7,'martina@example.org',NULL);
INSERT INTO "addresses" VALUES(7,8,'not@example.org',NULL);
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY, topic TEXT NOT NULL UNIQUE, text TEXT NOT NULL, at REAL NOT NULL,
    mailed INTEGER NOT NULL);
INSERT INTO "alerts" VALUES(1,'bounce sam@example.org','Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their deadlines still run. To correct it: `moderator gm address Sam is NEW-ADDRESS`',1609761600.173,1);
INSERT INTO "alerts" VALUES(2,'decided 5','Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.',1609768800.452,1);
INSERT INTO "alerts" VALUES(3,'decided 6','Sam is invited to take the place of Bjorn Bottomburp in match 5.',1609768800.452,1);
CREATE TABLE archive (
    id INTEGER PRIMARY KEY AUTOINCREMENT, direction TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, address TEXT NOT NULL COLLATE NOCASE, subject TEXT NOT NULL,
    outcome TEXT NOT NULL, matches TEXT NOT NULL, secret_until TEXT NOT NULL, summary TEXT NOT NULL,
    events TEXT NOT NULL, lines TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "archive" VALUES(1,'out',1609761600.027,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.027000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 4] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand, and all 3 are played at
    once. Return the ball stronger than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * The first to win 2 of the 3 sets wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [A 8 7 6 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [4]=4, [4 A]=4, [6]=6, [7]=7
  An NMR would play [4].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [Q 9 9 5 3]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K 8 6 3 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [6]=6, [8]=8
  An NMR would play [3].

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    c5c96b8b4bc6bd7270d893e95a7f10447bb9a900e022d733823a4f2223d4865b
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(2,'out',1609761600.03,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.030000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: 6]
    without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand, and all 3 are played at
    once. Return the ball stronger than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * The first to win 2 of the 3 sets wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum is to serve, holding 5 cards.
  Your hand: [A Q J J 3]

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K K 8 7 6]. Theirs: 5 cards.
  Good plays, and the ball each sends: [6]=6, [7]=7, [8]=8
  An NMR would play [6].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum is to serve, holding 5 cards.
  Your hand: [A 7 6 6 4]

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    c5c96b8b4bc6bd7270d893e95a7f10447bb9a900e022d733823a4f2223d4865b
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(3,'out',1609761600.048,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 1)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.048000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 3 / 10 3 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A set is one tiebreak: the first to seven
    points, by two clear.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you,
    for four points. That is an NMR, for "no move received", and it goes
    on your record.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K Q 10 3 2]
  Your plays: [flip], [2]=2, [3]=3, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    8a5fcb39877029381c3b5f5ed241516464da2d66dfffadeca1bdf295f141c1b8
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(4,'out',1609761600.051,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 1)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.051000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 / 8 4 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A set is one tiebreak: the first to seven
    points, by two clear.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you,
    for four points. That is an NMR, for "no move received", and it goes
    on your record.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [10 9 9 8 4]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    8a5fcb39877029381c3b5f5ed241516464da2d66dfffadeca1bdf295f141c1b8
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(5,'out',1609761600.054,2,'pete@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.054000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Cup
    Wimbledon, 4 January 2021.

THE DRAW IS MADE

Cup is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum v Venus Windy (#2).

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum v Venus Windy (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass awaits an opponent.

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Nobody is waiting. To be first in line, write [standby].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(6,'out',1609761600.057,3,'tim@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.057000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Cup
    Wimbledon, 4 January 2021.

THE DRAW IS MADE

Cup is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum v Venus Windy (#2).

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum v Venus Windy (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass awaits an opponent.

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Nobody is waiting. To be first in line, write [standby].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(7,'out',1609761600.06,4,'venus@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.060000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Cup
    Wimbledon, 4 January 2021.

THE DRAW IS MADE

Cup is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum v Venus Windy (#2).

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum v Venus Windy (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass awaits an opponent.

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Nobody is waiting. To be first in line, write [standby].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(8,'out',1609761600.063,NULL,'gm@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.063000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Cup
    Wimbledon, 4 January 2021.

THE DRAW IS MADE

Cup is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum v Venus Windy (#2).

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum v Venus Windy (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass awaits an opponent.

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Nobody is waiting. To be first in line, write [standby].

~end~
');
INSERT INTO "archive" VALUES(9,'in',1609761600.0,1,'sam@example.org','Hello','no order','[]','[]','[]','[]','[{"text":"status","findings":[{"read_as":"status","verdict":"answered","why":"","harmless":true,"match":null,"seen":null,"request":null}]}]','');
INSERT INTO "archive" VALUES(10,'out',1609761600.082,1,'sam@example.org','From the umpire: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.082000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

Here is how things stand.

--- YOUR MATCHES -------------------------------------------------------
You have no match in play. For a game against the house, reply
[practice].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(11,'in',1609761600.0,1,'sam@example.org','Re: From the umpire: The Windy Gazette','no order','[]','[]','[]','[]','[{"text":"standby","findings":[{"read_as":"standby","verdict":"accepted","why":"","harmless":true,"match":null,"seen":null,"request":null}]},{"text":"watch 1","findings":[{"read_as":"watch 1","verdict":"accepted","why":"","harmless":true,"match":null,"seen":null,"request":null}]},{"text":"holiday 1 mar to 3 mar","findings":[{"read_as":"holiday 1 mar to 3 mar","verdict":"accepted","why":"","harmless":true,"match":null,"seen":null,"request":null}]},{"text":"challenge Pete Stinkass","findings":[{"read_as":"challenge Pete Stinkass","verdict":"accepted","why":"","harmless":true,"match":null,"seen":null,"request":null}]}]','');
INSERT INTO "archive" VALUES(12,'out',1609761600.101,1,'sam@example.org','From the umpire: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.101000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

You are on the waiting list, and will be invited when a place falls
free. To come off it, reply [standby off].

Your holiday is booked from 1 March 2021 to 3 March 2021, and your
deadlines wait for it. You have 18 days left this season.

Pete Stinkass has been challenged to Fart Tennis, and has three days to
answer.

The terms: Pete Stinkass v Sam, with the usual options; the deadline is
3d, and the result is rated.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(13,'out',1609761600.107,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.107000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

You will get the public side of match #1 as it moves.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---

--- SET 2 -------------------------------------------------- in play ---

--- SET 3 -------------------------------------------------- in play ---

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(14,'out',1609761600.104,2,'pete@example.org','You are challenged: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.104000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

*** Sam challenges you to a match of Fart Tennis.
    The terms: Pete Stinkass v Sam, with the usual options; the deadline
    is 3d, and the result is rated.
    Reply [accept] or [decline], without the brackets, by Thu 7 Jan
    12:00 GMT.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(15,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','no order','[1]','[1,2]','[]','[]','[{"text":"press: Saved for posterity","findings":[{"read_as":"press: Saved for posterity","verdict":"accepted","why":"","harmless":true,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(16,'out',1609761600.126,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1,2]','[]','[{"at":"2021-01-04T12:00:00.126000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 4] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * Your press is taken: "Saved for posterity"

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [A 8 7 6 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [4]=4, [4 A]=4, [6]=6, [7]=7
  An NMR would play [4].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [Q 9 9 5 3]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K 8 6 3 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [6]=6, [8]=8
  An NMR would play [3].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(17,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','no order','[1]','[1,2]','[]','[]','[{"text":"set 1: 4 A","findings":[{"read_as":"set 1: 4 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]},{"text":"set 3: 6","findings":[{"read_as":"set 3: 6","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(18,'out',1609761600.152,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.152000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 4 A] serves at strength 4, Aced: a good stroke.
  * [set 3: 6] serves at strength 6: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(19,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 1)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 7","findings":[{"read_as":"set 2: 7","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(20,'out',1609761600.155,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.155000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like [set 3: 7]
    without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 7] serves at strength 7: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 A]        =4, Aced
      ~ A whisper from Tim Clenchedbum; the front row leans in. And it
      | is an eggy one.

  The ball is 4 and Aced: you need 8 or more, and cannot Volley.
  Your hand: [A Q J J 3]. Theirs: 4 cards.
  You cannot return it, so you owe nothing here and the set will be
  given up.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
      ~ Venus Windy treads on a duck.

  Tim Clenchedbum is to answer a ball of 7 next, holding 5 cards.
  Your hand: [K K 8 6 2], with [2] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [6]          =6
      ~ A neat toot from Tim Clenchedbum, well placed.

  The ball is 6: you need 7 or more, or a Volley.
  Your hand: [A 7 6 6 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [7]=7, [7 A]=7, [6 4]=10,
    [6 6]=12
  An NMR would play [7].

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(21,'out',1609761600.158,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.158000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 5 3] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 A]        =4, Aced
      ~ A whisper from Tim Clenchedbum; the front row leans in. And it
      | is an eggy one.

  Venus Windy is to answer a ball of 4 next, holding 5 cards.
  Your hand: [10 8 7 6], with [10] new

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [7]          =7
      ~ Venus Windy treads on a duck.

  The ball is 7: you need 8 or more, or a Volley.
  Your hand: [Q 9 9 5 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [5 3]=8, [5 3 Q]=8, [9 Q]=9
  An NMR would play [5 3].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
      ~ A neat toot from Tim Clenchedbum, well placed.

  Venus Windy is to answer a ball of 6 next, holding 5 cards.
  Your hand: [K 8 7 3 3], with [7] new

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(22,'out',1609761600.14,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 2)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.173000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 A]        =4, Aced
      ~ A whisper from Tim Clenchedbum; the front row leans in. And it
      | is an eggy one.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
      ~ Venus Windy treads on a duck.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
      ~ A neat toot from Tim Clenchedbum, well placed.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(23,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 1)','no order','[2]','[1,2]','[]','[]','[{"text":"serve 2 / 3 / 10 3 / min","findings":[{"read_as":"serve 2 / 3 / 10 3 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(24,'out',1609761600.161,3,'tim@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.161000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 2 / 3 / 10 3 / min] begins with [2], worth 2: a good stroke.
    [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to return.
  Your hand: [K Q 10 3]
  Plan on file: [3 / 10 3 / min]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(25,'out',1609761600.164,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.164000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    The ball is with you. Type a plan for the whole point at the top of
    your reply, like [4 / 8 4 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The ball is 2, and you must beat it.
  Your hand: [10 9 9 8 4]
  Your plays: [4]=4, [8]=8, [9]=9, [10]=10, [8 4]=12, [9 4]=13,
    [10 4]=14, [9 8]=17, [9 9]=18, [10 9]=19, [pass]
  You have 1 more good play, between the cheapest and the strongest.
  Type any that you like.
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [4] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(26,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 1)','no order','[2]','[1,2]','[]','[]','[{"text":"4 / 8 4 / min","findings":[{"read_as":"4 / 8 4 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(27,'out',1609761600.167,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.167000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 5 / 7 / 9 / 9 7 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [4 / 8 4 / min] begins with [4], worth 4: a good stroke. [min] holds
    until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K 10 9 7 5]
  Your plays: [flip], [5]=5, [7]=7, [9]=9, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [4], Tim [10 3]=13, Venus [9 8]=17, Tim [K Q]=20,
      no-return -- 1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(28,'out',1609761600.17,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.170000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [3 / 7 3 / J 3 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K J J 7 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [4], Tim [10 3]=13, Venus [9 8]=17, Tim [K Q]=20,
      no-return -- 1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(29,'out',1609761600.18,NULL,'gm@example.org','Something needs the GM: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.180000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ the GM''s digest

--- FOR THE GM''S ATTENTION ---------------------------------------------
  * Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their
    deadlines still run. To correct it:
    `moderator gm address Sam is NEW-ADDRESS`

  To act by mail, reply with a command as it is printed here, and your
  own words for any in capitals. You will be asked to agree to it first.
  [gm help] lists them all.

~end~
');
INSERT INTO "archive" VALUES(30,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 5 3 Q","findings":[{"read_as":"set 2: 5 3 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]}]','');
INSERT INTO "archive" VALUES(31,'out',1609761600.204,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.204000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 5 3 Q] returns at strength 8, with Beans: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(32,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 2)','no order','[1]','[1,2]','[]','[]','[{"text":"set 3: 7 A","findings":[{"read_as":"set 3: 7 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]}]','');
INSERT INTO "archive" VALUES(33,'out',1609761600.207,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.207000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 8 2] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: 7 A] returns at strength 7, Aced: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
      ~ A crisp little parp from Tim Clenchedbum. Beans are taken on
      | board.

  The ball is 8: you need 9 or more, or a Volley.
  Your hand: [K K 8 6 2], with [2] new. Theirs: 5 cards.
  Good plays, and the ball each sends: [8 2]=10, [8 6]=14, [K]=8
  An NMR would play [8 2].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
      ~ A crisp little parp from Venus Windy. And it is an eggy one.

  Tim Clenchedbum is to answer a ball of 7 next, holding 5 cards.
  Your hand: [Q 6 6 4], with [Q] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(34,'out',1609761600.21,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.210000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like
    [set 3: 8 3] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
      ~ A crisp little parp from Tim Clenchedbum. Beans are taken on
      | board.

  Venus Windy is to answer a ball of 8 next, holding 5 cards.
  Your hand: [A J 9 9 5], with [A J 5] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
      ~ A crisp little parp from Venus Windy. And it is an eggy one.

  The ball is 7 and Aced: you need 11 or more, and cannot Volley.
  Your hand: [K 8 7 3 3], with [7] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [8 3]=8, [7 3 3]=10, [8 7]=12
  An NMR would play [8 3].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(35,'out',1609761600.192,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 3)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.222000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
      ~ A crisp little parp from Tim Clenchedbum. Beans are taken on
      | board.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
      ~ A crisp little parp from Venus Windy. And it is an eggy one.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(36,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','no order','[2]','[1,2]','[]','[]','[{"text":"3 / 7 3 / J 3 / min","findings":[{"read_as":"3 / 7 3 / J 3 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(37,'out',1609761600.213,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.213000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [3 / 7 3 / J 3 / min] is on file as your plan for this point. If
    nothing in it returns a ball, you will be asked.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(38,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 3)','no order','[2]','[1,2]','[]','[]','[{"text":"serve 5 / 7 / 9 / 9 7 / min","findings":[{"read_as":"serve 5 / 7 / 9 / 9 7 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(39,'out',1609761600.216,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.216000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 4 / 9 / 10 / A / 10 9 / min] without the
    brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 5 / 7 / 9 / 9 7 / min] begins with [5], worth 5: a good
    stroke. [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [A A 10 9 4]
  Your plays: [flip], [4]=4, [9]=9, [10]=10, [play A]=11
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [5], Tim [7 3]=10, Venus [9 7]=16, Tim [J J]=20, Venus
      [K 10]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(40,'out',1609761600.219,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.219000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 / 7 5 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K K 10 7 5]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [5], Tim [7 3]=10, Venus [9 7]=16, Tim [J J]=20, Venus
      [K 10]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(41,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','no order','[1]','[1,2]','[]','[]','[{"text":"set 3: 7 3 3","findings":[{"read_as":"set 3: 7 3 3","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(42,'out',1609761600.248,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.248000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: 7 3 3] returns at strength 10: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(43,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 3)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 8 6","findings":[{"read_as":"set 2: 8 6","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(44,'out',1609761600.251,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.251000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like
    [set 3: 6 6] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 8 6] returns at strength 14: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
      ~ The net is flapping after that one from Venus Windy.

  Tim Clenchedbum is to answer a ball of 14 next, holding 5 cards.
  Your hand: [K K 9 2], with [9] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
      ~ Tim Clenchedbum sounds the trouser trumpet.

  The ball is 10: you need 11 or more, or a Volley.
  Your hand: [Q 6 6 4], with [Q] new. Theirs: 3 cards.
  Good plays, and the ball each sends: [6 6]=12, [6 6 Q]=12
  An NMR would play [6 6].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(45,'out',1609761600.254,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.254000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 9 9] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
      ~ The net is flapping after that one from Venus Windy.

  The ball is 14: you need 15 or more, or a Volley.
  Your hand: [A J 9 9 5], with [A J 5] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [9 9]=18, [9 9 A]=18
  An NMR would play [9 9].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
      ~ Tim Clenchedbum sounds the trouser trumpet.

  Venus Windy is to answer a ball of 10 next, holding 4 cards.
  Your hand: [K 8 6], with [6] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(46,'out',1609761600.236,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 4)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.272000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
      ~ The net is flapping after that one from Venus Windy.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
      ~ Tim Clenchedbum sounds the trouser trumpet.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(47,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','no order','[2]','[1,2]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(48,'out',1609761600.257,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.257000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(49,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 4)','no order','[2]','[1,2]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(50,'out',1609761600.26,4,'venus@example.org','You won: Wimbledon v Tim Clenchedbum (match 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.260000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** You win!
    Tim Clenchedbum v Venus Windy: 8-10 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Tim Clenchedbum      8     0 |
  | Venus Windy         10     1 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [5], Venus [9], Tim [10], Venus [A]=11, Tim
      [K 7]=17, Venus [A 10]=21, no-return -- 2-1 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [3 2]=5, Tim [4 4]=8, Venus [8 6]=14, Tim [K Q]=20,
      no-return -- 2-2 all square.
    * Tim [2], Venus [6], Tim [5 3]=8, Venus [9], Tim [Q J]=20,
      no-return -- 3-2 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [6], Tim [6 5]=11, Venus [8 7]=15, Tim [Q J]=20, no-return
      -- 4-2 to Tim Clenchedbum.
    * Venus flips [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
      [A A]=22, no-return -- 4-3 to Tim Clenchedbum.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, no-return --
      4-4 all square.
    * Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
      no-return -- 5-4 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
      [A K]=21, no-return -- 5-5 all square.
    * Venus [6], Tim [5 5]=10, Venus [10 9]=19, no-return -- 6-5 to
      Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
      [K 10]=20, no-return -- 6-6 all square.
    * Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
      [Q 9]=19, no-return -- 7-6 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
      [K Q]=20, no-return -- 7-7 all square.
    * Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
      no-return -- 8-7 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
      [A K]=21, no-return -- 8-8 all square.
    * Tim flips [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim
      [A 10]=21, Venus [A K]=21, no-return -- 9-8 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
      [Q 10]=20, no-return -- Game, set and match, Venus Windy.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Tim Clenchedbum       8      0     0    21 |
  | Venus Windy          10      1     0    22 |

  Tim Clenchedbum held [9]
  Venus Windy held []

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-2.yaml] and compare the hash with the one in
  your first report.
  Seed:
    d1a1b1f6210d6cd8114e2eba10884b036b1631e509159b6a5b0f182f8b1c2596
  Its hash:
    8a5fcb39877029381c3b5f5ed241516464da2d66dfffadeca1bdf295f141c1b8
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(51,'out',1609761600.263,3,'tim@example.org','You lost: Wimbledon v Venus Windy (match 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.263000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** The match goes to Venus Windy.
    Tim Clenchedbum v Venus Windy: 8-10 at the finish.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Tim Clenchedbum      8     0 |
  | Venus Windy         10     1 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [5], Venus [9], Tim [10], Venus [A]=11, Tim
      [K 7]=17, Venus [A 10]=21, no-return -- 2-1 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [3 2]=5, Tim [4 4]=8, Venus [8 6]=14, Tim [K Q]=20,
      no-return -- 2-2 all square.
    * Tim [2], Venus [6], Tim [5 3]=8, Venus [9], Tim [Q J]=20,
      no-return -- 3-2 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [6], Tim [6 5]=11, Venus [8 7]=15, Tim [Q J]=20, no-return
      -- 4-2 to Tim Clenchedbum.
    * Venus flips [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
      [A A]=22, no-return -- 4-3 to Tim Clenchedbum.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, no-return --
      4-4 all square.
    * Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
      no-return -- 5-4 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
      [A K]=21, no-return -- 5-5 all square.
    * Venus [6], Tim [5 5]=10, Venus [10 9]=19, no-return -- 6-5 to
      Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
      [K 10]=20, no-return -- 6-6 all square.
    * Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
      [Q 9]=19, no-return -- 7-6 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
      [K Q]=20, no-return -- 7-7 all square.
    * Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
      no-return -- 8-7 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
      [A K]=21, no-return -- 8-8 all square.
    * Tim flips [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim
      [A 10]=21, Venus [A K]=21, no-return -- 9-8 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
      [Q 10]=20, no-return -- Game, set and match, Venus Windy.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Tim Clenchedbum       8      0     0    21 |
  | Venus Windy          10      1     0    22 |

  Tim Clenchedbum held [9]
  Venus Windy held []

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-2.yaml] and compare the hash with the one in
  your first report.
  Seed:
    d1a1b1f6210d6cd8114e2eba10884b036b1631e509159b6a5b0f182f8b1c2596
  Its hash:
    8a5fcb39877029381c3b5f5ed241516464da2d66dfffadeca1bdf295f141c1b8
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(52,'out',1609761600.266,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 1)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.266000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 3 / 5 4 / K 4 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A set is one tiebreak: the first to seven
    points, by two clear.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you,
    for four points. That is an NMR, for "no move received", and it goes
    on your record.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Venus Windy                  0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K 5 4 3]
  Your plays: [flip], [3]=3, [4]=4, [5]=5
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    99dae2fcf10fbb4d4319293f6026fe075a741a6dc4676b56fc231780691a1976
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(53,'out',1609761600.269,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 1)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.269000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 / 7 5 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A set is one tiebreak: the first to seven
    points, by two clear.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you,
    for four points. That is an NMR, for "no move received", and it goes
    on your record.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Venus Windy                  0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K 10 10 7 5]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    99dae2fcf10fbb4d4319293f6026fe075a741a6dc4676b56fc231780691a1976
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(54,'out',1609761600.238,1,'sam@example.org','The Windy Gazette no. 2: Cup','failed','[]','[]','[]','[{"at":"2021-01-04T12:00:00.274000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

VENUS WINDY TOO STRONG FOR TIM CLENCHEDBUM

Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).
      After 6 earlier rallies:
      Venus [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
        [A A]=22, Tim cannot return it. 4-3 to Tim Clenchedbum.
      Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, Tim cannot
        return it. 4-4 all square.
      Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
        Venus cannot return it. 5-4 to Tim Clenchedbum.
      Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
        [A K]=21, Tim cannot return it. 5-5 all square.
      Venus [6], Tim [5 5]=10, Venus [10 9]=19, Tim cannot return it.
        6-5 to Venus Windy.
      Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
        [K 10]=20, Venus cannot return it. 6-6 all square.
      Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
        [Q 9]=19, Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
        [K Q]=20, Tim cannot return it. 7-7 all square.
      Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
        Tim cannot return it. 8-7 to Venus Windy.
      Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
        [A K]=21, Venus cannot return it. 8-8 all square.
      Tim [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim [A 10]=21,
        Venus [A K]=21, Tim cannot return it. 9-8 to Venus Windy.
      Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
        [Q 10]=20, Tim cannot return it. Game, set and match, Venus
        Windy.
      | Necks are aching after a rally of 7.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Venus Windy (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 22, by Venus Windy (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(55,'out',1609761600.276,2,'pete@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.276000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

VENUS WINDY TOO STRONG FOR TIM CLENCHEDBUM

Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).
      After 6 earlier rallies:
      Venus [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
        [A A]=22, Tim cannot return it. 4-3 to Tim Clenchedbum.
      Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, Tim cannot
        return it. 4-4 all square.
      Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
        Venus cannot return it. 5-4 to Tim Clenchedbum.
      Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
        [A K]=21, Tim cannot return it. 5-5 all square.
      Venus [6], Tim [5 5]=10, Venus [10 9]=19, Tim cannot return it.
        6-5 to Venus Windy.
      Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
        [K 10]=20, Venus cannot return it. 6-6 all square.
      Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
        [Q 9]=19, Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
        [K Q]=20, Tim cannot return it. 7-7 all square.
      Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
        Tim cannot return it. 8-7 to Venus Windy.
      Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
        [A K]=21, Venus cannot return it. 8-8 all square.
      Tim [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim [A 10]=21,
        Venus [A K]=21, Tim cannot return it. 9-8 to Venus Windy.
      Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
        [Q 10]=20, Tim cannot return it. Game, set and match, Venus
        Windy.
      | Necks are aching after a rally of 7.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Venus Windy (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 22, by Venus Windy (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(56,'out',1609761600.279,3,'tim@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.279000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

VENUS WINDY TOO STRONG FOR TIM CLENCHEDBUM

Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).
      After 6 earlier rallies:
      Venus [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
        [A A]=22, Tim cannot return it. 4-3 to Tim Clenchedbum.
      Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, Tim cannot
        return it. 4-4 all square.
      Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
        Venus cannot return it. 5-4 to Tim Clenchedbum.
      Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
        [A K]=21, Tim cannot return it. 5-5 all square.
      Venus [6], Tim [5 5]=10, Venus [10 9]=19, Tim cannot return it.
        6-5 to Venus Windy.
      Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
        [K 10]=20, Venus cannot return it. 6-6 all square.
      Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
        [Q 9]=19, Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
        [K Q]=20, Tim cannot return it. 7-7 all square.
      Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
        Tim cannot return it. 8-7 to Venus Windy.
      Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
        [A K]=21, Venus cannot return it. 8-8 all square.
      Tim [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim [A 10]=21,
        Venus [A K]=21, Tim cannot return it. 9-8 to Venus Windy.
      Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
        [Q 10]=20, Tim cannot return it. Game, set and match, Venus
        Windy.
      | Necks are aching after a rally of 7.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Venus Windy (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 22, by Venus Windy (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(57,'out',1609761600.282,4,'venus@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.282000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

VENUS WINDY TOO STRONG FOR TIM CLENCHEDBUM

Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).
      After 6 earlier rallies:
      Venus [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
        [A A]=22, Tim cannot return it. 4-3 to Tim Clenchedbum.
      Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, Tim cannot
        return it. 4-4 all square.
      Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
        Venus cannot return it. 5-4 to Tim Clenchedbum.
      Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
        [A K]=21, Tim cannot return it. 5-5 all square.
      Venus [6], Tim [5 5]=10, Venus [10 9]=19, Tim cannot return it.
        6-5 to Venus Windy.
      Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
        [K 10]=20, Venus cannot return it. 6-6 all square.
      Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
        [Q 9]=19, Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
        [K Q]=20, Tim cannot return it. 7-7 all square.
      Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
        Tim cannot return it. 8-7 to Venus Windy.
      Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
        [A K]=21, Venus cannot return it. 8-8 all square.
      Tim [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim [A 10]=21,
        Venus [A K]=21, Tim cannot return it. 9-8 to Venus Windy.
      Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
        [Q 10]=20, Tim cannot return it. Game, set and match, Venus
        Windy.
      | Necks are aching after a rally of 7.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Venus Windy (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 22, by Venus Windy (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(58,'out',1609761600.285,NULL,'gm@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.285000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

VENUS WINDY TOO STRONG FOR TIM CLENCHEDBUM

Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).
      After 6 earlier rallies:
      Venus [8], Tim [J 3]=13, Venus [9 8]=17, Tim [A Q]=21, Venus
        [A A]=22, Tim cannot return it. 4-3 to Tim Clenchedbum.
      Tim [2], Venus [6 3]=9, Tim [7 4]=11, Venus [J J]=20, Tim cannot
        return it. 4-4 all square.
      Tim [5], Venus [6 2]=8, Tim [10], Venus [8 3]=11, Tim [Q 10]=20,
        Venus cannot return it. 5-4 to Tim Clenchedbum.
      Venus [4], Tim [7 3]=10, Venus [7 7]=14, Tim [K 9]=19, Venus
        [A K]=21, Tim cannot return it. 5-5 all square.
      Venus [6], Tim [5 5]=10, Venus [10 9]=19, Tim cannot return it.
        6-5 to Venus Windy.
      Tim [4], Venus [9 2]=11, Tim [8 5]=13, Venus [Q J]=20, Tim
        [K 10]=20, Venus cannot return it. 6-6 all square.
      Tim [2], Venus [3 3]=6, Tim [6 4]=10, Venus [8 6]=14, Tim
        [Q 9]=19, Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [4], Tim [4 3]=7, Venus [A]=11, Tim [8 7]=15, Venus
        [K Q]=20, Tim cannot return it. 7-7 all square.
      Venus [3], Tim [4 2]=6, Venus [9], Tim [J 7]=17, Venus [J 10]=20,
        Tim cannot return it. 8-7 to Venus Windy.
      Tim [5], Venus [6 5]=11, Tim [J 6]=16, Venus [J 8]=18, Tim
        [A K]=21, Venus cannot return it. 8-8 all square.
      Tim [9], Venus [10], Tim [7 7]=14, Venus [K Q]=20, Tim [A 10]=21,
        Venus [A K]=21, Tim cannot return it. 9-8 to Venus Windy.
      Venus [2], Tim [4 2]=6, Venus [5 5]=10, Tim [8 8]=16, Venus
        [Q 10]=20, Tim cannot return it. Game, set and match, Venus
        Windy.
      | Necks are aching after a rally of 7.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Venus Windy beat Tim Clenchedbum 10-8 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Venus Windy (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 22, by Venus Windy (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

~end~
');
INSERT INTO "archive" VALUES(59,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','no order','[1]','[1]','[]','[]','[{"text":"set 2: 9 9 A","findings":[{"read_as":"set 2: 9 9 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":8,"request":null}]}]','');
INSERT INTO "archive" VALUES(60,'out',1609761600.312,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.312000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 9 9 A] returns at strength 18, Aced: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(61,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 4)','no order','[1]','[1,3]','[]','[]','[{"text":"set 3: 6 6 Q","findings":[{"read_as":"set 3: 6 6 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":8,"request":null}]}]','');
INSERT INTO "archive" VALUES(62,'out',1609761600.315,4,'venus@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.315000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: 6 6 Q] returns at strength 12, with Beans: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering.

  The ball is 18 and Aced: you need 22 or more, and cannot Volley.
  Your hand: [K K 9 2], with [9] new. Theirs: 3 cards.
  You cannot return it, so you owe nothing here and the set will be
  given up.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
      ~ Venus Windy sounds the trouser trumpet. Out comes the tin
      | opener.

  Tim Clenchedbum is to answer a ball of 12 next, holding 3 cards.
  Your hand: [K 10 8 4], with [8 10 K] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(63,'out',1609761600.318,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.318000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like
    [set 3: 8 6] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering.

  Venus Windy is to answer a ball of 18 next, holding 4 cards.
  Your hand: [J 5 3], with [3] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
      ~ Venus Windy sounds the trouser trumpet. Out comes the tin
      | opener.

  The ball is 12: you need 13 or more, or a Volley.
  Your hand: [K 8 6], with [6] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [8 6]=14, [K]=12
  An NMR would play [8 6].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(64,'out',1609761600.3,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 5)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.333000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   -   -    1 |
  | Venus Windy       L   -   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
      ~ Venus Windy sounds the trouser trumpet. Out comes the tin
      | opener.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(65,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 1)','no order','[3]','[3]','[]','[]','[{"text":"serve 3 / 5 4 / K 4 / min","findings":[{"read_as":"serve 3 / 5 4 / K 4 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(66,'out',1609761600.321,2,'pete@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 2)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.321000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 3 / 5 4 / K 4 / min] begins with [3], worth 3: a good stroke.
    [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Venus Windy                  0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to return.
  Your hand: [K K 5 4]
  Plan on file: [5 4 / K 4 / min]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [3] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(67,'out',1609761600.324,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 2)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.324000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    The ball is with you. Type a plan for the whole point at the top of
    your reply, like [5 / 7 5 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Venus Windy                  0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The ball is 3, and you must beat it.
  Your hand: [K 10 10 7 5]
  Your plays: [5]=5, [7]=7, [10]=10, [7 5]=12, [10 5]=15, [K 5]=15,
    [10 7]=17, [K 7]=17, [10 10]=20, [K 10]=20, [pass]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [5] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [3] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(68,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 1)','no order','[3]','[1,3]','[]','[]','[{"text":"5 / 7 5 / min","findings":[{"read_as":"5 / 7 5 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(69,'out',1609761600.327,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.327000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [flip / 7 / 10 / 10 7 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [5 / 7 5 / min] begins with [5], worth 5: a good stroke. [min] holds
    until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Pete Stinkass              0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K Q 10 7]
  Your plays: [flip], [7]=7, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [3], Venus [5], Pete [5 4]=9, Venus [10], Pete [K K]=20,
      no-return -- 1-0 to Pete Stinkass.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(70,'out',1609761600.33,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.330000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 3 / 6 3 / 6 5 / 9 3 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Pete Stinkass              0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [A 9 6 5 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [3], Venus [5], Pete [5 4]=9, Venus [10], Pete [K K]=20,
      no-return -- 1-0 to Pete Stinkass.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(71,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 5)','no order','[1]','[1]','[]','[]','[{"text":"set 3: K","findings":[{"read_as":"set 3: K","verdict":"accepted","why":"","harmless":false,"match":1,"seen":10,"request":null}]}]','');
INSERT INTO "archive" VALUES(72,'out',1609761600.357,3,'tim@example.org','You won: Fart Tennis v Venus Windy (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.357000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** You win!
    Tim Clenchedbum v Venus Windy: 2-0 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: K] Volleys at strength 12: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   W   -    2 |
  | Venus Windy       L   L   -    0 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

  Tim Clenchedbum held [10 8 7 6]
  Venus Windy held [A Q J J 3]

--- SET 2 ----------------------------------------------- won by you ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

  Tim Clenchedbum held [J 5 3]
  Venus Windy held [K K 9 2]

--- SET 3 ----------------------------------------------- unfinished ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
  Tim Clenchedbum  [K]          =12, Volley
      ~ Tim Clenchedbum wafts it straight back with the racket.

  Tim Clenchedbum held [8 6 5]
  Venus Windy held [K 10 8 4]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     6    18      1     2        1    0 |
  | Venus Windy         4    14      1     1        0    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    5775d270902d951e30913485501cf42fd0fb05cda448ec6614919d338162d97d
  Its hash:
    c5c96b8b4bc6bd7270d893e95a7f10447bb9a900e022d733823a4f2223d4865b
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(73,'out',1609761600.36,4,'venus@example.org','You lost: Fart Tennis v Tim Clenchedbum (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.360000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** The match goes to Tim Clenchedbum.
    Tim Clenchedbum v Venus Windy: 2-0 at the finish.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   W   -    2 |
  | Venus Windy       L   L   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

  Tim Clenchedbum held [10 8 7 6]
  Venus Windy held [A Q J J 3]

--- SET 2 ----------------------------------- won by Tim Clenchedbum ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

  Tim Clenchedbum held [J 5 3]
  Venus Windy held [K K 9 2]

--- SET 3 ----------------------------------------------- unfinished ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
  Tim Clenchedbum  [K]          =12, Volley
      ~ Tim Clenchedbum wafts it straight back with the racket.

  Tim Clenchedbum held [8 6 5]
  Venus Windy held [K 10 8 4]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     6    18      1     2        1    0 |
  | Venus Windy         4    14      1     1        0    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    5775d270902d951e30913485501cf42fd0fb05cda448ec6614919d338162d97d
  Its hash:
    c5c96b8b4bc6bd7270d893e95a7f10447bb9a900e022d733823a4f2223d4865b
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(74,'out',1609761600.345,1,'sam@example.org','Result: Fart Tennis Tim Clenchedbum v Venus Windy (match 1)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.378000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** The match goes to Tim Clenchedbum.
    Tim Clenchedbum v Venus Windy: 2-0 at the finish.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   W   W   -    2 |
  | Venus Windy       L   L   -    0 |

--- SET 1 ----------------------------------- won by Tim Clenchedbum ---
  Tim Clenchedbum  [4 A]        =4, Aced
  Venus Windy                   no return

  Tim Clenchedbum held [10 8 7 6]
  Venus Windy held [A Q J J 3]

--- SET 2 ----------------------------------- won by Tim Clenchedbum ---
  Venus Windy      [7]          =7
  Tim Clenchedbum  [5 3 Q]      =8
  Venus Windy      [8 6]        =14
  Tim Clenchedbum  [9 9 A]      =18, Aced
  Venus Windy                   no return
      ~ Venus Windy has nothing left in the tank.

  Tim Clenchedbum held [J 5 3]
  Venus Windy held [K K 9 2]

--- SET 3 ----------------------------------------------- unfinished ---
  Tim Clenchedbum  [6]          =6
  Venus Windy      [7 A]        =7, Aced
  Tim Clenchedbum  [7 3 3]      =10
  Venus Windy      [6 6 Q]      =12
  Tim Clenchedbum  [K]          =12, Volley
      ~ Tim Clenchedbum wafts it straight back with the racket.

  Tim Clenchedbum held [8 6 5]
  Venus Windy held [K 10 8 4]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     6    18      1     2        1    0 |
  | Venus Windy         4    14      1     1        0    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    5775d270902d951e30913485501cf42fd0fb05cda448ec6614919d338162d97d
  Its hash:
    c5c96b8b4bc6bd7270d893e95a7f10447bb9a900e022d733823a4f2223d4865b
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(75,'out',1609761600.363,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Pete Stinkass (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.363000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 3] without the brackets.
    Fart Tennis against Pete Stinkass, in Winter League.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand, and all 3 are played at
    once. Return the ball stronger than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * The first to win 2 of the 3 sets wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets           #1  #2  #3  won |
  | Venus Windy     -   -   -    0 |
  | Pete Stinkass   -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [Q J J 8 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [3 Q]=3, [8 Q]=8
  An NMR would play [3].

--- SET 2 -------------------------------------------------- in play ---
  Pete Stinkass is to serve, holding 5 cards.
  Your hand: [Q J J 7 3]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [A Q 9 4 2]. Theirs: 5 cards.
  Good plays, and the ball each sends: [2]=2, [2 Q]=2, [2 Q A]=2,
    [4 Q]=4, [9 Q]=9
  An NMR would play [2].

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fc1262f57d24995295a0829c69036259baceb23f68751817e8377d75ec48d476
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(76,'out',1609761600.366,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.366000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: 7]
    without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand, and all 3 are played at
    once. Return the ball stronger than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * The first to win 2 of the 3 sets wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets           #1  #2  #3  won |
  | Venus Windy     -   -   -    0 |
  | Pete Stinkass   -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [10 8 6 6 5]

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [J 10 10 9 7]. Theirs: 5 cards.
  Good plays, and the ball each sends: [7]=7, [9]=9, [10]=10
  An NMR would play [7].

--- SET 3 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [7 7 4 3 3]

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fc1262f57d24995295a0829c69036259baceb23f68751817e8377d75ec48d476
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(77,'out',1609761600.345,1,'sam@example.org','The Windy Gazette no. 1: Winter League','failed','[]','[]','[]','[{"at":"2021-01-04T12:00:00.380000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: TIM CLENCHEDBUM

Tim Clenchedbum now heads the table, 2 points clear.

  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
      Set #1: Tim [4 A]=4, Venus cannot return it. Won by Tim
        Clenchedbum.
      Set #2: Venus [7], Tim [5 3 Q]=8, Venus [8 6]=14, Tim [9 9 A]=18,
        Venus cannot return it. Won by Tim Clenchedbum.
      Set #3: Tim [6], Venus [7 A]=7, Tim [7 3 3]=10, Venus [6 6 Q]=12,
        Tim [K]=12.
      | A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering. Venus Windy was left holding two Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Tim Clenchedbum  1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Venus Windy      1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 18, by Tim Clenchedbum (#1).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.
  * Starting now: Venus Windy v Pete Stinkass.
  * Next to be played: Pete Stinkass v Tim Clenchedbum.

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(78,'out',1609761600.382,2,'pete@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.382000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: TIM CLENCHEDBUM

Tim Clenchedbum now heads the table, 2 points clear.

  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
      Set #1: Tim [4 A]=4, Venus cannot return it. Won by Tim
        Clenchedbum.
      Set #2: Venus [7], Tim [5 3 Q]=8, Venus [8 6]=14, Tim [9 9 A]=18,
        Venus cannot return it. Won by Tim Clenchedbum.
      Set #3: Tim [6], Venus [7 A]=7, Tim [7 3 3]=10, Venus [6 6 Q]=12,
        Tim [K]=12.
      | A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering. Venus Windy was left holding two Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Tim Clenchedbum  1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Venus Windy      1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 18, by Tim Clenchedbum (#1).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.
  * Starting now: Venus Windy v Pete Stinkass.
  * Next to be played: Pete Stinkass v Tim Clenchedbum.

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(79,'out',1609761600.385,3,'tim@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.385000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: TIM CLENCHEDBUM

Tim Clenchedbum now heads the table, 2 points clear.

  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
      Set #1: Tim [4 A]=4, Venus cannot return it. Won by Tim
        Clenchedbum.
      Set #2: Venus [7], Tim [5 3 Q]=8, Venus [8 6]=14, Tim [9 9 A]=18,
        Venus cannot return it. Won by Tim Clenchedbum.
      Set #3: Tim [6], Venus [7 A]=7, Tim [7 3 3]=10, Venus [6 6 Q]=12,
        Tim [K]=12.
      | A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering. Venus Windy was left holding two Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Tim Clenchedbum  1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Venus Windy      1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 18, by Tim Clenchedbum (#1).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.
  * Starting now: Venus Windy v Pete Stinkass.
  * Next to be played: Pete Stinkass v Tim Clenchedbum.

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(80,'out',1609761600.388,4,'venus@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.388000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: TIM CLENCHEDBUM

Tim Clenchedbum now heads the table, 2 points clear.

  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
      Set #1: Tim [4 A]=4, Venus cannot return it. Won by Tim
        Clenchedbum.
      Set #2: Venus [7], Tim [5 3 Q]=8, Venus [8 6]=14, Tim [9 9 A]=18,
        Venus cannot return it. Won by Tim Clenchedbum.
      Set #3: Tim [6], Venus [7 A]=7, Tim [7 3 3]=10, Venus [6 6 Q]=12,
        Tim [K]=12.
      | A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering. Venus Windy was left holding two Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Tim Clenchedbum  1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Venus Windy      1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 18, by Tim Clenchedbum (#1).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.
  * Starting now: Venus Windy v Pete Stinkass.
  * Next to be played: Pete Stinkass v Tim Clenchedbum.

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(81,'out',1609761600.391,NULL,'gm@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.391000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: TIM CLENCHEDBUM

Tim Clenchedbum now heads the table, 2 points clear.

  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 2-0 (#1).
      Set #1: Tim [4 A]=4, Venus cannot return it. Won by Tim
        Clenchedbum.
      Set #2: Venus [7], Tim [5 3 Q]=8, Venus [8 6]=14, Tim [9 9 A]=18,
        Venus cannot return it. Won by Tim Clenchedbum.
      Set #3: Tim [6], Venus [7 A]=7, Tim [7 3 3]=10, Venus [6 6 Q]=12,
        Tim [K]=12.
      | A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are
      | watering. Venus Windy was left holding two Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Tim Clenchedbum  1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Venus Windy      1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 18, by Tim Clenchedbum (#1).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.
  * Starting now: Venus Windy v Pete Stinkass.
  * Next to be played: Pete Stinkass v Tim Clenchedbum.

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

~end~
');
INSERT INTO "archive" VALUES(82,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 3)','no order','[3]','[3,4]','[]','[]','[{"text":"5 3 / 6 3 / 6 5 / 9 3 / min","findings":[{"read_as":"5 3 / 6 3 / 6 5 / 9 3 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(83,'out',1609761600.369,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.369000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [5 3 / 6 3 / 6 5 / 9 3 / min] is on file as your plan for this
    point. If nothing in it returns a ball, you will be asked.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(84,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 3)','no order','[3]','[3,4]','[]','[]','[{"text":"flip / 7 / 10 / 10 7 / min","findings":[{"read_as":"flip / 7 / 10 / 10 7 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(85,'out',1609761600.372,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.372000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 3 / 5 / J 5 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [flip / 7 / 10 / 10 7 / min] serves the top card of the pack. [min]
    holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Pete Stinkass              0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K J 5 3]
  Your plays: [flip], [3]=3, [5]=5
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus flips [8], Pete [6 3]=9, Venus [10], Pete [A]=11, Venus
      [Q 7]=17, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(86,'out',1609761600.375,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.375000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 2 / 9 2 / J 2 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Pete Stinkass              0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [Q J 9 5 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus flips [8], Pete [6 3]=9, Venus [10], Pete [A]=11, Venus
      [Q 7]=17, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(87,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 4)','no order','[3]','[3,4]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(88,'out',1609761600.414,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.414000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(89,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','no order','[4]','[3,4]','[]','[]','[{"text":"set 2: 9","findings":[{"read_as":"set 2: 9","verdict":"accepted","why":"","harmless":false,"match":4,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(90,'out',1609761600.417,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.417000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 9] serves at strength 9: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(91,'out',1609761600.438,7,'martina@example.org','Your turn by Mon 4 Jan 13:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.438000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Mon 4 Jan 13:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 5 / 9 / 10 / 10 9 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A game is four points by two clear, called as
    in tennis, and a set is six games by two clear, with a tiebreak at
    six all.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you, to
    the end of the game, or for four points of a tiebreak. That is an
    NMR, for "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  |                    Games  Points |
  | Martina (serving)      0       0 |
  | Bjorn Bottomburp       0       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K Q 10 9 5]
  Your plays: [flip], [5]=5, [9]=9, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fd26561d9ff3eeb2176c97861d8ec3675ae5432aad0e871c3015bd7bf2b82ad9
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(92,'out',1609761600.441,6,'bjorn@example.org','Your turn by Mon 4 Jan 13:00 GMT: Wimbledon v Martina (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.441000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Mon 4 Jan 13:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 3 / 7 3 / 7 4 / Q 3 / min] without the brackets.
    Wimbledon against Martina.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A game is four points by two clear, called as
    in tennis, and a set is six games by two clear, with a tiebreak at
    six all.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you, to
    the end of the game, or for four points of a tiebreak. That is an
    NMR, for "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  |                    Games  Points |
  | Martina (serving)      0       0 |
  | Bjorn Bottomburp       0       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K Q 7 4 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fd26561d9ff3eeb2176c97861d8ec3675ae5432aad0e871c3015bd7bf2b82ad9
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(93,'out',1609765200.439,7,'martina@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','["NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T13:00:00.439000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [6 6 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

NMR! No orders came from you for turn 1 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Martina                         1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K 9 8 6 6]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [A]=1, Bjorn [3], Martina [5], Bjorn [7], Martina
      [9], Bjorn [Q 4]=14, Martina [Q 10]=20, no-return (NMR! Martina,
      Bjorn) -- Fifteen-love.
    * Martina flips [10], Bjorn [A]=11, Martina [7 5]=12, Bjorn
      [K 2]=12, Martina [10 8]=18, no-return (NMR! Martina, Bjorn) --
      Thirty-love.
    * Martina flips [8], Bjorn [9], Martina [J 7]=17, no-return (NMR!
      Martina, Bjorn) -- Forty-love.
    * Martina flips [4], Bjorn [6], Martina [J 5]=15, Bjorn [Q 6]=16,
      Martina [K Q]=20, no-return (NMR! Martina, Bjorn) -- Game,
      Martina.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(94,'out',1609765200.442,6,'bjorn@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Martina (match 5, turn 2)','sent','[5]','[5]','["NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T13:00:00.442000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 3 / 7 3 / 8 3 / K 3 / min] without the
    brackets.
    Wimbledon against Martina.

NMR! No orders came from you for turn 1 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Martina                         1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K 8 7 3 2]
  Your plays: [flip], [2]=2, [3]=3, [7]=7, [8]=8
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [A]=1, Bjorn [3], Martina [5], Bjorn [7], Martina
      [9], Bjorn [Q 4]=14, Martina [Q 10]=20, no-return (NMR! Martina,
      Bjorn) -- Fifteen-love.
    * Martina flips [10], Bjorn [A]=11, Martina [7 5]=12, Bjorn
      [K 2]=12, Martina [10 8]=18, no-return (NMR! Martina, Bjorn) --
      Thirty-love.
    * Martina flips [8], Bjorn [9], Martina [J 7]=17, no-return (NMR!
      Martina, Bjorn) -- Forty-love.
    * Martina flips [4], Bjorn [6], Martina [J 5]=15, Bjorn [Q 6]=16,
      Martina [K Q]=20, no-return (NMR! Martina, Bjorn) -- Game,
      Martina.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(95,'out',1609765200.467,7,'martina@example.org','Your place has changed: The Windy Gazette','sent','[]','[]','["Pete Stinkass has taken over your place in match 5. You are welcome back any time: reply [standby]."]','[{"at":"2021-01-04T13:00:00.467000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

Pete Stinkass has taken over your place in match 5. You are welcome back
any time: reply [standby].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(96,'out',1609765200.461,2,'pete@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','["Pete Stinkass takes over from Martina."]','[{"at":"2021-01-04T13:00:00.461000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [6 6 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

Pete Stinkass takes over from Martina.

--- WIMBLEDON IN A NUTSHELL --------------------------------------------
  * Beat the ball with one card or a pair added up, or lose the point.
    You draw only between points.
  * An Ace is 11, and a face card is 10 but plays only in a pair. On
    equal totals the higher face card wins.
  * The match is one set. A game is four points by two clear, called as
    in tennis, and a set is six games by two clear, with a tiebreak at
    six all.
  * A plan lists your plays for a whole point: each time, the first one
    that beats the ball is used. [min] is your lowest return, and [pass]
    saves your cards.
  * Short of time? [tactics shed] plays for you and asks once a game.
  * Miss a deadline with no tactics set and the umpire plays for you, to
    the end of the game, or for four points of a tiebreak. That is an
    NMR, for "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K 9 8 6 6]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [A]=1, Bjorn [3], Martina [5], Bjorn [7], Martina
      [9], Bjorn [Q 4]=14, Martina [Q 10]=20, no-return (NMR! Martina,
      Bjorn) -- Fifteen-love.
    * Martina flips [10], Bjorn [A]=11, Martina [7 5]=12, Bjorn
      [K 2]=12, Martina [10 8]=18, no-return (NMR! Martina, Bjorn) --
      Thirty-love.
    * Martina flips [8], Bjorn [9], Martina [J 7]=17, no-return (NMR!
      Martina, Bjorn) -- Forty-love.
    * Martina flips [4], Bjorn [6], Martina [J 5]=15, Bjorn [Q 6]=16,
      Martina [K Q]=20, no-return (NMR! Martina, Bjorn) -- Game, Pete
      Stinkass.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fd26561d9ff3eeb2176c97861d8ec3675ae5432aad0e871c3015bd7bf2b82ad9
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(97,'out',1609765200.464,6,'bjorn@example.org','New deadline: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 2)','sent','[5]','[5]','["Pete Stinkass takes over from Martina."]','[{"at":"2021-01-04T13:00:00.464000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 3 / 7 3 / 8 3 / K 3 / min] without the
    brackets.
    Wimbledon against Pete Stinkass.

Pete Stinkass takes over from Martina.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K 8 7 3 2]
  Your plays: [flip], [2]=2, [3]=3, [7]=7, [8]=8
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(98,'out',1609767600.463,2,'pete@example.org','Reminder: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','[]','[{"at":"2021-01-04T13:40:00.463000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Reminder: your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [6 6 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K 9 8 6 6]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(99,'out',1609767600.466,6,'bjorn@example.org','Reminder: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 2)','sent','[5]','[5]','[]','[{"at":"2021-01-04T13:40:00.466000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Reminder: your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 3 / 7 3 / 8 3 / K 3 / min] without the
    brackets.
    Wimbledon against Pete Stinkass.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   1       0 |
  | Bjorn Bottomburp (serving)      0       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K 8 7 3 2]
  Your plays: [flip], [2]=2, [3]=3, [7]=7, [8]=8
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(100,'out',1609768800.467,2,'pete@example.org','Your turn by Mon 4 Jan 15:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 3)','sent','[5]','[5]','["NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T14:00:00.467000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 3

*** Your turn. Reply by Mon 4 Jan 15:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 7 / J 7 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

NMR! No orders came from you for turn 2 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Points |
  | Pete Stinkass (serving)      2       0 |
  | Bjorn Bottomburp             0       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K Q J 7 2]
  Your plays: [flip], [2]=2, [7]=7
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

--- THE RALLIES --------------------------------------------------------
  Game #2, Bjorn Bottomburp serving
    * Bjorn flips [4], Pete [6], Bjorn [7], Pete [8], Bjorn [8 2]=10,
      Pete [9 6]=15, no-return (NMR! Bjorn, Pete) -- Love-fifteen.
    * Bjorn flips [2], Pete [A]=11, Bjorn [9 3]=12, Pete [J 2]=12, Bjorn
      [J 5]=15, Pete [A K]=21, no-return (NMR! Bjorn, Pete) --
      Love-thirty.
    * Bjorn flips [7], Pete [9], Bjorn [10], Pete [A]=11, Bjorn
      [K 3]=13, Pete [10 7]=17, no-return (NMR! Bjorn, Pete) --
      Love-forty.
    * Bjorn flips [5], Pete [5 2]=7, Bjorn [4 4]=8, Pete [J 8]=18,
      no-return (NMR! Bjorn, Pete) -- Game, Pete Stinkass.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(101,'out',1609768800.47,6,'bjorn@example.org','Your turn by Mon 4 Jan 15:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 3)','sent','[5]','[5]','["NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","You have missed 2 turns in a row, so your place in match 5 is on offer to a standby. To keep it, just reply by your next deadline, Mon 4 Jan 15:00 GMT."]','[{"at":"2021-01-04T14:00:00.470000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 3

*** Your turn. Reply by Mon 4 Jan 15:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 3 / 4 4 / 6 3 / 6 4 / J 3 / min] without the
    brackets.
    Wimbledon against Pete Stinkass.

NMR! No orders came from you for turn 2 in time, so the umpire played
the minimum for you.

You have missed 2 turns in a row, so your place in match 5 is on offer
to a standby. To keep it, just reply by your next deadline, Mon 4 Jan
15:00 GMT.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Points |
  | Pete Stinkass (serving)      2       0 |
  | Bjorn Bottomburp             0       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [J 6 4 4 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #2, Bjorn Bottomburp serving
    * Bjorn flips [4], Pete [6], Bjorn [7], Pete [8], Bjorn [8 2]=10,
      Pete [9 6]=15, no-return (NMR! Bjorn, Pete) -- Love-fifteen.
    * Bjorn flips [2], Pete [A]=11, Bjorn [9 3]=12, Pete [J 2]=12, Bjorn
      [J 5]=15, Pete [A K]=21, no-return (NMR! Bjorn, Pete) --
      Love-thirty.
    * Bjorn flips [7], Pete [9], Bjorn [10], Pete [A]=11, Bjorn
      [K 3]=13, Pete [10 7]=17, no-return (NMR! Bjorn, Pete) --
      Love-forty.
    * Bjorn flips [5], Pete [5 2]=7, Bjorn [4 4]=8, Pete [J 8]=18,
      no-return (NMR! Bjorn, Pete) -- Game, Pete Stinkass.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(102,'out',1609768800.452,1,'sam@example.org','A standby is wanted: The Windy Gazette','failed','[]','[]','[]','[{"at":"2021-01-04T14:00:00.473000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

*** Bjorn Bottomburp has stopped writing. Will you take over their place
    in a match of Wimbledon?
    Reply [accept] or [decline], without the brackets, by Thu 7 Jan
    14:00 GMT.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(103,'out',1609768800.464,NULL,'gm@example.org','Something needs the GM: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T14:00:00.464000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ the GM''s digest

--- FOR THE GM''S ATTENTION ---------------------------------------------
  * Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told
    that their place in match 5 is on offer. They keep it if they write
    by their next deadline.
  * Sam is invited to take the place of Bjorn Bottomburp in match 5.

  To act by mail, reply with a command as it is printed here, and your
  own words for any in capitals. You will be asked to agree to it first.
  [gm help] lists them all.

~end~
');
INSERT INTO "archive" VALUES(104,'out',1609768800.491,2,'pete@example.org','Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','sent','[6]','[6]','[]','[{"at":"2021-01-04T14:00:00.491000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

*** Your turn. Reply by Thu 7 Jan 14:00 GMT.
    Type your stroke for set 1 at the top of your reply, like [set 1: 2]
    without the brackets.
    Fart Tennis against Tim Clenchedbum.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand. Return the ball stronger
    than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * This match is one set, so whoever wins the rally wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  won |
  | Pete Stinkass     -    0 |
  | Tim Clenchedbum   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K Q 5 4 2]. Theirs: 5 cards.
  Good plays, and the ball each sends: [2]=2, [2 Q]=2, [4 Q]=4, [5 Q]=5
  An NMR would play [2].

========================================================================
  The GM stacked the deal for this match, so it was not shuffled and
  there was no toss.
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    e6a6ce448e7c0386a1c7f2fb5e6c24e79ec9838e6c9040d74e0fedd885681bbb
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(105,'out',1609768800.494,3,'tim@example.org','Nothing owed, next turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Pete Stinkass (match 6, turn 1)','sent','[6]','[6]','[]','[{"at":"2021-01-04T14:00:00.494000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 14:00 GMT at
    the latest.
    Fart Tennis against Pete Stinkass.

--- FART TENNIS IN A NUTSHELL ------------------------------------------
  * Each set is one rally with its own hand. Return the ball stronger
    than it came, or lose the set.
  * Number cards are power, and add up. Play as many as you like, but
    you draw only one.
  * A Queen is Beans: draw two more. A King Volleys the ball back as it
    came.
  * An Ace stops a Volley and takes 3 off the return. A Jack follows
    through, and loses.
  * This match is one set, so whoever wins the rally wins the match.
  * Miss a deadline and the umpire plays for you. That is an NMR, for
    "no move received", and it goes on your record.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  won |
  | Pete Stinkass     -    0 |
  | Tim Clenchedbum   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Pete Stinkass is to serve, holding 5 cards.
  Your hand: [A J 8 7 6]

========================================================================
  The GM stacked the deal for this match, so it was not shuffled and
  there was no toss.
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    e6a6ce448e7c0386a1c7f2fb5e6c24e79ec9838e6c9040d74e0fedd885681bbb
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(106,'in',1609768800.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','no order','[6]','[3,4,5,6]','[]','[]','[{"text":"maybe 4","findings":[{"read_as":"set 1: 4","verdict":"doubtful","why":"You do not sound sure, so nothing is played yet.","harmless":false,"match":6,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(107,'out',1609768800.514,2,'pete@example.org','Please check. Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','sent','[6]','[3,4,5,6]','[]','[{"at":"2021-01-04T14:00:00.514000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

*** Your turn. Reply by Thu 7 Jan 14:00 GMT.
    Type your stroke for set 1 at the top of your reply, like [set 1: 2]
    without the brackets.
    Fart Tennis against Tim Clenchedbum.

*** Please check this
    You wrote [maybe 4]. You do not sound sure, so nothing is played
    yet.
    Reply [yes] for [set 1: 4], or send what you meant.
    The turn waits for you until its deadline. If you have not answered
    by then, [set 1: 4] will be played.

--- WHAT DID YOU MEAN? -------------------------------------------------
You may have meant [set 1: 4].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  won |
  | Pete Stinkass     -    0 |
  | Tim Clenchedbum   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K Q 5 4 2]. Theirs: 5 cards.
  Good plays, and the ball each sends: [2]=2, [2 Q]=2, [4 Q]=4, [5 Q]=5
  An NMR would play [2].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(108,'out',1609768800.521,1,'sam@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(109,'out',1609768800.521,2,'pete@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(110,'out',1609768800.521,3,'tim@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(111,'out',1609768800.521,4,'venus@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(112,'out',1609768800.521,6,'bjorn@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(113,'out',1609768800.521,7,'martina@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
CREATE TABLE attendance (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    seat INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, missed INTEGER NOT NULL, opened_at REAL, due_at REAL);
INSERT INTO "attendance" VALUES(1,1,1,1,3,0,1609761600.015,1610020800.015);
INSERT INTO "attendance" VALUES(2,1,1,2,4,0,1609761600.015,1610020800.015);
INSERT INTO "attendance" VALUES(3,2,1,1,3,0,1609761600.036,1610020800.036);
INSERT INTO "attendance" VALUES(4,2,2,2,4,0,1609761600.141,1610020800.141);
INSERT INTO "attendance" VALUES(5,1,2,1,3,0,1609761600.14,1610020800.14);
INSERT INTO "attendance" VALUES(6,1,2,2,4,0,1609761600.14,1610020800.14);
INSERT INTO "attendance" VALUES(7,2,3,1,3,0,1609761600.142,1610020800.142);
INSERT INTO "attendance" VALUES(8,2,3,2,4,0,1609761600.142,1610020800.142);
INSERT INTO "attendance" VALUES(9,1,3,1,3,0,1609761600.192,1610020800.192);
INSERT INTO "attendance" VALUES(10,1,3,2,4,0,1609761600.192,1610020800.192);
INSERT INTO "attendance" VALUES(11,2,4,1,3,0,1609761600.194,1610020800.194);
INSERT INTO "attendance" VALUES(12,2,4,2,4,0,1609761600.194,1610020800.194);
INSERT INTO "attendance" VALUES(13,1,4,1,3,0,1609761600.236,1610020800.236);
INSERT INTO "attendance" VALUES(14,1,4,2,4,0,1609761600.236,1610020800.236);
INSERT INTO "attendance" VALUES(15,3,1,1,2,0,1609761600.238,1610020800.238);
INSERT INTO "attendance" VALUES(16,3,2,2,4,0,1609761600.301,1610020800.301);
INSERT INTO "attendance" VALUES(17,1,5,1,3,0,1609761600.3,1610020800.3);
INSERT INTO "attendance" VALUES(18,3,3,1,2,0,1609761600.302,1610020800.302);
INSERT INTO "attendance" VALUES(19,3,3,2,4,0,1609761600.302,1610020800.302);
INSERT INTO "attendance" VALUES(20,5,1,1,7,1,1609761600.426,1609765200.426);
INSERT INTO "attendance" VALUES(21,5,1,2,6,1,1609761600.426,1609765200.426);
INSERT INTO "attendance" VALUES(22,5,2,1,2,1,1609765200.429,1609768800.449);
INSERT INTO "attendance" VALUES(23,5,2,2,6,1,1609765200.429,1609768800.449);
CREATE TABLE changed (table_name TEXT NOT NULL, row_id INTEGER NOT NULL);
INSERT INTO "changed" VALUES('players',8);
INSERT INTO "changed" VALUES('addresses',7);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, division INTEGER NOT NULL,
    players TEXT NOT NULL, withdrawn INTEGER NOT NULL, listed INTEGER NOT NULL DEFAULT 0, former TEXT NOT NULL DEFAULT '[]', adjustments TEXT NOT NULL DEFAULT '[]');
INSERT INTO "entries" VALUES(1,1,0,'[2]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(2,1,0,'[3]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(3,1,0,'[4]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(4,2,0,'[2]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(5,2,0,'[3]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(6,2,0,'[4]',0,1,'[]','[]');
CREATE TABLE filings (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, topic TEXT NOT NULL, written_at REAL NOT NULL);
INSERT INTO "filings" VALUES(1,2,3,'tactics',1609761600.402);
INSERT INTO "filings" VALUES(2,2,3,'wake',1609761600.402);
INSERT INTO "filings" VALUES(3,2,4,'set 2',1609761600.402);
CREATE TABLE fixtures (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, division INTEGER NOT NULL,
    round INTEGER NOT NULL, slot INTEGER NOT NULL, home INTEGER REFERENCES entries,
    away INTEGER REFERENCES entries, match_id INTEGER REFERENCES matches, unplayed INTEGER NOT NULL,
    walkover INTEGER REFERENCES entries, starts INTEGER NOT NULL, recorded TEXT, reason TEXT);
INSERT INTO "fixtures" VALUES(1,1,0,1,0,2,3,1,0,NULL,1,NULL,NULL);
INSERT INTO "fixtures" VALUES(2,1,0,2,0,3,1,4,0,NULL,1,NULL,NULL);
INSERT INTO "fixtures" VALUES(3,1,0,3,0,1,2,NULL,0,NULL,0,NULL,NULL);
INSERT INTO "fixtures" VALUES(4,2,0,1,0,4,NULL,NULL,1,4,0,NULL,NULL);
INSERT INTO "fixtures" VALUES(5,2,0,1,1,5,6,2,0,NULL,1,NULL,NULL);
INSERT INTO "fixtures" VALUES(6,2,0,2,0,4,6,3,0,NULL,1,NULL,NULL);
CREATE TABLE folders (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, uid_validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL);
INSERT INTO "folders" VALUES(1,'INBOX',1,25);
INSERT INTO "folders" VALUES(2,'Moderator copy',1,38);
CREATE TABLE holidays (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players, starts_at REAL NOT NULL,
    ends_at REAL NOT NULL);
INSERT INTO "holidays" VALUES(1,1,1614556800.0,1614816000.0);
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, arrived_at REAL NOT NULL, outcome TEXT NOT NULL);
INSERT INTO "inbox" VALUES(1,'16816a420d03e1d93e76ff4cc143f8caef1ee6d341a9dbbf24ec4c7e0cc94568',1609761600.0,'answered');
INSERT INTO "inbox" VALUES(2,'fa55ccc8eb57cec9ecd0b433ce0c8bd452b322941c1ec4a4ac104702ae327461',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(3,'ed12087d3f6e599ecd68bcfed21645f2f1b4b481a60ef241adf424218025a51e',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(4,'0483f87f2b7239d06f7ac06287aaa7936446e088c34e9628407e2b9833c17373',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(5,'7c6863853322c9c2eff3bac904ae01d79d1a2ec0f1d4359c34e2b38aa1d2a1b2',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(6,'db6da1f95920d12e8f38607b60e4b63897e56a7ac1976dcfed366a287ce3aee4',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(7,'1c79f7c20ffff964c1bb27f7cd5458369e3bc73cb94f24131b9736784310df27',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(8,'3ce913c853e8bd3d43cc656dd5716ec73e5f9161fe70ccbc85ed9eccd84941a5',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(9,'17f7f92c33f591146ba03183cf103a40c7c2e586ac85e864b04279761a7df335',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(10,'5039b16ee4ae8d407c4f4e56509db7fd35314df8fa672e5b35e0d03a0750525e',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(11,'71b28994e04bb5b326b825b56fe4f0de4435b22e162a7c96b7965b1084ae767a',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(12,'dbf25efcf5d0fcdd3886dd557bf91db60e679c6386c5ae117f6678e6e070fc4f',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(13,'fb509ade454fcba724fe0c7398bdca2fc3b02c4c3a2e20541f31b476ffd98939',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(14,'ae051ac645bed95c4776b1ea0e7eed1541b52f01e9cde2e8ef3718a03d18178b',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(15,'7b19f3c5073cad111b506bb9dd3eb8359bf474140dcd3a3bd0444190fedf466f',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(16,'121280afc840f9e39457ef64aa49c47d2c89d456624a2c7a13361323cc2b9eeb',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(17,'77f14d422ed4c3f01472e028fbfcef8d346064b2fc3d00fbdb2c085f5283ec2b',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(18,'e2d03fcbb231dd27329edc81f6a0ba6327a4ca156da51fa3860fd657ad606475',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(19,'47e0bddcb8c4af458b81e3521d4655a8adc4eb4ca7d8df28d75176bd81bca39d',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(20,'2a9279235ff9f91728b57cfd7744ed77b3083e6b6564ce7f8bd63e0aa52f804c',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(21,'ad84c57550b7a4192723d0b17b3e8bc8ba10d7d70c178220c49b1085eb89a07d',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(22,'0c89360fe9d73fd842ef118ff3a648674a9c0c846fd418ee1b7cc2c139d2a72a',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(23,'2ad77ce2eabf8f05ef4be650fb4e37b3a89aab5e8d93ad7c71b0df57abe39226',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(24,'6792ede00e7dc01899ae4cf00e0667ea3071d2f690b07f03963c6f8b582fc15f',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(25,'73853e8f042e6dbe0c64537f698477e78bedeeeb538c7c49d378453c105a0e51',1609768800.0,'answered');
CREATE TABLE "keys" (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, issued_at REAL NOT NULL, player_id INTEGER REFERENCES players,
    request_id INTEGER REFERENCES requests, sheet INTEGER NOT NULL, revoked INTEGER NOT NULL);
INSERT INTO "keys" VALUES(1,'90ff2cafc430cfd191c0ff867ae97db86cf013577842d5716706f16530c5e20c',1609761600.015,3,NULL,0,0);
INSERT INTO "keys" VALUES(2,'ab3df3a9aa497ad3ee5cf2504fa36fff8b59a26834c6118ea3a3703bf0a28469',1609761600.015,4,NULL,0,0);
INSERT INTO "keys" VALUES(3,'cfd0aeea523075dc09e0c1d9d16ac3005e521083f84d12a4e51135feb41d38a9',1609761600.036,3,NULL,0,0);
INSERT INTO "keys" VALUES(4,'409f68c85368bb9ef13a9cec43a30f763646c59d7d41acc818dea9f2dcd553a0',1609761600.036,4,NULL,0,0);
INSERT INTO "keys" VALUES(5,'961cdfe223736a75bbfd954d62187e214f9a8d3c549b864673ce1666a2d873aa',1609761600.036,2,NULL,0,0);
INSERT INTO "keys" VALUES(6,'c8f0858589b60d598156a7dcc66f79571c2162359a444a5695b1dd2f2b3f7d61',1609761600.036,3,NULL,0,0);
INSERT INTO "keys" VALUES(7,'cd42f8c6008a02b2ba9aec5d2a2bf335200cf73571b2fddfa8212b6c61e5fd2e',1609761600.036,4,NULL,0,0);
INSERT INTO "keys" VALUES(8,'8883d8a056dd58f5048937182ca0f3a3ef682cf58d82be1956154fc14b3401af',1609761600.072,1,NULL,0,0);
INSERT INTO "keys" VALUES(9,'de3659beb4dbee9e38dd56a01d0de25a463891218bb4f70619d29937cbf77f39',1609761600.091,2,1,0,0);
INSERT INTO "keys" VALUES(10,'5284d851779888a1902dab025146cdad6202c1d7d6306409169ea41e152f3193',1609761600.14,4,NULL,0,0);
INSERT INTO "keys" VALUES(11,'a6b2d0143fbad3a4c250706ddce166e4b445a6092e850f6b688dc21b9f6637ae',1609761600.14,3,NULL,0,0);
INSERT INTO "keys" VALUES(12,'a439f86438c13f3da8660fec8cf584454a8742004b7d783519f00979bd36d1fb',1609761600.141,3,NULL,0,0);
INSERT INTO "keys" VALUES(13,'2ba534dbfcd0beeaddd0c80bb9fc4945013bc6b0d16f795b449cbdcc71ce5e3b',1609761600.141,4,NULL,0,0);
INSERT INTO "keys" VALUES(14,'210c7c616a129889fd4ec3f40501a4ffbf2aad92a02c6a7eae29d38a047a9a03',1609761600.142,4,NULL,0,0);
INSERT INTO "keys" VALUES(15,'d16392d3f2d020552252cf141ec7d5971a68c585672826aed914032cad3d7900',1609761600.142,3,NULL,0,0);
INSERT INTO "keys" VALUES(16,'3b9955538fe07d30239e783e9eb8b3e9def2048b66fef1bbcd6fb1ffcc68377d',1609761600.192,4,NULL,0,0);
INSERT INTO "keys" VALUES(17,'20872faaf3cac7695b4b5ba130c80115252d47ce2f42b22c7b33454a4f15efc1',1609761600.192,3,NULL,0,0);
INSERT INTO "keys" VALUES(18,'fad427826c9ce2c45cf172cc60009fea2c27be71ab8132088c617f8a723e050d',1609761600.194,4,NULL,0,0);
INSERT INTO "keys" VALUES(19,'1b06f094099908be22c263862feb00293c40f0e28771e0aad36813a83aa07f51',1609761600.194,3,NULL,0,0);
INSERT INTO "keys" VALUES(20,'0a122f4f660eebb66b44256729921f42c92f9de45e63dd8047b6e4a2ad3f384a',1609761600.236,4,NULL,0,0);
INSERT INTO "keys" VALUES(21,'5f57f00ce4003872c9f0d116cafab5e960c1976dc099789ee0d88e53d830fe19',1609761600.236,3,NULL,0,0);
INSERT INTO "keys" VALUES(22,'c337e6e501d03628796ccd108a0bc5fe155f91a7b3d3292b16d2d4c48422111e',1609761600.238,4,NULL,0,0);
INSERT INTO "keys" VALUES(23,'8fc9dd69673a33caa2a9dbac3ec0f0b3d2ed096ff8a67d049f69a1bdb7e62d9e',1609761600.238,3,NULL,0,0);
INSERT INTO "keys" VALUES(24,'263f1b796e66349dab78e0bd39c356fdd3c98dd9951276a8d60c94e8bdd6f79c',1609761600.238,2,NULL,0,0);
INSERT INTO "keys" VALUES(25,'8e3f45be5f2d903887c5592e1febf2546f6f03685eb993dbc68cd74bc298ff12',1609761600.238,4,NULL,0,0);
INSERT INTO "keys" VALUES(26,'e56a2ddd344855a61e1f2843ba4e9363e822ac7386e1bb59702afb4a1ba5ebcc',1609761600.3,4,NULL,0,0);
INSERT INTO "keys" VALUES(27,'58cdb6f12e4319e0d233983e10a1b2f3029b62b5580834b9281519d0684ca482',1609761600.3,3,NULL,0,0);
INSERT INTO "keys" VALUES(28,'622b1d26b996653fb449beebda1918bb050341fe2f60990b516fc5efdafa131d',1609761600.301,2,NULL,0,0);
INSERT INTO "keys" VALUES(29,'582e5c6f62e63126ab64f049713e5e7d9e0b28f1e67b2b49c89d4ccb73085946',1609761600.301,4,NULL,0,0);
INSERT INTO "keys" VALUES(30,'62584b00903648157fe0a7144a2f3273737088147487f33852d0fdee7557c1ed',1609761600.302,4,NULL,0,0);
INSERT INTO "keys" VALUES(31,'53f5a0d1d4e6fdd82bab894d2e3d8b3e2804b18a55c576cbfe222a745faa2b9d',1609761600.302,2,NULL,0,0);
INSERT INTO "keys" VALUES(32,'446afa7689ffd4a6c4545694ec3f4396d91dd0a1f112e23ccb63039c4340f914',1609761600.345,3,NULL,0,0);
INSERT INTO "keys" VALUES(33,'93c383d9474a87d0f0528e1b69c462cbed175efa0f04decc649b24632f0d5251',1609761600.345,4,NULL,0,0);
INSERT INTO "keys" VALUES(34,'cabfefaf46b8f30a4789fe3ca8ffbcf2d21e5280b336d4781af946e014704f84',1609761600.345,4,NULL,0,0);
INSERT INTO "keys" VALUES(35,'06593a8f49d100bcaa53f6a607e0b412f3e725abb9d6f823431c1368c40f78ab',1609761600.345,2,NULL,0,0);
INSERT INTO "keys" VALUES(36,'7e6e17686b9ed9bd20b3b2f7f2f8e623199ae5386e288381265504807087e012',1609761600.347,4,NULL,0,0);
INSERT INTO "keys" VALUES(37,'b9cb00aa04c3f272115ff2c99d10dc9b49fa621bf28ee8c1ef052db3bbe52f22',1609761600.347,2,NULL,0,0);
INSERT INTO "keys" VALUES(38,'ba938cbcbc94d8773a94aa13b04953df0b16d0a4762bb79243f572c1d79efe6e',1609761600.426,7,NULL,0,1);
INSERT INTO "keys" VALUES(39,'497dbad748b45d53dd3465ddd1c26d339eb8c960c1ef2a63a540b2f86ac062c0',1609761600.426,6,NULL,0,0);
INSERT INTO "keys" VALUES(40,'43df0e238718106aa3790c51ffce5c61e581110c588a251ee661e07c843efff7',1609765200.429,7,NULL,0,1);
INSERT INTO "keys" VALUES(41,'6b3e99d5ad525942efebff4a13d2667ccdeeae9845852d28477bcb01c40da6e1',1609765200.429,6,NULL,0,0);
INSERT INTO "keys" VALUES(42,'2e2b30f6faf0970f6305eb2e585c232a5c170b1089e2b33a8c6f0dccaa75bc7d',1609765200.449,7,NULL,0,0);
INSERT INTO "keys" VALUES(43,'d8746f43f0f2def49fce58e83b0785abff02f4b85652d6ee932c7b7fa97afe14',1609765200.449,2,NULL,0,0);
INSERT INTO "keys" VALUES(44,'fbabf30641c7232e451da16f4ab296944fdf70514d442bd77128edb39d59b430',1609765200.449,6,NULL,0,0);
INSERT INTO "keys" VALUES(45,'48ba07d4fb2c45b2dc4c6c45af3a4fbf62601544904480e34e3311656917b4a7',1609768800.452,2,NULL,0,0);
INSERT INTO "keys" VALUES(46,'c3265c7568b04f49a8cd84784bde9b5ae0ae03618ac0e03c34df245443b537c1',1609768800.452,6,NULL,0,0);
INSERT INTO "keys" VALUES(47,'4008cd6f00dfc4db2042b7fa2f63f3c5a70cbb69626e39c9fb6061edde3b0fcc',1609768800.452,1,2,0,0);
INSERT INTO "keys" VALUES(48,'37752af8396799b927b27f7d74c5a85bb57671477f2eebd476ece7fd9b4a0a57',1609768800.479,2,NULL,0,0);
INSERT INTO "keys" VALUES(49,'fd12061a1595683b80b5534c63280486a22e2498adeb2b2bc1f19ec9574b7a54',1609768800.479,3,NULL,0,0);
INSERT INTO "keys" VALUES(50,'baae7aed21fd510682717d25915799f487d4efe2e7a21a96b74290b933270db5',1609768800.521,6,NULL,0,0);
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL, season INTEGER NOT NULL,
    spec TEXT NOT NULL, sets_to_win INTEGER NOT NULL,
    secret TEXT NOT NULL, status TEXT NOT NULL, created_at REAL NOT NULL,
    closes_at REAL, ends_at REAL, zine_at REAL, rounds_reported INTEGER NOT NULL, editorial TEXT,
    champion_id INTEGER, UNIQUE (folded, season));
INSERT INTO "leagues" VALUES(1,'Winter League','winter league',1,'{"name":"Winter League","game":"fart-tennis","format":"league","rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"doubles":false,"deadline":"3d","grace":null,"early":null,"breaks":[],"legs":1,"rounds":"in turn","matches_at_once":null,"points_for_win":2,"draw":"seeded","promote":1,"standby_after":2,"house_standby":false,"forfeit_after":null,"holiday_days":null,"divisions":[]}',2,'319e98a7c20a7d6a4114476ebb6d3329da5d1ef1ab21d1a22598dfedc57c6cbf','playing',1609761600.015,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "leagues" VALUES(2,'Cup','cup',1,'{"name":"Cup","game":"wimbledon","format":"knockout","rules":{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"doubles":false,"deadline":"3d","grace":null,"early":null,"breaks":[],"legs":1,"rounds":"together","matches_at_once":null,"points_for_win":2,"draw":"seeded","promote":1,"standby_after":2,"house_standby":false,"forfeit_after":null,"holiday_days":null,"divisions":[]}',1,'2c16e9b771df401c8e1fbcec1a96bc69b361bc6980d2443bfd100f3156f13511','playing',1609761600.036,NULL,NULL,NULL,1,NULL,NULL);
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, priority INTEGER NOT NULL, queued_at REAL NOT NULL,
    send_at REAL, player_id INTEGER REFERENCES players, address TEXT COLLATE NOCASE,
    match_id INTEGER REFERENCES matches, request_id INTEGER REFERENCES requests, holds TEXT, deadline REAL,
    state TEXT NOT NULL, mail_id INTEGER REFERENCES outbox, content TEXT, asked_at REAL, held_turns TEXT NOT NULL DEFAULT '{}');
INSERT INTO "letters" VALUES(1,'match',0,1609761600.015,1609761600.015,3,NULL,1,NULL,'report',1610020800.015,'sent',1,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(2,'match',0,1609761600.015,1609761600.015,4,NULL,1,NULL,'report',1610020800.015,'sent',2,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(3,'match',0,1609761600.036,1609761600.036,3,NULL,2,NULL,'report',1610020800.036,'sent',3,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(4,'match',0,1609761600.036,1609761600.036,4,NULL,2,NULL,'report',1610020800.036,'sent',4,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(5,'zine',2,1609761600.036,1609761600.036,2,NULL,NULL,NULL,NULL,NULL,'sent',5,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(6,'zine',2,1609761600.036,1609761600.036,3,NULL,NULL,NULL,NULL,NULL,'sent',6,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(7,'zine',2,1609761600.036,1609761600.036,4,NULL,NULL,NULL,NULL,NULL,'sent',7,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(8,'zine',2,1609761600.036,1609761600.036,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',8,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(9,'answer',1,1609761600.072,1609761600.072,1,'sam@example.org',NULL,NULL,NULL,NULL,'sent',9,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"status","text":"Here is how things stand.","tone":"plain","values":{}}],"question":[],"sections":{"common/matches":{}},"subject":null,"in_reply_to":"<1@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(10,'answer',1,1609761600.091,1609761600.091,1,'sam@example.org',NULL,NULL,NULL,NULL,'sent',10,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"standby_on","text":"You are on the waiting list, and will be invited when a place falls free. To come off it, reply [standby off].","tone":"plain","values":{}},{"name":"holiday_booked","text":"Your holiday is booked from 1 March 2021 to 3 March 2021, and your deadlines wait for it. You have 18 days left this season.","tone":"plain","values":{}},{"name":"challenge_sent","text":"Pete Stinkass has been challenged to Fart Tennis, and has three days to answer.","tone":"plain","values":{}},{"name":"terms","text":"The terms: Pete Stinkass v Sam, with the usual options; the deadline is 3d, and the result is rated.","tone":"plain","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<2@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(11,'match',2,1609761600.091,1609761600.091,1,'sam@example.org',1,NULL,NULL,NULL,'sent',11,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"watching","text":"You will get the public side of match #1 as it moves.","tone":"plain","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<2@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(12,'challenge',1,1609761600.091,1609761600.091,2,NULL,NULL,1,NULL,NULL,'sent',12,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[{"name":"challenged","text":"Sam challenges you to a match of Fart Tennis.","tone":"plain","values":{"name":"Sam","game":"Fart Tennis"}},{"name":"terms","text":"The terms: Pete Stinkass v Sam, with the usual options; the deadline is 3d, and the result is rated.","tone":"plain","values":{"deadline":"3d","rated":1}}],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(13,'match',0,1609761600.116,1609761600.116,3,'tim@example.org',1,NULL,NULL,NULL,'sent',13,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"press_taken","text":"Your press is taken: \"Saved for posterity\"","tone":"noted","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<3@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(14,'match',0,1609761600.139,1609761600.139,3,'tim@example.org',1,NULL,NULL,NULL,'sent',14,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 4 A] serves at strength 4, Aced: a good stroke.","tone":"filed","values":{}},{"name":"fart-tennis.filed","text":"[set 3: 6] serves at strength 6: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<4@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(15,'match',0,1609761600.14,1609761600.14,4,'venus@example.org',1,NULL,'report',1610020800.14,'sent',15,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 7] serves at strength 7: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<5@example.org>","reply_to":null,"first":false,"since":0,"press":[1],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(16,'match',0,1609761600.14,1609761600.14,3,NULL,1,NULL,'report',1610020800.14,'sent',16,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[1],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(17,'match',2,1609761600.14,1609761600.14,1,NULL,1,NULL,NULL,NULL,'failed',17,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(18,'match',0,1609761600.141,1609761600.141,3,'tim@example.org',2,NULL,'report',1610020800.141,'sent',18,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 2 / 3 / 10 3 / min] begins with [2], worth 2: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<6@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(19,'match',0,1609761600.141,1609761600.141,4,NULL,2,NULL,'report',1610020800.141,'sent',19,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(20,'match',0,1609761600.142,1609761600.142,4,'venus@example.org',2,NULL,'report',1610020800.142,'sent',20,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[4 / 8 4 / min] begins with [4], worth 4: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<7@example.org>","reply_to":null,"first":false,"since":1,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(21,'match',0,1609761600.142,1609761600.142,3,NULL,2,NULL,'report',1610020800.142,'sent',21,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":1,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(22,'digest',0,1609761600.176,1609761600.176,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',22,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/digest":{"alerts":["Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their deadlines still run. To correct it: `moderator gm address Sam is NEW-ADDRESS`"]}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(23,'match',0,1609761600.191,1609761600.191,3,'tim@example.org',1,NULL,NULL,NULL,'sent',23,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 5 3 Q] returns at strength 8, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<8@example.org>","reply_to":null,"first":false,"since":3,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(24,'match',0,1609761600.192,1609761600.192,4,'venus@example.org',1,NULL,'report',1610020800.192,'sent',24,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: 7 A] returns at strength 7, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<9@example.org>","reply_to":null,"first":false,"since":3,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(25,'match',0,1609761600.192,1609761600.192,3,NULL,1,NULL,'report',1610020800.192,'sent',25,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":3,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(26,'match',2,1609761600.192,1609761600.192,1,NULL,1,NULL,NULL,NULL,'failed',26,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":3,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(27,'match',0,1609761600.193,1609761600.193,3,'tim@example.org',2,NULL,NULL,NULL,'sent',27,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.planned","text":"[3 / 7 3 / J 3 / min] is on file as your plan for this point. If nothing in it returns a ball, you will be asked.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<10@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(28,'match',0,1609761600.194,1609761600.194,4,'venus@example.org',2,NULL,'report',1610020800.194,'sent',28,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 5 / 7 / 9 / 9 7 / min] begins with [5], worth 5: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<11@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(29,'match',0,1609761600.194,1609761600.194,3,NULL,2,NULL,'report',1610020800.194,'sent',29,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(30,'match',0,1609761600.235,1609761600.235,3,'tim@example.org',1,NULL,NULL,NULL,'sent',30,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: 7 3 3] returns at strength 10: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<12@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(31,'match',0,1609761600.236,1609761600.236,4,'venus@example.org',1,NULL,'report',1610020800.236,'sent',31,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 8 6] returns at strength 14: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<13@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(32,'match',0,1609761600.236,1609761600.236,3,NULL,1,NULL,'report',1610020800.236,'sent',32,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(33,'match',2,1609761600.236,1609761600.236,1,NULL,1,NULL,NULL,NULL,'failed',33,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(34,'match',0,1609761600.237,1609761600.237,3,'tim@example.org',2,NULL,NULL,NULL,'sent',34,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<14@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(35,'match',0,1609761600.238,1609761600.238,4,'venus@example.org',2,NULL,NULL,NULL,'sent',35,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<15@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(36,'match',0,1609761600.238,1609761600.238,3,NULL,2,NULL,NULL,NULL,'sent',36,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":12,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(37,'match',0,1609761600.238,1609761600.238,2,NULL,3,NULL,'report',1610020800.238,'sent',37,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(38,'match',0,1609761600.238,1609761600.238,4,NULL,3,NULL,'report',1610020800.238,'sent',38,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(39,'zine',2,1609761600.238,1609761600.238,1,NULL,NULL,NULL,NULL,NULL,'failed',39,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(40,'zine',2,1609761600.238,1609761600.238,2,NULL,NULL,NULL,NULL,NULL,'sent',40,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(41,'zine',2,1609761600.238,1609761600.238,3,NULL,NULL,NULL,NULL,NULL,'sent',41,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(42,'zine',2,1609761600.238,1609761600.238,4,NULL,NULL,NULL,NULL,NULL,'sent',42,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(43,'zine',2,1609761600.238,1609761600.238,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',43,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(44,'match',0,1609761600.299,1609761600.299,3,'tim@example.org',1,NULL,NULL,NULL,'sent',44,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 9 9 A] returns at strength 18, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<16@example.org>","reply_to":null,"first":false,"since":8,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(45,'match',0,1609761600.3,1609761600.3,4,'venus@example.org',1,NULL,'report',1610020800.3,'sent',45,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: 6 6 Q] returns at strength 12, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<17@example.org>","reply_to":null,"first":false,"since":8,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(46,'match',0,1609761600.3,1609761600.3,3,NULL,1,NULL,'report',1610020800.3,'sent',46,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":8,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(47,'match',2,1609761600.3,1609761600.3,1,NULL,1,NULL,NULL,NULL,'failed',47,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":8,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(48,'match',0,1609761600.301,1609761600.301,2,'pete@example.org',3,NULL,'report',1610020800.301,'sent',48,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 3 / 5 4 / K 4 / min] begins with [3], worth 3: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<18@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(49,'match',0,1609761600.301,1609761600.301,4,NULL,3,NULL,'report',1610020800.301,'sent',49,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(50,'match',0,1609761600.302,1609761600.302,4,'venus@example.org',3,NULL,'report',1610020800.302,'sent',50,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[5 / 7 5 / min] begins with [5], worth 5: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<19@example.org>","reply_to":null,"first":false,"since":1,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(51,'match',0,1609761600.302,1609761600.302,2,NULL,3,NULL,'report',1610020800.302,'sent',51,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":1,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(52,'match',0,1609761600.345,1609761600.345,3,'tim@example.org',1,NULL,NULL,NULL,'sent',52,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: K] Volleys at strength 12: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<20@example.org>","reply_to":null,"first":false,"since":10,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(53,'match',0,1609761600.345,1609761600.345,4,NULL,1,NULL,NULL,NULL,'sent',53,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":10,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(54,'match',2,1609761600.345,1609761600.345,1,NULL,1,NULL,NULL,NULL,'failed',54,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":10,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(55,'match',0,1609761600.345,1609761600.345,4,NULL,4,NULL,'report',1610020800.345,'sent',55,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(56,'match',0,1609761600.345,1609761600.345,2,NULL,4,NULL,'report',1610020800.345,'sent',56,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(57,'zine',2,1609761600.345,1609761600.345,1,NULL,NULL,NULL,NULL,NULL,'failed',57,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(58,'zine',2,1609761600.345,1609761600.345,2,NULL,NULL,NULL,NULL,NULL,'sent',58,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(59,'zine',2,1609761600.345,1609761600.345,3,NULL,NULL,NULL,NULL,NULL,'sent',59,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(60,'zine',2,1609761600.345,1609761600.345,4,NULL,NULL,NULL,NULL,NULL,'sent',60,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(61,'zine',2,1609761600.345,1609761600.345,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',61,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(62,'match',0,1609761600.346,1609761600.346,2,'pete@example.org',3,NULL,NULL,NULL,'sent',62,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.planned","text":"[5 3 / 6 3 / 6 5 / 9 3 / min] is on file as your plan for this point. If nothing in it returns a ball, you will be asked.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<21@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(63,'match',0,1609761600.347,1609761600.347,4,'venus@example.org',3,NULL,'report',1610020800.347,'sent',63,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[flip / 7 / 10 / 10 7 / min] serves the top card of the pack. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<22@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(64,'match',0,1609761600.347,1609761600.347,2,NULL,3,NULL,'report',1610020800.347,'sent',64,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(65,'match',0,1609761600.403,1609761600.403,2,'pete@example.org',3,NULL,NULL,NULL,'sent',65,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<23@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(66,'match',0,1609761600.404,1609761600.404,2,'pete@example.org',4,NULL,NULL,NULL,'sent',66,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 9] serves at strength 9: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<24@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":true}',NULL,'{}');
INSERT INTO "letters" VALUES(67,'match',0,1609761600.426,1609761600.426,7,NULL,5,NULL,'report',1609765200.426,'sent',67,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(68,'match',0,1609761600.426,1609761600.426,6,NULL,5,NULL,'report',1609765200.426,'sent',68,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(69,'match',0,1609765200.429,1609765200.429,7,NULL,5,NULL,'report',1609768800.429,'sent',69,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":1,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(70,'match',0,1609765200.429,1609765200.429,6,NULL,5,NULL,'report',1609768800.429,'sent',70,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":1,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(71,'replaced',1,1609765200.449,1609765200.449,7,NULL,NULL,NULL,NULL,NULL,'sent',71,'{"report":false,"reminder":false,"new_deadline":false,"notices":[{"name":"you_were_replaced","text":"Pete Stinkass has taken over your place in match 5. You are welcome back any time: reply [standby].","tone":"plain","values":{"name":"Pete Stinkass","where":"match 5"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(72,'match',0,1609765200.449,1609765200.449,2,NULL,5,NULL,'report',1609768800.449,'sent',72,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"took_over","text":"Pete Stinkass takes over from Martina.","tone":"plain","values":{"name":"Pete Stinkass","old":"Martina"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(73,'match',0,1609765200.449,1609765200.449,6,NULL,5,NULL,'report',1609768800.449,'sent',73,'{"report":false,"reminder":false,"new_deadline":true,"notices":[{"name":"took_over","text":"Pete Stinkass takes over from Martina.","tone":"plain","values":{"name":"Pete Stinkass","old":"Martina"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":24,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(74,'match',0,1609767600.453,1609767600.453,2,NULL,5,NULL,NULL,NULL,'sent',74,'{"report":false,"reminder":true,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":24,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(75,'match',0,1609767600.454,1609767600.454,6,NULL,5,NULL,NULL,NULL,'sent',75,'{"report":false,"reminder":true,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":24,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(76,'match',0,1609768800.452,1609768800.452,2,NULL,5,NULL,'report',1609772400.452,'sent',76,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":2,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":24,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(77,'match',0,1609768800.452,1609768800.452,6,NULL,5,NULL,'report',1609772400.452,'sent',77,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":2,"unconfirmed":0}},{"name":"place_on_offer","text":"You have missed 2 turns in a row, so your place in match 5 is on offer to a standby. To keep it, just reply by your next deadline, Mon 4 Jan 15:00 GMT.","tone":"warning","values":{"run":2,"where":"match 5","until":"2021-01-04T15:00:00.452000+00:00"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":24,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(78,'standby',1,1609768800.452,1609768800.452,1,NULL,NULL,2,NULL,NULL,'failed',78,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[{"name":"standby_wanted","text":"Bjorn Bottomburp has stopped writing. Will you take over their place in a match of Wimbledon?","tone":"plain","values":{"old":"Bjorn Bottomburp","game":"Wimbledon"}}],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(79,'digest',0,1609768800.455,1609768800.455,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',79,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/digest":{"alerts":["Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.","Sam is invited to take the place of Bjorn Bottomburp in match 5."]}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(80,'match',0,1609768800.479,1609768800.479,2,NULL,6,NULL,'report',1610028000.479,'sent',80,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(81,'match',0,1609768800.479,1609768800.479,3,NULL,6,NULL,'report',1610028000.479,'sent',81,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(82,'match',0,1609768800.504,1609768800.504,2,'pete@example.org',6,NULL,NULL,NULL,'sent',82,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"bad_line","text":"You wrote [maybe 4]. You do not sound sure, so nothing is played yet.","tone":"fault","values":{}},{"name":"say_yes","text":"Reply [yes] for [set 1: 4], or send what you meant.","tone":"warning","values":{}},{"name":"turn_waits","text":"The turn waits for you until its deadline. If you have not answered by then, [set 1: 4] will be played.","tone":"warning","values":{}}],"question":[],"sections":{"common/offers":{"offers":[["set 1: 4"]]}},"subject":null,"in_reply_to":"<25@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}',1609768800.503,'{"6":1}');
INSERT INTO "letters" VALUES(83,'announcement',2,1609768800.521,1609768800.521,1,NULL,NULL,NULL,NULL,NULL,'queued',83,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(84,'announcement',2,1609768800.521,1609768800.521,2,NULL,NULL,NULL,NULL,NULL,'queued',84,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(85,'announcement',2,1609768800.521,1609768800.521,3,NULL,NULL,NULL,NULL,NULL,'queued',85,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(86,'announcement',2,1609768800.521,1609768800.521,4,NULL,NULL,NULL,NULL,NULL,'queued',86,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(87,'announcement',2,1609768800.521,1609768800.521,6,NULL,NULL,NULL,NULL,NULL,'queued',87,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
INSERT INTO "letters" VALUES(88,'announcement',2,1609768800.521,1609768800.521,7,NULL,NULL,NULL,NULL,NULL,'queued',88,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}',NULL,'{}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, seed TEXT NOT NULL,
    stacked TEXT NOT NULL, score TEXT NOT NULL, sets TEXT NOT NULL, schedule TEXT NOT NULL, grace TEXT,
    early INTEGER NOT NULL, started_at REAL NOT NULL, opened_at REAL NOT NULL, deadline REAL NOT NULL,
    due_at REAL NOT NULL, remind_at REAL, turn INTEGER NOT NULL, status TEXT NOT NULL,
    league_id INTEGER REFERENCES leagues, practice INTEGER NOT NULL, rated INTEGER NOT NULL,
    key_generation INTEGER NOT NULL, winner INTEGER, ending TEXT, finished_at REAL,
    snapshot TEXT NOT NULL, delayed INTEGER NOT NULL DEFAULT 0, halted INTEGER NOT NULL DEFAULT 0, cancelled INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'fart-tennis','{"sets":3,"aces_stack":false,"play_all_sets":false}','5775d270902d951e30913485501cf42fd0fb05cda448ec6614919d338162d97d','[]','2-0','[2,0]','3d',NULL,1,1609761600.015,1609761600.3,1610020800.3,1610020800.3,1609934400.3,5,'finished',1,0,1,0,1,'played',1609761600.345,'[2,{"state":{"rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"packs":[["4","6","7","A","8","J","3","J","Q","A","10","6","6","5","9","8","2","K","8","2","K","6","3","4","2","K","Q","A","10","5","J","9","7","9","10","7","4","4","5","7","3","Q","10","Q","K","8","9","5","3","2","A","J"],["7","6","K","K","8","Q","9","5","9","3","2","A","J","5","9","3","A","8","2","6","9","7","Q","J","7","10","A","8","10","4","A","8","10","Q","10","K","K","6","7","Q","4","4","4","J","6","5","5","2","3","J","3","2"],["6","8","3","3","K","4","6","A","6","7","7","Q","6","8","10","K","5","7","J","J","2","4","2","10","9","8","8","10","A","3","5","J","7","A","2","Q","Q","4","J","9","2","5","K","10","A","5","3","4","Q","9","9","K"]],"rallies":[{"hands":[["6","7","8","10"],["J","3","J","Q","A"]],"striker":1,"dealt":11,"ball":null,"winner":1},{"hands":[["J","5","3"],["K","K","2","9"]],"striker":1,"dealt":16,"ball":null,"winner":1},{"hands":[["8","6","5"],["4","8","10","K"]],"striker":2,"dealt":17,"ball":{"strength":12,"penalty":0},"winner":null}],"due":[],"turn":5,"strokes":[{"turn":1,"set":1,"seat":1,"cards":["4","A"],"kind":"serve","ball":{"strength":4,"penalty":3},"drew":["10"],"nmr":false},{"turn":1,"set":2,"seat":2,"cards":["7"],"kind":"serve","ball":{"strength":7,"penalty":0},"drew":["2"],"nmr":false},{"turn":1,"set":3,"seat":1,"cards":["6"],"kind":"serve","ball":{"strength":6,"penalty":0},"drew":["7"],"nmr":false},{"turn":2,"set":1,"seat":2,"cards":[],"kind":"pass","ball":null,"drew":[],"nmr":false},{"turn":2,"set":2,"seat":1,"cards":["5","3","Q"],"kind":"return","ball":{"strength":8,"penalty":0},"drew":["A","J","5"],"nmr":false},{"turn":2,"set":3,"seat":2,"cards":["7","A"],"kind":"return","ball":{"strength":7,"penalty":3},"drew":["Q"],"nmr":false},{"turn":3,"set":2,"seat":2,"cards":["8","6"],"kind":"return","ball":{"strength":14,"penalty":0},"drew":["9"],"nmr":false},{"turn":3,"set":3,"seat":1,"cards":["7","3","3"],"kind":"return","ball":{"strength":10,"penalty":0},"drew":["6"],"nmr":false},{"turn":4,"set":2,"seat":1,"cards":["9","9","A"],"kind":"return","ball":{"strength":18,"penalty":3},"drew":["3"],"nmr":false},{"turn":4,"set":3,"seat":2,"cards":["6","6","Q"],"kind":"return","ball":{"strength":12,"penalty":0},"drew":["8","10","K"],"nmr":false},{"turn":5,"set":2,"seat":2,"cards":[],"kind":"pass","ball":null,"drew":[],"nmr":false},{"turn":5,"set":3,"seat":1,"cards":["K"],"kind":"volley","ball":{"strength":12,"penalty":0},"drew":["5"],"nmr":false}]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(2,'wimbledon','{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','d1a1b1f6210d6cd8114e2eba10884b036b1631e509159b6a5b0f182f8b1c2596','[]','8-10','[0,1]','3d',NULL,1,1609761600.036,1609761600.194,1610020800.194,1610020800.194,1609934400.194,4,'finished',2,0,1,0,2,'played',1609761600.238,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[0,0],"set_points":[0,0],"sets_won":[0,1],"sets":[[8,10]],"game":1,"point":0,"set_games":0},"packs":[["2","10","K","3","Q","10","4","8","9","9","7","K","5","K","J","3","7","J","4","A","9","A","10","5","K","7","10","4","2","Q","4","2","6","3","8","8","Q","3","2","J","5","6","A","8","9","7","6","6","Q","J","A","5"],["A","9","J","Q","J","4","3","8","5","Q","2","7","3","A","6","J","10","K","10","6","8","3","2","K","7","7","4","7","9","K","3","Q","9","J","6","10","5","5","8","5","4","10","K","2","9","Q","2","6","4"],["9","3","3","6","8","Q","K","4","A","7","A","4","3","8","3","9","10","J","J","7","4","2","J","5","K","6","5","J","6","8","10","7","8","7","A","Q","K","A","10","9","5","10","Q","2","5","9","2"],["8","4","A","K","6","K","A","Q","J","9","10","3","8","Q","6","9","7","2","8","5","A","6","Q","3","5","K","4","J","7","3","7","4","3","10","J","7","6","K","J","9","10","2","A","4"]],"stock":["A","K","6","K","A","Q","J","9","10","3","8","Q","6","9","7","2","8","5","A","6","Q","3","5","K","4","J","7","3","7","4","3","10","J","7","6","K","J","9","10","2","A","4"],"hands":[["9"],[]],"played":["2","4","2","5","5","8","8","Q","10"],"point":19,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"3"]]},"flipped":[],"strength":13,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"8"]]},"flipped":[],"strength":17,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":1,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"3"]]},"flipped":[],"strength":10,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"7"]]},"flipped":[],"strength":16,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":2,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"7"]]},"flipped":[],"strength":17,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"10"]]},"flipped":[],"strength":21,"nmr":false},{"point":3,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"3"],[2,"2"]]},"flipped":[],"strength":5,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"4"],[1,"4"]]},"flipped":[],"strength":8,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"6"]]},"flipped":[],"strength":14,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":4,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"3"]]},"flipped":[],"strength":8,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":5,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"5"]]},"flipped":[],"strength":11,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":6,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":7,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["8"],"strength":8,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"3"]]},"flipped":[],"strength":13,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"8"]]},"flipped":[],"strength":17,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"Q"]]},"flipped":[],"strength":21,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"A"]]},"flipped":[],"strength":22,"nmr":false},{"point":7,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"3"]]},"flipped":[],"strength":9,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"4"]]},"flipped":[],"strength":11,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":8,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"2"]]},"flipped":[],"strength":8,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"3"]]},"flipped":[],"strength":11,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":9,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"3"]]},"flipped":[],"strength":10,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"7"]]},"flipped":[],"strength":14,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":10,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"5"]]},"flipped":[],"strength":10,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":11,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":12,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"2"]]},"flipped":[],"strength":11,"nmr":false},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"5"]]},"flipped":[],"strength":13,"nmr":false},{"point":12,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":12,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":13,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":13,"seat":2,"play":{"kind":"cards","held":[[2,"3"],[2,"3"]]},"flipped":[],"strength":6,"nmr":false},{"point":13,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":13,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"6"]]},"flipped":[],"strength":14,"nmr":false},{"point":13,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":13,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":14,"seat":1,"play":{"kind":"cards","held":[[1,"4"],[1,"3"]]},"flipped":[],"strength":7,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":14,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":14,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":15,"seat":2,"play":{"kind":"cards","held":[[2,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":15,"seat":1,"play":{"kind":"cards","held":[[1,"4"],[1,"2"]]},"flipped":[],"strength":6,"nmr":false},{"point":15,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":false},{"point":15,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"7"]]},"flipped":[],"strength":17,"nmr":false},{"point":15,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":15,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":16,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":16,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"5"]]},"flipped":[],"strength":11,"nmr":false},{"point":16,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"6"]]},"flipped":[],"strength":16,"nmr":false},{"point":16,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"8"]]},"flipped":[],"strength":18,"nmr":false},{"point":16,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":16,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":17,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["9"],"strength":9,"nmr":false},{"point":17,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":17,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"7"]]},"flipped":[],"strength":14,"nmr":false},{"point":17,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":17,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"10"]]},"flipped":[],"strength":21,"nmr":false},{"point":17,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":17,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":18,"seat":2,"play":{"kind":"cards","held":[[2,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":18,"seat":1,"play":{"kind":"cards","held":[[1,"4"],[1,"2"]]},"flipped":[],"strength":6,"nmr":false},{"point":18,"seat":2,"play":{"kind":"cards","held":[[2,"5"],[2,"5"]]},"flipped":[],"strength":10,"nmr":false},{"point":18,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"8"]]},"flipped":[],"strength":16,"nmr":false},{"point":18,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":18,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{"1":{"point":2,"sender":1,"steps":[{"kind":"cards","cards":["3"],"partner":[],"serve":false},{"kind":"cards","cards":["J","3"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]},"2":{"point":2,"sender":2,"steps":[{"kind":"cards","cards":["7"],"partner":[],"serve":false},{"kind":"cards","cards":["9"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]}},"tactics":{"1":{"style":"shed","limit":null,"wake":"each game","serial":2},"2":{"style":"shed","limit":null,"wake":"each game","serial":4}},"released":{"1":3,"2":3},"absent":{},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(3,'wimbledon','{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','1ddaa66c93b561b03019f150ed98c5a34f9f08f4d1082740f969a1f4a9dd134f','[]','1-1','[0,0]','3d',NULL,1,1609761600.238,1609761600.347,1610020800.347,1610020800.347,1609934400.347,4,'playing',2,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[1,1],"games":[0,0],"set_points":[1,1],"sets_won":[0,0],"sets":[],"game":0,"point":2,"set_games":0},"packs":[["4","5","K","3","K","K","10","7","5","10","K","Q","3","6","A","5","9","8","J","5","3","Q","J","2","2","6","8","Q","2","10","9","Q","7","8","J","6","4","2","3","6","8","4","4","7","A","9","J","9","7","10","A","A"]],"stock":["2","6","8","Q","2","10","9","Q","7","8","J","6","4","2","3","6","8","4","4","7","A","9","J","9","7","10","A","A"],"hands":[["5","9","Q","J","2"],["K","K","J","5","3"]],"played":["3","5","5","4","10","K","K","8","6","3","10","A","Q","7"],"point":3,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"4"]]},"flipped":[],"strength":9,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"K"]]},"flipped":[],"strength":20,"nmr":false},{"point":1,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["8"],"strength":8,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"3"]]},"flipped":[],"strength":9,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"7"]]},"flipped":[],"strength":17,"nmr":false},{"point":2,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{"1":{"point":2,"sender":1,"steps":[{"kind":"cards","cards":["5","3"],"partner":[],"serve":false},{"kind":"cards","cards":["6","5"],"partner":[],"serve":false},{"kind":"cards","cards":["9","3"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]},"2":{"point":2,"sender":2,"steps":[{"kind":"cards","cards":["7"],"partner":[],"serve":false},{"kind":"cards","cards":["10","7"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]}},"tactics":{"1":{"style":"shed","limit":null,"wake":"each game","serial":2}},"released":{"1":3},"absent":{},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(4,'fart-tennis','{"sets":3,"aces_stack":false,"play_all_sets":false}','caefebc758fc671bac1e1321e02fda0049caee0b1edd27998e4ace897619026e','[]','0-0','[0,0]','3d',NULL,1,1609761600.345,1609761600.345,1610020800.345,1610020800.345,1609934400.345,1,'playing',1,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"packs":[["3","8","J","Q","J","8","6","6","5","10","8","K","3","4","10","A","5","4","3","J","K","A","8","2","A","9","4","2","2","2","10","7","9","K","4","5","9","3","7","10","7","6","7","6","K","9","Q","Q","Q","A","5","J"],["7","J","10","10","9","J","7","J","Q","3","K","3","J","5","2","K","4","3","K","8","6","7","Q","4","8","A","8","6","10","9","3","5","4","A","5","K","A","A","5","Q","7","10","6","Q","2","2","6","4","8","9","2","9"],["9","Q","4","2","A","3","3","4","7","7","9","8","6","6","8","8","10","10","K","10","A","J","2","10","3","5","6","6","J","3","7","K","7","5","8","4","J","J","Q","5","2","9","K","4","A","K","9","2","5","Q","A","Q"]],"rallies":[{"hands":[["3","8","J","Q","J"],["8","6","6","5","10"]],"striker":1,"dealt":10,"ball":null,"winner":null},{"hands":[["J","7","J","Q","3"],["7","J","10","10","9"]],"striker":2,"dealt":10,"ball":null,"winner":null},{"hands":[["9","Q","4","2","A"],["3","3","4","7","7"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1,2,3],"turn":1,"strokes":[]},"orders":[{"seat":2,"plan":{"set":2,"plays":[["9"]],"sure":false},"blind":false}]}]',0,0,0);
INSERT INTO "matches" VALUES(5,'wimbledon','{"sets":1,"length":"full","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','621ca7da7d697c2ea56f51170d5f469eccbe2048ae54c97d177bf9e2f43fa461','[]','2-0','[0,0]','1h',NULL,1,1609761600.426,1609768800.452,1609772400.452,1609772400.452,1609771200.452,3,'playing',NULL,0,0,1,NULL,NULL,NULL,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"full","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[2,0],"set_points":[8,0],"sets_won":[0,0],"sets":[],"game":2,"point":0,"set_games":2},"packs":[["K","5","9","Q","10","K","3","Q","7","4","A","8","7","10","5","6","A","6","2","10","Q","J","J","7","2","9","Q","8","K","5","7","4","K","8","3","9","6","8","6","4","J","9","5","A","2","J","A","2","3","10","4","3"],["9","10","A","J","7","7","4","4","J","K","2","8","5","5","7","J","Q","2","6","4","8","9","K","3","Q","7","3","10","J","9","2","9","5","5","2","Q","8","Q","K","6","8","A","A","6","6","10","A"]],"stock":["8","9","K","3","Q","7","3","10","J","9","2","9","5","5","2","Q","8","Q","K","6","8","A","A","6","6","10","A"],"hands":[["K","7","J","Q","2"],["3","4","J","6","4"]],"played":["7","9","10","A","K","3","10","7","5","5","2","4","4","J","8"],"point":9,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["A"],"strength":1,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"3"]]},"flipped":[],"strength":3,"nmr":true},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"7"]]},"flipped":[],"strength":7,"nmr":true},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"4"]]},"flipped":[],"strength":14,"nmr":true},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"10"]]},"flipped":[],"strength":20,"nmr":true},{"point":1,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["10"],"strength":10,"nmr":true},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"5"]]},"flipped":[],"strength":12,"nmr":true},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"8"]]},"flipped":[],"strength":18,"nmr":true},{"point":2,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":3,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["8"],"strength":8,"nmr":true},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"7"]]},"flipped":[],"strength":17,"nmr":true},{"point":3,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":4,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["4"],"strength":4,"nmr":true},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":true},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"5"]]},"flipped":[],"strength":15,"nmr":true},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"6"]]},"flipped":[],"strength":16,"nmr":true},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":true},{"point":4,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":5,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["4"],"strength":4,"nmr":true},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"6"]]},"flipped":[],"strength":6,"nmr":true},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"7"]]},"flipped":[],"strength":7,"nmr":true},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"8"]]},"flipped":[],"strength":8,"nmr":true},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"2"]]},"flipped":[],"strength":10,"nmr":true},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"6"]]},"flipped":[],"strength":15,"nmr":true},{"point":5,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":6,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["2"],"strength":2,"nmr":true},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"3"]]},"flipped":[],"strength":12,"nmr":true},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"5"]]},"flipped":[],"strength":15,"nmr":true},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"K"]]},"flipped":[],"strength":21,"nmr":true},{"point":6,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":7,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["7"],"strength":7,"nmr":true},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":true},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"3"]]},"flipped":[],"strength":13,"nmr":true},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"7"]]},"flipped":[],"strength":17,"nmr":true},{"point":7,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":8,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["5"],"strength":5,"nmr":true},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"2"]]},"flipped":[],"strength":7,"nmr":true},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"4"],[2,"4"]]},"flipped":[],"strength":8,"nmr":true},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"8"]]},"flipped":[],"strength":18,"nmr":true},{"point":8,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{},"tactics":{},"released":{},"absent":{"2":{"game":1,"last_point":null},"1":{"game":1,"last_point":null}},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(6,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','2ac31127bd6aa0eb9916663c39f1d0143ff25be82e0489926b2f7d46233d7682','[["K","Q","4","5","2","A","J","8","7","6","10","3","3","J","6","K","9","4","7"]]','0-0','[0,0]','3d',NULL,1,1609768800.479,1609768800.479,1610028000.479,1610028000.479,1609941600.479,1,'playing',NULL,0,0,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["K","Q","4","5","2","A","J","8","7","6","10","3","3","J","6","K","9","4","7","2","2","2","3","3","4","4","5","5","5","6","6","7","7","8","8","8","9","9","9","10","10","10","J","J","Q","Q","Q","K","K","A","A","A"]],"rallies":[{"hands":[["K","Q","4","5","2"],["A","J","8","7","6"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1],"turn":1,"strokes":[]},"orders":[]}]',0,0,0);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "meta" VALUES('secret','f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e');
INSERT INTO "meta" VALUES('tidied_on','2021-01-04');
INSERT INTO "meta" VALUES('clock_at','1609768800.502');
INSERT INTO "meta" VALUES('clock_counter','7200.502000000026');
INSERT INTO "meta" VALUES('last_mail_at','1609768800.481');
INSERT INTO "meta" VALUES('swept_at','1609768800.503');
INSERT INTO "meta" VALUES('newest_arrival','1609768800.0');
INSERT INTO "meta" VALUES('newest_arrival_seen_at','1609768800.503');
INSERT INTO "meta" VALUES('started_at','1609761600.002');
INSERT INTO "meta" VALUES('read_at','1609768800.503');
INSERT INTO "meta" VALUES('save_number','41');
INSERT INTO "meta" VALUES('last_save','8c41256a04c6-00000041-29599dcba24f-e494e6dd8d48');
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, match_id INTEGER REFERENCES matches,
    league_id INTEGER REFERENCES leagues, turn INTEGER NOT NULL, zine_id INTEGER);
INSERT INTO "notes" VALUES(1,'Saved for posterity',1609761600.116,3,1,1,1,3);
INSERT INTO "notes" VALUES(2,'Pete Stinkass takes over from Martina.',1609765200.449,NULL,5,NULL,2,NULL);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE, turn INTEGER NOT NULL, seen INTEGER, topic TEXT NOT NULL,
    readings TEXT NOT NULL, made_at REAL NOT NULL, holds INTEGER NOT NULL, stands INTEGER NOT NULL);
INSERT INTO "offers" VALUES(1,2,6,1,0,'set 1','["set 1: 4"]',1609768800.503,1,1);
CREATE TABLE "outbox" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, message_id TEXT NOT NULL UNIQUE, recipient TEXT NOT NULL COLLATE NOCASE,
    priority INTEGER NOT NULL, queued_at REAL NOT NULL, archive_id INTEGER, bundled INTEGER NOT NULL,
    state TEXT NOT NULL, attempts INTEGER NOT NULL, tried_at REAL, error TEXT, data BLOB NOT NULL, unanswered INTEGER NOT NULL DEFAULT 0);
INSERT INTO "outbox" VALUES(1,'<pbm.9s54z9myw7sv.772b92d1e98206fe@example.org>','tim@example.org',0,1609761600.015,1,0,'sent',1,1609761600.027,NULL,X'',0);
INSERT INTO "outbox" VALUES(2,'<pbm.wybrmnukxuuz.d75cfbc54b218251@example.org>','venus@example.org',0,1609761600.015,2,0,'sent',1,1609761600.03,NULL,X'',0);
INSERT INTO "outbox" VALUES(3,'<pbm.8aq7wkx9p9cz.403b563e46401d8f@example.org>','tim@example.org',0,1609761600.036,3,0,'sent',1,1609761600.048,NULL,X'',0);
INSERT INTO "outbox" VALUES(4,'<pbm.9xyng7cfv6ss.c42fea40f38625e9@example.org>','venus@example.org',0,1609761600.036,4,0,'sent',1,1609761600.051,NULL,X'',0);
INSERT INTO "outbox" VALUES(5,'<pbm.tc2p6vhm6rh6.b08c590970764d4e@example.org>','pete@example.org',2,1609761600.036,5,0,'sent',1,1609761600.054,NULL,X'',0);
INSERT INTO "outbox" VALUES(6,'<pbm.ckyac7teqcrr.a4e30786cb23f774@example.org>','tim@example.org',2,1609761600.036,6,0,'sent',1,1609761600.057,NULL,X'',0);
INSERT INTO "outbox" VALUES(7,'<pbm.6v2eutfv7yjg.120b34e221fa9839@example.org>','venus@example.org',2,1609761600.036,7,0,'sent',1,1609761600.06,NULL,X'',0);
INSERT INTO "outbox" VALUES(8,'<pbm.x.6b3c1adda33d8878@example.org>','gm@example.org',2,1609761600.036,8,0,'sent',1,1609761600.063,NULL,X'',0);
INSERT INTO "outbox" VALUES(9,'<pbm.v59x8nzb8qzm.d49ef11a9d0a0970@example.org>','sam@example.org',1,1609761600.072,10,0,'sent',1,1609761600.082,NULL,X'',0);
INSERT INTO "outbox" VALUES(10,'<pbm.v59x8nzb8qzm.77807b17dac0fc89@example.org>','sam@example.org',1,1609761600.091,12,0,'sent',1,1609761600.101,NULL,X'',0);
INSERT INTO "outbox" VALUES(11,'<pbm.v59x8nzb8qzm.ea91f5d3596ed861@example.org>','sam@example.org',2,1609761600.091,13,0,'sent',1,1609761600.107,NULL,X'',0);
INSERT INTO "outbox" VALUES(12,'<pbm.cs3uxph8t6ds.e4df4004813e4bbd@example.org>','pete@example.org',1,1609761600.091,14,0,'sent',1,1609761600.104,NULL,X'',0);
INSERT INTO "outbox" VALUES(13,'<pbm.9s54z9myw7sv.54f197427609ac32@example.org>','tim@example.org',0,1609761600.116,16,0,'sent',1,1609761600.126,NULL,X'',0);
INSERT INTO "outbox" VALUES(14,'<pbm.9s54z9myw7sv.dcb9bf621133ece4@example.org>','tim@example.org',0,1609761600.139,18,0,'sent',1,1609761600.152,NULL,X'',0);
INSERT INTO "outbox" VALUES(15,'<pbm.muenkwynr99n.6c783508da6504b5@example.org>','venus@example.org',0,1609761600.14,20,0,'sent',1,1609761600.155,NULL,X'',0);
INSERT INTO "outbox" VALUES(16,'<pbm.6268t5admzqk.b8d5aeadd60ed548@example.org>','tim@example.org',0,1609761600.14,21,0,'sent',1,1609761600.158,NULL,X'',0);
INSERT INTO "outbox" VALUES(17,'<pbm.v59x8nzb8qzm.886fbc4d3198da62@example.org>','sam@example.org',2,1609761600.14,22,0,'failed',1,1609761600.173,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(18,'<pbm.3sd7cp2n5m2p.7ee2c3ec1f85663c@example.org>','tim@example.org',0,1609761600.141,24,0,'sent',1,1609761600.161,NULL,X'',0);
INSERT INTO "outbox" VALUES(19,'<pbm.rgthrw74kq4j.0d363ceb3bbbc80b@example.org>','venus@example.org',0,1609761600.141,25,0,'sent',1,1609761600.164,NULL,X'',0);
INSERT INTO "outbox" VALUES(20,'<pbm.aknbm274t5fc.7b028569cdb48387@example.org>','venus@example.org',0,1609761600.142,27,0,'sent',1,1609761600.167,NULL,X'',0);
INSERT INTO "outbox" VALUES(21,'<pbm.6ra3rs9nuu25.1d15f702ba355693@example.org>','tim@example.org',0,1609761600.142,28,0,'sent',1,1609761600.17,NULL,X'',0);
INSERT INTO "outbox" VALUES(22,'<pbm.x.aedd56f12546de37@example.org>','gm@example.org',0,1609761600.176,29,0,'sent',1,1609761600.18,NULL,X'',0);
INSERT INTO "outbox" VALUES(23,'<pbm.6268t5admzqk.0cb85ca8ccaedb43@example.org>','tim@example.org',0,1609761600.191,31,0,'sent',1,1609761600.204,NULL,X'',0);
INSERT INTO "outbox" VALUES(24,'<pbm.dcku47bbvh7e.f58a07ceeedc5096@example.org>','venus@example.org',0,1609761600.192,33,0,'sent',1,1609761600.207,NULL,X'',0);
INSERT INTO "outbox" VALUES(25,'<pbm.yj83ymjmpwmd.9a9d32919c2a8c74@example.org>','tim@example.org',0,1609761600.192,34,0,'sent',1,1609761600.21,NULL,X'',0);
INSERT INTO "outbox" VALUES(26,'<pbm.v59x8nzb8qzm.611937c59034e999@example.org>','sam@example.org',2,1609761600.192,35,0,'failed',1,1609761600.222,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(27,'<pbm.6ra3rs9nuu25.1144976d8fdb1b47@example.org>','tim@example.org',0,1609761600.193,37,0,'sent',1,1609761600.213,NULL,X'',0);
INSERT INTO "outbox" VALUES(28,'<pbm.t4aww2svz4e2.eea37fa94a51cb94@example.org>','venus@example.org',0,1609761600.194,39,0,'sent',1,1609761600.216,NULL,X'',0);
INSERT INTO "outbox" VALUES(29,'<pbm.vzm9hku76svq.7d369771d83b7f44@example.org>','tim@example.org',0,1609761600.194,40,0,'sent',1,1609761600.219,NULL,X'',0);
INSERT INTO "outbox" VALUES(30,'<pbm.yj83ymjmpwmd.a549a5bd59f14ed7@example.org>','tim@example.org',0,1609761600.235,42,0,'sent',1,1609761600.248,NULL,X'',0);
INSERT INTO "outbox" VALUES(31,'<pbm.rkkv3cf4cwp5.6a96804113241cbc@example.org>','venus@example.org',0,1609761600.236,44,0,'sent',1,1609761600.251,NULL,X'',0);
INSERT INTO "outbox" VALUES(32,'<pbm.p2ehx828k6r9.ef1e26e20c28a01e@example.org>','tim@example.org',0,1609761600.236,45,0,'sent',1,1609761600.254,NULL,X'',0);
INSERT INTO "outbox" VALUES(33,'<pbm.v59x8nzb8qzm.762deff6cadd34c1@example.org>','sam@example.org',2,1609761600.236,46,0,'failed',1,1609761600.272,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(34,'<pbm.vzm9hku76svq.9d75d10991275220@example.org>','tim@example.org',0,1609761600.237,48,0,'sent',1,1609761600.257,NULL,X'',0);
INSERT INTO "outbox" VALUES(35,'<pbm.qb23rtb7gmu6.45a12221537077e0@example.org>','venus@example.org',0,1609761600.238,50,0,'sent',1,1609761600.26,NULL,X'',0);
INSERT INTO "outbox" VALUES(36,'<pbm.3y8khjyg3m7y.759cada294e339aa@example.org>','tim@example.org',0,1609761600.238,51,0,'sent',1,1609761600.263,NULL,X'',0);
INSERT INTO "outbox" VALUES(37,'<pbm.cnbn7cpc2wwr.7bf9118f8a672810@example.org>','pete@example.org',0,1609761600.238,52,0,'sent',1,1609761600.266,NULL,X'',0);
INSERT INTO "outbox" VALUES(38,'<pbm.kfhpvkcmzhsu.f9ee77c874bf9341@example.org>','venus@example.org',0,1609761600.238,53,0,'sent',1,1609761600.269,NULL,X'',0);
INSERT INTO "outbox" VALUES(39,'<pbm.v59x8nzb8qzm.66e46cc00171936d@example.org>','sam@example.org',2,1609761600.238,54,0,'failed',1,1609761600.274,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(40,'<pbm.tc2p6vhm6rh6.69b897331b0596dc@example.org>','pete@example.org',2,1609761600.238,55,0,'sent',1,1609761600.276,NULL,X'',0);
INSERT INTO "outbox" VALUES(41,'<pbm.ckyac7teqcrr.1f23c86272cbad8d@example.org>','tim@example.org',2,1609761600.238,56,0,'sent',1,1609761600.279,NULL,X'',0);
INSERT INTO "outbox" VALUES(42,'<pbm.6v2eutfv7yjg.e7c0d09bb5f31640@example.org>','venus@example.org',2,1609761600.238,57,0,'sent',1,1609761600.282,NULL,X'',0);
INSERT INTO "outbox" VALUES(43,'<pbm.x.631a2472ee37be44@example.org>','gm@example.org',2,1609761600.238,58,0,'sent',1,1609761600.285,NULL,X'',0);
INSERT INTO "outbox" VALUES(44,'<pbm.p2ehx828k6r9.231fe6aaf39e1169@example.org>','tim@example.org',0,1609761600.299,60,0,'sent',1,1609761600.312,NULL,X'',0);
INSERT INTO "outbox" VALUES(45,'<pbm.p6jnywwnx9nm.cccec299d1d9b1c8@example.org>','venus@example.org',0,1609761600.3,62,0,'sent',1,1609761600.315,NULL,X'',0);
INSERT INTO "outbox" VALUES(46,'<pbm.66na5rh3szwt.f9569b7f0c261d6d@example.org>','tim@example.org',0,1609761600.3,63,0,'sent',1,1609761600.318,NULL,X'',0);
INSERT INTO "outbox" VALUES(47,'<pbm.v59x8nzb8qzm.fed609b65f97661f@example.org>','sam@example.org',2,1609761600.3,64,0,'failed',1,1609761600.333,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(48,'<pbm.xdj5dmpmk2bz.7f3f9845a056c53d@example.org>','pete@example.org',0,1609761600.301,66,0,'sent',1,1609761600.321,NULL,X'',0);
INSERT INTO "outbox" VALUES(49,'<pbm.by3bfm9tvwdg.2cc75ae19e9d5b79@example.org>','venus@example.org',0,1609761600.301,67,0,'sent',1,1609761600.324,NULL,X'',0);
INSERT INTO "outbox" VALUES(50,'<pbm.ehcv2gf5xwm5.dd2053764b264bd7@example.org>','venus@example.org',0,1609761600.302,69,0,'sent',1,1609761600.327,NULL,X'',0);
INSERT INTO "outbox" VALUES(51,'<pbm.9ug6rbg3v3yg.370d85cf64341115@example.org>','pete@example.org',0,1609761600.302,70,0,'sent',1,1609761600.33,NULL,X'',0);
INSERT INTO "outbox" VALUES(52,'<pbm.jrtspvqrujq7.48265e3fbb9d796c@example.org>','tim@example.org',0,1609761600.345,72,0,'sent',1,1609761600.357,NULL,X'',0);
INSERT INTO "outbox" VALUES(53,'<pbm.88s8fb3yhpzk.f3d7162ca6fe7038@example.org>','venus@example.org',0,1609761600.345,73,0,'sent',1,1609761600.36,NULL,X'',0);
INSERT INTO "outbox" VALUES(54,'<pbm.v59x8nzb8qzm.54aaa0d70137893e@example.org>','sam@example.org',2,1609761600.345,74,0,'failed',1,1609761600.378,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(55,'<pbm.wts7uwfez377.2f626d7acab9ae76@example.org>','venus@example.org',0,1609761600.345,75,0,'sent',1,1609761600.363,NULL,X'',0);
INSERT INTO "outbox" VALUES(56,'<pbm.2nrfzxd33k2s.354526d2f412a28e@example.org>','pete@example.org',0,1609761600.345,76,0,'sent',1,1609761600.366,NULL,X'',0);
INSERT INTO "outbox" VALUES(57,'<pbm.v59x8nzb8qzm.bf22191372a5155f@example.org>','sam@example.org',2,1609761600.345,77,0,'failed',1,1609761600.38,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(58,'<pbm.tc2p6vhm6rh6.8efb535973f090b5@example.org>','pete@example.org',2,1609761600.345,78,0,'sent',1,1609761600.382,NULL,X'',0);
INSERT INTO "outbox" VALUES(59,'<pbm.ckyac7teqcrr.a96e7a8c491645c2@example.org>','tim@example.org',2,1609761600.345,79,0,'sent',1,1609761600.385,NULL,X'',0);
INSERT INTO "outbox" VALUES(60,'<pbm.6v2eutfv7yjg.c276ea5680a8d202@example.org>','venus@example.org',2,1609761600.345,80,0,'sent',1,1609761600.388,NULL,X'',0);
INSERT INTO "outbox" VALUES(61,'<pbm.x.b9c8272da2e8e706@example.org>','gm@example.org',2,1609761600.345,81,0,'sent',1,1609761600.391,NULL,X'',0);
INSERT INTO "outbox" VALUES(62,'<pbm.9ug6rbg3v3yg.f1206a1357bdc23b@example.org>','pete@example.org',0,1609761600.346,83,0,'sent',1,1609761600.369,NULL,X'',0);
INSERT INTO "outbox" VALUES(63,'<pbm.px29ft8j8bzn.d5eb7ebc36364a4a@example.org>','venus@example.org',0,1609761600.347,85,0,'sent',1,1609761600.372,NULL,X'',0);
INSERT INTO "outbox" VALUES(64,'<pbm.vubchbpx3qec.c09aa038102afbd7@example.org>','pete@example.org',0,1609761600.347,86,0,'sent',1,1609761600.375,NULL,X'',0);
INSERT INTO "outbox" VALUES(65,'<pbm.vubchbpx3qec.9ab78c3f0ec118ef@example.org>','pete@example.org',0,1609761600.403,88,0,'sent',1,1609761600.414,NULL,X'',0);
INSERT INTO "outbox" VALUES(66,'<pbm.2nrfzxd33k2s.ae63f56d8a918eaa@example.org>','pete@example.org',0,1609761600.404,90,0,'sent',1,1609761600.417,NULL,X'',0);
INSERT INTO "outbox" VALUES(67,'<pbm.5qz4sda3qbdv.2e11a0fe5eb9e319@example.org>','martina@example.org',0,1609761600.426,91,0,'sent',1,1609761600.438,NULL,X'',0);
INSERT INTO "outbox" VALUES(68,'<pbm.eqsp6qez7b3f.82a2efe90aa39424@example.org>','bjorn@example.org',0,1609761600.426,92,0,'sent',1,1609761600.441,NULL,X'',0);
INSERT INTO "outbox" VALUES(69,'<pbm.e5c36nf2bppr.7056d75716c29403@example.org>','martina@example.org',0,1609765200.429,93,0,'sent',1,1609765200.439,NULL,X'',0);
INSERT INTO "outbox" VALUES(70,'<pbm.tu6ubvgxqqhe.77e83017a67739d2@example.org>','bjorn@example.org',0,1609765200.429,94,0,'sent',1,1609765200.442,NULL,X'',0);
INSERT INTO "outbox" VALUES(71,'<pbm.r8qrpavcv53n.042a2dd009ea6fd7@example.org>','martina@example.org',1,1609765200.449,95,0,'sent',1,1609765200.467,NULL,X'',0);
INSERT INTO "outbox" VALUES(72,'<pbm.hcbah8rru7hp.4ad825e9baa44359@example.org>','pete@example.org',0,1609765200.449,96,0,'sent',1,1609765200.461,NULL,X'',0);
INSERT INTO "outbox" VALUES(73,'<pbm.f53yq6ej48da.90fc6513a9dd177e@example.org>','bjorn@example.org',0,1609765200.449,97,0,'sent',1,1609765200.464,NULL,X'',0);
INSERT INTO "outbox" VALUES(74,'<pbm.hcbah8rru7hp.a0e634de7355a76e@example.org>','pete@example.org',0,1609767600.453,98,0,'sent',1,1609767600.463,NULL,X'',0);
INSERT INTO "outbox" VALUES(75,'<pbm.f53yq6ej48da.a585d9f0a23f8500@example.org>','bjorn@example.org',0,1609767600.454,99,0,'sent',1,1609767600.466,NULL,X'',0);
INSERT INTO "outbox" VALUES(76,'<pbm.3vskanypxt2a.3a9a67efc961e15a@example.org>','pete@example.org',0,1609768800.452,100,0,'sent',1,1609768800.467,NULL,X'',0);
INSERT INTO "outbox" VALUES(77,'<pbm.huugasc4zn88.cb401c127b5df337@example.org>','bjorn@example.org',0,1609768800.452,101,0,'sent',1,1609768800.47,NULL,X'',0);
INSERT INTO "outbox" VALUES(78,'<pbm.8ybatebjz7vk.37ded444912c37bd@example.org>','sam@example.org',1,1609768800.452,102,0,'failed',1,1609768800.473,'550 5.1.1 Gone',X'',0);
INSERT INTO "outbox" VALUES(79,'<pbm.x.d93cd7d18e1f0589@example.org>','gm@example.org',0,1609768800.455,103,0,'sent',1,1609768800.464,NULL,X'',0);
INSERT INTO "outbox" VALUES(80,'<pbm.b5284e6d42jv.db6a30d387627951@example.org>','pete@example.org',0,1609768800.479,104,0,'sent',1,1609768800.491,NULL,X'',0);
INSERT INTO "outbox" VALUES(81,'<pbm.3yenku7ybkm3.2c85d838945d0774@example.org>','tim@example.org',0,1609768800.479,105,0,'sent',1,1609768800.494,NULL,X'',0);
INSERT INTO "outbox" VALUES(82,'<pbm.b5284e6d42jv.fb97d793a2c9fb84@example.org>','pete@example.org',0,1609768800.504,107,0,'sent',1,1609768800.514,NULL,X'',0);
INSERT INTO "outbox" VALUES(83,'<pbm.v59x8nzb8qzm.309690eb7ecd32be@example.org>','sam@example.org',2,1609768800.521,108,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F61346561396261623931383663623265220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2073616D406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B2376353978386E7A6238717A6D5D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E76353978386E7A6238717A6D2E33303936393065623765636433326265406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F613465613962616239313836636232650D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F613465613962616239313836636232650D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F613465613962616239313836636232652D2D0D0A',0);
INSERT INTO "outbox" VALUES(84,'<pbm.tc2p6vhm6rh6.c1f8a51288e6c21d@example.org>','pete@example.org',2,1609768800.521,109,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F34653634653630356363363161373862220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2070657465406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23746332703676686D367268365D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E746332703676686D367268362E63316638613531323838653663323164406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F346536346536303563633631613738620D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F346536346536303563633631613738620D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F346536346536303563633631613738622D2D0D0A',0);
INSERT INTO "outbox" VALUES(85,'<pbm.ckyac7teqcrr.5f9f7261f1fc23c7@example.org>','tim@example.org',2,1609768800.521,110,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F30616264616531353935373361343461220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2074696D406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23636B796163377465716372725D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E636B796163377465716372722E35663966373236316631666332336337406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F306162646165313539353733613434610D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F306162646165313539353733613434610D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F306162646165313539353733613434612D2D0D0A',0);
INSERT INTO "outbox" VALUES(86,'<pbm.6v2eutfv7yjg.3fcc5d80d3ec9002@example.org>','venus@example.org',2,1609768800.521,111,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F31346439313966313532623662323835220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2076656E7573406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23367632657574667637796A675D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E367632657574667637796A672E33666363356438306433656339303032406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F313464393139663135326236623238350D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F313464393139663135326236623238350D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F313464393139663135326236623238352D2D0D0A',0);
INSERT INTO "outbox" VALUES(87,'<pbm.7uck92r89c53.56fbd72a5552edf9@example.org>','bjorn@example.org',2,1609768800.521,112,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F37303335303966303366616266313630220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A20626A6F726E406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B233775636B39327238396335335D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E3775636B39327238396335332E35366662643732613535353265646639406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F373033353039663033666162663136300D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F373033353039663033666162663136300D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F373033353039663033666162663136302D2D0D0A',0);
INSERT INTO "outbox" VALUES(88,'<pbm.r8qrpavcv53n.997af69d949b53f9@example.org>','martina@example.org',2,1609768800.521,113,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F39303038336163626336333636336465220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A206D617274696E61406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B2372387172706176637635336E5D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E72387172706176637635336E2E39393761663639643934396235336639406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F393030383361636263363336363364650D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F393030383361636263363336363364650D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F393030383361636263363336363364652D2D0D0A',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, status TEXT NOT NULL,
    house INTEGER NOT NULL, timezone TEXT, standby_since REAL, heard_at REAL,
    key_generation INTEGER NOT NULL, bundle TEXT, receipts TEXT NOT NULL DEFAULT 'all', former_names TEXT NOT NULL DEFAULT '[]');
INSERT INTO "players" VALUES(1,'Sam','sam','active',0,NULL,1609761600.091,1609761600.091,0,NULL,'all','[]');
INSERT INTO "players" VALUES(2,'Pete Stinkass','pete stinkass','active',0,NULL,NULL,1609768800.504,0,NULL,'all','[]');
INSERT INTO "players" VALUES(3,'Tim Clenchedbum','tim clenchedbum','active',0,NULL,NULL,1609761600.345,0,NULL,'all','[]');
INSERT INTO "players" VALUES(4,'Venus Windy','venus windy','active',0,NULL,NULL,1609761600.347,0,NULL,'all','[]');
INSERT INTO "players" VALUES(5,'The House','the house','active',1,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(6,'Bjorn Bottomburp','bjorn bottomburp','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(7,'Martina','martina','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(8,'Not Yet Saved','not yet saved','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
CREATE TABLE positions (
    id INTEGER PRIMARY KEY, key_id INTEGER NOT NULL REFERENCES keys, match_id INTEGER NOT NULL REFERENCES matches,
    turn INTEGER NOT NULL, seen INTEGER NOT NULL, owed INTEGER NOT NULL, revoked INTEGER NOT NULL,
    UNIQUE (key_id, match_id));
INSERT INTO "positions" VALUES(1,1,1,1,0,1,0);
INSERT INTO "positions" VALUES(2,2,1,1,0,1,0);
INSERT INTO "positions" VALUES(3,3,2,1,0,1,0);
INSERT INTO "positions" VALUES(4,4,2,1,0,1,0);
INSERT INTO "positions" VALUES(5,10,1,2,3,1,0);
INSERT INTO "positions" VALUES(6,11,1,2,3,1,0);
INSERT INTO "positions" VALUES(7,12,2,2,1,0,0);
INSERT INTO "positions" VALUES(8,13,2,2,1,1,0);
INSERT INTO "positions" VALUES(9,14,2,3,6,1,0);
INSERT INTO "positions" VALUES(10,15,2,3,6,1,0);
INSERT INTO "positions" VALUES(11,16,1,3,6,1,0);
INSERT INTO "positions" VALUES(12,17,1,3,6,1,0);
INSERT INTO "positions" VALUES(13,18,2,4,12,1,0);
INSERT INTO "positions" VALUES(14,19,2,4,12,1,0);
INSERT INTO "positions" VALUES(15,20,1,4,8,1,0);
INSERT INTO "positions" VALUES(16,21,1,4,8,1,0);
INSERT INTO "positions" VALUES(17,22,2,4,107,1,0);
INSERT INTO "positions" VALUES(18,23,2,4,107,1,0);
INSERT INTO "positions" VALUES(19,24,3,1,0,1,0);
INSERT INTO "positions" VALUES(20,25,3,1,0,1,0);
INSERT INTO "positions" VALUES(21,26,1,5,10,0,0);
INSERT INTO "positions" VALUES(22,27,1,5,10,1,0);
INSERT INTO "positions" VALUES(23,28,3,2,1,0,0);
INSERT INTO "positions" VALUES(24,29,3,2,1,1,0);
INSERT INTO "positions" VALUES(25,30,3,3,6,1,0);
INSERT INTO "positions" VALUES(26,31,3,3,6,1,0);
INSERT INTO "positions" VALUES(27,32,1,5,12,1,0);
INSERT INTO "positions" VALUES(28,33,1,5,12,0,0);
INSERT INTO "positions" VALUES(29,34,4,1,0,1,0);
INSERT INTO "positions" VALUES(30,35,4,1,0,1,0);
INSERT INTO "positions" VALUES(31,36,3,4,12,1,0);
INSERT INTO "positions" VALUES(32,37,3,4,12,1,0);
INSERT INTO "positions" VALUES(33,38,5,1,0,1,1);
INSERT INTO "positions" VALUES(34,39,5,1,0,1,0);
INSERT INTO "positions" VALUES(35,40,5,2,24,1,1);
INSERT INTO "positions" VALUES(36,41,5,2,24,1,0);
INSERT INTO "positions" VALUES(37,43,5,2,24,1,0);
INSERT INTO "positions" VALUES(38,44,5,2,24,1,0);
INSERT INTO "positions" VALUES(39,45,5,3,50,1,0);
INSERT INTO "positions" VALUES(40,46,5,3,50,1,0);
INSERT INTO "positions" VALUES(41,48,6,1,0,1,0);
INSERT INTO "positions" VALUES(42,49,6,1,0,0,0);
CREATE TABLE requests (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, token TEXT NOT NULL, player_id INTEGER REFERENCES players,
    address TEXT COLLATE NOCASE, details TEXT NOT NULL, expires_at REAL NOT NULL, state TEXT NOT NULL);
INSERT INTO "requests" VALUES(1,'challenge','challenge 0',2,NULL,'{"by":1,"game":"fart-tennis","rules":{"sets":5,"aces_stack":false,"play_all_sets":false},"deadline":"3d","seats":[2,1],"practice":false,"batch":"2a1f393a08913dd1"}',1610020800.091,'open');
INSERT INTO "requests" VALUES(2,'standby','standby 0',1,NULL,'{"vacancy":"match 5 6 None","match":5,"absentee":6,"run":2,"league":null,"given_up":false}',1610028000.452,'open');
CREATE TABLE saves (id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, place TEXT);
INSERT INTO "saves" VALUES(2,'8c41256a04c6-00000002-7858d41a22e4-whole','1/2');
INSERT INTO "saves" VALUES(3,'8c41256a04c6-00000003-253e903ced6b-7858d41a22e4','1/3');
INSERT INTO "saves" VALUES(4,'8c41256a04c6-00000004-624bf7270782-253e903ced6b','1/4');
INSERT INTO "saves" VALUES(5,'8c41256a04c6-00000005-4f11f2ed05f3-624bf7270782','1/5');
INSERT INTO "saves" VALUES(6,'8c41256a04c6-00000006-84d0e09a9f55-4f11f2ed05f3','1/6');
INSERT INTO "saves" VALUES(7,'8c41256a04c6-00000007-87d5d1ab103b-84d0e09a9f55','1/7');
INSERT INTO "saves" VALUES(8,'8c41256a04c6-00000008-0d62216630de-87d5d1ab103b','1/8');
INSERT INTO "saves" VALUES(9,'8c41256a04c6-00000009-5d9f7c2a62a1-0d62216630de','1/9');
INSERT INTO "saves" VALUES(10,'8c41256a04c6-00000010-2ae7f64c0b47-5d9f7c2a62a1','1/10');
INSERT INTO "saves" VALUES(11,'8c41256a04c6-00000011-9f0d1629e1c0-2ae7f64c0b47','1/11');
INSERT INTO "saves" VALUES(12,'8c41256a04c6-00000012-87b895b665a1-9f0d1629e1c0','1/12');
INSERT INTO "saves" VALUES(13,'8c41256a04c6-00000013-b3ce2d67a29b-87b895b665a1','1/13');
INSERT INTO "saves" VALUES(14,'8c41256a04c6-00000014-c0be739e4255-b3ce2d67a29b','1/14');
INSERT INTO "saves" VALUES(15,'8c41256a04c6-00000015-12ccda13d37d-c0be739e4255','1/15');
INSERT INTO "saves" VALUES(16,'8c41256a04c6-00000016-12be22202e43-12ccda13d37d','1/16');
INSERT INTO "saves" VALUES(17,'8c41256a04c6-00000017-9f959176b23b-12be22202e43','1/17');
INSERT INTO "saves" VALUES(18,'8c41256a04c6-00000018-d82a44877273-9f959176b23b','1/18');
INSERT INTO "saves" VALUES(19,'8c41256a04c6-00000019-5064ce54c05d-d82a44877273','1/19');
INSERT INTO "saves" VALUES(20,'8c41256a04c6-00000020-e303a1a23bd6-5064ce54c05d','1/20');
INSERT INTO "saves" VALUES(21,'8c41256a04c6-00000021-1e12fc43ffea-e303a1a23bd6','1/21');
INSERT INTO "saves" VALUES(22,'8c41256a04c6-00000022-f5444aedd5a4-1e12fc43ffea','1/22');
INSERT INTO "saves" VALUES(23,'8c41256a04c6-00000023-698fd1f66d5d-f5444aedd5a4','1/23');
INSERT INTO "saves" VALUES(24,'8c41256a04c6-00000024-68c39599b12f-698fd1f66d5d','1/24');
INSERT INTO "saves" VALUES(25,'8c41256a04c6-00000025-c79fa90e62ac-68c39599b12f','1/25');
INSERT INTO "saves" VALUES(26,'8c41256a04c6-00000026-8bff464ab076-c79fa90e62ac','1/26');
INSERT INTO "saves" VALUES(27,'8c41256a04c6-00000027-f607c0e50d75-8bff464ab076','1/27');
INSERT INTO "saves" VALUES(28,'8c41256a04c6-00000028-4633ee1fb742-f607c0e50d75','1/28');
INSERT INTO "saves" VALUES(29,'8c41256a04c6-00000029-55a6f8cd7e74-4633ee1fb742','1/29');
INSERT INTO "saves" VALUES(30,'8c41256a04c6-00000030-cf7612aa5d5d-55a6f8cd7e74','1/30');
INSERT INTO "saves" VALUES(31,'8c41256a04c6-00000031-8fc846d0523e-cf7612aa5d5d','1/31');
INSERT INTO "saves" VALUES(32,'8c41256a04c6-00000032-a868428af84c-8fc846d0523e','1/32');
INSERT INTO "saves" VALUES(33,'8c41256a04c6-00000033-fee2fa961e62-a868428af84c','1/33');
INSERT INTO "saves" VALUES(34,'8c41256a04c6-00000034-9ceb4e53d3a5-fee2fa961e62','1/34');
INSERT INTO "saves" VALUES(35,'8c41256a04c6-00000035-bf904924a4cf-9ceb4e53d3a5','1/35');
INSERT INTO "saves" VALUES(36,'8c41256a04c6-00000036-a76a3f3129a3-bf904924a4cf','1/36');
INSERT INTO "saves" VALUES(37,'8c41256a04c6-00000037-0197bf58c5d8-a76a3f3129a3','1/37');
INSERT INTO "saves" VALUES(38,'8c41256a04c6-00000038-f7454db5601f-0197bf58c5d8','1/38');
INSERT INTO "saves" VALUES(39,'8c41256a04c6-00000039-de9cdd30c281-f7454db5601f','1/39');
INSERT INTO "saves" VALUES(40,'8c41256a04c6-00000040-e494e6dd8d48-de9cdd30c281','1/40');
INSERT INTO "saves" VALUES(41,'8c41256a04c6-00000041-29599dcba24f-e494e6dd8d48',NULL);
CREATE TABLE seats (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    side INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, house INTEGER NOT NULL,
    since_turn INTEGER NOT NULL, owes INTEGER NOT NULL, waiting INTEGER NOT NULL, wrote INTEGER NOT NULL,
    reminded INTEGER NOT NULL, reported INTEGER, seen INTEGER NOT NULL, noted INTEGER NOT NULL, thread TEXT NOT NULL,
    UNIQUE (match_id, seat));
INSERT INTO "seats" VALUES(1,1,1,1,3,0,1,0,0,1,0,12,12,1,'["<pbm.9s54z9myw7sv.772b92d1e98206fe@example.org>","<pbm.jrtspvqrujq7.48265e3fbb9d796c@example.org>"]');
INSERT INTO "seats" VALUES(2,1,2,2,4,0,1,0,0,0,0,12,12,1,'["<pbm.wybrmnukxuuz.d75cfbc54b218251@example.org>","<pbm.88s8fb3yhpzk.f3d7162ca6fe7038@example.org>"]');
INSERT INTO "seats" VALUES(3,2,1,1,3,0,1,0,0,1,0,107,107,0,'["<pbm.8aq7wkx9p9cz.403b563e46401d8f@example.org>","<pbm.3y8khjyg3m7y.759cada294e339aa@example.org>"]');
INSERT INTO "seats" VALUES(4,2,2,2,4,0,1,0,0,1,0,107,107,0,'["<pbm.9xyng7cfv6ss.c42fea40f38625e9@example.org>","<pbm.qb23rtb7gmu6.45a12221537077e0@example.org>"]');
INSERT INTO "seats" VALUES(5,3,1,1,2,0,1,0,0,1,0,12,12,0,'["<pbm.cnbn7cpc2wwr.7bf9118f8a672810@example.org>","<pbm.vubchbpx3qec.9ab78c3f0ec118ef@example.org>"]');
INSERT INTO "seats" VALUES(6,3,2,2,4,0,1,1,0,0,0,12,12,0,'["<pbm.kfhpvkcmzhsu.f9ee77c874bf9341@example.org>","<pbm.px29ft8j8bzn.d5eb7ebc36364a4a@example.org>"]');
INSERT INTO "seats" VALUES(7,4,1,1,4,0,1,1,0,0,0,0,0,0,'["<pbm.wts7uwfez377.2f626d7acab9ae76@example.org>","<pbm.wts7uwfez377.2f626d7acab9ae76@example.org>"]');
INSERT INTO "seats" VALUES(8,4,2,2,2,0,1,0,0,1,0,0,0,0,'["<pbm.2nrfzxd33k2s.354526d2f412a28e@example.org>","<pbm.2nrfzxd33k2s.ae63f56d8a918eaa@example.org>"]');
INSERT INTO "seats" VALUES(9,5,1,1,2,0,2,1,0,0,0,50,50,2,'["<pbm.hcbah8rru7hp.4ad825e9baa44359@example.org>","<pbm.3vskanypxt2a.3a9a67efc961e15a@example.org>"]');
INSERT INTO "seats" VALUES(10,5,2,2,6,0,1,1,0,0,0,50,50,2,'["<pbm.eqsp6qez7b3f.82a2efe90aa39424@example.org>","<pbm.huugasc4zn88.cb401c127b5df337@example.org>"]');
INSERT INTO "seats" VALUES(11,6,1,1,2,0,1,1,0,1,0,0,0,0,'["<pbm.b5284e6d42jv.db6a30d387627951@example.org>","<pbm.b5284e6d42jv.fb97d793a2c9fb84@example.org>"]');
INSERT INTO "seats" VALUES(12,6,2,2,3,0,1,0,0,0,0,0,0,0,'["<pbm.3yenku7ybkm3.2c85d838945d0774@example.org>","<pbm.3yenku7ybkm3.2c85d838945d0774@example.org>"]');
CREATE TABLE stints (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players, turn INTEGER NOT NULL, strokes INTEGER NOT NULL);
INSERT INTO "stints" VALUES(1,5,1,7,2,24);
CREATE TABLE tallies (name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires_at REAL NOT NULL);
INSERT INTO "tallies" VALUES('unkeyed sam@example.org',1,1609848000.072);
INSERT INTO "tallies" VALUES('sam@example.org 8',1,1609848000.091);
INSERT INTO "tallies" VALUES('asking sam@example.org 8 f836c03bc3230ca1',1,1609848000.091);
INSERT INTO "tallies" VALUES('commands sam@example.org',1,1609848000.091);
INSERT INTO "tallies" VALUES('invitations 1',1,1609848000.091);
INSERT INTO "tallies" VALUES('tim@example.org 1',2,1609848000.116);
INSERT INTO "tallies" VALUES('asking tim@example.org 1 644ced605b29ea70',1,1609848000.116);
INSERT INTO "tallies" VALUES('commands tim@example.org',1,1609848000.116);
INSERT INTO "tallies" VALUES('press 3 1',1,1609848000.116);
INSERT INTO "tallies" VALUES('venus@example.org 2',1,1609848000.14);
INSERT INTO "tallies" VALUES('tim@example.org 3',1,1609848000.141);
INSERT INTO "tallies" VALUES('venus@example.org 4',1,1609848000.142);
INSERT INTO "tallies" VALUES('tim@example.org 11',1,1609848000.191);
INSERT INTO "tallies" VALUES('venus@example.org 10',1,1609848000.192);
INSERT INTO "tallies" VALUES('tim@example.org 15',1,1609848000.193);
INSERT INTO "tallies" VALUES('venus@example.org 14',1,1609848000.194);
INSERT INTO "tallies" VALUES('tim@example.org 17',1,1609848000.235);
INSERT INTO "tallies" VALUES('venus@example.org 16',1,1609848000.236);
INSERT INTO "tallies" VALUES('tim@example.org 19',1,1609848000.237);
INSERT INTO "tallies" VALUES('venus@example.org 18',1,1609848000.238);
INSERT INTO "tallies" VALUES('tim@example.org 21',1,1609848000.299);
INSERT INTO "tallies" VALUES('venus@example.org 20',1,1609848000.3);
INSERT INTO "tallies" VALUES('pete@example.org 24',1,1609848000.301);
INSERT INTO "tallies" VALUES('venus@example.org 25',1,1609848000.302);
INSERT INTO "tallies" VALUES('tim@example.org 27',1,1609848000.345);
INSERT INTO "tallies" VALUES('pete@example.org 31',1,1609848000.346);
INSERT INTO "tallies" VALUES('venus@example.org 30',1,1609848000.347);
INSERT INTO "tallies" VALUES('pete@example.org 37',1,1609848000.403);
INSERT INTO "tallies" VALUES('pete@example.org 35',1,1609848000.404);
INSERT INTO "tallies" VALUES('orderless pete@example.org',1,1609855200.504);
CREATE TABLE troubles (
    id INTEGER PRIMARY KEY, address TEXT NOT NULL UNIQUE COLLATE NOCASE, since REAL NOT NULL, answer TEXT NOT NULL,
    refusals INTEGER NOT NULL, comes_back INTEGER NOT NULL, accepted_at REAL, dead INTEGER NOT NULL, shared_at REAL);
INSERT INTO "troubles" VALUES(1,'sam@example.org',1609761600.173,'550 5.1.1 Gone',8,0,NULL,1,NULL);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    moves TEXT NOT NULL, UNIQUE (match_id, turn));
INSERT INTO "turns" VALUES(1,1,1,'[{"seat":1,"play":"4 A","set":1,"partner":null},{"seat":2,"play":"7","set":2,"partner":null},{"seat":1,"play":"6","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(2,2,1,'[{"seat":1,"play":"2","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(3,2,2,'[{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"10 3","set":null,"partner":null},{"seat":2,"play":"9 8","set":null,"partner":null},{"seat":1,"play":"K Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(4,1,2,'[{"seat":2,"play":"pass","set":1,"partner":null},{"seat":1,"play":"5 3 Q","set":2,"partner":null},{"seat":2,"play":"7 A","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(5,2,3,'[{"seat":2,"play":"5","set":null,"partner":null},{"seat":1,"play":"7 3","set":null,"partner":null},{"seat":2,"play":"9 7","set":null,"partner":null},{"seat":1,"play":"J J","set":null,"partner":null},{"seat":2,"play":"K 10","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(6,1,3,'[{"seat":2,"play":"8 6","set":2,"partner":null},{"seat":1,"play":"7 3 3","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(7,2,4,'[{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"5","set":null,"partner":null},{"seat":2,"play":"9","set":null,"partner":null},{"seat":1,"play":"10","set":null,"partner":null},{"seat":2,"play":"A","set":null,"partner":null},{"seat":1,"play":"K 7","set":null,"partner":null},{"seat":2,"play":"A 10","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"3 2","set":null,"partner":null},{"seat":1,"play":"4 4","set":null,"partner":null},{"seat":2,"play":"8 6","set":null,"partner":null},{"seat":1,"play":"K Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"6","set":null,"partner":null},{"seat":1,"play":"5 3","set":null,"partner":null},{"seat":2,"play":"9","set":null,"partner":null},{"seat":1,"play":"Q J","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"6","set":null,"partner":null},{"seat":1,"play":"6 5","set":null,"partner":null},{"seat":2,"play":"8 7","set":null,"partner":null},{"seat":1,"play":"Q J","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"flip","set":null,"partner":null},{"seat":1,"play":"J 3","set":null,"partner":null},{"seat":2,"play":"9 8","set":null,"partner":null},{"seat":1,"play":"A Q","set":null,"partner":null},{"seat":2,"play":"A A","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"6 3","set":null,"partner":null},{"seat":1,"play":"7 4","set":null,"partner":null},{"seat":2,"play":"J J","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"5","set":null,"partner":null},{"seat":2,"play":"6 2","set":null,"partner":null},{"seat":1,"play":"10","set":null,"partner":null},{"seat":2,"play":"8 3","set":null,"partner":null},{"seat":1,"play":"Q 10","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"7 3","set":null,"partner":null},{"seat":2,"play":"7 7","set":null,"partner":null},{"seat":1,"play":"K 9","set":null,"partner":null},{"seat":2,"play":"A K","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"6","set":null,"partner":null},{"seat":1,"play":"5 5","set":null,"partner":null},{"seat":2,"play":"10 9","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"4","set":null,"partner":null},{"seat":2,"play":"9 2","set":null,"partner":null},{"seat":1,"play":"8 5","set":null,"partner":null},{"seat":2,"play":"Q J","set":null,"partner":null},{"seat":1,"play":"K 10","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"3 3","set":null,"partner":null},{"seat":1,"play":"6 4","set":null,"partner":null},{"seat":2,"play":"8 6","set":null,"partner":null},{"seat":1,"play":"Q 9","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"4 3","set":null,"partner":null},{"seat":2,"play":"A","set":null,"partner":null},{"seat":1,"play":"8 7","set":null,"partner":null},{"seat":2,"play":"K Q","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"3","set":null,"partner":null},{"seat":1,"play":"4 2","set":null,"partner":null},{"seat":2,"play":"9","set":null,"partner":null},{"seat":1,"play":"J 7","set":null,"partner":null},{"seat":2,"play":"J 10","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"5","set":null,"partner":null},{"seat":2,"play":"6 5","set":null,"partner":null},{"seat":1,"play":"J 6","set":null,"partner":null},{"seat":2,"play":"J 8","set":null,"partner":null},{"seat":1,"play":"A K","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"flip","set":null,"partner":null},{"seat":2,"play":"10","set":null,"partner":null},{"seat":1,"play":"7 7","set":null,"partner":null},{"seat":2,"play":"K Q","set":null,"partner":null},{"seat":1,"play":"A 10","set":null,"partner":null},{"seat":2,"play":"A K","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"2","set":null,"partner":null},{"seat":1,"play":"4 2","set":null,"partner":null},{"seat":2,"play":"5 5","set":null,"partner":null},{"seat":1,"play":"8 8","set":null,"partner":null},{"seat":2,"play":"Q 10","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(8,1,4,'[{"seat":1,"play":"9 9 A","set":2,"partner":null},{"seat":2,"play":"6 6 Q","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(9,3,1,'[{"seat":1,"play":"3","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(10,3,2,'[{"seat":2,"play":"5","set":null,"partner":null},{"seat":1,"play":"5 4","set":null,"partner":null},{"seat":2,"play":"10","set":null,"partner":null},{"seat":1,"play":"K K","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(11,1,5,'[{"seat":2,"play":"pass","set":2,"partner":null},{"seat":1,"play":"K","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(12,3,3,'[{"seat":2,"play":"flip","set":null,"partner":null},{"seat":1,"play":"6 3","set":null,"partner":null},{"seat":2,"play":"10","set":null,"partner":null},{"seat":1,"play":"A","set":null,"partner":null},{"seat":2,"play":"Q 7","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(13,5,1,'[{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(14,5,2,'[{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
CREATE TABLE watches (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, reported INTEGER NOT NULL, UNIQUE (match_id, player_id));
INSERT INTO "watches" VALUES(1,1,1,12);
CREATE TABLE zines (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, number INTEGER NOT NULL,
    at REAL NOT NULL, content TEXT NOT NULL);
INSERT INTO "zines" VALUES(1,2,1,1609761600.036,'{"id":2,"name":"Cup","season":1,"game":"wimbledon","game_title":"Wimbledon","format":"knockout","status":"playing","champion":null,"number":1,"date":"2021-01-04T12:00:00.036000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":4,"player_ids":[2]},{"player":"Venus Windy","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":6,"player_ids":[4]},{"player":"Tim Clenchedbum","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":5,"player_ids":[3]}]}],"results":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false}],"in_play":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false},{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false},{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":null,"match":null,"status":"waiting","score":null,"winner":null,"ending":null,"reason":null,"recorded":false}],"press":[],"waiting_list":[],"next_deadline":"2021-01-07T12:00:00.036000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"opening","headline":"The draw is made","text":"Cup is under way, with 3 entrants and 1 match on court.","division":null,"match":null}],"reports":[],"records":[],"coming":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[]}');
INSERT INTO "zines" VALUES(2,2,2,1609761600.238,'{"id":2,"name":"Cup","season":1,"game":"wimbledon","game_title":"Wimbledon","format":"knockout","status":"playing","champion":null,"number":2,"date":"2021-01-04T12:00:00.238000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Venus Windy","played":1,"won":1,"lost":0,"points":2,"sets_for":1,"sets_against":0,"form":"W","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":6,"player_ids":[4]},{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":4,"player_ids":[2]},{"player":"Tim Clenchedbum","played":1,"won":0,"lost":1,"points":0,"sets_for":0,"sets_against":1,"form":"L","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":5,"player_ids":[3]}]}],"results":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-10","winner":2,"ending":"played","reason":null,"recorded":false}],"in_play":[{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Venus Windy","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false},{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-10","winner":2,"ending":"played","reason":null,"recorded":false},{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Venus Windy","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"press":[],"waiting_list":["Sam"],"next_deadline":"2021-01-07T12:00:00.238000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"result","headline":"Venus Windy too strong for Tim Clenchedbum","text":"Venus Windy beat Tim Clenchedbum 10-8, and stays in the cup.","division":null,"match":2}],"reports":[{"tie":{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-10","winner":2,"ending":"played","reason":null,"recorded":false},"names":["Tim Clenchedbum","Venus Windy"],"rallies":[{"set":null,"strokes":[{"by":1,"cards":["8"],"strength":8,"nmr":false},{"by":0,"cards":["J","3"],"strength":13,"nmr":false},{"by":1,"cards":["9","8"],"strength":17,"nmr":false},{"by":0,"cards":["A","Q"],"strength":21,"nmr":false},{"by":1,"cards":["A","A"],"strength":22,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"4-3 to Tim Clenchedbum."},{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["6","3"],"strength":9,"nmr":false},{"by":0,"cards":["7","4"],"strength":11,"nmr":false},{"by":1,"cards":["J","J"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"4-4 all square."},{"set":null,"strokes":[{"by":0,"cards":["5"],"strength":5,"nmr":false},{"by":1,"cards":["6","2"],"strength":8,"nmr":false},{"by":0,"cards":["10"],"strength":10,"nmr":false},{"by":1,"cards":["8","3"],"strength":11,"nmr":false},{"by":0,"cards":["Q","10"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"5-4 to Tim Clenchedbum."},{"set":null,"strokes":[{"by":1,"cards":["4"],"strength":4,"nmr":false},{"by":0,"cards":["7","3"],"strength":10,"nmr":false},{"by":1,"cards":["7","7"],"strength":14,"nmr":false},{"by":0,"cards":["K","9"],"strength":19,"nmr":false},{"by":1,"cards":["A","K"],"strength":21,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"5-5 all square."},{"set":null,"strokes":[{"by":1,"cards":["6"],"strength":6,"nmr":false},{"by":0,"cards":["5","5"],"strength":10,"nmr":false},{"by":1,"cards":["10","9"],"strength":19,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"6-5 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["4"],"strength":4,"nmr":false},{"by":1,"cards":["9","2"],"strength":11,"nmr":false},{"by":0,"cards":["8","5"],"strength":13,"nmr":false},{"by":1,"cards":["Q","J"],"strength":20,"nmr":false},{"by":0,"cards":["K","10"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"6-6 all square."},{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["3","3"],"strength":6,"nmr":false},{"by":0,"cards":["6","4"],"strength":10,"nmr":false},{"by":1,"cards":["8","6"],"strength":14,"nmr":false},{"by":0,"cards":["Q","9"],"strength":19,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"7-6 to Tim Clenchedbum."},{"set":null,"strokes":[{"by":1,"cards":["4"],"strength":4,"nmr":false},{"by":0,"cards":["4","3"],"strength":7,"nmr":false},{"by":1,"cards":["A"],"strength":11,"nmr":false},{"by":0,"cards":["8","7"],"strength":15,"nmr":false},{"by":1,"cards":["K","Q"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"7-7 all square."},{"set":null,"strokes":[{"by":1,"cards":["3"],"strength":3,"nmr":false},{"by":0,"cards":["4","2"],"strength":6,"nmr":false},{"by":1,"cards":["9"],"strength":9,"nmr":false},{"by":0,"cards":["J","7"],"strength":17,"nmr":false},{"by":1,"cards":["J","10"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"8-7 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["5"],"strength":5,"nmr":false},{"by":1,"cards":["6","5"],"strength":11,"nmr":false},{"by":0,"cards":["J","6"],"strength":16,"nmr":false},{"by":1,"cards":["J","8"],"strength":18,"nmr":false},{"by":0,"cards":["A","K"],"strength":21,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"8-8 all square."},{"set":null,"strokes":[{"by":0,"cards":["9"],"strength":9,"nmr":false},{"by":1,"cards":["10"],"strength":10,"nmr":false},{"by":0,"cards":["7","7"],"strength":14,"nmr":false},{"by":1,"cards":["K","Q"],"strength":20,"nmr":false},{"by":0,"cards":["A","10"],"strength":21,"nmr":false},{"by":1,"cards":["A","K"],"strength":21,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"9-8 to Venus Windy."},{"set":null,"strokes":[{"by":1,"cards":["2"],"strength":2,"nmr":false},{"by":0,"cards":["4","2"],"strength":6,"nmr":false},{"by":1,"cards":["5","5"],"strength":10,"nmr":false},{"by":0,"cards":["8","8"],"strength":16,"nmr":false},{"by":1,"cards":["Q","10"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"Game, set and match, Venus Windy."}],"earlier":6,"missed":[],"commentary":"Necks are aching after a rally of 7."}],"records":[{"kind":"rally","value":7,"text":"Longest rally: 7 strokes, Tim Clenchedbum v Venus Windy","match":2,"new":false},{"kind":"stroke","value":22,"text":"Hardest stroke: 22, by Venus Windy","match":2,"new":false}],"coming":[{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Venus Windy","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[{"match":2,"turn":5,"strokes":107,"digest":2271739304}]}');
INSERT INTO "zines" VALUES(3,1,1,1609761600.345,'{"id":1,"name":"Winter League","season":1,"game":"fart-tennis","game_title":"Fart Tennis","format":"league","status":"playing","champion":null,"number":1,"date":"2021-01-04T12:00:00.345000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Tim Clenchedbum","played":1,"won":1,"lost":0,"points":2,"sets_for":2,"sets_against":0,"form":"W","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":2,"player_ids":[3]},{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":1,"player_ids":[2]},{"player":"Venus Windy","played":1,"won":0,"lost":1,"points":0,"sets_for":0,"sets_against":2,"form":"L","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":3,"player_ids":[4]}]}],"results":[{"id":1,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":1,"status":"finished","score":"2-0","winner":1,"ending":"played","reason":null,"recorded":false}],"in_play":[{"id":2,"division":null,"round":2,"home":"Venus Windy","away":"Pete Stinkass","match":4,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[],"press":[{"name":"Tim Clenchedbum","text":"Saved for posterity"}],"waiting_list":["Sam"],"next_deadline":"2021-01-07T12:00:00.345000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"leader","headline":"A new name at the top: Tim Clenchedbum","text":"Tim Clenchedbum now heads the table, 2 points clear.","division":null,"match":null},{"kind":"result","headline":"Tim Clenchedbum too strong for Venus Windy","text":"Tim Clenchedbum beat Venus Windy 2-0.","division":null,"match":1},{"kind":"opening","headline":"And they are off","text":"Winter League is under way, with 3 entrants and 1 match on court.","division":null,"match":null}],"reports":[{"tie":{"id":1,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":1,"status":"finished","score":"2-0","winner":1,"ending":"played","reason":null,"recorded":false},"names":["Tim Clenchedbum","Venus Windy"],"rallies":[{"set":1,"strokes":[{"by":0,"cards":["4","A"],"strength":4,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"Won by Tim Clenchedbum."},{"set":2,"strokes":[{"by":1,"cards":["7"],"strength":7,"nmr":false},{"by":0,"cards":["5","3","Q"],"strength":8,"nmr":false},{"by":1,"cards":["8","6"],"strength":14,"nmr":false},{"by":0,"cards":["9","9","A"],"strength":18,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"Won by Tim Clenchedbum."},{"set":3,"strokes":[{"by":0,"cards":["6"],"strength":6,"nmr":false},{"by":1,"cards":["7","A"],"strength":7,"nmr":false},{"by":0,"cards":["7","3","3"],"strength":10,"nmr":false},{"by":1,"cards":["6","6","Q"],"strength":12,"nmr":false},{"by":0,"cards":["K"],"strength":12,"nmr":false}],"call":""}],"earlier":0,"missed":[],"commentary":"A thunderclap from Tim Clenchedbum. The pigeons leave. Eyes are watering. Venus Windy was left holding two Jacks."}],"records":[{"kind":"rally","value":4,"text":"Longest rally: 4 strokes, Tim Clenchedbum v Venus Windy","match":1,"new":false},{"kind":"stroke","value":18,"text":"Hardest stroke: 18, by Tim Clenchedbum","match":1,"new":false}],"coming":[{"id":2,"division":null,"round":2,"home":"Venus Windy","away":"Pete Stinkass","match":4,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false},{"id":3,"division":null,"round":3,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":null,"status":"waiting","score":null,"winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[{"match":1,"turn":6,"strokes":12,"digest":720762684}]}');
CREATE INDEX addresses_by_player ON addresses (player_id);
CREATE INDEX matches_by_due ON matches (status, due_at);
CREATE INDEX matches_by_reminder ON matches (status, remind_at);
CREATE INDEX matches_by_league ON matches (league_id);
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX attendance_by_match ON attendance (match_id, seat);
CREATE INDEX requests_by_expiry ON requests (state, expires_at);
CREATE INDEX notes_by_match ON notes (match_id);
CREATE INDEX holidays_by_player ON holidays (player_id);
CREATE INDEX fixtures_by_league ON fixtures (league_id);
CREATE INDEX positions_by_match ON positions (match_id);
CREATE INDEX keys_by_player ON keys (player_id);
CREATE INDEX archive_by_time ON archive (at);
CREATE INDEX letters_by_state ON letters (state, player_id);
CREATE INDEX letters_by_match ON letters (match_id, state);
CREATE INDEX letters_by_mail ON letters (mail_id);
CREATE INDEX outbox_by_state ON outbox (state, tried_at);
CREATE INDEX offers_by_match ON offers (match_id);
CREATE INDEX filings_by_match ON filings (match_id);
CREATE INDEX stints_by_match ON stints (match_id);
CREATE INDEX letters_that_answer ON letters (state) WHERE asked_at IS NOT NULL;
CREATE INDEX nmrs_by_deadline ON attendance (due_at) WHERE missed;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('letters',88);
INSERT INTO "sqlite_sequence" VALUES('outbox',88);
INSERT INTO "sqlite_sequence" VALUES('archive',113);
INSERT INTO "sqlite_sequence" VALUES('notes',2);
COMMIT;
