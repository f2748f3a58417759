what_to_do: >-
  {% set own = view.own %}
  {% if own.stalled %}Both sides' tactics were never going to finish this game, so they are switched off.{% endif %}
  {% if own.tactics.style %}Your tactics are waiting. Reply [go] to let them play on, or send a plan for this point, like
  {% else %}{{ "Your serve." if own.serving else "The ball is with you." if own.striking else "You receive next." }}
  Type a plan for the whole point at the top of your reply, like{% endif %}
  [{{ own.suggestion }}] without the brackets.
usual_order: "[3 / 8 / Q 7 / min] Wimbledon: a plan for one point; each stroke is the first of these that beats the ball"
to_beat: >-
  {% if own.fresh %}The serve has passed, so every hand is new.{% endif %}
  {% if own.serving %}Your serve: a card from your hand, or the top of the pack with {{ "flip"|sendable }}.
  {% elif own.striking %}The ball is {{ ball.total }}{{ " with " ~ ["a Jack", "a Queen", "a King"][ball.faces[0] - 1] if ball.faces else "" }}, and you must beat it.
  {% else %}The other side is to {{ "return" if ball else "serve" }}.{% endif %}
alone: "{{ 'You' if yours else name }} alone may make your side's next stroke."
on_file: "Plan on file: [{{ own.plan }}]"
absent: The umpire is playing for your side after a missed deadline. Any order takes over again.
tactics: >-
  {% if tactics.style %}On file: [tactics {{ tactics.style }}{{ " limit %d"|format(tactics.limit) if tactics.limit is not none else "" }}], and [wake {{ tactics.wake }}].
  {% else %}No tactics are set. Reply {{ "tactics shed"|sendable }} to have {{ "the rest of this tiebreak played for you" if tiebreak|default(false) else "your points played for you, and be asked once a game" }}.{% endif %}
nmr_would: >-
  {% if own.tactics.style %}If you do not reply, your tactics play on, and it is no NMR.
  {% else %}An NMR would play {{ "the lowest returns" if not own.nmr else "[" ~ (own.nmr.cards + (() if own.nmr.kind == "cards" else (own.nmr.kind,)))|join(" ") ~ "] and then the lowest returns" }}
  {{ "for up to four points" if own.tiebreak else "to the end of this game" }}.{% endif %}

filed: >-
  [{{ order }}]
  {% if play.kind == "cards" %}{{ "begins with " ~ play.cards|cards ~ "," if order.steps|length > 1 or order.steps[0].kind == "min" else "is" }} worth {{ total }}: a good stroke.
  {% elif play.kind == "flip" %}serves the top card of the pack.{% elif play.kind == "ghost" %}calls on the ghost for luck.
  {% else %}gives up the point.{% endif %}
  {% if order.steps[-1].kind == "min" %}[min] holds until the point ends.{% endif %}
planned: >-
  {% set ending = order.steps|map(attribute="kind")|select("in", ("min", "pass"))|first|default("") %}
  [{{ order }}] is on file as your plan for this point.
  {{ "When the ball comes," if order.steps[0].kind == ending else "If none of its cards return a ball," }}
  {{ {"min": "your lowest return is played, if you have one", "pass": "you give the point up"}.get(ending, "your tactics play" if tactics_play else "you will be asked") }}.
tactics_filed: >-
  [{{ order }}] is noted.
  {% if not tactics.style %}You have no tactics, so you are asked at every point.
  {% elif order.when is defined %}The umpire asks you
  {{ {"never": "nothing more", "every point": "at every point", "each game": "at the start of each game"}.get(tactics.wake, "at " ~ tactics.wake) }}.
  {% else %}The umpire plays {{ "your lowest returns" if tactics.style == "lowest" else "to shed your low cards" }}
  {{- ", and lets any ball over %d go by"|format(tactics.limit) if tactics.limit is not none else "" }}.{% endif %}
  {% if tactics.style and tactics.wake == "each game" and tiebreak %}A tiebreak is one game, so you are not asked again
  until it is over.{% endif %}
play_for_me: >-
  {% if view.rules.length == "tiebreak" and view.rules.sets == 1 %}Play the whole match for me
  {% elif view.tiebreak %}Play the whole tiebreak for me{% else %}Play for me; ask each game{% endif %}
dead_step: "Mind: [{{ play }}] can never be chosen. {{ say(why) }}"

