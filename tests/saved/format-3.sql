PRAGMA user_version = 3;
PRAGMA application_id = 1346522417;
BEGIN TRANSACTION;
CREATE TABLE absences (
    id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, league_id INTEGER, until REAL,
    successor_id INTEGER REFERENCES players);
INSERT INTO "absences" VALUES(1,'match 5 6 None',6,5,NULL,1609772400.505,NULL);
CREATE TABLE actions (id INTEGER PRIMARY KEY, at REAL NOT NULL, "by" TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "actions" VALUES(1,1609761600.013,'the command line','league new: Winter League');
INSERT INTO "actions" VALUES(2,1609761600.032,'the command line','league new: Cup');
INSERT INTO "actions" VALUES(3,1609761600.481,'the command line','match new: match 5');
INSERT INTO "actions" VALUES(4,1609765200.502,'the command line','replace Martina with Pete Stinkass in 5');
INSERT INTO "actions" VALUES(5,1609768800.505,'the moderator','Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.');
INSERT INTO "actions" VALUES(6,1609768800.505,'the moderator','Sam is invited to take the place of Bjorn Bottomburp in match 5.');
INSERT INTO "actions" VALUES(7,1609768800.529,'the command line','match new: match 6, with a stacked deal');
INSERT INTO "actions" VALUES(8,1609768800.567,'the command line','announce: Still in the outbox');
CREATE TABLE addresses (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    address TEXT NOT NULL UNIQUE COLLATE NOCASE, bounce TEXT);
INSERT INTO "addresses" VALUES(1,1,'sam@example.org','550 5.1.1 Gone');
INSERT INTO "addresses" VALUES(2,2,'pete@example.org',NULL);
INSERT INTO "addresses" VALUES(3,3,'tim@example.org',NULL);
INSERT INTO "addresses" VALUES(4,4,'venus@example.org',NULL);
INSERT INTO "addresses" VALUES(5,6,'bjorn@example.org',NULL);
INSERT INTO "addresses" VALUES(6,7,'martina@example.org',NULL);
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY, topic TEXT NOT NULL UNIQUE, text TEXT NOT NULL, at REAL NOT NULL,
    mailed INTEGER NOT NULL);
