# Words that are looked for anywhere in a sentence that matched no form. None of them can make a card be played.

# Anywhere after an order, these take it back, so that it is only offered.
TAKES_BACK: |
  <drop> (that | those) | <TAKES_ALL_BACK>
  take (that | it) back | never mind | nevermind | (only | just | im | i was) (joking | kidding) | jk | second thought[s]
  chang(e | ed | ing) my mind | (let me | need to | have to | still | ill | want to) think[ing] | sleep on it | undecided
  not (final | decided | an order | my [real | final | actual] (move | order | play | answer)) | (cant | havent) decide[d]
  (dont | do not) (play | count) | (dont | do not) (use | do | send | file | take) (that | it | yet) | provisional[ly]
  thinking (aloud | out loud) | hypothetical[ly] | on reflection | (one | either) of (those | these) | typo | my mistake
# These reach the orders for every match above them.
TAKES_ALL_BACK: |
  <drop> (all [of] (that | this | those | these) | all of (it | them) | (it | them) all | the lot)
  <drop> ([all [of]] the above | everything [above] | this (mail | email | message)) | take (it | that | them) all back
drop: "[please] (scratch | scrap | scrub | strike | ignore | forget | cancel | undo | disregard | delete | bin)"
# These take an order back in a short sentence straight after it.
WAVERS: |
  joking | kidding | joke | psych | as if | not really | you wish | (hang | hold) (on | fire | off) | not (sure | yet | certain) | dunno
  let you know | get back to you | will confirm | i meant | i mean | instead | correction | whichever | only if | unless | draft
  for example | (maybe | perhaps | better | or) not | is what | was what | would be | just a thought | in theory
  (ignore | forget | cancel | scrap | disregard) (it | this | me) | please (ignore | disregard) | forget i said | meant for | assuming | not now | (withdraw | retract) that | wrong | misread
  swap (those | them) | leave (off | out) | double it | ditto | (that was | thats) for | just this once
# These do so at the start of the next sentence, and make an exception to a command.
QUALIFIES: |
  actually | nah | nope | oops | hmm[m] | no (, | that | thats | wait) | or | not that one | unless | provided | as long as
  [but | only] if (she | he | that | thats | it | its | the ball | so | not | you (think | reckon))
  except | excluding | apart from | other than | but (not | only | with) | said | says | not set
# And these do so by themselves, or beside a card.
SECOND_THOUGHTS: |
  no [.] | nope | nah | naw | wait | actually | or | oops | whoops | hmm[m] | sorry | change | rather | swap
HEDGE: |
  not | maybe | perhaps | possibly | probably | tomorrow | later | um | er | erm | oh

# The next card or two are not meant for this play.
NOT_THIS: |
  not | no | never | dont | wont | cant | neither | nor | without | except | instead of | rather than | dinnae
  keep[ing] | sav(e | ing) | (hold[ing] | hang[ing]) (on to | onto | back) | leav(e | ing) | apart from | but the | but my | bar
  against [her | his] | (she | he) (played | hit | sent | served) | (beat | beats | than) (her | his) | was going to
# The cards before this have been thought better of.
CHANGE: |
  actually | i meant | i mean | make (that | it) | correction | scratch that | second thought[s] | no wait | wait no | oops
  changed my mind | on reflection | hang on | typo | meant | sorry no | no sorry

# Beside one of these, an unknown word may be a card that is misspelt.
ORDERS: |
  play | serve | then | / | //
# How speech is taken down.
SOUNDS_LIKE: |
  2 = to | too | 02; 3 = free | tree | 03; 4 = for | fore | 04; 5 = 05; 6 = sex | sicks | 06; 7 = 07; 8 = ate | 08; 9 = nein | 09
  10 = tin | 1o; K = (his | your) majesty | monarch; Q = her majesty | lady; A = bullet
HINTS_AT: |
  J Q K = (picture | face | court) card[s] | pictures | royals
  pass = pass[es | ed] | give (up | in) | giving up | gives up | conced(e | es | ing | ed) | forfeit[s | ing] | yield[s] | surrender[s] | fold[s]
  pass = (let | letting) [it | that | this | that one | this one] go | let (her | him) have | can have | lost cause | white flag | towel
  pass = (her | his | their) (point | set) | (cant | cannot | cannae | unable to) (beat | return | reach | get | touch) | too good | no return
  pass = (give | giving) (her | him | this | that) | take the point | gets the point | abandon[ing] | folding
  pass = (it | one | set | point) (up | go) | (its | thats | is) (hers | his) | write off | hopeless | beaten | nothing | nowt
  min = min | minimum[s] | minimal | lowest | cheapest | smallest | least | weakest | default | nmr | as (low | little | cheap | cheaply | small) as
  all = everything | all in | the lot | whole (hand | lot) | all (five | my | of them | cards) | kitchen sink | every card | entire hand

# Whatever asks for a person or for time.
FOR_A_PERSON: |
  gm | game[s] master | game[s]master | organi(s | z)er[s] | admin | administrator | management | human | someone | somebody | anyone
  anybody | (a | real | actual | the) person | in charge | whoever | dispute | appeal | complain[t] | look into | separately | unrelated
  please (check | ring | call | fix | look | correct | update | sort | advise | forward) | (you | u) (check | ring | fix | look | sort | help)
  (is | looks | seems | spelt | spelled | scored | was) (wrong[ly] | incorrect[ly]) | misspel(t | led) | be (fixed | corrected)
  (spam | junk) [folder] | my [email | e - mail] address | error | who (do | should | can) i
  extension | extend[ed] | more (time | days) | extra (time | day | days) | have (until | till) | another (day | week) | postpone[d]
  (few | couple of) days | (move | push | delay | shift) [back] (the | my) deadline | longer | hospital | funeral