too_many_cards: A play is one card or a pair, never more.
lone_face: "A face card is played only as half of a pair, like [{{ card }} 2]."
flip_is_a_serve: Only a serve can be flipped.
no_ghost: The ghost cannot be called on for this stroke.
not_serving: It is not your serve.
serve_one_card: "A serve is one card{{ ', or a pair from one hand' if pairs else '' }}, or else a [flip]."
not_higher: "It is worth {{ total }} and does not beat the ball of {{ ball }}; on equal totals the higher face cards win."
partner_lacks: "Your partner has no {{ card }} to play here{{ '; their hand is ' ~ hand|cards if hand else '' }}."
wrong_seat: "It is the stroke of seat {{ seats|listed('or') }} here."
no_serve: "It is your serve, and that has no serve in it. Begin with one, like {{ ('flip / ' ~ order)|sendable }}."
none_fits: "Nothing in it beats the ball of {{ ball.total }} just now. Send a higher play, or end the plan with [/ min] or [/ pass]."
bad_plan: I could not read every play in it, so none of it counted. Write a plan like {{ 'serve 3 / 8 / Q 7 / min'|sendable }}.
other_game: Wimbledon has one set in play at a time, so leave out the number. Write just the cards, like {{ '8 4'|sendable }}.

# The umpire's calls
call: >-
  {% set points, serving = score.points, server_side - 1 %}
  {% set mine, theirs = points[serving], (points[:serving] + points[serving + 1:])|max %}
  {% set words = ["love", "fifteen", "thirty", "forty"] %}
  {% if tiebreak %}{{ points|max }}-{{ points|min }}{{ " to " ~ leader if mine != theirs else " all square" }}
  {% elif mine >= 3 and theirs >= 3 %}{{ "Deuce" if mine == theirs else "Advantage " ~ leader }}
  {% else %}{{ words[mine]|capitalize }}-{{ "all" if mine == theirs else words[theirs] }}{% endif %}
call_game: "{{ 'Game, set and match' if match else 'Game and set' if set else 'Game' }}, {{ name }}"
stakes: "{{ 'Match' if 'match' in stakes else 'Set' if 'set' in stakes else 'Break' if 'break' in stakes else 'Game' }} point."
remark_ace: [A clean ace., Unreturnable., Nothing comes back.]
remark_error: [An unforced error from the ghost., The ghost finds the net., The ghost is wide.]
remark_long: ["A fine long rally.", "Quiet, please.", "Both ends of the court were used there."]

how_won: >-
  {% set games = "four" if rules.length == "short" else "six" %}
  {{ "The match is one set." if rules.sets == 1 else "The first to %d sets wins the match."|format(rules.sets_to_win) }}
  {% if rules.ghost == "server" %}You each serve a game in turn, with the ghost as your partner, against the other two.
  Holding serve scores two games, and a break scores one to each receiver. After each round of three, a sole leader on
  {{ games }} or more takes the set. After four rounds the leader does, and a tie goes to the most points won, then to the later server.
  {% elif rules.length == "tiebreak" %}A set is one tiebreak: the first to seven points, by two clear.
  {% else %}A game is four points by two clear, called as in tennis, and a set is {{ games }} games by two clear, with a tiebreak at {{ games }} all.{% endif %}
how_the_ghost_plays: >-
  The ghost {{ "partners whoever serves" if rules.ghost == "server" else "makes up the four, and what it wins counts for its partner" }}.
  Its cards are flipped from the pack: [8 ghost] adds one to yours, and [ghost] flips one, and a second if that is too
  weak. If they do not beat the ball, the point is lost.
fresh_hands: Whenever the serve passes, all hands are thrown in and dealt afresh, so nobody knows the cards of a new opponent.
what_is_an_nmr: >-
  Miss a deadline with no tactics set and the umpire plays for you,
  {{ "for four points" if rules and rules.length == "tiebreak" else "to the end of the game, or for four points of a tiebreak" }}.
  That is an NMR, for "no move received", and it goes on your record.
whose_point: >-
  {{ say("wimbledon.stakes", stakes=(stake,)).rstrip(".") }} to
  {{ ("you" if names|length == 1 else "your side") if yours else names|listed }}.
countback: >-
  {% set games, points, taker = point.score.sets[-1], point.countback, point.set_winner - 1 %}
  {% set level = [] %}{% for won in games %}{% if won == games[taker] %}{% do level.append(points[loop.index0]) %}{% endif %}{% endfor %}
  Set #{{ point.set }} ended level on games, at {{ games|join("-") }}, with the points at {{ points|join("-") }}.
  It goes to {{ sides[taker] }}, {{ "who won more points" if level.count(points[taker]) == 1 else "who is level on points too but served later" }}.
