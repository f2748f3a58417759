# Words that go round any order or command and change nothing. Apostrophes are left out: "ill" is "I'll".
umpire: |
  [mr | the] (umpire | ump | ref | referee | moderator) | gm | sir | madam | boss | mate | pal | chief | guv | folks
  old (chap | boy | fruit) | my (friend | good man | dear) | dear | love | buddy | everyone | yall | bro | bud | hon
GREETING: |
  (hi | hello | hey | hiya | howdy | heya | yo | greetings | ahoy | gday) [there | again | all]
  [good] (morning | afternoon | evening) [all] | good day | dear (sirs | all)
ADDRESSEE: |
  <umpire>
FILLER: |
  (ok | okay | right | hey) so[o | oo] | quiet please | new balls please | ok | okay | okey dokey | right [then] | righto | right o | alright[y] [then] | all right | well | now
  anyway[s] | fine | very well | go on then | here goes [nothing] | here (we | you) go
  yes | yep | yeah | aye | sure | easy | in that case | after much thought
  (sorry | apologies) [for (the | my) (delay | wait | late reply) | (im | this is) late | for being late] | my bad
PLEASE: |
  please | pls | plz | kindly | if you (would | please | will) | if you would be so (kind | good) | if i may
  if (thats | that is) (allowed | ok | okay | alright | all right | legal) | sil vous plait | por favor
THANKS: |
  [many] thanks [very much | so much | a lot | again] | thank you [very much | so much | kindly] | thankyou | thx | thnx | ty
  ta [very much | muchly] | cheers | much (obliged | appreciated) | with thanks
SIGN_OFF: |
  [kind | best | warm | kindest | warmest] regards | best [wishes] | all the best | yours [sincerely | faithfully | truly]
  sincerely | [good]bye [for now] | cheerio | toodle pip | pip pip | ttfn | x | xx | xxx | take care | see you [soon]
  (good | best of) luck | have a (good | nice | great | lovely) (day | weekend | week | evening | one) | over to you
  take that | beat that | job done | fingers crossed | lol | haha | wish me luck | gg | innit | and thank you | n (thx | thanks | thank u)
# These are pleasantries by themselves, and no part of an order.
PRAISE: |
  (good | great | nice | lovely) (game | match | shot | rally | one) | well (played | done) | gg | wow | ouch | cool | fab
  super | perfect | excellent | great | lovely | nice | brilliant | noted | understood | received | got it | gotcha | roger
  will do | no (problem | worries) | sounds good | [and] you too | same to you | k | kk
  oh | ah | ooh | ha | phew | oof | ugh | argh
  (thanks | thank you | cheers | ta) for (the | that | this | your) [game | match | report | update | reminder]

COMMA: |
  ,
COLON: |
  :
DASH: |
  -- | --- | .. | ... | ....
HYPHEN: |
  -
FULL_STOP: |
  .
QUERY: |
  ?
OPEN: |
  \(
CLOSE: |
  \)
HASH: |
  # | no . | number
ORDINAL: |
  1 = first | 1st; 2 = second | 2nd; 3 = third | 3rd; 4 = fourth | 4th; 5 = fifth | 5th
NUMBER: |
  1 = one; 2 = two; 3 = three; 4 = four; 5 = five; 6 = six; 7 = seven; 8 = eight; 9 = nine; 10 = ten
