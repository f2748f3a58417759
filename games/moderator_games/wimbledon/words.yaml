# Wimbledon's own words. Its forms are in words.pg.
ACTION: |
  flip = flip[s | ping] [it | one | a card] | [(flip | turn) [over | up]] [the] top (card | one) [of the <pack>] [over]
  flip = (off | from) the top [of the <pack>] | (off | from) the <pack> | [the] top of the <pack> | turn (one | a card) (over | up)
  flip = take my chances (with | off) the top of the <pack> | blind [serve] | [(flip | turn) [over | up]] [the] top (card | one) (off | from) the <pack> | flip one off the top | flip (off | from) the (top [of the <pack>] | <pack>) | flip serve
  ghost = ghost
pack: |
  pack | deck | pile
FIRST_SHOT: |
  (first | 1st) (shot | stroke | ball)
NTH_SHOT: |
  (second | third | fourth | 2nd | 3rd | 4th | next) (shot | stroke | ball | go)
ONE: |
  1
PARTNER: |
  [my] partner[s]
AND: |
  x | * | times
NOTATION: |
  play | serve | min | pass | flip | ghost | partner | minimum
SEQUEL: |
  then | next | after | later | follow[s | ed | ing] | finish[ing] | finally | lastly | last | second | third | 2nd | 3rd | if | when
  / | // | > | -> | => | before
HINTS_AT: |
  flip = top | pack | deck | pile | pot luck | lucky dip | random | turn (it | one) over | mystery

# Standing orders. A value is the order as we spell it.
tactics: |
  tactic[s] [: | \= | - | --] [to] | set my tactics to | (use | switch to) [the] tactic[s]
pilot: |
  auto[ ]pilot | auto - pilot | auto[ ]play
for_good: |
  automatically | from now on | for the rest of the (match | set)
wake: |
  wake [me] [up] [: | -] [only] [at | on | for]
STYLE: |
  tactics shed = [<tactics>] shed | shed tactics | put me on <pilot> [<for_good>] | <pilot> on | (turn | switch) on [the] <pilot>
  tactics shed = play [on | the rest] for me [<for_good>]
  tactics lowest = <tactics> lowest | lowest tactics | always play (my | the) lowest [card | return] [for me]
  tactics lowest = play (my | the) lowest [card | return] [for me] <for_good> [<for_good>]
  tactics off = (<tactics> | <pilot>) off | (turn off | switch off | stop | cancel | no more) [my | the] (tactics | <pilot>)
  tactics off = (turn | switch) (my | the) (tactics | <pilot>) off | stop playing [automatically] for me
WAKE: |
  wake every point = (<wake> | ask me [at | on]) (every | each) point; wake each game = (<wake> | ask me [at]) (every | each) game
  wake game points = <wake> game point[s]; wake break points = <wake> break point[s]; wake set points = <wake> set point[s]
  wake never = <wake> never | never wake me
TACTICS: |
  tactics
LIMIT: |
  limit = [with a] limit [of | :] | up to
HINTS_AT_SETTING: |
  tactics lowest = lowest tactics | always [play] [my | the] lowest; tactics off = (tactics | <pilot>) off | stop playing
  wake break points = break point[s]; wake set points = set points; wake game points = game points; wake never = never wake
  tactics shed = shed | <pilot>
  tactics shed, tactics lowest, tactics off = tactic[s] | tatics | automatic[ally] | auto | computer | machine | robot | from now on | rest of the (match | set)
  tactics shed, tactics lowest, tactics off = take over | on my behalf | shedding
  wake each game, wake break points, wake never = wake | waking
