what_to_do: >-
  {% set owed = view.sets|selectattr("own")|selectattr("own.owed")|list %}
  {% set rash = owed|selectattr("own.rash")|map(attribute="number")|list %}
  {% if rash %}Your order throws away {{ "sets" if rash|length > 1 else "set" }} {{ rash|listed }}: send a better one, or [go] if you mean it.{% endif %}
  Type {{ "one line for each of sets" if owed|length > 1 else "your stroke for set" }} {{ owed|map(attribute="number")|listed }}
  at the top of your reply, like [set {{ owed[0].number }}: {{ owed[0].own.nmr|join(" ") }}] without the brackets.
to_beat: >-
  {% if not ball %}Your serve: any power will do.
  {% elif ball.penalty %}The ball is {{ ball.strength }} and Aced: you need {{ ball.needed }} or more, and cannot Volley.
  {% else %}The ball is {{ ball.strength }}: you need {{ ball.needed }} or more, or a Volley.{% endif %}
needed: >-
  {% if ball.penalty %}Aced: you need {{ ball.needed }} or more; no Volley.{% else %}You need {{ ball.needed }} or more, or a Volley.{% endif %}
usual_order: "[set 1: 8 4] Fart Tennis: play those cards in that set"
their_stroke: >-
  {{ name }} {{ "is to answer a ball of %d next"|format(ball.strength) if ball else "is to serve" }}, holding {{ held }} card{{ "s" if held != 1 else "" }}.
on_file: "On file: [{{ own.order }}]{{ ', which loses the set' if own.rash else ', which does not return this ball' if own.owed else '' }}."
hopeless: You cannot return it, so you owe nothing here and the set will be given up.
nmr_would: "An NMR would play {{ own.nmr|cards }}."

filed: >-
  [{{ order }}] {{ "plays " ~ cards|cards ~ " and " if order.plays != (cards,) else "" }}
  {{ {"serve": "serves", "return": "returns", "volley": "Volleys"}[kind] }} at strength {{ ball.strength }}
  {{- ", Aced" if ball.penalty else "" }}{{ ", with Beans" if "Q" in cards else "" }}: a good stroke.
filed_loser: >-
  {{ "WARNING: " if rash else "" }}[{{ order }}]
  {% if kind == "weak" %}has power {{ power }} where {{ ball.needed }} is needed, and loses the set.
  {% elif kind == "follow_through" %}has a Jack in it, and loses the set.{% else %}gives up the set.{% endif %}
  {% if rash %}You could play {{ good|cards }} instead. The order stands, but the turn waits for its deadline in case
  it was a slip. If you mean it, send {{ (order ~ '!')|sendable }}.{% endif %}
planned: >-
  {% set ending = order.plays|map("first")|select("in", ("min", "pass"))|first|default("") %}
  [{{ order }}] is on file as a plan for your next stroke there.
  {{ "When the ball comes," if order.plays[0][0] == ending else "If none of its cards return the ball," }}
  {{ {"min": "your least return is played, if you have one", "pass": "you give the set up"}.get(ending, "you will be asked") }}.

serve_needs_power: "A serve needs a power card, from 2 to 10; your hand is {{ hand|cards }}."
out_of_turn: "The next stroke is seat {{ seat }}'s in set {{ set }} of this turn."
no_cards: "I could not read its cards. Write it like {{ 'set %d: 8 4'|format(set)|sendable }}, or {{ 'set %d: pass'|format(set)|sendable }} to give the set up."

other_game: "That is not an order in Fart Tennis. Write it like {{ 'set 1: 8 4'|sendable }}."
no_such_set: "This match has {{ 'only one set' if sets == 1 else sets ~ ' sets' }}."
set_over: "Set {{ set }} is over."
which_set: "More than one set is in play, so say which, like {{ fix|sendable }}."
planned_jack: A plan never plays a Jack, since it would lose the set. To give the set up, write [pass] after its number.
none_fits: >-
  Nothing in it returns the ball, which needs {{ ball.needed }} or more; your hand is {{ hand|cards }}. Send a stronger
  play, or end the plan with [/ min].

# Commentary. The stroke itself picks from each list, so a replay reads the same.
tiny:
  - "{{ name }} lets slip a gentle guff."
  - A mere squeak from {{ name }}. Was that the chair?
  - "{{ name }} lifts one cheek, politely."
  - A whisper from {{ name }}; the front row leans in.
  - "{{ name }} eases out a silent one and looks at the dog."
small:
  - A crisp little parp from {{ name }}.
  - "{{ name }} treads on a duck."
  - A neat toot from {{ name }}, well placed.
  - "{{ name }} pops one over the net and blames the shoes."
  - Two short honks from {{ name }}. Tidy stuff.
middling:
  - "{{ name }} lets rip, and a ball boy steps back."
  - A fruity rasp from {{ name }}, with topspin.
  - "{{ name }} sounds the trouser trumpet."
  - Like tearing a bedsheet! Fine work from {{ name }}.
  - "{{ name }} rattles the umpire's teacup."
