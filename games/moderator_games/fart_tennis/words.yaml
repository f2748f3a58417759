# Fart Tennis's own words. Its forms are in words.pg.
CARD: |
  Q = [extra] bean[s] | [a] (tin | helping | side | side order | portion | can) of beans | some beans; 2 = deuce
  K = [a] volley; J = [a] follow through
PLURAL: |
  K = volleys
ACTION: |
  K = volley[s | ing] [it | that | this | that one | this one] [straight] [back]; J = follow[s | ing] through; A = ace it
ACED: |
  A = aced
EVERY: |
  2 3 4 5 6 7 8 9 10 = all [of] [my | the] (numbers | (number | power | numbered) cards) | every (number | power card)
VERB: |
  (guff | fart | parp | toot | trump | blast | squeak | waft | release)[ing] [out] | (let | letting) (rip | off | fly) [with]
VERBS: |
  (guff | fart | parp | toot | trump | blast | squeak | waft | release)s [out] | lets (rip | off | fly) [with]
AFTERWORD: |
  to serve | (for | as) (my | the) serve
MANNER: |
  (guff | fart | parp | toot | trump | blast | squeak | squeaker | ripper | serve | stroke) of | silent but deadly
NOTATION: |
  play | min | pass | minimum
SET: |
  set | sets | s | rally
SETS: |
  sets
IN: |
  in | for | on | as for | over in | go[es] (in | on | to) | re
IS: |
  is | its | it is | gets | goes
MAKE: |
  make | change
SHOULD_BE: |
  should (be | have been | read)
LAST_SET: |
  [the] (last | final) set | the decider | the last
GIVE_IT_UP: |
  pass = concede | give [it] up | forfeit | surrender | yield | fold
NUMBER: |
  2 = ii; 3 = iii; 4 = iv
OPENER: |
  1 = the opener | [the] opening set
BEGIN: |
  open[s] | start[s] | answer | return | serve [in]
SET_NUMBER: |
  1 = 1 | one; 2 = 2 | two; 3 = 3 | three; 4 = 4 | four; 5 = 5 | five
EVERY_SET: |
  both [sets | of them] | all (three | five | 3) [sets] | all sets | (each | every) set | all of them | each | everywhere | across the board
OTHER_SETS: |
  the (rest | others | other [one | two] [set | sets] | remaining (set | sets | two)) | elsewhere | everywhere else
GIVE_UP: |
  pass = (pass | concede | forfeit | yield | surrender | (give | giving) up) [on | in] | (she | he) can have | let (her | him) have
LET: |
  let | letting | give | giving
GO: |
  pass = go | up
EQUALS: |
  [which] goes back as
