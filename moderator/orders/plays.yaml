# The words of a sentence that orders a play.
SPEAKER: |
  i | im | i am | we | i (now | hereby | just | think i | guess i)
WILL: |
  [i (think | guess | reckon | suppose)] (ill | i will | i shall) [just | now | have to | simply] | lets [just] | let me
  (i would | id) (like | love) to | i (want | wish | choose | elect | intend | have | need) to | i (must | wanna)
  [im | i am] (going to | gonna) [have to] | ive (decided | got) to | (id | i had) better | time to | we (will | shall)
  (gotta | have to | will | gonna have to) | (guess | think | reckon) ill | i (should like | propose | think id like) to
MAY_I: |
  (can | could | may) (i | we) [just] | (can | could | would | will) (you | u) [just]
JUST: |
  just | simply
PUT: |
  put | stick | bung | pop | chuck | throw
DOWN: |
  down | on | in | on it
verb: |
  play | lead [with] | pick | choose | use | lay | opt for | go (with | for) | send [it] back [with] | return [it] [with]
  (reply | answer | respond | counter | open [proceedings | up] | start [(things | us) off | off] | begin) with
  (kick | lead) [things] off with | (come | hit [it] | knock it | get it) back with | (lay | put | throw | slap) down
  (smash | lob | drive | dink | unleash | whack | fire) [it] [back] [with] | plump for | change my order to
VERB: |
  <verb> | playing | using | leading [with] | going (with | for) | returning [it] [with] | (putting | laying) down
  (replying | answering | responding | opening [up] | starting [off] | kicking off | (hitting | sending) it back) with
  (backhand | forehand) [lob | down the line] with | drop shot with | [straight | right] back (over the net | at her | at him) with
# These need the writer's name before them.
VERBS: |
  plays | uses | leads [with] | chooses | picks | lays | opts for | goes (with | for) | returns [it] [with] | sends [it] back [with]
  (replies | answers | responds | counters | opens | starts | comes back | hits [it] back) with | smashes | lobs | drives | unleashes
# After "I'll" these order a play. By themselves they are as likely to be about something else.
LOOSE_VERB: |
  go | do | doing | hit [(it | her | him) with] | send | put | lay | try | throw | chuck | (have | take) (the | my) | give (her | him | it)
  settle for | stick with | spend | burn | risk | chance | make | keep playing | be (playing | using | going with)
MY_PLAY_IS: |
  [for] <my_play> [this (turn | time)] [is | will be | shall be] | my (orders | plays | moves) [are]
  (orders | order | move | plan) [is] | out comes | (the | my) plan [is] | my plan for the (point | rally)
  here (is | are | come | comes) | heres | (itll | it will | it shall | thatll) [have to] be | [guess] (it has to | its gotta | its got to) be
my_play: |
  my (move | play | order | reply | return | answer | shot | plan | stroke | response | go | choice | card)
# These ask for a card, or for anything else.
ASKS_FOR: |
  (id | i would) like | time for | put me down for | gimme
THIS_TIME: |
  this (time | turn | go) | first | to (start | begin) [with] | for me
SERVE: |
  serv(e | ing) [with | up] | [for] my (serve | service) [is | will be | shall be] | service [with] | to serve
SERVES: |
  serves [with | up]
TO_SERVE: |
  to serve | (for | as) (my | the) (serve | service) | on [the] serve
# What a stroke is like, which says nothing of its cards.
MANNER: |
  gentle | little | wee | dainty | delicate | thunderous | fruity | modest | humble | big | mighty | quick | simple | plain | single | lone | solitary | nice | cheeky
  soft | mere | trusty | good old | lovely | solid | straight | quiet | tiny | small
