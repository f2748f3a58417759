# The words of the commands. A value is the command as we spell it.

# These only answer, so they may be asked as questions.
ENQUIRY: |
  status = status | matches | whats [the] (score | position | state of play) | what is the score | (whos | who is) winning
  status = what cards (have i got | do i (have | hold)) | whats (my hand | in my hand) | whose (turn | go) is it
  status = is it my (turn | go) | where (are we | do we stand) | how do (things | we) stand
  help = help [me] | what (can | do) i (type | write | send) | how do i (write | send) (my orders | an order | orders)
  help all = help [:] (all | everything) | (more | full) help
  rules = how do (i | you) play [this | this game]
  table = (whos | who is) (top | leading | winning) [of] the (league | division | table)
  fixtures = who (do i play | am i playing) next | whens my next match
SUBJECT: |
  status = status | score | scoreboard | position | hand; help = help | instructions | commands | list of commands
  rules = rules | rulebook; table = [league] (table | standings) | leaderboard; fixtures = fixtures | fixture list | schedule
  history = history; players = players | list of players; ratings = ratings
SHOW_ME: |
  (send | show | give | tell) [me] [a copy of] | resend | remind me of | whats | what (is | are) | id like [to see] | i need
  (can | could | may) i (have | get | see) [a copy of]
WOULD_YOU: |
  (can | could | would | will) you
THE: |
  the | my | current | latest
AGAIN: |
  again | now | so far

DEED: |
  wait = wait | hold the turn | (dont | do not) run the turn [yet]; go = go | run the turn | release the turn
  clear = clear | undo | (cancel | clear | withdraw | scrap | delete | undo | disregard | ignore) (my | the) [last | previous] <orders>
  resign = resign [(the | this) match] | (concede | forfeit) (the | this) [whole] match
  leave = leave | unsubscribe [me]; new key = new key[s]; confirm = confirm[ed]; accept = accept; decline = decline
  standby = stand[ ]by | stand - by; standby off = (stand[ ]by | stand - by) off; holiday off = holiday[s] off
  bundle on = bundle [:] on; bundle off = bundle [:] off; bundle daily = bundle [:] daily
  receipts all = receipt[s] [:] all; receipts problems = receipt[s] [:] problems [only]
  all sets: min = <every_set> <is> <min> | <min> (in | for | on) (<every_set> | both | all) | <min> everywhere
  all matches: min = <every_match> <is> <min> | <min> (in | for | on) <every_match>
orders: |
  order[s] | move[s] | play
every_set: |
  (all | every | each | both) [the | my] [other] set[s] | the rest
every_match: |
  (all | every | each) [the | my | of my] [other] (match[es] | game[s]) | everything else
is: |
  [: | \= | , | - | --]
min: |
  min | [the] minimum
SPEAKER: |
  i | ill | (id | i would) like to | i (want | wish) to | i hereby | just | [just] play
YES: |
  yes = y | yes | yep | yeah | yup | aye | correct | thats (right | it | the one)
YES_TAIL: |
  do | (play | do) (that | it | those) | the first [one] | to (all | both)
NO: |
  no = no | nope | neither

# These take the rest of the sentence.
TAKES_TEXT: |
  rules = rules [of | for]; table = table; practice = practice | practise; challenge = challenge; enter = enter
  withdraw = withdraw from; timezone = time[ ]zone; add address = add address; move to = move to
  name = name | rename [me] [to] | change my name to; join = join [as]
TEXT_IS_OPTIONAL: |
  practice | practise | enter | join
TAKES_NUMBER: |
  watch = watch; unwatch = unwatch; review = review [of]
MATCH: |
  match
AWAY: |
  holiday[s] | vacation | (im | i am | ill be | i will be) (away | on holiday | on vacation)
# In lower case, these show that a command's name only begins some other sentence: "Join us at the pub".
NO_ARGUMENT: |
  is | was | are | us | me | in | it | our | your | my | that | this | accepted | for | of | and | makes | a | an | any | the | one | some | to
