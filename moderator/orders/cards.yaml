# The names of the cards, and what is said of them. A game adds its own.
suit: |
  h | s | c | d
CARD: |
  2 = 2[<suit>] | [a] two; 3 = 3[<suit>] | [a] three; 4 = 4[<suit>] | [a] four; 5 = 5[<suit>] | [a] five
  6 = 6[<suit>] | [a] six; 7 = 7[<suit>] | [a] seven; 8 = 8[<suit>] | [a] eight; 9 = 9[<suit>] | [a] nine
  10 = 10[<suit>] | t | [a] ten; J = j[<suit>] | [a] (jack | knave); Q = q[<suit>] | [a] queen
  K = k[<suit>] | [a] king; A = a | ace | ac
NUMBER: |
  2 = a two; 3 = a three; 4 = a four; 5 = a five; 6 = a six; 7 = a seven; 9 = a nine; 10 = a ten
PLURAL: |
  2 = 2s | twos; 3 = 3s | threes; 4 = 4s | fours; 5 = 5s | fives; 6 = 6s | sixes; 7 = 7s | sevens; 8 = 8s | eights
  9 = 9s | nines; 10 = 10s | tens; J = jacks; Q = queens | qs; K = kings | ks; A = aces
SUIT: |
  [of] (heart | spade | club | diamond)[s]
COUNT: |
  1 = one of | one; 2 = two | both [of] | [a] pair of | [a] (couple | brace) of | 2; 3 = three | all three [of] | 3; 4 = four | 4
MULTIPLE: |
  2 = double | 2 x; 3 = triple | treble | 3 x
TIMES: |
  2 = twice | x 2
THE: |
  the | my | a | an | me | ma | our | card | cards | a total of
# A number that no card has, and so can only be a total.
BIG: |
  11 = 11 | eleven; 12 = 12 | twelve; 13 = 13 | thirteen; 14 = 14 | fourteen; 15 = 15 | fifteen; 16 = 16 | sixteen
  17 = 17 | seventeen; 18 = 18 | eighteen; 19 = 19 | nineteen; 20 = 20 | twenty; 21 = 21 | twenty [-] one
  22 = twenty [-] two; 23 = twenty [-] three; 24 = twenty [-] four; 25 = twenty [-] five; 30 = 30 | thirty; 31 = 31
# Plays that have a name. Each can also be a verb, as in "I pass".
ACTION: |
  pass = pass[ing] [(on | up) <this> | <this>] | fold <this> | (concede | forfeit | yield | surrender | conceding) <this> | i fold
  pass = (give | giving) up [on] <this> | (give | giving) (<this> | it) up | (let | letting) (<this> | it) go [by | past] | leave (this | that) one
  pass = (concede | forfeit | yield) it | (she | he | they) can have (<this> | it) | let (her | him | them) have (<this> | it)
this: |
  (this | that) (one | set | point | ball | rally) | the (point | set | ball) | this
LEAST: |
  min = min [play | return] | nmr | [bare] minimum [play | move | return | serve | legal (play | move | return)]
  min = <least> [possible | legal | winning] [card | cards | play | return[s] | serve | thing | one | total] [possible | i can | that <works>]
  min = (whatevers | whatever is) [the] <least> [that <works>]
least: |
  lowest | cheapest | smallest
works: |
  works | beats (it | hers | his) | gets it over | returns it | will do | does the job | wins | gets it back | will return it | will beat it
WHOLE_HAND: |
  all = all [of] (my | the) cards | all five [cards | of them] | [my | the] (whole | entire | full) hand | the [whole] lot
  all = everything [ive got | i have | in my hand]
# A number that counts something else.
QUANTITY: |
  (2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | two | three | four | five | six | seven | eight | nine | ten) <unit>
  (a | one) (min | minute)
unit: |
  [more] (day | week | hour | minute | month | year)s | (day | week | hour | minute | month | year) | mins | pm | oclock