big:
  - A thunderclap from {{ name }}. The pigeons leave.
  - "{{ name }} unleashes a foghorn, and ships change course."
  - The net is flapping after that one from {{ name }}.
  - "{{ name }} digs deep. The Royal Box is holding its nose."
  - Matron has been sent for. What a blast from {{ name }}!
huge:
  - "{{ name }} briefly leaves the ground."
  - Seismographs in Norway have picked up {{ name }}.
  - "{{ name }} blows the roof off Centre Court."
  - The line judge has lost his eyebrows to {{ name }}.
  - Grown men weep. {{ name }} will be telling the grandchildren.
volley:
  - "{{ name }} wafts it straight back with the racket."
  - Whoever smelt it, dealt it, says {{ name }}, and Volleys.
  - "{{ name }} cups it and returns it to sender."
  - A flap of the shorts from {{ name }}, and back it goes.
aced:
  - And it is an eggy one.
  - It clings, too.
  - Sprouts, unless we are much mistaken.
  - Eyes are watering.
beans:
  - Beans are taken on board.
  - Out comes the tin opener.
  - A quick spoonful for later.
weak:
  - "{{ name }} strains, and produces only a sigh."
  - All face and no fanfare from {{ name }}.
  - It dribbles into the net. Poor {{ name }}.
follow_through:
  - Oh no. {{ name }} has followed through. New shorts, please!
  - "{{ name }} gambled and lost, and walks off very carefully."
  - That was not just wind, {{ name }}. Covers on!
pass:
  - "{{ name }} has nothing left in the tank."
  - Not a peep from {{ name }}.
  - "{{ name }} is overcome by the fumes."
commentary: >-
  {% set tier = shot.kind if shot.kind not in ("serve", "return") else "tiny" if shot.strength < 5
  else "small" if shot.strength < 9 else "middling" if shot.strength < 14 else "big" if shot.strength < 20 else "huge" %}
  {% set pick = (shot.turn, shot.set, shot.cards) %}
  {{ say("fart-tennis." ~ tier, name=name, pick=pick) }}
  {% if shot.aced %}{{ say("fart-tennis.aced", pick=pick) }}{% endif %}
  {% if shot.strength and "Q" in shot.cards %}{{ say("fart-tennis.beans", pick=pick) }}{% endif %}

unreadable: "I could not read that as one play. Name just the cards, like {{ 'set 1: 8 4'|sendable }}."
better_plays: "These would keep the set alive: {{ orders|map('sendable')|join(', ') }}."

how_won: >-
  {% if rules.sets == 1 %}This match is one set, so whoever wins the rally wins the match.
  {% else %}The first to win {{ rules.sets_to_win }} of the {{ rules.sets }} sets wins the match
  {{- ", but every set is played to its end" if rules.play_all_sets else "" }}.{% endif %}
what_is_an_nmr: >-
  Miss a deadline and the umpire plays for you. That is an NMR, for "no move received", and it goes on your record.

# For the zine and the site. `view` is the public one: it has hands only once the match is over.
zine_call: >-
  {% set shot = view.shots[stroke] %}
  {{ {"follow_through": "Followed through!", "weak": "Too weak."}.get(shot.kind, "") }} Won by {{ names[2 - shot.seat] }}.
zine_commentary: >-
  {% set fresh = view.shots[since:] %}
  {% set soiled = fresh|selectattr("kind", "eq", "follow_through")|list %}
  {% set best = fresh|selectattr("strength")|sort(attribute="strength")|list %}
  {% for shot in soiled or best[-1:] or fresh[-1:] %}
  {{ say("fart-tennis.commentary", shot=shot, name=strikers[view.shots.index(shot)]) }}
  {% endfor %}
  {% for name in names %}
  {% set seat, held = loop.index, [] %}
  {% for rally in view.sets if rally.revealed %}
  {% do held.extend(rally.revealed[seat - 1]) %}
  {% endfor %}
  {% if "J" in held %}{{ say("fart-tennis.left_holding", name=name, jacks=held.count("J")) }}{% endif %}
  {% endfor %}
left_holding: "{{ name }} was left holding {{ 'a Jack' if jacks == 1 else jacks ~ ' Jacks' }}."
score_unit: Sets
zine_shot:
  - A connoisseur's trump.
  - Timing, tone and bouquet.
  - The commentary box has opened a window in tribute.
zine_howler:
  - Better out than in, but not like that.
  - That one will linger.
  - Nobody can blame the dog for that.
zine_luck:
  - The wind was blowing the right way.
  - Some people come up smelling of roses.
  - A gamble, and the shorts survived.
rules_in_force: >-
  {{ "One set" if options.sets == 1 else "The best of %d sets"|format(options.sets) }}{{ ", all played out" if options.play_all_sets and options.sets > 1 else "" }}.
  {{ "Aces stack." if options.aces_stack else "" }}
