# The zine's stories and records. They are worded when an issue is published, and a list is picked from by its number.
# A name may be a pair's, so no verb here has to agree with one.
headline_champion:
  - "Hats off to {{ row.player }}"
  - "The title goes to {{ row.player }}"
story_champion: >-
  {% if final and final.loser %}{{ row.player }} beat {{ final.loser }}{{ " " ~ final.score if final.played else "" }} {{ say("league.ending", ending=final.ending) }} in the final of {{ league }}.
  {% elif final %}{{ row.player }} won {{ league }}, with nobody left to play in the final.
  {% else %}With {{ row.won }} won{{ ", %d bye%s"|format(row.byes, "s" if row.byes > 1 else "") if row.byes else "" }} and {{ row.lost or "none" }} lost,
  {{ row.player }} ended {{ league }} on top{{ ", ahead of " ~ runner_up if runner_up else "" }}.
  {{ say("league.decider", decider=decider) }}{% endif %}
decider: >-
  {% if decider %}The top two were level on points, and the title was decided by
  {{ {"opponents": "their opponents' points", "sets": "set difference", "head_to_head": "head-to-head results",
      "nmrs": "who had fewer NMRs", "lot": "lot"}[decider] }}.{% endif %}
ending: >-
  {{ {"walkover": "by walkover", "resigned": "by resignation", "forfeited": "by forfeit", "awarded": "on the GM's ruling",
      "void": "but void"}.get(ending, "") }}
headline_upset:
  - "Shock defeat for {{ loser }}"
  - "Form book torn up by {{ winner }}"
  - "{{ loser }} humbled"
story_upset: >-
  {% if by == "table" %}Lying {{ say("league.ordinal", number=low) }} in {{ division or "the table" }}, {{ winner }} beat {{ loser }}, who lay {{ say("league.ordinal", number=high) }}.
  {% elif by == "rating" %}Rated only {{ low }}, {{ winner }} beat {{ loser }}, rated {{ high }}.
  {% else %}Seeded {{ say("league.ordinal", number=low) }}, {{ winner }} put out {{ loser }}, the {{ say("league.ordinal", number=high) }} seed.{% endif %}
  The score was {{ score }}.
headline_comeback:
  - "{{ winner }} back from the brink"
  - "A great escape for {{ winner }}"
  - "{{ loser }} had it, and let it go"
story_comeback: "{{ winner }} trailed {{ loser }} {{ own }}-{{ other }}{{ ' in sets' if in_sets else '' }}, and came back to win {{ score }}."
headline_leader:
  - "{{ row.player }} on top"
  - "Look out for {{ row.player }}"
story_leader: >-
  {% set gap = row.points - second.points %}
  {{ division or "The table" }} is now led by {{ row.player }}{{ " in place of " ~ ousted if ousted else "" }},
  {{ "%d point%s clear"|format(gap, "s" if gap > 1 else "") if gap
     else "on opponents' points" if row.opponents_points != second.opponents_points else "on sets alone" }}.
headline_result:
  - "A win for {{ winner }}"
  - "{{ winner ~ ' too strong for ' ~ loser if played else 'A win for ' ~ winner }}"
story_result: >-
  {% if played %}{{ winner }} beat {{ loser }} {{ score }}{{ ", and went through" if knockout else "" }}.
  {% else %}{{ winner }} had the win over {{ loser }} {{ say("league.ending", ending=ending) }}.{% endif %}
headline_opening: "{{ 'The draw is made' if knockout else 'And they are off' }}"
story_opening: "{{ league }} is under way, with {{ entrants }} entrants{{ ' and %d %s on court'|format(matches, 'matches' if matches > 1 else 'match') if matches else '' }}."
headline_ahead:
  - "{{ winner }} in front"
  - "Work to do for {{ loser }}"
  - "The wind is behind {{ winner }}"
story_ahead: "It is {{ score }} to {{ winner }} against {{ loser }}."
headline_missed:
  - "The umpire stands in for {{ names[0] }}"
  - "Deadline trouble for {{ names[0] }}"
story_missed: >-
  {% set parts = [] %}
  {% for name in names[:4] %}{% do parts.append("%s in %d match%s"|format(name, matches[name], "es" if matches[name] > 1 else "")) %}{% endfor %}
  The umpire had to play for {{ (parts + (["%d more"|format(names|length - 4)] if names|length > 4 else []))|listed }}.
headline_rally:
  - "A rally of {{ length }} strokes"
  - "{{ length }} strokes, and neither would give in"
  - "To and fro, {{ length }} times"
story_rally: "{{ home }} and {{ away }} kept the ball up for {{ length }} strokes, the {{ 'joint ' if joint else '' }}longest finished rally {{ say('league.since', record=record, division=division) }}."
headline_stroke:
  - "A ball of {{ strength }} from {{ name }}"
  - "Stand well back: {{ strength }} from {{ name }}"
  - "No holding back from {{ name }}"
story_stroke: "{{ name }} sent {{ rival }} a ball of {{ strength }}, the {{ 'joint ' if joint else '' }}hardest stroke {{ say('league.since', record=record, division=division) }}."
since: "{{ 'of the season so far' if record else 'seen in %s this time'|format(division) if division else 'seen this time' }}"
ordinal: "{{ number }}{{ 'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }}"

# The pundit's column. A game adds its own words with `zine_shot`, `zine_howler` and `zine_luck`.
headline_shot: Shot of the week
story_shot: "{{ name }} played {{ cards|cards }} against {{ rival }}, and gained {{ size }}% on the minimum."
headline_howler: Howler of the week
story_howler: "{{ name }} played {{ (cards or ['pass'])|cards }} against {{ rival }} when [{{ best }}] was best, and gave up {{ size }}% of the match."
headline_luck: Luckiest win
story_luck: "{{ name }} beat {{ rival }} despite giving up {{ own }}% in errors, against {{ other }}%."

record_rally: "Longest finished rally: {{ value }} strokes, {{ name }}{{ ', equalled in %d other match%s'|format(others, 'es' if others > 1 else '') if others else '' }}"
record_stroke: "Hardest stroke: {{ value }}, by {{ name }}{{ say('league.shared', others=others) }}"
record_run: "Best run: {{ value }} wins in a row, by {{ name }}{{ say('league.shared', others=others) }}"
record_nmrs: "Most NMRs: {{ value }}, by {{ name }}{{ say('league.shared', others=others) }}"
shared: "{{ ', shared with %d other%s'|format(others, 's' if others > 1 else '') if others else '' }}"

swiss_key: "A bye scores as a win. Those level on points are parted by their opponents' points (Opp)."
movers_key: '"Up" and "down" mark the places that are promoted and relegated.'

# For a game with no commentary of its own.
best_stroke:
  - "The pick of the play was the ball of {{ strength }} from {{ name }}."
  - "{{ name }} caught the eye with a ball of {{ strength }}."
  - "Nothing bettered the {{ strength }} from {{ name }}."
missed: "{{ names|listed }} missed the deadline, and the umpire played for them (NMR)."