AFTERWORD: |
  it is | for me | from me | this (time | turn | go) | for this [one | turn | go] | for now | (is | will be) (fine | enough) | [straight | right] back at (her | him) | on (its | their) own | alone | by itself | together
  (should | will | ought to) do [it | the (job | trick) | nicely] | to (start | open | finish | begin) [with] | back
  then | now | first | here | on top [of (it | that)] | for good measure | for luck | obviously | of course | im afraid | i guess | i think | i reckon
  each time | every time | thereafter | from (there | then) on | all the way | for the rest of the point | alongside | on the side
  from (my | the) hand | from hand | from there | for (starters | afters) | over the net | this (shot | stroke)
  is my (play | move | reply | return | answer | serve | order) | down the line | in reply | card | only | today | altogether
KEEPING_THE_REST: |
  and (keep | save) my [good] cards
INSIST: |
  anyway | on purpose | deliberately | regardless
AND: |
  and | & | + | plus | n | with | [and] also | (together | along) with | accompanied by | topped with | as well as | w [/] | wi
ADDING: |
  and (add | (throw | chuck | toss | stick | bung) [in])
SLASH: |
  /
THEN: |
  / | // | \| | \\ | > | -> | --> | => | [and] then | [and] after that | [and] (next | finally | lastly | thereafter) | followed by | and after that
  [and] (follow[s] [it | that] [up] | finish[es | ing] [(her | him | it) off | off]) with | [and] last | [and | then] (if | when) <it_comes_back> [then] | failing that
it_comes_back: |
  (it | that | the ball) comes back | (she | he) (returns | beats) [it | that] | (she | he) (gets | hits | sends) (it | that) back | (its | thats) returned
IF_NEEDED: |
  if (needed | need be | necessary) | (if | when) <it_comes_back> | next [go | time | shot] | after [that] | (for | on) the next [shot] | the next | last | afterwards
EQUALS: |
  \= | [which | that] (makes | is | equals | gives | comes to) | making | thats | totalling | totaling | total [of] | for a total of
  to make | for | together | adds up to | so | ->
MADE_OF: |
  \= | with | using | from | made [up] (of | from) | of | ie | i . e .
KEEP: |
  [and | but] [ill | i will | im | i am | i want to] (keep[ing] | sav(e | ing) | (hold[ing] | hang[ing]) (on to | onto | back))
  hold | reserve | [and | but] (not | dont (play | use) | do not (play | use) | leave | leaving) | rather than | [and] ill (hang | hold) (on to | onto)
STAYS: |
  stays [put | in (my | ma) (hand | pocket) | in hand | at home | on the bench] | (is | kept) in reserve | can wait
FOR_LATER: |
  back | for (later | next (time | go | turn) | a rainy day | now) | this time | in ([my] hand | reserve) | yet | alone
BUT: |
  but | except [for] | apart from | bar
ADD: |
  [and] (add | (throw | chuck | bung | put | stick | pop | toss) [in]) | and | plus | also | [and] with
OH: |
  oh | ooh
TOO: |
  [in | on] (too | as well) | on top | to (that | it)
INSTEAD: |
  [no] i (meant | mean) [to say] | meant to (say | type) | changed my mind | make (that | it) | change (that | it) to | correction
OOPS: |
  [no] (correction | on reflection | oops | whoops | sorry | actually | hmm[m] | on second thought[s] | (scratch | scrap) that) | no wait | edit :
# These need a comma after them: "no flipping" is no order.
NO: |
  [oh | oops | actually | hmm | wait] no | nah | [oh | no] (wait | hang on)
IN_PLACE: |
  instead
IN_PLACE_OF: |
  instead of | in place of
SWAP: |
  swap | replace | change | switch
SWAP_FOR: |
  for | with | to
# Why a play is made. The number in it is the ball's.
THE_BALL_IS: |
  (she | he) (played | hit | sent | served) | i need | against [her | his | the | that] | to beat [her | his | the | that]
  the ball is
ANSWER: |
  (answer | return | beat | counter) (her | his | the | that)
WITH: |
  with
SO: |
  so
