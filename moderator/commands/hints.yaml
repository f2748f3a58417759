# In a sentence that matched no form, these words earn the offer of a command.
HINT: |
  status = score[s] | scoreboard | scoreline | status | position | state of | situation | recap | update | stand[s] | my (hand | cards)
  status = (what | which) cards | winning | ahead | my (turn | go) | whose (turn | go | serve) | (last | latest) report | where (are | were) we
  help = help | instruction[s] | command[s] | format | syntax | type | how (does | do) (this | i) | guide | what can i
  rules = rules | rulebook | (is | its) played | how to play | (game | it | scoring) works
  table = table | standings | leaderboard | ranking[s] | division | league | ladder
  fixtures = fixture[s] | schedule | (next | upcoming | remaining) (match[es] | game[s] | opponent[s]) | play[ing] next | opponents
  clear = cancel | scrap | undo | withdraw | retract | wipe | clear | take back | disregard | ignore | delete | bin | scratch | forget
  wait = hold | wait | hang (fire | on) | (dont | do not) run | not run | keep the turn
  go = run (the | this) turn | go ahead | ready | crack on | carry on | no need to wait | release | proceed
  resign = resign[ing | ation | ed] | drop out | (whole | entire) match | (concede | forfeit | give up | quit) (the | this) match | retire | (have | give her | give him) the (match | win)
  leave = unsubscribe | (take | remove) me | mailing list | (quit[ting] | leav(e | ing)) the club | stop (emailing | sending)
  all matches: min = min | minimum
  join = join | sign up | sign me up
AWAY: |
  holiday[s] | vacation | hols | away | abroad | off to | out of (town | the country | office | the office) | travel[l]ing | offline
  unavailable | no signal | camping | cruise | trip | on leave | ill be in | im in
CALLED: |
  call me | called | (like | want) to be | my name is | name to | known as | play as | join as | name of | im | i am

# Words that begin a message. What follows them is never read as an order.
gm: |
  [the] (gm | game[s] master | game[s]master | organi(s | z)er)
mark: |
  [*] (: | , | - | -- | – | —)
note: |
  [a | one] [quick | separate] (question | message | note | query | word)
BEFORE_A_MESSAGE: |
  ps | p . s . | also | and | please | * | _ | : | , | - | -- | > | • | (can | could) you
TO_GM: |
  [<note>] (to | for) <gm> <mark> | (tell | ask) <gm> [<mark>] | gm (question | query | note) <mark> | @ gm [<mark>]
GM_COLON: |
  gm [*] :
TO_PARTNER: |
  [to | for | tell] [my] partner [*] :
PRESS: |
  press [*] (: | - | -- | – | —) | [<note> | press] (for | to) the (zine | press | report) [column] :
TELL: |
  tell | pass (this | that) (on | along) to | (<note> | press) (for | to) | say to
MARK: |
  <mark>
