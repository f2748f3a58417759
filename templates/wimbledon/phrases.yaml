what_to_do: >-
  {% set own = view.own %}
  {% if own.stalled %}Both sides' tactics were never going to finish this game, so they are switched off.{% endif %}
  {% if own.tactics.style %}Your tactics are waiting. Reply [go] to let them play on, or send a plan for this point, like
  {% else %}{{ "Your serve." if own.serving else "The ball is with you." if own.striking else "You receive next." }}
  Type a plan for the whole point at the top of your reply, like{% endif %}
  [{{ own.suggestion }}] without the brackets.
to_beat: >-
  {% if own.serving %}Your serve: a card from your hand, or the top of the pack with [flip].
  {% elif own.striking %}The ball is {{ ball.total }}{{ " with " ~ ["a Jack", "a Queen", "a King"][ball.faces[0] - 1] if ball.faces else "" }}, and you must beat it.
  {% else %}The other side is to {{ "return" if ball else "serve" }}.{% endif %}
alone: "{{ 'You' if yours else name }} alone may make your side's next stroke."
on_file: "Plan on file: [{{ own.plan }}]"
absent: The umpire is playing for your side after a missed deadline. Any order takes over again.
tactics: >-
  {% if tactics.style %}On file: [tactics {{ tactics.style }}{{ " limit %d"|format(tactics.limit) if tactics.limit is not none else "" }}], and [wake {{ tactics.wake }}].
  {% else %}No tactics are set. Reply [tactics shed] to have your points played for you, and be asked once a game.{% endif %}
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
planned: "[{{ order }}] is on file as your plan for this point. If nothing in it returns a ball, you will be asked."
tactics_filed: >-
  [{{ order }}] is noted.
  {% if not tactics.style %}You have no tactics, so you are asked at every point.
  {% elif order.when is defined %}The umpire asks you
  {{ {"never": "nothing more", "every point": "at every point", "each game": "at the start of each game"}.get(tactics.wake, "at " ~ tactics.wake) }}.
  {% else %}The umpire plays {{ "your lowest returns" if tactics.style == "lowest" else "to shed your low cards" }}
  {{- ", and lets any ball over %d go by"|format(tactics.limit) if tactics.limit is not none else "" }}.{% endif %}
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
no_serve: "It is your serve, and that has no serve in it. Begin with one, like [flip / {{ order }}]."
none_fits: "Nothing in it beats the ball of {{ ball.total }} just now. Send a higher play, or end the plan with [/ min] or [/ pass]."
bad_plan: I could not read every play in it, so none of it counted. Write a plan like [serve 3 / 8 / Q 7 / min].
other_game: Wimbledon has one set in play at a time, so leave out the number. Write just the cards, like [8 4].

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