INSERT INTO "alerts" VALUES(1,'bounce sam@example.org','Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their deadlines still run. To correct it: `moderator gm address Sam is NEW-ADDRESS`',1609761600.16,1);
INSERT INTO "alerts" VALUES(2,'decided 5','Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.',1609768800.505,1);
INSERT INTO "alerts" VALUES(3,'decided 6','Sam is invited to take the place of Bjorn Bottomburp in match 5.',1609768800.505,1);
CREATE TABLE archive (
    id INTEGER PRIMARY KEY AUTOINCREMENT, direction TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, address TEXT NOT NULL COLLATE NOCASE, subject TEXT NOT NULL,
    outcome TEXT NOT NULL, matches TEXT NOT NULL, secret_until TEXT NOT NULL, summary TEXT NOT NULL,
    events TEXT NOT NULL, lines TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "archive" VALUES(1,'out',1609761600.024,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.024000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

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
  Your hand: [Q J 5 4 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [4]=4, [4 Q]=4, [5 Q]=5
  An NMR would play [4].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [10 9 7 5 2]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K J 8 5 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [5]=5, [8]=8
  An NMR would play [3].

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    4fb1f6ebffa88ef4991d0ac6b24665a977c6969a2a0f286318ea0840ed887d14
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(2,'out',1609761600.027,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.027000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: 3]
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
  Your hand: [10 10 9 6 2]

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K Q 10 4 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [3 Q]=3, [4 Q]=4,
    [10 Q]=10
  An NMR would play [3].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum is to serve, holding 5 cards.
  Your hand: [A Q 8 7 2]

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    4fb1f6ebffa88ef4991d0ac6b24665a977c6969a2a0f286318ea0840ed887d14
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(3,'out',1609761600.043,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 1)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.043000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 6 / 8 / 9 / 9 8 / min] without the brackets.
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
  Your hand: [A J 9 8 6]
  Your plays: [flip], [6]=6, [8]=8, [9]=9, [play A]=11
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    5646a1ade05753248a9cef96e3169999f0ed5d0a0b0fd62633bcf9b08c55b112
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(4,'out',1609761600.046,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 1)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.046000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [3 2 / 5 2 / 5 3 / 6 3 / 6 5 / min] without the
    brackets.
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
  Your hand: [J 6 5 3 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    5646a1ade05753248a9cef96e3169999f0ed5d0a0b0fd62633bcf9b08c55b112
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(5,'out',1609761600.049,2,'pete@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.049000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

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
INSERT INTO "archive" VALUES(6,'out',1609761600.052,3,'tim@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.052000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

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
INSERT INTO "archive" VALUES(7,'out',1609761600.055,4,'venus@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.055000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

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
INSERT INTO "archive" VALUES(8,'out',1609761600.058,NULL,'gm@example.org','The Windy Gazette no. 1: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.058000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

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
INSERT INTO "archive" VALUES(10,'out',1609761600.075,1,'sam@example.org','From the umpire: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.075000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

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
INSERT INTO "archive" VALUES(12,'out',1609761600.092,1,'sam@example.org','From the umpire: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.092000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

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
INSERT INTO "archive" VALUES(13,'out',1609761600.098,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.098000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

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
INSERT INTO "archive" VALUES(14,'out',1609761600.095,2,'pete@example.org','You are challenged: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.095000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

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
INSERT INTO "archive" VALUES(16,'out',1609761600.115,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1,2]','[]','[{"at":"2021-01-04T12:00:00.115000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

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
  Your hand: [Q J 5 4 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [4]=4, [4 Q]=4, [5 Q]=5
  An NMR would play [4].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [10 9 7 5 2]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [K J 8 5 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [5]=5, [8]=8
  An NMR would play [3].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(17,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','no order','[1]','[1,2]','[]','[]','[{"text":"set 1: 4 Q","findings":[{"read_as":"set 1: 4 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]},{"text":"set 3: 5","findings":[{"read_as":"set 3: 5","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(18,'out',1609761600.139,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.139000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 4 Q] serves at strength 4, with Beans: a good stroke.
  * [set 3: 5] serves at strength 5: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(19,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 1)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 3 Q","findings":[{"read_as":"set 2: 3 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(20,'out',1609761600.142,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.142000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 6] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 3 Q] serves at strength 3, with Beans: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [4 Q]        =4
      ~ A whisper from Tim Clenchedbum; the front row leans in. Out
      | comes the tin opener.

  The ball is 4: you need 5 or more, or a Volley.
  Your hand: [10 10 9 6 2]. Theirs: 6 cards.
  Good plays, and the ball each sends: [6]=6, [9]=9, [10]=10
  An NMR would play [6].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
      ~ Venus Windy lifts one cheek, politely. A quick spoonful for
      | later.

  Tim Clenchedbum is to answer a ball of 3 next, holding 5 cards.
  Your hand: [A K 10 6 4 3], with [3 A 6] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [5]          =5
      ~ Tim Clenchedbum pops one over the net and blames the shoes.

  The ball is 5: you need 6 or more, or a Volley.
  Your hand: [A Q 8 7 2]. Theirs: 5 cards.
  Good plays, and the ball each sends: [7]=7, [7 Q]=7, [7 Q A]=7,
    [8 Q]=8
  An NMR would play [7].

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(21,'out',1609761600.145,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.145000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: 5]
    without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
      ~ A whisper from Tim Clenchedbum; the front row leans in. Out
      | comes the tin opener.

  Venus Windy is to answer a ball of 4 next, holding 5 cards.
  Your hand: [J J 10 5 4 4], with [J 10 4] new

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
      ~ Venus Windy lifts one cheek, politely. A quick spoonful for
      | later.

  The ball is 3: you need 4 or more, or a Volley.
  Your hand: [10 9 7 5 2]. Theirs: 6 cards.
  Good plays, and the ball each sends: [5]=5, [7]=7, [9]=9
  An NMR would play [5].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
      ~ Tim Clenchedbum pops one over the net and blames the shoes.

  Venus Windy is to answer a ball of 5 next, holding 5 cards.
  Your hand: [K J J 8 3], with [J] new

--- THE PRESS BOX ------------------------------------------------------
  Tim Clenchedbum says
  | "Saved for posterity"

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(22,'out',1609761600.128,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 2)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.160000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
      ~ A whisper from Tim Clenchedbum; the front row leans in. Out
      | comes the tin opener.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
      ~ Venus Windy lifts one cheek, politely. A quick spoonful for
      | later.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
      ~ Tim Clenchedbum pops one over the net and blames the shoes.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(23,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 1)','no order','[2]','[1,2]','[]','[]','[{"text":"serve 6 / 8 / 9 / 9 8 / min","findings":[{"read_as":"serve 6 / 8 / 9 / 9 8 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(24,'out',1609761600.148,3,'tim@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.148000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 6 / 8 / 9 / 9 8 / min] begins with [6], worth 6: a good
    stroke. [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to return.
  Your hand: [A J 9 8]
  Plan on file: [8 / 9 / 9 8 / min]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [6] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(25,'out',1609761600.151,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.151000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    The ball is with you. Type a plan for the whole point at the top of
    your reply, like [5 2 / 5 3 / 6 3 / 6 5 / J 2 / min] without the
    brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Tim Clenchedbum (serving)      0         0 |
  | Venus Windy                    0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The ball is 6, and you must beat it.
  Your hand: [J 6 5 3 2]
  Your plays: [5 2]=7, [5 3]=8, [6 2]=8, [6 3]=9, [6 5]=11, [J 2]=12,
    [J 3]=13, [J 5]=15, [J 6]=16, [pass]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [5 2] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [6] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(26,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 1)','no order','[2]','[1,2]','[]','[]','[{"text":"3 2 / 5 2 / 5 3 / 6 3 / 6 5 / min","findings":[{"read_as":"3 2 / 5 2 / 5 3 / 6 3 / 6 5 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(27,'out',1609761600.154,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.154000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [flip / 7 / 9 / 9 7 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [3 2 / 5 2 / 5 3 / 6 3 / 6 5 / min] begins with [5 2], worth 7: a
    good stroke. [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [J 10 10 9 7]
  Your plays: [flip], [7]=7, [9]=9, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [6], Venus [5 2]=7, Tim [8], Venus [6 3]=9, Tim [A]=11,
      no-return -- 1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(28,'out',1609761600.157,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.157000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [2 / 9 2 / J 2 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [Q J 9 9 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [6], Venus [5 2]=7, Tim [8], Venus [6 3]=9, Tim [A]=11,
      no-return -- 1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(29,'out',1609761600.166,NULL,'gm@example.org','Something needs the GM: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.166000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ the GM''s digest

--- FOR THE GM''S ATTENTION ---------------------------------------------
  * Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their
    deadlines still run. To correct it:
    `moderator gm address Sam is NEW-ADDRESS`

  To act by mail, reply with a command as it is printed here, and your
  own words for any in capitals. You will be asked to agree to it first.
  [gm help] lists them all.

~end~
');
INSERT INTO "archive" VALUES(30,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 7","findings":[{"read_as":"set 2: 7","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]}]','');
INSERT INTO "archive" VALUES(31,'out',1609761600.188,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.188000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 7] returns at strength 7: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(32,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 2)','no order','[1]','[1,2]','[]','[]','[{"text":"set 1: 9","findings":[{"read_as":"set 1: 9","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]},{"text":"set 3: 7 Q","findings":[{"read_as":"set 3: 7 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]}]','');
INSERT INTO "archive" VALUES(33,'out',1609761600.191,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.191000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 6 3] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 9] returns at strength 9: a good stroke.
  * [set 3: 7 Q] returns at strength 7, with Beans: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
      ~ Like tearing a bedsheet! Fine work from Venus Windy.

  Tim Clenchedbum is to answer a ball of 9 next, holding 6 cards.
  Your hand: [J 10 10 6 2], with [J] new

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
      ~ A neat toot from Tim Clenchedbum, well placed.

  The ball is 7: you need 8 or more, or a Volley.
  Your hand: [A K 10 6 4 3], with [3 A 6] new. Theirs: 5 cards.
  Good plays, and the ball each sends: [6 3]=9, [6 3 A]=9, [10]=10,
    [6 4]=10, [K]=7
  An NMR would play [6 3].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
      ~ Venus Windy treads on a duck. Beans are taken on board.

  Tim Clenchedbum is to answer a ball of 7 next, holding 5 cards.
  Your hand: [A Q 9 8 8 2], with [9 Q 8] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(34,'out',1609761600.194,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.194000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 10] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
      ~ Like tearing a bedsheet! Fine work from Venus Windy.

  The ball is 9: you need 10 or more, or a Volley.
  Your hand: [J J 10 5 4 4], with [J 10 4] new. Theirs: 5 cards.
  Good plays, and the ball each sends: [10]=10, [5 4 4]=13
  An NMR would play [10].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
      ~ A neat toot from Tim Clenchedbum, well placed.

  Venus Windy is to answer a ball of 7 next, holding 6 cards.
  Your hand: [10 9 8 5 2], with [8] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
      ~ Venus Windy treads on a duck. Beans are taken on board.

  The ball is 7: you need 8 or more, or a Volley.
  Your hand: [K J J 8 3], with [J] new. Theirs: 6 cards.
  Good plays, and the ball each sends: [8]=8, [K]=7
  An NMR would play [8].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(35,'out',1609761600.177,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 3)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.206000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
      ~ Like tearing a bedsheet! Fine work from Venus Windy.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
      ~ A neat toot from Tim Clenchedbum, well placed.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
      ~ Venus Windy treads on a duck. Beans are taken on board.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(36,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','no order','[2]','[1,2]','[]','[]','[{"text":"2 / 9 2 / J 2 / min","findings":[{"read_as":"2 / 9 2 / J 2 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(37,'out',1609761600.197,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 3)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.197000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Venus Windy, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [2 / 9 2 / J 2 / min] is on file as your plan for this point. If
    nothing in it returns a ball, you will be asked.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(38,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 3)','no order','[2]','[1,2]','[]','[]','[{"text":"flip / 7 / 9 / 9 7 / min","findings":[{"read_as":"flip / 7 / 9 / 9 7 / min","verdict":"accepted","why":"","harmless":false,"match":2,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(39,'out',1609761600.2,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.200000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 3 / 4 / 10 4 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [flip / 7 / 9 / 9 7 / min] serves the top card of the pack. [min]
    holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K J 10 4 3]
  Your plays: [flip], [3]=3, [4]=4, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus flips [3], Tim [9 2]=11, Venus [9 7]=16, Tim [J 9]=19, Venus
      [10 10]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(40,'out',1609761600.203,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.203000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 2 / 5 5 / J 2 / min] without the brackets.
    Wimbledon against Venus Windy, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                        Games  Tiebreak |
  | Tim Clenchedbum            0         1 |
  | Venus Windy (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [Q J 5 5 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus flips [3], Tim [9 2]=11, Venus [9 7]=16, Tim [J 9]=19, Venus
      [10 10]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(41,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','no order','[1]','[1,2]','[]','[]','[{"text":"set 1: 5 4 4","findings":[{"read_as":"set 1: 5 4 4","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]},{"text":"set 3: K","findings":[{"read_as":"set 3: K","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(42,'out',1609761600.23,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.230000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 5 4 4] returns at strength 13: a good stroke.
  * [set 3: K] Volleys at strength 7: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(43,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 3)','no order','[1]','[1,2]','[]','[]','[{"text":"set 2: 6 3 A","findings":[{"read_as":"set 2: 6 3 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(44,'out',1609761600.233,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.233000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 10 6] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 6 3 A] returns at strength 9, Aced: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

  The ball is 13: you need 14 or more, or a Volley.
  Your hand: [J 10 10 6 2], with [J] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [10 6]=16, [10 10]=20
  An NMR would play [10 6].

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
      ~ Like tearing a bedsheet! Fine work from Venus Windy. Eyes are
      | watering.

  Tim Clenchedbum is to answer a ball of 9 next, holding 5 cards.
  Your hand: [K 10 9 4], with [9] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
      ~ Whoever smelt it, dealt it, says Tim Clenchedbum, and Volleys.

  The ball is 7: you need 8 or more, or a Volley.
  Your hand: [A Q 9 8 8 2], with [9 Q 8] new. Theirs: 5 cards.
  Good plays, and the ball each sends: [8]=8, [8 Q]=8, [8 Q A]=8,
    [9 Q]=9
  An NMR would play [8].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(45,'out',1609761600.236,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.236000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 8 5] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

  Venus Windy is to answer a ball of 13 next, holding 5 cards.
  Your hand: [J J 10 6], with [6] new

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
      ~ Like tearing a bedsheet! Fine work from Venus Windy. Eyes are
      | watering.

  The ball is 9 and Aced: you need 13 or more, and cannot Volley.
  Your hand: [10 9 8 5 2], with [8] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [8 5]=10, [9 5]=11, [10 5]=12
  An NMR would play [8 5].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
      ~ Whoever smelt it, dealt it, says Tim Clenchedbum, and Volleys.

  Venus Windy is to answer a ball of 7 next, holding 6 cards.
  Your hand: [J J 8 3 2], with [2] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(46,'out',1609761600.219,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 4)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.254000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
      ~ Like tearing a bedsheet! Fine work from Venus Windy. Eyes are
      | watering.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
      ~ Whoever smelt it, dealt it, says Tim Clenchedbum, and Volleys.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(47,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','no order','[2]','[1,2]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":2,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(48,'out',1609761600.239,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Venus Windy (match 2, turn 4)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.239000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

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
INSERT INTO "archive" VALUES(50,'out',1609761600.242,4,'venus@example.org','You lost: Wimbledon v Tim Clenchedbum (match 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.242000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** The match goes to Tim Clenchedbum.
    Tim Clenchedbum v Venus Windy: 8-6 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Tim Clenchedbum      8     1 |
  | Venus Windy          6     0 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
      [K J]=20, no-return -- 2-1 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
      [Q 8]=18, no-return -- 2-2 all square.
    * Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, no-return
      -- 3-2 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus flips [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
      [K 10]=20, Tim [A K]=21, no-return -- 3-3 all square.
    * Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
      [A K]=21, no-return -- 4-3 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
      Venus [A Q]=21, no-return -- 5-3 to Venus Windy.
    * Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
      [A 10]=21, no-return -- 5-4 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, no-return --
      5-5 all square.
    * Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
      [K Q]=20, no-return -- 6-5 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim flips [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
      [K Q]=20, no-return -- 6-6 all square.
    * Tim flips [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim
      [10 10]=20, no-return -- 7-6 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
      Tim [A Q]=21, no-return -- Game, set and match, Tim Clenchedbum.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Tim Clenchedbum       8      1     0    21 |
  | Venus Windy           6      0     0    21 |

  Tim Clenchedbum held []
  Venus Windy held []

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-2.yaml] and compare the hash with the one in
  your first report.
  Seed:
    a9143ca6b2c080a1c1a7e90ec7e95004ca2290015e9311da3853b0784b5dcd33
  Its hash:
    5646a1ade05753248a9cef96e3169999f0ed5d0a0b0fd62633bcf9b08c55b112
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(51,'out',1609761600.245,3,'tim@example.org','You won: Wimbledon v Venus Windy (match 2)','sent','[2]','[2]','[]','[{"at":"2021-01-04T12:00:00.245000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 2, turn 4

*** You win!
    Tim Clenchedbum v Venus Windy: 8-6 at the finish.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Tim Clenchedbum      8     1 |
  | Venus Windy          6     0 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Venus Windy serving
    * Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
      [K J]=20, no-return -- 2-1 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
      [Q 8]=18, no-return -- 2-2 all square.
    * Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, no-return
      -- 3-2 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus flips [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
      [K 10]=20, Tim [A K]=21, no-return -- 3-3 all square.
    * Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
      [A K]=21, no-return -- 4-3 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
      Venus [A Q]=21, no-return -- 5-3 to Venus Windy.
    * Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
      [A 10]=21, no-return -- 5-4 to Venus Windy.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, no-return --
      5-5 all square.
    * Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
      [K Q]=20, no-return -- 6-5 to Venus Windy.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim flips [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
      [K Q]=20, no-return -- 6-6 all square.
    * Tim flips [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim
      [10 10]=20, no-return -- 7-6 to Tim Clenchedbum.

  Tiebreak, game #1, Venus Windy serving
    * Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
      Tim [A Q]=21, no-return -- Game, set and match, Tim Clenchedbum.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Tim Clenchedbum       8      1     0    21 |
  | Venus Windy           6      0     0    21 |

  Tim Clenchedbum held []
  Venus Windy held []

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-2.yaml] and compare the hash with the one in
  your first report.
  Seed:
    a9143ca6b2c080a1c1a7e90ec7e95004ca2290015e9311da3853b0784b5dcd33
  Its hash:
    5646a1ade05753248a9cef96e3169999f0ed5d0a0b0fd62633bcf9b08c55b112
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(52,'out',1609761600.248,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 1)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.248000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 4 / 8 4 / min] without the brackets.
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
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Tim Clenchedbum              0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [9 9 8 4 2]
  Your plays: [flip], [2]=2, [4]=4, [8]=8, [9]=9
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    0d4b195a44d33484c1084b75b0bbb3156de2c18e3a6068525667d7f55d919a90
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(53,'out',1609761600.251,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 1)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.251000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [2 2 / 9 2 / 10 2 / min] without the brackets.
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
  | Tim Clenchedbum              0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [10 10 9 2 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    0d4b195a44d33484c1084b75b0bbb3156de2c18e3a6068525667d7f55d919a90
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(54,'out',1609761600.221,1,'sam@example.org','The Windy Gazette no. 2: Cup','failed','[]','[]','[]','[{"at":"2021-01-04T12:00:00.256000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

TIM CLENCHEDBUM TOO STRONG FOR VENUS WINDY

Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).
      After 2 earlier rallies:
      Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
        [K J]=20, Tim cannot return it. 2-1 to Venus Windy.
      Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
        [Q 8]=18, Venus cannot return it. 2-2 all square.
      Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, Tim cannot
        return it. 3-2 to Venus Windy.
      Venus [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
        [K 10]=20, Tim [A K]=21, Venus cannot return it. 3-3 all square.
      Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
        [A K]=21, Tim cannot return it. 4-3 to Venus Windy.
      Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
        Venus [A Q]=21, Tim cannot return it. 5-3 to Venus Windy.
      Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
        [A 10]=21, Venus cannot return it. 5-4 to Venus Windy.
      Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, Venus cannot
        return it. 5-5 all square.
      Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
        [K Q]=20, Tim cannot return it. 6-5 to Venus Windy.
      Tim [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
        [K Q]=20, Venus cannot return it. 6-6 all square.
      Tim [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim [10 10]=20,
        Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
        Tim [A Q]=21, Venus cannot return it. Game, set and match, Tim
        Clenchedbum.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Tim Clenchedbum (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(55,'out',1609761600.258,2,'pete@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.258000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

TIM CLENCHEDBUM TOO STRONG FOR VENUS WINDY

Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).
      After 2 earlier rallies:
      Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
        [K J]=20, Tim cannot return it. 2-1 to Venus Windy.
      Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
        [Q 8]=18, Venus cannot return it. 2-2 all square.
      Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, Tim cannot
        return it. 3-2 to Venus Windy.
      Venus [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
        [K 10]=20, Tim [A K]=21, Venus cannot return it. 3-3 all square.
      Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
        [A K]=21, Tim cannot return it. 4-3 to Venus Windy.
      Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
        Venus [A Q]=21, Tim cannot return it. 5-3 to Venus Windy.
      Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
        [A 10]=21, Venus cannot return it. 5-4 to Venus Windy.
      Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, Venus cannot
        return it. 5-5 all square.
      Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
        [K Q]=20, Tim cannot return it. 6-5 to Venus Windy.
      Tim [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
        [K Q]=20, Venus cannot return it. 6-6 all square.
      Tim [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim [10 10]=20,
        Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
        Tim [A Q]=21, Venus cannot return it. Game, set and match, Tim
        Clenchedbum.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Tim Clenchedbum (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(56,'out',1609761600.261,3,'tim@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.261000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

TIM CLENCHEDBUM TOO STRONG FOR VENUS WINDY

Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).
      After 2 earlier rallies:
      Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
        [K J]=20, Tim cannot return it. 2-1 to Venus Windy.
      Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
        [Q 8]=18, Venus cannot return it. 2-2 all square.
      Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, Tim cannot
        return it. 3-2 to Venus Windy.
      Venus [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
        [K 10]=20, Tim [A K]=21, Venus cannot return it. 3-3 all square.
      Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
        [A K]=21, Tim cannot return it. 4-3 to Venus Windy.
      Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
        Venus [A Q]=21, Tim cannot return it. 5-3 to Venus Windy.
      Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
        [A 10]=21, Venus cannot return it. 5-4 to Venus Windy.
      Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, Venus cannot
        return it. 5-5 all square.
      Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
        [K Q]=20, Tim cannot return it. 6-5 to Venus Windy.
      Tim [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
        [K Q]=20, Venus cannot return it. 6-6 all square.
      Tim [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim [10 10]=20,
        Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
        Tim [A Q]=21, Venus cannot return it. Game, set and match, Tim
        Clenchedbum.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Tim Clenchedbum (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(57,'out',1609761600.264,4,'venus@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.264000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

TIM CLENCHEDBUM TOO STRONG FOR VENUS WINDY

Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).
      After 2 earlier rallies:
      Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
        [K J]=20, Tim cannot return it. 2-1 to Venus Windy.
      Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
        [Q 8]=18, Venus cannot return it. 2-2 all square.
      Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, Tim cannot
        return it. 3-2 to Venus Windy.
      Venus [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
        [K 10]=20, Tim [A K]=21, Venus cannot return it. 3-3 all square.
      Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
        [A K]=21, Tim cannot return it. 4-3 to Venus Windy.
      Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
        Venus [A Q]=21, Tim cannot return it. 5-3 to Venus Windy.
      Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
        [A 10]=21, Venus cannot return it. 5-4 to Venus Windy.
      Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, Venus cannot
        return it. 5-5 all square.
      Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
        [K Q]=20, Tim cannot return it. 6-5 to Venus Windy.
      Tim [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
        [K Q]=20, Venus cannot return it. 6-6 all square.
      Tim [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim [10 10]=20,
        Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
        Tim [A Q]=21, Venus cannot return it. Game, set and match, Tim
        Clenchedbum.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Tim Clenchedbum (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(58,'out',1609761600.267,NULL,'gm@example.org','The Windy Gazette no. 2: Cup','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.267000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #2: Cup
    Wimbledon, 4 January 2021.

TIM CLENCHEDBUM TOO STRONG FOR VENUS WINDY

Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup (#2).

--- THE PLAY -----------------------------------------------------------
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).
      After 2 earlier rallies:
      Venus [3], Tim [5 2]=7, Venus [10 4]=14, Tim [J 5]=15, Venus
        [K J]=20, Tim cannot return it. 2-1 to Venus Windy.
      Tim [3], Venus [5 4]=9, Tim [6 4]=10, Venus [7 7]=14, Tim
        [Q 8]=18, Venus cannot return it. 2-2 all square.
      Tim [2], Venus [6 4]=10, Tim [Q J]=20, Venus [K Q]=20, Tim cannot
        return it. 3-2 to Venus Windy.
      Venus [A]=1, Tim [8], Venus [8 7]=15, Tim [Q 9]=19, Venus
        [K 10]=20, Tim [A K]=21, Venus cannot return it. 3-3 all square.
      Venus [3], Tim [9 2]=11, Venus [7 5]=12, Tim [10 10]=20, Venus
        [A K]=21, Tim cannot return it. 4-3 to Venus Windy.
      Tim [3], Venus [6 3]=9, Tim [6 4]=10, Venus [A]=11, Tim [J 4]=14,
        Venus [A Q]=21, Tim cannot return it. 5-3 to Venus Windy.
      Tim [5], Venus [6 2]=8, Tim [8 7]=15, Venus [8 8]=16, Tim
        [A 10]=21, Venus cannot return it. 5-4 to Venus Windy.
      Venus [2], Tim [5 4]=9, Venus [Q 2]=12, Tim [J J]=20, Venus cannot
        return it. 5-5 all square.
      Venus [6], Tim [5 3]=8, Venus [8 7]=15, Tim [9 7]=16, Venus
        [K Q]=20, Tim cannot return it. 6-5 to Venus Windy.
      Tim [9], Venus [8 4]=12, Tim [9 9]=18, Venus [K J]=20, Tim
        [K Q]=20, Venus cannot return it. 6-6 all square.
      Tim [6], Venus [5 3]=8, Tim [10], Venus [J 6]=16, Tim [10 10]=20,
        Venus cannot return it. 7-6 to Tim Clenchedbum.
      Venus [2], Tim [4], Venus [5 5]=10, Tim [Q 7]=17, Venus [A J]=21,
        Tim [A Q]=21, Venus cannot return it. Game, set and match, Tim
        Clenchedbum.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass v Tim Clenchedbum (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

--- NEXT FIXTURES ------------------------------------------------------
  * The next deadline is Thu 7 Jan 12:00 GMT.

--- WAITING LIST -------------------------------------------------------
Ready to step in: Sam.

~end~
');
INSERT INTO "archive" VALUES(59,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','no order','[1]','[1,3]','[]','[]','[{"text":"set 2: 9 5","findings":[{"read_as":"set 2: 9 5","verdict":"accepted","why":"","harmless":false,"match":1,"seen":9,"request":null}]}]','');
INSERT INTO "archive" VALUES(60,'out',1609761600.292,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.292000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 9 5] returns at strength 11: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(61,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 4)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 10 10","findings":[{"read_as":"set 1: 10 10","verdict":"accepted","why":"","harmless":false,"match":1,"seen":9,"request":null}]},{"text":"set 3: 8 Q","findings":[{"read_as":"set 3: 8 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":9,"request":null}]}]','');
INSERT INTO "archive" VALUES(62,'out',1609761600.295,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.295000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 9 4] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 10 10] returns at strength 20: a good stroke.
  * [set 3: 8 Q] returns at strength 8, with Beans: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
      ~ Venus Windy blows the roof off Centre Court.

  Tim Clenchedbum is to answer a ball of 20 next, holding 4 cards.
  Your hand: [J 7 6 2], with [7] new

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

  The ball is 11: you need 12 or more, or a Volley.
  Your hand: [K 10 9 4], with [9] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [9 4]=13, [10 4]=14, [10 9]=19,
    [K]=11
  An NMR would play [9 4].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
      ~ A crisp little parp from Venus Windy. Beans are taken on board.

  Tim Clenchedbum is to answer a ball of 8 next, holding 5 cards.
  Your hand: [A 9 8 7 3 2 2], with [3 2 7] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(63,'out',1609761600.298,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.298000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like
    [set 3: 8 2] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
      ~ Venus Windy blows the roof off Centre Court.

  The ball is 20: you need 21 or more, or a Volley.
  Your hand: [J J 10 6], with [6] new. Theirs: 4 cards.
  You cannot return it, so you owe nothing here and the set will be
  given up.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

  Venus Windy is to answer a ball of 11 next, holding 4 cards.
  Your hand: [10 8 7 2], with [7] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
      ~ A crisp little parp from Venus Windy. Beans are taken on board.

  The ball is 8: you need 9 or more, or a Volley.
  Your hand: [J J 8 3 2], with [2] new. Theirs: 7 cards.
  Good plays, and the ball each sends: [8 2]=10, [8 3]=11
  An NMR would play [8 2].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(64,'out',1609761600.281,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 5)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.313000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   -   -   -    0 |
  | Venus Windy       -   -   -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
      ~ Venus Windy blows the roof off Centre Court.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
      ~ Like tearing a bedsheet! Fine work from Tim Clenchedbum.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
      ~ A crisp little parp from Venus Windy. Beans are taken on board.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(65,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 1)','no order','[3]','[3]','[]','[]','[{"text":"serve 2 / 4 / 8 4 / min","findings":[{"read_as":"serve 2 / 4 / 8 4 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(66,'out',1609761600.301,2,'pete@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 2)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.301000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 2 / 4 / 8 4 / min] begins with [2], worth 2: a good stroke.
    [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Tim Clenchedbum              0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to return.
  Your hand: [9 9 8 4]
  Plan on file: [4 / 8 4 / min]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(67,'out',1609761600.304,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 2)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.304000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    The ball is with you. Type a plan for the whole point at the top of
    your reply, like [2 2 / 9 2 / 10 2 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Tiebreak |
  | Pete Stinkass (serving)      0         0 |
  | Tim Clenchedbum              0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The ball is 2, and you must beat it.
  Your hand: [10 10 9 2 2]
  Your plays: [2 2]=4, [9]=9, [10]=10, [9 2]=11, [10 2]=12, [10 9]=19,
    [10 10]=20, [pass]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [2 2] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2] -- In play.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(68,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 1)','no order','[3]','[1,3]','[]','[]','[{"text":"2 2 / 9 2 / 10 2 / min","findings":[{"read_as":"2 2 / 9 2 / 10 2 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(69,'out',1609761600.307,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.307000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 5 / 6 / 7 6 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [2 2 / 9 2 / 10 2 / min] begins with [2 2], worth 4: a good stroke.
    [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Pete Stinkass                  0         0 |
  | Tim Clenchedbum (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [J 10 7 6 5]
  Your plays: [flip], [5]=5, [6]=6, [7]=7, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, no-return --
      1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(70,'out',1609761600.31,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.310000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [9 / 9 9 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Pete Stinkass                  0         0 |
  | Tim Clenchedbum (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [K Q Q 9 9]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, no-return --
      1-0 to Tim Clenchedbum.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(71,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 5)','no order','[1]','[1,3]','[]','[]','[{"text":"set 3: 8 3","findings":[{"read_as":"set 3: 8 3","verdict":"accepted","why":"","harmless":false,"match":1,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(72,'out',1609761600.337,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.337000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: 8 3] returns at strength 11: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(73,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 5)','no order','[1]','[1]','[]','[]','[{"text":"set 2: 10 4","findings":[{"read_as":"set 2: 10 4","verdict":"accepted","why":"","harmless":false,"match":1,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(74,'out',1609761600.34,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 6)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.340000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 3 at the top of your reply, like
    [set 3: 9 3] without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 10 4] returns at strength 14: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return
      ~ Not a peep from Tim Clenchedbum.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
      ~ Venus Windy digs deep. The Royal Box is holding its nose.

  Tim Clenchedbum is to answer a ball of 14 next, holding 4 cards.
  Your hand: [K 9 2], with [2] new

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
      ~ Tim Clenchedbum sounds the trouser trumpet.

  The ball is 11: you need 12 or more, or a Volley.
  Your hand: [A 9 8 7 3 2 2], with [3 2 7] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [9 3]=12, [9 3 A]=12, [7 3 2]=12,
    [8 2 2]=12
  An NMR would play [9 3].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(75,'out',1609761600.343,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 6)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.343000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like
    [set 2: 8 7] without the brackets.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return
      ~ Not a peep from Tim Clenchedbum.

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
      ~ Venus Windy digs deep. The Royal Box is holding its nose.

  The ball is 14: you need 15 or more, or a Volley.
  Your hand: [10 8 7 2], with [7] new. Theirs: 3 cards.
  Good plays, and the ball each sends: [8 7]=15, [10 7]=17, [10 8]=18
  An NMR would play [8 7].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
      ~ Tim Clenchedbum sounds the trouser trumpet.

  Venus Windy is to answer a ball of 11 next, holding 7 cards.
  Your hand: [J J 3 2], with [3] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(76,'out',1609761600.326,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 6)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.355000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return
      ~ Not a peep from Tim Clenchedbum.

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
      ~ Venus Windy digs deep. The Royal Box is holding its nose.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
      ~ Tim Clenchedbum sounds the trouser trumpet.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(77,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 3)','no order','[3]','[3]','[]','[]','[{"text":"9 / 9 9 / min","findings":[{"read_as":"9 / 9 9 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":5,"request":null}]}]','');
INSERT INTO "archive" VALUES(78,'out',1609761600.346,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.346000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [9 / 9 9 / min] is on file as your plan for this point. If nothing
    in it returns a ball, you will be asked.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(79,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 3)','no order','[3]','[1,3]','[]','[]','[{"text":"serve 5 / 6 / 7 6 / min","findings":[{"read_as":"serve 5 / 6 / 7 6 / min","verdict":"accepted","why":"","harmless":false,"match":3,"seen":5,"request":null}]}]','');
INSERT INTO "archive" VALUES(80,'out',1609761600.349,3,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.349000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 5 / 6 5 / 7 5 / min] without the brackets.
    Wimbledon against Pete Stinkass, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [serve 5 / 6 / 7 6 / min] begins with [5], worth 5: a good stroke.
    [min] holds until the point ends.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Pete Stinkass                  0         1 |
  | Tim Clenchedbum (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [A 7 6 5 5]
  Your plays: [flip], [5]=5, [6]=6, [7]=7, [play A]=11
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
      Pete [K Q]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(81,'out',1609761600.352,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.352000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [3 / 7 3 / 9 3 / min] without the brackets.
    Wimbledon against Tim Clenchedbum, in Cup.

--- THE SCORE ----------------------------------------------------------
  |                            Games  Tiebreak |
  | Pete Stinkass                  0         1 |
  | Tim Clenchedbum (serving)      0         1 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [A J 9 7 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
      Pete [K Q]=20, no-return -- 1-1 all square.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(82,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 6)','no order','[1]','[1,3]','[]','[]','[{"text":"set 2: 10 7","findings":[{"read_as":"set 2: 10 7","verdict":"accepted","why":"","harmless":false,"match":1,"seen":15,"request":null}]}]','');
INSERT INTO "archive" VALUES(83,'out',1609761600.379,3,'tim@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 6)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.379000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 10 7] returns at strength 17: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(84,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 6)','no order','[1]','[1]','[]','[]','[{"text":"set 3: 9 3 A","findings":[{"read_as":"set 3: 9 3 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":15,"request":null}]}]','');
INSERT INTO "archive" VALUES(85,'out',1609761600.382,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 7)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.382000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: K]
    without the brackets.
    Fart Tennis against Tim Clenchedbum, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 3: 9 3 A] returns at strength 12, Aced: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave.

  The ball is 17: you need 18 or more, or a Volley.
  Your hand: [K 9 2], with [2] new. Theirs: 3 cards.
  Good plays, and the ball each sends: [K]=17
  An NMR would play [K].

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
      ~ Venus Windy rattles the umpire''s teacup. It clings, too.

  Tim Clenchedbum is to answer a ball of 12 next, holding 4 cards.
  Your hand: [K 8 7 2 2], with [K] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(86,'out',1609761600.385,3,'tim@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 1, turn 7)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.385000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave.

  Venus Windy is to answer a ball of 17 next, holding 3 cards.
  Your hand: [8 8 2], with [8] new

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
      ~ Venus Windy rattles the umpire''s teacup. It clings, too.

  The ball is 12 and Aced: you need 16 or more, and cannot Volley.
  Your hand: [J J 3 2], with [3] new. Theirs: 5 cards.
  You cannot return it, so you owe nothing here and the set will be
  given up.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(87,'out',1609761600.368,1,'sam@example.org','Latest: Fart Tennis Tim Clenchedbum v Venus Windy (match 1, turn 7)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.397000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** Tim Clenchedbum v Venus Windy
    You are watching this match. To stop, reply [unwatch 1].

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   -    0 |
  | Venus Windy       W   -   -    1 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

--- SET 2 -------------------------------------------------- in play ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
      ~ A thunderclap from Tim Clenchedbum. The pigeons leave.

--- SET 3 -------------------------------------------------- in play ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
      ~ Venus Windy rattles the umpire''s teacup. It clings, too.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(88,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 4)','no order','[3]','[3]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(89,'out',1609761600.388,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Wimbledon v Tim Clenchedbum (match 3, turn 4)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.388000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Wimbledon against Tim Clenchedbum, in Cup.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(90,'in',1609761600.0,3,'tim@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Pete Stinkass (match 3, turn 4)','no order','[3]','[1,3]','[]','[]','[{"text":"tactics shed","findings":[{"read_as":"tactics shed","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]},{"text":"wake each game","findings":[{"read_as":"wake each game","verdict":"accepted","why":"","harmless":false,"match":3,"seen":12,"request":null}]}]','');
INSERT INTO "archive" VALUES(91,'out',1609761600.391,3,'tim@example.org','You lost: Wimbledon v Pete Stinkass (match 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.391000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** The match goes to Pete Stinkass.
    Pete Stinkass v Tim Clenchedbum: 7-4 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [tactics shed] is noted. The umpire plays to shed your low cards.
  * [wake each game] is noted. The umpire asks you at the start of each
    game.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Pete Stinkass        7     1 |
  | Tim Clenchedbum      4     0 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, no-return --
      2-1 to Pete Stinkass.

  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
      [A 6]=17, no-return -- 3-1 to Pete Stinkass.
    * Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
      [A Q]=21, no-return -- 3-2 to Pete Stinkass.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
      [A K]=21, no-return -- 4-2 to Pete Stinkass.
    * Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
      [K J]=20, no-return -- 4-3 to Pete Stinkass.

  Tiebreak, game #1, Pete Stinkass serving
    * Pete flips [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
      [K Q]=20, no-return -- 5-3 to Pete Stinkass.
    * Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18,
      no-return -- 6-3 to Pete Stinkass.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
      no-return -- 6-4 to Pete Stinkass.
    * Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
      [Q J]=20, no-return -- Game, set and match, Pete Stinkass.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Pete Stinkass         7      1     0    21 |
  | Tim Clenchedbum       4      0     0    21 |

  Pete Stinkass held []
  Tim Clenchedbum held [K]

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-3.yaml] and compare the hash with the one in
  your first report.
  Seed:
    5bc356ade3eed2074ccef6d6be93db0d558ec1a8a53b9083e1144e21d9d22691
  Its hash:
    0d4b195a44d33484c1084b75b0bbb3156de2c18e3a6068525667d7f55d919a90
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(92,'out',1609761600.394,2,'pete@example.org','You won: Wimbledon v Tim Clenchedbum (match 3)','sent','[3]','[3]','[]','[{"at":"2021-01-04T12:00:00.394000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 3, turn 4

*** You win!
    Pete Stinkass v Tim Clenchedbum: 7-4 at the finish.

--- THE SCORE ----------------------------------------------------------
  |                  Set#1  Sets |
  | Pete Stinkass        7     1 |
  | Tim Clenchedbum      4     0 |

--- THE RALLIES --------------------------------------------------------
  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, no-return --
      2-1 to Pete Stinkass.

  Tiebreak, game #1, Pete Stinkass serving
    * Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
      [A 6]=17, no-return -- 3-1 to Pete Stinkass.
    * Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
      [A Q]=21, no-return -- 3-2 to Pete Stinkass.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
      [A K]=21, no-return -- 4-2 to Pete Stinkass.
    * Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
      [K J]=20, no-return -- 4-3 to Pete Stinkass.

  Tiebreak, game #1, Pete Stinkass serving
    * Pete flips [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
      [K Q]=20, no-return -- 5-3 to Pete Stinkass.
    * Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18,
      no-return -- 6-3 to Pete Stinkass.

  Tiebreak, game #1, Tim Clenchedbum serving
    * Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
      no-return -- 6-4 to Pete Stinkass.
    * Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
      [Q J]=20, no-return -- Game, set and match, Pete Stinkass.

--- STATISTICS ---------------------------------------------------------
  |                  Points  Games  Aces  Best |
  | Pete Stinkass         7      1     0    21 |
  | Tim Clenchedbum       4      0     0    21 |

  Pete Stinkass held []
  Tim Clenchedbum held [K]

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-3.yaml] and compare the hash with the one in
  your first report.
  Seed:
    5bc356ade3eed2074ccef6d6be93db0d558ec1a8a53b9083e1144e21d9d22691
  Its hash:
    0d4b195a44d33484c1084b75b0bbb3156de2c18e3a6068525667d7f55d919a90
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(93,'out',1609761600.37,1,'sam@example.org','The Windy Gazette no. 3: Cup, won by Pete Stinkass','failed','[]','[]','[]','[{"at":"2021-01-04T12:00:00.399000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #3: Cup
    Wimbledon, 4 January 2021.
    The season is over. All hail the champion, Pete Stinkass!

THE TITLE GOES TO PETE STINKASS

Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup (#3).

--- THE PLAY -----------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).
      Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, Pete cannot
        return it. 1-0 to Tim Clenchedbum.
      Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
        Pete [K Q]=20, Tim cannot return it. 1-1 all square.
      Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, Tim cannot
        return it. 2-1 to Pete Stinkass.
      Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
        [A 6]=17, Tim cannot return it. 3-1 to Pete Stinkass.
      Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
        [A Q]=21, Pete cannot return it. 3-2 to Pete Stinkass.
      Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
        [A K]=21, Tim cannot return it. 4-2 to Pete Stinkass.
      Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
        [K J]=20, Pete cannot return it. 4-3 to Pete Stinkass.
      Pete [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
        [K Q]=20, Tim cannot return it. 5-3 to Pete Stinkass.
      Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18, Tim
        cannot return it. 6-3 to Pete Stinkass.
      Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
        Pete cannot return it. 6-4 to Pete Stinkass.
      Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
        [Q J]=20, Tim cannot return it. Game, set and match, Pete
        Stinkass.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with
    1 other (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(94,'out',1609761600.401,2,'pete@example.org','The Windy Gazette no. 3: Cup, won by Pete Stinkass','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.401000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #3: Cup
    Wimbledon, 4 January 2021.
    The season is over. All hail the champion, Pete Stinkass!

THE TITLE GOES TO PETE STINKASS

Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup (#3).

--- THE PLAY -----------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).
      Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, Pete cannot
        return it. 1-0 to Tim Clenchedbum.
      Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
        Pete [K Q]=20, Tim cannot return it. 1-1 all square.
      Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, Tim cannot
        return it. 2-1 to Pete Stinkass.
      Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
        [A 6]=17, Tim cannot return it. 3-1 to Pete Stinkass.
      Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
        [A Q]=21, Pete cannot return it. 3-2 to Pete Stinkass.
      Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
        [A K]=21, Tim cannot return it. 4-2 to Pete Stinkass.
      Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
        [K J]=20, Pete cannot return it. 4-3 to Pete Stinkass.
      Pete [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
        [K Q]=20, Tim cannot return it. 5-3 to Pete Stinkass.
      Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18, Tim
        cannot return it. 6-3 to Pete Stinkass.
      Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
        Pete cannot return it. 6-4 to Pete Stinkass.
      Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
        [Q J]=20, Tim cannot return it. Game, set and match, Pete
        Stinkass.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with
    1 other (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(95,'out',1609761600.404,3,'tim@example.org','The Windy Gazette no. 3: Cup, won by Pete Stinkass','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.404000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #3: Cup
    Wimbledon, 4 January 2021.
    The season is over. All hail the champion, Pete Stinkass!

THE TITLE GOES TO PETE STINKASS

Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup (#3).

--- THE PLAY -----------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).
      Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, Pete cannot
        return it. 1-0 to Tim Clenchedbum.
      Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
        Pete [K Q]=20, Tim cannot return it. 1-1 all square.
      Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, Tim cannot
        return it. 2-1 to Pete Stinkass.
      Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
        [A 6]=17, Tim cannot return it. 3-1 to Pete Stinkass.
      Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
        [A Q]=21, Pete cannot return it. 3-2 to Pete Stinkass.
      Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
        [A K]=21, Tim cannot return it. 4-2 to Pete Stinkass.
      Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
        [K J]=20, Pete cannot return it. 4-3 to Pete Stinkass.
      Pete [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
        [K Q]=20, Tim cannot return it. 5-3 to Pete Stinkass.
      Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18, Tim
        cannot return it. 6-3 to Pete Stinkass.
      Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
        Pete cannot return it. 6-4 to Pete Stinkass.
      Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
        [Q J]=20, Tim cannot return it. Game, set and match, Pete
        Stinkass.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with
    1 other (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(96,'out',1609761600.407,4,'venus@example.org','The Windy Gazette no. 3: Cup, won by Pete Stinkass','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.407000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #3: Cup
    Wimbledon, 4 January 2021.
    The season is over. All hail the champion, Pete Stinkass!

THE TITLE GOES TO PETE STINKASS

Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup (#3).

--- THE PLAY -----------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).
      Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, Pete cannot
        return it. 1-0 to Tim Clenchedbum.
      Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
        Pete [K Q]=20, Tim cannot return it. 1-1 all square.
      Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, Tim cannot
        return it. 2-1 to Pete Stinkass.
      Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
        [A 6]=17, Tim cannot return it. 3-1 to Pete Stinkass.
      Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
        [A Q]=21, Pete cannot return it. 3-2 to Pete Stinkass.
      Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
        [A K]=21, Tim cannot return it. 4-2 to Pete Stinkass.
      Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
        [K J]=20, Pete cannot return it. 4-3 to Pete Stinkass.
      Pete [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
        [K Q]=20, Tim cannot return it. 5-3 to Pete Stinkass.
      Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18, Tim
        cannot return it. 6-3 to Pete Stinkass.
      Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
        Pete cannot return it. 6-4 to Pete Stinkass.
      Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
        [Q J]=20, Tim cannot return it. Game, set and match, Pete
        Stinkass.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with
    1 other (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(97,'out',1609761600.41,NULL,'gm@example.org','The Windy Gazette no. 3: Cup, won by Pete Stinkass','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.410000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #3: Cup
    Wimbledon, 4 January 2021.
    The season is over. All hail the champion, Pete Stinkass!

THE TITLE GOES TO PETE STINKASS

Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup (#3).

--- THE PLAY -----------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).
      Pete [2], Tim [2 2]=4, Pete [8 4]=12, Tim [10 9]=19, Pete cannot
        return it. 1-0 to Tim Clenchedbum.
      Tim [5], Pete [9], Tim [7 6]=13, Pete [Q 9]=19, Tim [J 10]=20,
        Pete [K Q]=20, Tim cannot return it. 1-1 all square.
      Tim [5], Pete [7 3]=10, Tim [6 5]=11, Pete [J 9]=19, Tim cannot
        return it. 2-1 to Pete Stinkass.
      Pete [2], Tim [6 4]=10, Pete [J 3]=13, Tim [8 7]=15, Pete
        [A 6]=17, Tim cannot return it. 3-1 to Pete Stinkass.
      Pete [3], Tim [4], Pete [10], Tim [A]=11, Pete [Q 10]=20, Tim
        [A Q]=21, Pete cannot return it. 3-2 to Pete Stinkass.
      Tim [3], Pete [5], Tim [8 4]=12, Pete [8 7]=15, Tim [K J]=20, Pete
        [A K]=21, Tim cannot return it. 4-2 to Pete Stinkass.
      Tim [4], Pete [9 3]=12, Tim [10 9]=19, Pete [Q 9]=19, Tim
        [K J]=20, Pete cannot return it. 4-3 to Pete Stinkass.
      Pete [A]=1, Tim [6 5]=11, Pete [Q J]=20, Tim [K J]=20, Pete
        [K Q]=20, Tim cannot return it. 5-3 to Pete Stinkass.
      Pete [2], Tim [4 3]=7, Pete [10], Tim [6 5]=11, Pete [A 7]=18, Tim
        cannot return it. 6-3 to Pete Stinkass.
      Tim [2], Pete [3 2]=5, Tim [6 4]=10, Pete [A 3]=14, Tim [10 7]=17,
        Pete cannot return it. 6-4 to Pete Stinkass.
      Tim [6], Pete [5 2]=7, Tim [8], Pete [A]=11, Tim [8 7]=15, Pete
        [Q J]=20, Tim cannot return it. Game, set and match, Pete
        Stinkass.
      | Necks are aching after a rally of 6.

--- SEMI-FINALS --------------------------------------------------------
  * Pete Stinkass has a bye.
  * Tim Clenchedbum beat Venus Windy 8-6 (#2).

--- FINAL --------------------------------------------------------------
  * Pete Stinkass beat Tim Clenchedbum 7-4 (#3).

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with
    1 other (#2).
  * Hardest stroke: 21, by Tim Clenchedbum (#2).

~end~
');
INSERT INTO "archive" VALUES(98,'in',1609761600.0,4,'venus@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Tim Clenchedbum (match 1, turn 7)','no order','[1]','[1]','[]','[]','[{"text":"set 2: K","findings":[{"read_as":"set 2: K","verdict":"accepted","why":"","harmless":false,"match":1,"seen":17,"request":null}]}]','');
INSERT INTO "archive" VALUES(99,'out',1609761600.429,4,'venus@example.org','You won: Fart Tennis v Tim Clenchedbum (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.429000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** You win!
    Tim Clenchedbum v Venus Windy: 0-2 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: K] Volleys at strength 17: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   L    0 |
  | Venus Windy       W   -   W    2 |

--- SET 1 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

  Tim Clenchedbum held [J J 10 6]
  Venus Windy held [J 7 6 2]

--- SET 2 ----------------------------------------------- unfinished ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
  Venus Windy      [K]          =17, Volley
      ~ Whoever smelt it, dealt it, says Venus Windy, and Volleys.

  Tim Clenchedbum held [8 8 2]
  Venus Windy held [Q 9 2]

--- SET 3 ----------------------------------------------- won by you ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
  Tim Clenchedbum               no return
      ~ Tim Clenchedbum has nothing left in the tank.

  Tim Clenchedbum held [J J 3 2]
  Venus Windy held [K 8 7 2 2]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     8    17      1     0        1    0 |
  | Venus Windy         9    20      3     2        1    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    43de60665ad638257c52c5a499e5c22c454695642b794488a79a8241cb6b0707
  Its hash:
    4fb1f6ebffa88ef4991d0ac6b24665a977c6969a2a0f286318ea0840ed887d14
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(100,'out',1609761600.432,3,'tim@example.org','You lost: Fart Tennis v Venus Windy (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.432000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** The match goes to Venus Windy.
    Tim Clenchedbum v Venus Windy: 0-2 at the finish.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   L    0 |
  | Venus Windy       W   -   W    2 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

  Tim Clenchedbum held [J J 10 6]
  Venus Windy held [J 7 6 2]

--- SET 2 ----------------------------------------------- unfinished ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
  Venus Windy      [K]          =17, Volley
      ~ Whoever smelt it, dealt it, says Venus Windy, and Volleys.

  Tim Clenchedbum held [8 8 2]
  Venus Windy held [Q 9 2]

--- SET 3 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
  Tim Clenchedbum               no return
      ~ Tim Clenchedbum has nothing left in the tank.

  Tim Clenchedbum held [J J 3 2]
  Venus Windy held [K 8 7 2 2]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     8    17      1     0        1    0 |
  | Venus Windy         9    20      3     2        1    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    43de60665ad638257c52c5a499e5c22c454695642b794488a79a8241cb6b0707
  Its hash:
    4fb1f6ebffa88ef4991d0ac6b24665a977c6969a2a0f286318ea0840ed887d14
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(101,'out',1609761600.42,1,'sam@example.org','Result: Fart Tennis Tim Clenchedbum v Venus Windy (match 1)','failed','[1]','[]','[]','[{"at":"2021-01-04T12:00:00.441000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** The match goes to Venus Windy.
    Tim Clenchedbum v Venus Windy: 0-2 at the finish.

--- THE SCORE ----------------------------------------------------------
  | Sets             #1  #2  #3  won |
  | Tim Clenchedbum   L   -   L    0 |
  | Venus Windy       W   -   W    2 |

--- SET 1 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [4 Q]        =4
  Venus Windy      [9]          =9
  Tim Clenchedbum  [5 4 4]      =13
  Venus Windy      [10 10]      =20
  Tim Clenchedbum               no return

  Tim Clenchedbum held [J J 10 6]
  Venus Windy held [J 7 6 2]

--- SET 2 ----------------------------------------------- unfinished ---
  Venus Windy      [3 Q]        =3
  Tim Clenchedbum  [7]          =7
  Venus Windy      [6 3 A]      =9, Aced
  Tim Clenchedbum  [9 5]        =11
  Venus Windy      [10 4]       =14
  Tim Clenchedbum  [10 7]       =17
  Venus Windy      [K]          =17, Volley
      ~ Whoever smelt it, dealt it, says Venus Windy, and Volleys.

  Tim Clenchedbum held [8 8 2]
  Venus Windy held [Q 9 2]

--- SET 3 --------------------------------------- won by Venus Windy ---
  Tim Clenchedbum  [5]          =5
  Venus Windy      [7 Q]        =7
  Tim Clenchedbum  [K]          =7, Volley
  Venus Windy      [8 Q]        =8
  Tim Clenchedbum  [8 3]        =11
  Venus Windy      [9 3 A]      =12, Aced
  Tim Clenchedbum               no return
      ~ Tim Clenchedbum has nothing left in the tank.

  Tim Clenchedbum held [J J 3 2]
  Venus Windy held [K 8 7 2 2]

--- STATISTICS ---------------------------------------------------------
  |                  Hits  Best  Beans  Aces  Volleys  NMR |
  | Tim Clenchedbum     8    17      1     0        1    0 |
  | Venus Windy         9    20      3     2        1    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    43de60665ad638257c52c5a499e5c22c454695642b794488a79a8241cb6b0707
  Its hash:
    4fb1f6ebffa88ef4991d0ac6b24665a977c6969a2a0f286318ea0840ed887d14
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(102,'out',1609761600.435,4,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Pete Stinkass (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.435000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type one line for each of sets 1 and 3 at the top of your reply,
    like [set 1: 5] without the brackets.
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
  Your hand: [K J 10 7 5]. Theirs: 5 cards.
  Good plays, and the ball each sends: [5]=5, [7]=7, [10]=10
  An NMR would play [5].

--- SET 2 -------------------------------------------------- in play ---
  Pete Stinkass is to serve, holding 5 cards.
  Your hand: [A J 10 10 4]

--- SET 3 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [10 10 6 5 4]. Theirs: 5 cards.
  Good plays, and the ball each sends: [4]=4, [5]=5, [6]=6
  An NMR would play [4].

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    9414ba53094337091d8ae6b2993ee97c023481b23de2e468e39ba2d37871a15a
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(103,'out',1609761600.438,2,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.438000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 2 at the top of your reply, like [set 2: 3]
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
  Your hand: [A 6 6 4 3]

--- SET 2 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [A J 4 4 3]. Theirs: 5 cards.
  Good plays, and the ball each sends: [3]=3, [3 A]=3, [4]=4
  An NMR would play [3].

--- SET 3 -------------------------------------------------- in play ---
  Venus Windy is to serve, holding 5 cards.
  Your hand: [9 8 6 5 3]

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    9414ba53094337091d8ae6b2993ee97c023481b23de2e468e39ba2d37871a15a
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(104,'out',1609761600.42,1,'sam@example.org','The Windy Gazette no. 1: Winter League','failed','[]','[]','[]','[{"at":"2021-01-04T12:00:00.443000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: VENUS WINDY

Venus Windy now heads the table, 2 points clear.

  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
      Set #1: Tim [4 Q]=4, Venus [9], Tim [5 4 4]=13, Venus [10 10]=20,
        Tim cannot return it. Won by Venus Windy.
      Set #2: Venus [3 Q]=3, Tim [7], Venus [6 3 A]=9, Tim [9 5]=11,
        Venus [10 4]=14, Tim [10 7]=17, Venus [K]=17.
      Set #3: Tim [5], Venus [7 Q]=7, Tim [K]=7, Venus [8 Q]=8, Tim
        [8 3]=11, Venus [9 3 A]=12, Tim cannot return it. Won by Venus
        Windy.
      | Venus Windy blows the roof off Centre Court. Tim Clenchedbum was
      | left holding four Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Venus Windy      1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Tim Clenchedbum  1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 20, by Venus Windy (#1).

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
INSERT INTO "archive" VALUES(105,'out',1609761600.445,2,'pete@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.445000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: VENUS WINDY

Venus Windy now heads the table, 2 points clear.

  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
      Set #1: Tim [4 Q]=4, Venus [9], Tim [5 4 4]=13, Venus [10 10]=20,
        Tim cannot return it. Won by Venus Windy.
      Set #2: Venus [3 Q]=3, Tim [7], Venus [6 3 A]=9, Tim [9 5]=11,
        Venus [10 4]=14, Tim [10 7]=17, Venus [K]=17.
      Set #3: Tim [5], Venus [7 Q]=7, Tim [K]=7, Venus [8 Q]=8, Tim
        [8 3]=11, Venus [9 3 A]=12, Tim cannot return it. Won by Venus
        Windy.
      | Venus Windy blows the roof off Centre Court. Tim Clenchedbum was
      | left holding four Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Venus Windy      1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Tim Clenchedbum  1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 20, by Venus Windy (#1).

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
INSERT INTO "archive" VALUES(106,'out',1609761600.448,3,'tim@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.448000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: VENUS WINDY

Venus Windy now heads the table, 2 points clear.

  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
      Set #1: Tim [4 Q]=4, Venus [9], Tim [5 4 4]=13, Venus [10 10]=20,
        Tim cannot return it. Won by Venus Windy.
      Set #2: Venus [3 Q]=3, Tim [7], Venus [6 3 A]=9, Tim [9 5]=11,
        Venus [10 4]=14, Tim [10 7]=17, Venus [K]=17.
      Set #3: Tim [5], Venus [7 Q]=7, Tim [K]=7, Venus [8 Q]=8, Tim
        [8 3]=11, Venus [9 3 A]=12, Tim cannot return it. Won by Venus
        Windy.
      | Venus Windy blows the roof off Centre Court. Tim Clenchedbum was
      | left holding four Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Venus Windy      1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Tim Clenchedbum  1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 20, by Venus Windy (#1).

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
INSERT INTO "archive" VALUES(107,'out',1609761600.451,4,'venus@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.451000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: VENUS WINDY

Venus Windy now heads the table, 2 points clear.

  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
      Set #1: Tim [4 Q]=4, Venus [9], Tim [5 4 4]=13, Venus [10 10]=20,
        Tim cannot return it. Won by Venus Windy.
      Set #2: Venus [3 Q]=3, Tim [7], Venus [6 3 A]=9, Tim [9 5]=11,
        Venus [10 4]=14, Tim [10 7]=17, Venus [K]=17.
      Set #3: Tim [5], Venus [7 Q]=7, Tim [K]=7, Venus [8 Q]=8, Tim
        [8 3]=11, Venus [9 3 A]=12, Tim cannot return it. Won by Venus
        Windy.
      | Venus Windy blows the roof off Centre Court. Tim Clenchedbum was
      | left holding four Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Venus Windy      1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Tim Clenchedbum  1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 20, by Venus Windy (#1).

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
INSERT INTO "archive" VALUES(108,'out',1609761600.454,NULL,'gm@example.org','The Windy Gazette no. 1: Winter League','sent','[]','[]','[]','[{"at":"2021-01-04T12:00:00.454000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ======================================= the zine

*** Issue #1: Winter League
    Fart Tennis, 4 January 2021.

A NEW NAME AT THE TOP: VENUS WINDY

Venus Windy now heads the table, 2 points clear.

  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
  * Winter League is under way, with 3 entrants and 1 match on court.

--- THE PLAY -----------------------------------------------------------
  * Venus Windy beat Tim Clenchedbum 2-0 (#1).
      Set #1: Tim [4 Q]=4, Venus [9], Tim [5 4 4]=13, Venus [10 10]=20,
        Tim cannot return it. Won by Venus Windy.
      Set #2: Venus [3 Q]=3, Tim [7], Venus [6 3 A]=9, Tim [9 5]=11,
        Venus [10 4]=14, Tim [10 7]=17, Venus [K]=17.
      Set #3: Tim [5], Venus [7 Q]=7, Tim [K]=7, Venus [8 Q]=8, Tim
        [8 3]=11, Venus [9 3 A]=12, Tim cannot return it. Won by Venus
        Windy.
      | Venus Windy blows the roof off Centre Court. Tim Clenchedbum was
      | left holding four Jacks.

--- THE STANDINGS ------------------------------------------------------
  | #  Player           P  W  Sets  NMR  Pts  Form |
  | 1  Venus Windy      1  1   2-0    0    2     W |
  | 2  Pete Stinkass    0  0   0-0    0    0     - |
  | 3  Tim Clenchedbum  1  0   0-2    0    0     L |

--- THE SEASON''S RECORDS -----------------------------------------------
  * Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy (#1).
  * Hardest stroke: 20, by Venus Windy (#1).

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
INSERT INTO "archive" VALUES(109,'in',1609761600.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','no order','[4]','[4]','[]','[]','[{"text":"set 2: 3 A","findings":[{"read_as":"set 2: 3 A","verdict":"accepted","why":"","harmless":false,"match":4,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(110,'out',1609761600.473,2,'pete@example.org','Orders in, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Venus Windy (match 4, turn 1)','sent','[4]','[4]','[]','[{"at":"2021-01-04T12:00:00.473000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 4, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Venus Windy, in Winter League.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 2: 3 A] serves at strength 3, Aced: a good stroke.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(111,'out',1609761600.492,7,'martina@example.org','Your turn by Mon 4 Jan 13:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.492000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Mon 4 Jan 13:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 3 / 6 / 8 6 / min] without the brackets.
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
  Your hand: [Q J 8 6 3]
  Your plays: [flip], [3]=3, [6]=6, [8]=8
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    7594c6d78caae54734a1da0e2199da1fc7ad189468cd3529f47da053b23d2436
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(112,'out',1609761600.495,6,'bjorn@example.org','Your turn by Mon 4 Jan 13:00 GMT: Wimbledon v Martina (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.495000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Mon 4 Jan 13:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 / 9 5 / min] without the brackets.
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
  Your hand: [A K J 9 5]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    7594c6d78caae54734a1da0e2199da1fc7ad189468cd3529f47da053b23d2436
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(113,'out',1609765200.493,7,'martina@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','["NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T13:00:00.493000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 2 / 5 2 / 4 4 / 5 4 / 10 2 / min] without the
    brackets.
    Wimbledon against Bjorn Bottomburp.

NMR! No orders came from you for turn 1 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Martina                         0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [10 5 4 4 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [3], Bjorn [5], Martina [6], Bjorn [9], Martina
      [8 3]=11, Bjorn [K J]=20, no-return (NMR! Martina, Bjorn) --
      Love-fifteen.
    * Martina flips [7], Bjorn [A]=11, Martina [J 2]=12, Bjorn [Q 2]=12,
      Martina [Q 4]=14, Bjorn [K 4]=14, no-return (NMR! Martina, Bjorn)
      -- Love-thirty.
    * Martina flips [8], Bjorn [10], Martina [A]=11, Bjorn [7 5]=12,
      Martina [9 4]=13, Bjorn [A 3]=14, Martina [K 6]=16, no-return
      (NMR! Martina, Bjorn) -- Fifteen-thirty.
    * Martina flips [Q]=10, Bjorn [6 5]=11, Martina [10 3]=13, Bjorn
      [J 5]=15, Martina [K J]=20, no-return (NMR! Martina, Bjorn) --
      Thirty-all.
    * Martina flips [4], Bjorn [7], Martina [10], Bjorn [8 7]=15,
      Martina [A 10]=21, no-return (NMR! Martina, Bjorn) --
      Forty-thirty.
    * Martina flips [5], Bjorn [9], Martina [8 2]=10, Bjorn [A]=11,
      Martina [Q 2]=12, Bjorn [9 5]=14, no-return (NMR! Martina, Bjorn)
      -- Deuce.
    * Martina flips [8], Bjorn [7 3]=10, no-return (NMR! Martina, Bjorn)
      -- Advantage Bjorn Bottomburp.
    * Martina flips [A]=1, Bjorn [8], Martina [6 3]=9, Bjorn [10],
      no-return (NMR! Martina, Bjorn) -- Game, Bjorn Bottomburp.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(114,'out',1609765200.496,6,'bjorn@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Martina (match 5, turn 2)','sent','[5]','[5]','["NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T13:00:00.496000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [flip / 8 / 10 / 10 8 / min] without the brackets.
    Wimbledon against Martina.

NMR! No orders came from you for turn 1 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Martina                         0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K J 10 8]
  Your plays: [flip], [8]=8, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [3], Bjorn [5], Martina [6], Bjorn [9], Martina
      [8 3]=11, Bjorn [K J]=20, no-return (NMR! Martina, Bjorn) --
      Love-fifteen.
    * Martina flips [7], Bjorn [A]=11, Martina [J 2]=12, Bjorn [Q 2]=12,
      Martina [Q 4]=14, Bjorn [K 4]=14, no-return (NMR! Martina, Bjorn)
      -- Love-thirty.
    * Martina flips [8], Bjorn [10], Martina [A]=11, Bjorn [7 5]=12,
      Martina [9 4]=13, Bjorn [A 3]=14, Martina [K 6]=16, no-return
      (NMR! Martina, Bjorn) -- Fifteen-thirty.
    * Martina flips [Q]=10, Bjorn [6 5]=11, Martina [10 3]=13, Bjorn
      [J 5]=15, Martina [K J]=20, no-return (NMR! Martina, Bjorn) --
      Thirty-all.
    * Martina flips [4], Bjorn [7], Martina [10], Bjorn [8 7]=15,
      Martina [A 10]=21, no-return (NMR! Martina, Bjorn) --
      Forty-thirty.
    * Martina flips [5], Bjorn [9], Martina [8 2]=10, Bjorn [A]=11,
      Martina [Q 2]=12, Bjorn [9 5]=14, no-return (NMR! Martina, Bjorn)
      -- Deuce.
    * Martina flips [8], Bjorn [7 3]=10, no-return (NMR! Martina, Bjorn)
      -- Advantage Bjorn Bottomburp.
    * Martina flips [A]=1, Bjorn [8], Martina [6 3]=9, Bjorn [10],
      no-return (NMR! Martina, Bjorn) -- Game, Bjorn Bottomburp.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(115,'out',1609765200.519,7,'martina@example.org','Your place has changed: The Windy Gazette','sent','[]','[]','["Pete Stinkass has taken over your place in match 5. You are welcome back any time: reply [standby]."]','[{"at":"2021-01-04T13:00:00.519000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

Pete Stinkass has taken over your place in match 5. You are welcome back
any time: reply [standby].

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(116,'out',1609765200.513,2,'pete@example.org','Your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','["Pete Stinkass takes over from Martina."]','[{"at":"2021-01-04T13:00:00.513000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 2 / 5 2 / 4 4 / 5 4 / 10 2 / min] without the
    brackets.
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
  | Pete Stinkass                   0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [10 5 4 4 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #1, Martina serving
    * Martina flips [3], Bjorn [5], Martina [6], Bjorn [9], Martina
      [8 3]=11, Bjorn [K J]=20, no-return (NMR! Martina, Bjorn) --
      Love-fifteen.
    * Martina flips [7], Bjorn [A]=11, Martina [J 2]=12, Bjorn [Q 2]=12,
      Martina [Q 4]=14, Bjorn [K 4]=14, no-return (NMR! Martina, Bjorn)
      -- Love-thirty.
    * Martina flips [8], Bjorn [10], Martina [A]=11, Bjorn [7 5]=12,
      Martina [9 4]=13, Bjorn [A 3]=14, Martina [K 6]=16, no-return
      (NMR! Martina, Bjorn) -- Fifteen-thirty.
    * Martina flips [Q]=10, Bjorn [6 5]=11, Martina [10 3]=13, Bjorn
      [J 5]=15, Martina [K J]=20, no-return (NMR! Martina, Bjorn) --
      Thirty-all.
    * Martina flips [4], Bjorn [7], Martina [10], Bjorn [8 7]=15,
      Martina [A 10]=21, no-return (NMR! Martina, Bjorn) --
      Forty-thirty.
    * Martina flips [5], Bjorn [9], Martina [8 2]=10, Bjorn [A]=11,
      Martina [Q 2]=12, Bjorn [9 5]=14, no-return (NMR! Martina, Bjorn)
      -- Deuce.
    * Martina flips [8], Bjorn [7 3]=10, no-return (NMR! Martina, Bjorn)
      -- Advantage Bjorn Bottomburp.
    * Martina flips [A]=1, Bjorn [8], Martina [6 3]=9, Bjorn [10],
      no-return (NMR! Martina, Bjorn) -- Game, Bjorn Bottomburp.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    7594c6d78caae54734a1da0e2199da1fc7ad189468cd3529f47da053b23d2436
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(117,'out',1609765200.516,6,'bjorn@example.org','New deadline: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 2)','sent','[5]','[5]','["Pete Stinkass takes over from Martina."]','[{"at":"2021-01-04T13:00:00.516000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [flip / 8 / 10 / 10 8 / min] without the brackets.
    Wimbledon against Pete Stinkass.

Pete Stinkass takes over from Martina.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K J 10 8]
  Your plays: [flip], [8]=8, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(118,'out',1609767600.515,2,'pete@example.org','Reminder: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 2)','sent','[5]','[5]','[]','[{"at":"2021-01-04T13:40:00.515000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Reminder: your turn. Reply by Mon 4 Jan 14:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 2 / 5 2 / 4 4 / 5 4 / 10 2 / min] without the
    brackets.
    Wimbledon against Bjorn Bottomburp.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [10 5 4 4 2]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(119,'out',1609767600.518,6,'bjorn@example.org','Reminder: your turn by Mon 4 Jan 14:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 2)','sent','[5]','[5]','[]','[{"at":"2021-01-04T13:40:00.518000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 2

*** Reminder: your turn. Reply by Mon 4 Jan 14:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [flip / 8 / 10 / 10 8 / min] without the brackets.
    Wimbledon against Pete Stinkass.

--- THE SCORE ----------------------------------------------------------
  |                             Games  Points |
  | Pete Stinkass                   0       0 |
  | Bjorn Bottomburp (serving)      1       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [K K J 10 8]
  Your plays: [flip], [8]=8, [10]=10
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(120,'out',1609768800.518,2,'pete@example.org','Your turn by Mon 4 Jan 15:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 3)','sent','[5]','[5]','["NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you."]','[{"at":"2021-01-04T14:00:00.518000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 3

*** Your turn. Reply by Mon 4 Jan 15:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 3 / 6 3 / 10 3 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

NMR! No orders came from you for turn 2 in time, so the umpire played
the minimum for you.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Points |
  | Pete Stinkass (serving)      0       0 |
  | Bjorn Bottomburp             2       0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [A 10 6 3 3]
  Your plays: [flip], [3]=3, [6]=6, [10]=10, [play A]=11
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns to the end of
  this game.

--- THE RALLIES --------------------------------------------------------
  Game #2, Bjorn Bottomburp serving
    * Bjorn flips [K]=10, Pete [10 2]=12, Bjorn [10 8]=18, no-return
      (NMR! Bjorn, Pete) -- Fifteen-love.
    * Bjorn flips [A]=1, Pete [4], Bjorn [6], Pete [7], Bjorn [9], Pete
      [6 4]=10, Bjorn [K J]=20, no-return (NMR! Bjorn, Pete) --
      Thirty-love.
    * Bjorn flips [K]=10, Pete [7 5]=12, Bjorn [Q 4]=14, Pete [J 7]=17,
      Bjorn [A K]=21, no-return (NMR! Bjorn, Pete) -- Forty-love.
    * Bjorn flips [J]=10, Pete [Q 2]=12, Bjorn [9 4]=13, no-return (NMR!
      Bjorn, Pete) -- Game, Bjorn Bottomburp.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(121,'out',1609768800.521,6,'bjorn@example.org','Your turn by Mon 4 Jan 15:00 GMT: Wimbledon v Pete Stinkass (match 5, turn 3)','sent','[5]','[5]','["NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","You have missed 2 turns in a row, so your place in match 5 is on offer to a standby. To keep it, just reply by your next deadline, Mon 4 Jan 15:00 GMT."]','[{"at":"2021-01-04T14:00:00.521000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 3

*** Your turn. Reply by Mon 4 Jan 15:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [5 / 7 5 / min] without the brackets.
    Wimbledon against Pete Stinkass.

NMR! No orders came from you for turn 2 in time, so the umpire played
the minimum for you.

You have missed 2 turns in a row, so your place in match 5 is on offer
to a standby. To keep it, just reply by your next deadline, Mon 4 Jan
15:00 GMT.

--- THE SCORE ----------------------------------------------------------
  |                          Games  Points |
  | Pete Stinkass (serving)      0       0 |
  | Bjorn Bottomburp             2       0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [Q Q J 7 5]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns to the end of this game.

--- THE RALLIES --------------------------------------------------------
  Game #2, Bjorn Bottomburp serving
    * Bjorn flips [K]=10, Pete [10 2]=12, Bjorn [10 8]=18, no-return
      (NMR! Bjorn, Pete) -- Fifteen-love.
    * Bjorn flips [A]=1, Pete [4], Bjorn [6], Pete [7], Bjorn [9], Pete
      [6 4]=10, Bjorn [K J]=20, no-return (NMR! Bjorn, Pete) --
      Thirty-love.
    * Bjorn flips [K]=10, Pete [7 5]=12, Bjorn [Q 4]=14, Pete [J 7]=17,
      Bjorn [A K]=21, no-return (NMR! Bjorn, Pete) -- Forty-love.
    * Bjorn flips [J]=10, Pete [Q 2]=12, Bjorn [9 4]=13, no-return (NMR!
      Bjorn, Pete) -- Game, Bjorn Bottomburp.

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(122,'out',1609768800.505,1,'sam@example.org','A standby is wanted: The Windy Gazette','failed','[]','[]','[]','[{"at":"2021-01-04T14:00:00.524000Z","what":"failed: 550 5.1.1 Gone"}]','[]','~pbm~ THE WINDY GAZETTE ================================================

*** Bjorn Bottomburp has stopped writing. Will you take over their place
    in a match of Wimbledon?
    Reply [accept] or [decline], without the brackets, by Thu 7 Jan
    14:00 GMT.

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(123,'out',1609768800.515,NULL,'gm@example.org','Something needs the GM: The Windy Gazette','sent','[]','[]','[]','[{"at":"2021-01-04T14:00:00.515000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ the GM''s digest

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
INSERT INTO "archive" VALUES(124,'out',1609768800.54,2,'pete@example.org','Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','sent','[6]','[6]','[]','[{"at":"2021-01-04T14:00:00.540000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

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
    823befac4b462b52e44d730bd463412ba8803c39ec5c3423841567c88b7a0c18
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(125,'out',1609768800.543,3,'tim@example.org','Nothing owed, next turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Pete Stinkass (match 6, turn 1)','sent','[6]','[6]','[]','[{"at":"2021-01-04T14:00:00.543000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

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
    823befac4b462b52e44d730bd463412ba8803c39ec5c3423841567c88b7a0c18
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(126,'in',1609768800.0,2,'pete@example.org','Re: Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','no order','[6]','[4,5,6]','[]','[]','[{"text":"maybe 4","findings":[{"read_as":"set 1: 4","verdict":"doubtful","why":"You do not sound sure, so nothing is played yet.","harmless":false,"match":6,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(127,'out',1609768800.561,2,'pete@example.org','Please check. Your turn by Thu 7 Jan 14:00 GMT: Fart Tennis v Tim Clenchedbum (match 6, turn 1)','sent','[6]','[4,5,6]','[]','[{"at":"2021-01-04T14:00:00.561000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 6, turn 1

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
INSERT INTO "archive" VALUES(128,'out',1609768800.567,1,'sam@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(129,'out',1609768800.567,2,'pete@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(130,'out',1609768800.567,3,'tim@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(131,'out',1609768800.567,4,'venus@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(132,'out',1609768800.567,6,'bjorn@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
INSERT INTO "archive" VALUES(133,'out',1609768800.567,7,'martina@example.org','From the GM: The Windy Gazette','queued','[]','[]','[]','[]','[]','~pbm~ THE WINDY GAZETTE ================================================

--- FROM THE GM --------------------------------------------------------
  | Still in the outbox

========================================================================
  Reply [help] for all you can ask. Do not forward this mail: it carries
  your key.

~end~
');
CREATE TABLE attendance (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    seat INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, missed INTEGER NOT NULL);
INSERT INTO "attendance" VALUES(1,1,1,1,3,0);
INSERT INTO "attendance" VALUES(2,1,1,2,4,0);
INSERT INTO "attendance" VALUES(3,2,1,1,3,0);
INSERT INTO "attendance" VALUES(4,2,2,2,4,0);
INSERT INTO "attendance" VALUES(5,1,2,1,3,0);
INSERT INTO "attendance" VALUES(6,1,2,2,4,0);
INSERT INTO "attendance" VALUES(7,2,3,1,3,0);
INSERT INTO "attendance" VALUES(8,2,3,2,4,0);
INSERT INTO "attendance" VALUES(9,1,3,1,3,0);
INSERT INTO "attendance" VALUES(10,1,3,2,4,0);
INSERT INTO "attendance" VALUES(11,2,4,1,3,0);
INSERT INTO "attendance" VALUES(12,2,4,2,4,0);
INSERT INTO "attendance" VALUES(13,1,4,1,3,0);
INSERT INTO "attendance" VALUES(14,1,4,2,4,0);
INSERT INTO "attendance" VALUES(15,3,1,1,2,0);
INSERT INTO "attendance" VALUES(16,3,2,2,3,0);
INSERT INTO "attendance" VALUES(17,1,5,1,3,0);
INSERT INTO "attendance" VALUES(18,1,5,2,4,0);
INSERT INTO "attendance" VALUES(19,3,3,1,2,0);
INSERT INTO "attendance" VALUES(20,3,3,2,3,0);
INSERT INTO "attendance" VALUES(21,1,6,1,3,0);
INSERT INTO "attendance" VALUES(22,1,6,2,4,0);
INSERT INTO "attendance" VALUES(23,3,4,1,2,0);
INSERT INTO "attendance" VALUES(24,3,4,2,3,0);
INSERT INTO "attendance" VALUES(25,1,7,2,4,0);
INSERT INTO "attendance" VALUES(26,5,1,1,7,1);
INSERT INTO "attendance" VALUES(27,5,1,2,6,1);
INSERT INTO "attendance" VALUES(28,5,2,1,2,1);
INSERT INTO "attendance" VALUES(29,5,2,2,6,1);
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
INSERT INTO "filings" VALUES(1,2,4,'set 2',1609761600.463);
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
INSERT INTO "fixtures" VALUES(6,2,0,2,0,4,5,3,0,NULL,1,NULL,NULL);
CREATE TABLE folders (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, uid_validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL);
INSERT INTO "folders" VALUES(1,'INBOX',1,30);
CREATE TABLE holidays (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players, starts_at REAL NOT NULL,
    ends_at REAL NOT NULL);
INSERT INTO "holidays" VALUES(1,1,1614556800.0,1614816000.0);
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, arrived_at REAL NOT NULL, outcome TEXT NOT NULL);
INSERT INTO "inbox" VALUES(1,'16816a420d03e1d93e76ff4cc143f8caef1ee6d341a9dbbf24ec4c7e0cc94568',1609761600.0,'answered');
INSERT INTO "inbox" VALUES(2,'fcc813f510d78d1e6fd920f7323e814100c20577cdb930a95c43b368d077d1ae',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(3,'518835c02180704ee39dc083da958458420148f7478ec30ea1c7846278930121',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(4,'684bb32f7388f832a128a2bafb653e445afff198f15a60b5e702df38f0d75c7d',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(5,'1324a8b1914008b935498fb23c0b8c71a0c572f4bbf316e33e0ee95144d4630d',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(6,'7bbb10955ac289aae8219e287cd526fb463a17c2fd14530a5033f6aab1cdcd90',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(7,'137f9a785fe4745e075f0b985f952da9b4bdccc936cc61ab4218c35fd642ee18',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(8,'ca8767c624fdcb83202ceae33491fefdcc9a8a5891606dc50701685c391b1cf7',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(9,'f2b57da0f8615637e4fc072f516b2ca58800ec12645242e5205d132e197276ce',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(10,'7b48e3523a9c8399e5e1a08e40ee9fe59ff746b3e36cf19882c92a6a53ff0c69',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(11,'b66ea35628e7ebdfadac00a87360b8f31a9d91725163deed6baa1fc179c37917',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(12,'9419271569837658570bbd2897c4eb6cf1a879665017418e79d393e5ebcb9e46',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(13,'30ec43b7f985c570d7fa1178b36e99968c7dc73db263cc5489d74b72ccc8f67c',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(14,'99a854d9f5b2c3be4bf4f2405c2b9d9b1d67239064fda46f79704b15b7d9c19e',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(15,'93efc03cc315c494b0e4ee4f63a388174290d5c217534206a0ab48fbc014a3ec',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(16,'67a911116ad446da650ef4c53241a658906cc6e4a8f6b921f19187a93041a8d5',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(17,'081be8839e605ac1135af966da2d169ad638d0bd3174c96b83637fc99423e7f2',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(18,'30dd7b244b60a85b0621368f5dd4d727c2a26817bf0e415fed31b254491e2d60',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(19,'11a18fed77a50049d2e8a4d18c0fbd659d53fd2ebf097a0d4a1fa06a8023bdeb',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(20,'e953153fc5b923ffc22d08c5b75ed344e5d958f64a47eaa754f735031ad5101f',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(21,'1c80be635b14db3c0a8dcaa8b65a78b9eb30375589e93d7c83438a79736114ed',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(22,'4fbb04cc5f0cf73f6cbc61634e0c5cd013732cc5eb8e71e9ea9936e846238813',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(23,'dbdfe0a20946cc65be6733aa1febc2a96eb18d82f5f357362ab16d10a5b516d7',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(24,'e9015aab2983f4ca4589950245a762389e9ffa09546f2999a3846ff3be89826a',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(25,'46bf8f6223ff357079ea7734ad0487d98cd465a1e9870afe36cab2b9fd012aac',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(26,'d68e732e2d6249682e903821b1213cafff9c0d9c4c002c4709c59369e08373c4',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(27,'8def987b98e183d3174103c42dc9b6ff63bd8749d2b1e2e682897d5e2d4d7cee',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(28,'6dfdda19038570ba3efe3819456f3008157ec22dfc19613846c9e602fda93d6e',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(29,'d00886449df3c0c2c363453b3236671455821428c596acdf16bea1d29fd3d289',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(30,'025fb78f513b6918499b943073a3849c0c5901ed99be668658208d17c3d4d131',1609768800.0,'answered');
CREATE TABLE "keys" (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, issued_at REAL NOT NULL, player_id INTEGER REFERENCES players,
    request_id INTEGER REFERENCES requests, sheet INTEGER NOT NULL, revoked INTEGER NOT NULL);
INSERT INTO "keys" VALUES(1,'811d7bf041a5c6110841e6ae6d1e7545b8e5203dec904e851bd4d0763ca287d9',1609761600.013,3,NULL,0,0);
INSERT INTO "keys" VALUES(2,'5c6914948235f8454b9fc46b89d51f844ea8a717f1303bec1889cebb77c59f0c',1609761600.013,4,NULL,0,0);
INSERT INTO "keys" VALUES(3,'dfd82606f043eb19fdc69848bbf828fe8c8bf260f7c3f1fa01f3db0029f20c3e',1609761600.032,3,NULL,0,0);
INSERT INTO "keys" VALUES(4,'145d1f809673ce25f6ed5f8a1097fd75bf726376bb13c27c3221688ce74c33b1',1609761600.032,4,NULL,0,0);
INSERT INTO "keys" VALUES(5,'961cdfe223736a75bbfd954d62187e214f9a8d3c549b864673ce1666a2d873aa',1609761600.032,2,NULL,0,0);
INSERT INTO "keys" VALUES(6,'c8f0858589b60d598156a7dcc66f79571c2162359a444a5695b1dd2f2b3f7d61',1609761600.032,3,NULL,0,0);
INSERT INTO "keys" VALUES(7,'cd42f8c6008a02b2ba9aec5d2a2bf335200cf73571b2fddfa8212b6c61e5fd2e',1609761600.032,4,NULL,0,0);
INSERT INTO "keys" VALUES(8,'8883d8a056dd58f5048937182ca0f3a3ef682cf58d82be1956154fc14b3401af',1609761600.066,1,NULL,0,0);
INSERT INTO "keys" VALUES(9,'de3659beb4dbee9e38dd56a01d0de25a463891218bb4f70619d29937cbf77f39',1609761600.083,2,1,0,0);
INSERT INTO "keys" VALUES(10,'8132d434cc67ea9c569616c6b84b3dc30fc931dc46f5f0e6c3a19c63f5e8a805',1609761600.128,4,NULL,0,0);
INSERT INTO "keys" VALUES(11,'c0ad77da282dfa0f028fa5ff4812ee3ded3d83a23f364bf3afbf654173177021',1609761600.128,3,NULL,0,0);
INSERT INTO "keys" VALUES(12,'c0014911faafaca6051e5185a375ace56c9587a331ce30b74630f65465544fc5',1609761600.129,3,NULL,0,0);
INSERT INTO "keys" VALUES(13,'c700dfff6186e043b8355062a0871234ffdba45ac232f61bbd483aedb38c96fa',1609761600.129,4,NULL,0,0);
INSERT INTO "keys" VALUES(14,'7f0ea66b40b16b0ff1b5be7c9602dd3eeb8ae6eb166bd6cc4907d6242b2bc383',1609761600.13,4,NULL,0,0);
INSERT INTO "keys" VALUES(15,'56f5fe1febf83a494e3b04fa9421c1a2f0496851044bfaa250a373046d9a37a5',1609761600.13,3,NULL,0,0);
INSERT INTO "keys" VALUES(16,'0685a8fc245c5e595e55503a2f006d5b4861e5be5acb3a6a1e04f078ef847bad',1609761600.177,4,NULL,0,0);
INSERT INTO "keys" VALUES(17,'dc6c0b9eb1b86892823bfcc7686ee886c6194248c35dfff5c2abfbe5195b1dab',1609761600.177,3,NULL,0,0);
INSERT INTO "keys" VALUES(18,'024f8900b3e949cb6b89da54025cf33a781a9658b8c5747c632772973323a2c8',1609761600.179,4,NULL,0,0);
INSERT INTO "keys" VALUES(19,'c220a7189957f1a9235d1d95fb2525c853f990f3e7e4a40828af78feb13760e8',1609761600.179,3,NULL,0,0);
INSERT INTO "keys" VALUES(20,'eafe99632f3da99c39341ae834adc1eba2c730252de7b5b59e97c3094c6879ef',1609761600.219,4,NULL,0,0);
INSERT INTO "keys" VALUES(21,'6145227f276fb48c3e56bde86821c7fdc371788c24ad59b2f001523728f57b9e',1609761600.219,3,NULL,0,0);
INSERT INTO "keys" VALUES(22,'dcf3da516547668434d0029f442e743ff2a8fc05c00f1d828e704380fb0b69a4',1609761600.221,4,NULL,0,0);
INSERT INTO "keys" VALUES(23,'e1f11de39399f5e5b16ce4b088e711d687da9171f3f3159c375696b5bcfdb64c',1609761600.221,3,NULL,0,0);
INSERT INTO "keys" VALUES(24,'ca7dcde2cde2d1232afd9b70567c61086872ff4c2dee7ede41c1c4c88952effb',1609761600.221,2,NULL,0,0);
INSERT INTO "keys" VALUES(25,'cac07e9e7eff770c5fa05abd7b51e4f3513659b7159c85142ffb889badb5f318',1609761600.221,3,NULL,0,0);
INSERT INTO "keys" VALUES(26,'75ee7779e742d0356708dfce3178dadb5a3e503789310bdaf1d179ea049ed880',1609761600.281,4,NULL,0,0);
INSERT INTO "keys" VALUES(27,'5465a668760564a44f650895b6f3b5407cea05b7d5079df743f3089a1f061ff3',1609761600.281,3,NULL,0,0);
INSERT INTO "keys" VALUES(28,'e9696d37067b976c8f0fa42676ac534f4e5bdcc90e4d724df892cbbb237b1444',1609761600.282,2,NULL,0,0);
INSERT INTO "keys" VALUES(29,'ae2be3806ee822c56485cc1bce1c5398a64cff0d116bd5b2746c4ff129d07af1',1609761600.282,3,NULL,0,0);
INSERT INTO "keys" VALUES(30,'0d7bf119481114898695c0e46b82c6ffa764b0669277c911d9326b1b85fa81ff',1609761600.283,3,NULL,0,0);
INSERT INTO "keys" VALUES(31,'12996126ae9c9237324b06f51162e04cdc0df6088cfe3fb4818886d24cc27187',1609761600.283,2,NULL,0,0);
INSERT INTO "keys" VALUES(32,'de9e8d2ad75dc2ff7b9bc432cc1078baee44d7980acebce0afa7e08ba0e86999',1609761600.326,4,NULL,0,0);
INSERT INTO "keys" VALUES(33,'be7fe2d48535f75e001ab58d2892059eb5308de5e907e2f5b83bebb010bec2ad',1609761600.326,3,NULL,0,0);
INSERT INTO "keys" VALUES(34,'5769110782ad663ec2ac7c206d98190a0bc9a21400999e3b9424889d2ea2850b',1609761600.328,3,NULL,0,0);
INSERT INTO "keys" VALUES(35,'2af3297dbeb51aa577fb22210e3d34af4427c430f9c497823089bc7db6110002',1609761600.328,2,NULL,0,0);
INSERT INTO "keys" VALUES(36,'4eac8b4de7949a217960d09360871cdb06fa6d17fde3b4d9fcb57adb6c897556',1609761600.368,4,NULL,0,0);
INSERT INTO "keys" VALUES(37,'cba70a5c34b07a74990b9ccec697d9d5d37dd1dcf2fcd1c31a637ebb42a55c95',1609761600.368,3,NULL,0,0);
INSERT INTO "keys" VALUES(38,'e8819196b5e6d99cc78f8908f32b6f79234e18854f36486b9e0440c4d48cae45',1609761600.37,3,NULL,0,0);
INSERT INTO "keys" VALUES(39,'4e5a4e062e4947acf68093b89ebcedc98cd64193160015374a274c53aa0c3bfe',1609761600.37,2,NULL,0,0);
INSERT INTO "keys" VALUES(40,'0423b55e6adc50c00518df99e08628cddd033301fb019d82c16897a5fb83a586',1609761600.42,4,NULL,0,0);
INSERT INTO "keys" VALUES(41,'3b93cbe225b19819a5ee24bb8bb0afe542bba97582776c3f86c738932fc04f1e',1609761600.42,3,NULL,0,0);
INSERT INTO "keys" VALUES(42,'5609ea8fd6cc3f896feff310dca345b4c11da9c28e2c86e64c25239a59c28c28',1609761600.42,4,NULL,0,0);
INSERT INTO "keys" VALUES(43,'fb123ea90c9c3cad194b4b0057d9cdc84ca847fcdb38db14df44a4471829c586',1609761600.42,2,NULL,0,0);
INSERT INTO "keys" VALUES(44,'93823e3ba7b37050f9ad1d2e71fcfe1104c20ce11b5c33614223317d9c1ef13c',1609761600.481,7,NULL,0,1);
INSERT INTO "keys" VALUES(45,'c0c711619dcb62da143e841d7d0acb535bdef14c3df400fe8688c2a14c7078c6',1609761600.481,6,NULL,0,0);
INSERT INTO "keys" VALUES(46,'1bedafcfc067b2d8efbf7123e71ff9b67a28cb8b9097791e83edc6cd7b9688ed',1609765200.484,7,NULL,0,1);
INSERT INTO "keys" VALUES(47,'efa997ca0f62ac5aedfb51ef634a29c3ec596435bba2353e8533a881f2a4e1c8',1609765200.484,6,NULL,0,0);
INSERT INTO "keys" VALUES(48,'2e2b30f6faf0970f6305eb2e585c232a5c170b1089e2b33a8c6f0dccaa75bc7d',1609765200.502,7,NULL,0,0);
INSERT INTO "keys" VALUES(49,'51b0d9da725e7ee01a4078593659520e73c7b9d2db6b3268b33ec076f6f58d30',1609765200.502,2,NULL,0,0);
INSERT INTO "keys" VALUES(50,'a6df18fa38960887939c27f41ab1f15ffa698fa6e7ff22ebda07b751978186d9',1609765200.502,6,NULL,0,0);
INSERT INTO "keys" VALUES(51,'495a8ff039da4ef9608abcf35a082e928fac981351a1e5f5a5c8aadc98736e48',1609768800.505,2,NULL,0,0);
INSERT INTO "keys" VALUES(52,'8b2b41ef8db7e69b0c39793d13a51d29570d60f7c9ea87ebac1a7d6e5eeb7113',1609768800.505,6,NULL,0,0);
INSERT INTO "keys" VALUES(53,'4008cd6f00dfc4db2042b7fa2f63f3c5a70cbb69626e39c9fb6061edde3b0fcc',1609768800.505,1,2,0,0);
INSERT INTO "keys" VALUES(54,'0534b412b79cacdbd73c01b92b515d1e7718ad97801bcadc7b797a693afc6486',1609768800.529,2,NULL,0,0);
INSERT INTO "keys" VALUES(55,'e309f44707b850c86e48883af18a091220d31f258f92f58042acf35e1116aa66',1609768800.529,3,NULL,0,0);
INSERT INTO "keys" VALUES(56,'baae7aed21fd510682717d25915799f487d4efe2e7a21a96b74290b933270db5',1609768800.567,6,NULL,0,0);
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL, season INTEGER NOT NULL,
    spec TEXT NOT NULL, sets_to_win INTEGER NOT NULL,
    secret TEXT NOT NULL, status TEXT NOT NULL, created_at REAL NOT NULL,
    closes_at REAL, ends_at REAL, zine_at REAL, rounds_reported INTEGER NOT NULL, editorial TEXT,
    champion_id INTEGER, UNIQUE (folded, season));
INSERT INTO "leagues" VALUES(1,'Winter League','winter league',1,'{"name":"Winter League","game":"fart-tennis","format":"league","rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"doubles":false,"deadline":"3d","grace":null,"early":null,"breaks":[],"legs":1,"rounds":"in turn","matches_at_once":null,"points_for_win":2,"draw":"seeded","promote":1,"standby_after":2,"house_standby":false,"forfeit_after":null,"holiday_days":null,"divisions":[]}',2,'10edfd836c908b5ce7c30c20b1720a655e6b11a32a619d1901845df024b395f5','playing',1609761600.013,NULL,NULL,NULL,1,NULL,NULL);
INSERT INTO "leagues" VALUES(2,'Cup','cup',1,'{"name":"Cup","game":"wimbledon","format":"knockout","rules":{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"doubles":false,"deadline":"3d","grace":null,"early":null,"breaks":[],"legs":1,"rounds":"together","matches_at_once":null,"points_for_win":2,"draw":"seeded","promote":1,"standby_after":2,"house_standby":false,"forfeit_after":null,"holiday_days":null,"divisions":[]}',1,'629c177de3ced7d6a3bc89e620d932ab7d1c7eda72880f3b02a7ef2cee13ccc4','finished',1609761600.032,NULL,NULL,NULL,2,NULL,4);
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, priority INTEGER NOT NULL, queued_at REAL NOT NULL,
    send_at REAL, player_id INTEGER REFERENCES players, address TEXT COLLATE NOCASE,
    match_id INTEGER REFERENCES matches, request_id INTEGER REFERENCES requests, holds TEXT, deadline REAL,
    state TEXT NOT NULL, mail_id INTEGER REFERENCES outbox, content TEXT);
INSERT INTO "letters" VALUES(1,'match',0,1609761600.013,1609761600.013,3,NULL,1,NULL,'report',1610020800.013,'sent',1,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(2,'match',0,1609761600.013,1609761600.013,4,NULL,1,NULL,'report',1610020800.013,'sent',2,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(3,'match',0,1609761600.032,1609761600.032,3,NULL,2,NULL,'report',1610020800.032,'sent',3,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(4,'match',0,1609761600.032,1609761600.032,4,NULL,2,NULL,'report',1610020800.032,'sent',4,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(5,'zine',2,1609761600.032,1609761600.032,2,NULL,NULL,NULL,NULL,NULL,'sent',5,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(6,'zine',2,1609761600.032,1609761600.032,3,NULL,NULL,NULL,NULL,NULL,'sent',6,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(7,'zine',2,1609761600.032,1609761600.032,4,NULL,NULL,NULL,NULL,NULL,'sent',7,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(8,'zine',2,1609761600.032,1609761600.032,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',8,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":1,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(9,'answer',1,1609761600.066,1609761600.066,1,'sam@example.org',NULL,NULL,NULL,NULL,'sent',9,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"status","text":"Here is how things stand.","tone":"plain","values":{}}],"question":[],"sections":{"common/matches":{}},"subject":null,"in_reply_to":"<1@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(10,'answer',1,1609761600.083,1609761600.083,1,'sam@example.org',NULL,NULL,NULL,NULL,'sent',10,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"standby_on","text":"You are on the waiting list, and will be invited when a place falls free. To come off it, reply [standby off].","tone":"plain","values":{}},{"name":"holiday_booked","text":"Your holiday is booked from 1 March 2021 to 3 March 2021, and your deadlines wait for it. You have 18 days left this season.","tone":"plain","values":{}},{"name":"challenge_sent","text":"Pete Stinkass has been challenged to Fart Tennis, and has three days to answer.","tone":"plain","values":{}},{"name":"terms","text":"The terms: Pete Stinkass v Sam, with the usual options; the deadline is 3d, and the result is rated.","tone":"plain","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<2@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(11,'match',2,1609761600.083,1609761600.083,1,'sam@example.org',1,NULL,NULL,NULL,'sent',11,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"watching","text":"You will get the public side of match #1 as it moves.","tone":"plain","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<2@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(12,'challenge',1,1609761600.083,1609761600.083,2,NULL,NULL,1,NULL,NULL,'sent',12,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[{"name":"challenged","text":"Sam challenges you to a match of Fart Tennis.","tone":"plain","values":{"name":"Sam","game":"Fart Tennis"}},{"name":"terms","text":"The terms: Pete Stinkass v Sam, with the usual options; the deadline is 3d, and the result is rated.","tone":"plain","values":{"deadline":"3d","rated":1}}],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(13,'match',0,1609761600.106,1609761600.106,3,'tim@example.org',1,NULL,NULL,NULL,'sent',13,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"press_taken","text":"Your press is taken: \"Saved for posterity\"","tone":"noted","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<3@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(14,'match',0,1609761600.127,1609761600.127,3,'tim@example.org',1,NULL,NULL,NULL,'sent',14,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 4 Q] serves at strength 4, with Beans: a good stroke.","tone":"filed","values":{}},{"name":"fart-tennis.filed","text":"[set 3: 5] serves at strength 5: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<4@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(15,'match',0,1609761600.128,1609761600.128,4,'venus@example.org',1,NULL,'report',1610020800.128,'sent',15,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 3 Q] serves at strength 3, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<5@example.org>","reply_to":null,"first":false,"since":0,"press":[1],"brief":false}');
INSERT INTO "letters" VALUES(16,'match',0,1609761600.128,1609761600.128,3,NULL,1,NULL,'report',1610020800.128,'sent',16,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[1],"brief":false}');
INSERT INTO "letters" VALUES(17,'match',2,1609761600.128,1609761600.128,1,NULL,1,NULL,NULL,NULL,'failed',17,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(18,'match',0,1609761600.129,1609761600.129,3,'tim@example.org',2,NULL,'report',1610020800.129,'sent',18,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 6 / 8 / 9 / 9 8 / min] begins with [6], worth 6: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<6@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(19,'match',0,1609761600.129,1609761600.129,4,NULL,2,NULL,'report',1610020800.129,'sent',19,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(20,'match',0,1609761600.13,1609761600.13,4,'venus@example.org',2,NULL,'report',1610020800.13,'sent',20,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[3 2 / 5 2 / 5 3 / 6 3 / 6 5 / min] begins with [5 2], worth 7: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<7@example.org>","reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(21,'match',0,1609761600.13,1609761600.13,3,NULL,2,NULL,'report',1610020800.13,'sent',21,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(22,'digest',0,1609761600.163,1609761600.163,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',22,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/digest":{"alerts":["Mail to Sam at sam@example.org bounced: 550 5.1.1 Gone. Their deadlines still run. To correct it: `moderator gm address Sam is NEW-ADDRESS`"]}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(23,'match',0,1609761600.176,1609761600.176,3,'tim@example.org',1,NULL,NULL,NULL,'sent',23,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 7] returns at strength 7: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<8@example.org>","reply_to":null,"first":false,"since":3,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(24,'match',0,1609761600.177,1609761600.177,4,'venus@example.org',1,NULL,'report',1610020800.177,'sent',24,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 9] returns at strength 9: a good stroke.","tone":"filed","values":{}},{"name":"fart-tennis.filed","text":"[set 3: 7 Q] returns at strength 7, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<9@example.org>","reply_to":null,"first":false,"since":3,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(25,'match',0,1609761600.177,1609761600.177,3,NULL,1,NULL,'report',1610020800.177,'sent',25,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":3,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(26,'match',2,1609761600.177,1609761600.177,1,NULL,1,NULL,NULL,NULL,'failed',26,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":3,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(27,'match',0,1609761600.178,1609761600.178,3,'tim@example.org',2,NULL,NULL,NULL,'sent',27,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.planned","text":"[2 / 9 2 / J 2 / min] is on file as your plan for this point. If nothing in it returns a ball, you will be asked.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<10@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(28,'match',0,1609761600.179,1609761600.179,4,'venus@example.org',2,NULL,'report',1610020800.179,'sent',28,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[flip / 7 / 9 / 9 7 / min] serves the top card of the pack. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<11@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(29,'match',0,1609761600.179,1609761600.179,3,NULL,2,NULL,'report',1610020800.179,'sent',29,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(30,'match',0,1609761600.218,1609761600.218,3,'tim@example.org',1,NULL,NULL,NULL,'sent',30,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 5 4 4] returns at strength 13: a good stroke.","tone":"filed","values":{}},{"name":"fart-tennis.filed","text":"[set 3: K] Volleys at strength 7: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<12@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(31,'match',0,1609761600.219,1609761600.219,4,'venus@example.org',1,NULL,'report',1610020800.219,'sent',31,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 6 3 A] returns at strength 9, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<13@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(32,'match',0,1609761600.219,1609761600.219,3,NULL,1,NULL,'report',1610020800.219,'sent',32,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(33,'match',2,1609761600.219,1609761600.219,1,NULL,1,NULL,NULL,NULL,'failed',33,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(34,'match',0,1609761600.22,1609761600.22,3,'tim@example.org',2,NULL,NULL,NULL,'sent',34,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<14@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(35,'match',0,1609761600.221,1609761600.221,4,'venus@example.org',2,NULL,NULL,NULL,'sent',35,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<15@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(36,'match',0,1609761600.221,1609761600.221,3,NULL,2,NULL,NULL,NULL,'sent',36,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(37,'match',0,1609761600.221,1609761600.221,2,NULL,3,NULL,'report',1610020800.221,'sent',37,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(38,'match',0,1609761600.221,1609761600.221,3,NULL,3,NULL,'report',1610020800.221,'sent',38,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(39,'zine',2,1609761600.221,1609761600.221,1,NULL,NULL,NULL,NULL,NULL,'failed',39,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(40,'zine',2,1609761600.221,1609761600.221,2,NULL,NULL,NULL,NULL,NULL,'sent',40,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(41,'zine',2,1609761600.221,1609761600.221,3,NULL,NULL,NULL,NULL,NULL,'sent',41,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(42,'zine',2,1609761600.221,1609761600.221,4,NULL,NULL,NULL,NULL,NULL,'sent',42,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(43,'zine',2,1609761600.221,1609761600.221,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',43,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":2,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(44,'match',0,1609761600.28,1609761600.28,3,'tim@example.org',1,NULL,NULL,NULL,'sent',44,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 9 5] returns at strength 11: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<16@example.org>","reply_to":null,"first":false,"since":9,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(45,'match',0,1609761600.281,1609761600.281,4,'venus@example.org',1,NULL,'report',1610020800.281,'sent',45,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 10 10] returns at strength 20: a good stroke.","tone":"filed","values":{}},{"name":"fart-tennis.filed","text":"[set 3: 8 Q] returns at strength 8, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<17@example.org>","reply_to":null,"first":false,"since":9,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(46,'match',0,1609761600.281,1609761600.281,3,NULL,1,NULL,'report',1610020800.281,'sent',46,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":9,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(47,'match',2,1609761600.281,1609761600.281,1,NULL,1,NULL,NULL,NULL,'failed',47,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":9,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(48,'match',0,1609761600.282,1609761600.282,2,'pete@example.org',3,NULL,'report',1610020800.282,'sent',48,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 2 / 4 / 8 4 / min] begins with [2], worth 2: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<18@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(49,'match',0,1609761600.282,1609761600.282,3,NULL,3,NULL,'report',1610020800.282,'sent',49,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(50,'match',0,1609761600.283,1609761600.283,3,'tim@example.org',3,NULL,'report',1610020800.283,'sent',50,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[2 2 / 9 2 / 10 2 / min] begins with [2 2], worth 4: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<19@example.org>","reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(51,'match',0,1609761600.283,1609761600.283,2,NULL,3,NULL,'report',1610020800.283,'sent',51,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(52,'match',0,1609761600.325,1609761600.325,3,'tim@example.org',1,NULL,NULL,NULL,'sent',52,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: 8 3] returns at strength 11: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<20@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(53,'match',0,1609761600.326,1609761600.326,4,'venus@example.org',1,NULL,'report',1610020800.326,'sent',53,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 10 4] returns at strength 14: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<21@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(54,'match',0,1609761600.326,1609761600.326,3,NULL,1,NULL,'report',1610020800.326,'sent',54,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(55,'match',2,1609761600.326,1609761600.326,1,NULL,1,NULL,NULL,NULL,'failed',55,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(56,'match',0,1609761600.327,1609761600.327,2,'pete@example.org',3,NULL,NULL,NULL,'sent',56,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.planned","text":"[9 / 9 9 / min] is on file as your plan for this point. If nothing in it returns a ball, you will be asked.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<22@example.org>","reply_to":null,"first":false,"since":5,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(57,'match',0,1609761600.328,1609761600.328,3,'tim@example.org',3,NULL,'report',1610020800.328,'sent',57,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"wimbledon.filed","text":"[serve 5 / 6 / 7 6 / min] begins with [5], worth 5: a good stroke. [min] holds until the point ends.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<23@example.org>","reply_to":null,"first":false,"since":5,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(58,'match',0,1609761600.328,1609761600.328,2,NULL,3,NULL,'report',1610020800.328,'sent',58,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":5,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(59,'match',0,1609761600.367,1609761600.367,3,'tim@example.org',1,NULL,NULL,NULL,'sent',59,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 10 7] returns at strength 17: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<24@example.org>","reply_to":null,"first":false,"since":15,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(60,'match',0,1609761600.368,1609761600.368,4,'venus@example.org',1,NULL,'report',1610020800.368,'sent',60,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 3: 9 3 A] returns at strength 12, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<25@example.org>","reply_to":null,"first":false,"since":15,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(61,'match',0,1609761600.368,1609761600.368,3,NULL,1,NULL,'report',1610020800.368,'sent',61,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":15,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(62,'match',2,1609761600.368,1609761600.368,1,NULL,1,NULL,NULL,NULL,'failed',62,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":15,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(63,'match',0,1609761600.369,1609761600.369,2,'pete@example.org',3,NULL,NULL,NULL,'sent',63,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<26@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(64,'match',0,1609761600.37,1609761600.37,3,'tim@example.org',3,NULL,NULL,NULL,'sent',64,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"wimbledon.tactics_filed","text":"[tactics shed] is noted. The umpire plays to shed your low cards.","tone":"filed","values":{}},{"name":"wimbledon.tactics_filed","text":"[wake each game] is noted. The umpire asks you at the start of each game.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<27@example.org>","reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(65,'match',0,1609761600.37,1609761600.37,2,NULL,3,NULL,NULL,NULL,'sent',65,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":12,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(66,'zine',2,1609761600.37,1609761600.37,1,NULL,NULL,NULL,NULL,NULL,'failed',66,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(67,'zine',2,1609761600.37,1609761600.37,2,NULL,NULL,NULL,NULL,NULL,'sent',67,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(68,'zine',2,1609761600.37,1609761600.37,3,NULL,NULL,NULL,NULL,NULL,'sent',68,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(69,'zine',2,1609761600.37,1609761600.37,4,NULL,NULL,NULL,NULL,NULL,'sent',69,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(70,'zine',2,1609761600.37,1609761600.37,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',70,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":3,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(71,'match',0,1609761600.42,1609761600.42,4,'venus@example.org',1,NULL,NULL,NULL,'sent',71,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: K] Volleys at strength 17: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<28@example.org>","reply_to":null,"first":false,"since":17,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(72,'match',0,1609761600.42,1609761600.42,3,NULL,1,NULL,NULL,NULL,'sent',72,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":17,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(73,'match',2,1609761600.42,1609761600.42,1,NULL,1,NULL,NULL,NULL,'failed',73,'{"report":true,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":17,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(74,'match',0,1609761600.42,1609761600.42,4,NULL,4,NULL,'report',1610020800.42,'sent',74,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(75,'match',0,1609761600.42,1609761600.42,2,NULL,4,NULL,'report',1610020800.42,'sent',75,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(76,'zine',2,1609761600.42,1609761600.42,1,NULL,NULL,NULL,NULL,NULL,'failed',76,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":4,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(77,'zine',2,1609761600.42,1609761600.42,2,NULL,NULL,NULL,NULL,NULL,'sent',77,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":4,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(78,'zine',2,1609761600.42,1609761600.42,3,NULL,NULL,NULL,NULL,NULL,'sent',78,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":4,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(79,'zine',2,1609761600.42,1609761600.42,4,NULL,NULL,NULL,NULL,NULL,'sent',79,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":4,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(80,'zine',2,1609761600.42,1609761600.42,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',80,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"league/zine":{"zine_id":4,"division":0}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(81,'match',0,1609761600.464,1609761600.464,2,'pete@example.org',4,NULL,NULL,NULL,'sent',81,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 2: 3 A] serves at strength 3, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<29@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":true}');
INSERT INTO "letters" VALUES(82,'match',0,1609761600.481,1609761600.481,7,NULL,5,NULL,'report',1609765200.481,'sent',82,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(83,'match',0,1609761600.481,1609761600.481,6,NULL,5,NULL,'report',1609765200.481,'sent',83,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(84,'match',0,1609765200.484,1609765200.484,7,NULL,5,NULL,'report',1609768800.484,'sent',84,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":1,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(85,'match',0,1609765200.484,1609765200.484,6,NULL,5,NULL,'report',1609768800.484,'sent',85,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 1 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":1,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(86,'replaced',1,1609765200.502,1609765200.502,7,NULL,NULL,NULL,NULL,NULL,'sent',86,'{"report":false,"reminder":false,"new_deadline":false,"notices":[{"name":"you_were_replaced","text":"Pete Stinkass has taken over your place in match 5. You are welcome back any time: reply [standby].","tone":"plain","values":{"name":"Pete Stinkass","where":"match 5"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(87,'match',0,1609765200.502,1609765200.502,2,NULL,5,NULL,'report',1609768800.502,'sent',87,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"took_over","text":"Pete Stinkass takes over from Martina.","tone":"plain","values":{"name":"Pete Stinkass","old":"Martina"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(88,'match',0,1609765200.502,1609765200.502,6,NULL,5,NULL,'report',1609768800.502,'sent',88,'{"report":false,"reminder":false,"new_deadline":true,"notices":[{"name":"took_over","text":"Pete Stinkass takes over from Martina.","tone":"plain","values":{"name":"Pete Stinkass","old":"Martina"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":49,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(89,'match',0,1609767600.506,1609767600.506,2,NULL,5,NULL,NULL,NULL,'sent',89,'{"report":false,"reminder":true,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":49,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(90,'match',0,1609767600.507,1609767600.507,6,NULL,5,NULL,NULL,NULL,'sent',90,'{"report":false,"reminder":true,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":49,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(91,'match',0,1609768800.505,1609768800.505,2,NULL,5,NULL,'report',1609772400.505,'sent',91,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":2,"unconfirmed":0}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":49,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(92,'match',0,1609768800.505,1609768800.505,6,NULL,5,NULL,'report',1609772400.505,'sent',92,'{"report":true,"reminder":false,"new_deadline":true,"notices":[{"name":"you_missed","text":"NMR! No orders came from you for turn 2 in time, so the umpire played the minimum for you.","tone":"warning","values":{"turn":2,"unconfirmed":0}},{"name":"place_on_offer","text":"You have missed 2 turns in a row, so your place in match 5 is on offer to a standby. To keep it, just reply by your next deadline, Mon 4 Jan 15:00 GMT.","tone":"warning","values":{"run":2,"where":"match 5","until":"2021-01-04T15:00:00.505000+00:00"}}],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":49,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(93,'standby',1,1609768800.505,1609768800.505,1,NULL,NULL,2,NULL,NULL,'failed',93,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[{"name":"standby_wanted","text":"Bjorn Bottomburp has stopped writing. Will you take over their place in a match of Wimbledon?","tone":"plain","values":{"old":"Bjorn Bottomburp","game":"Wimbledon"}}],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(94,'digest',0,1609768800.507,1609768800.507,NULL,'gm@example.org',NULL,NULL,NULL,NULL,'sent',94,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/digest":{"alerts":["Bjorn Bottomburp has missed 2 turns in a row (#5), and has been told that their place in match 5 is on offer. They keep it if they write by their next deadline.","Sam is invited to take the place of Bjorn Bottomburp in match 5."]}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(95,'match',0,1609768800.529,1609768800.529,2,NULL,6,NULL,'report',1610028000.529,'sent',95,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(96,'match',0,1609768800.529,1609768800.529,3,NULL,6,NULL,'report',1610028000.529,'sent',96,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(97,'match',0,1609768800.551,1609768800.552,2,'pete@example.org',6,NULL,'query',1610028000.529,'sent',97,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[{"name":"bad_line","text":"You wrote [maybe 4]. You do not sound sure, so nothing is played yet.","tone":"fault","values":{}},{"name":"say_yes","text":"Reply [yes] for [set 1: 4], or send what you meant.","tone":"warning","values":{}},{"name":"turn_waits","text":"The turn waits for you until its deadline. If you have not answered by then, [set 1: 4] will be played.","tone":"warning","values":{}}],"question":[],"sections":{"common/offers":{"offers":[["set 1: 4"]]}},"subject":null,"in_reply_to":"<30@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(98,'announcement',2,1609768800.567,1609768800.567,1,NULL,NULL,NULL,NULL,NULL,'queued',98,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(99,'announcement',2,1609768800.567,1609768800.567,2,NULL,NULL,NULL,NULL,NULL,'queued',99,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(100,'announcement',2,1609768800.567,1609768800.567,3,NULL,NULL,NULL,NULL,NULL,'queued',100,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(101,'announcement',2,1609768800.567,1609768800.567,4,NULL,NULL,NULL,NULL,NULL,'queued',101,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(102,'announcement',2,1609768800.567,1609768800.567,6,NULL,NULL,NULL,NULL,NULL,'queued',102,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(103,'announcement',2,1609768800.567,1609768800.567,7,NULL,NULL,NULL,NULL,NULL,'queued',103,'{"report":false,"reminder":false,"new_deadline":false,"notices":[],"receipt":[],"question":[],"sections":{"common/announcement":{"text":"Still in the outbox"}},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, seed TEXT NOT NULL,
    stacked TEXT NOT NULL, score TEXT NOT NULL, sets TEXT NOT NULL, schedule TEXT NOT NULL, grace TEXT,
    early INTEGER NOT NULL, started_at REAL NOT NULL, opened_at REAL NOT NULL, deadline REAL NOT NULL,
    due_at REAL NOT NULL, remind_at REAL, turn INTEGER NOT NULL, status TEXT NOT NULL,
    league_id INTEGER REFERENCES leagues, practice INTEGER NOT NULL, rated INTEGER NOT NULL,
    key_generation INTEGER NOT NULL, winner INTEGER, ending TEXT, finished_at REAL,
    snapshot TEXT NOT NULL, delayed INTEGER NOT NULL DEFAULT 0, halted INTEGER NOT NULL DEFAULT 0, cancelled INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'fart-tennis','{"sets":3,"aces_stack":false,"play_all_sets":false}','43de60665ad638257c52c5a499e5c22c454695642b794488a79a8241cb6b0707','[]','0-2','[0,2]','3d',NULL,1,1609761600.013,1609761600.368,1610020800.368,1610020800.368,1609934400.368,7,'finished',1,0,1,0,2,'played',1609761600.42,'[2,{"state":{"rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"packs":[["5","4","Q","J","4","10","10","2","6","9","J","10","4","J","6","7","A","K","K","6","8","K","A","K","2","10","4","7","3","5","7","5","Q","3","2","Q","9","A","7","J","3","9","Q","6","5","3","9","8","8","8","A","2"],["4","K","3","10","Q","5","10","7","9","2","3","A","6","8","9","7","2","8","Q","7","5","6","A","2","2","J","4","K","K","A","4","9","4","6","7","K","3","J","3","8","A","J","J","6","10","Q","Q","8","5","5","10","9"],["5","J","K","3","8","Q","A","8","7","2","J","9","Q","8","2","3","2","7","3","K","6","6","5","Q","4","10","7","7","8","10","5","K","6","4","Q","3","9","A","J","9","10","6","4","5","A","A","9","K","4","J","2","10"]],"rallies":[{"hands":[["J","J","10","6"],["2","6","J","7"]],"striker":2,"dealt":16,"ball":null,"winner":2},{"hands":[["2","8","8"],["9","2","Q"]],"striker":1,"dealt":19,"ball":{"strength":17,"penalty":0},"winner":null},{"hands":[["J","J","2","3"],["2","8","2","7","K"]],"striker":2,"dealt":20,"ball":null,"winner":2}],"due":[],"turn":7,"strokes":[{"turn":1,"set":1,"seat":1,"cards":["4","Q"],"kind":"serve","ball":{"strength":4,"penalty":0},"drew":["J","10","4"],"nmr":false},{"turn":1,"set":2,"seat":2,"cards":["3","Q"],"kind":"serve","ball":{"strength":3,"penalty":0},"drew":["3","A","6"],"nmr":false},{"turn":1,"set":3,"seat":1,"cards":["5"],"kind":"serve","ball":{"strength":5,"penalty":0},"drew":["J"],"nmr":false},{"turn":2,"set":1,"seat":2,"cards":["9"],"kind":"return","ball":{"strength":9,"penalty":0},"drew":["J"],"nmr":false},{"turn":2,"set":2,"seat":1,"cards":["7"],"kind":"return","ball":{"strength":7,"penalty":0},"drew":["8"],"nmr":false},{"turn":2,"set":3,"seat":2,"cards":["7","Q"],"kind":"return","ball":{"strength":7,"penalty":0},"drew":["9","Q","8"],"nmr":false},{"turn":3,"set":1,"seat":1,"cards":["5","4","4"],"kind":"return","ball":{"strength":13,"penalty":0},"drew":["6"],"nmr":false},{"turn":3,"set":2,"seat":2,"cards":["6","3","A"],"kind":"return","ball":{"strength":9,"penalty":3},"drew":["9"],"nmr":false},{"turn":3,"set":3,"seat":1,"cards":["K"],"kind":"volley","ball":{"strength":7,"penalty":0},"drew":["2"],"nmr":false},{"turn":4,"set":1,"seat":2,"cards":["10","10"],"kind":"return","ball":{"strength":20,"penalty":0},"drew":["7"],"nmr":false},{"turn":4,"set":2,"seat":1,"cards":["9","5"],"kind":"return","ball":{"strength":11,"penalty":0},"drew":["7"],"nmr":false},{"turn":4,"set":3,"seat":2,"cards":["8","Q"],"kind":"return","ball":{"strength":8,"penalty":0},"drew":["3","2","7"],"nmr":false},{"turn":5,"set":1,"seat":1,"cards":[],"kind":"pass","ball":null,"drew":[],"nmr":false},{"turn":5,"set":2,"seat":2,"cards":["10","4"],"kind":"return","ball":{"strength":14,"penalty":0},"drew":["2"],"nmr":false},{"turn":5,"set":3,"seat":1,"cards":["8","3"],"kind":"return","ball":{"strength":11,"penalty":0},"drew":["3"],"nmr":false},{"turn":6,"set":2,"seat":1,"cards":["10","7"],"kind":"return","ball":{"strength":17,"penalty":0},"drew":["8"],"nmr":false},{"turn":6,"set":3,"seat":2,"cards":["9","3","A"],"kind":"return","ball":{"strength":12,"penalty":3},"drew":["K"],"nmr":false},{"turn":7,"set":2,"seat":2,"cards":["K"],"kind":"volley","ball":{"strength":17,"penalty":0},"drew":["Q"],"nmr":false},{"turn":7,"set":3,"seat":1,"cards":[],"kind":"pass","ball":null,"drew":[],"nmr":false}]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(2,'wimbledon','{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','a9143ca6b2c080a1c1a7e90ec7e95004ca2290015e9311da3853b0784b5dcd33','[]','8-6','[1,0]','3d',NULL,1,1609761600.032,1609761600.179,1610020800.179,1610020800.179,1609934400.179,4,'finished',2,0,1,0,1,'played',1609761600.221,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[0,0],"set_points":[0,0],"sets_won":[1,0],"sets":[[8,6]],"game":1,"point":0,"set_games":0},"packs":[["6","8","A","J","9","J","5","2","3","6","7","10","9","10","2","Q","9","3","4","3","10","K","5","5","2","J","3","6","4","8","4","A","7","7","5","K","2","J","Q","Q","K","Q","6","4","8","10","K","7","8","9","A","A"],["7","3","K","5","10","10","J","2","9","6","3","4","4","A","6","Q","A","3","7","10","8","5","A","8","2","6","8","2","7","6","Q","2","J","5","J","4","K","Q","K","8","7","9","3","5","10","9","Q","9","J","K","4"],["5","8","9","10","10","Q","A","A","3","J","6","6","2","J","5","5","Q","7","4","2","5","7","K","6","10","A","7","2","Q","J","9","2","K","A","6","8","4","3","3","4","8","7","8","3"]],"stock":["2","5","7","K","6","10","A","7","2","Q","J","9","2","K","A","6","8","4","3","3","4","8","7","8","3"],"hands":[[],[]],"played":["9","8","4","9","9","K","J","K","Q","6","5","3","10","J","6","10","10","2","4","5","5","Q","7","A","J","A","Q"],"point":15,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"5"],[2,"2"]]},"flipped":[],"strength":7,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"8"]]},"flipped":[],"strength":8,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"3"]]},"flipped":[],"strength":9,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":1,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["3"],"strength":3,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"2"]]},"flipped":[],"strength":11,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"7"]]},"flipped":[],"strength":16,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":2,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"2"]]},"flipped":[],"strength":7,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"4"]]},"flipped":[],"strength":14,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"5"]]},"flipped":[],"strength":15,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":3,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"5"],[2,"4"]]},"flipped":[],"strength":9,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"7"]]},"flipped":[],"strength":14,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"8"]]},"flipped":[],"strength":18,"nmr":false},{"point":4,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":5,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":6,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["A"],"strength":1,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"8"]]},"flipped":[],"strength":8,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":6,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"2"]]},"flipped":[],"strength":11,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"5"]]},"flipped":[],"strength":12,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":7,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"3"]]},"flipped":[],"strength":9,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"4"]]},"flipped":[],"strength":14,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"Q"]]},"flipped":[],"strength":21,"nmr":false},{"point":8,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"2"]]},"flipped":[],"strength":8,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"8"]]},"flipped":[],"strength":16,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"10"]]},"flipped":[],"strength":21,"nmr":false},{"point":9,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"4"]]},"flipped":[],"strength":9,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"2"]]},"flipped":[],"strength":12,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":10,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"3"]]},"flipped":[],"strength":8,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"7"]]},"flipped":[],"strength":16,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":11,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":12,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["9"],"strength":9,"nmr":false},{"point":12,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"4"]]},"flipped":[],"strength":12,"nmr":false},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"9"]]},"flipped":[],"strength":18,"nmr":false},{"point":12,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":12,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":13,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["6"],"strength":6,"nmr":false},{"point":13,"seat":2,"play":{"kind":"cards","held":[[2,"5"],[2,"3"]]},"flipped":[],"strength":8,"nmr":false},{"point":13,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":13,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"6"]]},"flipped":[],"strength":16,"nmr":false},{"point":13,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":13,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":14,"seat":1,"play":{"kind":"cards","held":[[1,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"5"],[2,"5"]]},"flipped":[],"strength":10,"nmr":false},{"point":14,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"7"]]},"flipped":[],"strength":17,"nmr":false},{"point":14,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"J"]]},"flipped":[],"strength":21,"nmr":false},{"point":14,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"Q"]]},"flipped":[],"strength":21,"nmr":false},{"point":14,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{"1":{"point":2,"sender":1,"steps":[{"kind":"cards","cards":["2"],"partner":[],"serve":false},{"kind":"cards","cards":["J","2"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]},"2":{"point":2,"sender":2,"steps":[{"kind":"cards","cards":["7"],"partner":[],"serve":false},{"kind":"cards","cards":["9"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]}},"tactics":{"1":{"style":"shed","limit":null,"wake":"each game","serial":2},"2":{"style":"shed","limit":null,"wake":"each game","serial":4}},"released":{"1":3,"2":3},"absent":{},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(3,'wimbledon','{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','5bc356ade3eed2074ccef6d6be93db0d558ec1a8a53b9083e1144e21d9d22691','[]','7-4','[1,0]','3d',NULL,1,1609761600.221,1609761600.328,1610020800.328,1610020800.328,1609934400.328,4,'finished',2,0,1,0,1,'played',1609761600.37,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[0,0],"set_points":[0,0],"sets_won":[1,0],"sets":[[7,4]],"game":1,"point":0,"set_games":0},"packs":[["2","9","9","8","4","2","10","10","2","9","J","5","6","7","K","Q","Q","5","5","A","7","6","3","9","J","7","A","J","3","6","2","4","6","8","Q","10","3","K","10","4","8","A","Q","K","J","4","3","A","8","5","7","K"],["10","9","J","4","K","3","Q","9","9","Q","J","Q","A","6","6","J","K","5","A","10","2","7","A","3","4","5","6","7","4","2","10","5","3","2","3","8","8","K","6","7","A","Q","2","J","7","4","5","8","8","10","9"]],"stock":["7","4","5","8","8","10","9"],"hands":[[],["K"]],"played":["4","9","3","10","9","Q","9","K","J","A","6","5","Q","J","K","J","K","Q","2","4","3","10","6","5","A","7","2","3","2","6","4","A","3","10","7","6","5","2","8","A","8","7","Q","J"],"point":12,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"2"],[2,"2"]]},"flipped":[],"strength":4,"nmr":false},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"4"]]},"flipped":[],"strength":12,"nmr":false},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":1,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"9"]]},"flipped":[],"strength":9,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"6"]]},"flipped":[],"strength":13,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":2,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"3"]]},"flipped":[],"strength":10,"nmr":false},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"5"]]},"flipped":[],"strength":11,"nmr":false},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":3,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"3"]]},"flipped":[],"strength":13,"nmr":false},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"6"]]},"flipped":[],"strength":17,"nmr":false},{"point":4,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"10"]]},"flipped":[],"strength":20,"nmr":false},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"Q"]]},"flipped":[],"strength":21,"nmr":false},{"point":5,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"3"]]},"flipped":[],"strength":3,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"5"]]},"flipped":[],"strength":5,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"4"]]},"flipped":[],"strength":12,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"K"]]},"flipped":[],"strength":21,"nmr":false},{"point":6,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"4"]]},"flipped":[],"strength":4,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"3"]]},"flipped":[],"strength":12,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":7,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"9"]]},"flipped":[],"strength":19,"nmr":false},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":7,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":8,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["A"],"strength":1,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"5"]]},"flipped":[],"strength":11,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"Q"]]},"flipped":[],"strength":20,"nmr":false},{"point":8,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"4"],[2,"3"]]},"flipped":[],"strength":7,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":false},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"5"]]},"flipped":[],"strength":11,"nmr":false},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"7"]]},"flipped":[],"strength":18,"nmr":false},{"point":9,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"2"]]},"flipped":[],"strength":2,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"3"],[1,"2"]]},"flipped":[],"strength":5,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"4"]]},"flipped":[],"strength":10,"nmr":false},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"3"]]},"flipped":[],"strength":14,"nmr":false},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"7"]]},"flipped":[],"strength":17,"nmr":false},{"point":10,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"5"],[1,"2"]]},"flipped":[],"strength":7,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"8"]]},"flipped":[],"strength":8,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":false},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":false},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"J"]]},"flipped":[],"strength":20,"nmr":false},{"point":11,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{"1":{"point":2,"sender":1,"steps":[{"kind":"cards","cards":["9","9"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]},"2":{"point":2,"sender":2,"steps":[{"kind":"cards","cards":["6"],"partner":[],"serve":false},{"kind":"min","cards":[],"partner":[],"serve":false}]}},"tactics":{"1":{"style":"shed","limit":null,"wake":"each game","serial":2},"2":{"style":"shed","limit":null,"wake":"each game","serial":4}},"released":{"1":3,"2":3},"absent":{},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(4,'fart-tennis','{"sets":3,"aces_stack":false,"play_all_sets":false}','61db625484efe23ade1a2426338efc02ee8811acecdd74de8dafbfec49b27be2','[]','0-0','[0,0]','3d',NULL,1,1609761600.42,1609761600.42,1610020800.42,1610020800.42,1609934400.42,1,'playing',1,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":3,"aces_stack":false,"play_all_sets":false},"packs":[["5","K","10","J","7","A","4","6","6","3","7","J","4","9","3","3","10","2","6","2","10","7","K","3","8","5","A","Q","5","10","A","2","A","9","6","Q","4","8","5","8","Q","2","Q","K","K","7","4","8","9","J","9","J"],["4","J","4","A","3","J","4","A","10","10","6","9","8","3","J","7","8","5","5","9","A","7","6","6","10","8","3","Q","K","A","K","9","4","6","Q","Q","7","9","2","5","J","K","K","7","3","2","2","Q","10","5","8","2"],["10","4","5","10","6","8","3","9","5","6","J","9","A","J","10","3","K","4","8","7","K","2","Q","9","7","A","10","Q","6","K","2","6","J","Q","8","A","3","J","4","5","2","A","8","3","7","4","9","Q","2","7","K","5"]],"rallies":[{"hands":[["5","K","10","J","7"],["A","4","6","6","3"]],"striker":1,"dealt":10,"ball":null,"winner":null},{"hands":[["J","4","A","10","10"],["4","J","4","A","3"]],"striker":2,"dealt":10,"ball":null,"winner":null},{"hands":[["10","4","5","10","6"],["8","3","9","5","6"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1,2,3],"turn":1,"strokes":[]},"orders":[{"seat":2,"plan":{"set":2,"plays":[["3","A"]],"sure":false},"blind":false}]}]',0,0,0);
INSERT INTO "matches" VALUES(5,'wimbledon','{"sets":1,"length":"full","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','76057c99c13b2b530cc129aadd2e913a060f26bef8181287542d46ee142a6001','[]','0-2','[0,0]','1h',NULL,1,1609761600.481,1609768800.505,1609772400.505,1609772400.505,1609771200.505,3,'playing',NULL,0,0,1,NULL,NULL,NULL,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"full","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[0,2],"set_points":[3,9],"sets_won":[0,0],"sets":[],"game":2,"point":0,"set_games":2},"packs":[["8","Q","3","6","J","A","5","9","K","J","3","K","2","4","Q","K","2","4","7","9","4","A","6","7","10","3","A","5","8","3","10","K","J","A","J","6","5","5","8","Q","2","2","10","10","9","7","7","9","4","8","Q","6"],["J","A","5","5","3","4","2","4","K","7","8","3","8","10","10","A","K","8","5","10","K","9","6","6","7","A","5","A","4","Q","J","7","2","7","K","Q","9","4","J","6","3","Q","3","J","10"],["A","Q","7","8","3","A","2","K","K","J","J","8","5","Q","2","4","6","4","5","9","5","6","6","7","10","2","9","8","J","K","A","7","10","A","9","7","2","K","10","9","8","3","4","Q","4"]],"stock":["8","3","A","2","K","K","J","J","8","5","Q","2","4","6","4","5","9","5","6","6","7","10","2","9","8","J","K","A","7","10","A","9","7","2","K","10","9","8","3","4","Q","4"],"hands":[["6","3","3","10","A"],["5","Q","J","Q","7"]],"played":[],"point":13,"rally":0,"ball":null,"strokes":[{"point":1,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["3"],"strength":3,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"5"]]},"flipped":[],"strength":5,"nmr":true},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"6"]]},"flipped":[],"strength":6,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":1,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"3"]]},"flipped":[],"strength":11,"nmr":true},{"point":1,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":true},{"point":1,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":2,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["7"],"strength":7,"nmr":true},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":2,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"4"]]},"flipped":[],"strength":14,"nmr":true},{"point":2,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"4"]]},"flipped":[],"strength":14,"nmr":true},{"point":2,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":3,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["8"],"strength":8,"nmr":true},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":true},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"5"]]},"flipped":[],"strength":12,"nmr":true},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"9"],[1,"4"]]},"flipped":[],"strength":13,"nmr":true},{"point":3,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"3"]]},"flipped":[],"strength":14,"nmr":true},{"point":3,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"6"]]},"flipped":[],"strength":16,"nmr":true},{"point":3,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":4,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["Q"],"strength":10,"nmr":true},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"6"],[2,"5"]]},"flipped":[],"strength":11,"nmr":true},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"3"]]},"flipped":[],"strength":13,"nmr":true},{"point":4,"seat":2,"play":{"kind":"cards","held":[[2,"J"],[2,"5"]]},"flipped":[],"strength":15,"nmr":true},{"point":4,"seat":1,"play":{"kind":"cards","held":[[1,"K"],[1,"J"]]},"flipped":[],"strength":20,"nmr":true},{"point":4,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":5,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["4"],"strength":4,"nmr":true},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"7"]]},"flipped":[],"strength":7,"nmr":true},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"10"]]},"flipped":[],"strength":10,"nmr":true},{"point":5,"seat":2,"play":{"kind":"cards","held":[[2,"8"],[2,"7"]]},"flipped":[],"strength":15,"nmr":true},{"point":5,"seat":1,"play":{"kind":"cards","held":[[1,"A"],[1,"10"]]},"flipped":[],"strength":21,"nmr":true},{"point":5,"seat":2,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":6,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["5"],"strength":5,"nmr":true},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"8"],[1,"2"]]},"flipped":[],"strength":10,"nmr":true},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"A"]]},"flipped":[],"strength":11,"nmr":true},{"point":6,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":6,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"5"]]},"flipped":[],"strength":14,"nmr":true},{"point":6,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":7,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["8"],"strength":8,"nmr":true},{"point":7,"seat":2,"play":{"kind":"cards","held":[[2,"7"],[2,"3"]]},"flipped":[],"strength":10,"nmr":true},{"point":7,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":8,"seat":1,"play":{"kind":"flip","held":[]},"flipped":["A"],"strength":1,"nmr":true},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"8"]]},"flipped":[],"strength":8,"nmr":true},{"point":8,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"3"]]},"flipped":[],"strength":9,"nmr":true},{"point":8,"seat":2,"play":{"kind":"cards","held":[[2,"10"]]},"flipped":[],"strength":10,"nmr":true},{"point":8,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":9,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["K"],"strength":10,"nmr":true},{"point":9,"seat":1,"play":{"kind":"cards","held":[[1,"10"],[1,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":9,"seat":2,"play":{"kind":"cards","held":[[2,"10"],[2,"8"]]},"flipped":[],"strength":18,"nmr":true},{"point":9,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":10,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["A"],"strength":1,"nmr":true},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"4"]]},"flipped":[],"strength":4,"nmr":true},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"6"]]},"flipped":[],"strength":6,"nmr":true},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"7"]]},"flipped":[],"strength":7,"nmr":true},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"9"]]},"flipped":[],"strength":9,"nmr":true},{"point":10,"seat":1,"play":{"kind":"cards","held":[[1,"6"],[1,"4"]]},"flipped":[],"strength":10,"nmr":true},{"point":10,"seat":2,"play":{"kind":"cards","held":[[2,"K"],[2,"J"]]},"flipped":[],"strength":20,"nmr":true},{"point":10,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":11,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["K"],"strength":10,"nmr":true},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"7"],[1,"5"]]},"flipped":[],"strength":12,"nmr":true},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"Q"],[2,"4"]]},"flipped":[],"strength":14,"nmr":true},{"point":11,"seat":1,"play":{"kind":"cards","held":[[1,"J"],[1,"7"]]},"flipped":[],"strength":17,"nmr":true},{"point":11,"seat":2,"play":{"kind":"cards","held":[[2,"A"],[2,"K"]]},"flipped":[],"strength":21,"nmr":true},{"point":11,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false},{"point":12,"seat":2,"play":{"kind":"flip","held":[]},"flipped":["J"],"strength":10,"nmr":true},{"point":12,"seat":1,"play":{"kind":"cards","held":[[1,"Q"],[1,"2"]]},"flipped":[],"strength":12,"nmr":true},{"point":12,"seat":2,"play":{"kind":"cards","held":[[2,"9"],[2,"4"]]},"flipped":[],"strength":13,"nmr":true},{"point":12,"seat":1,"play":{"kind":"pass","held":[]},"flipped":[],"strength":null,"nmr":false}]},"on_file":{"plans":{},"tactics":{},"released":{},"absent":{"2":{"game":1,"last_point":null},"1":{"game":1,"last_point":null}},"stalled_at":null}}]',0,0,0);
INSERT INTO "matches" VALUES(6,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','d49d6d811facba87c25cb17051da53b39f5a3d624de6b40db5656c09d85bb216','[["K","Q","4","5","2","A","J","8","7","6","10","3","3","J","6","K","9","4","7"]]','0-0','[0,0]','3d',NULL,1,1609768800.529,1609768800.529,1610028000.529,1610028000.529,1609941600.529,1,'playing',NULL,0,0,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["K","Q","4","5","2","A","J","8","7","6","10","3","3","J","6","K","9","4","7","2","2","2","3","3","4","4","5","5","5","6","6","7","7","8","8","8","9","9","9","10","10","10","J","J","Q","Q","Q","K","K","A","A","A"]],"rallies":[{"hands":[["K","Q","4","5","2"],["A","J","8","7","6"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1],"turn":1,"strokes":[]},"orders":[]}]',0,0,0);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "meta" VALUES('secret','f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e');
INSERT INTO "meta" VALUES('tidied_on','2021-01-04');
INSERT INTO "meta" VALUES('clock_at','1609768800.55');
INSERT INTO "meta" VALUES('clock_counter','7200.550000000024');
INSERT INTO "meta" VALUES('last_mail_at','1609768800.531');
INSERT INTO "meta" VALUES('swept_at','1609768800.551');
INSERT INTO "meta" VALUES('newest_arrival','1609768800.0');
INSERT INTO "meta" VALUES('newest_arrival_seen_at','1609768800.551');
INSERT INTO "meta" VALUES('started_at','1609761600.002');
INSERT INTO "meta" VALUES('read_at','1609768800.551');
INSERT INTO "meta" VALUES('journal','1798703540265295181 1894611');
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, match_id INTEGER REFERENCES matches,
    league_id INTEGER REFERENCES leagues, turn INTEGER NOT NULL, zine_id INTEGER);
INSERT INTO "notes" VALUES(1,'Saved for posterity',1609761600.106,3,1,1,1,4);
INSERT INTO "notes" VALUES(2,'Pete Stinkass takes over from Martina.',1609765200.502,NULL,5,NULL,2,NULL);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE, turn INTEGER NOT NULL, seen INTEGER, topic TEXT NOT NULL,
    readings TEXT NOT NULL, made_at REAL NOT NULL, holds INTEGER NOT NULL, stands INTEGER NOT NULL);
INSERT INTO "offers" VALUES(1,2,6,1,0,'set 1','["set 1: 4"]',1609768800.551,1,1);
CREATE TABLE "outbox" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, message_id TEXT NOT NULL UNIQUE, recipient TEXT NOT NULL COLLATE NOCASE,
    priority INTEGER NOT NULL, queued_at REAL NOT NULL, archive_id INTEGER, bundled INTEGER NOT NULL,
    state TEXT NOT NULL, attempts INTEGER NOT NULL, tried_at REAL, error TEXT, data BLOB NOT NULL);
INSERT INTO "outbox" VALUES(1,'<pbm.uz3mq7z6b8tn.a0661970ef3f6df0@example.org>','tim@example.org',0,1609761600.013,1,0,'sent',1,1609761600.024,NULL,X'');
INSERT INTO "outbox" VALUES(2,'<pbm.zpay6m32vwcw.396cab3b80d27f58@example.org>','venus@example.org',0,1609761600.013,2,0,'sent',1,1609761600.027,NULL,X'');
INSERT INTO "outbox" VALUES(3,'<pbm.eefjxwjxn6xu.0d387dd45ce301e9@example.org>','tim@example.org',0,1609761600.032,3,0,'sent',1,1609761600.043,NULL,X'');
INSERT INTO "outbox" VALUES(4,'<pbm.hay6a597xnz2.1d8fa94d13abbe48@example.org>','venus@example.org',0,1609761600.032,4,0,'sent',1,1609761600.046,NULL,X'');
INSERT INTO "outbox" VALUES(5,'<pbm.tc2p6vhm6rh6.c424eae11631d67f@example.org>','pete@example.org',2,1609761600.032,5,0,'sent',1,1609761600.049,NULL,X'');
INSERT INTO "outbox" VALUES(6,'<pbm.ckyac7teqcrr.c5475a81bcd2b264@example.org>','tim@example.org',2,1609761600.032,6,0,'sent',1,1609761600.052,NULL,X'');
INSERT INTO "outbox" VALUES(7,'<pbm.6v2eutfv7yjg.57afd608bc27f07a@example.org>','venus@example.org',2,1609761600.032,7,0,'sent',1,1609761600.055,NULL,X'');
INSERT INTO "outbox" VALUES(8,'<pbm.x.58af22ccbd6c7f67@example.org>','gm@example.org',2,1609761600.032,8,0,'sent',1,1609761600.058,NULL,X'');
INSERT INTO "outbox" VALUES(9,'<pbm.v59x8nzb8qzm.1ba19dc8870461db@example.org>','sam@example.org',1,1609761600.066,10,0,'sent',1,1609761600.075,NULL,X'');
INSERT INTO "outbox" VALUES(10,'<pbm.v59x8nzb8qzm.fa79eb91963ced8d@example.org>','sam@example.org',1,1609761600.083,12,0,'sent',1,1609761600.092,NULL,X'');
INSERT INTO "outbox" VALUES(11,'<pbm.v59x8nzb8qzm.535c3581dd95d469@example.org>','sam@example.org',2,1609761600.083,13,0,'sent',1,1609761600.098,NULL,X'');
INSERT INTO "outbox" VALUES(12,'<pbm.cs3uxph8t6ds.4396565bafb9176a@example.org>','pete@example.org',1,1609761600.083,14,0,'sent',1,1609761600.095,NULL,X'');
INSERT INTO "outbox" VALUES(13,'<pbm.uz3mq7z6b8tn.56d645048ebaf773@example.org>','tim@example.org',0,1609761600.106,16,0,'sent',1,1609761600.115,NULL,X'');
INSERT INTO "outbox" VALUES(14,'<pbm.uz3mq7z6b8tn.23b56e525e351a7f@example.org>','tim@example.org',0,1609761600.127,18,0,'sent',1,1609761600.139,NULL,X'');
INSERT INTO "outbox" VALUES(15,'<pbm.ptf4v5m7p3h3.63ea0c061a8edf4f@example.org>','venus@example.org',0,1609761600.128,20,0,'sent',1,1609761600.142,NULL,X'');
INSERT INTO "outbox" VALUES(16,'<pbm.fzce6jhk536r.8553c16be0f5d3cb@example.org>','tim@example.org',0,1609761600.128,21,0,'sent',1,1609761600.145,NULL,X'');
INSERT INTO "outbox" VALUES(17,'<pbm.v59x8nzb8qzm.73ced71b0aa2e240@example.org>','sam@example.org',2,1609761600.128,22,0,'failed',1,1609761600.16,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(18,'<pbm.nhtr7w9padq3.eaf5968218850bfa@example.org>','tim@example.org',0,1609761600.129,24,0,'sent',1,1609761600.148,NULL,X'');
INSERT INTO "outbox" VALUES(19,'<pbm.rznbetb7822w.16ca0b9b48fa806e@example.org>','venus@example.org',0,1609761600.129,25,0,'sent',1,1609761600.151,NULL,X'');
INSERT INTO "outbox" VALUES(20,'<pbm.pw3p5csatdtv.e8555405951cb239@example.org>','venus@example.org',0,1609761600.13,27,0,'sent',1,1609761600.154,NULL,X'');
INSERT INTO "outbox" VALUES(21,'<pbm.havc7zv9tfup.54847e25bb200b09@example.org>','tim@example.org',0,1609761600.13,28,0,'sent',1,1609761600.157,NULL,X'');
INSERT INTO "outbox" VALUES(22,'<pbm.x.bfd1d56ecc996697@example.org>','gm@example.org',0,1609761600.163,29,0,'sent',1,1609761600.166,NULL,X'');
INSERT INTO "outbox" VALUES(23,'<pbm.fzce6jhk536r.ecf8ce563bb3e26d@example.org>','tim@example.org',0,1609761600.176,31,0,'sent',1,1609761600.188,NULL,X'');
INSERT INTO "outbox" VALUES(24,'<pbm.unc7n55kyfz9.7916a9ac3e01ae18@example.org>','venus@example.org',0,1609761600.177,33,0,'sent',1,1609761600.191,NULL,X'');
INSERT INTO "outbox" VALUES(25,'<pbm.75tz9xxhwww7.85d6a3ee6d40318c@example.org>','tim@example.org',0,1609761600.177,34,0,'sent',1,1609761600.194,NULL,X'');
INSERT INTO "outbox" VALUES(26,'<pbm.v59x8nzb8qzm.5785e4e1390873d6@example.org>','sam@example.org',2,1609761600.177,35,0,'failed',1,1609761600.206,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(27,'<pbm.havc7zv9tfup.b71b087cc67298c4@example.org>','tim@example.org',0,1609761600.178,37,0,'sent',1,1609761600.197,NULL,X'');
INSERT INTO "outbox" VALUES(28,'<pbm.r7qm4arfxmdm.4965113c22feb810@example.org>','venus@example.org',0,1609761600.179,39,0,'sent',1,1609761600.2,NULL,X'');
INSERT INTO "outbox" VALUES(29,'<pbm.wqa3avqae2ut.9d9aad152b670d22@example.org>','tim@example.org',0,1609761600.179,40,0,'sent',1,1609761600.203,NULL,X'');
INSERT INTO "outbox" VALUES(30,'<pbm.75tz9xxhwww7.80fb3e0a88a91b30@example.org>','tim@example.org',0,1609761600.218,42,0,'sent',1,1609761600.23,NULL,X'');
INSERT INTO "outbox" VALUES(31,'<pbm.qc63dppgjaqt.9df4f7fcd60e3896@example.org>','venus@example.org',0,1609761600.219,44,0,'sent',1,1609761600.233,NULL,X'');
INSERT INTO "outbox" VALUES(32,'<pbm.5dh7umngd5xe.9b38951d51bf6e73@example.org>','tim@example.org',0,1609761600.219,45,0,'sent',1,1609761600.236,NULL,X'');
INSERT INTO "outbox" VALUES(33,'<pbm.v59x8nzb8qzm.56b8cd3d939ab028@example.org>','sam@example.org',2,1609761600.219,46,0,'failed',1,1609761600.254,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(34,'<pbm.wqa3avqae2ut.b556531a3ae6626f@example.org>','tim@example.org',0,1609761600.22,48,0,'sent',1,1609761600.239,NULL,X'');
INSERT INTO "outbox" VALUES(35,'<pbm.p4cy8g53vyk5.66c7d660baf475ce@example.org>','venus@example.org',0,1609761600.221,50,0,'sent',1,1609761600.242,NULL,X'');
INSERT INTO "outbox" VALUES(36,'<pbm.wk5qnfkpsh68.2321454ba380da8c@example.org>','tim@example.org',0,1609761600.221,51,0,'sent',1,1609761600.245,NULL,X'');
INSERT INTO "outbox" VALUES(37,'<pbm.r674z8wd7nuh.5c10a219453b2635@example.org>','pete@example.org',0,1609761600.221,52,0,'sent',1,1609761600.248,NULL,X'');
INSERT INTO "outbox" VALUES(38,'<pbm.q7wk5frwyfpg.ff8c240ab1adfa06@example.org>','tim@example.org',0,1609761600.221,53,0,'sent',1,1609761600.251,NULL,X'');
INSERT INTO "outbox" VALUES(39,'<pbm.v59x8nzb8qzm.a2998afbcb5cf4ec@example.org>','sam@example.org',2,1609761600.221,54,0,'failed',1,1609761600.256,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(40,'<pbm.tc2p6vhm6rh6.9fdab898c7fcfb51@example.org>','pete@example.org',2,1609761600.221,55,0,'sent',1,1609761600.258,NULL,X'');
INSERT INTO "outbox" VALUES(41,'<pbm.ckyac7teqcrr.b82c335015b60766@example.org>','tim@example.org',2,1609761600.221,56,0,'sent',1,1609761600.261,NULL,X'');
INSERT INTO "outbox" VALUES(42,'<pbm.6v2eutfv7yjg.2b0fd4e9a6d13d51@example.org>','venus@example.org',2,1609761600.221,57,0,'sent',1,1609761600.264,NULL,X'');
INSERT INTO "outbox" VALUES(43,'<pbm.x.609544f8fb1bb374@example.org>','gm@example.org',2,1609761600.221,58,0,'sent',1,1609761600.267,NULL,X'');
INSERT INTO "outbox" VALUES(44,'<pbm.5dh7umngd5xe.3abcfeb6f884b2dc@example.org>','tim@example.org',0,1609761600.28,60,0,'sent',1,1609761600.292,NULL,X'');
INSERT INTO "outbox" VALUES(45,'<pbm.km4g68kwt7qv.bd80a940f15c1cc7@example.org>','venus@example.org',0,1609761600.281,62,0,'sent',1,1609761600.295,NULL,X'');
INSERT INTO "outbox" VALUES(46,'<pbm.zfz82r4zdys9.0075a0f65b9a5a72@example.org>','tim@example.org',0,1609761600.281,63,0,'sent',1,1609761600.298,NULL,X'');
INSERT INTO "outbox" VALUES(47,'<pbm.v59x8nzb8qzm.40f49c8ced670e40@example.org>','sam@example.org',2,1609761600.281,64,0,'failed',1,1609761600.313,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(48,'<pbm.gpa66ggzvud3.e250eed94b4bbe89@example.org>','pete@example.org',0,1609761600.282,66,0,'sent',1,1609761600.301,NULL,X'');
INSERT INTO "outbox" VALUES(49,'<pbm.pnq2byhdm3v6.9a474d65df2a17d6@example.org>','tim@example.org',0,1609761600.282,67,0,'sent',1,1609761600.304,NULL,X'');
INSERT INTO "outbox" VALUES(50,'<pbm.bhjz8bquct86.23430a423d485c7c@example.org>','tim@example.org',0,1609761600.283,69,0,'sent',1,1609761600.307,NULL,X'');
INSERT INTO "outbox" VALUES(51,'<pbm.c6ayp6e7rjk7.1e047da54c75c1ee@example.org>','pete@example.org',0,1609761600.283,70,0,'sent',1,1609761600.31,NULL,X'');
INSERT INTO "outbox" VALUES(52,'<pbm.zfz82r4zdys9.aab9c7f5054f9283@example.org>','tim@example.org',0,1609761600.325,72,0,'sent',1,1609761600.337,NULL,X'');
INSERT INTO "outbox" VALUES(53,'<pbm.wrw4asmryxza.da6a202da425e127@example.org>','venus@example.org',0,1609761600.326,74,0,'sent',1,1609761600.34,NULL,X'');
INSERT INTO "outbox" VALUES(54,'<pbm.nujbqxw2gznj.acdbb537d0cf12f1@example.org>','tim@example.org',0,1609761600.326,75,0,'sent',1,1609761600.343,NULL,X'');
INSERT INTO "outbox" VALUES(55,'<pbm.v59x8nzb8qzm.4ce9fbc19ac142c8@example.org>','sam@example.org',2,1609761600.326,76,0,'failed',1,1609761600.355,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(56,'<pbm.c6ayp6e7rjk7.11ba7faecf71c364@example.org>','pete@example.org',0,1609761600.327,78,0,'sent',1,1609761600.346,NULL,X'');
INSERT INTO "outbox" VALUES(57,'<pbm.pjgmushjjqj7.ff501559624b4c62@example.org>','tim@example.org',0,1609761600.328,80,0,'sent',1,1609761600.349,NULL,X'');
INSERT INTO "outbox" VALUES(58,'<pbm.xrk5e4pnfzk2.3b36302aed30528b@example.org>','pete@example.org',0,1609761600.328,81,0,'sent',1,1609761600.352,NULL,X'');
INSERT INTO "outbox" VALUES(59,'<pbm.nujbqxw2gznj.941ef2451196a64f@example.org>','tim@example.org',0,1609761600.367,83,0,'sent',1,1609761600.379,NULL,X'');
INSERT INTO "outbox" VALUES(60,'<pbm.tw5exphndzjr.42d13940643615d5@example.org>','venus@example.org',0,1609761600.368,85,0,'sent',1,1609761600.382,NULL,X'');
INSERT INTO "outbox" VALUES(61,'<pbm.nwjb8jka536p.caeb84caee4b7adc@example.org>','tim@example.org',0,1609761600.368,86,0,'sent',1,1609761600.385,NULL,X'');
INSERT INTO "outbox" VALUES(62,'<pbm.v59x8nzb8qzm.cce73ef970b5002b@example.org>','sam@example.org',2,1609761600.368,87,0,'failed',1,1609761600.397,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(63,'<pbm.xrk5e4pnfzk2.52ada57d5ced826b@example.org>','pete@example.org',0,1609761600.369,89,0,'sent',1,1609761600.388,NULL,X'');
INSERT INTO "outbox" VALUES(64,'<pbm.x97x8ccac5ka.a199e1c42e6f7d35@example.org>','tim@example.org',0,1609761600.37,91,0,'sent',1,1609761600.391,NULL,X'');
INSERT INTO "outbox" VALUES(65,'<pbm.356sfwveyea3.4155b74851f780cf@example.org>','pete@example.org',0,1609761600.37,92,0,'sent',1,1609761600.394,NULL,X'');
INSERT INTO "outbox" VALUES(66,'<pbm.v59x8nzb8qzm.8eef391eeb34be91@example.org>','sam@example.org',2,1609761600.37,93,0,'failed',1,1609761600.399,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(67,'<pbm.tc2p6vhm6rh6.45ef978b48b2e14b@example.org>','pete@example.org',2,1609761600.37,94,0,'sent',1,1609761600.401,NULL,X'');
INSERT INTO "outbox" VALUES(68,'<pbm.ckyac7teqcrr.fa32d5c27ac26cb9@example.org>','tim@example.org',2,1609761600.37,95,0,'sent',1,1609761600.404,NULL,X'');
INSERT INTO "outbox" VALUES(69,'<pbm.6v2eutfv7yjg.43d3f7220a3b3f13@example.org>','venus@example.org',2,1609761600.37,96,0,'sent',1,1609761600.407,NULL,X'');
INSERT INTO "outbox" VALUES(70,'<pbm.x.947d949270dd33ce@example.org>','gm@example.org',2,1609761600.37,97,0,'sent',1,1609761600.41,NULL,X'');
INSERT INTO "outbox" VALUES(71,'<pbm.ffbe6gzmf42j.5ede3dd559d16442@example.org>','venus@example.org',0,1609761600.42,99,0,'sent',1,1609761600.429,NULL,X'');
INSERT INTO "outbox" VALUES(72,'<pbm.gaaawcrdwadd.4d8d9e0b9d7d5445@example.org>','tim@example.org',0,1609761600.42,100,0,'sent',1,1609761600.432,NULL,X'');
INSERT INTO "outbox" VALUES(73,'<pbm.v59x8nzb8qzm.cc5e2f6ccf6adb11@example.org>','sam@example.org',2,1609761600.42,101,0,'failed',1,1609761600.441,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(74,'<pbm.8hes4vpvstuz.8cc50d0567ff042a@example.org>','venus@example.org',0,1609761600.42,102,0,'sent',1,1609761600.435,NULL,X'');
INSERT INTO "outbox" VALUES(75,'<pbm.cnabfgzq3p79.b76235f298656029@example.org>','pete@example.org',0,1609761600.42,103,0,'sent',1,1609761600.438,NULL,X'');
INSERT INTO "outbox" VALUES(76,'<pbm.v59x8nzb8qzm.2779e4669f17cfa2@example.org>','sam@example.org',2,1609761600.42,104,0,'failed',1,1609761600.443,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(77,'<pbm.tc2p6vhm6rh6.b9e1e09aaa5fed4d@example.org>','pete@example.org',2,1609761600.42,105,0,'sent',1,1609761600.445,NULL,X'');
INSERT INTO "outbox" VALUES(78,'<pbm.ckyac7teqcrr.805f2c351556bb3c@example.org>','tim@example.org',2,1609761600.42,106,0,'sent',1,1609761600.448,NULL,X'');
INSERT INTO "outbox" VALUES(79,'<pbm.6v2eutfv7yjg.56b8e1443ec48c11@example.org>','venus@example.org',2,1609761600.42,107,0,'sent',1,1609761600.451,NULL,X'');
INSERT INTO "outbox" VALUES(80,'<pbm.x.5849a7d422070ce9@example.org>','gm@example.org',2,1609761600.42,108,0,'sent',1,1609761600.454,NULL,X'');
INSERT INTO "outbox" VALUES(81,'<pbm.cnabfgzq3p79.a7628de35e029fc0@example.org>','pete@example.org',0,1609761600.464,110,0,'sent',1,1609761600.473,NULL,X'');
INSERT INTO "outbox" VALUES(82,'<pbm.vvsbdu3vwzxh.9f9082543bad0f7f@example.org>','martina@example.org',0,1609761600.481,111,0,'sent',1,1609761600.492,NULL,X'');
INSERT INTO "outbox" VALUES(83,'<pbm.7qwcbgdygngu.ee24d4e803b9be36@example.org>','bjorn@example.org',0,1609761600.481,112,0,'sent',1,1609761600.495,NULL,X'');
INSERT INTO "outbox" VALUES(84,'<pbm.rp8vumhq8s9g.d2e8f50a4508f2ee@example.org>','martina@example.org',0,1609765200.484,113,0,'sent',1,1609765200.493,NULL,X'');
INSERT INTO "outbox" VALUES(85,'<pbm.64v9qjr8hdz7.3b55101e5ff8b86e@example.org>','bjorn@example.org',0,1609765200.484,114,0,'sent',1,1609765200.496,NULL,X'');
INSERT INTO "outbox" VALUES(86,'<pbm.r8qrpavcv53n.aa0a6d8fb9f26ca3@example.org>','martina@example.org',1,1609765200.502,115,0,'sent',1,1609765200.519,NULL,X'');
INSERT INTO "outbox" VALUES(87,'<pbm.4yxm488nhynn.9ce4900ffd28b1e7@example.org>','pete@example.org',0,1609765200.502,116,0,'sent',1,1609765200.513,NULL,X'');
INSERT INTO "outbox" VALUES(88,'<pbm.4ab57njxk5wj.9a6ea3691c8ec089@example.org>','bjorn@example.org',0,1609765200.502,117,0,'sent',1,1609765200.516,NULL,X'');
INSERT INTO "outbox" VALUES(89,'<pbm.4yxm488nhynn.d24d5d62cbbde30e@example.org>','pete@example.org',0,1609767600.506,118,0,'sent',1,1609767600.515,NULL,X'');
INSERT INTO "outbox" VALUES(90,'<pbm.4ab57njxk5wj.bba019dbfbc383ad@example.org>','bjorn@example.org',0,1609767600.507,119,0,'sent',1,1609767600.518,NULL,X'');
INSERT INTO "outbox" VALUES(91,'<pbm.azutjzha87ve.88042d9370da9a10@example.org>','pete@example.org',0,1609768800.505,120,0,'sent',1,1609768800.518,NULL,X'');
INSERT INTO "outbox" VALUES(92,'<pbm.yus6ffdvcuz4.f579a0d0d1eb88cc@example.org>','bjorn@example.org',0,1609768800.505,121,0,'sent',1,1609768800.521,NULL,X'');
INSERT INTO "outbox" VALUES(93,'<pbm.8ybatebjz7vk.b5604b50f20fe76a@example.org>','sam@example.org',1,1609768800.505,122,0,'failed',1,1609768800.524,'550 5.1.1 Gone',X'');
INSERT INTO "outbox" VALUES(94,'<pbm.x.dc59b086747a321f@example.org>','gm@example.org',0,1609768800.507,123,0,'sent',1,1609768800.515,NULL,X'');
INSERT INTO "outbox" VALUES(95,'<pbm.3zcetextkbmp.aa29ee76fda82799@example.org>','pete@example.org',0,1609768800.529,124,0,'sent',1,1609768800.54,NULL,X'');
INSERT INTO "outbox" VALUES(96,'<pbm.tv5jqytdzqhn.109139886c47ee81@example.org>','tim@example.org',0,1609768800.529,125,0,'sent',1,1609768800.543,NULL,X'');
INSERT INTO "outbox" VALUES(97,'<pbm.3zcetextkbmp.4f28a1dc77709d6e@example.org>','pete@example.org',0,1609768800.552,127,0,'sent',1,1609768800.561,NULL,X'');
INSERT INTO "outbox" VALUES(98,'<pbm.v59x8nzb8qzm.334354cc06b86e7b@example.org>','sam@example.org',2,1609768800.567,128,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F64653364636662396230303339633132220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2073616D406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B2376353978386E7A6238717A6D5D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E76353978386E7A6238717A6D2E33333433353463633036623836653762406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F646533646366623962303033396331320D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F646533646366623962303033396331320D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F646533646366623962303033396331322D2D0D0A');
INSERT INTO "outbox" VALUES(99,'<pbm.tc2p6vhm6rh6.f96c64d063cd3ed7@example.org>','pete@example.org',2,1609768800.567,129,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F31383639383766666462663865656639220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2070657465406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23746332703676686D367268365D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E746332703676686D367268362E66393663363464303633636433656437406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F313836393837666664626638656566390D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F313836393837666664626638656566390D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F313836393837666664626638656566392D2D0D0A');
INSERT INTO "outbox" VALUES(100,'<pbm.ckyac7teqcrr.67fead41417e4568@example.org>','tim@example.org',2,1609768800.567,130,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F32373931386333336532613031653032220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2074696D406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23636B796163377465716372725D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E636B796163377465716372722E36376665616434313431376534353638406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F323739313863333365326130316530320D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F323739313863333365326130316530320D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F323739313863333365326130316530322D2D0D0A');
INSERT INTO "outbox" VALUES(101,'<pbm.6v2eutfv7yjg.8b282dbffa623088@example.org>','venus@example.org',2,1609768800.567,131,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F65633832333463356361613337363631220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A2076656E7573406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B23367632657574667637796A675D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E367632657574667637796A672E38623238326462666661363233303838406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F656338323334633563616133373636310D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F656338323334633563616133373636310D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F656338323334633563616133373636312D2D0D0A');
INSERT INTO "outbox" VALUES(102,'<pbm.7uck92r89c53.4e1aa8839f3f46e0@example.org>','bjorn@example.org',2,1609768800.567,132,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F32383030623137633233636338663133220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A20626A6F726E406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B233775636B39327238396335335D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E3775636B39327238396335332E34653161613838333966336634366530406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F323830306231376332336363386631330D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F323830306231376332336363386631330D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F323830306231376332336363386631332D2D0D0A');
INSERT INTO "outbox" VALUES(103,'<pbm.r8qrpavcv53n.b3b45b67f2fda79d@example.org>','martina@example.org',2,1609768800.567,133,0,'queued',0,NULL,NULL,X'436F6E74656E742D547970653A206D756C7469706172742F616C7465726E61746976653B20626F756E646172793D223D5F30333664663865313739643739333832220D0A4D494D452D56657273696F6E3A20312E300D0A46726F6D3A205468652057696E64792047617A65747465203C756D70697265406578616D706C652E6F72673E0D0A546F3A206D617274696E61406578616D706C652E6F72670D0A5375626A6563743A2046726F6D2074686520474D3A205468652057696E64792047617A65747465205B2372387172706176637635336E5D0D0A446174653A204D6F6E2C203034204A616E20323032312031343A30303A3030202B303030300D0A4D6573736167652D49443A203C70626D2E72387172706176637635336E2E62336234356236376632666461373964406578616D706C652E6F72673E0D0A4175746F2D5375626D69747465643A206175746F2D67656E6572617465640D0A582D4175746F2D526573706F6E73652D53757070726573733A204F4F462C204175746F5265706C792C2044522C20524E2C204E524E0D0A582D4D532D5265616374696F6E733A20646973616C6C6F770D0A0D0A2D2D3D5F303336646638653137396437393338320D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A7E70626D7E205448452057494E44592047415A45545445203D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A0D0A2D2D2D2046524F4D2054484520474D202D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D2D0D0A20207C205374696C6C20696E20746865206F7574626F780D0A0D0A3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D0D0A20205265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A20697420636172726965730D0A2020796F7572206B65792E0D0A0D0A7E656E647E0D0A0D0A2D2D3D5F303336646638653137396437393338320D0A436F6E74656E742D547970653A20746578742F68746D6C3B20636861727365743D7574662D380D0A436F6E74656E742D5472616E736665722D456E636F64696E673A20376269740D0A0D0A3C21444F43545950452068746D6C3E203C68746D6C206C616E673D22656E223E3C686561643E3C6D65746120636861727365743D227574662D38223E203C6D657461206E616D653D2276696577706F72742220636F6E74656E743D2277696474683D6465766963652D77696474682C696E697469616C2D7363616C653D31223E203C6D657461206E616D653D22636F6C6F722D736368656D652220636F6E74656E743D226C69676874206461726B223E203C7374796C653E406D656469612028707265666572732D636F6C6F722D736368656D653A6461726B297B2E70677B6261636B67726F756E643A2331313136313321696D706F7274616E747D2E73686565747B6261636B67726F756E643A2331623232316521696D706F7274616E743B636F6C6F723A2365636537646121696D706F7274616E747D2E64696D7B636F6C6F723A2361396233616121696D706F7274616E747D2E626F787B6261636B67726F756E643A2332373331326221696D706F7274616E747D2E68647B636F6C6F723A2339336436616421696D706F7274616E743B626F726465722D636F6C6F723A2334343532346121696D706F7274616E747D2E6C6E7B626F726465722D636F6C6F723A2333373432336221696D706F7274616E747D2E6D6B7B636F6C6F723A2332373331326221696D706F7274616E747D7D3C2F7374796C653E203C2F686561643E3C626F647920636C6173733D22706722207374796C653D226D617267696E3A303B6261636B67726F756E643A23653965336433223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D2230223E3C74723E3C746420616C69676E3D2263656E746572223E203C7461626C6520726F6C653D2270726573656E746174696F6E222077696474683D2231303025222063656C6C70616464696E673D2230222063656C6C73706163696E673D223022207374796C653D226D61782D77696474683A36303070783B7461626C652D6C61796F75743A66697865643B6F766572666C6F772D777261703A616E797768657265223E203C74723E3C7464207374796C653D226261636B67726F756E643A233134343532663B636F6C6F723A236664663665333B70616464696E673A3132707820313670783B626F726465722D626F74746F6D3A34707820736F6C696420236439613932663B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D7365726966223E203C6469760D0A7374796C653D22666F6E742D73697A653A313270783B636F6C6F723A23623564336330223E3C7370616E20617269612D68696464656E3D227472756522207374796C653D22666C6F61743A72696768743B666F6E742D73697A653A3770783B636F6C6F723A23323435373366223E7E70626D7E3C2F7370616E3E203C2F6469763E203C646976207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A323470783B666F6E742D7765696768743A626F6C64223E5468652057696E64792047617A657474653C2F6469763E3C2F74643E3C2F74723E203C74723E3C746420636C6173733D22736865657422207374796C653D226261636B67726F756E643A236666666466363B636F6C6F723A233232323731663B70616464696E673A3134707820313670783B666F6E742D66616D696C793A2D6170706C652D73797374656D2C275365676F65205549272C526F626F746F2C48656C7665746963612C417269616C2C73616E732D73657269663B666F6E742D73697A653A313670783B6C696E652D6865696768743A312E3435223E203C683220636C6173733D22686422207374796C653D22666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C73657269663B666F6E742D73697A653A313970783B636F6C6F723A233134343532663B6D617267696E3A323070782030203870783B626F726465722D626F74746F6D3A32707820736F6C69642023636663366162223E46726F6D2074686520474D3C2F68323E203C64697620636C6173733D22626F7822207374796C653D226261636B67726F756E643A236633656564643B70616464696E673A38707820313270783B6D617267696E3A30203020313070783B626F726465722D7261646975733A3670783B666F6E742D66616D696C793A47656F726769612C2754696D6573204E657720526F6D616E272C7365726966223E203C70207374796C653D226D617267696E3A3470782030223E5374696C6C20696E20746865206F7574626F783C2F703E203C2F6469763E203C64697620636C6173733D226C6E22207374796C653D22626F726465722D746F703A31707820736F6C696420236366633661623B6D617267696E3A31387078203020387078223E3C2F6469763E203C64697620636C6173733D2264696D220D0A7374796C653D22636F6C6F723A233636366436323B666F6E742D73697A653A313370783B6D617267696E3A3470782030223E5265706C79205B68656C705D20666F7220616C6C20796F752063616E2061736B2E20446F206E6F7420666F72776172642074686973206D61696C3A206974206361727269657320796F7572206B65792E3C2F6469763E20203C64697620636C6173733D226D6B2220617269612D68696464656E3D227472756522207374796C653D22636F6C6F723A236565656164623B666F6E742D73697A653A3770783B746578742D616C69676E3A7269676874223E7E656E647E3C2F6469763E203C2F74643E3C2F74723E3C2F7461626C653E3C2F74643E3C2F74723E3C2F7461626C653E3C2F626F64793E3C2F68746D6C3E200D0A2D2D3D5F303336646638653137396437393338322D2D0D0A');
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, status TEXT NOT NULL,
    house INTEGER NOT NULL, timezone TEXT, standby_since REAL, heard_at REAL,
    key_generation INTEGER NOT NULL, bundle TEXT, receipts TEXT NOT NULL DEFAULT 'all', former_names TEXT NOT NULL DEFAULT '[]');
INSERT INTO "players" VALUES(1,'Sam','sam','active',0,NULL,1609761600.083,1609761600.083,0,NULL,'all','[]');
INSERT INTO "players" VALUES(2,'Pete Stinkass','pete stinkass','active',0,NULL,NULL,1609768800.552,0,NULL,'all','[]');
INSERT INTO "players" VALUES(3,'Tim Clenchedbum','tim clenchedbum','active',0,NULL,NULL,1609761600.37,0,NULL,'all','[]');
INSERT INTO "players" VALUES(4,'Venus Windy','venus windy','active',0,NULL,NULL,1609761600.42,0,NULL,'all','[]');
INSERT INTO "players" VALUES(5,'The House','the house','active',1,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(6,'Bjorn Bottomburp','bjorn bottomburp','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(7,'Martina','martina','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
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
INSERT INTO "positions" VALUES(15,20,1,4,9,1,0);
INSERT INTO "positions" VALUES(16,21,1,4,9,1,0);
INSERT INTO "positions" VALUES(17,22,2,4,85,1,0);
INSERT INTO "positions" VALUES(18,23,2,4,85,1,0);
INSERT INTO "positions" VALUES(19,24,3,1,0,1,0);
INSERT INTO "positions" VALUES(20,25,3,1,0,1,0);
INSERT INTO "positions" VALUES(21,26,1,5,12,1,0);
INSERT INTO "positions" VALUES(22,27,1,5,12,1,0);
INSERT INTO "positions" VALUES(23,28,3,2,1,0,0);
INSERT INTO "positions" VALUES(24,29,3,2,1,1,0);
INSERT INTO "positions" VALUES(25,30,3,3,5,1,0);
INSERT INTO "positions" VALUES(26,31,3,3,5,1,0);
INSERT INTO "positions" VALUES(27,32,1,6,15,1,0);
INSERT INTO "positions" VALUES(28,33,1,6,15,1,0);
INSERT INTO "positions" VALUES(29,34,3,4,12,1,0);
INSERT INTO "positions" VALUES(30,35,3,4,12,1,0);
INSERT INTO "positions" VALUES(31,36,1,7,17,1,0);
INSERT INTO "positions" VALUES(32,37,1,7,17,0,0);
INSERT INTO "positions" VALUES(33,38,3,4,68,1,0);
INSERT INTO "positions" VALUES(34,39,3,4,68,1,0);
INSERT INTO "positions" VALUES(35,40,1,7,19,1,0);
INSERT INTO "positions" VALUES(36,41,1,7,19,0,0);
INSERT INTO "positions" VALUES(37,42,4,1,0,1,0);
INSERT INTO "positions" VALUES(38,43,4,1,0,1,0);
INSERT INTO "positions" VALUES(39,44,5,1,0,1,1);
INSERT INTO "positions" VALUES(40,45,5,1,0,1,0);
INSERT INTO "positions" VALUES(41,46,5,2,49,1,1);
INSERT INTO "positions" VALUES(42,47,5,2,49,1,0);
INSERT INTO "positions" VALUES(43,49,5,2,49,1,0);
INSERT INTO "positions" VALUES(44,50,5,2,49,1,0);
INSERT INTO "positions" VALUES(45,51,5,3,71,1,0);
INSERT INTO "positions" VALUES(46,52,5,3,71,1,0);
INSERT INTO "positions" VALUES(47,54,6,1,0,1,0);
INSERT INTO "positions" VALUES(48,55,6,1,0,0,0);
CREATE TABLE requests (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, token TEXT NOT NULL, player_id INTEGER REFERENCES players,
    address TEXT COLLATE NOCASE, details TEXT NOT NULL, expires_at REAL NOT NULL, state TEXT NOT NULL);
INSERT INTO "requests" VALUES(1,'challenge','challenge 0',2,NULL,'{"by":1,"game":"fart-tennis","rules":{"sets":5,"aces_stack":false,"play_all_sets":false},"deadline":"3d","seats":[2,1],"practice":false,"batch":"66dcf1682cb42c84"}',1610020800.083,'open');
INSERT INTO "requests" VALUES(2,'standby','standby 0',1,NULL,'{"vacancy":"match 5 6 None","match":5,"absentee":6,"run":2,"league":null,"given_up":false}',1610028000.505,'open');
CREATE TABLE seats (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    side INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, house INTEGER NOT NULL,
    since_turn INTEGER NOT NULL, owes INTEGER NOT NULL, waiting INTEGER NOT NULL, wrote INTEGER NOT NULL,
    reminded INTEGER NOT NULL, reported INTEGER, seen INTEGER NOT NULL, noted INTEGER NOT NULL, thread TEXT NOT NULL,
    UNIQUE (match_id, seat));
INSERT INTO "seats" VALUES(1,1,1,1,3,0,1,0,0,0,0,19,19,1,'["<pbm.uz3mq7z6b8tn.a0661970ef3f6df0@example.org>","<pbm.gaaawcrdwadd.4d8d9e0b9d7d5445@example.org>"]');
INSERT INTO "seats" VALUES(2,1,2,2,4,0,1,0,0,1,0,19,19,1,'["<pbm.zpay6m32vwcw.396cab3b80d27f58@example.org>","<pbm.ffbe6gzmf42j.5ede3dd559d16442@example.org>"]');
INSERT INTO "seats" VALUES(3,2,1,1,3,0,1,0,0,1,0,85,85,0,'["<pbm.eefjxwjxn6xu.0d387dd45ce301e9@example.org>","<pbm.wk5qnfkpsh68.2321454ba380da8c@example.org>"]');
INSERT INTO "seats" VALUES(4,2,2,2,4,0,1,0,0,1,0,85,85,0,'["<pbm.hay6a597xnz2.1d8fa94d13abbe48@example.org>","<pbm.p4cy8g53vyk5.66c7d660baf475ce@example.org>"]');
INSERT INTO "seats" VALUES(5,3,1,1,2,0,1,0,0,1,0,68,68,0,'["<pbm.r674z8wd7nuh.5c10a219453b2635@example.org>","<pbm.356sfwveyea3.4155b74851f780cf@example.org>"]');
INSERT INTO "seats" VALUES(6,3,2,2,3,0,1,0,0,1,0,68,68,0,'["<pbm.q7wk5frwyfpg.ff8c240ab1adfa06@example.org>","<pbm.x97x8ccac5ka.a199e1c42e6f7d35@example.org>"]');
INSERT INTO "seats" VALUES(7,4,1,1,4,0,1,1,0,0,0,0,0,0,'["<pbm.8hes4vpvstuz.8cc50d0567ff042a@example.org>","<pbm.8hes4vpvstuz.8cc50d0567ff042a@example.org>"]');
INSERT INTO "seats" VALUES(8,4,2,2,2,0,1,0,0,1,0,0,0,0,'["<pbm.cnabfgzq3p79.b76235f298656029@example.org>","<pbm.cnabfgzq3p79.a7628de35e029fc0@example.org>"]');
INSERT INTO "seats" VALUES(9,5,1,1,2,0,2,1,0,0,0,71,71,2,'["<pbm.4yxm488nhynn.9ce4900ffd28b1e7@example.org>","<pbm.azutjzha87ve.88042d9370da9a10@example.org>"]');
INSERT INTO "seats" VALUES(10,5,2,2,6,0,1,1,0,0,0,71,71,2,'["<pbm.7qwcbgdygngu.ee24d4e803b9be36@example.org>","<pbm.yus6ffdvcuz4.f579a0d0d1eb88cc@example.org>"]');
INSERT INTO "seats" VALUES(11,6,1,1,2,0,1,1,0,1,0,0,0,0,'["<pbm.3zcetextkbmp.aa29ee76fda82799@example.org>","<pbm.3zcetextkbmp.4f28a1dc77709d6e@example.org>"]');
INSERT INTO "seats" VALUES(12,6,2,2,3,0,1,0,0,0,0,0,0,0,'["<pbm.tv5jqytdzqhn.109139886c47ee81@example.org>","<pbm.tv5jqytdzqhn.109139886c47ee81@example.org>"]');
CREATE TABLE stints (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players, turn INTEGER NOT NULL, strokes INTEGER NOT NULL);
INSERT INTO "stints" VALUES(1,5,1,7,2,49);
CREATE TABLE tallies (name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires_at REAL NOT NULL);
INSERT INTO "tallies" VALUES('unkeyed sam@example.org',1,1609848000.066);
INSERT INTO "tallies" VALUES('sam@example.org 8',1,1609848000.083);
INSERT INTO "tallies" VALUES('asking sam@example.org 8 f836c03bc3230ca1',1,1609848000.083);
INSERT INTO "tallies" VALUES('commands sam@example.org',1,1609848000.083);
INSERT INTO "tallies" VALUES('invitations 1',1,1609848000.083);
INSERT INTO "tallies" VALUES('tim@example.org 1',2,1609848000.106);
INSERT INTO "tallies" VALUES('asking tim@example.org 1 644ced605b29ea70',1,1609848000.106);
INSERT INTO "tallies" VALUES('commands tim@example.org',1,1609848000.106);
INSERT INTO "tallies" VALUES('press 3 1',1,1609848000.106);
INSERT INTO "tallies" VALUES('venus@example.org 2',1,1609848000.128);
INSERT INTO "tallies" VALUES('tim@example.org 3',1,1609848000.129);
INSERT INTO "tallies" VALUES('venus@example.org 4',1,1609848000.13);
INSERT INTO "tallies" VALUES('tim@example.org 11',1,1609848000.176);
INSERT INTO "tallies" VALUES('venus@example.org 10',1,1609848000.177);
INSERT INTO "tallies" VALUES('tim@example.org 15',1,1609848000.178);
INSERT INTO "tallies" VALUES('venus@example.org 14',1,1609848000.179);
INSERT INTO "tallies" VALUES('tim@example.org 17',1,1609848000.218);
INSERT INTO "tallies" VALUES('venus@example.org 16',1,1609848000.219);
INSERT INTO "tallies" VALUES('tim@example.org 19',1,1609848000.22);
INSERT INTO "tallies" VALUES('venus@example.org 18',1,1609848000.221);
INSERT INTO "tallies" VALUES('tim@example.org 21',1,1609848000.28);
INSERT INTO "tallies" VALUES('venus@example.org 20',1,1609848000.281);
INSERT INTO "tallies" VALUES('pete@example.org 24',1,1609848000.282);
INSERT INTO "tallies" VALUES('tim@example.org 25',1,1609848000.283);
INSERT INTO "tallies" VALUES('tim@example.org 27',1,1609848000.325);
INSERT INTO "tallies" VALUES('venus@example.org 26',1,1609848000.326);
INSERT INTO "tallies" VALUES('pete@example.org 31',1,1609848000.327);
INSERT INTO "tallies" VALUES('tim@example.org 30',1,1609848000.328);
INSERT INTO "tallies" VALUES('tim@example.org 33',1,1609848000.367);
INSERT INTO "tallies" VALUES('venus@example.org 32',1,1609848000.368);
INSERT INTO "tallies" VALUES('pete@example.org 35',1,1609848000.369);
INSERT INTO "tallies" VALUES('tim@example.org 34',1,1609848000.37);
INSERT INTO "tallies" VALUES('venus@example.org 36',1,1609848000.42);
INSERT INTO "tallies" VALUES('pete@example.org 43',1,1609848000.464);
INSERT INTO "tallies" VALUES('orderless pete@example.org',1,1609855200.552);
CREATE TABLE troubles (
    id INTEGER PRIMARY KEY, address TEXT NOT NULL UNIQUE COLLATE NOCASE, since REAL NOT NULL, answer TEXT NOT NULL,
    refusals INTEGER NOT NULL, comes_back INTEGER NOT NULL, accepted_at REAL, dead INTEGER NOT NULL);
INSERT INTO "troubles" VALUES(1,'sam@example.org',1609761600.16,'550 5.1.1 Gone',11,0,NULL,1);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    moves TEXT NOT NULL, UNIQUE (match_id, turn));
INSERT INTO "turns" VALUES(1,1,1,'[{"seat":1,"play":"4 Q","set":1,"partner":null},{"seat":2,"play":"3 Q","set":2,"partner":null},{"seat":1,"play":"5","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(2,2,1,'[{"seat":1,"play":"6","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(3,2,2,'[{"seat":2,"play":"5 2","set":null,"partner":null},{"seat":1,"play":"8","set":null,"partner":null},{"seat":2,"play":"6 3","set":null,"partner":null},{"seat":1,"play":"A","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(4,1,2,'[{"seat":2,"play":"9","set":1,"partner":null},{"seat":1,"play":"7","set":2,"partner":null},{"seat":2,"play":"7 Q","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(5,2,3,'[{"seat":2,"play":"flip","set":null,"partner":null},{"seat":1,"play":"9 2","set":null,"partner":null},{"seat":2,"play":"9 7","set":null,"partner":null},{"seat":1,"play":"J 9","set":null,"partner":null},{"seat":2,"play":"10 10","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(6,1,3,'[{"seat":1,"play":"5 4 4","set":1,"partner":null},{"seat":2,"play":"6 3 A","set":2,"partner":null},{"seat":1,"play":"K","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(7,2,4,'[{"seat":2,"play":"3","set":null,"partner":null},{"seat":1,"play":"5 2","set":null,"partner":null},{"seat":2,"play":"10 4","set":null,"partner":null},{"seat":1,"play":"J 5","set":null,"partner":null},{"seat":2,"play":"K J","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"3","set":null,"partner":null},{"seat":2,"play":"5 4","set":null,"partner":null},{"seat":1,"play":"6 4","set":null,"partner":null},{"seat":2,"play":"7 7","set":null,"partner":null},{"seat":1,"play":"Q 8","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"6 4","set":null,"partner":null},{"seat":1,"play":"Q J","set":null,"partner":null},{"seat":2,"play":"K Q","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"flip","set":null,"partner":null},{"seat":1,"play":"8","set":null,"partner":null},{"seat":2,"play":"8 7","set":null,"partner":null},{"seat":1,"play":"Q 9","set":null,"partner":null},{"seat":2,"play":"K 10","set":null,"partner":null},{"seat":1,"play":"A K","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"3","set":null,"partner":null},{"seat":1,"play":"9 2","set":null,"partner":null},{"seat":2,"play":"7 5","set":null,"partner":null},{"seat":1,"play":"10 10","set":null,"partner":null},{"seat":2,"play":"A K","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"3","set":null,"partner":null},{"seat":2,"play":"6 3","set":null,"partner":null},{"seat":1,"play":"6 4","set":null,"partner":null},{"seat":2,"play":"A","set":null,"partner":null},{"seat":1,"play":"J 4","set":null,"partner":null},{"seat":2,"play":"A Q","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"5","set":null,"partner":null},{"seat":2,"play":"6 2","set":null,"partner":null},{"seat":1,"play":"8 7","set":null,"partner":null},{"seat":2,"play":"8 8","set":null,"partner":null},{"seat":1,"play":"A 10","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"2","set":null,"partner":null},{"seat":1,"play":"5 4","set":null,"partner":null},{"seat":2,"play":"Q 2","set":null,"partner":null},{"seat":1,"play":"J J","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"6","set":null,"partner":null},{"seat":1,"play":"5 3","set":null,"partner":null},{"seat":2,"play":"8 7","set":null,"partner":null},{"seat":1,"play":"9 7","set":null,"partner":null},{"seat":2,"play":"K Q","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"flip","set":null,"partner":null},{"seat":2,"play":"8 4","set":null,"partner":null},{"seat":1,"play":"9 9","set":null,"partner":null},{"seat":2,"play":"K J","set":null,"partner":null},{"seat":1,"play":"K Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"flip","set":null,"partner":null},{"seat":2,"play":"5 3","set":null,"partner":null},{"seat":1,"play":"10","set":null,"partner":null},{"seat":2,"play":"J 6","set":null,"partner":null},{"seat":1,"play":"10 10","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"2","set":null,"partner":null},{"seat":1,"play":"4","set":null,"partner":null},{"seat":2,"play":"5 5","set":null,"partner":null},{"seat":1,"play":"Q 7","set":null,"partner":null},{"seat":2,"play":"A J","set":null,"partner":null},{"seat":1,"play":"A Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(8,1,4,'[{"seat":2,"play":"10 10","set":1,"partner":null},{"seat":1,"play":"9 5","set":2,"partner":null},{"seat":2,"play":"8 Q","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(9,3,1,'[{"seat":1,"play":"2","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(10,3,2,'[{"seat":2,"play":"2 2","set":null,"partner":null},{"seat":1,"play":"8 4","set":null,"partner":null},{"seat":2,"play":"10 9","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(11,1,5,'[{"seat":1,"play":"pass","set":1,"partner":null},{"seat":2,"play":"10 4","set":2,"partner":null},{"seat":1,"play":"8 3","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(12,3,3,'[{"seat":2,"play":"5","set":null,"partner":null},{"seat":1,"play":"9","set":null,"partner":null},{"seat":2,"play":"7 6","set":null,"partner":null},{"seat":1,"play":"Q 9","set":null,"partner":null},{"seat":2,"play":"J 10","set":null,"partner":null},{"seat":1,"play":"K Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(13,1,6,'[{"seat":1,"play":"10 7","set":2,"partner":null},{"seat":2,"play":"9 3 A","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(14,3,4,'[{"seat":2,"play":"5","set":null,"partner":null},{"seat":1,"play":"7 3","set":null,"partner":null},{"seat":2,"play":"6 5","set":null,"partner":null},{"seat":1,"play":"J 9","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"6 4","set":null,"partner":null},{"seat":1,"play":"J 3","set":null,"partner":null},{"seat":2,"play":"8 7","set":null,"partner":null},{"seat":1,"play":"A 6","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"3","set":null,"partner":null},{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"10","set":null,"partner":null},{"seat":2,"play":"A","set":null,"partner":null},{"seat":1,"play":"Q 10","set":null,"partner":null},{"seat":2,"play":"A Q","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"3","set":null,"partner":null},{"seat":1,"play":"5","set":null,"partner":null},{"seat":2,"play":"8 4","set":null,"partner":null},{"seat":1,"play":"8 7","set":null,"partner":null},{"seat":2,"play":"K J","set":null,"partner":null},{"seat":1,"play":"A K","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"4","set":null,"partner":null},{"seat":1,"play":"9 3","set":null,"partner":null},{"seat":2,"play":"10 9","set":null,"partner":null},{"seat":1,"play":"Q 9","set":null,"partner":null},{"seat":2,"play":"K J","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"flip","set":null,"partner":null},{"seat":2,"play":"6 5","set":null,"partner":null},{"seat":1,"play":"Q J","set":null,"partner":null},{"seat":2,"play":"K J","set":null,"partner":null},{"seat":1,"play":"K Q","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"2","set":null,"partner":null},{"seat":2,"play":"4 3","set":null,"partner":null},{"seat":1,"play":"10","set":null,"partner":null},{"seat":2,"play":"6 5","set":null,"partner":null},{"seat":1,"play":"A 7","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":2,"play":"2","set":null,"partner":null},{"seat":1,"play":"3 2","set":null,"partner":null},{"seat":2,"play":"6 4","set":null,"partner":null},{"seat":1,"play":"A 3","set":null,"partner":null},{"seat":2,"play":"10 7","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"6","set":null,"partner":null},{"seat":1,"play":"5 2","set":null,"partner":null},{"seat":2,"play":"8","set":null,"partner":null},{"seat":1,"play":"A","set":null,"partner":null},{"seat":2,"play":"8 7","set":null,"partner":null},{"seat":1,"play":"Q J","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(15,1,7,'[{"seat":2,"play":"K","set":2,"partner":null},{"seat":1,"play":"pass","set":3,"partner":null}]');
INSERT INTO "turns" VALUES(16,5,1,'[{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
INSERT INTO "turns" VALUES(17,5,2,'[{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"nmr","set":null,"partner":null},{"seat":2,"play":"nmr","set":null,"partner":null},{"seat":1,"play":"pass","set":null,"partner":null}]');
CREATE TABLE watches (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, reported INTEGER NOT NULL, UNIQUE (match_id, player_id));
INSERT INTO "watches" VALUES(1,1,1,19);
CREATE TABLE zines (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, number INTEGER NOT NULL,
    at REAL NOT NULL, content TEXT NOT NULL);
INSERT INTO "zines" VALUES(1,2,1,1609761600.032,'{"id":2,"name":"Cup","season":1,"game":"wimbledon","game_title":"Wimbledon","format":"knockout","status":"playing","champion":null,"number":1,"date":"2021-01-04T12:00:00.032000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":4,"player_ids":[2]},{"player":"Venus Windy","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":6,"player_ids":[4]},{"player":"Tim Clenchedbum","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":5,"player_ids":[3]}]}],"results":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false}],"in_play":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false},{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false},{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":null,"match":null,"status":"waiting","score":null,"winner":null,"ending":null,"reason":null,"recorded":false}],"press":[],"waiting_list":[],"next_deadline":"2021-01-07T12:00:00.032000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"opening","headline":"The draw is made","text":"Cup is under way, with 3 entrants and 1 match on court.","division":null,"match":null}],"reports":[],"records":[],"coming":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[]}');
INSERT INTO "zines" VALUES(2,2,2,1609761600.221,'{"id":2,"name":"Cup","season":1,"game":"wimbledon","game_title":"Wimbledon","format":"knockout","status":"playing","champion":null,"number":2,"date":"2021-01-04T12:00:00.221000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Tim Clenchedbum","played":1,"won":1,"lost":0,"points":2,"sets_for":1,"sets_against":0,"form":"W","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":5,"player_ids":[3]},{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":4,"player_ids":[2]},{"player":"Venus Windy","played":1,"won":0,"lost":1,"points":0,"sets_for":0,"sets_against":1,"form":"L","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":6,"player_ids":[4]}]}],"results":[{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-6","winner":1,"ending":"played","reason":null,"recorded":false}],"in_play":[{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false},{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-6","winner":1,"ending":"played","reason":null,"recorded":false},{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"press":[],"waiting_list":["Sam"],"next_deadline":"2021-01-07T12:00:00.221000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"result","headline":"Tim Clenchedbum too strong for Venus Windy","text":"Tim Clenchedbum beat Venus Windy 8-6, and stays in the cup.","division":null,"match":2}],"reports":[{"tie":{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-6","winner":1,"ending":"played","reason":null,"recorded":false},"names":["Tim Clenchedbum","Venus Windy"],"rallies":[{"set":null,"strokes":[{"by":1,"cards":["3"],"strength":3,"nmr":false},{"by":0,"cards":["5","2"],"strength":7,"nmr":false},{"by":1,"cards":["10","4"],"strength":14,"nmr":false},{"by":0,"cards":["J","5"],"strength":15,"nmr":false},{"by":1,"cards":["K","J"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"2-1 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["3"],"strength":3,"nmr":false},{"by":1,"cards":["5","4"],"strength":9,"nmr":false},{"by":0,"cards":["6","4"],"strength":10,"nmr":false},{"by":1,"cards":["7","7"],"strength":14,"nmr":false},{"by":0,"cards":["Q","8"],"strength":18,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"2-2 all square."},{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["6","4"],"strength":10,"nmr":false},{"by":0,"cards":["Q","J"],"strength":20,"nmr":false},{"by":1,"cards":["K","Q"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"3-2 to Venus Windy."},{"set":null,"strokes":[{"by":1,"cards":["A"],"strength":1,"nmr":false},{"by":0,"cards":["8"],"strength":8,"nmr":false},{"by":1,"cards":["8","7"],"strength":15,"nmr":false},{"by":0,"cards":["Q","9"],"strength":19,"nmr":false},{"by":1,"cards":["K","10"],"strength":20,"nmr":false},{"by":0,"cards":["A","K"],"strength":21,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"3-3 all square."},{"set":null,"strokes":[{"by":1,"cards":["3"],"strength":3,"nmr":false},{"by":0,"cards":["9","2"],"strength":11,"nmr":false},{"by":1,"cards":["7","5"],"strength":12,"nmr":false},{"by":0,"cards":["10","10"],"strength":20,"nmr":false},{"by":1,"cards":["A","K"],"strength":21,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"4-3 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["3"],"strength":3,"nmr":false},{"by":1,"cards":["6","3"],"strength":9,"nmr":false},{"by":0,"cards":["6","4"],"strength":10,"nmr":false},{"by":1,"cards":["A"],"strength":11,"nmr":false},{"by":0,"cards":["J","4"],"strength":14,"nmr":false},{"by":1,"cards":["A","Q"],"strength":21,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"5-3 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["5"],"strength":5,"nmr":false},{"by":1,"cards":["6","2"],"strength":8,"nmr":false},{"by":0,"cards":["8","7"],"strength":15,"nmr":false},{"by":1,"cards":["8","8"],"strength":16,"nmr":false},{"by":0,"cards":["A","10"],"strength":21,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"5-4 to Venus Windy."},{"set":null,"strokes":[{"by":1,"cards":["2"],"strength":2,"nmr":false},{"by":0,"cards":["5","4"],"strength":9,"nmr":false},{"by":1,"cards":["Q","2"],"strength":12,"nmr":false},{"by":0,"cards":["J","J"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"5-5 all square."},{"set":null,"strokes":[{"by":1,"cards":["6"],"strength":6,"nmr":false},{"by":0,"cards":["5","3"],"strength":8,"nmr":false},{"by":1,"cards":["8","7"],"strength":15,"nmr":false},{"by":0,"cards":["9","7"],"strength":16,"nmr":false},{"by":1,"cards":["K","Q"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"6-5 to Venus Windy."},{"set":null,"strokes":[{"by":0,"cards":["9"],"strength":9,"nmr":false},{"by":1,"cards":["8","4"],"strength":12,"nmr":false},{"by":0,"cards":["9","9"],"strength":18,"nmr":false},{"by":1,"cards":["K","J"],"strength":20,"nmr":false},{"by":0,"cards":["K","Q"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"6-6 all square."},{"set":null,"strokes":[{"by":0,"cards":["6"],"strength":6,"nmr":false},{"by":1,"cards":["5","3"],"strength":8,"nmr":false},{"by":0,"cards":["10"],"strength":10,"nmr":false},{"by":1,"cards":["J","6"],"strength":16,"nmr":false},{"by":0,"cards":["10","10"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"7-6 to Tim Clenchedbum."},{"set":null,"strokes":[{"by":1,"cards":["2"],"strength":2,"nmr":false},{"by":0,"cards":["4"],"strength":4,"nmr":false},{"by":1,"cards":["5","5"],"strength":10,"nmr":false},{"by":0,"cards":["Q","7"],"strength":17,"nmr":false},{"by":1,"cards":["A","J"],"strength":21,"nmr":false},{"by":0,"cards":["A","Q"],"strength":21,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"Game, set and match, Tim Clenchedbum."}],"earlier":2,"missed":[],"commentary":"Necks are aching after a rally of 6."}],"records":[{"kind":"rally","value":6,"text":"Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy","match":2,"new":false},{"kind":"stroke","value":21,"text":"Hardest stroke: 21, by Tim Clenchedbum","match":2,"new":false}],"coming":[{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[{"match":2,"turn":5,"strokes":85,"digest":3419890449}]}');
INSERT INTO "zines" VALUES(3,2,3,1609761600.37,'{"id":2,"name":"Cup","season":1,"game":"wimbledon","game_title":"Wimbledon","format":"knockout","status":"finished","champion":"Pete Stinkass","number":3,"date":"2021-01-04T12:00:00.370000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Pete Stinkass","played":1,"won":1,"lost":0,"points":2,"sets_for":1,"sets_against":0,"form":"W","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":4,"player_ids":[2]},{"player":"Tim Clenchedbum","played":2,"won":1,"lost":1,"points":2,"sets_for":1,"sets_against":1,"form":"WL","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":5,"player_ids":[3]},{"player":"Venus Windy","played":1,"won":0,"lost":1,"points":0,"sets_for":0,"sets_against":1,"form":"L","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":6,"player_ids":[4]}]}],"results":[{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"finished","score":"7-4","winner":1,"ending":"played","reason":null,"recorded":false}],"in_play":[],"bracket":[{"id":4,"division":null,"round":1,"home":"Pete Stinkass","away":null,"match":null,"status":"finished","score":null,"winner":1,"ending":"bye","reason":null,"recorded":false},{"id":5,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":2,"status":"finished","score":"8-6","winner":1,"ending":"played","reason":null,"recorded":false},{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"finished","score":"7-4","winner":1,"ending":"played","reason":null,"recorded":false}],"press":[],"waiting_list":["Sam"],"next_deadline":null,"adjustments":[],"breaks":[],"stories":[{"kind":"champion","headline":"The title goes to Pete Stinkass","text":"Pete Stinkass beat Tim Clenchedbum, 7-4, in the final of Cup.","division":null,"match":3}],"reports":[{"tie":{"id":6,"division":null,"round":2,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":3,"status":"finished","score":"7-4","winner":1,"ending":"played","reason":null,"recorded":false},"names":["Pete Stinkass","Tim Clenchedbum"],"rallies":[{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["2","2"],"strength":4,"nmr":false},{"by":0,"cards":["8","4"],"strength":12,"nmr":false},{"by":1,"cards":["10","9"],"strength":19,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"1-0 to Tim Clenchedbum."},{"set":null,"strokes":[{"by":1,"cards":["5"],"strength":5,"nmr":false},{"by":0,"cards":["9"],"strength":9,"nmr":false},{"by":1,"cards":["7","6"],"strength":13,"nmr":false},{"by":0,"cards":["Q","9"],"strength":19,"nmr":false},{"by":1,"cards":["J","10"],"strength":20,"nmr":false},{"by":0,"cards":["K","Q"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"1-1 all square."},{"set":null,"strokes":[{"by":1,"cards":["5"],"strength":5,"nmr":false},{"by":0,"cards":["7","3"],"strength":10,"nmr":false},{"by":1,"cards":["6","5"],"strength":11,"nmr":false},{"by":0,"cards":["J","9"],"strength":19,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"2-1 to Pete Stinkass."},{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["6","4"],"strength":10,"nmr":false},{"by":0,"cards":["J","3"],"strength":13,"nmr":false},{"by":1,"cards":["8","7"],"strength":15,"nmr":false},{"by":0,"cards":["A","6"],"strength":17,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"3-1 to Pete Stinkass."},{"set":null,"strokes":[{"by":0,"cards":["3"],"strength":3,"nmr":false},{"by":1,"cards":["4"],"strength":4,"nmr":false},{"by":0,"cards":["10"],"strength":10,"nmr":false},{"by":1,"cards":["A"],"strength":11,"nmr":false},{"by":0,"cards":["Q","10"],"strength":20,"nmr":false},{"by":1,"cards":["A","Q"],"strength":21,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"3-2 to Pete Stinkass."},{"set":null,"strokes":[{"by":1,"cards":["3"],"strength":3,"nmr":false},{"by":0,"cards":["5"],"strength":5,"nmr":false},{"by":1,"cards":["8","4"],"strength":12,"nmr":false},{"by":0,"cards":["8","7"],"strength":15,"nmr":false},{"by":1,"cards":["K","J"],"strength":20,"nmr":false},{"by":0,"cards":["A","K"],"strength":21,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"4-2 to Pete Stinkass."},{"set":null,"strokes":[{"by":1,"cards":["4"],"strength":4,"nmr":false},{"by":0,"cards":["9","3"],"strength":12,"nmr":false},{"by":1,"cards":["10","9"],"strength":19,"nmr":false},{"by":0,"cards":["Q","9"],"strength":19,"nmr":false},{"by":1,"cards":["K","J"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"4-3 to Pete Stinkass."},{"set":null,"strokes":[{"by":0,"cards":["A"],"strength":1,"nmr":false},{"by":1,"cards":["6","5"],"strength":11,"nmr":false},{"by":0,"cards":["Q","J"],"strength":20,"nmr":false},{"by":1,"cards":["K","J"],"strength":20,"nmr":false},{"by":0,"cards":["K","Q"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"5-3 to Pete Stinkass."},{"set":null,"strokes":[{"by":0,"cards":["2"],"strength":2,"nmr":false},{"by":1,"cards":["4","3"],"strength":7,"nmr":false},{"by":0,"cards":["10"],"strength":10,"nmr":false},{"by":1,"cards":["6","5"],"strength":11,"nmr":false},{"by":0,"cards":["A","7"],"strength":18,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"6-3 to Pete Stinkass."},{"set":null,"strokes":[{"by":1,"cards":["2"],"strength":2,"nmr":false},{"by":0,"cards":["3","2"],"strength":5,"nmr":false},{"by":1,"cards":["6","4"],"strength":10,"nmr":false},{"by":0,"cards":["A","3"],"strength":14,"nmr":false},{"by":1,"cards":["10","7"],"strength":17,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"6-4 to Pete Stinkass."},{"set":null,"strokes":[{"by":1,"cards":["6"],"strength":6,"nmr":false},{"by":0,"cards":["5","2"],"strength":7,"nmr":false},{"by":1,"cards":["8"],"strength":8,"nmr":false},{"by":0,"cards":["A"],"strength":11,"nmr":false},{"by":1,"cards":["8","7"],"strength":15,"nmr":false},{"by":0,"cards":["Q","J"],"strength":20,"nmr":false},{"by":1,"cards":[],"strength":null,"nmr":false}],"call":"Game, set and match, Pete Stinkass."}],"earlier":0,"missed":[],"commentary":"Necks are aching after a rally of 6."}],"records":[{"kind":"rally","value":6,"text":"Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy, shared with 1 other","match":2,"new":false},{"kind":"stroke","value":21,"text":"Hardest stroke: 21, by Tim Clenchedbum","match":2,"new":false}],"coming":[],"bookmarks":[{"match":3,"turn":5,"strokes":68,"digest":3158583075}]}');
INSERT INTO "zines" VALUES(4,1,1,1609761600.42,'{"id":1,"name":"Winter League","season":1,"game":"fart-tennis","game_title":"Fart Tennis","format":"league","status":"playing","champion":null,"number":1,"date":"2021-01-04T12:00:00.420000+00:00","editorial":null,"divisions":[{"name":"","table":[{"player":"Venus Windy","played":1,"won":1,"lost":0,"points":2,"sets_for":2,"sets_against":0,"form":"W","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":3,"player_ids":[4]},{"player":"Pete Stinkass","played":0,"won":0,"lost":0,"points":0,"sets_for":0,"sets_against":0,"form":"","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":1,"player_ids":[2]},{"player":"Tim Clenchedbum","played":1,"won":0,"lost":1,"points":0,"sets_for":0,"sets_against":2,"form":"L","nmrs":0,"division":null,"moves":null,"withdrawn":false,"entry":2,"player_ids":[3]}]}],"results":[{"id":1,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":1,"status":"finished","score":"0-2","winner":2,"ending":"played","reason":null,"recorded":false}],"in_play":[{"id":2,"division":null,"round":2,"home":"Venus Windy","away":"Pete Stinkass","match":4,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false}],"bracket":[],"press":[{"name":"Tim Clenchedbum","text":"Saved for posterity"}],"waiting_list":["Sam"],"next_deadline":"2021-01-07T12:00:00.420000+00:00","adjustments":[],"breaks":[],"stories":[{"kind":"leader","headline":"A new name at the top: Venus Windy","text":"Venus Windy now heads the table, 2 points clear.","division":null,"match":null},{"kind":"result","headline":"Venus Windy too strong for Tim Clenchedbum","text":"Venus Windy beat Tim Clenchedbum 2-0.","division":null,"match":1},{"kind":"opening","headline":"And they are off","text":"Winter League is under way, with 3 entrants and 1 match on court.","division":null,"match":null}],"reports":[{"tie":{"id":1,"division":null,"round":1,"home":"Tim Clenchedbum","away":"Venus Windy","match":1,"status":"finished","score":"0-2","winner":2,"ending":"played","reason":null,"recorded":false},"names":["Tim Clenchedbum","Venus Windy"],"rallies":[{"set":1,"strokes":[{"by":0,"cards":["4","Q"],"strength":4,"nmr":false},{"by":1,"cards":["9"],"strength":9,"nmr":false},{"by":0,"cards":["5","4","4"],"strength":13,"nmr":false},{"by":1,"cards":["10","10"],"strength":20,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"Won by Venus Windy."},{"set":2,"strokes":[{"by":1,"cards":["3","Q"],"strength":3,"nmr":false},{"by":0,"cards":["7"],"strength":7,"nmr":false},{"by":1,"cards":["6","3","A"],"strength":9,"nmr":false},{"by":0,"cards":["9","5"],"strength":11,"nmr":false},{"by":1,"cards":["10","4"],"strength":14,"nmr":false},{"by":0,"cards":["10","7"],"strength":17,"nmr":false},{"by":1,"cards":["K"],"strength":17,"nmr":false}],"call":""},{"set":3,"strokes":[{"by":0,"cards":["5"],"strength":5,"nmr":false},{"by":1,"cards":["7","Q"],"strength":7,"nmr":false},{"by":0,"cards":["K"],"strength":7,"nmr":false},{"by":1,"cards":["8","Q"],"strength":8,"nmr":false},{"by":0,"cards":["8","3"],"strength":11,"nmr":false},{"by":1,"cards":["9","3","A"],"strength":12,"nmr":false},{"by":0,"cards":[],"strength":null,"nmr":false}],"call":"Won by Venus Windy."}],"earlier":0,"missed":[],"commentary":"Venus Windy blows the roof off Centre Court. Tim Clenchedbum was left holding four Jacks."}],"records":[{"kind":"rally","value":6,"text":"Longest rally: 6 strokes, Tim Clenchedbum v Venus Windy","match":1,"new":false},{"kind":"stroke","value":20,"text":"Hardest stroke: 20, by Venus Windy","match":1,"new":false}],"coming":[{"id":2,"division":null,"round":2,"home":"Venus Windy","away":"Pete Stinkass","match":4,"status":"playing","score":"0-0","winner":null,"ending":null,"reason":null,"recorded":false},{"id":3,"division":null,"round":3,"home":"Pete Stinkass","away":"Tim Clenchedbum","match":null,"status":"waiting","score":null,"winner":null,"ending":null,"reason":null,"recorded":false}],"bookmarks":[{"match":1,"turn":8,"strokes":19,"digest":3856602509}]}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('letters',103);
INSERT INTO "sqlite_sequence" VALUES('outbox',103);
INSERT INTO "sqlite_sequence" VALUES('archive',133);
INSERT INTO "sqlite_sequence" VALUES('notes',2);
COMMIT;
