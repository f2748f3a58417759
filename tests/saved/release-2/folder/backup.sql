PRAGMA user_version = 2;
PRAGMA application_id = 1346522417;
BEGIN TRANSACTION;
CREATE TABLE absences (
    id INTEGER PRIMARY KEY, label TEXT NOT NULL UNIQUE, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, league_id INTEGER, until REAL,
    successor_id INTEGER REFERENCES players);
CREATE TABLE actions (id INTEGER PRIMARY KEY, at REAL NOT NULL, "by" TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "actions" VALUES(1,1609761600.011,'the command line','match new: match 1');
INSERT INTO "actions" VALUES(2,1609761600.196,'the command line','league new: Winter League');
INSERT INTO "actions" VALUES(3,1609761600.221,'the command line','match new: match 5');
CREATE TABLE addresses (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    address TEXT NOT NULL UNIQUE COLLATE NOCASE, bounce TEXT);
INSERT INTO "addresses" VALUES(1,1,'bjorn@example.org',NULL);
INSERT INTO "addresses" VALUES(2,2,'sam@example.org',NULL);
INSERT INTO "addresses" VALUES(3,3,'pete@example.org',NULL);
INSERT INTO "addresses" VALUES(4,4,'tim@example.org',NULL);
INSERT INTO "addresses" VALUES(5,5,'venus@example.org',NULL);
CREATE TABLE alerts (
    id INTEGER PRIMARY KEY, topic TEXT NOT NULL UNIQUE, text TEXT NOT NULL, at REAL NOT NULL,
    mailed INTEGER NOT NULL);
CREATE TABLE archive (
    id INTEGER PRIMARY KEY AUTOINCREMENT, direction TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, address TEXT NOT NULL COLLATE NOCASE, subject TEXT NOT NULL,
    outcome TEXT NOT NULL, matches TEXT NOT NULL, secret_until TEXT NOT NULL, summary TEXT NOT NULL,
    events TEXT NOT NULL, lines TEXT NOT NULL, text TEXT NOT NULL);
INSERT INTO "archive" VALUES(1,'out',1609761600.023,1,'bjorn@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.023000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like [set 1: 6]
    without the brackets.
    Fart Tennis against Sam Sprout.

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
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Your serve: any power will do.
  Your hand: [Q 10 10 9 6]. Theirs: 5 cards.
  Good plays, and the ball each sends: [6]=6, [6 Q]=6, [9 Q]=9,
    [10 Q]=10
  An NMR would play [6].

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fadf1b346924f309864b33f689df5d588e8cd69787f86f302e3b0859d3aca1d7
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(2,'out',1609761600.027,2,'sam@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.027000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 1

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Bjorn Bottomburp.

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
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp is to serve, holding 5 cards.
  Your hand: [K 9 9 6 4]

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    fadf1b346924f309864b33f689df5d588e8cd69787f86f302e3b0859d3aca1d7
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(3,'in',1609761600.0,1,'bjorn@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 1)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 6 Q","findings":[{"read_as":"set 1: 6 Q","verdict":"accepted","why":"","harmless":false,"match":1,"seen":0,"request":null}]}]','');
INSERT INTO "archive" VALUES(4,'out',1609761600.046,1,'bjorn@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.046000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Sam Sprout.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 6 Q] serves at strength 6, with Beans: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
      ~ A neat toot from Bjorn Bottomburp, well placed. Out comes the
      | tin opener.

  Sam Sprout is to answer a ball of 6 next, holding 5 cards.
  Your hand: [10 10 9 8 5 3], with [3 5 8] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(5,'out',1609761600.05,2,'sam@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 2)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.050000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 2

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like [set 1: 9]
    without the brackets.
    Fart Tennis against Bjorn Bottomburp.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
      ~ A neat toot from Bjorn Bottomburp, well placed. Out comes the
      | tin opener.

  The ball is 6: you need 7 or more, or a Volley.
  Your hand: [K 9 9 6 4]. Theirs: 6 cards.
  Good plays, and the ball each sends: [9]=9, [6 4]=10, [K]=6
  An NMR would play [9].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(6,'in',1609761600.0,2,'sam@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 2)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 6 4","findings":[{"read_as":"set 1: 6 4","verdict":"accepted","why":"","harmless":false,"match":1,"seen":1,"request":null}]}]','');
INSERT INTO "archive" VALUES(7,'out',1609761600.069,2,'sam@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.069000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Bjorn Bottomburp.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 6 4] returns at strength 10: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
      ~ Sam Sprout lets rip, and a ball boy steps back.

  Bjorn Bottomburp is to answer a ball of 10 next, holding 6 cards.
  Your hand: [K J 9 9], with [J] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(8,'out',1609761600.073,1,'bjorn@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 3)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.073000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 3

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like
    [set 1: 8 3] without the brackets.
    Fart Tennis against Sam Sprout.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
      ~ Sam Sprout lets rip, and a ball boy steps back.

  The ball is 10: you need 11 or more, or a Volley.
  Your hand: [10 10 9 8 5 3], with [3 5 8] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [8 3]=11, [9 3]=12, [8 5]=13
  An NMR would play [8 3].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(9,'in',1609761600.0,1,'bjorn@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 3)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 9 3","findings":[{"read_as":"set 1: 9 3","verdict":"accepted","why":"","harmless":false,"match":1,"seen":2,"request":null}]}]','');
INSERT INTO "archive" VALUES(10,'out',1609761600.092,1,'bjorn@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.092000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Sam Sprout.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 9 3] returns at strength 12: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
      ~ Like tearing a bedsheet! Fine work from Bjorn Bottomburp.

  Sam Sprout is to answer a ball of 12 next, holding 4 cards.
  Your hand: [A 10 10 8 5], with [A] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(11,'out',1609761600.096,2,'sam@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 4)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.096000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 4

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like
    [set 1: 9 9] without the brackets.
    Fart Tennis against Bjorn Bottomburp.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
      ~ Like tearing a bedsheet! Fine work from Bjorn Bottomburp.

  The ball is 12: you need 13 or more, or a Volley.
  Your hand: [K J 9 9], with [J] new. Theirs: 5 cards.
  Good plays, and the ball each sends: [9 9]=18, [K]=12
  An NMR would play [9 9].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(12,'in',1609761600.0,2,'sam@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 4)','no order','[1]','[1]','[]','[]','[{"text":"set 1: K","findings":[{"read_as":"set 1: K","verdict":"accepted","why":"","harmless":false,"match":1,"seen":3,"request":null}]}]','');
INSERT INTO "archive" VALUES(13,'out',1609761600.115,2,'sam@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.115000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Bjorn Bottomburp.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: K] Volleys at strength 12: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
      ~ Sam Sprout wafts it straight back with the racket.

  Bjorn Bottomburp is to answer a ball of 12 next, holding 5 cards.
  Your hand: [J 9 9 6], with [6] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(14,'out',1609761600.119,1,'bjorn@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 5)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.119000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 5

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like
    [set 1: 8 5] without the brackets.
    Fart Tennis against Sam Sprout.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
      ~ Sam Sprout wafts it straight back with the racket.

  The ball is 12: you need 13 or more, or a Volley.
  Your hand: [A 10 10 8 5], with [A] new. Theirs: 4 cards.
  Good plays, and the ball each sends: [8 5]=13, [8 5 A]=13, [10 5]=15,
    [10 8]=18
  An NMR would play [8 5].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(15,'in',1609761600.0,1,'bjorn@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 5)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 8 5 A","findings":[{"read_as":"set 1: 8 5 A","verdict":"accepted","why":"","harmless":false,"match":1,"seen":4,"request":null}]}]','');
INSERT INTO "archive" VALUES(16,'out',1609761600.138,1,'bjorn@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 6)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.138000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Sam Sprout.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 8 5 A] returns at strength 13, Aced: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
      ~ Bjorn Bottomburp sounds the trouser trumpet. And it is an eggy
      | one.

  Sam Sprout is to answer a ball of 13 next, holding 4 cards.
  Your hand: [K 10 10], with [K] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(17,'out',1609761600.142,2,'sam@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 6)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.142000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 6

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like
    [set 1: 9 9] without the brackets.
    Fart Tennis against Bjorn Bottomburp.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
      ~ Bjorn Bottomburp sounds the trouser trumpet. And it is an eggy
      | one.

  The ball is 13 and Aced: you need 17 or more, and cannot Volley.
  Your hand: [J 9 9 6], with [6] new. Theirs: 3 cards.
  Good plays, and the ball each sends: [9 9]=15
  An NMR would play [9 9].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(18,'in',1609761600.0,2,'sam@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 6)','no order','[1]','[1]','[]','[]','[{"text":"set 1: 9 9","findings":[{"read_as":"set 1: 9 9","verdict":"accepted","why":"","harmless":false,"match":1,"seen":5,"request":null}]}]','');
INSERT INTO "archive" VALUES(19,'out',1609761600.161,2,'sam@example.org','Nothing owed, next turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Bjorn Bottomburp (match 1, turn 7)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.161000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** Nothing is owed from you just now.
    The turn runs when all orders are in, and by Thu 7 Jan 12:00 GMT at
    the latest.
    Fart Tennis against Bjorn Bottomburp.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: 9 9] returns at strength 15: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 -------------------------------------------------- in play ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
  Sam Sprout        [9 9]        =15
      ~ Sam Sprout unleashes a foghorn, and ships change course.

  Bjorn Bottomburp is to answer a ball of 15 next, holding 3 cards.
  Your hand: [Q J 6], with [Q] new

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(20,'out',1609761600.165,1,'bjorn@example.org','Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 7)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.165000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 7

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Type your stroke for set 1 at the top of your reply, like
    [set 1: 10 10] without the brackets.
    Fart Tennis against Sam Sprout.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   -    0 |
  | Sam Sprout         -    0 |

--- SET 1 ---------------------------------------------- YOUR STROKE ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
  Sam Sprout        [9 9]        =15
      ~ Sam Sprout unleashes a foghorn, and ships change course.

  The ball is 15: you need 16 or more, or a Volley.
  Your hand: [K 10 10], with [K] new. Theirs: 3 cards.
  Good plays, and the ball each sends: [10 10]=20, [K]=15
  An NMR would play [10 10].

========================================================================
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(21,'in',1609761600.0,1,'bjorn@example.org','Re: Your turn by Thu 7 Jan 12:00 GMT: Fart Tennis v Sam Sprout (match 1, turn 7)','no order','[1]','[1]','[]','[]','[{"text":"set 1: K","findings":[{"read_as":"set 1: K","verdict":"accepted","why":"","harmless":false,"match":1,"seen":6,"request":null}]}]','');
INSERT INTO "archive" VALUES(22,'out',1609761600.184,1,'bjorn@example.org','You won: Fart Tennis v Sam Sprout (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.184000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 8

*** You win!
    Bjorn Bottomburp v Sam Sprout: 1-0 at the finish.

--- YOUR RECEIPT -------------------------------------------------------
  * [set 1: K] Volleys at strength 15: a good stroke.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   W    1 |
  | Sam Sprout         L    0 |

--- SET 1 ----------------------------------------------- won by you ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
  Sam Sprout        [9 9]        =15
  Bjorn Bottomburp  [K]          =15, Volley
      ~ Bjorn Bottomburp cups it and returns it to sender.
  Sam Sprout                     no return
      ~ Not a peep from Sam Sprout.

  Bjorn Bottomburp held [10 10 7]
  Sam Sprout held [Q J 6]

--- STATISTICS ---------------------------------------------------------
  |                   Hits  Best  Beans  Aces  Volleys  NMR |
  | Bjorn Bottomburp     4    15      1     1        1    0 |
  | Sam Sprout           3    15      0     0        1    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    a4a5f39fad535f6931cf1c41a51cd4fa81775ecb544c12685c0a01687051594a
  Its hash:
    fadf1b346924f309864b33f689df5d588e8cd69787f86f302e3b0859d3aca1d7
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(23,'out',1609761600.188,2,'sam@example.org','You lost: Fart Tennis v Bjorn Bottomburp (match 1)','sent','[1]','[1]','[]','[{"at":"2021-01-04T12:00:00.188000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 1, turn 8

*** The match goes to Bjorn Bottomburp.
    Bjorn Bottomburp v Sam Sprout: 1-0 at the finish.

--- THE SCORE ----------------------------------------------------------
  | Sets              #1  won |
  | Bjorn Bottomburp   W    1 |
  | Sam Sprout         L    0 |

--- SET 1 ---------------------------------- won by Bjorn Bottomburp ---
  Bjorn Bottomburp  [6 Q]        =6
  Sam Sprout        [6 4]        =10
  Bjorn Bottomburp  [9 3]        =12
  Sam Sprout        [K]          =12, Volley
  Bjorn Bottomburp  [8 5 A]      =13, Aced
  Sam Sprout        [9 9]        =15
  Bjorn Bottomburp  [K]          =15, Volley
      ~ Bjorn Bottomburp cups it and returns it to sender.
  Sam Sprout                     no return
      ~ Not a peep from Sam Sprout.

  Bjorn Bottomburp held [10 10 7]
  Sam Sprout held [Q J 6]

--- STATISTICS ---------------------------------------------------------
  |                   Hits  Best  Beans  Aces  Volleys  NMR |
  | Bjorn Bottomburp     4    15      1     1        1    0 |
  | Sam Sprout           3    15      0     0        1    0 |

========================================================================
  The record is attached. To check every card and move, run
  [moderator verify match-1.yaml] and compare the hash with the one in
  your first report.
  Seed:
    a4a5f39fad535f6931cf1c41a51cd4fa81775ecb544c12685c0a01687051594a
  Its hash:
    fadf1b346924f309864b33f689df5d588e8cd69787f86f302e3b0859d3aca1d7
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key.

~end~
');
INSERT INTO "archive" VALUES(24,'out',1609761600.208,4,'tim@example.org','Your turn by Thu 7 Jan 12:00 GMT in 1 match: The Windy Gazette','sent','[2,4]','[2,4]','[]','[{"at":"2021-01-04T12:00:00.208000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ===================================== your sheet

*** Your turn in 1 match. Reply by Thu 7 Jan 12:00 GMT.
    One reply does for all. Fill in the order form below the matches, or
    type a line for each stroke at the top of your reply:
    [match 2 set 1:] and your cards, without the brackets.

--- MATCH 2 V VENUS WINDY ----------------------------------------------
  Fart Tennis, Winter League, at 0-0. Due Thu 7 Jan 12:00 GMT.
  In set #1. Your serve: any power will do. They hold 5 cards.
    Your hand: [K Q Q 7 3]
    Good plays: [3]=3, [3 Q Q]=3, [7 Q Q]=7

--- THE ORDER FORM -----------------------------------------------------
Put your cards after each colon, here in the quote or copied to the top
of your reply. A line left blank is no order. For the least return
wherever you order nothing else, add [all matches: min] at the top.

~form~
match 2 set 1:
~form~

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

--- YOUR OTHER MATCHES -------------------------------------------------
Match #4, Fart Tennis v Pete Stinkass, stands at 0-0: nothing owed, next
turn by Thu 7 Jan 12:00 GMT.

========================================================================
  Each deal is fixed by a secret seed, which the match''s last report
  will reveal.
  Hash of the seed of #2:
    60aa50560992e1267701deda0695f666e85717e604e028efc213b07bca2c86ff
  Hash of the seed of #4:
    4426776b5dfdd7df8ffa6841dae4d3173c44ee76df00b84b8912b20e90188de9
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail, as it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(25,'out',1609761600.212,5,'venus@example.org','Your turn by Thu 7 Jan 12:00 GMT in 1 match: The Windy Gazette','sent','[2,3]','[2,3]','[]','[{"at":"2021-01-04T12:00:00.212000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ===================================== your sheet

*** Your turn in 1 match. Reply by Thu 7 Jan 12:00 GMT.
    One reply does for all. Fill in the order form below the matches, or
    type a line for each stroke at the top of your reply:
    [match 3 set 1:] and your cards, without the brackets.

--- MATCH 3 V PETE STINKASS --------------------------------------------
  Fart Tennis, Winter League, at 0-0. Due Thu 7 Jan 12:00 GMT.
  In set #1. Your serve: any power will do. They hold 5 cards.
    Your hand: [K 10 9 2 2]
    Good plays: [2]=2, [9]=9, [10]=10

--- THE ORDER FORM -----------------------------------------------------
Put your cards after each colon, here in the quote or copied to the top
of your reply. A line left blank is no order. For the least return
wherever you order nothing else, add [all matches: min] at the top.

~form~
match 3 set 1:
~form~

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

--- YOUR OTHER MATCHES -------------------------------------------------
Match #2, Fart Tennis v Tim Clenchedbum, stands at 0-0: nothing owed,
next turn by Thu 7 Jan 12:00 GMT.

========================================================================
  Each deal is fixed by a secret seed, which the match''s last report
  will reveal.
  Hash of the seed of #3:
    dd428cdcd529bc10e4e4a0ccc48aaf2533378e6799c5161331fee156ff78f8fe
  Hash of the seed of #2:
    60aa50560992e1267701deda0695f666e85717e604e028efc213b07bca2c86ff
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail, as it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(26,'out',1609761600.216,3,'pete@example.org','Your turn by Thu 7 Jan 12:00 GMT in 1 match: The Windy Gazette','sent','[3,4]','[3,4]','[]','[{"at":"2021-01-04T12:00:00.216000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ===================================== your sheet

*** Your turn in 1 match. Reply by Thu 7 Jan 12:00 GMT.
    One reply does for all. Fill in the order form below the matches, or
    type a line for each stroke at the top of your reply:
    [match 4 set 1:] and your cards, without the brackets.

--- MATCH 4 V TIM CLENCHEDBUM ------------------------------------------
  Fart Tennis, Winter League, at 0-0. Due Thu 7 Jan 12:00 GMT.
  In set #1. Your serve: any power will do. They hold 5 cards.
    Your hand: [Q J 9 6 4]
    Good plays: [4]=4, [4 Q]=4, [6 Q]=6, [9 Q]=9

--- THE ORDER FORM -----------------------------------------------------
Put your cards after each colon, here in the quote or copied to the top
of your reply. A line left blank is no order. For the least return
wherever you order nothing else, add [all matches: min] at the top.

~form~
match 4 set 1:
~form~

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

--- YOUR OTHER MATCHES -------------------------------------------------
Match #3, Fart Tennis v Venus Windy, stands at 0-0: nothing owed, next
turn by Thu 7 Jan 12:00 GMT.

========================================================================
  Each deal is fixed by a secret seed, which the match''s last report
  will reveal.
  Hash of the seed of #4:
    4426776b5dfdd7df8ffa6841dae4d3173c44ee76df00b84b8912b20e90188de9
  Hash of the seed of #3:
    dd428cdcd529bc10e4e4a0ccc48aaf2533378e6799c5161331fee156ff78f8fe
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail, as it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(27,'out',1609761600.233,1,'bjorn@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Sam Sprout (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.233000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    Your serve. Type a plan for the whole point at the top of your
    reply, like [serve 2 / 7 / 7 7 / min] without the brackets.
    Wimbledon against Sam Sprout.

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
  |                             Games  Tiebreak |
  | Bjorn Bottomburp (serving)      0         0 |
  | Sam Sprout                      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  Your serve: a card from your hand, or the top of the pack with [flip].
  Your hand: [A 10 7 7 2]
  Your plays: [flip], [2]=2, [7]=7, [10]=10, [play A]=11
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play [flip] and then the lowest returns for up to four
  points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    1d5cd3170f0fd8b20a004e159e38c46d7127ca8d5f223b0ce394ecb29176d2d0
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
INSERT INTO "archive" VALUES(28,'out',1609761600.237,2,'sam@example.org','Your turn by Thu 7 Jan 12:00 GMT: Wimbledon v Bjorn Bottomburp (match 5, turn 1)','sent','[5]','[5]','[]','[{"at":"2021-01-04T12:00:00.237000Z","what":"sent"}]','[]','~pbm~ THE WINDY GAZETTE ================================ match 5, turn 1

*** Your turn. Reply by Thu 7 Jan 12:00 GMT.
    You receive next. Type a plan for the whole point at the top of your
    reply, like [4 3 / 5 3 / 5 4 / 9 3 / min] without the brackets.
    Wimbledon against Bjorn Bottomburp.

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
  |                             Games  Tiebreak |
  | Bjorn Bottomburp (serving)      0         0 |
  | Sam Sprout                      0         0 |

--- YOUR CARDS ---------------------------------------------------------
  The other side is to serve.
  Your hand: [A 9 5 4 3]
  No tactics are set. Reply [tactics shed] to have your points played
  for you, and be asked once a game.
  An NMR would play the lowest returns for up to four points.

========================================================================
  The deal is fixed by a secret seed, which your last report will
  reveal.
  Hash of the seed:
    1d5cd3170f0fd8b20a004e159e38c46d7127ca8d5f223b0ce394ecb29176d2d0
  Reply [help] for all you can ask, or [rules] for how to play. Do not
  forward this mail: it carries your key and your cards.

~end~
');
CREATE TABLE attendance (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    seat INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, missed INTEGER NOT NULL);
INSERT INTO "attendance" VALUES(1,1,1,1,1,0);
INSERT INTO "attendance" VALUES(2,1,2,2,2,0);
INSERT INTO "attendance" VALUES(3,1,3,1,1,0);
INSERT INTO "attendance" VALUES(4,1,4,2,2,0);
INSERT INTO "attendance" VALUES(5,1,5,1,1,0);
INSERT INTO "attendance" VALUES(6,1,6,2,2,0);
INSERT INTO "attendance" VALUES(7,1,7,1,1,0);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, division INTEGER NOT NULL,
    players TEXT NOT NULL, withdrawn INTEGER NOT NULL, listed INTEGER NOT NULL DEFAULT 0, former TEXT NOT NULL DEFAULT '[]', adjustments TEXT NOT NULL DEFAULT '[]');
INSERT INTO "entries" VALUES(1,1,0,'[3]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(2,1,0,'[4]',0,1,'[]','[]');
INSERT INTO "entries" VALUES(3,1,0,'[5]',0,1,'[]','[]');
CREATE TABLE filings (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, topic TEXT NOT NULL, written_at REAL NOT NULL);
CREATE TABLE fixtures (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, division INTEGER NOT NULL,
    round INTEGER NOT NULL, slot INTEGER NOT NULL, home INTEGER REFERENCES entries,
    away INTEGER REFERENCES entries, match_id INTEGER REFERENCES matches, unplayed INTEGER NOT NULL,
    walkover INTEGER REFERENCES entries, starts INTEGER NOT NULL, recorded TEXT, reason TEXT);
INSERT INTO "fixtures" VALUES(1,1,0,1,0,2,3,2,0,NULL,1,NULL,NULL);
INSERT INTO "fixtures" VALUES(2,1,0,2,0,3,1,3,0,NULL,1,NULL,NULL);
INSERT INTO "fixtures" VALUES(3,1,0,3,0,1,2,4,0,NULL,1,NULL,NULL);
CREATE TABLE folders (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, uid_validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL);
INSERT INTO "folders" VALUES(1,'INBOX',1,7);
CREATE TABLE holidays (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players, starts_at REAL NOT NULL,
    ends_at REAL NOT NULL);
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, arrived_at REAL NOT NULL, outcome TEXT NOT NULL);
INSERT INTO "inbox" VALUES(1,'37b3d92ea3ccfc7c97ade9f37de22509be27940c61e3367516b45a2154bc9ea3',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(2,'7ea133412d10484ff020c8a01901f3c429a91f84be1a35c7ec3b34d09c05c1c6',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(3,'0d7770f68d17bb2c8247ecf7aed82b1cb69b4615ae5176dd5fc32e149c06ddb6',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(4,'f31dd03575f8a6b87710768c52adb78a4a21625e5398e945be1a720ffe2c7a6a',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(5,'c8d4691cfe1c8a2fa0cd0e7a85fdcec3309dfc1e3f8017a27a5e3398e0e968ca',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(6,'77dc79ce45bb8600ff69008e76aebdb9c591252e2740ac3fb7d79a7f2df32304',1609761600.0,'applied');
INSERT INTO "inbox" VALUES(7,'32c21d4e422801f4d3bc8915b5ab6e2dbaf6042cdc4b074b43e22200aeca5b48',1609761600.0,'applied');
CREATE TABLE "keys" (
    id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, issued_at REAL NOT NULL, player_id INTEGER REFERENCES players,
    request_id INTEGER REFERENCES requests, sheet INTEGER NOT NULL, revoked INTEGER NOT NULL);
INSERT INTO "keys" VALUES(1,'2398101918befd4810e3d45a48b441a0b5088d628a6292e29ff69dca62748cdc',1609761600.021,1,NULL,0,0);
INSERT INTO "keys" VALUES(2,'18cfc2d62f205d44f06ab2831683491de8a163d1478bdf02440e3791b45e856c',1609761600.025,2,NULL,0,0);
INSERT INTO "keys" VALUES(3,'e2d06aece95adeec9f1070878b8d9b983a64d4f8e363b5da20ae0ad0a8eff41e',1609761600.044,1,NULL,0,0);
INSERT INTO "keys" VALUES(4,'8cd2837f2c57d323d4bd6c69c8a768e3f0670d5971dd41a7f7bbd8b130d9b3eb',1609761600.048,2,NULL,0,0);
INSERT INTO "keys" VALUES(5,'34768536068dd05543b3007f5602dd12736792bf2dd932346f23e8ae394b3373',1609761600.067,2,NULL,0,0);
INSERT INTO "keys" VALUES(6,'174c26f92ca845e8217ee51418969678683a969253820034e2523fe99ae97c65',1609761600.071,1,NULL,0,0);
INSERT INTO "keys" VALUES(7,'530bcf4c482df2236862b3c8f3dc32ad14807298305dc02e8e40d1819228b729',1609761600.09,1,NULL,0,0);
INSERT INTO "keys" VALUES(8,'b093f0854cd605dae93e2cf90982b04b01563f6268392d46ab6d72bb11651e18',1609761600.094,2,NULL,0,0);
INSERT INTO "keys" VALUES(9,'d034bf673b65ebe028ac285248d9dc8ba90e2612523047b9dc7612f0fa4d6263',1609761600.113,2,NULL,0,0);
INSERT INTO "keys" VALUES(10,'91ce730c739ae700e65d128a3b90c257bf080d23e3b5dde45054842e1f04a7dc',1609761600.117,1,NULL,0,0);
INSERT INTO "keys" VALUES(11,'4ce70168216be815407f45cdd7c9c45f21063dbc9629bf72471f2614084fe79b',1609761600.136,1,NULL,0,0);
INSERT INTO "keys" VALUES(12,'ce09b26d8a55a36025ae31891bd9e5e9c45e602ff18d25da49fec215ead2eebd',1609761600.14,2,NULL,0,0);
INSERT INTO "keys" VALUES(13,'bed05659724a3008b6500ccbce1012c0be5d823c6d19bf029e6da0d0d68cf297',1609761600.159,2,NULL,0,0);
INSERT INTO "keys" VALUES(14,'baba87a79273ef0de01cadd3854a848d6962b7ef0b813077c79c1c47cba614f0',1609761600.163,1,NULL,0,0);
INSERT INTO "keys" VALUES(15,'18e3a64f631233b06b5a848308814d88e134cc920552830310a9dceb0a7c941b',1609761600.182,1,NULL,0,0);
INSERT INTO "keys" VALUES(16,'63bb01c86f78c180309ae1798cdf16b3b24bc061e7f6548467ebb036138eecd5',1609761600.186,2,NULL,0,0);
INSERT INTO "keys" VALUES(17,'d3a801f82cd827b3e2177cbfe55923a42237ecfc2e5086b2ac5fdfb66bb1220d',1609761600.206,4,NULL,1,0);
INSERT INTO "keys" VALUES(18,'b3aa7951cf3558a2ea1481497e4ab3a3281a972a1cce16d4137f52eed959d2b3',1609761600.21,5,NULL,1,0);
INSERT INTO "keys" VALUES(19,'7cb849ebe4aa6604d64e02a6815bcb7e07e8c08eba1d066d60e75683d92f05fb',1609761600.214,3,NULL,1,0);
INSERT INTO "keys" VALUES(20,'18033351c624143ca8cb6b3c0c2284b847cfd3d6c2b67bd6620da548900bc293',1609761600.231,1,NULL,0,0);
INSERT INTO "keys" VALUES(21,'194f730436d87f5e09a73861e0c16e96d837b5bd93527b8f0f2fadcaac0e0f69',1609761600.235,2,NULL,0,0);
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL, season INTEGER NOT NULL,
    spec TEXT NOT NULL, sets_to_win INTEGER NOT NULL,
    secret TEXT NOT NULL, status TEXT NOT NULL, created_at REAL NOT NULL,
    closes_at REAL, ends_at REAL, zine_at REAL, rounds_reported INTEGER NOT NULL, editorial TEXT,
    champion_id INTEGER, UNIQUE (folded, season));
INSERT INTO "leagues" VALUES(1,'Winter League','winter league',1,'{"name":"Winter League","game":"fart-tennis","format":"league","rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"doubles":false,"deadline":"3d","grace":null,"early":null,"breaks":[],"legs":1,"rounds":"together","matches_at_once":null,"points_for_win":2,"draw":"seeded","promote":1,"standby_after":2,"house_standby":false,"forfeit_after":null,"holiday_days":null,"divisions":[]}',1,'172a6d7e4474e22259e4d5cfd49309ae625c2fadc2488b1256b4515b2a7262fc','playing',1609761600.196,NULL,NULL,NULL,0,NULL,NULL);
CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, priority INTEGER NOT NULL, queued_at REAL NOT NULL,
    send_at REAL, player_id INTEGER REFERENCES players, address TEXT COLLATE NOCASE,
    match_id INTEGER REFERENCES matches, request_id INTEGER REFERENCES requests, holds TEXT, deadline REAL,
    state TEXT NOT NULL, mail_id INTEGER REFERENCES outbox, content TEXT);
INSERT INTO "letters" VALUES(1,'match',0,1609761600.011,1609761600.011,1,NULL,1,NULL,'report',1610020800.011,'sent',1,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(2,'match',0,1609761600.011,1609761600.011,2,NULL,1,NULL,'report',1610020800.011,'sent',2,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(3,'match',0,1609761600.036,1609761600.036,1,'bjorn@example.org',1,NULL,'report',1610020800.036,'sent',3,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 6 Q] serves at strength 6, with Beans: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<1@example.org>","reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(4,'match',0,1609761600.036,1609761600.036,2,NULL,1,NULL,'report',1610020800.036,'sent',4,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(5,'match',0,1609761600.059,1609761600.059,2,'sam@example.org',1,NULL,'report',1610020800.059,'sent',5,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 6 4] returns at strength 10: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<2@example.org>","reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(6,'match',0,1609761600.059,1609761600.059,1,NULL,1,NULL,'report',1610020800.059,'sent',6,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":1,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(7,'match',0,1609761600.082,1609761600.082,1,'bjorn@example.org',1,NULL,'report',1610020800.082,'sent',7,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 9 3] returns at strength 12: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<3@example.org>","reply_to":null,"first":false,"since":2,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(8,'match',0,1609761600.082,1609761600.082,2,NULL,1,NULL,'report',1610020800.082,'sent',8,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":2,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(9,'match',0,1609761600.105,1609761600.105,2,'sam@example.org',1,NULL,'report',1610020800.105,'sent',9,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: K] Volleys at strength 12: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<4@example.org>","reply_to":null,"first":false,"since":3,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(10,'match',0,1609761600.105,1609761600.105,1,NULL,1,NULL,'report',1610020800.105,'sent',10,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":3,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(11,'match',0,1609761600.128,1609761600.128,1,'bjorn@example.org',1,NULL,'report',1610020800.128,'sent',11,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 8 5 A] returns at strength 13, Aced: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<5@example.org>","reply_to":null,"first":false,"since":4,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(12,'match',0,1609761600.128,1609761600.128,2,NULL,1,NULL,'report',1610020800.128,'sent',12,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":4,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(13,'match',0,1609761600.151,1609761600.151,2,'sam@example.org',1,NULL,'report',1610020800.151,'sent',13,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: 9 9] returns at strength 15: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<6@example.org>","reply_to":null,"first":false,"since":5,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(14,'match',0,1609761600.151,1609761600.151,1,NULL,1,NULL,'report',1610020800.151,'sent',14,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":5,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(15,'match',0,1609761600.174,1609761600.174,1,'bjorn@example.org',1,NULL,NULL,NULL,'sent',15,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[{"name":"fart-tennis.filed","text":"[set 1: K] Volleys at strength 15: a good stroke.","tone":"filed","values":{}}],"question":[],"sections":{},"subject":null,"in_reply_to":"<7@example.org>","reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(16,'match',0,1609761600.174,1609761600.174,2,NULL,1,NULL,NULL,NULL,'sent',16,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":false,"since":6,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(17,'match',0,1609761600.196,1609761600.196,4,NULL,2,NULL,'report',1610020800.196,'sent',17,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(18,'match',0,1609761600.196,1609761600.196,5,NULL,2,NULL,'report',1610020800.196,'sent',18,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(19,'match',0,1609761600.196,1609761600.196,5,NULL,3,NULL,'report',1610020800.196,'sent',18,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(20,'match',0,1609761600.196,1609761600.196,3,NULL,3,NULL,'report',1610020800.196,'sent',19,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(21,'match',0,1609761600.196,1609761600.196,3,NULL,4,NULL,'report',1610020800.196,'sent',19,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(22,'match',0,1609761600.196,1609761600.196,4,NULL,4,NULL,'report',1610020800.196,'sent',17,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(23,'match',0,1609761600.221,1609761600.221,1,NULL,5,NULL,'report',1610020800.221,'sent',20,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
INSERT INTO "letters" VALUES(24,'match',0,1609761600.221,1609761600.221,2,NULL,5,NULL,'report',1610020800.221,'sent',21,'{"report":true,"reminder":false,"new_deadline":true,"notices":[],"receipt":[],"question":[],"sections":{},"subject":null,"in_reply_to":null,"reply_to":null,"first":true,"since":0,"press":[],"brief":false}');
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, seed TEXT NOT NULL,
    stacked TEXT NOT NULL, score TEXT NOT NULL, sets TEXT NOT NULL, schedule TEXT NOT NULL, grace TEXT,
    early INTEGER NOT NULL, started_at REAL NOT NULL, opened_at REAL NOT NULL, deadline REAL NOT NULL,
    due_at REAL NOT NULL, remind_at REAL, turn INTEGER NOT NULL, status TEXT NOT NULL,
    league_id INTEGER REFERENCES leagues, practice INTEGER NOT NULL, rated INTEGER NOT NULL,
    key_generation INTEGER NOT NULL, winner INTEGER, ending TEXT, finished_at REAL,
    snapshot TEXT NOT NULL, delayed INTEGER NOT NULL DEFAULT 0, halted INTEGER NOT NULL DEFAULT 0, cancelled INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','a4a5f39fad535f6931cf1c41a51cd4fa81775ecb544c12685c0a01687051594a','[]','1-0','[1,0]','3d',NULL,1,1609761600.011,1609761600.174,1610020800.174,1610020800.174,1609934400.174,8,'finished',NULL,0,1,0,1,'played',1609761600.174,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["10","6","9","10","Q","9","6","K","9","4","3","5","8","J","A","6","K","Q","7","7","3","3","9","A","J","A","6","4","A","K","J","2","J","5","10","K","8","Q","8","7","4","3","5","2","10","2","2","7","5","4","8","Q"]],"rallies":[{"hands":[["10","10","7"],["J","6","Q"]],"striker":1,"dealt":19,"ball":null,"winner":1}],"due":[],"turn":8,"strokes":[{"turn":1,"set":1,"seat":1,"cards":["6","Q"],"kind":"serve","ball":{"strength":6,"penalty":0},"drew":["3","5","8"],"nmr":false},{"turn":2,"set":1,"seat":2,"cards":["6","4"],"kind":"return","ball":{"strength":10,"penalty":0},"drew":["J"],"nmr":false},{"turn":3,"set":1,"seat":1,"cards":["9","3"],"kind":"return","ball":{"strength":12,"penalty":0},"drew":["A"],"nmr":false},{"turn":4,"set":1,"seat":2,"cards":["K"],"kind":"volley","ball":{"strength":12,"penalty":0},"drew":["6"],"nmr":false},{"turn":5,"set":1,"seat":1,"cards":["8","5","A"],"kind":"return","ball":{"strength":13,"penalty":3},"drew":["K"],"nmr":false},{"turn":6,"set":1,"seat":2,"cards":["9","9"],"kind":"return","ball":{"strength":15,"penalty":0},"drew":["Q"],"nmr":false},{"turn":7,"set":1,"seat":1,"cards":["K"],"kind":"volley","ball":{"strength":15,"penalty":0},"drew":["7"],"nmr":false},{"turn":8,"set":1,"seat":2,"cards":[],"kind":"pass","ball":null,"drew":[],"nmr":false}]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(2,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','dbfd7223d34a12dd2d2fb43bf55cc52b007969c719ce0418e4b8baec2fd03c74','[]','0-0','[0,0]','3d',NULL,1,1609761600.196,1609761600.196,1610020800.196,1610020800.196,1609934400.196,1,'playing',1,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["K","7","3","Q","Q","6","Q","7","2","K","7","8","A","6","J","9","J","4","2","9","3","4","2","3","A","10","10","A","10","10","4","5","J","8","5","J","7","8","3","9","6","4","2","A","Q","5","9","6","K","8","5","K"]],"rallies":[{"hands":[["K","7","3","Q","Q"],["6","Q","7","2","K"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1],"turn":1,"strokes":[]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(3,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','046cda8c631a2f2739f376eb55147902fd78c452c770bd3c4faeb2f7c441b037','[]','0-0','[0,0]','3d',NULL,1,1609761600.196,1609761600.196,1610020800.196,1610020800.196,1609934400.196,1,'playing',1,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["10","K","2","2","9","7","2","7","5","A","6","8","K","10","3","4","2","6","A","9","8","5","J","Q","8","5","9","7","A","4","7","3","K","J","8","J","Q","Q","3","9","K","3","5","4","6","J","4","A","10","Q","10","6"]],"rallies":[{"hands":[["10","K","2","2","9"],["7","2","7","5","A"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1],"turn":1,"strokes":[]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(4,'fart-tennis','{"sets":1,"aces_stack":false,"play_all_sets":false}','2cab93449e1627b215b20f696d5df1acab7b15e988c5ca6f4a935b3855aa1518','[]','0-0','[0,0]','3d',NULL,1,1609761600.196,1609761600.196,1610020800.196,1610020800.196,1609934400.196,1,'playing',1,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"sets":1,"aces_stack":false,"play_all_sets":false},"packs":[["4","Q","J","9","6","J","5","2","9","9","5","8","K","J","2","8","2","3","6","7","3","7","10","5","J","A","4","Q","6","5","Q","6","8","A","2","10","9","3","3","7","4","A","K","Q","4","A","K","10","7","10","8","K"]],"rallies":[{"hands":[["4","Q","J","9","6"],["J","5","2","9","9"]],"striker":1,"dealt":10,"ball":null,"winner":null}],"due":[1],"turn":1,"strokes":[]},"orders":[]}]',0,0,0);
INSERT INTO "matches" VALUES(5,'wimbledon','{"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null}','2406d5efb4e8ee451e462a1f0e09f16129b2d43edd3cea41df9ac70b420141e7','[]','0-0','[0,0]','3d',NULL,1,1609761600.221,1609761600.221,1610020800.221,1610020800.221,1609934400.221,1,'playing',NULL,0,1,0,NULL,NULL,NULL,'[2,{"state":{"rules":{"players":2,"sets":1,"length":"tiebreak","multiply":false,"two_card_serve":false,"high_card_ties":false,"inverse_aces":false,"tennis_doubles":false,"refill":null,"ghost":null},"score":{"points":[0,0],"games":[0,0],"set_points":[0,0],"sets_won":[0,0],"sets":[],"game":0,"point":0,"set_games":0},"packs":[["A","7","7","2","10","5","9","A","4","3","J","8","10","9","K","K","10","6","K","J","7","Q","2","4","2","3","Q","3","J","8","K","3","J","8","6","A","6","5","9","4","Q","7","9","4","Q","A","2","6","8","5","10","5"]],"stock":["J","8","10","9","K","K","10","6","K","J","7","Q","2","4","2","3","Q","3","J","8","K","3","J","8","6","A","6","5","9","4","Q","7","9","4","Q","A","2","6","8","5","10","5"],"hands":[["A","7","7","2","10"],["5","9","A","4","3"]],"played":[],"point":1,"rally":0,"ball":null,"strokes":[]},"on_file":{"plans":{},"tactics":{},"released":{},"absent":{},"stalled_at":null}}]',0,0,0);
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "meta" VALUES('secret','f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e');
INSERT INTO "meta" VALUES('tidied_on','2021-01-04');
INSERT INTO "meta" VALUES('newest_arrival','1609761600.0');
INSERT INTO "meta" VALUES('newest_arrival_seen_at','1609761600.035');
INSERT INTO "meta" VALUES('last_mail_at','1609761600.15');
INSERT INTO "meta" VALUES('clock_at','1609761600.222');
INSERT INTO "meta" VALUES('clock_counter','0.22200000000000017');
INSERT INTO "meta" VALUES('swept_at','1609761600.223');
INSERT INTO "meta" VALUES('started_at','1609761600.002');
INSERT INTO "meta" VALUES('read_at','1609761600.223');
INSERT INTO "meta" VALUES('journal','1798705104396485993 344732');
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, at REAL NOT NULL,
    player_id INTEGER REFERENCES players, match_id INTEGER REFERENCES matches,
    league_id INTEGER REFERENCES leagues, turn INTEGER NOT NULL, zine_id INTEGER);
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE, turn INTEGER NOT NULL, seen INTEGER, topic TEXT NOT NULL,
    readings TEXT NOT NULL, made_at REAL NOT NULL, holds INTEGER NOT NULL, stands INTEGER NOT NULL);
CREATE TABLE "outbox" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, message_id TEXT NOT NULL UNIQUE, recipient TEXT NOT NULL COLLATE NOCASE,
    priority INTEGER NOT NULL, queued_at REAL NOT NULL, archive_id INTEGER, bundled INTEGER NOT NULL,
    state TEXT NOT NULL, attempts INTEGER NOT NULL, tried_at REAL, error TEXT, data BLOB NOT NULL);
INSERT INTO "outbox" VALUES(1,'<pbm.we5st72etyjd.b38e0f7ece6dcd73@example.org>','bjorn@example.org',0,1609761600.011,1,1,'sent',1,1609761600.023,NULL,X'');
INSERT INTO "outbox" VALUES(2,'<pbm.7q83nt4z9f6d.ca34f39149f8400e@example.org>','sam@example.org',0,1609761600.011,2,1,'sent',1,1609761600.027,NULL,X'');
INSERT INTO "outbox" VALUES(3,'<pbm.xdzunc4b8ett.03f25665731efc75@example.org>','bjorn@example.org',0,1609761600.036,4,1,'sent',1,1609761600.046,NULL,X'');
INSERT INTO "outbox" VALUES(4,'<pbm.8gd4q99rddjr.d58a87fc19784450@example.org>','sam@example.org',0,1609761600.036,5,1,'sent',1,1609761600.05,NULL,X'');
INSERT INTO "outbox" VALUES(5,'<pbm.9tyd5r47ngb7.ebf81b2941326867@example.org>','sam@example.org',0,1609761600.059,7,1,'sent',1,1609761600.069,NULL,X'');
INSERT INTO "outbox" VALUES(6,'<pbm.gsqac95r2ree.085ce6c5af7bc4f6@example.org>','bjorn@example.org',0,1609761600.059,8,1,'sent',1,1609761600.073,NULL,X'');
INSERT INTO "outbox" VALUES(7,'<pbm.ayzvam2zdqbj.0e55b9e79fea530c@example.org>','bjorn@example.org',0,1609761600.082,10,1,'sent',1,1609761600.092,NULL,X'');
INSERT INTO "outbox" VALUES(8,'<pbm.fjhuj66ae8fu.35cba4640753d538@example.org>','sam@example.org',0,1609761600.082,11,1,'sent',1,1609761600.096,NULL,X'');
INSERT INTO "outbox" VALUES(9,'<pbm.7kvrjv2wrkyw.f17cd0b5c439ef54@example.org>','sam@example.org',0,1609761600.105,13,1,'sent',1,1609761600.115,NULL,X'');
INSERT INTO "outbox" VALUES(10,'<pbm.pwqvx8jjxeng.1ff9577bdbd52a6d@example.org>','bjorn@example.org',0,1609761600.105,14,1,'sent',1,1609761600.119,NULL,X'');
INSERT INTO "outbox" VALUES(11,'<pbm.uy7xg3ajsce4.55ab4cbbba180843@example.org>','bjorn@example.org',0,1609761600.128,16,1,'sent',1,1609761600.138,NULL,X'');
INSERT INTO "outbox" VALUES(12,'<pbm.p2we3235uckj.6fd28469f99625c6@example.org>','sam@example.org',0,1609761600.128,17,1,'sent',1,1609761600.142,NULL,X'');
INSERT INTO "outbox" VALUES(13,'<pbm.6zek9n7txy7f.f26da9e76bc955fa@example.org>','sam@example.org',0,1609761600.151,19,1,'sent',1,1609761600.161,NULL,X'');
INSERT INTO "outbox" VALUES(14,'<pbm.streepsrjess.6f4e833676706072@example.org>','bjorn@example.org',0,1609761600.151,20,1,'sent',1,1609761600.165,NULL,X'');
INSERT INTO "outbox" VALUES(15,'<pbm.m6myjua9r3bb.a4ffdefcf8c84c8c@example.org>','bjorn@example.org',0,1609761600.174,22,1,'sent',1,1609761600.184,NULL,X'');
INSERT INTO "outbox" VALUES(16,'<pbm.65zpp35dpwzh.c64b38f0676568a4@example.org>','sam@example.org',0,1609761600.174,23,1,'sent',1,1609761600.188,NULL,X'');
INSERT INTO "outbox" VALUES(17,'<pbm.5fb4f5wzeygq.636335824f271af3@example.org>','tim@example.org',0,1609761600.196,24,1,'sent',1,1609761600.208,NULL,X'');
INSERT INTO "outbox" VALUES(18,'<pbm.8y7e8verqx8m.41df3f74a14ddb99@example.org>','venus@example.org',0,1609761600.196,25,1,'sent',1,1609761600.212,NULL,X'');
INSERT INTO "outbox" VALUES(19,'<pbm.hg7jmf4vrd2m.82fd9106f0da7ef3@example.org>','pete@example.org',0,1609761600.196,26,1,'sent',1,1609761600.216,NULL,X'');
INSERT INTO "outbox" VALUES(20,'<pbm.kmns2zaw2tc8.f0a757102344129f@example.org>','bjorn@example.org',0,1609761600.221,27,1,'sent',1,1609761600.233,NULL,X'');
INSERT INTO "outbox" VALUES(21,'<pbm.5ej5thct25er.b2cebb2a1b0da9bf@example.org>','sam@example.org',0,1609761600.221,28,1,'sent',1,1609761600.237,NULL,X'');
CREATE TABLE players (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, status TEXT NOT NULL,
    house INTEGER NOT NULL, timezone TEXT, standby_since REAL, heard_at REAL,
    key_generation INTEGER NOT NULL, bundle TEXT, receipts TEXT NOT NULL DEFAULT 'all', former_names TEXT NOT NULL DEFAULT '[]');
INSERT INTO "players" VALUES(1,'Bjorn Bottomburp','bjorn bottomburp','active',0,NULL,NULL,1609761600.174,0,NULL,'all','[]');
INSERT INTO "players" VALUES(2,'Sam Sprout','sam sprout','active',0,NULL,NULL,1609761600.151,0,NULL,'all','[]');
INSERT INTO "players" VALUES(3,'Pete Stinkass','pete stinkass','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(4,'Tim Clenchedbum','tim clenchedbum','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
INSERT INTO "players" VALUES(5,'Venus Windy','venus windy','active',0,NULL,NULL,NULL,0,NULL,'all','[]');
CREATE TABLE positions (
    id INTEGER PRIMARY KEY, key_id INTEGER NOT NULL REFERENCES keys, match_id INTEGER NOT NULL REFERENCES matches,
    turn INTEGER NOT NULL, seen INTEGER NOT NULL, owed INTEGER NOT NULL, revoked INTEGER NOT NULL,
    UNIQUE (key_id, match_id));
INSERT INTO "positions" VALUES(1,1,1,1,0,1,0);
INSERT INTO "positions" VALUES(2,2,1,1,0,0,0);
INSERT INTO "positions" VALUES(3,3,1,2,1,0,0);
INSERT INTO "positions" VALUES(4,4,1,2,1,1,0);
INSERT INTO "positions" VALUES(5,5,1,3,2,0,0);
INSERT INTO "positions" VALUES(6,6,1,3,2,1,0);
INSERT INTO "positions" VALUES(7,7,1,4,3,0,0);
INSERT INTO "positions" VALUES(8,8,1,4,3,1,0);
INSERT INTO "positions" VALUES(9,9,1,5,4,0,0);
INSERT INTO "positions" VALUES(10,10,1,5,4,1,0);
INSERT INTO "positions" VALUES(11,11,1,6,5,0,0);
INSERT INTO "positions" VALUES(12,12,1,6,5,1,0);
INSERT INTO "positions" VALUES(13,13,1,7,6,0,0);
INSERT INTO "positions" VALUES(14,14,1,7,6,1,0);
INSERT INTO "positions" VALUES(15,15,1,8,8,0,0);
INSERT INTO "positions" VALUES(16,16,1,8,8,0,0);
INSERT INTO "positions" VALUES(17,17,2,1,0,1,0);
INSERT INTO "positions" VALUES(18,17,4,1,0,0,0);
INSERT INTO "positions" VALUES(19,18,2,1,0,0,0);
INSERT INTO "positions" VALUES(20,18,3,1,0,1,0);
INSERT INTO "positions" VALUES(21,19,3,1,0,0,0);
INSERT INTO "positions" VALUES(22,19,4,1,0,1,0);
INSERT INTO "positions" VALUES(23,20,5,1,0,1,0);
INSERT INTO "positions" VALUES(24,21,5,1,0,1,0);
CREATE TABLE requests (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, token TEXT NOT NULL, player_id INTEGER REFERENCES players,
    address TEXT COLLATE NOCASE, details TEXT NOT NULL, expires_at REAL NOT NULL, state TEXT NOT NULL);
CREATE TABLE seats (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    side INTEGER NOT NULL, player_id INTEGER NOT NULL REFERENCES players, house INTEGER NOT NULL,
    since_turn INTEGER NOT NULL, owes INTEGER NOT NULL, waiting INTEGER NOT NULL, wrote INTEGER NOT NULL,
    reminded INTEGER NOT NULL, reported INTEGER, seen INTEGER NOT NULL, noted INTEGER NOT NULL, thread TEXT NOT NULL,
    UNIQUE (match_id, seat));
INSERT INTO "seats" VALUES(1,1,1,1,1,0,1,0,0,0,0,8,8,0,'["<pbm.we5st72etyjd.b38e0f7ece6dcd73@example.org>","<pbm.m6myjua9r3bb.a4ffdefcf8c84c8c@example.org>"]');
INSERT INTO "seats" VALUES(2,1,2,2,2,0,1,0,0,0,0,8,8,0,'["<pbm.7q83nt4z9f6d.ca34f39149f8400e@example.org>","<pbm.65zpp35dpwzh.c64b38f0676568a4@example.org>"]');
INSERT INTO "seats" VALUES(3,2,1,1,4,0,1,1,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(4,2,2,2,5,0,1,0,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(5,3,1,1,5,0,1,1,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(6,3,2,2,3,0,1,0,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(7,4,1,1,3,0,1,1,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(8,4,2,2,4,0,1,0,0,0,0,0,0,0,'[]');
INSERT INTO "seats" VALUES(9,5,1,1,1,0,1,1,0,0,0,0,0,0,'["<pbm.kmns2zaw2tc8.f0a757102344129f@example.org>","<pbm.kmns2zaw2tc8.f0a757102344129f@example.org>"]');
INSERT INTO "seats" VALUES(10,5,2,2,2,0,1,1,0,0,0,0,0,0,'["<pbm.5ej5thct25er.b2cebb2a1b0da9bf@example.org>","<pbm.5ej5thct25er.b2cebb2a1b0da9bf@example.org>"]');
CREATE TABLE stints (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players, turn INTEGER NOT NULL, strokes INTEGER NOT NULL);
CREATE TABLE tallies (name TEXT PRIMARY KEY, count INTEGER NOT NULL, expires_at REAL NOT NULL);
INSERT INTO "tallies" VALUES('bjorn@example.org 1',1,1609848000.036);
INSERT INTO "tallies" VALUES('sam@example.org 4',1,1609848000.059);
INSERT INTO "tallies" VALUES('bjorn@example.org 6',1,1609848000.082);
INSERT INTO "tallies" VALUES('sam@example.org 8',1,1609848000.105);
INSERT INTO "tallies" VALUES('bjorn@example.org 10',1,1609848000.128);
INSERT INTO "tallies" VALUES('sam@example.org 12',1,1609848000.151);
INSERT INTO "tallies" VALUES('bjorn@example.org 14',1,1609848000.174);
CREATE TABLE troubles (
    id INTEGER PRIMARY KEY, address TEXT NOT NULL UNIQUE COLLATE NOCASE, since REAL NOT NULL, answer TEXT NOT NULL,
    refusals INTEGER NOT NULL, comes_back INTEGER NOT NULL, accepted_at REAL, dead INTEGER NOT NULL);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, turn INTEGER NOT NULL,
    moves TEXT NOT NULL, UNIQUE (match_id, turn));
INSERT INTO "turns" VALUES(1,1,1,'[{"seat":1,"play":"6 Q","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(2,1,2,'[{"seat":2,"play":"6 4","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(3,1,3,'[{"seat":1,"play":"9 3","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(4,1,4,'[{"seat":2,"play":"K","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(5,1,5,'[{"seat":1,"play":"8 5 A","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(6,1,6,'[{"seat":2,"play":"9 9","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(7,1,7,'[{"seat":1,"play":"K","set":1,"partner":null}]');
INSERT INTO "turns" VALUES(8,1,8,'[{"seat":2,"play":"pass","set":1,"partner":null}]');
CREATE TABLE watches (
    id INTEGER PRIMARY KEY, player_id INTEGER NOT NULL REFERENCES players,
    match_id INTEGER NOT NULL REFERENCES matches, reported INTEGER NOT NULL, UNIQUE (match_id, player_id));
CREATE TABLE zines (
    id INTEGER PRIMARY KEY, league_id INTEGER NOT NULL REFERENCES leagues, number INTEGER NOT NULL,
    at REAL NOT NULL, content TEXT NOT NULL);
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
INSERT INTO "sqlite_sequence" VALUES('letters',24);
INSERT INTO "sqlite_sequence" VALUES('outbox',21);
INSERT INTO "sqlite_sequence" VALUES('archive',28);
COMMIT;