more_plays: >-
  You have {{ count }} more good {{ "play" if count == 1 else "plays" }}, between the cheapest and the strongest. Type any that you like.
sheet_advice: >-
  {% if own.tactics.style %}Your tactics are waiting: {{ "go"|sendable }} lets them play on. Or a plan:
  {% else %}A plan for the point:{% endif %} {{ own.suggestion|sendable }}
weak_tactics: >-
  Mind: {{ "that limit gives away many points" if tactics.style == "shed" else "playing the lowest return wastes high cards" }},
  and it hardly ever wins a set from the house. Plain {{ "tactics shed"|sendable }} does far better.

# For the zine and the site. `view` is the public one.
zine_call: >-
  {% set point = view.points[rally - 1] %}
  {% set score, takers, leaders = point.score, [], [] %}
  {% for side in ([point.set_winner] if point.set_winner else point.winners) %}{% do takers.append(sides[side - 1]) %}{% endfor %}
  {% for won in score.points %}{% if won == score.points|max %}{% do leaders.append(sides[loop.index0]) %}{% endif %}{% endfor %}
  {% if point.ends_game %}{{ say("wimbledon.call_game", name=takers|join(" & "), set=point.set_winner, match=score.sets_won|max > view.rules.sets // 2) }}.
  {% else %}{{ say("wimbledon.call", score=score, server_side=(point.server - 1) % sides|length + 1, tiebreak=point.tiebreak, leader=leaders|join(" & ")) }}.{% endif %}
zine_commentary: >-
  {% set ended = view.points|selectattr("new")|selectattr("winners")|list %}
  {% set games, pick = ended|selectattr("ends_game")|rejectattr("tiebreak")|list, (match, since) %}
  {% set lengths, breakers = [0], [] %}
  {% for point in ended %}{% do lengths.append(point.shots|length - 1) %}{% endfor %}
  {% for point in games if (point.server - 1) % sides|length + 1 not in point.winners %}{% do breakers.append(sides_at(point.shots[-1].index)[point.winners[0] - 1]) %}{% endfor %}
  {% if breakers %}{{ say("wimbledon.zine_break", name=breakers[-1], pick=pick) }}
  {% elif games %}{{ say("wimbledon.zine_hold", name=sides_at(games[-1].shots[-1].index)[games[-1].winners[0] - 1], pick=pick) }}{% endif %}
  {% if lengths|max > 5 %}{{ say("wimbledon.zine_long", strokes=lengths|max, pick=pick) }}
  {% elif ended and not games %}{{ say("wimbledon.zine_point", name=sides_at(ended[-1].shots[-1].index)[ended[-1].winners[0] - 1], strokes=lengths[-1], pick=pick) }}{% endif %}
zine_break:
  - A break of serve for {{ name }}.
  - The serve was no safeguard against {{ name }}.
  - A murmur goes round the court, for that is a break to {{ name }}.
zine_hold:
  - Serve held by {{ name }}.
  - No way through the serve of {{ name }}.
zine_long:
  - One rally ran to {{ strokes }} strokes, and the strawberries went untouched.
  - Necks are aching after a rally of {{ strokes }}.
  - It took {{ strokes }} strokes to settle one point.
zine_point:
  - "{{ 'A clean ace' if strokes == 1 else 'A brisk point' }} for {{ name }}."
  - "{{ 'Nothing came back from the serve of' if strokes == 1 else 'The last word went to' }} {{ name }}."
  - "Chalk flew up, and the point went to {{ name }}."
score_unit: "{{ 'Points in the tiebreak' if options.length == 'tiebreak' else 'Games in each set' if options.sets > 1 else 'Games' }}"
no_player: The ghost
rules_in_force: >-
  {% set kind = {"full": "set", "short": "short set", "tiebreak": "tiebreak"}[options.length] %}
  {% set extras = options|dictsort|selectattr(1)|map("first")|select("in", ("multiply", "two_card_serve", "high_card_ties", "inverse_aces", "tennis_doubles"))|list %}
  {{ "One " ~ kind if options.sets == 1 else "The best of %d %ss"|format(options.sets, kind) }}.
  {{ "House rules: %s."|format(extras|listed|replace("_", " ")) if extras else "" }}
  {{ "A player draws at most %d after each point."|format(options.refill) if options.refill else "" }}
  {{ {"partner": "The ghost partners the lone player.", "server": "The ghost partners the server."}.get(options.ghost, "") }}
